"""Chooses each game's first deal and the tutorial's moves on it: make first-deal

A game keeps its present deal while that has a sound opening, since the previews show it. Otherwise
it takes, of the first few easy deals that have one, the deal where the coach sees the best chance.
"""

from collections.abc import Iterator
from itertools import islice, product

from tqdm import tqdm

from game.engine.assist.autoplay import AutoPlay, auto_moves
from game.engine.lines import Node
from game.engine.moves import HOME, TURN, WASTE, Move
from game.engine.position import Position
from game.engine.rules import GAMES, Rules
from game.engine.starts import Start
from game.features.tutorial.steps import after_step, line_of
from game.player.dealer import first_deal
from game.solver.catalogue import Grade, known_of, winnable_deals
from game.solver.coach.advice import Review
from game.solver.coach.fair import play_out
from game.solver.coach.review import reviewing
from game.solver.data_files import DATA
from game.solver.sight import played
from game.solver.work import finish

_MOST_STEPS, _MOST_TURNS = 9, 3
_WIDTH = 300  # positions that are kept after each step
_DEALS_COMPARED, _OPENINGS_REVIEWED = 3, 3
NO_LOSS = 0.005  # of the chance: less than the review would print as one point

Moves = tuple[Move, ...]


def openings(position: Position, must_empty: bool) -> Iterator[Moves]:
    """Yield the openings that teach everything, the shortest first.

    Each begins with a build, sends a card home, turns the stock, plays from the waste, and may have
    to end by emptying a column. A safe card always goes home next, as it would by auto-play.
    """
    if auto_moves(position, AutoPlay.SAFE):
        return  # it would leave before the first step
    level: list[tuple[Node, Moves]] = [(Node(position), ())]
    for steps_left in reversed(range(_MOST_STEPS)):
        reached: dict[Position, tuple[Node, Moves]] = {}
        for node, moves in level:
            safe = auto_moves(node.position, AutoPlay.SAFE)
            for move in safe[:1] or _plain_moves(node.position, moves):
                after = after_step(node, move)
                reached.setdefault(after.position, (after, (*moves, move)))
                if _is_last(node, moves, move, must_empty):
                    yield (*moves, move)
        level = [
            each
            for end, each in reached.items()
            if not must_empty or min(map(len, end.columns)) <= steps_left
        ]
        level = sorted(level, key=lambda each: _lessons_left(*each))[:_WIDTH]


def _lessons_left(node: Node, moves: Moves) -> int:
    """Count which of the stock, the waste and the foundations have not been shown."""
    has_gone_home = any(step.move.target == HOME for step in node.path()[1:])
    return 3 - (TURN in moves) - any(move.source == WASTE for move in moves) - has_gone_home


def _is_last(node: Node, moves: Moves, move: Move, must_empty: bool) -> bool:
    if move.is_turn or _lessons_left(node, moves):
        return False
    empties = move.source != WASTE and len(node.position.pile(move.source)) == 1
    is_still = not auto_moves(after_step(node, move).position, AutoPlay.SAFE)
    return is_still and (empties or not must_empty)


def _plain_moves(position: Position, moves: Moves) -> list[Move]:
    """List the moves that need no explaining. A card that has just been turned comes first."""
    plain = [move for move in position.legal_moves() if _is_obvious(position, move)]
    if not moves:
        return [move for move in plain if move.target != HOME]
    from_waste = [move for move in plain if move.source == WASTE]
    if moves[-1].is_turn:
        return from_waste or ([TURN] if moves.count(TURN) < _MOST_TURNS else [])
    return plain if TURN in moves else [*plain, TURN]


def _is_obvious(position: Position, move: Move) -> bool:
    """Whether a move takes one card home, or onto a card from anywhere but a run."""
    if move.is_turn or move.target == HOME:
        return not move.is_turn
    is_loose = move.source == WASTE or position.run_length(move.source) == 1
    return is_loose and bool(position.columns[move.target])


def review_of(start: Start, moves: Moves) -> Review:
    path = line_of(start, moves)[-1].path()
    positions, all_moves = [node.position for node in path], [node.move for node in path[1:]]
    return finish(reviewing(positions, all_moves, known_of(start)))


def _sound_opening(start: Start, must_empty: bool) -> tuple[float, Moves] | None:
    """Find the shortest opening that loses nothing and can be won fairly, with its last chance."""
    for moves in islice(openings(start.position, must_empty), _OPENINGS_REVIEWED):
        review, end = review_of(start, moves), line_of(start, moves)[-1].position
        if max(review.losses) < NO_LOSS and played(end, play_out(end)).is_won:
            return review.chances[-1], moves
    return None


def _row(rules: Rules) -> str:
    """Choose a game's opening. Only where none empties a column will another do."""
    easy = [number for number, grade in winnable_deals(rules.id).items() if grade is Grade.EASY]
    for must_empty, numbers in product((True, False), ([first_deal(rules)], easy)):
        sound = ((f, n) for n in numbers if (f := _sound_opening(Start(rules, n), must_empty)))
        if compared := list(islice(sound, _DEALS_COMPARED)):
            (_chance, moves), number = max(compared, key=lambda each: each[0][0])
            return " ".join(map(str, (rules.id, number, *moves)))
    raise SystemExit(f"No easy deal of {rules.id} has an opening that teaches everything.")


def main() -> None:
    rows = [_row(rules) for rules in tqdm(GAMES.values(), unit="game")]
    (DATA / "first-deals.txt").write_text("\n".join(rows) + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
