"""The game in somebody's blog post."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from e2e.support import blog_post, says, shows, stored
from game import Game
from game.features.sharing.commands import embed_code
from game.player.places import Spot
from game.solver.coach.review import reviewing
from game.solver.work import finish
from tools.driver import Driver, link
from tools.samples import CARELESS, on_the_way

STOCK = Spot("stock", -1)


@pytest.fixture
def read_post(browsing, tmp_path):
    """Opens a post on another site, and gives a driver for each of its frames."""

    def open_post(context, *frames):
        address = browsing.enter_context(blog_post(tmp_path, *frames))
        browsing.hosts.add(urlsplit(address).netloc)
        page = context.new_page()
        page.goto(address)
        found = [frame.content_frame() for frame in page.locator("iframe").element_handles()]
        for frame in found:
            frame.wait_for_selector("html[data-booted]", state="attached")
        return [Driver(page, frame) for frame in found]

    return open_post


def start(embed):
    embed.press("play")
    return embed.ready()


@pytest.mark.thorough
def test_the_copied_code_shows_the_position_and_waits_for_play(browsing, visit, site, read_post):
    game = on_the_way(60)
    author = visit(link(game))
    author.press("share", "embed")
    author.frame.locator("[name=embed-language][value=ru]").check()
    preview = author.frame.frame_locator("#embed-preview iframe")
    expect(preview.locator("#invitation")).to_contain_text("Играть")
    code = author.frame.locator("#embed-code").input_value()
    author.page.context.close()

    site.sent.clear()
    [embed] = read_post(browsing.context(), code)
    shows(embed.painted(), game)
    assert embed.page.evaluate("() => [document.activeElement.id, scrollY]") == ["comment", 0]
    embed.page.mouse.move(*embed.grips(Spot("1", 0))[0])
    embed.page.mouse.wheel(0, 30)
    embed.page.wait_for_function("() => scrollY === 30")
    assert sum(size for _, size in site.sent) < 400_000
    assert not [name for name, _ in site.sent if name.startswith(("py", "stdlib", "app"))]

    start(embed).tap(STOCK)
    embed.press("restart")
    shows(embed, game)
    with embed.page.context.expect_page() as opened:
        embed.press("tab")
    assert Game.from_record(opened.value.url).record == game.record
    assert "embed" not in opened.value.url


@pytest.mark.thorough
def test_two_embeds_keep_separate_games_and_leave_the_readers_own(visit, site, read_post):
    own = visit("#deal=1", viewport={"width": 900, "height": 1300})
    own.tap(STOCK)
    before = stored(own)
    frames = [embed_code(f"{site.url}#deal={number}&embed=1", "Deal") for number in (1, 2)]
    first, second = map(start, read_post(own.page.context, *frames))
    for embed in (first, first, second):
        embed.tap(STOCK)
    assert not any(key.startswith("game:") for key in stored(first))
    first.page.close()

    first, second = read_post(own.page.context, *frames)
    shows(second, Game.from_record("forty-thieves 2 s"))
    shows(start(first), Game.from_record("forty-thieves 1 s s"))
    assert stored(own).keys() == before.keys()
    shows(own, Game.from_record("forty-thieves 1 s"))


@pytest.mark.thorough
def test_a_sandboxed_frame_plays_and_warns_the_reader_of_nothing(browsing, site, read_post):
    game = Game.from_record("forty-thieves 1 s")
    code = embed_code(site.url + link(game, "&embed=1"), "Deal")
    [embed] = read_post(browsing.context(), code.replace("src=", 'sandbox="allow-scripts" src='))
    says(start(embed), "What would you play here?")
    embed.play(game, ["s"])
    shows(embed, game)
    expect(embed.notice).to_have_attribute("data-verdict", "right")
    embed.press("hint")
    expect(embed.button("follow")).to_be_visible()
    embed.press("tab")
    assert Game.from_record(embed.frame.locator("#tab-link").input_value()).record == game.record
    embed.frame.locator("#tab [data-action=close]").click()
    expect(embed.frame.locator("#tab")).to_be_hidden()


@pytest.mark.thorough
def test_the_readers_move_is_answered_and_the_better_plan_shown(browsing, site, read_post):
    whole = Game.from_record(CARELESS)
    mistake = finish(reviewing(whole.positions, whole.moves)).mistakes[0]
    posted = " ".join(CARELESS.split()[: 2 + mistake.at])
    code = embed_code(site.url + link(Game.from_record(posted), "&embed=1"), "Deal")
    [embed] = read_post(browsing.context(), code)
    start(embed).play(Game.from_record(posted), mistake.played)
    expect(embed.notice).to_have_attribute("data-verdict", "wrong")
    embed.press("answer-better")
    shows(embed, Game.from_record(posted))
    embed.press("answer-play")
    expect(embed.notice).not_to_have_attribute("data-verdict", "wrong")
    in_sight = "(all) => all.filter((one) => one.offsetParent).map((one) => one.dataset.action)"
    tools = embed.frame.locator(":is(#more, #tools) button").evaluate_all(in_sight)
    assert tools == ["tab", "menu", "restart", "hint", "undo", "redo"]
    embed.press("menu", "pick", "deal-new", "close-message")
    deal = embed.board.get_attribute("data-deal")
    embed.page.reload()
    embed = Driver(embed.page, embed.page.locator("iframe").element_handle().content_frame())
    expect(start(embed).board).to_have_attribute("data-deal", deal)
    embed.press("to-post")
    expect(embed.board).to_have_attribute("data-deal", posted.split()[1])
