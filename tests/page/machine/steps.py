"""What a player, the worker, the browser and time can do next. Some steps check their own ends."""

import json
from contextlib import contextmanager
from urllib.parse import parse_qs

from game import Game
from game.page import commands
from game.page.hand import apply, gestures
from game.page.state import Kind
from game.player import clock
from game.player.places import Spot, named_piles
from game.solver.catalogue import daily_deal
from tests.page.machine.ledger import UNFINISHED, deal_of
from tests.page.machine.rigging import Rig
from tests.page.machine.starts import NEARLY_WON, REAL_CARDS
from tests.page.support import SITE, shared
from tests.support import DEAD_ENDS, line_of
from tools.driver import link

ADDRESSES = [
    *("#deal=1", "#deal=218", "#deal=1&moves=s.s.8-4&at=1", "#game=indian&deal=3", "#game=lucas"),
    *("#puzzle=1", "#puzzle=patience", "#deal=x", "#day=2026-03-08"),
    *(NEARLY_WON, REAL_CARDS, link(Game.from_record(DEAD_ENDS[0]))),
]
TEXTS = ["", "2", "218", "102, 218", "maria 5 s", "KS 10H", "{a note}", "Алёна"]
_FIELDS = "dialog :is([type=radio], [type=checkbox], option, textarea, input[id]:not([type]))"
STEPS = {}


def step(weight):
    def register(function):
        STEPS[function] = weight
        return function

    return register


def take_a_step(world):
    """An episode's first step is a press, so that what its start has prepared is used."""
    random, tab = world.random, world.tab
    if world.log and random.random() < 0.08:
        profile = random.choices(world.profiles, (4, 3, 1))[0]
        # What one tab could not save the other cannot know of, so the model stays with the first.
        tab = random.choice(profile.unsaved or profile.tabs)
    world.turn_to(tab)
    [act] = random.choices(list(STEPS), list(STEPS.values()))
    act = act if world.log or getattr(tab, "wanted", ()) else press
    if act not in (move, the_worker_answers) or random.random() < 0.8:  # else the event comes late
        tab.hear_of_other_tabs()
    Rig.now += 1500
    where = f"{world.profiles.index(tab.profile)}.{tab.profile.tabs.index(tab)}"
    world.log.append(f"{where} [{tab.says[:50]}] {act.__name__}")
    act(world, tab)
    if random.random() < 0.6:
        the_worker_answers(world, world.tab)
    world.tab.wait()
    world.tab.profile.ledger.settle()


@step(55)
def press(world, tab):
    """The buttons that have been pressed least are the likeliest."""
    buttons = tab.buttons()
    actions = sorted({action for action, _value in buttons})
    [action] = world.random.choices(actions, [(1 + world.pressed[a]) ** -1.5 for a in actions])
    value = world.random.choice([value for name, value in buttons if name == action])
    world.pressed[action] += 1
    world.log[-1] += f" {action} {value[:40]}"
    offered = [] if tab.state.sheet or not tab.scene.message else tab.scene.message.buttons
    if action == "close-message":
        close_the_message(tab)
    elif action == "carry-on":
        change_the_rules(tab)
    elif any((each.action, each.value) == (action, value) for each in offered):
        with keeping_its_offer(tab, action, value):
            tab.loop.press(action, value)
    else:
        tab.loop.press(action, value)


def change_the_rules(tab):
    """The moves come along, or the player is told."""
    moves = [
        node.word for node in tab.state.session.node.path() if node.is_own or not tab.save.is_own
    ]
    has_moved = tab.state.session.can_undo and (tab.save.counted or not tab.save.is_own)
    tab.loop.press("carry-on")
    is_told = tab.state.reply or tab.state.sheet
    assert is_told or not has_moved or tab.state.session.cursor >= len(moves) - 1


def close_the_message(tab):
    """It does not come back in another language."""
    message, node, activity = tab.scene.message, tab.state.node, tab.state.activity
    tab.has_closed_the_warning |= message.kind is Kind.WARNING
    tab.loop.press("close-message")
    left, language = tab.scene.message, tab.player.settings["language"]
    if tab.state.node is node and not tab.state.reply and tab.player.shelf.is_saving:
        assert left != message or message.kind is Kind.WARNING or tab.state.activity is not activity
        for code in "en" if language == "ru" else "ru", language:
            tab.loop.press("language", code)
            assert bool(tab.scene.message) == bool(left) or not tab.player.shelf.is_saving


@contextmanager
def keeping_its_offer(tab, action, value):
    """A message's button does something, and those that the machine knows do what they say."""
    shelf, scene, download = tab.player.shelf, tab.scene, tab.download
    whole = {id for id, save in shelf.saves().items() if not save.pruned}
    yield
    tab.wait()
    assert tab.scene != scene or tab.download is not download or tab.asked, action
    if action == "bring-back":
        game, line, cursor, *_ = json.loads(value)
        save = shelf.get(game)
        if save and not save.is_deleted and tab.state.session.id == game and line is not None:
            session = tab.state.session
            assert save.pruned or not session.can_undo or line.startswith(line_of(session.node))
            assert tab.state.session.cursor <= max(cursor, save.dealt)
        assert not (save and json.loads(value)[4] == save.deleted != 0 and save.is_deleted)
    elif action == "make-room":
        dropped = [id for id in whole if shelf.get(id).pruned]
        assert dropped or shelf.is_saving
        assert shelf.is_saving or not shelf.expendable(tab.state.session.id)
        assert all(shelf.get(id).result or shelf.get(id).is_deleted for id in dropped)
        for id in dropped:
            tab.profile.owed.pop(id, None)
            tab.profile.dropped.add(id)
    elif action == "ask-again":
        assert tab.asked


@step(6)
def fill_a_field(world, tab):
    fields = tab.in_reach().select(_FIELDS) if tab.state.sheet else []
    if fields := [field for field in fields if not field.has_attr("readonly")]:
        field = world.random.choice(fields)
        name = field.parent["id"] if field.name == "option" else field.get("name") or field["id"]
        value = field.get("value", world.random.choice(TEXTS))
        if field.get("type") == "checkbox":
            value = " ".join(sorted({*tab.state.sheet.fields[name].split()} ^ {value}))
        world.log[-1] += f" {name} {value}"
        tab.enter(name, value)


@step(2)
def type_a_letter(world, tab):
    if tab.state.sheet and tab.state.sheet.dialog in ("editor", "asking"):
        for letter in world.random.choice(["7s", "10", "кч", "x"]):
            if tab.state.sheet:
                tab.loop.press("letter", letter)


@step(12)
def move(world, tab):
    """Make the move that the start left to be made, or the one advised, or any."""
    scene, legal = tab.scene, list(tab.state.node.position.legal_moves())
    wanted = [m for m in legal if str(m) in getattr(tab, "wanted", ())] or scene.plan[:1]
    if legal and not tab.state.sheet:
        chosen = world.random.choice(wanted or [scene.prompt] * bool(scene.prompt) + legal)
        world.log[-1] += f" {chosen}"
        tab.wanted = ()
        tab.gesture(chosen.showing(None))


@step(8)
def tap(world, tab):
    pile, cards, _hidden = world.random.choice(list(named_piles(tab.state.node.position)))
    spot = Spot(pile, len(cards) - world.random.choice([1, 1, 2][: len(cards)] or [1]))
    world.log[-1] += f" {spot}"
    if not tab.state.sheet:
        tab.loop.act(lambda state: apply(state, gestures(state).tap(spot)))


@step(2)
def drag_a_slider(world, tab):
    if not tab.state.sheet:
        for slider in tab.in_reach().select("[type=range]")[-1:]:
            action = slider["id"].replace("timeline", "seek")
            place = world.random.randint(int(slider.get("min", 0)), int(slider["max"]))
            tab.loop.press(action, str(place))


@step(3)
def follow_a_link(world, tab):
    if not tab.player.is_guest:
        address = world.random.choice(
            [*world.links, *ADDRESSES, f"#deal={daily_deal(clock.today())}"]
        )
        world.log[-1] += f" {address[:50]}"
        tab.go(address)


@step(3)
def the_worker_answers(world, tab):
    if tab.asked:
        fails = world.random.random() < 0.07
        world.log.append(f"  {tab.asked.job} {'fails' if fails else 'answers'}")
        saves = tab.player.shelf.saves()
        is_for_a_dialog = tab.state.sheet and tab.asked in tab.state.sheet.questions(tab.state)
        tab.answer(fails)
        if is_for_a_dialog:  # what can be worked out again costs a save nothing
            changed = [id for id, s in tab.player.shelf.saves().items() if s != saves.get(id)]
            assert changed in ([], [tab.state.session.id])


@step(2)
def time_passes(world, tab):
    Rig.now += world.random.choice([1, 1, 60, 25 * 60]) * 60_000
    tab.loop.tick()


@step(1)
def the_tab_is_hidden_and_shown(world, tab):
    tab.loop.run(lambda state: commands.set_hidden(state, True))
    seconds = tab.state.session.clock.seconds
    Rig.now += 60_000
    assert tab.state.session.clock.seconds == seconds
    tab.loop.run(lambda state: commands.set_hidden(state, False))


@step(2)
def reload(world, tab):
    """The same game comes back, at the same place."""
    tab.loop.run(lambda state: commands.set_hidden(state, True))
    if tab.player.shelf.is_saving:
        old, stored = tab.state.session, tab.player.shelf.get(tab.state.session.id)
        tabs = tab.profile.tabs
        world.tab = tabs[tabs.index(tab)] = new = tab.reloaded()
        if not (old.save.is_deleted or new.state.news):
            assert (new.state.session.id, new.save.cursor) == (old.id, stored.cursor)
    else:
        tab.loop.run(lambda state: commands.set_hidden(state, False))


@step(1)
def storage_fills_or_empties(world, tab):
    is_full = tab.storage.room == float("inf") and world.random.random() < 0.5
    tab.storage.room = tab.storage.used if is_full else float("inf")


@step(0.3)
def our_own_code_fails(world, tab):
    """The player is told, and what ran in the background comes back."""
    companions = set(tab.state.companions) & {"daily"}
    tab.loop.run(commands.recover)
    assert tab.scene.message.kind is Kind.WARNING
    tab.loop.press("close")
    tab.wait()
    assert companions <= tab.state.companions.keys()


def _can_leave_the_table(tab):
    tab.loop.press("close")
    return ("menu", "") in tab.buttons() and not tab.player.is_guest


@step(2)
def save_a_backup(world, tab):
    if _can_leave_the_table(tab):
        world.backups.append((tab.backup(), tab.profile.ledger.copy()))


@contextmanager
def _receiving(tab, entries):
    saves = tab.player.shelf.saves().values()
    here = {deal_of(s) for s in saves if s.is_own and (s.is_deleted or not s.is_only_looked_at)}
    yield
    tab.profile.ledger.receive(entries, here)


@step(3)
def load_a_backup(world, tab):
    if world.backups and _can_leave_the_table(tab) and tab.storage.room == float("inf"):
        backup, entries = world.random.choice(world.backups)
        with _receiving(tab, entries):
            tab.load(backup)
            assert not tab.state.sheet.is_refused, tab.state.sheet.remark


@step(1)
def send_a_link(world, tab):
    if _can_leave_the_table(tab) and not tab.state.activity.study:
        world.links.append(
            address := shared(tab, "result" if tab.save.counted else "position", "Ann")
        )
        for packed in parse_qs(address).get("rival", ()):
            world.was_over[packed] = tab.profile.ledger.of(tab.save).result != UNFINISHED


@step(2)
def carry_the_game_to_the_other_device(world, tab):
    other = world.phone if tab.profile is world.laptop else world.laptop
    if _can_leave_the_table(tab) and not tab.state.activity.study:
        tab.press("share", "carry")
        address, save = (
            tab.in_reach().select_one("#carry-link")["value"].removeprefix(SITE),
            tab.save,
        )
        tab.press("close")
        entries = tab.profile.ledger.copy(only=deal_of(save)) if save.is_own else {}
        for entry in entries.values():
            entry.deleted = ""
        seconds, Rig.now = tab.state.session.clock.seconds, Rig.now + 60_000
        assert tab.state.session.clock.seconds == seconds
        world.turn_to(receiver := (other.unsaved or other.tabs)[0])
        receiver.hear_of_other_tabs()
        with _receiving(receiver, entries):
            receiver.go(address)
