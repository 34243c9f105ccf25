"""A feature is one folder and one line."""

import subprocess
import sys

import pytest

from game.features import FEATURES
from tools.build.site import ROOT

# Commands register themselves for good, so each case needs a process of its own.
WITHOUT_A_FEATURE = """
import sys
from importlib import import_module

import game.features

gone = sys.argv[1]
game.features.FEATURES = tuple(name for name in game.features.FEATURES if name != gone)

from game.page.state import COMMANDS
from tests.page.support import BROWSERS_OWN, Page, document

for name in game.features.FEATURES:
    import_module(f"game.features.{name}.commands")
actions = {element["data-action"] for element in document().select("[data-action]")}
assert not actions - BROWSERS_OWN - COMMANDS.keys(), actions - BROWSERS_OWN - COMMANDS.keys()

for address in "", "#puzzle=1", "#deal=1&moves=s&embed=1":
    page = Page(address=address)
    page.wait()
    page.play([next(iter(page.state.node.position.legal_moves()))])
    assert page.state.session.can_undo
    for action, value in page.buttons():
        page.loop.press(action, value)
        page.loop.press("close")
"""


@pytest.mark.thorough
@pytest.mark.parametrize("feature", FEATURES)
def test_the_game_works_without_it_and_shows_no_button_of_it(feature):
    subprocess.run([sys.executable, "-c", WITHOUT_A_FEATURE, feature], cwd=ROOT, check=True)
