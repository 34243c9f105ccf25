"""Measures what reviews say of a careless program's games, on one core."""

from collections import Counter
from functools import cache
from random import Random
from statistics import fmean, median
from time import process_time

from tqdm import tqdm

from game.engine.history import Game
from game.engine.position import Position
from game.engine.rules import CLASSIC
from game.parts.coach.mistakes import missed_text
from game.solver.catalogue import Grade, known_of
from game.solver.coach.advice import Line, Mark, Mistake, Review
from game.solver.coach.fair import play_out
from game.solver.coach.gains import Prize, gain_of
from game.solver.coach.judge import judging
from game.solver.coach.review import LISTED, reviewing
from game.solver.coach.steps import placements
from game.solver.sight import as_seen, played, turn_so_far
from game.solver.work import finish
from tools.bench.solver import share
from tools.fit.games import careless_move
from tools.fit.shifts import catalogue_deals
from tools.samples import CASUAL_GAMES, LOST_WINNABLE_GAMES

_SHUFFLES = 3  # of the stock, for each choice at a mistake, after the real order
_FRESH_GAMES, _HASTE = 40, 0.05


def _review(game: Game) -> Review:
    return finish(reviewing(game.positions, game.moves, known_of(game.start)))


def _fresh_games() -> list[Game]:
    """Play the catalogue's last easy deals carelessly. Nothing was tuned on these games."""
    games = []
    for number in catalogue_deals(CLASSIC, Grade.EASY)[-_FRESH_GAMES:]:
        game, random = Game(CLASSIC.id, number), Random(number)
        while not game.position.refusal(move := careless_move(game.position, random, _HASTE)):
            game.play(move)
        games.append(game)
    return games


_SETS = {
    "casual games": lambda: list(map(Game.from_record, CASUAL_GAMES)),
    "lost winnable games": lambda: list(map(Game.from_record, LOST_WINNABLE_GAMES)),
    "fresh games": _fresh_games,
}


@cache
def _reviewed(name: str) -> list[tuple[Game, Review]]:
    reviewed, seconds = [], []
    for game in tqdm(_SETS[name](), leave=False):
        started = process_time()
        reviewed.append((game, _review(game)))
        seconds.append(process_time() - started)
    print(
        f"{name}: a review takes {median(seconds):.2f} s at the median, {max(seconds):.2f} at most"
    )
    return reviewed


def blame() -> None:
    """Check that the list of mistakes and the graph tell the same story."""
    listed = misplaced = unnamed = with_habit = 0
    for game, review in _reviewed("casual games"):
        mistakes = {mistake.at: mistake for mistake in review.mistakes}
        told = {at for mistake in review.mistakes for at in (mistake.at, *mistake.again)}
        luck = {swing.at: swing.change for swing in review.swings}
        for at, move in enumerate(game.moves):
            fall = round(review.chances[at] - review.chances[at + 1], 3)
            shows_card = bool(game.positions[at].shown_card(move))
            unnamed += fall > LISTED and at not in told and not (shows_card and at in luck)
            if mistake := mistakes.get(at):
                # A card's luck of less than the listed size is part of the same step of the graph.
                slack = LISTED if shows_card else 1e-6
                is_off = abs(fall + luck.get(at, 0) - mistake.loss) > slack
                misplaced += is_off or mistake.better[0].showing(None) == move
                listed, with_habit = listed + 1, with_habit + bool(mistake.habit)
    print(f"{misplaced} of {listed} mistakes are not where the graph falls; {unnamed} unnamed")
    print(f"mistakes that have a habit: {share(with_habit, listed)}")


def advice() -> None:
    """Check that each shown plan is judged right, and that each mistake has its own reason."""
    for name in _SETS:
        counts = Counter[str]()
        for game, review in _reviewed(name):
            plans: list[object] = []
            for mistake in review.mistakes:
                seen = as_seen(game.positions[mistake.at])
                marks = _marks(game, mistake, mistake.shown)
                sentence = missed_text(game.positions, mistake)
                moves = placements(seen, mistake.shown) or sentence
                gain = gain_of(seen, mistake.played, mistake.better)
                counts["mistakes"] += 1
                counts["further turns that missed the same plans"] += len(mistake.again)
                counts["shown plans judged right"] += (
                    Mark.WRONG not in marks and marks[-1] is Mark.RIGHT
                )
                counts["played turns judged wrong"] += Mark.WRONG in _marks(
                    game, mistake, mistake.played
                )
                counts["with no reason"] += gain.prize is Prize.WAITS
                counts["repeats"] += sentence in plans or moves in plans
                plans += sentence, moves
        print(f"{name}: " + ", ".join(f"{count} {what}" for what, count in counts.items()))


def _marks(game: Game, mistake: Mistake, line: Line) -> list[Mark]:
    """Judge a line move by move, up to a wrong one. The judge is not told the review's answer."""
    start, begun = turn_so_far(game.positions[: mistake.at + 1], game.moves[: mistake.at])
    marks: list[Mark] = []
    while len(marks) < len(line) and Mark.WRONG not in marks:
        work = judging(start, line[: len(marks) + 1], known_of(game.start), begun, mistake.played)
        marks.append(finish(work).mark)
    return marks


def mistakes() -> None:
    """Let the fair player play on from both choices at each casual game's largest mistake."""
    claimed, gained, real = [], [], 0
    for game, review in tqdm(_reviewed("casual games"), leave=False):
        for mistake in review.mistakes[:1]:
            gains = [
                _wins(position, mistake.better) - _wins(position, mistake.played)
                for position in _orders(game.positions[mistake.at])
            ]
            claimed.append(mistake.loss)
            gained.append(fmean(gains))
            real += gains[0]
    count = len(claimed)
    print(
        f"worst mistakes of {count} games: {100 * fmean(claimed):.1f} points claimed; gained "
        f"{100 * real / count:.1f} with the real stock ({real / sum(claimed):.2f} of the claim), "
        f"{100 * fmean(gained):.1f} over {1 + _SHUFFLES} orders ({sum(gained) / sum(claimed):.2f})"
    )


def _orders(position: Position) -> list[Position]:
    random, stock = Random(1), position.stock
    shuffles = (tuple(random.sample(stock, len(stock))) for _ in range(_SHUFFLES))
    return [position, *(position._replace(stock=shuffle) for shuffle in shuffles)]


def _wins(position: Position, line: Line) -> bool:
    position = played(position, line)
    return played(position, play_out(position)).is_won


def accuracy() -> None:
    """Set the careless program's accuracy beside the fair player's, on the same deals."""
    pairs = []
    for game, review in tqdm(_reviewed("casual games"), leave=False):
        fair = Game.from_start(game.start)
        for move in play_out(fair.position):
            fair.play(move)
        pairs.append((_review(fair).accuracy, review.accuracy))
    both = [
        (fair, careless) for fair, careless in pairs if fair is not None and careless is not None
    ]
    figures = [careless for _, careless in pairs if careless is not None]
    print(
        f"of {len(pairs)} deals, {sum(fair is not None for fair, _ in pairs)} fair games and "
        f"{len(figures)} careless ones (median {median(figures)}) have an accuracy; where both "
        f"do, the fair one's is higher in {share(sum(a > b for a, b in both), len(both))}"
        f" and equal in {sum(a == b for a, b in both)}"
    )
