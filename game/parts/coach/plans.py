"""These phrases put a plan into words: its steps, what it is for, and what a move gives up."""

from collections.abc import Iterable, Sequence

from game.engine.cards import Card
from game.engine.moves import HOME, WASTE, Move
from game.engine.position import Position
from game.engine.text import translatable
from game.player.text.language import _, ngettext
from game.player.text.wording import label
from game.solver.coach.drawbacks import WASTE_HARMS, Drawback, Harm
from game.solver.coach.gains import Gain, Prize, aims
from game.solver.coach.steps import Step, steps_of
from game.solver.sight import as_seen

_AND = translatable("{some} and {last}")
_AIMS = {
    Prize.EMPTIES_COLUMN: translatable("emptying column {column}"),
    Prize.TURNS_UP: translatable("turning up a card in column {column}"),
    Prize.CLEARS_WASTE: translatable("clearing part of the waste"),
    Prize.SAVES_FROM_WASTE: translatable("getting the {card} out of the waste"),
    Prize.GETS_HOME: translatable("getting the {card} home"),
    Prize.UNCOVERS: translatable("uncovering the {card}"),
    Prize.KEEPS_IN_REACH: translatable("digging towards the {card}"),
}
_HARMS = {
    Harm.COVERS_WASTE: translatable("that covers the {card}, which had a place"),
    Harm.HURRIES: translatable("that covers the {card}, though a place could be made for it"),
    Harm.TAKES_TWINS_PLACE: translatable("that takes the place that the other {card} needs"),
    Harm.TAKES_COLUMN: translatable("that column was needed for the {card}"),
    Harm.TAKES_ONE_OF_THE_COLUMNS: translatable("that leaves too few empty columns"),
    Harm.FILLS_COLUMN: translatable("that leaves one empty column fewer for what comes next"),
    Harm.LEAVES_COLUMN_FULL: translatable("that builds on a column that could be emptied"),
    Harm.LOSES_PLACE: translatable("that takes away a place for the {other}"),
    Harm.LEAVES_IN_WASTE: translatable("that leaves the {card} stuck in the waste"),
    Harm.BLOCKS_SUIT: translatable("that buries the {card}, which its suit needs first"),
    Harm.BURIES: translatable("that buries the {card} deeper"),
    Harm.COVERS: translatable("that covers the {card} before it has moved"),
    Harm.TAKES_PLACE: translatable("that place was needed for the {card}"),
    Harm.COVERS_PLACE: translatable("that uses up a place that a later {other} may need"),
    Harm.CAN_WAIT: translatable("that can wait until the next card is seen"),
    Harm.GAINS_LITTLE: translatable("it would be more in the way there than in the waste"),
}


class Teller:
    """A teller puts lines that start from one position into words. It never sees a hidden card.

    Where twins could be mixed up, each is named by the pile that it lies in at the start.
    """

    def __init__(self, position: Position, *lines: Sequence[Move]) -> None:
        """A card is *in play* if it is free to move, or if any of these lines touches it."""
        self.seen = seen = as_seen(position)
        self._in_play = {card for source in seen.sources for card in seen.pile(source)[-1:]}
        for step in (step for line in lines for step in steps_of(seen, line)):
            self._in_play |= {*step.cards, *([step.onto] if step.onto else [])}
            if step.onto and step.sources[0] >= 0:  # it may be leaving that card's twin
                pile = seen.columns[step.sources[0]]
                under = pile[: pile.index(step.cards[0])][-1:]
                self._in_play |= {card for card in under if card.face == step.onto.face}

    def plan(self, opening: str, line: Sequence[Move]) -> str:
        """Tell a line's steps and their aim. `opening` is as for `steps`."""
        text = self.steps(opening, line)
        for aim in aims(self.seen, line):
            if aim.prize not in (Prize.SENDS_HOME, Prize.GETS_HOME):  # the steps say that already
                return _("{steps}, {aim}").format(steps=text, aim=self.aim(aim))
        return text

    def steps(self, opening: str, line: Sequence[Move]) -> str:
        """Tell a line's steps. `opening` is the first one's phrase, with {cards} and {place}."""
        steps = steps_of(self.seen, line)
        phrases = [opening, *[_("then {cards} {place}")] * (len(steps) - 1)]
        if len(steps) > 2:
            phrases[2:] = [*[_("{cards} {place}")] * (len(steps) - 3), _("and {cards} {place}")]
        return ", ".join(
            phrase.format(cards=self._cards(step), place=self._place(step, steps[:index]))
            for index, (phrase, step) in enumerate(zip(phrases, steps, strict=False))
        )

    def drawback(self, drawback: Drawback) -> str:
        """Tell a drawback as a clause, such as "that buries the 2♠ deeper"."""
        harm, card, other = drawback
        name = (self.name if harm in WASTE_HARMS else self.sought)(card) if card else ""
        return _(_HARMS[harm]).format(card=name, other=label(other) if other else "")

    def _cards(self, step: Step) -> str:
        """Name the cards of a step. A long run is named by its two ends, and its pile only once."""
        first, last = step.cards[0], step.cards[-1]
        if not step.is_one_run:
            return in_a_list(map(self.name, step.cards))
        if len(set(step.sources)) > 1:
            is_long = len(step.cards) > 2
            names = [self.name(card) for card in ((first, last) if is_long else step.cards)]
            return "…".join(names) if is_long else in_a_list(names)
        labels = [label(card) for card in step.cards]
        text = f"{labels[0]}…{labels[-1]}" if len(labels) > 2 else in_a_list(labels)
        is_unclear = step.sources[0] == HOME or any(map(self._has_twin_in_play, {first, last}))
        return self._with_its_pile(text, first) if is_unclear else text

    def _place(self, step: Step, earlier: list[Step]) -> str:
        """Name where a step goes. A card that an earlier step has moved is not where it lay."""
        moved = [card for each in earlier for card in each.cards]
        if step.target == HOME:
            place = _("to a foundation") if step.is_one_run else _("to the foundations")
        elif not step.onto:
            return _("into an empty column")
        elif [card for card in moved if card.face == step.onto.face] == [step.onto]:
            place = _("onto that {card}").format(card=label(step.onto))
        else:
            place = _("onto the {card}").format(card=self.name(step.onto))
        if step.sidings > 1:
            return _("{place} through the empty columns").format(place=place)
        return _("{place} through the empty column").format(place=place) if step.sidings else place

    def aim(self, gain: Gain) -> str:
        """Tell one of a line's `aims` as a phrase, such as "emptying column 7"."""
        if gain.prize is Prize.SENDS_HOME:
            return ngettext("getting {count} card home", "getting {count} cards home", gain.number)
        return self.gain(_(_AIMS[gain.prize]), gain)

    def gain(self, phrase: str, gain: Gain) -> str:
        """Fill a phrase's {card}, {other} and {column} from a gain."""
        prize, card, other, number = gain
        name = (label if prize is Prize.SAVES_FROM_WASTE else self.sought)(card) if card else ""
        return phrase.format(card=name, other=other and label(other), column=number + 1)

    def name(self, card: Card) -> str:
        """Name a card that moves or is moved onto, with its pile if its twin is in play."""
        if self._has_twin_in_play(card):
            return self._with_its_pile(label(card), card)
        return label(card)

    def sought(self, card: Card) -> str:
        """Name a card that has to be looked for, with its pile if any twin is in sight."""
        seen = self.seen
        piles = {c: s for s in seen.sources for c in seen.pile(s) if c.face == card.face}
        is_unclear = card in piles and (len(piles) > 1 or piles[card] == WASTE)
        return self._with_its_pile(label(card), card) if is_unclear else label(card)

    def _has_twin_in_play(self, card: Card) -> bool:
        return any(other.face == card.face and other is not card for other in self._in_play)

    def _with_its_pile(self, text: str, card: Card) -> str:
        """Add where a card lies. Of twins in one pile, the covered one is the deeper."""
        source = next((s for s in self.seen.sources if card in self.seen.pile(s)), HOME)
        if source == HOME:
            return _("{cards} (foundation)").format(cards=text)
        pile = self.seen.pile(source)
        is_deeper = any(other.face == card.face for other in pile[pile.index(card) + 1 :])
        if source == WASTE:
            phrase = _("{cards} (deeper in the waste)") if is_deeper else _("{cards} (waste)")
        elif is_deeper:
            phrase = _("{cards} (deeper in column {number})")
        else:
            phrase = _("{cards} (column {number})")
        return phrase.format(cards=text, number=source + 1)


def in_a_list(parts: Iterable[str], last: str = _AND) -> str:
    """Join names as in "a, b and c"."""
    *some, final = parts
    return _(last).format(some=", ".join(some), last=final) if some else final
