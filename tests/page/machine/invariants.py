"""What must hold after every step, and what the screens must say at the end of an episode."""

import json
import re
from collections import Counter

from game.page.messages import _first_open
from game.page.state import Kind
from game.player import clock
from game.player.storage.identity import day_of_deal
from game.player.text.language import use_language
from tests.page.machine.ledger import LOST, WON, Entry, deal_of, entry_of
from tests.page.machine.rigging import Rig
from tests.page.screen import matching
from tests.page.support import Page
from tests.support import Storage, lines_of

INVARIANTS = []
_lines = {}


def invariant(function):
    INVARIANTS.append(function)
    return function


def check(world):
    for holds in INVARIANTS:
        holds(world.tab)


@invariant
def a_wait_ends(tab):
    """Whatever waits has its question with the worker, and a failure can be tried again."""
    state = tab.state
    questions = [q for concern in state.concerns for q in concern.questions(state)]
    assert tab.asked == next((q for q in questions if not state.report(q).done), None)
    assert tab.asked or not tab.says.endswith("…")
    has_failed = any(state.report(q).has_failed for q in state.activity.questions(state))
    if has_failed and tab.scene.message and tab.scene.message.kind is Kind.ACTIVITY:
        assert "ask-again" in [button.action for button in tab.scene.message.buttons]


@invariant
def danger_to_the_games_is_told_and_only_that(tab):
    is_saving, message = tab.player.shelf.is_saving, tab.scene.message
    is_warned = bool(message) and message.kind is Kind.WARNING
    tab.has_closed_the_warning &= not is_saving
    assert is_saving or is_warned or tab.has_closed_the_warning or tab.player.is_guest
    assert not is_warned or tab.state.has_failed or not (is_saving or tab.player.is_guest)
    assert tab.scene.contents["html"]["data-unsaved"] is not is_saving
    assert tab.player.store.troubles == []


@invariant
def nothing_outlives_its_position(tab):
    state = tab.state
    for thing in filter(None, (state.reply, state.news, state.held)):
        _kept_alive, node = tab.first_shown.setdefault(id(thing), (thing, state.node))
        assert node is state.node, thing


@invariant
def advice_is_legal(tab):
    position = tab.scene.node.position
    for move in tab.scene.plan or filter(None, [tab.scene.prompt]):
        assert position.refusal(move) is None
        if move.is_turn or position.shown_card(move):
            break
        position = position.after(move)


@invariant
def the_scene_fits_the_markup(tab):
    """A wrong selector or action would otherwise fail in silence."""
    json.dumps(tab.scene.contents)
    assert [selector for selector in tab.scene.contents if not matching(selector)] == []
    if found := _first_open(tab.state):
        assert all(tab.state.can(button.action) for button in found[0].buttons)
        assert not re.search(r"{\w+}", found[0].text.replace("{a note}", ""))


@invariant
def the_clock_runs_only_in_play(tab):
    state, save = tab.state, tab.save
    is_over = save.won or tab.scene.status != "playing"
    if state.is_hidden or state.sheet or state.activity.study or is_over:
        assert not state.session.clock.is_running


@invariant
def the_table_is_saved(tab):
    id = tab.state.session.id
    stored = tab.player.shelf.get(id)
    if tab.save.touched and not (stored.pruned or id in tab.profile.dropped):
        assert _lines_of(tab.save) <= _prefixes(stored), (tab.save, stored)


@invariant
def no_move_is_lost(tab):
    saves, owed = tab.player.shelf.saves(), tab.profile.owed
    if tab.profile.unsaved in ([], [tab]):
        for id, lines in owed.items():
            assert lines <= _prefixes(saves[id]), id
        owed |= {id: _lines_of(save) for id, save in saves.items() if save.touched}


@invariant
def each_deal_has_one_game_with_the_models_result(tab):
    if tab.profile.unsaved not in ([], [tab]):
        return
    saves = [save for save in tab.player.shelf.saves().values() if save.is_own]
    assert max(Counter(map(deal_of, saves)).values(), default=1) == 1
    stored, expected = {deal_of(save): entry_of(save) for save in saves}, tab.profile.ledger.entries
    for deal in stored.keys() | expected.keys():
        assert stored.get(deal, Entry()) == expected.get(deal, Entry()), (
            f"{deal}: {stored.get(deal)} is stored, {expected.get(deal)} expected"
        )


@invariant
def a_days_deal_is_that_days_game(tab):
    save = tab.save
    if save.is_own and save.game == "forty-thieves" and save.deal:
        assert save.day or not day_of_deal(int(save.deal), clock.today())


def _lines_of(save):
    if save.lines not in _lines:
        _lines[save.lines] = lines_of(save)
    return _lines[save.lines]


class _prefixes:
    """Compares as the set of every beginning of a save's lines."""

    def __init__(self, save):
        self._lines = _lines_of(save)

    def __ge__(self, lines):
        return all(
            not line or any(f"{own} ".startswith(f"{line} ") for own in self._lines)
            for line in lines - self._lines
        )


def check_screens(world):
    """On the next visit, every screen that counts agrees with the model."""
    Rig.ledger = None
    for profile in world.laptop, world.phone:
        if not profile.unsaved:
            use_language("en")
            page = Page(Storage(profile.storage), "#deal=7777")
            for holds in the_statistics_agree, your_games_agree, the_calendar_agrees:
                holds(page, profile.ledger.entries)
            the_tally_agrees(page, profile.ledger.entries, world.was_over)


def the_statistics_agree(page, entries):
    page.loop.press("statistics")
    counted = [entry.result for deal, entry in entries.items() if entry.counts]
    wins, finished = counted.count(WON), counted.count(WON) + counted.count(LOST)
    said = page.text("#statistics-line")
    assert f"{wins} of {finished} " in said if finished else " of " not in said, said


def your_games_agree(page, entries):
    page.loop.press("history")
    while ("more-games", "") in page.buttons():
        page.press("more-games")
    rows = page.in_reach().select("#shelf [data-action=open]")
    saves = {row["value"]: page.player.shelf.get(row["value"]) for row in rows}
    listed = {
        deal_of(saves[r["value"]]): r["data-result"] for r in rows if saves[r["value"]].counted
    }
    pruned = {deal_of(save) for save in page.player.shelf.saves().values() if save.pruned}
    assert listed == {
        deal: ("", "lost", "won")[entry.result]
        for deal, entry in entries.items()
        if entry.counted and not (entry.deleted or deal in pruned)
    }


def the_calendar_agrees(page, entries):
    page.loop.press("daily")
    days = {deal_of(save): save.day for save in page.player.shelf.saves().values() if save.day}
    played = {
        day: entries[deal] for deal, day in days.items() if entries.get(deal, Entry()).counted
    }
    for cell in page.in_reach().select("[data-action=day]"):
        entry, mark = played.get(cell["value"]), cell.get("data-mark")
        assert (mark is not None) == (entry is not None), cell
        assert (mark in ("won", "helped")) == bool(entry and entry.result == WON), cell


def the_tally_agrees(page, entries, was_over):
    """It has one game for each deal that both had finished."""
    shared = {id: s for id, s in page.player.shelf.saves().items() if ":Ann" in s.rival}
    expected = 0
    for save in shared.values():
        entry, sent = entries.get(deal_of(save), Entry()), re.findall(r"(\w+):\S+:Ann", save.rival)
        is_over = any(was_over.get(packed, True) for packed in sent)
        expected += bool(is_over and entry.result and not entry.deleted)
    for id in list(shared)[:1]:
        page.loop.press("compare-game", id)
        if "Ann" in page.text("#compare-results"):
            said = page.text("#compare-scores li")
            assert sum(map(int, re.findall(r"\d+", said))) == expected, said
