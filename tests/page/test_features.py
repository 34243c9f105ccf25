"""A feature is one folder and one line. Without them, nothing of it is left."""

import ast
import re
import subprocess
import sys

import pytest

from game.features import FEATURES
from tools.build.site import ROOT

CORE = (
    "game/page",
    "game/player",
    "game/web",
    "game/worker",
    "styles",
    "static/boot",
    "index.html",
)
# Commands register themselves for good, so each case needs a process of its own.
WITHOUT_A_FEATURE = """
import sys

import game.features

gone = sys.argv[1]
game.features.FEATURES = tuple(name for name in game.features.FEATURES if name != gone)

from game.page.state import COMMANDS
from tests.page.screen import document
from tests.page.support import BROWSERS_OWN, TO_THE_WIN, Page, load_every_command, playing
from tests.support import DEAD_ENDS

load_every_command()
actions = {element["data-action"] for element in document().select("[data-action]")}
assert not actions - BROWSERS_OWN - COMMANDS.keys(), actions - BROWSERS_OWN - COMMANDS.keys()

_, deal, *to_a_dead_end = DEAD_ENDS[0].split()
pages = [Page(address=address) for address in ("", "#puzzle=1", "#deal=1&moves=s&embed=1")]
for page in *pages, playing(deal, to_a_dead_end), playing(218, TO_THE_WIN):
    page.wait()
    page.play(list(page.state.node.position.legal_moves())[:1])
    for button in page.buttons():
        if button in page.buttons():
            page.loop.press(*button)
            page.loop.press("close")
assert not [name for name in sys.modules if f"features.{gone}.commands" in name]
"""


@pytest.mark.thorough
@pytest.mark.parametrize("feature", FEATURES)
def test_the_game_works_without_it_and_shows_no_button_of_it(feature):
    subprocess.run([sys.executable, "-c", WITHOUT_A_FEATURE, feature], cwd=ROOT, check=True)


def files_in(*places):
    paths = (path for place in places for path in (ROOT / place, *(ROOT / place).rglob("*")))
    return [path for path in paths if path.suffix in (".py", ".js", ".css", ".html")]


def actions_of(paths):
    for path in (path for path in paths if path.suffix == ".py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id="action"), args=names):
                    yield from (name.value for name in names if isinstance(name, ast.Constant))


@pytest.mark.parametrize("feature", FEATURES)
def test_the_core_names_none_of_its_actions_or_elements(feature):
    own = files_in(f"game/features/{feature}")
    markup = "".join(path.read_text(encoding="utf-8") for path in own if path.suffix == ".html")
    ids = re.findall(r'(?:\bid=|dialog\()"([\w-]+)"', markup)
    names = [rf"#{id}(?![\w-])" for id in ids] + [
        rf'(data-action="?|(run|press|can)\("|Button\(.*, "){action}["\]]'
        for action in actions_of(own)
    ]
    named = re.compile("|".join([*names, rf"features\.{feature}\b"]))
    found = {
        path.name: found[0]
        for path in files_in(*CORE)
        if (found := named.search(path.read_text(encoding="utf-8")))
    }
    assert found == {}
