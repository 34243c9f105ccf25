"""Counts the fewest gestures that replay the fair player's wins, with and without the table's help.

A gesture is a tap or a drag, and its moves come from the page's own `Gestures` and auto-play. It
may be used if it leads to a later position of the fair player's game. Two positions count as one
if they differ only in the order of the columns, or by cards that auto-play would take at once.
The press of Auto-finish is the last gesture.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from game.engine.assist.autoplay import AutoPlay, auto_moves
from game.engine.assist.finish import finishing_moves
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import CLASSIC
from game.engine.starts import Start
from game.page.input.gestures import Gestures, Held, Outcome
from game.player.places import Spot, named_piles, top_spot
from game.player.storage.settings import CHOICES
from game.solver.catalogue import daily_deals
from game.solver.coach.fair import play_out
from game.solver.sight import played

_DEALS = 30


class Help(NamedTuple):
    autoplay: AutoPlay
    shortcut: bool
    sweep: bool


TRADITIONAL = Help(AutoPlay.ACES, shortcut=False, sweep=False)
DEFAULT = Help(AutoPlay(CHOICES["autoplay"][0]), CHOICES["shortcut"][0] == "on", sweep=True)
_ROWS = {
    "aces alone go home": TRADITIONAL,
    "safe cards go home": Help(AutoPlay.SAFE, shortcut=False, sweep=False),
    "and the run shortcut": Help(AutoPlay.SAFE, shortcut=True, sweep=False),
    "the defaults, with the sweep": DEFAULT,
}


def fewest_gestures(start: Position, win: Sequence[Move], help: Help) -> int:
    """Search breadth first, through the positions of the win alone."""
    line = [start]
    for move in win:
        line.append(line[-1].after(move))
    unvisited = {_likeness(_settled(position, help)) for position in line}
    reached, count = [_settled(start, help)], 0
    while not any(position.is_won for position in reached):
        assert reached, "these gestures cannot follow the win"
        before, reached, count = reached, [], count + 1
        for position in before:
            for moves in _outcomes(position, help):
                if not (isinstance(moves, list) and moves):
                    continue
                after = _settled(played(position, moves), help)
                if (likeness := _likeness(after)) in unvisited:
                    unvisited.remove(likeness)
                    reached.append(after)
    return count


def _outcomes(position: Position, help: Help) -> Iterator[Outcome]:
    """Make every gesture: Auto-finish, a tap on the stock or a foundation, and each drag."""
    hand = Gestures(position, help.shortcut)
    yield list(finishing_moves(position))
    yield hand.tap(top_spot(position, "stock"))
    if help.sweep:
        yield hand.tap(top_spot(position, "f1"))
    for pile, cards, _ in named_piles(position):
        for depth in reversed(range(len(cards))):
            if not isinstance(lifted := hand.lift(Spot(pile, depth)), Held):
                break
            yield from map(hand.drop, lifted.places)


def _settled(position: Position, help: Help) -> Position:
    return played(position, auto_moves(position, help.autoplay))


def _likeness(position: Position) -> object:
    columns = sorted(tuple(card.face for card in column) for column in position.columns)
    return *columns, tuple(card.face for card in position.waste), len(position.stock)


def main() -> None:
    starts = [Start(CLASSIC, deal).position for deal in daily_deals()[:_DEALS]]
    games = [(start, play_out(start)) for start in tqdm(starts, leave=False)]
    wins = [(start, moves) for start, moves in games if played(start, moves).is_won]
    print(f"{len(wins)} wins in {_DEALS} deals of the day; gestures for a win, on average:")
    means = {
        name: fmean(fewest_gestures(*win, help) for win in wins)
        for name, help in tqdm(_ROWS.items(), leave=False)
    }
    for name, mean in means.items():
        print(f"{name}: {mean:.1f}, {1 - mean / max(means.values()):.1%} fewer")


if __name__ == "__main__":
    main()
