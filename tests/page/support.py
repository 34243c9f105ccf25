"""The whole page without a browser: real commands, markup and solver; a fake store and timer."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import game.features
from game import Move
from game.features import Features
from game.page import commands
from game.page.hand import apply
from game.page.loop import Loop
from game.page.state import State
from game.player.sharing.link_reader import read_link
from game.player.statistics import counted, tally
from game.player.storage.store import Store
from game.worker.jobs import answering
from game.worker.reports import FAILURE
from tests.page.screen import buttons_in, filled, matching, outside_dialogs
from tests.support import Storage
from tools.samples import FINISH_AT, WINNING_MOVES

SITE = "https://example.org/"
TO_THE_WIN = WINNING_MOVES[:FINISH_AT]  # of deal 218
# These need a real browser, and e2e/ presses them.
BROWSERS_OWN = {
    *("play", "retry", "update", "tab", "import", "install"),
    *("copy", "copy-link", "send", "snapshot", "save-snapshot"),
}


def load_every_command():
    """Some features load a part of themselves only when it is needed."""
    for name in game.features.FEATURES:
        for module in iter_modules(import_module(package := f"game.features.{name}").__path__):
            if module.name != "browser":
                import_module(f"{package}.{module.name}")


@cache
def last_report(question):
    *_, report = answering(question)
    return report


class Page:
    """One tab. It is the loop's browser, and the player's fingers."""

    def __init__(self, storage=None, address="", tab_storage=None, tab_game="", early=()):
        self.storage = Storage() if storage is None else storage
        self.tab_storage = Storage() if tab_storage is None else tab_storage
        self.address, self.typed, self.heard = address, {}, []
        self.asked = self.download = None
        link = read_link(SITE + address, is_own_address=True)
        features = Features(in_browser=False)
        self.player = features.player(Store(self.storage), link)
        self.state = State(self.player, features, lambda: SITE)
        self.loop = Loop(self.state, self, link, tab_game)
        self.loop.start(link, *early)

    def ask(self, question):
        self.asked = question

    def read_fields(self, sheet):
        typed, self.typed = self.typed, {}
        return typed

    def draw(self, scene, state):
        self.download = state.download or self.download
        self.heard += state.said

    def wake(self, milliseconds):
        self.sleep = milliseconds

    def restyle(self, state):
        pass

    def fill(self, contents):
        pass

    @property
    def scene(self):
        return self.loop.scene

    @property
    def save(self):
        return self.state.session.save

    @property
    def says(self):
        return self.scene.message.text if self.scene.message else ""

    def reloaded(self):
        keeps_link = self.player.is_guest or self.state.game_in_address == self.state.session.id
        return Page(
            self.storage, self.address * bool(keeps_link), self.tab_storage, self.state.session.id
        )

    def go(self, address):
        self.address, link = address, read_link(SITE + address, is_own_address=True)
        self.loop.skip_playback()
        self.loop.act(lambda state: commands.follow_address(state, link))

    def play(self, moves):
        for word in moves.split() if isinstance(moves, str) else moves:
            self.gesture(word)

    def gesture(self, *words):
        self.loop.act(lambda state: apply(state, [Move.parse(str(word)) for word in words]))

    def press(self, *actions):
        """Only a button that is there to be pressed."""
        for action in actions:
            values = [value for name, value in self.buttons() if name == action]
            assert values, f"{action} is not among {self.buttons()}"
            self.loop.press(action, values[0])

    def enter(self, field, value):
        self.typed[field] = value
        self.loop.press("changed", field)

    def load(self, data):
        from game.features.backup.commands import load  # test_features.py must do without it

        self.press("menu", "backup")
        self.loop.run(lambda state: load(state, state.sheet, data))
        self.wait()

    def backup(self):
        self.press("menu", "backup", "export")
        self.wait()
        self.press("close")
        return self.download.text.encode()

    def wait(self):
        """Until the playback, the searches and the chores are over."""
        while self.state.playback.node or self.state.chores or self.sleep == 0:
            self.loop.tick()

    def answer(self, fails=False):
        """The worker ends the question that it has."""
        question, self.asked = self.asked, None
        self.loop.hear(FAILURE if fails else last_report(question))

    def answer_all(self):
        while self.asked:
            self.answer()

    def in_reach(self):
        """The parts of the page that the player can touch, as the scene fills them."""
        return filled(self.scene.contents, self._parts())

    def buttons(self):
        found = buttons_in(self.scene.contents, self._parts())
        return [(action, value) for action, value in found if action not in BROWSERS_OWN]

    def _parts(self):
        if self.state.sheet:
            return matching(f"#{self.state.sheet.dialog}")
        return outside_dialogs()

    def text(self, selector):
        return " ".join(element.get_text(" ") for element in self.in_reach().select(selector))


def by_hand(address="#deal=218"):
    """With auto-play off."""
    return Page(Storage({"forty-thieves:setting:autoplay": "off"}), address)


def playing(deal, moves, page=None):
    page = page or Page()
    page.player.settings["autoplay"] = "off"
    page.go(f"#deal={deal}")
    page.play(moves)
    page.wait()
    return page


def settle(page):
    page.wait()
    while page.asked:
        page.answer()
        page.wait()


def ask_the_solver(page):
    page.press("solve")
    settle(page)


def classic_tally(page):
    return tally(counted(page.player.shelf.saves().values(), "forty-thieves"))


def shared(page, scope="result", name=None):
    page.press("share")
    page.enter("share-scope", scope)
    if name is not None:
        page.enter("share-name", name)
    address = page.in_reach().select_one("#share-link")["value"]
    page.press("close")
    return address.removeprefix(SITE)


def compared(page):
    page.loop.press("compare")
    names = [name.text for name in page.in_reach().select("#compare-results b")][1:-1]
    score = page.text("#compare-scores li")
    page.press("close")
    return names, score


def make_room(page):
    for key in page.storage.under("forty-thieves:cache:"):  # they would give way first
        del page.storage[key]
    page.storage.room = page.storage.used
    page.play("s")
    page.press("make-room")
    page.storage.room = float("inf")
    page.play("s")
