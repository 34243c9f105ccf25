"""The state machine's short run. `make machine` is the long one."""

import ast
import subprocess
import sys

from game.page.state import COMMANDS
from tests.page.screen import document
from tests.page.support import BROWSERS_OWN, load_every_command
from tools.build.site import ROOT


def test_the_page_can_be_trusted_and_every_command_is_reached():
    # It shrinks the solver's budgets and moves the clock, so it has a process of its own.
    command = [sys.executable, "-m", "tests.page.machine", "--steps", "4000", "--seed", "1"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr


def actions_in_the_code():
    for path in (ROOT / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(
                    func=ast.Name(id="Button" | "Offer"), args=[_, ast.Constant(name), *_]
                ):
                    yield name
                case ast.Call(func=ast.Name(id="button"), args=[ast.Constant(name), *_]):
                    yield name


def test_every_button_has_a_command():
    load_every_command()
    in_markup = {element["data-action"] for element in document().select("[data-action]")}
    assert {*in_markup, *actions_in_the_code()} - BROWSERS_OWN - COMMANDS.keys() == set()
