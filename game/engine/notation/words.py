"""Splitting a text into words, comments and brackets."""

import re
from typing import NamedTuple
from unicodedata import normalize

COMMENT = r"\{[^{}]*\}"
# Editors and messengers slip these in: soft hyphens, zero-width spaces, marks of direction.
INVISIBLE = dict.fromkeys(
    [0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xFE0E, 0xFE0F]
)
_BETWEEN = r"\s\ufeff,;.…|\"'`«»„“”‘’"
_WORD = re.compile(rf"{COMMENT}|[{{}}()]|[0-9]+[.)]|[^{_BETWEEN}{{}}()]+")


class Word(NamedTuple):
    text: str
    place: int  # counted from 1; a bracket shares the place of the word that it touches

    @property
    def is_comment(self) -> bool:
        return self.text[0] == "{" and len(self.text) > 1


def split(text: str, first_place: int = 1) -> list[Word]:
    words, place = [], first_place
    for word in _WORD.findall(text):
        if not (word.isascii() or word[0] == "{"):
            word = normalised(word)
        if word:
            words.append(Word(word, place - (word in ")}" and place > first_place)))
            place += word not in "(){}"
    return words


def normalised(word: str) -> str:
    """With wide, composed and invisible characters in their ordinary form."""
    return normalize("NFKC", word.translate(INVISIBLE).replace("№", "#"))
