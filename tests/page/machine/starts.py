"""Prepared states, which random play would seldom or never reach. Each episode begins from one."""

import json
import re

from game import Game
from game.engine.rules import CLASSIC, HouseRule
from game.engine.starts import Start
from game.engine.switch import Switch
from game.features.train.puzzles import puzzles
from game.features.tutorial.steps import opening
from game.page.hand import apply, gestures
from game.player.storage.format import VERSION
from game.player.storage.identity import random_name
from tests.page.machine.ledger import Ledger
from tests.page.machine.rigging import Rig, full_effort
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
    for name, text in _stored[key].items():  # each copy is another player's
        profile.storage[name] = re.sub(r'(?<="aliases":")\w+', random_name(), text)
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
def a_better_plan_is_shown(world):
    _, deal, *moves = CASUAL_GAMES[25].split()
    (tab := having_played(world.laptop, deal, moves[:76])).loop.press("review")
    with full_effort():
        settle(tab)
    stops = tab.in_reach().select("#review-moments button:has([data-kind=mistake])")
    tab.loop.press("review-stop", stops[-1]["value"])
    tab.press("review-better")
    settle(tab)


@start
def a_long_plan_has_made_its_point(world):
    a_better_plan_is_shown(world)
    while ("review-follow", "") in (tab := world.laptop.tabs[-1]).buttons():
        tab.press("review-follow")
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


STARTS += [saves_of_version(version) for version in range(1, VERSION + 1)]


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
    world.laptop.open(REAL_CARDS).play(world.random.choice(["s=3S s=7D s", "s=3S s"]))


@start
def real_cards_that_were_shuffled(world):
    (tab := world.laptop.open(REAL_CARDS)).play("s=3S s")
    tab.press("shuffle", "games")


def refused_with_the_shortcut(shortcut, moves_made, run):
    def a_run_is_refused(world):
        tab = having_played(world.laptop, 218, TO_THE_WIN[:moves_made])
        tab.player.settings["shortcut"] = shortcut
        tab.loop.act(lambda state: apply(state, gestures(state).drop(run)))

    return a_run_is_refused


def first_run(has_room):
    """How many moves of the win lead to a run with a place, and the move that it cannot make."""
    for count, position in enumerate(on_the_way(FINISH_AT).positions):
        grouped = position._replace(rules=position.rules.with_house([HouseRule.GROUPS]))
        for move in grouped.legal_moves():
            if (
                move.size == 2
                and position.columns[move.target]
                and has_room != all(position.columns)
            ):
                return count, move
    raise LookupError


STARTS += [
    refused_with_the_shortcut("off", *first_run(has_room=True)),
    refused_with_the_shortcut("on", *first_run(has_room=False)),
]


@start
def the_guided_moves_are_over(world):
    world.laptop.open(early=("continue-tutorial", f"forty-thieves {len(opening(CLASSIC).moves)}"))


@start
def comparing_with_a_friend(world):
    a_friend_has_played(world)
    world.laptop.tabs[-1].loop.press("compare")


@start
def watching_a_friend_after_a_reload(world):
    comparing_with_a_friend(world)
    world.laptop.tabs[-1].press("watch-friend")
    world.laptop.tabs[-1] = world.laptop.tabs[-1].reloaded()


@start
def a_puzzle_has_gone_wrong(world):
    (tab := world.laptop.open("#puzzle=1")).play([puzzles()["1"].natural])
    settle(tab)


@start
def a_game_was_given_up(world):
    having_played(world.laptop, 1, ["s"]).press("new", "show-result", "close-result")


@start
def a_house_rule_is_switched_on(world):
    (tab := having_played(world.laptop, 1, ["s"])).press("games")
    tab.enter("house", "takeback")


@start
def a_slip_in_the_guided_moves(world):
    a_newcomer(world)
    world.laptop.tabs[-1].play("s")


@start
def the_end_of_a_review_after_a_reload(world):
    reviewing(world)
    settle(tab := world.laptop.tabs.pop().reloaded())
    world.laptop.tabs.append(tab)
    tab.loop.press(*[button for button in tab.buttons() if button[0] == "review-stop"][-1])


@start
def entering_a_layout(world):
    world.laptop.open(REAL_CARDS).press("games", "edit-this")


@start
def a_puzzle(world):
    world.laptop.open(f"#puzzle={world.random.choice(['1', '305', 'patience'])}")


@start
def a_reader_has_answered(world):
    game = Game.from_record(" ".join(CARELESS.split()[: 2 + 52]))
    (tab := world.post.open(link(game, "&embed=1"))).play(CARELESS_MOVES[52:53])
    with full_effort():
        settle(tab)


@start
def a_reader_sees_the_better_plan(world):
    a_reader_has_answered(world)
    world.post.tabs[-1].press("answer-better")


@start
def an_annotated_game(world):
    (tab := world.laptop.open()).press("games")
    tab.enter("pasted", "forty-thieves 1 s s! {Look} (8-4) s s {And here}")
    tab.press("open-pasted")
