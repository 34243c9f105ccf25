"""A key for each of the 52 faces, which shows how many of its copies are left."""

from collections.abc import Container, Sequence

from game.engine.cards import FACES, SUITS, Card, read_face
from game.page.contents import Tag, button
from game.page.state import Sheet, State, action
from game.player.text.language import ngettext
from game.player.text.wording import card_name, label

_LONGEST_NAME = len("10S")


class SheetWithKeypad(Sheet):
    typed = ""  # the last few letters, which may yet become a card's name

    def choose(self, state: State, face: int) -> None:
        """Does nothing for a face that cannot be chosen."""


def keys(left: Sequence[int], allowed: Container[int], marked: int | None) -> list[Tag]:
    """A spent key is not `disabled`, which would drop the focus."""
    return [
        face_button(
            "key",
            card,
            card,
            data_left=left[card.face],
            aria_label=f"{card_name(card)}, "
            + ngettext("{count} left", "{count} left", left[card.face]),
            aria_disabled=card.face not in allowed and "true",
            aria_current=card.face == marked and "true",
        )
        for card in FACES
    ]


def face_button(action: str, value: object, card: Card, **attributes: object) -> Tag:
    """The style sheet draws its rank and suit."""
    suit, rank = SUITS[card.suit], label(card)[:-1]
    return button(action, value, class_="face", data_suit=suit, data_rank=rank, **attributes)


@action("key")
def _press_key(state: State, name: str) -> None:
    if (face := read_face(name)) is not None:
        state.sheet_of(SheetWithKeypad).choose(state, face)


@action("letter")
def _type_letter(state: State, letter: str) -> None:
    sheet = state.sheet_of(SheetWithKeypad)
    sheet.typed = typed = (sheet.typed + letter)[-_LONGEST_NAME:]
    if (face := read_face(typed if typed.startswith("10") else typed[-2:])) is not None:
        sheet.typed = ""
        sheet.choose(state, face)
