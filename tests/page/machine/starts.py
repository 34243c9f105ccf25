"""Prepared states, which random play would seldom or never reach. Each episode begins from one."""

import json

from game import Game
from game.engine.starts import Start
from game.engine.switch import Switch
from game.player.storage.format import VERSION
from tests.page.machine.ledger import Ledger
from tests.page.machine.rigging import Rig
from tests.page.machine.world import NOON
from tests.page.support import TO_THE_WIN, ask_the_solver, playing, settle, shared
from tests.support import DATA, DEAD_ENDS, unseen
from tools.driver import link
from tools.samples import CARELESS, CASUAL_GAMES, FINISH_AT, on_the_way

NEARLY_WON = link(Game.from_start(Start.at(on_the_way(FINISH_AT - 2).position)))
REAL_CARDS = link(Game.from_start(Start.at(unseen(Game("forty-thieves", 5).position))))
_, DEAD_DEAL, *TO_THE_DEAD_END = DEAD_ENDS[0].split()
_, CARELESS_DEAL, *CARELESS_MOVES = CARELESS.split()
STARTS = []
_stored = {}


def start(prepare):
    STARTS.append(prepare)
    return prepare


def having_played(profile, deal, moves):
    """A tab with those moves made. They are played once, and later only copied."""
    if (key := (deal, len(moves))) not in _stored:
        _stored[key] = dict(playing(deal, moves).storage)
    profile.storage.update(_stored[key])
    return profile.open()


def with_many_games(tab, count):
    for number in range(count):
        old = tab.save._replace(deal=str(5000 + number), order=number + 1, aliases="")
        old = old._replace(lines=" ".join("s" * 60), cursor=0, line=0, table="", gave_up=Switch(1))
        tab.player.shelf.put(f"old-{number}", old._replace(dealt=0))


@start
def a_newcomer(world):
    world.laptop.open(early=("continue-tutorial", "forty-thieves 0"))


@start
def one_move_from_a_win(world):
    tab = having_played(world.laptop, 218, TO_THE_WIN[:-1])
    tab.wanted = TO_THE_WIN[-1:]


@start
def a_win(world):
    (tab := having_played(world.laptop, 218, TO_THE_WIN)).wait()
    tab.press("finish")


@start
def one_move_from_a_dead_end(world):
    tab = having_played(world.laptop, DEAD_DEAL, TO_THE_DEAD_END[:-1])
    tab.wanted = TO_THE_DEAD_END[-1:]


@start
def a_dead_end(world):
    settle(having_played(world.laptop, DEAD_DEAL, TO_THE_DEAD_END))


@start
def hinted(world):
    (tab := having_played(world.laptop, CARELESS_DEAL, CARELESS_MOVES[:52])).press("hint")
    settle(tab)


@start
def the_solver_has_found_a_win(world):
    ask_the_solver(having_played(world.laptop, 218, TO_THE_WIN[:-3]))


@start
def the_solver_cannot_tell(world):
    ask_the_solver(world.laptop.open("#deal=1"))


@start
def reviewing(world):
    (tab := having_played(world.laptop, CARELESS_DEAL, CARELESS_MOVES)).loop.press("review")
    settle(tab)


@start
def reviewing_a_long_plan(world):
    _, deal, *moves = CASUAL_GAMES[25].split()
    (tab := having_played(world.laptop, deal, moves[:76])).loop.press("review")
    settle(tab)


@start
def two_devices_have_played_and_deleted_one_deal(world):
    for profile in world.phone, world.laptop:
        tab = having_played(profile, 13, ["s"])
        for presses in ["new"], ["menu", "history", "delete", "close"]:
            tab.press(*presses)
            entries = Ledger(profile.saves().values()).copy()
            world.backups.append((tab.backup(), entries))
    tab.go("#deal=13")


@start
def another_tab_moves_while_a_hint_is_sought(world):
    other = having_played(world.laptop, 1, ["s"])
    world.laptop.open().press("hint")
    other.play("8-4")


@start
def storage_is_full(world):
    with_many_games(tab := having_played(world.laptop, 1, ["s"]), 20)
    world.laptop.open()
    tab.storage.room = tab.storage.used
    tab.play("s")
    world.laptop.tabs.reverse()


@start
def a_veteran_lists_their_games(world):
    with_many_games(tab := having_played(world.laptop, 1, ["s"]), 14)
    tab.press("menu", "history")


@start
def a_backup_holds_a_deleted_game(world):
    backup = (tab := having_played(world.laptop, 1, ["s"])).backup()
    tab.press("menu", "history", "delete", "close")
    tab.load(backup)


def saves_of_version(version):
    def old_saves(world):
        text = (DATA / f"storage-{version}.json").read_text(encoding="utf-8")
        world.laptop.storage.update(json.loads(text))
        # The model knows one game of each deal. tests/player/ tries those that lie side by side.
        world.laptop.storage.pop("forty-thieves:game:0e1dd33b0d538af6", None)
        Rig.now += 100 * 86_400_000

    old_saves.__name__ += f"_{version}"
    return old_saves


STARTS += [saves_of_version(version) for version in range(1, VERSION)]


@start
def the_last_minute_of_a_day(world):
    Rig.now = NOON + 12 * 3_600_000 - 20_000
    (tab := world.laptop.open()).press("today-or-calendar")
    tab.play("s")


@start
def a_friend_has_played(world):
    friend = having_played(world.phone, DEAD_DEAL, TO_THE_DEAD_END)
    having_played(world.laptop, DEAD_DEAL, TO_THE_DEAD_END).go(shared(friend, name="Ann"))


@start
def real_cards(world):
    world.laptop.open(REAL_CARDS).play("s=3S s=7D s")


@start
def entering_a_layout(world):
    world.laptop.open(REAL_CARDS).press("games", "edit-this")


@start
def a_puzzle(world):
    world.laptop.open(f"#puzzle={world.random.choice(['1', '305', 'patience'])}")


@start
def a_reader_has_answered(world):
    (tab := world.post.open("#deal=1&moves=s&embed=1")).play("s")
    settle(tab)


@start
def an_annotated_game(world):
    (tab := world.laptop.open()).press("games")
    tab.enter("pasted", "forty-thieves 1 s s! {Look} (8-4) s s {And here}")
    tab.press("open-pasted")
