"""Finding a link in a text, as messengers and pages leave it, and taking its keys out."""

import re
from html import unescape
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from game.engine.notation.words import COMMENT, INVISIBLE

# A link that we write opens and closes with these, so that a cut anywhere shows.
OPENING, CLOSING = "v=2", "end=1"

_GAME_KEYS = ("game", "deal", "board", "moves", "carry", "day", "puzzle")
_KEY = f"(?:{'|'.join(_GAME_KEYS)})"
_NAMES_A_GAME = re.compile(rf"(?:^|[#?&/!(*_']){_KEY}=|#v(?:=|=2|=2&\w*)?[.,)]*$", re.IGNORECASE)
_PLAIN_KEY = re.compile(rf"&{_KEY}=", re.IGNORECASE)
_ESCAPED_KEY = re.compile(rf"%26(?:amp;)?{_KEY}=|{_KEY}%(?:25)?3D", re.IGNORECASE)
_ESCAPED_HASH = re.compile(rf"%23(?=(?:v|{_KEY})=)", re.IGNORECASE)
_FIRST_KEY = re.compile(r"(?:^|[#?&/!(*_'])([a-z]+=|v$)", re.IGNORECASE)
# Trackers add `?utm=…` past the `#`, old servers write `;`, and `&` may be half escaped.
_STRAY_MARK = re.compile(rf"[#?;](?=\w+=)|(?:&amp|%26)(?={_KEY}=)", re.IGNORECASE)

_CHUNK = re.compile(rf"({COMMENT})|(?:(?!\]\()[^\s<>\"`«»„“”\ufeff])+")
_ADDRESS = re.compile(r"(?:[a-z]+://|#(?![0-9]|ms)|\?(?=\w+=))\S*", re.IGNORECASE)
# Only whole entities: `html.unescape` alone would make `¬es` of `&notes`.
_ENTITY = re.compile(r"&#?\w{1,8};")
_BACKSLASHED = re.compile(r"\\(u0026|[^\w\s]|_)")
_LINE_BREAK = re.compile(r"[\r\n][\s>]*")
# A value ends at a closing mark, an emoji, a later `#`, or the browser's own `:~:text=`.
_END_OF_VALUE = re.compile(r"[)\]}'\"’”»<>|\u2700-\u27bf\U0001f000-\U0001faff]|(?<=\w)#|:~:")
# Words that ran into the link: deal=7,look or moves=s.s%20nice.
_WORDS_AFTER = re.compile(r"(?<=\w)[\s,!—]+[^\W\d]{2,40}\b(?![-=]|[.,\s][sы]\b)")
_WORDS_AFTER_NUMBER = re.compile(r"(?<=\d)[\s.,!—-]+[^\W\d]{2}")
_PUNCTUATION = ".,;:!?…*_~/\\| \t\r\n。"
_FREE_TEXT_KEYS = ("caption",)


class Address(NamedTuple):
    fields: dict[str, str]
    is_cut: bool = False
    cut_key: str = ""  # its value may have lost its end
    anchor: str = ""  # what follows the `#` where that has no keys, as in #1234


def find_address(text: str) -> Address | None:
    """The link in a text, or the text itself if it is an address that names no game."""
    if "=" not in text and "%" not in text and "#" not in text and "://" not in text:
        return None
    text = _BACKSLASHED.sub(lambda match: match[1].replace("u0026", "&"), text.translate(INVISIBLE))
    text = _without_entities(_without_entities(text))
    if not (link := _link_in(text)):
        if not _ADDRESS.fullmatch(text := text.strip()):
            return None
        anchor = unquote(text.partition("#")[2]).replace("/", " ")
        return _keys_of(text)._replace(anchor="" if "=" in anchor else anchor)
    address = _keys_of(link)
    if address.is_cut:
        # Mail folds long lines.
        unfolded = _keys_of(_link_in(_LINE_BREAK.sub("", text)))
        return address if unfolded.is_cut else unfolded
    return address


def _without_entities(text: str) -> str:
    return _ENTITY.sub(lambda match: unescape(match[0]), text)


def _link_in(text: str) -> str:
    """The first link outside comments; or a later one, if the first only abbreviates it."""
    found = ""
    # No record begins with a comment, so an opening brace here is JSON's.
    for match in _CHUNK.finditer(text.strip().removeprefix("{")):
        chunk = match[0]
        for _ in range(2):  # a redirect escapes it again
            if _ESCAPED_KEY.search(chunk) and not _PLAIN_KEY.search(chunk):
                chunk = unquote(chunk)
        chunk = _without_entities(re.sub("(?i)&amp%3B", "&", chunk))
        if "#" not in chunk:
            chunk = _ESCAPED_HASH.sub("#", chunk, count=1)
        if not match[1] and _NAMES_A_GAME.search(chunk := chunk.lstrip("[]")):
            stem = found.rpartition("#")[2].rstrip(_PUNCTUATION)
            if len(chunk) > len(found) and stem in chunk:
                found = chunk
    return found


def _keys_of(link: str) -> Address:
    before, _, after = link.partition("#")
    if "?" not in before and "=" in before and "=" not in after:
        before, after = "", link  # no address, only keys: deal=#7
    query, fragment = _pairs(before.partition("?")[2] or before), _pairs(after)
    ours = fragment if _names_a_game(fragment) or not _names_a_game(query) else query
    if any(key in ("deal", "board") for key, _ in fragment):
        query = [pair for pair in query if pair[0] not in ("deal", "board", "moves", "at", "notes")]
    fields = {key: value for key, value in (*query, *fragment) if value}
    is_open = ("v", "2") in ours or ours == [("v", "")]
    is_cut = is_open and not fields.get("end", "").startswith("1")
    return Address(fields, is_cut, ours[-1][0] if is_cut and not link.endswith("&") else "")


def _names_a_game(pairs: list[tuple[str, str]]) -> bool:
    return any(key in _GAME_KEYS for key, _ in pairs)


def _pairs(part: str) -> list[tuple[str, str]]:
    if not (first := _FIRST_KEY.search(part.rstrip(".,)"))):
        return []
    keys = _STRAY_MARK.sub("&", part[first.start(1) :])
    pairs = []
    for key, value in parse_qsl(keys, keep_blank_values=True):
        if (key := key.lower().strip(_PUNCTUATION + ")")) not in _FREE_TEXT_KEYS:
            value = _END_OF_VALUE.split(value)[0]
            if key != "game":  # whose name may have several words
                value = (_WORDS_AFTER_NUMBER if key == "deal" else _WORDS_AFTER).split(value)[0]
            value = value.rstrip(_PUNCTUATION)
        pairs.append((key, value.strip()))
    return pairs
