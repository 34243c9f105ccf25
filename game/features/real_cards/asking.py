"""Asking which card turned up, and correcting an earlier answer."""

from collections import Counter
from random import Random

from game.engine.cards import FACES
from game.engine.declarations import Unknown, unknown_in
from game.engine.lines import Node
from game.engine.moves import Move
from game.engine.position import Position
from game.features.real_cards.answers import answer_unasked, answers, correct, earlier_answer
from game.features.real_cards.keypad import SheetWithKeypad, face_button, keys
from game.page.contents import Contents, shown_if
from game.page.hand import play
from game.page.messages import way_back_value
from game.page.state import Button, State, action
from game.parts.replaying import left_out_text
from game.player.player import way_to
from game.player.text.language import _
from game.player.text.wording import card_name, label


class Declaring(SheetWithKeypad):
    def __init__(self, node: Node, unknown: Unknown | None, wrong: Node | None) -> None:
        """`wrong` is the earlier answer that is being corrected."""
        super().__init__("asking")
        self._node, self.unknown, self.wrong = node, unknown, wrong

    def keep_up(self, state: State) -> None:
        if state.session.node is not self._node:  # another tab has played on
            state.sheet = None

    def _asked(self, state: State) -> tuple[str, Position, int | None]:
        """The title, the position before the card shows, and what it was last said to be."""
        if self.wrong and self.wrong.parent:
            return _("Which card was it really?"), self.wrong.parent.position, self.wrong.move.shown
        assert self.unknown
        move, title = self.unknown.move, _("Which card did you turn?")
        if not move.is_turn:
            title = _("Which card turned up in column {number}?").format(number=move.source + 1)
        return title, self.unknown.position, earlier_answer(state.session, self.unknown)

    def contents(self, state: State) -> Contents:
        title, position, marked = self._asked(state)
        copies = Counter(card.face for card in position.unknown)
        given = [(node, FACES[node.move.shown or 0]) for node in answers(state.session)]
        buttons = [
            face_button(
                "correct-this",
                node.depth,
                card,
                aria_label=card_name(card),
                aria_pressed=str(node is self.wrong).lower(),
            )
            for node, card in given
        ]
        return {
            "#asking-title": title,
            "#asking-earlier": shown_if(given),
            "#asking-answers": buttons,
            "#asking-keys": keys([copies[card.face] for card in FACES], copies, marked),
            "#asking-shuffle": shown_if(not self.wrong),
        }

    def choose(self, state: State, face: int) -> None:
        if face not in self._asked(state)[1].unknown_faces:
            return
        state.sheet, card, again = None, label(FACES[face]), Button(_("Wrong card?"), "correct")
        if self.wrong and face != self.wrong.move.shown:
            way_back = way_back_value(way_to(state.session))
            text, buttons = _("Corrected to {card}.").format(card=card), [again]
            if left_out := correct(state.session, self.wrong, face, state.player.settings.autoplay):
                text = " ".join([text, left_out_text(left_out), _("The line as it was is kept.")])
                buttons.append(Button(_("Bring back"), "bring-back", way_back))
            state.tell(text, *buttons)
        elif self.unknown and not self.wrong:
            play(state, self.unknown.answered(face))
            if not (state.sheet or state.cannot_be_won):
                state.tell(_("Turned: {card}").format(card=card), again)


@action("declare")
def _ask(state: State, words: str) -> None:
    if unknown := unknown_in(state.session.position, [Move.parse(word) for word in words.split()]):
        if (face := answer_unasked(state.session, unknown, Random())) is not None:
            play(state, unknown.answered(face))
        else:
            state.sheet = Declaring(state.session.node, unknown, None)


@action("correct")
def _correct_last(state: State, value: str) -> None:
    given = answers(state.session)
    state.sheet = Declaring(state.session.node, None, given[-1]) if given else None


@action("correct-this")
def _select(state: State, depth: str) -> None:
    """A second tap on an answer goes back to the question."""
    sheet, node = state.sheet_of(Declaring), state.session.line[int(depth)]
    sheet.wrong = None if node is sheet.wrong and sheet.unknown else node


@action("shuffle")
def _shuffle(state: State, value: str) -> None:
    unknown, state.sheet = state.sheet_of(Declaring).unknown, None
    state.session.update(shuffled=state.session.save.shuffled.turned(True))
    if unknown:
        play(state, unknown.answered(None))
    again = Button(_("Ask me again"), "unshuffle")
    state.tell(_("The rest is shuffled: cards now turn up by themselves."), again)


@action("unshuffle")
def _unshuffle(state: State, value: str) -> None:
    state.sheet = None
    state.session.update(shuffled=state.session.save.shuffled.turned(False))
    state.tell(_("You will be asked which card turned up."))
