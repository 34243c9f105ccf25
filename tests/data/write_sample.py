"""Plays a little of everything, and writes what that stores as the present version's samples.

python -m tests.data.write_sample
"""

import json

from game.features.train.puzzles import puzzles
from game.player.storage.format import VERSION
from tests.page.support import Page, playing, settle, shared
from tests.support import DATA, DEAD_ENDS

_, deal, *moves = DEAD_ENDS[0].split()
(other_device := playing(13, "s")).press("menu", "history", "delete", "close")
(page := Page()).load(other_device.backup())
page.press("close")
playing(deal, moves, page).go(shared(playing(deal, "s s"), name="Маша"))
page.loop.press("review")
settle(page)
page.press("review-leave", "today-or-calendar")
page.play("s")
page.press("new")
page.go("#puzzle=1")
page.play([puzzles()["1"].natural])
settle(page)
page.press("train-leave")
playing(1, "s s 8-4", page)
with (DATA / f"backup-{VERSION}.json").open("xb") as file:  # an old sample is never replaced
    file.write(page.backup())
with (DATA / f"storage-{VERSION}.json").open("x", encoding="utf-8") as file:
    json.dump(page.storage, file, indent=0, ensure_ascii=False)
