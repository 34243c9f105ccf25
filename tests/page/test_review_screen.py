"""The review's screen, with the real coach."""

from game.player.storage.format import Result
from tests.page.support import TO_THE_WIN, Page, by_hand, playing
from tools.samples import CARELESS


def reviewed():
    _, deal, *moves = CARELESS.split()
    page = by_hand(f"#deal={deal}")
    page.play(moves)
    page.press("new", "review-game")
    page.answer()
    return page


def review_of(page):
    return page.state.activity.walk.review


def test_it_opens_with_a_sentence_and_an_accuracy_and_keeps_points_for_the_details():
    page = reviewed()
    review, shown = review_of(page), page.text("#review-summary")
    assert f"move {review.mistakes[0].at + 1}" in page.text("#review-verdict")
    assert page.text("#review-accuracy b") == str(review.accuracy)
    assert not {"−", "+", "%"} & set(shown)
    assert not (page.asked and page.asked.task == "prove")
    page.press("review-details")
    assert page.asked.task == "prove"
    listed = page.in_reach().select("#review-changes [data-kind=mistake]")
    assert len(listed) == len(review.mistakes)


def test_the_title_the_arrow_and_the_try_all_mean_the_blamed_move():
    page = reviewed()
    mistake = review_of(page).mistakes[0]
    page.loop.press("review-seek", str(mistake.at))
    assert page.text("#review-title") == f"Move {mistake.at + 1}: a mistake"
    assert page.text("#review-place").startswith(f"Before move {mistake.at + 1}")
    assert page.scene.plan == (page.state.session.line[mistake.at + 1].move,)
    page.press("review-try")
    assert page.scene.node.position == page.state.session.line[mistake.at].position


def test_play_on_from_here_tells_before_it_marks():
    page = reviewed()
    page.loop.press("review-seek", "40")
    page.press("review-play-on")
    assert (page.state.session.cursor, page.state.activity.study) == (40, None)
    assert "counts as assisted" in page.says
    assert (page.save.result, page.save.assisted) == (Result.LOST, False)
    page.press("take-up")
    assert (page.save.result, page.save.assisted) == (Result.UNFINISHED, True)


def test_play_on_from_a_try_keeps_its_moves():
    page = reviewed()
    mistake = review_of(page).mistakes[0]
    page.loop.press("review-seek", str(mistake.at))
    page.press("review-try")
    page.gesture(mistake.played[0])
    tried = page.scene.node.position
    page.press("review-play-on")
    assert page.state.session.position == tried


def test_bringing_back_a_game_that_another_tab_has_reviewed_tells_before_it_marks():
    page = Page(address="#deal=1")
    page.play("s s")
    given_up = page.state.session.id
    page.press("new")
    Page(page.storage).loop.press("review-game", given_up)
    page.press("bring-back")
    assert (page.save.assisted, "counts as assisted" in page.says) == (False, True)


def test_a_screen_reader_hears_the_last_card_and_the_reviews_sentence():
    page = playing(1, ["s"] * 64)
    assert [text.endswith("last card of the stock") for text in page.heard[-2:]] == [False, True]
    page.press("menu", "review")
    page.answer()
    assert page.heard[-1].startswith(page.text("#review-verdict")[:20])


def test_a_won_game_is_told_as_won_though_its_review_ends_before_auto_finish():
    page = playing(218, TO_THE_WIN)
    page.press("menu", "review")
    page.answer()
    assert page.text("#review-verdict").startswith("Well played: a win")
