"""What speaks against a line. Each drawback is a fact that the table shows."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.moves import HOME, WASTE, Move
from game.engine.position import Position
from game.solver.coach.measures import cards_over, free_cards, ranks_to_go, wanting_a_place
from game.solver.coach.steps import Step, own_steps, steps_of, table_moves
from game.solver.masks import UNSEEN
from game.solver.sight import played


class Harm(Enum):
    FILLS_COLUMN = auto()
    LEAVES_COLUMN_FULL = auto()  # that the better line empties
    LEAVES_IN_WASTE = auto()
    TAKES_TWINS_PLACE = auto()  # the card is the twin
    BURIES = auto()
    LOSES_PLACE = auto()  # the card goes home, and can no longer take the other
    LEAVES_BURIED = auto()
    COVERS_PLACE = auto()  # the card can no longer take the other
    CAN_WAIT = auto()
    GAINS_LITTLE = auto()


class Drawback(NamedTuple):
    harm: Harm
    card: Card | None = None
    other: Card | None = None


def drawbacks(seen: Position, line: Sequence[Move], better: Sequence[Move]) -> Iterator[Drawback]:
    """What a line gives up beside a better one, the weightiest first."""
    end, best = played(seen, table_moves(line)), played(seen, table_moves(better))
    steps, best_steps = steps_of(seen, line), steps_of(seen, better)
    moved = [card for step in steps for card in step.cards]
    best_moved = [card for step in best_steps for card in step.cards]
    own = own_steps(seen, line, better)
    if len(end.empty_columns) < len(best.empty_columns):
        fills = any(step.target != HOME and not step.onto for step in own)
        yield Drawback(Harm.FILLS_COLUMN if fills else Harm.LEAVES_COLUMN_FULL)
    for card in best_moved:
        if card not in moved and any(c.face == card.face and c not in best_moved for c in moved):
            yield Drawback(Harm.TAKES_TWINS_PLACE, card)
    if len(end.waste) > len(best.waste):
        yield Drawback(Harm.LEAVES_IN_WASTE, end.waste[-1])
    for step in own:
        needed = _most_needed_under(end, step) if step.onto else None
        if needed and cards_over(end, needed) > cards_over(best, needed):
            yield Drawback(Harm.BURIES, needed)
    for step in own:
        for card in step.cards if step.target == HOME else ():
            if any(card in column for column in best.columns) and (
                child := wanting_a_place(end, card)
            ):
                yield Drawback(Harm.LOSES_PLACE, card, child)
            elif card not in best_moved and (twin := _waiting_twin(end, card)):
                yield Drawback(Harm.TAKES_TWINS_PLACE, twin)
    for card in best_moved:
        if card not in moved and cards_over(end, card) and card not in end.waste:
            yield Drawback(Harm.LEAVES_BURIED, card)
    for step in own:
        if (
            step.onto in free_cards(best)
            and step.onto
            and (child := wanting_a_place(end, step.onto))
        ):
            yield Drawback(Harm.COVERS_PLACE, step.onto, child)


def _most_needed_under(end: Position, step: Step) -> Card | None:
    """The card beneath a step's run that the foundations need soonest, if before the run."""
    column = end.columns[step.target]
    beneath = [c for c in column[: -end.run_length(step.target)] if c is not UNSEEN]
    lower = [card for card in beneath if ranks_to_go(end, card) < ranks_to_go(end, step.cards[-1])]
    return min(lower, key=lambda card: ranks_to_go(end, card), default=None)


def _waiting_twin(end: Position, card: Card) -> Card | None:
    """The twin of a card that went home, if it is in sight and now has no foundation."""
    twin = next((c for p in (*end.columns, end.waste) for c in p if c.face == card.face), None)
    return twin if twin and end.foundation_for(twin) is None else None


def tempting(seen: Position) -> tuple[Move, Drawback] | None:
    """The move that a player would most want to play instead of turning a card, and why not."""

    def appeal(move: Move) -> tuple[bool, ...]:
        is_home = move.target == HOME
        is_whole_run = move.size == seen.run_length(move.source)
        onto_card = is_home or bool(seen.columns[move.target])
        return is_home, is_whole_run, onto_card, move.source == WASTE

    moves = [move for move in seen.legal_moves() if _looks_useful(seen, move)]
    if not moves:
        return None
    move = max(moves, key=appeal)
    otherwise = Drawback(Harm.GAINS_LITTLE if move.source == WASTE else Harm.CAN_WAIT)
    return move, next(drawbacks(seen, [move], []), otherwise)


def _looks_useful(seen: Position, move: Move) -> bool:
    if move.is_turn or move.source == HOME:
        return False
    if move.target == HOME or move.source == WASTE:
        return True
    return bool(seen.columns[move.target]) or move.size < len(seen.columns[move.source])
