"""Two browser profiles with two tabs each, and a frame in somebody's post."""

import random
from functools import lru_cache
from itertools import islice

from game.page import commands
from game.player.text.language import use_language
from game.worker.jobs import answering
from game.worker.reports import FAILURE
from tests.page.machine.ledger import Ledger
from tests.page.machine.rigging import Rig
from tests.page.support import Page
from tests.support import Storage

NOON = 1_790_000_000_000 - 1_790_000_000_000 % 86_400_000 + 43_200_000
POST = "#deal=1&moves=s.8-4.8-f&at=1&embed=1"
_LONGEST_JOB = 400  # slices; a longer one fails, as if the worker had been killed


@lru_cache(maxsize=5000)
def last_report(question):
    *_, report = islice(answering(question), _LONGEST_JOB)
    return report if report.done else FAILURE


class Tab(Page):
    """A page that speaks its own language, and remembers what the invariants need."""

    def __init__(self, profile, *arguments, **options):
        self.profile, self.first_shown, self.has_closed_the_warning = profile, {}, False
        super().__init__(profile.storage, *arguments, **options)
        self.heard_of = dict(profile.storage)

    def restyle(self, state):
        self.speak()

    def speak(self):
        use_language("ru" if self.player.settings["language"] == "ru" else "en", Rig.locales)

    def answer(self, fails=False):
        question, self.asked = self.asked, None
        self.loop.hear(FAILURE if fails else last_report(question))

    def hear_of_other_tabs(self):
        """Deliver a storage event for each key that has changed."""
        before, self.heard_of = self.heard_of, dict(self.storage)
        for key, _text in sorted(before.items() ^ self.heard_of.items())[-3:]:
            name = key.removeprefix("forty-thieves:")
            self.loop.run(lambda state, name=name: commands.notice_write(state, name))

    def reloaded(self):
        is_kept = self.player.is_guest or self.state.game_in_address == self.state.session.id
        return Tab(self.profile, self.address * is_kept, self.tab_storage, self.state.session.id)


class Profile:
    def __init__(self):
        self.storage, self.tabs, self.ledger = Storage(), [], None
        self.owed = {}  # every line that was played, by game
        self.dropped = set()  # the games whose moves Make room has dropped

    def open(self, *arguments, **options):
        self.tabs.append(tab := Tab(self, *arguments, **options))
        return tab

    @property
    def unsaved(self):
        return [tab for tab in self.tabs if not tab.player.shelf.is_saving]

    def saves(self):
        return (self.unsaved or self.tabs)[0].player.shelf.saves()


class World:
    def __init__(self, seed, pressed):
        """`pressed` counts the presses of each action in the whole run."""
        random.seed(seed)
        self.random, self.pressed, self.log = random.Random(seed), pressed, []
        self.laptop, self.phone, self.post = Profile(), Profile(), Profile()
        self.profiles = self.laptop, self.phone, self.post
        self.backups, self.links = [], []
        self.was_over = {}  # for each result that was sent, whether its game was
        Rig.now, Rig.ledger = NOON, None
        use_language("en")

    def begin(self):
        """Open whatever the start has not, and take each profile's results as they stand."""
        self.tab = (self.post.tabs or self.laptop.tabs or [self.laptop.open()])[-1]
        for profile in self.laptop, self.phone:
            while len(profile.tabs) < 2 and not profile.unsaved:
                profile.open()
        if not self.post.tabs:
            self.post.open(POST)
        for profile in self.profiles:
            for tab in profile.tabs:
                tab.wait()
            profile.ledger = Ledger(profile.saves().values())

    def turn_to(self, tab):
        self.tab, Rig.ledger = tab, tab.profile.ledger
        tab.speak()
