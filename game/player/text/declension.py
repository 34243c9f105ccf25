"""The case of a card's Russian name, which a label such as 7♠ does not show but speech needs."""

import re
from enum import IntEnum


class GrammaticalCase(IntEnum):
    NOMINATIVE = 0
    GENITIVE = 1
    DATIVE = 2
    ACCUSATIVE = 3


_WORDS_BEFORE = {
    GrammaticalCase.NOMINATIVE: "карта карт картой сейчас так но",
    GrammaticalCase.GENITIVE: "для до с из-под карты",
    GrammaticalCase.DATIVE: "к карте",
    GrammaticalCase.ACCUSATIVE: (
        "на другую затем ждёт отправить завалить положить положите положили освободить потом "
        "сыграйте перенесите класть оставить отправили завалили карту переложить "
        "забрать закрывать оставьте приберечь туда"
    ),
}
# A test holds that every word that stands before a card in a phrase is here.
GOVERNING = {word: case for case, words in _WORDS_BEFORE.items() for word in words.split()}
# After one of these a card takes the case of the card before it.
CONTINUING = ("", "и", "или")
_ENDINGS = {
    "а": ("а", "ы", "е", "у"),
    "ка": ("ка", "ки", "ке", "ку"),
    "ь": ("ь", "я", "ю", "я"),
    "": ("", "а", "у", "а"),  # туз and валет decline as living things do
}


def case_after(words: str, previous: GrammaticalCase) -> GrammaticalCase:
    """`words` lie between a card and the one before it."""
    sentence = re.split(r"[.:!?·]", words)
    last = re.findall(r"[\w-]*$", sentence[-1].rstrip())[0].lower()
    if last in CONTINUING:
        return previous if len(sentence) == 1 else GrammaticalCase.NOMINATIVE
    return GOVERNING.get(last, GrammaticalCase.NOMINATIVE)


def declined(rank: str, case: GrammaticalCase) -> str:
    ending = max((ending for ending in _ENDINGS if rank.endswith(ending)), key=len)
    return rank.removesuffix(ending) + _ENDINGS[ending][case]
