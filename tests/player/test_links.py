from datetime import date, timedelta

import pytest

from game.parts.link_writer import Scope, link_to
from game.player.news import Happening
from game.player.sharing.link_reader import read_link
from game.player.sharing.rivals import attempt_text, read_rival
from game.player.statistics import DayMark, day_marks, listed
from game.solver.catalogue import daily_deal
from tests.support import Storage, line_of, play, shown, visit
from tools.samples import FINISH_AT, WINNING_MOVES

DAY = date(2026, 3, 8)


def address(player, scope):
    return "#" + link_to(player.session, scope)


@pytest.mark.parametrize(
    ("address", "record", "problem"),
    [
        ("#deal=1&moves=s.s.8-4&at=1&what=ever", "forty-thieves 1 s", ""),
        ("#deal=1&moves=s.1-2.s", "forty-thieves 1 s", "“1-2”"),
        ("#deal=1&moves=s.8-", "forty-thieves 1 s", "“8-”"),
        ("#deal=1&moves=s&at=9", "forty-thieves 1 s", "“at”"),
        ("#game=maria&deal=x", None, "“x”"),
        ("#game=spider", None, "“spider”"),
        ("#moves=s", None, "deal number"),
    ],
)
def test_a_link_opens_as_far_as_it_is_valid(address, record, problem):
    link = read_link(address)
    assert (
        link.start and " ".join([link.rules.id, str(link.start.deal), *link.words[: link.at]])
    ) == record
    assert problem in link.problem
    assert bool(problem) == bool(link.problem)


def test_a_link_sets_the_game_aside_in_a_new_tab_too():
    storage = Storage()
    play(visit(storage, "#deal=1"), "s")
    second = visit(storage, "#deal=2&moves=s")
    assert second.news.happening is Happening.SET_ASIDE
    second.go_back(second.news.way_back)
    assert shown(second) == "forty-thieves 1 s"
    assert len(listed(second.shelf.saves())) == 2


def test_a_link_opened_again_says_so_and_offers_the_shared_position():
    storage = Storage()
    play(visit(storage, "#deal=1&moves=s.s"), "8-4")
    again = visit(storage, "#DEAL=1&moves=s.s&lang=ru")
    assert (shown(again), again.news.happening) == ("forty-thieves 1 s s 8-4", Happening.RESUMED)
    again.go_back(again.news.way_back)
    assert shown(again) == "forty-thieves 1 s s"


def test_restart_goes_to_the_shared_position_and_from_there_to_the_start():
    play(player := visit(Storage(), "#deal=1&moves=s.s"), "8-4")
    assert [player.restart() and shown(player) for _ in range(2)] == [
        "forty-thieves 1 s s",
        "forty-thieves 1",
    ]


def test_embeds_keep_their_games_apart():
    storage = Storage()
    play(visit(storage, "#deal=1"), "s")
    play(visit(storage, "#deal=1&moves=8-4", embed=True), "s s")
    play(visit(storage, "#deal=2", embed=True), "s s s")
    assert shown(visit(storage)) == "forty-thieves 1 s"
    posted = visit(storage, "#deal=1&moves=8-4", embed=True)
    assert shown(posted) == "forty-thieves 1 8-4 s s"
    posted.restart()
    assert shown(posted) == "forty-thieves 1 8-4"


def test_a_new_deal_in_an_embed_restarts_as_itself():
    storage = Storage()
    embed = visit(storage, "#deal=1&moves=8-4", embed=True)
    embed.new_game()
    dealt = shown(embed)
    play(embed, "s")
    embed.restart()
    embed.save()
    reloaded = visit(storage, "#deal=1&moves=8-4", embed=True)
    assert (shown(reloaded), reloaded.store.troubles) == (dealt, [])


def test_a_link_to_the_deal_of_the_day_is_that_day_for_the_friend():
    sender = visit(Storage())
    sender.deal_of_the_day(DAY)
    play(friend := visit(Storage(), address(sender, Scope.DEAL)), "s")
    assert day_marks(friend.shelf.saves().values()) == {"2026-03-08": DayMark.PLAYED}


@pytest.mark.parametrize("day", ["2026-03-09", "soon", str(date.today() + timedelta(2))])
def test_a_day_that_is_not_that_deals_marks_nothing(day):
    link = read_link(f"#deal={daily_deal(DAY)}&day={day}")
    assert (link.start.deal, link.day) == (daily_deal(DAY), None)
    assert "date" in link.problem


def test_a_result_opens_at_the_start_with_the_senders_moves_out_of_sight():
    play(sender := visit(Storage(), "#deal=218"), WINNING_MOVES[:FINISH_AT])
    link = address(sender, Scope.RESULT)
    friend = visit(Storage(), link)
    assert "moves=" not in link
    assert (shown(friend), friend.session.can_redo) == ("forty-thieves 218", False)
    rival = read_rival(friend.session.save.start, friend.session.save.rival)
    assert line_of(rival.end).split() == WINNING_MOVES[:FINISH_AT]
    assert attempt_text(rival) == "104 of 104 home · 214 moves · 0:00 · without undo"
    play(friend, "s")
    assert friend.session.save.counted


def test_a_result_of_another_deal_is_called_damaged():
    play(sender := visit(Storage(), "#deal=1"), "8-4")
    rival = read_link(address(sender, Scope.RESULT)).rival
    assert "damaged" in read_link(f"#deal=2&rival={rival}").problem


def test_a_whole_game_travels_with_its_notes_and_side_lines():
    play(author := visit(Storage(), "#deal=1"), "s s s")
    session = author.session
    session.seek(1)
    play(author, "8-4")
    session.annotate(session.node, "!", ["<b>Frees</b> the ace & more, «да»"])
    reader = visit(Storage(), address(author, Scope.GAME)).session
    assert (reader.cursor, {line_of(end) for end in reader.ends}) == (0, {"s s s", "s 8-4"})
    assert reader.line[2].glyph == "!"
    assert reader.line[2].comments == ["<b>Frees</b> the ace & more, «да»"]


def test_a_carried_game_goes_back_and_forth_as_one_game():
    here, there = Storage(), Storage()
    laptop = visit(here)
    laptop.deal_of_the_day(DAY)
    play(laptop, "s s")
    phone = visit(there, address(laptop, Scope.CARRY))
    assert phone.news.happening is Happening.CARRIED
    assert phone.session.save == laptop.session.save
    play(phone, "s")
    laptop.open_link(read_link(address(phone, Scope.CARRY)))
    assert shown(laptop) == shown(phone)
    assert [id for id, _ in listed(laptop.shelf.saves())] == [phone.session.id]


def test_a_friends_answer_joins_the_game_that_the_player_has_finished():
    play(sender := visit(Storage(), "#deal=218"), WINNING_MOVES[:FINISH_AT])
    own = sender.session.id
    play(friend := visit(Storage(), "#" + link_to(sender.session, Scope.RESULT)), "s")
    sender.new_game()
    news = sender.open_link(read_link("#" + link_to(friend.session, Scope.RESULT)))
    save = sender.session.save
    assert (sender.session.id, save.won, news.happening) == (own, True, Happening.ANSWERED)
    assert line_of(read_rival(save.start, save.rival).end) == "s"


def test_every_friends_result_is_kept_and_the_players_own_is_none_of_them():
    results = []
    for line in "s", "s s":
        play(friend := visit(Storage(), "#deal=218"), line)
        results.append("#" + link_to(friend.session, Scope.RESULT))
    play(player := visit(Storage(), results[0]), "s s s")
    for result in results[1], "#" + link_to(player.session, Scope.RESULT):
        player.open_link(read_link(result))
    save = player.session.save
    assert sorted(read_rival(save.start, text).moves for text in save.rival.split()) == [1, 2]


def test_a_carried_game_is_not_taken_for_a_reload():
    play(player := visit(storage := Storage(), "#game=lucas"), "s")
    play(other := visit(Storage(), "#game=lucas&deal=5"), "s s")
    arrived = visit(storage, address(other, Scope.CARRY), tab_game=player.session.id)
    assert shown(arrived) == shown(other)


def test_a_game_carried_back_on_another_line_offers_where_it_left_off():
    play(here := visit(Storage(), "#deal=1"), "s s")
    there = visit(Storage(), address(here, Scope.CARRY))
    there.session.undo()
    play(there, "8-4 s")
    news = here.open_link(read_link(address(there, Scope.CARRY)))
    assert shown(here) == "forty-thieves 1 s s"
    here.go_back(news.way_back)
    assert shown(here) == shown(there)


def test_a_link_that_is_cut_before_its_cards_opens_no_other_game():
    play(player := visit(Storage(), "#game=lucas&deal=5"), "s")
    link = read_link(address(player, Scope.CARRY)[:-40])
    assert (link.rules, link.problem) == (None, "This link is incomplete")


def test_an_embed_that_was_dealt_anew_offers_the_posted_position():
    storage, post = Storage(), "#deal=1&moves=s.8-4"
    visit(storage, post, embed=True).new_game()
    reader = visit(storage, post, embed=True)
    reader.return_to_post()
    assert shown(reader) == "forty-thieves 1 s 8-4"
