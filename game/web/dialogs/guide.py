"""The guide's first part: the rules of the game on the table."""

from game.engine.rules import Rules
from game.player.text.rulebook import game_name, rules_text
from game.player.text.wording import spoken
from game.web.browser.dom import by_id, make, with_suits
from game.web.dialogs.diagram import diagram
from game.web.page import Page


def install(page: Page) -> None:
    page.buttons.opens("guide rules", "guide", lambda: _fill(page.player.session.save.rules))


def _fill(rules: Rules) -> None:
    by_id("guide-game").textContent = game_name(rules)
    by_id("guide-picture").replaceChildren(diagram(rules, labelled=True))
    lines = [
        make(
            "li",
            make("span", *with_suits(line), aria_hidden="true"),
            make("span", spoken(line), class_="unseen"),
        )
        for line in rules_text(rules)
    ]
    by_id("guide-rules").replaceChildren(*lines)
