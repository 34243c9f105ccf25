"""A plan in words: its steps, what it is for, and what another line gives up."""

from collections.abc import Iterable, Sequence
from itertools import islice

from game.engine.cards import Card
from game.engine.moves import HOME, WASTE, Move
from game.engine.position import Position
from game.engine.text import translatable
from game.player.text.language import _
from game.player.text.wording import label
from game.solver.coach.purposes import Aim, Drawback, Harm, Purpose, purposes
from game.solver.coach.steps import Step, placements, placements_in, steps_of
from game.solver.sight import as_seen

_STEPS_TOLD, _CARDS_TOLD = 3, 4
_AIMS = {
    Aim.EMPTIES_COLUMN: translatable("emptying column {column}"),
    Aim.TURNS_UP: translatable("turning up a card in column {column}"),
    Aim.FREES_FOR_HOME: translatable("freeing the {card} for its foundation"),
    Aim.MAKES_PLACE: translatable("making a place for the {card} from the waste"),
    Aim.OPENS_WAY: translatable("opening the way to the {card}"),
    Aim.UNCOVERS_PLACE: translatable("uncovering the {card} as a place for the {other}"),
    Aim.SAVES_FROM_WASTE: translatable("keeping the {card} from being buried in the waste"),
    Aim.READIES_FOUNDATION: translatable("making the foundation ready for the {card}"),
    Aim.NEARS_EMPTY: translatable("bringing column {column} close to empty"),
    Aim.DIGS_TOWARDS: translatable("digging towards the {card}"),
    Aim.UNCOVERS: translatable("uncovering the {card}"),
    Aim.GETS_HOME: translatable("leaving fewer cards in the way"),
}
_HARMS = {
    Harm.FILLS_COLUMN: translatable("that uses up an empty column"),
    Harm.LEAVES_COLUMN_FULL: translatable("that passes up an empty column"),
    Harm.LEAVES_IN_WASTE: translatable("that leaves the {card} to be buried in the waste"),
    Harm.TAKES_TWINS_PLACE: translatable("that takes the place that the other {card} needs"),
    Harm.BURIES: translatable("that buries the {card} deeper"),
    Harm.LOSES_PLACE: translatable("the {card} is then no longer a place for the {other}"),
    Harm.LEAVES_BURIED: translatable("that leaves the {card} buried"),
    Harm.COVERS_PLACE: translatable("that closes the {card} to another {other}"),
    Harm.CAN_WAIT: translatable("that can wait until the next card is seen"),
}


class Teller:
    """Tells lines that start from one position. It is never shown a hidden card."""

    def __init__(self, position: Position, *lines: Sequence[Move]) -> None:
        """A twin is told apart if it is free to move, or if any of these lines touches it."""
        self.seen = seen = as_seen(position)
        self._in_play = {card for s in seen.sources for card in _free_run(seen, s)}
        for step in (step for line in lines for step in steps_of(seen, line)):
            self._in_play |= {*step.cards, *([step.onto] if step.onto else [])}

    def plan(self, opening: str, line: Sequence[Move], beside: Sequence[Move] = ()) -> str:
        """The steps and their purpose. `opening` has the first step's {cards} and {place}."""
        steps = self._own_steps(line, beside)
        shared = set(purposes(self.seen, beside))
        found = list(purposes(self.seen, line))
        aims = _worth_telling([p for p in found if p not in shared] or found, steps)
        # A purpose that tells the last step makes it needless.
        if len(steps) > 1 and any(
            purpose.aim is Aim.FREES_FOR_HOME and (purpose.card,) == steps[-1].cards
            for purpose in aims
        ):
            steps = steps[:-1]
        text = self._steps(opening, steps)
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
        is_place = harm in (Harm.LOSES_PLACE, Harm.COVERS_PLACE, Harm.LEAVES_IN_WASTE)
        name = "" if not card else label(card) if is_place else self._sought(card)
        return _(_HARMS[harm]).format(card=name, other=label(other) if other else "")

    def _own_steps(self, line: Sequence[Move], beside: Sequence[Move]) -> list[Step]:
        steps, shared = steps_of(self.seen, line), placements(self.seen, beside)
        return [step for step in steps if not shared.issuperset(placements_in(step))] or steps

    def _steps(self, opening: str, steps: list[Step]) -> str:
        told = []
        for index, step in enumerate(steps[:_STEPS_TOLD]):
            is_last = index == min(len(steps), _STEPS_TOLD) - 1
            later = _("then {cards} {place}") if is_last else _("{cards} {place}")
            phrase = later if index else opening
            told.append(phrase.format(cards=self._cards(step), place=self._place(step)))
        text = ", ".join(told)
        return _("{steps} and so on").format(steps=text) if len(steps) > _STEPS_TOLD else text

    def _cards(self, step: Step) -> str:
        cards, sources = step.cards, step.sources
        if step.target != HOME and len(set(sources)) == 1:
            names = list(map(label, cards))
            text = listed(names) if len(cards) <= 2 else f"{names[0]}…{names[-1]}"
            is_unclear = self._has_twin_in_play(cards[0]) or sources[0] == HOME
            return _at(text, sources[0]) if is_unclear else text
        names = [
            _at(label(card), source) if self._has_twin_in_play(card) else label(card)
            for card, source in zip(cards, sources, strict=True)
        ]
        if len(names) > _CARDS_TOLD:
            more = _("{count} more").format(count=len(names) - _CARDS_TOLD + 1)
            names[_CARDS_TOLD - 1 :] = [more]
        return listed(names)

    def _place(self, step: Step) -> str:
        if step.target == HOME:
            return _("to a foundation") if len(step.cards) == 1 else _("to the foundations")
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
        aim, card, other, column = purpose
        is_plain = aim in (Aim.MAKES_PLACE, Aim.SAVES_FROM_WASTE, Aim.READIES_FOUNDATION)
        name = "" if not card else label(card) if is_plain else self._sought(card)
        return _(_AIMS[aim]).format(
            card=name, other=label(other or card) if card else "", column=column + 1
        )

    def _has_twin_in_play(self, card: Card) -> bool:
        return any(other.face == card.face and other is not card for other in self._in_play)

    def _sought(self, card: Card) -> str:
        """A covered card has to be looked for, so any twin in sight could be taken for it."""
        seen = self.seen
        homes = {c: s for s in seen.sources for c in seen.pile(s) if c.face == card.face}
        is_unclear = card in homes and (len(homes) > 1 or homes[card] == WASTE)
        return _at(label(card), homes[card]) if is_unclear else label(card)


def _worth_telling(found: list[Purpose], steps: list[Step]) -> list[Purpose]:
    """The first purpose, and a second if it is as weighty and the steps are few."""
    weighty = (Aim.EMPTIES_COLUMN, Aim.TURNS_UP, Aim.FREES_FOR_HOME, Aim.MAKES_PLACE, Aim.OPENS_WAY)
    others = (p for p in found[1:] if p.aim in weighty and p.aim is not found[0].aim)
    return found[:1] + list(islice(others, len(steps) < _STEPS_TOLD))


def _free_run(position: Position, source: int) -> tuple[Card, ...]:
    pile = position.pile(source)
    return pile[len(pile) - position.run_length(source) :]


def _at(cards: str, source: int) -> str:
    if source == HOME:
        return _("{cards} (foundation)").format(cards=cards)
    if source == WASTE:
        return _("{cards} (waste)").format(cards=cards)
    return _("{cards} (column {number})").format(cards=cards, number=source + 1)


def listed(parts: Iterable[str], last: str = translatable("{some} and {last}")) -> str:
    *some, final = parts
    return _(last).format(some=", ".join(some), last=final) if some else final
