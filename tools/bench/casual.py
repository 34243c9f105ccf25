"""Measures what reviews say of a careless program's games, on one core."""

from functools import cache
from random import Random
from statistics import fmean, median
from time import process_time

from tqdm import tqdm

from game.engine.history import Game, status_of
from game.engine.position import Position
from game.solver.catalogue import known_of
from game.solver.coach.advice import Line, Review
from game.solver.coach.fair import play_out
from game.solver.coach.review import LISTED, reviewing
from game.solver.lost import proving_lost
from game.solver.sight import played
from game.solver.work import finish
from tools.bench.solver import share
from tools.samples import CASUAL_GAMES

_SHUFFLES = 3  # of the stock, for each choice at a mistake, after the real order


def _review(game: Game) -> Review:
    return finish(reviewing(game.positions, game.moves, known_of(game.start)))


@cache
def _casual() -> list[tuple[Game, Review]]:
    reviewed, seconds = [], []
    for record in tqdm(CASUAL_GAMES, leave=False):
        game, started = Game.from_record(record), process_time()
        reviewed.append((game, _review(game)))
        seconds.append(process_time() - started)
    print(f"a review takes {median(seconds):.2f} s at the median, {max(seconds):.2f} s at most")
    return reviewed


def blame() -> None:
    """Whether the list of mistakes and the graph tell the same story."""
    listed = misplaced = unnamed = with_habit = 0
    for game, review in _casual():
        mistakes = {mistake.at: mistake for mistake in review.mistakes}
        luck = {swing.at: swing.change for swing in review.swings}
        for at, move in enumerate(game.moves):
            fall = round(review.chances[at] - review.chances[at + 1], 3)
            shows_card = bool(game.positions[at].shown_card(move))
            unnamed += fall > LISTED and at not in mistakes and not (shows_card and at in luck)
            if mistake := mistakes.get(at):
                # A card's luck of less than the listed size is part of the same step of the graph.
                is_off = abs(fall + luck.get(at, 0) - mistake.loss) > (
                    LISTED if shows_card else 1e-6
                )
                misplaced += is_off or mistake.better[0].showing(None) == move
                listed, with_habit = listed + 1, with_habit + bool(mistake.habit)
    print(
        f"{misplaced} of {listed} mistakes are not where the graph falls; {unnamed} falls unnamed"
    )
    print(f"mistakes that have a habit: {share(with_habit, listed)}")


def mistakes() -> None:
    """The worst mistake of each casual game, played on by the fair player from both choices."""
    claimed, gained, real = [], [], 0
    for game, review in tqdm(_casual(), leave=False):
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
    """The careless program's beside the fair player's, on the same deals."""
    pairs = []
    for game, review in tqdm(_casual(), leave=False):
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


def losses() -> None:
    games = [game for game in map(Game.from_record, CASUAL_GAMES) if game.status != "won"]
    ends = [next(p for p in game.positions if not p.stock) for game in games]
    dead_ends = sum(status_of(end) == "lost" for end in ends)
    told = sum(status_of(end) == "lost" or finish(proving_lost(end)) for end in ends)
    print(
        f"lost games told so when the stock ends: {told} of {len(ends)}, {dead_ends} as dead ends"
    )
