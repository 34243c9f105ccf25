"""A lesson is a small position that teaches one habit. It goes by that habit's key."""

from typing import NamedTuple

from game.engine.starts import Start
from game.engine.text import translatable


class Lesson(NamedTuple):
    task: str
    trap: str  # the tempting first move
    answer: str
    why: str  # the trap loses
    foundations: str
    columns: str
    waste: str
    stock: str = ""

    @property
    def start(self) -> Start:
        from game.engine.notation.reader import read  # most visits never need it

        columns = (f"{n}: {cards}" for n, cards in enumerate(self.columns.split("|"), 1))
        piles = f"foundations: {self.foundations}", *columns, f"waste: {self.waste}"
        start = read("\n".join([*piles, f"stock: {self.stock}"])).start
        assert start
        return start


LESSONS = {
    "empty-column": Lesson(
        translatable("One column is empty. Borrow it and get it back before you fill it."),
        "w-5",
        "3-5,3-f,7-f,5-f",
        translatable("The king will never leave that column, and the spades needed it first."),
        foundations="JC 9C KS 7S JH 9H JD 9D",
        columns="KC | JD | KH 8S TS | KS | | JH | KD 9S | JC | KC | KD",
        waste="QC QC QD QD QH QH TC TD TH QS JS KH",
    ),
    "low-cards": Lesson(
        translatable("All the spades wait for one ace. Dig it out before you do anything else."),
        "w-5",
        "2-5,2-f",
        translatable("That was the only place for the nine that lies on the ace."),
        foundations="JC JC JS 7H 7H KD KD",
        columns="KC | KH AS 9H | 8H 5S 4S 3S 2S | KS | JH TH | 8S 7S 6S | KH | JS TS 9S | KS | KC",
        waste="QC QC QS QS QH QH JH 8H TH 9H",
    ),
    "blocked-suit": Lesson(
        translatable("The nine from the waste fits on the ten. But what lies under the ten?"),
        "w-4",
        "4-7,4-f",
        translatable("The nine needs the eight to go home first, and now it locks that eight in."),
        foundations="JC 9C KS 7S JH 9H JD 9D",
        columns="KC | JD | KH | KD 8S TS | KC | JC | JS | KH | KD | JH",
        waste="QC QC QD QD QH QH TC TD TH KS QS 9S",
    ),
    "buried-waste": Lesson(
        translatable("The eight of spades is buried in the waste. The cards on it need a place."),
        "4-f",
        "w-4,w-4,w-f",
        translatable("The jack was the only place for the ten, so the eight stays buried."),
        foundations="JC 9C TS 7S JH JH JD 9D",
        columns="KC | JD | KS | KH JS | KD | KS | JC | KH | KC | KD",
        waste="QC QC QD QD QH QH QS QS TC TD JS 8S 9S TS",
    ),
    "patience": Lesson(
        translatable("The nine on the waste has no place yet. Look around before you turn."),
        "s",
        "2-4,w-2",
        translatable("The nine is covered for good. One move would have made a place for it."),
        foundations="JC 9C JS 7S JH 7H JD JD",
        columns="KC | KS TS 9H | KD | JH TH | KH | JC | KS | KC | KH | KD",
        waste="QC QC QD QD QH QH QS QS TC 8H 8S 9S",
        stock="JS",
    ),
    "wrong-twin": Lesson(
        translatable("Two eights of spades want one foundation. Look at what each of them covers."),
        "2-f",
        "7-f,7-f",
        translatable("The other eight lies on the seven, and now it has nowhere to go."),
        foundations="JC JC 7S 6S JH JH JD JD",
        columns="KC | KS 8S | KD | JS | KH | KC | KH 7S 8S | KD | JS | KS",
        waste="QC QC QD QD QH QH QS QS TS TS 9S 9S",
    ),
    "early-home": Lesson(
        translatable("The jack of spades can go home. Does any card still need it on the table?"),
        "5-f",
        "3-5,3-f",
        translatable("The jack was the only place for the ten that lies on the eight."),
        foundations="JC 9C TS 7S JH JH JD 9D",
        columns="KC | JD | KH 8S TS | KS | KH JS | KC | KD | JC | KS | KD",
        waste="QC QC QD QD QH QH TC TD QS QS JS 9S",
    ),
}
