"""Works out what a tap, a key or a drop asks for: moves to play, a card to hold, or a refusal."""

from typing import NamedTuple

from game.engine.assist.finish import sweeping_moves
from game.engine.assist.runs import empty_columns_needed, route, single_moves
from game.engine.moves import HOME, STOCK, TURN, WASTE, IllegalMove, Move, Reason
from game.engine.position import Position
from game.engine.rules import HouseRule
from game.page.input.taps import first_tap, places, second_tap, tap_places
from game.player.places import Spot, cards_in, pile_number, source_spot
from game.player.text.language import _, ngettext
from game.player.text.rulebook import switch_name
from game.player.text.wording import label


class Held(NamedTuple):
    """Cards that wait for the player to choose among their places."""

    source: int
    size: int
    places: list[Move]
    taken: int | None = None  # the card's face, when it is lifted from a foundation

    def to(self, target: int) -> Move:
        return Move(self.source, target, self.size, self.taken)


class Refusal(NamedTuple):
    text: str
    shortcut_would_work: bool = False
    missing_rule: HouseRule | None = None  # the house rule that would allow it


# None lets go of whatever was held.
Outcome = list[Move] | Held | Refusal | None


class Gestures(NamedTuple):
    """Reads the player's gestures in one position. It changes nothing."""

    position: Position
    shortcut: bool
    held: Held | None = None
    prompt: Move | None = None

    def lift(self, spot: Spot) -> Held | Refusal | None:
        """Take a card up, with those that lie on it."""
        source = pile_number(spot.pile)
        if source == STOCK or spot.depth < 0:
            return None
        cards = cards_in(self.position, spot.pile)
        if source == HOME:
            if not self.position.rules.takeback:
                return _refusal(Reason.STAYS_HOME, HouseRule.TAKEBACK)
            lifted = Held(HOME, 1, [], taken=cards[-1].face)
        else:
            lifted = Held(source, len(cards) - spot.depth, [])
            if reason := self.position.lift_refusal(source, lifted.size):
                return _refusal(reason)
        return lifted._replace(places=places(self.position, lifted.to(HOME), self.shortcut))

    def drop(self, move: Move) -> list[Move] | Refusal | None:
        """Lay cards on a pile, by the run shortcut if they need it."""
        if moves := route(self.position, move, self.shortcut):
            return moves
        reason = self.position.refusal(move)
        if reason is Reason.ONE_AT_A_TIME:
            return self._refuse_run(move)
        if reason in (None, Reason.SAME_PILE):
            return None
        return _refusal(reason, self.position.missing_rule(move))

    def send_home(self, spot: Spot) -> Outcome:
        lifted = self.lift(spot) if pile_number(spot.pile) != HOME else None
        return self.drop(lifted.to(HOME)) if isinstance(lifted, Held) else lifted

    def sweep(self) -> list[Move] | Refusal:
        """Send home every card that can go."""
        return sweeping_moves(self.position) or Refusal(_("No card can go to a foundation yet"))

    def tap(self, spot: Spot) -> Outcome:
        """Play the tapped card, or light its places up. While another is held, it is only lit."""
        pile, held, refusal = pile_number(spot.pile), self.held, None
        if at_once := self._at_once(spot):
            return at_once
        if held and pile not in (held.source, WASTE):
            outcome = self.drop(held.to(pile))
            if not isinstance(outcome, Refusal) or pile == HOME:
                return outcome
            refusal = outcome
        lifted = self.lift(spot)
        if not isinstance(lifted, Held):
            return refusal or lifted
        options = tap_places(self.position, lifted.places)
        if not options or self._holds(lifted):
            return refusal or self._send_to_best_place(lifted)
        move = None if held else first_tap(self.position, options)
        return self.drop(move) if move else lifted._replace(places=options)

    def press(self, spot: Spot) -> Outcome:
        """Take a card or lay it down by key. Unlike a tap, the first press only takes it."""
        pile = pile_number(spot.pile)
        if at_once := self._at_once(spot):
            return at_once
        if self.held and pile not in (self.held.source, WASTE):
            return self._drop_fitting_run(self.held, pile)
        lifted = self.lift(spot)
        if isinstance(lifted, Held) and self._holds(lifted):
            return self._send_to_best_place(lifted)
        return lifted

    def _send_to_best_place(self, lifted: Held) -> Outcome:
        if not (options := tap_places(self.position, lifted.places)):
            return self._refuse_placeless(lifted)
        move = second_tap(self.position, options)
        return move and self.drop(move)

    def _at_once(self, spot: Spot) -> list[Move] | Refusal | None:
        """Answer for the spots that leave no choice: the stock, a prompted card, a foundation."""
        pile, held, prompt = pile_number(spot.pile), self.held, self.prompt
        if pile == STOCK:
            return self.drop(TURN)
        is_prompted = prompt and spot == source_spot(self.position, prompt)
        if prompt and is_prompted and (not held or held.source == prompt.source):
            return [prompt]
        if pile == HOME and not held:
            lifted = self.lift(spot)
            can_come_back = isinstance(lifted, Held) and lifted.places
            return None if can_come_back else self.sweep()
        return None

    def _holds(self, lifted: Held) -> bool:
        return self.held is not None and self.held.to(HOME) == lifted.to(HOME)

    def _drop_fitting_run(self, held: Held, target: int) -> Outcome:
        """Move as much of the held card's run as the target takes."""
        longest = 1 if held.source == HOME else self.position.run_length(held.source)
        for size in range(held.size, longest + 1):
            if moves := route(self.position, held.to(target)._replace(size=size), self.shortcut):
                return moves
        return self.drop(held.to(target))

    def _refuse_run(self, move: Move) -> Refusal:
        """Say what stops a run: its place, too few empty columns, or the shortcut being off."""
        try:
            if single_moves(self.position, move):
                text = _("The run shortcut is off.")
                return Refusal(text, shortcut_would_work=True)
        except IllegalMove as error:
            return _refusal(error.reason)
        needed = empty_columns_needed(move.size) + (not self.position.columns[move.target])
        text = ngettext(
            "This run needs {count} empty column", "This run needs {count} empty columns", needed
        )
        return _refusal(text, self.position.missing_rule(move))

    def _refuse_placeless(self, lifted: Held) -> Refusal:
        """Say why tapped cards stay. For a run, speak of the place that it came nearest to."""
        position = self.position
        card = position.moved_cards(lifted.to(HOME))[0]
        if lifted.size > 1:
            by_shortcut = tap_places(position, places(position, lifted.to(HOME), shortcut=True))
            moves = map(lifted.to, range(len(position.columns)))
            by_house_rule = [move for move in moves if position.missing_rule(move)]
            onto_cards = [move for move in by_house_rule if position.columns[move.target]]
            for move in by_shortcut or onto_cards or by_house_rule:
                return self._refuse_run(move)
        return Refusal(_("{card} has nowhere to go").format(card=label(card)))


def _refusal(why: Reason | str, missing_rule: HouseRule | None = None) -> Refusal:
    text = _(why.value) if isinstance(why, Reason) else why
    if missing_rule:
        with_switch = _("{refusal}. The house rule “{switch}” changes that.")
        text = with_switch.format(refusal=text, switch=switch_name(missing_rule))
    return Refusal(text, missing_rule=missing_rule)
