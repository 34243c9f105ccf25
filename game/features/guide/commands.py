"""The guide's first part: the rules of the game on the table."""

from game.page.contents import Contents, tag, with_suits
from game.page.state import Sheet, State, action
from game.parts.diagram import diagram
from game.player.text.rulebook import game_name, rules_text
from game.player.text.wording import spoken


class Guide(Sheet):
    def contents(self, state: State) -> Contents:
        rules = state.session.save.rules
        lines = [
            tag(
                "li",
                tag("span", *with_suits(line), aria_hidden="true"),
                tag("span", spoken(line), class_="unseen"),
            )
            for line in rules_text(rules)
        ]
        picture = [diagram(rules, labelled=True)]
        return {
            "#guide-game": game_name(rules),
            "#guide-picture": picture,
            "#guide-rules": lines,
        }


@action("guide", "rules")
def _open(state: State, value: str) -> None:
    state.sheet = Guide("guide")
