"""Nothing is dropped unasked, an import only adds, and what enters can be shown."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.engine.notation.packing import pack
from game.engine.switch import Switch
from game.features.backup.commands import load
from game.parts.link_writer import Scope, link_to
from game.player.statistics import counted, tally
from game.player.storage.format import TYPES, Damaged, parse
from tests.page.support import (
    TO_THE_WIN,
    Page,
    by_hand,
    classic_tally,
    make_room,
    playing,
)
from tests.support import line_of
from tools.samples import FINISH_AT, WINNING_MOVES


def winner():
    page = by_hand("#deal=218")
    page.play(WINNING_MOVES[:FINISH_AT])
    return page


def wins(page):
    return tally(counted(page.player.shelf.saves().values(), "forty-thieves")).won


def test_no_moves_are_dropped_while_there_is_room():
    page = winner()
    for number in range(300):
        deleted = Switch(number < 50)
        page.player.shelf.put(
            f"old-{number}", page.save._replace(deal=str(1000 + number), deleted=deleted)
        )
    page.press("new")
    assert not any(save.pruned for save in page.player.shelf.saves().values())


def test_full_storage_is_told_first_and_room_is_made_only_when_asked():
    page = winner()
    for number in range(300):
        old = page.save._replace(
            deal=str(1000 + number), order=number + 1, deleted=Switch(number == 299)
        )
        page.player.shelf.put(f"old-{number}", old)
    page.press("new")
    page.storage.room = page.storage.used
    page.play("s")
    assert [button.action for button in page.scene.message.buttons] == ["export", "make-room"]
    assert not any(save.pruned for save in page.player.shelf.saves().values())
    page.press("make-room")
    saves = Page(page.storage).player.shelf.saves()
    assert [saves[f"old-{n}"].pruned for n in (299, 0, 298)] == [True, True, False]
    assert (page.player.shelf.is_saving, wins(page)) == (True, 300)


def test_the_review_does_not_hide_that_nothing_is_saved():
    page = Page(address="#deal=1&moves=s.s")
    page.storage.room = page.storage.used
    page.play("s")
    page.loop.press("review")
    page.answer()
    assert (bool(page.state.activity.study), "not being saved" in page.says) == (True, True)


@pytest.mark.parametrize("way", ["backup", "link"])
@pytest.mark.parametrize(
    "presses", ["menu statistics reset reset-confirmed", "menu history delete"]
)
def test_an_import_neither_deletes_nor_uncounts(presses, way):
    here, there = winner(), Page()
    there.load(here.backup())
    there.press("close", *presses.split(), "close")
    id = here.state.session.id
    save = there.player.shelf.get(id)
    here.load(there.backup()) if way == "backup" else here.go(
        f"#carry={pack(f'{id} {save.to_text()}')}"
    )
    assert (wins(here), wins(there)) == (1, 0)
    (fresh := Page()).load(there.backup())
    assert wins(fresh) == 0


def test_an_import_offers_to_restore_what_was_deleted_here():
    page = winner()
    backup, carried = page.backup(), "#" + link_to(page.state.session, Scope.CARRY)
    page.press("menu", "history", "delete", "close")
    page.load(backup)
    assert wins(page) == 0
    page.press("restore-imported", "close")
    assert wins(page) == 1
    page.press("menu", "history", "delete", "close")
    page.go(carried)
    assert wins(page) == 0
    page.press("bring-back")
    assert (wins(page), page.save.deal) == (1, "218")


def test_deep_nesting_is_refused_before_it_is_parsed(monkeypatch):
    assert parse(json.dumps(["[" * 99, '\\"{' * 99])) == ["[" * 99, '\\"{' * 99]
    monkeypatch.setattr(json, "loads", pytest.fail)
    for text in "[" * 50_000, '{"a":' * 50_000:
        with pytest.raises(Damaged):
            parse(text)


def test_long_russian_notes_are_carried_or_the_sender_is_told():
    page = Page(address="#deal=1")
    for count in range(1, 121):
        page.play("s" if count < 60 else [])
        session = page.state.session
        node = session.line[count // 2]
        session.annotate(node, "", [*node.comments, "юя"[count % 2] * 1000])
        if count == 34:
            arrived = Page(address="#" + link_to(session, Scope.CARRY))
            assert (arrived.save.notes, line_of(arrived.state.node)) == (
                session.save.notes,
                line_of(session.node),
            )
    page.press("share", "record")
    assert (page.download, "200 kB" in page.text("#share-result")) == (None, True)
    page.press("carry")
    assert "too big for a link" in page.text("#carry-result")


ODD_ASSESSMENT = "999 99999 0000000000000000 - 7:patience:9999 0:unheard-of:0"
ODD = {
    str: [
        "",
        "2026-02-30",
        "0001-01-01",
        "9999-12-31",
        "20260308",
        "²",
        "301",
        "x y",
        "\ud800",
        "patience",
        "moves",
        "puzzle",
        "maria:takeback",
        "a:9:b:%ff",
        ODD_ASSESSMENT,
    ],
    bool: [True, False],
    int: [0, 1, 2, 105, 8_640_000_000_000_000, 10**18, 10**400],
}
odd_fields = st.one_of(
    st.tuples(
        st.just(name), st.sampled_from(next(v for k, v in ODD.items() if issubclass(kind, k)))
    )
    for name, kind in TYPES.items()
)
SCREENS = [
    "history",
    "statistics",
    "train",
    "daily",
    "menu",
    "games",
    "lines",
    "note",
    "share",
    "carry",
    "embed",
    "guide",
    "compare",
    "review",
    "hint",
]


@settings(max_examples=150)
@given(st.lists(odd_fields, min_size=1, max_size=3), st.booleans())
@example([("day", "2026-02-30")], False)
@example([("day", "2026-02-30")], True)
@example([("assessment", ODD_ASSESSMENT), ("won", True), ("practised", "7:")], False)
@example([("order", 8_640_000_000_000_000)], False)
def test_whatever_an_import_accepts_every_screen_can_show(fields, by_link):
    game = {"version": 2, "game": "forty-thieves", "origin": "chosen", "deal": "1", "lines": "s s"}
    game |= {"cursor": 2, "touched": True, "counted": True, **dict(fields)}
    page = Page()
    if by_link:
        page.go("#carry=" + pack(f"odd {json.dumps(game)}"))
    else:
        backup = {
            "format": "forty-thieves-backup",
            "version": 2,
            "settings": {},
            "games": {"odd": game},
        }
        page.loop.press("backup")
        page.loop.run(lambda state: load(state, state.sheet, json.dumps(backup).encode()))
        page.wait()
    page.loop.act(lambda state: state.lay(state.player.open_game("odd")))
    for action in *SCREENS, "close", "new":
        page.loop.press(action)
    page.play("s")
    page = page.reloaded()
    page.wait()
    page.backup()
    assert (page.player.store.troubles, page.state.session.can_undo) == ([], True)


def test_a_fresh_browser_gets_the_same_statistics(days):
    old = Page()
    old.play("s")  # the first deal, which every newcomer gets
    old.press("new")
    days(1)
    playing(218, TO_THE_WIN, old)
    backup = old.backup()
    days(10)
    (fresh := Page()).load(backup)
    assert classic_tally(fresh) == classic_tally(old)


def test_a_backup_keeps_the_date_of_the_first_game(days):
    old = Page()
    old.play("s")
    backup, played = old.backup(), old.save.played
    days(100)
    (fresh := Page()).load(backup)
    assert fresh.save.played == played


def test_a_win_without_its_moves_says_so_and_is_not_sent_as_an_empty_result():
    page = playing(218, TO_THE_WIN)
    playing(1, "s", page)
    make_room(page)
    page.go("#deal=218")
    assert page.says.startswith("You have won this deal")
    page.press("share")
    assert not page.in_reach().select("[value=result]")
