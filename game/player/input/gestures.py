"""What a tap, a key or a drop asks for: moves to play, a card to hold, or a refusal."""

from typing import NamedTuple

from game.engine.assist.runs import empty_columns_needed, route, single_moves
from game.engine.moves import HOME, STOCK, TURN, IllegalMove, Move, Reason
from game.engine.position import Position
from game.player.input.taps import first_tap, places, second_tap, tap_places
from game.player.places import Spot, pile_number
from game.player.text.language import _, ngettext
from game.player.text.wording import label


class Held(NamedTuple):
    """Cards that wait for the player to choose among their places."""

    source: int
    size: int
    places: list[Move]


class Refusal(NamedTuple):
    text: str
    shortcut_would_work: bool = False


# None lets go of whatever was held.
Outcome = list[Move] | Held | Refusal | None


class Gestures:
    def __init__(self, position: Position, shortcut: bool, held: Held | None = None) -> None:
        self.position, self.shortcut, self.held = position, shortcut, held

    def lift(self, spot: Spot) -> Held | Refusal | None:
        """Take a card up, with those that lie on it."""
        source = pile_number(spot.pile)
        if source == STOCK or spot.depth < 0:
            return None
        if source == HOME:
            return _refusal(Reason.STAYS_HOME)
        size = len(self.position.pile(source)) - spot.depth
        if reason := self.position.lift_refusal(source, size):
            return _refusal(reason)
        return Held(source, size, places(self.position, source, size, self.shortcut))

    def drop(self, move: Move) -> list[Move] | Refusal | None:
        if moves := route(self.position, move, self.shortcut):
            return moves
        reason = self.position.refusal(move)
        if reason is Reason.ONE_AT_A_TIME:
            return self._refuse_run(move)
        return _refusal(reason) if reason and reason is not Reason.SAME_PILE else None

    def tap(self, spot: Spot) -> Outcome:
        pile = pile_number(spot.pile)
        if pile == STOCK:
            return self.drop(TURN)
        if self.held and pile != self.held.source:
            outcome = self.drop(Move(self.held.source, pile, self.held.size))
            if isinstance(outcome, list) or pile == HOME:
                return outcome
        lifted = self.lift(spot)
        if not isinstance(lifted, Held):
            return lifted
        options = tap_places(self.position, lifted.source, lifted.size, self.shortcut)
        if not options:
            return self._refuse_placeless(lifted)
        if self._holds(lifted):
            move = second_tap(self.position, options)
            return self.drop(move) if move else None
        move = first_tap(self.position, options)
        return self.drop(move) if move else lifted._replace(places=options)

    def press(self, spot: Spot) -> Outcome:
        """A key names a card and then its place, so it never moves one unasked."""
        pile = pile_number(spot.pile)
        if pile == STOCK:
            return self.drop(TURN)
        if self.held and pile != self.held.source and (pile >= 0 or pile == HOME):
            return self._drop_fitting_run(self.held, pile)
        lifted = self.lift(spot)
        if not isinstance(lifted, Held):
            return lifted
        if not self._holds(lifted):
            return lifted
        options = tap_places(self.position, lifted.source, lifted.size, self.shortcut)
        if not options:
            return self._refuse_placeless(lifted)
        move = first_tap(self.position, options) or second_tap(self.position, options)
        return self.drop(move) if move else None

    def _holds(self, lifted: Held) -> bool:
        return self.held is not None and self.held[:2] == lifted[:2]

    def _drop_fitting_run(self, held: Held, target: int) -> Outcome:
        for size in range(held.size, self.position.run_length(held.source) + 1):
            if moves := route(self.position, Move(held.source, target, size), self.shortcut):
                return moves
        return self.drop(Move(held.source, target, held.size))

    def _refuse_run(self, move: Move) -> Refusal:
        try:
            if single_moves(self.position, move):
                return Refusal(_(Reason.ONE_AT_A_TIME.value), shortcut_would_work=True)
        except IllegalMove as error:
            return _refusal(error.reason if self.shortcut else Reason.ONE_AT_A_TIME)
        if not self.shortcut:
            return _refusal(Reason.ONE_AT_A_TIME)
        needed = empty_columns_needed(move.size) + (not self.position.columns[move.target])
        return Refusal(
            ngettext(
                "This run needs {count} empty column",
                "This run needs {count} empty columns",
                needed,
            )
        )

    def _refuse_placeless(self, lifted: Held) -> Refusal:
        source, size, _places = lifted
        card = self.position.pile(source)[-size]
        if size > 1 and not self.shortcut and tap_places(self.position, source, size, True):
            return Refusal(_(Reason.ONE_AT_A_TIME.value), shortcut_would_work=True)
        if size > 1 and not self.position.rules.groups:
            for target, column in enumerate(self.position.columns):
                if column and target != source and self.position.rules.fits(card, column[-1]):
                    return self._refuse_run(Move(source, target, size))
            if not self.shortcut:
                return _refusal(Reason.ONE_AT_A_TIME)
        return Refusal(_("{card} has nowhere to go").format(card=label(card)))


def _refusal(reason: Reason) -> Refusal:
    return Refusal(_(reason.value))
