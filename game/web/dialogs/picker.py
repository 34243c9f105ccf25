"""Choosing a game, typing a deal number, pasting a record."""

from game.engine.notation.errors import RecordError
from game.engine.notation.names import read_deal, read_game
from game.engine.rules import GAMES, Rules
from game.engine.starts import Start
from game.player.links import read_link
from game.player.player import Player
from game.player.text.language import _
from game.player.text.rulebook import difference
from game.player.text.wording import sentence
from game.solver.catalogue import fair_win_rate
from game.web.browser.dom import Element, Event, by_id, listen, make
from game.web.commands import Commands
from game.web.dialogs.diagram import diagram
from game.web.input.buttons import Buttons
from game.web.page import Page

_FIRST_GAMES = 6


def install(page: Page) -> None:
    Picker(page.player, page.commands, page.buttons)


class Picker:
    def __init__(self, player: Player, commands: Commands, actions: Buttons) -> None:
        self._player, self._commands = player, commands
        actions.opens("games pick", "games", self._fill)
        actions.on_value("choose", self._choose)
        actions.on("deal-typed", self._deal_typed)
        actions.on("open-pasted", self._open_pasted)
        listen(by_id("typed-deal"), "keydown", self._key)

    def _fill(self) -> None:
        entries = [self._entry(rules) for rules in GAMES.values()]
        by_id("first-games").replaceChildren(*entries[:_FIRST_GAMES])
        by_id("more-games").replaceChildren(*entries[_FIRST_GAMES:])
        by_id("games-problem").textContent = by_id("pasted-problem").textContent = ""
        by_id("typed-deal").value = ""

    def _entry(self, rules: Rules) -> Element:
        lines = [make("b", _(rules.name))]
        if _(rules.name) != rules.name:
            lines.append(make("small", rules.name, lang="en"))
        lines.append(make("small", sentence(difference(rules))))
        if rate := fair_win_rate(rules.id):
            text = _("Our computer player wins {rate}").format(rate=f"{rate[0] / rate[1]:.0%}")
            lines.append(make("small", text, class_="rate"))
        return make(
            "button",
            diagram(rules),
            make("span", *lines),
            data_action="choose",
            value=rules.id,
            aria_current="true" if rules is self._player.session.save.rules else None,
        )

    def _key(self, event: Event) -> None:
        if event.key == "Enter":
            event.preventDefault()  # or it would press the button that gets the focus back
            self._deal_typed()

    def _deal_typed(self) -> None:
        self._deal(self._player.session.save.game)

    def _choose(self, game: str) -> None:
        if by_id("typed-deal").value.strip():
            self._deal(game)
        else:
            self._commands.switch(lambda: self._player.choose(read_game(game)))

    def _deal(self, game: str) -> None:
        try:
            number = read_deal("".join(by_id("typed-deal").value.split()))
        except RecordError:
            by_id("games-problem").textContent = _("A deal number is 1 to 20 digits, and not 0")
            by_id("typed-deal").focus()
        else:
            self._commands.switch(lambda: self._player.begin(Start(read_game(game), number)))

    def _open_pasted(self) -> None:
        link = read_link(by_id("pasted").value)
        if not (link.start or link.carried or (link.rules and not link.problem)):
            by_id("pasted-problem").textContent = link.problem
            return
        self._commands.switch(lambda: self._player.open_link(link))
        self._commands.report(link)
        if not link.problem:
            by_id("pasted").value = ""
