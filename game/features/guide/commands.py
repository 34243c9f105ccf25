"""The guide's first part: the rules of the game on the table."""

from game.page.contents import Contents, tag, with_suits
from game.page.state import Sheet, State, action
from game.parts.diagram import diagram
from game.parts.lessons import LESSONS
from game.parts.puzzles import solved
from game.player.text.language import _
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
        done = solved(state.player.shelf.saves().values())
        lessons: Contents = {
            f"#guide-strategy [value={name}]": _("Done ✓") if name in done else _("Try it")
            for name in LESSONS
        }
        return lessons | {
            "#guide-game": game_name(rules),
            "#guide-picture": picture,
            "#guide-rules": lines,
        }


@action("guide", "rules")
def _open(state: State, value: str) -> None:
    state.sheet = Guide("guide")
