"""Boards, real cards, house rules, and text as it really arrives."""

from html import escape
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from e2e.support import PHONE, current_save, saved_game, says, shows, state_is
from e2e.test_access import axe_findings
from game import Game
from game.engine.notation.reader import read
from game.engine.starts import Start
from game.player.places import Spot
from tests.support import TWO_SIXES
from tests.support import table as position_of
from tools.driver import link

DEAL = Game("forty-thieves", 5).position
KITCHEN = Start.at(DEAL._replace(unknown=frozenset(DEAL.stock)))
STOCK = Spot("stock", -1)


def key(driver, dialog, card):
    return driver.frame.locator(f'#{dialog} .keypad [value="{card}"]')


def touch(driver, locator):
    box = locator.bounding_box()
    driver.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def turn(driver, card):
    driver.tap(STOCK)
    key(driver, "asking", card).click()


def spent(*columns, **piles):
    """A board of Maria with all the cards that are not named at the bottom of the waste."""
    board = Game.from_record(
        f"game: maria\n{position_of(*columns, game='maria', **piles)}"
    ).position
    return Start.at(board._replace(waste=board.stock + board.waste, stock=(), unknown=frozenset()))


@pytest.mark.thorough
def test_a_board_is_entered_by_touch_played_with_real_cards_and_shared(visit, table):
    phone, cards = visit("#deal=1", **PHONE), [card for column in DEAL.columns for card in column]
    phone.set(autoplay="off")
    phone.press("games", "edit")
    for card in ["KD", *cards[1:20]]:
        touch(phone, key(phone, "editor", card))
    phone.press("editor-play")
    expect(phone.frame.locator("#editor-problem")).to_have_text("20 more cards to enter")

    phone.reload()
    phone.press("games", "edit")
    for card in cards[20:]:
        touch(phone, key(phone, "editor", card))
    phone.frame.get_by_label("Column 1, card 1: king of diamonds").tap()
    expect(key(phone, "editor", "AD")).to_be_disabled()  # both are on the table
    touch(phone, key(phone, "editor", cards[0]))
    phone.press("editor-play")
    game = Game.from_start(KITCHEN)
    shows(phone, game)
    expect(phone.board).to_have_attribute("data-deal", "")

    for card in DEAL.stock[:10]:
        phone.page.touchscreen.tap(*phone.grips(STOCK)[0])
        key(phone, "asking", card).tap()
        game.play(f"s={card}")
    shows(phone, game)
    phone.press("hint")
    expect(phone.frame.locator("#notice-progress")).to_be_hidden()
    if not phone.button("follow").count():
        phone.press("hint")  # past the aim, to the moves
    phone.press("follow")
    if phone.frame.locator("#asking").is_visible():
        key(phone, "asking", DEAL.stock[10]).tap()
    game = saved_game(phone)
    assert len(game.moves) > 10

    phone.press("share")
    phone.reach("[name=share-scope][value=position]").check()
    table.go("#" + phone.frame.locator("#share-link").input_value().partition("#")[2])
    shows(table, game)


def test_a_wrong_answer_is_corrected_and_the_rest_can_be_shuffled(table):
    table.set(autoplay="off")
    table.go(link(Game.from_start(KITCHEN)))
    for card in "7S", "8H":
        turn(table, card)
    table.press("correct")
    assert axe_findings(table) == []
    table.frame.get_by_label("seven of spades", exact=True).click()
    table.page.keyboard.type("10d")
    assert table.piles()["waste"] == ["TD", "8H"]
    table.tap(STOCK)
    table.press("shuffle")
    table.tap(STOCK)
    assert len(table.piles()["waste"]) == 4
    shows(table, saved_game(table))


def test_a_typed_layout_can_be_corrected_in_the_middle_of_its_game(table):
    table.set(autoplay="off")
    table.press("games", "edit")
    table.frame.locator("#editor-game").select_option("forty-thieves")
    table.frame.get_by_text("Type or paste").click()
    table.frame.locator("#editor-text").fill("\n".join(" ".join(map(str, c)) for c in DEAL.columns))
    table.press("editor-read", "editor-play")
    turn(table, "7S")
    table.press("games", "edit-this")
    table.frame.get_by_label("Column 2, card 1:").click()
    assert axe_findings(table) == []
    key(table, "editor", "KD").click()
    table.press("editor-play")
    assert (table.piles()["2"][0], table.piles()["waste"]) == ("KD", ["7S"])


@pytest.mark.parametrize(
    ("rule", "switch", "move"),
    [
        ("groups", "Runs move as one", "1-2x2"),
        ("redeal", "Second pass", "s"),
        ("takeback", "Take cards back", "AS-3"),
    ],
)
def test_a_refused_move_is_played_under_its_house_rule(table, rule, switch, move):
    columns = "2D 8S 7H", "9H", "2H", "KS", "KS", "KH", "KH", "KC", "KC"
    start = spent(*columns, waste="5C", home={"S": (1, 0)})
    eased = Game.from_start(start._replace(rules=start.rules.with_house([rule])))
    table.go(link(Game.from_start(start)))
    table.play(Game.from_start(eased.start), [move])
    says(table, f"The house rule “{switch}” changes that")
    table.press("house-rules")
    table.frame.get_by_label(switch, exact=True).check()
    table.press("carry-on")
    expect(table.board).to_have_attribute("data-game", f"maria:{rule}")
    expect(table.frame.locator("#game-name")).to_contain_text("Maria + ")
    table.play(eased, [move])
    shows(table, eased)  # auto-play leaves the ace that was taken back
    assert current_save(table).game == f"maria:{rule}"


def test_house_rules_go_with_the_game_that_is_chosen(table):
    table.press("games")
    for rule in "redeal", "takeback":
        table.reach(f"[name=house][value={rule}]").check()
    table.frame.locator("#typed-deal").fill("#ms 31 998")
    table.reach('[data-action=choose][value^="maria"]').click()
    expect(table.board).to_have_attribute("data-game", "maria:redeal:takeback")
    expect(table.frame.locator("#deal")).to_contain_text("31998maybe winnable")
    table.press("menu", "guide")
    expect(table.frame.locator("#guide-rules")).to_contain_text("may be taken back")


def test_a_dead_end_that_takes_a_long_search_is_announced_after_the_frame(table):
    table.go(link(Game.from_start(spent(*TWO_SIXES, waste="QS"))))
    state_is(table, "lost")


KEYS = "game=indian&deal=7&moves=s.s"
SPELLINGS = [
    *(f"#{keys}" for keys in (escape(KEYS), quote(KEYS), quote(quote(KEYS)), f"/{KEYS}")),
    *("#lang=en&" + KEYS.replace("&", mark) for mark in ("&#38;", "%26", ";")),
    *(f"#{KEYS}{tail}" for tail in (").", "%20nice", "?utm=1")),
    "#indian/7/s/s",
]


def test_an_address_as_it_arrives_opens_its_game_and_then_lets_it_go(table):
    for address in SPELLINGS:
        table.go(address)
        shows(table, Game.from_record("indian 7 s s"))
        table.button("new").dispatch_event("click")
        assert (address, read(table.page.url).rules) == (address, None)


def test_the_number_field_reads_a_name_too_and_shows_twenty_digits_on_a_phone(table):
    table.page.set_viewport_size({"width": 360, "height": 640})
    table.press("games")
    field = table.frame.locator("#typed-deal")
    field.fill("9" * 20)
    assert field.evaluate("(field) => field.scrollWidth <= field.clientWidth")
    field.fill("Хлопотливые тузы № 3")
    table.press("deal-typed")
    expect(table.board).to_have_attribute("data-game", "busy-aces")


@pytest.mark.thorough
def test_no_other_game_is_painted_for_it(glimpse, site):
    driver = glimpse()
    for visit, address in enumerate([*SPELLINGS[::2], f"&{KEYS}", "#game=indian&deal=7&embed=1)."]):
        driver.page.goto(f"{site.url}?visit={visit}{address}", wait_until="domcontentloaded")
        painted = [driver.board.get_attribute(name) for name in ("data-game", "data-deal")]
        assert (address, painted) in [(address, ["indian", "7"]), (address, ["", ""])]
    expect(driver.button("play")).to_be_visible()
