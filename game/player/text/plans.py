"""A plan in words: its steps, what it is for, and what another line gives up."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.engine.cards import Card
from game.engine.moves import HOME, WASTE, Move
from game.engine.position import Position
from game.engine.text import translatable
from game.player.text.language import _, ngettext
from game.player.text.wording import label
from game.solver.coach.drawbacks import Drawback, Harm
from game.solver.coach.purposes import Aim, Purpose, purposes
from game.solver.coach.steps import Step, own_steps, placements, steps_of, told_steps
from game.solver.sight import as_seen

_CARDS_NAMED = 3
_AND = translatable("{some} and {last}")
_AIMS = {
    Aim.EMPTIES_COLUMN: translatable("emptying column {column}"),
    Aim.TURNS_UP: translatable("turning up a card in column {column}"),
    Aim.FREES_FOR_HOME: translatable("freeing the {card} for its foundation"),
    Aim.MAKES_PLACE: translatable("making a place for the {card} from the waste"),
    Aim.OPENS_WAY: translatable("opening the way to the {card}"),
    Aim.UNCOVERS_PLACE: translatable("uncovering the {card} as a place for a later {other}"),
    Aim.SAVES_FROM_WASTE: translatable("saving the {card} from burial in the waste"),
    Aim.READIES_FOUNDATION: translatable("making the foundation ready for the {card}"),
    Aim.NEARS_EMPTY: translatable("bringing column {column} close to empty"),
    Aim.DIGS_TOWARDS: translatable("digging towards the {card}"),
    Aim.UNCOVERS: translatable("uncovering the {card}"),
    Aim.GETS_HOME: translatable("leaving fewer cards in the way"),
}
_WEIGHTY = (Aim.EMPTIES_COLUMN, Aim.TURNS_UP, Aim.SENDS_MANY, Aim.FREES_FOR_HOME, Aim.OPENS_WAY)
_HARMS = {
    Harm.FILLS_COLUMN: translatable("an empty column is worth more kept free"),
    Harm.LEAVES_COLUMN_FULL: translatable("that passes up an empty column"),
    Harm.LEAVES_IN_WASTE: translatable("that leaves the {card} stuck in the waste"),
    Harm.TAKES_TWINS_PLACE: translatable("that takes the place that the other {card} needs"),
    Harm.BURIES: translatable("that buries the {card} deeper"),
    Harm.LOSES_PLACE: translatable("that takes away a place for the {other}"),
    Harm.LEAVES_BURIED: translatable("that leaves the {card} buried"),
    Harm.COVERS_PLACE: translatable("that uses up a place that a later {other} may need"),
    Harm.CAN_WAIT: translatable("that can wait until the next card is seen"),
    Harm.GAINS_LITTLE: translatable("it would be more in the way there than in the waste"),
}


class Teller:
    """Tells lines that start from one position. It is never shown a hidden card."""

    def __init__(self, position: Position, *lines: Sequence[Move]) -> None:
        """A twin is told apart if it is free to move, or if any of these lines touches it."""
        self.seen = seen = as_seen(position)
        self._in_play = {card for source in seen.sources for card in seen.pile(source)[-1:]}
        for step in (step for line in lines for step in told_steps(steps_of(seen, line))):
            self._in_play |= {*step.cards, *([step.onto] if step.onto else [])}

    def plan(self, opening: str, line: Sequence[Move], beside: Sequence[Move] = ()) -> str:
        """The steps and their purpose. `opening` has the first step's {cards} and {place}."""
        steps = self._own_steps(line, beside)
        shared = set(purposes(self.seen, beside))
        found = [p for p in purposes(self.seen, line) if not _repeats_a_step(p, steps)]
        aims = _worth_telling([p for p in found if p not in shared] or found, steps)
        if len(steps) > 1 and any(_tells_step(purpose, steps[-1]) for purpose in aims):
            steps = steps[:-1]
        text = self._steps(opening, steps)
        told = [card for step in steps for card in step.cards]
        if len(told) == 1 and aims == [Purpose(Aim.SAVES_FROM_WASTE, told[0])]:
            return _("{steps} before the next card covers it").format(steps=text)
        if not aims:
            return text
        return _("{steps}, {purpose}").format(steps=text, purpose=listed(map(self._aim, aims)))

    def steps(self, opening: str, line: Sequence[Move], beside: Sequence[Move] = ()) -> str:
        return self._steps(opening, self._own_steps(line, beside))

    def differs(self, line: Sequence[Move], beside: Sequence[Move]) -> bool:
        """Whether a line puts any card where the other does not."""
        return bool(placements(self.seen, line) - placements(self.seen, beside))

    def drawback(self, drawback: Drawback) -> str:
        harm, card, other = drawback
        name = (
            "" if not card else label(card) if harm is Harm.LEAVES_IN_WASTE else self._sought(card)
        )
        return _(_HARMS[harm]).format(card=name, other=label(other) if other else "")

    def _own_steps(self, line: Sequence[Move], beside: Sequence[Move]) -> list[Step]:
        return own_steps(self.seen, line, beside) or steps_of(self.seen, line)

    def _steps(self, opening: str, steps: list[Step]) -> str:
        told = told_steps(steps)
        phrases = [opening, _("then {cards} {place}"), _("and {cards} {place}")]
        text = ", ".join(
            phrase.format(cards=self._cards(step), place=self._place(step))
            for phrase, step in zip(phrases, told, strict=False)
        )
        return text if told == steps else _("{steps}, and so on").format(steps=text)

    def _cards(self, step: Step) -> str:
        """Only the first card's pile is named: the others follow from it."""
        cards, source = step.cards, step.sources[0]
        first, names = label(cards[0]), [label(card) for card in cards[1:]]
        is_unclear = source == HOME or self._has_twin_in_play(cards[0])
        is_one_run = len(set(step.sources)) == 1 and (step.target != HOME or _is_one_suit(cards))
        if is_one_run:
            text = f"{first}…{names[-1]}" if len(names) > 1 else listed([first, *names])
            return _at(text, source) if is_unclear else text
        if len(cards) > _CARDS_NAMED:
            names = [ngettext("{count} more card", "{count} more cards", len(names))]
        return listed([_at(first, source) if is_unclear else first, *names])

    def _place(self, step: Step) -> str:
        if step.target == HOME:
            return _("to a foundation") if _is_one_suit(step.cards) else _("to the foundations")
        if not step.onto:
            return _("into an empty column")
        name = label(step.onto)
        place = _("onto the {card}").format(
            card=_at(name, step.target) if self._has_twin_in_play(step.onto) else name
        )
        if step.sidings > 1:
            return _("{place} through the empty columns").format(place=place)
        return _("{place} through the empty column").format(place=place) if step.sidings else place

    def _aim(self, purpose: Purpose) -> str:
        aim, card, other, number = purpose
        if aim is Aim.SENDS_MANY:
            return ngettext("getting {count} card home", "getting {count} cards home", number)
        is_plain = aim in (Aim.MAKES_PLACE, Aim.SAVES_FROM_WASTE, Aim.READIES_FOUNDATION)
        name = "" if not card else label(card) if is_plain else self._sought(card)
        return _(_AIMS[aim]).format(card=name, other=other and label(other), column=number + 1)

    def _has_twin_in_play(self, card: Card) -> bool:
        return any(other.face == card.face and other is not card for other in self._in_play)

    def _sought(self, card: Card) -> str:
        """A covered card has to be looked for, so any twin in sight could be taken for it."""
        seen = self.seen
        piles = {c: s for s in seen.sources for c in seen.pile(s) if c.face == card.face}
        is_unclear = card in piles and (len(piles) > 1 or piles[card] == WASTE)
        return _at(label(card), piles[card]) if is_unclear else label(card)


def _tells_step(purpose: Purpose, step: Step) -> bool:
    """Such a purpose makes a last step needless to tell."""
    return purpose.aim in (Aim.FREES_FOR_HOME, Aim.MAKES_PLACE) and step.cards == (purpose.card,)


def _repeats_a_step(purpose: Purpose, steps: list[Step]) -> bool:
    if purpose.aim not in (Aim.FREES_FOR_HOME, Aim.MAKES_PLACE):
        return False
    is_told = any(purpose.card in step.cards for step in told_steps(steps))
    return is_told and not (len(steps) > 1 and _tells_step(purpose, steps[-1]))


def _worth_telling(found: list[Purpose], steps: list[Step]) -> list[Purpose]:
    """The first purpose, and a second if it is weighty and there is but one step."""
    others = [p for p in found[1:] if p.aim in _WEIGHTY and p.aim is not found[0].aim]
    return found[:1] + others[: len(steps) == 1]


def _is_one_suit(cards: Sequence[Card]) -> bool:
    """Whether they rise one by one, as a foundation takes them."""
    return all(high.face == low.face + 1 and high.suit == low.suit for low, high in pairwise(cards))


def _at(cards: str, source: int) -> str:
    if source == HOME:
        return _("{cards} (foundation)").format(cards=cards)
    if source == WASTE:
        return _("{cards} (waste)").format(cards=cards)
    return _("{cards} (column {number})").format(cards=cards, number=source + 1)


def listed(parts: Iterable[str], last: str = _AND) -> str:
    *some, final = parts
    return _(last).format(some=", ".join(some), last=final) if some else final
