"""A plain page of rules for each game in each language, from templates/rules/."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment

from game.engine.deal import deal
from game.engine.rules import CLASSIC, GAMES, Build, Rules
from game.parts.snapshot import EMBLEM, snapshot, svg
from game.player.dealer import first_deal
from game.player.places import picture
from game.player.text.language import _
from game.player.text.rulebook import difference, layout_text, rules_text
from game.player.text.wording import LABEL, percent, sentence
from game.solver.catalogue import fair_win_rate
from tools.build import node
from tools.build.markup import FOLDERS, preview, templates
from tools.build.messages import in_each_language


class WinRate(NamedTuple):
    """Of the fair player."""

    rules: Rules
    won: int
    played: int

    @property
    def share(self) -> float:
        return self.won / self.played


def rules_pages(
    root: Path, catalogues: dict[str, bytes], figures: list[str], fonts: Callable[[str], str]
) -> dict[str, bytes]:
    """By file name. `figures` are the court figures' files, from the site's root.

    `fonts` gives the typefaces' CSS for a page with that way to the root.
    """
    pages = templates(root, autoescape=True)
    pages.globals |= {
        "_": _,
        "classic": CLASSIC,
        "difference": lambda rules: sentence(difference(rules)),
        "fonts": fonts,
        "percent": percent,
        "rules_text": rules_text,
        "split_at_cards": LABEL.split,
        "traits": _traits,
        "names": in_each_language(catalogues, lambda _code: _names()),
        "styles": node.sheet(root, "templates/rules/page.css"),
        "win_rates": _win_rates(),
    }
    drawings = {Path(address).stem: address for address in figures}
    drawings[EMBLEM] = "icon.svg"

    def in_language(code: str) -> dict[str, bytes]:
        return dict(
            _page(pages, rules, code, preview(root, code, rules.id), drawings)
            for rules in GAMES.values()
        )

    by_language = in_each_language(catalogues, in_language)
    return {name: page for files in by_language.values() for name, page in files.items()}


def _page(
    pages: Environment, rules: Rules, language: str, preview: str, drawings: dict[str, str]
) -> tuple[str, bytes]:
    path = f"rules/{rules.id}/"
    name = f"{FOLDERS[language]}{path}index.html"
    to_root = "../" * name.count("/")
    number = first_deal(rules)
    position = deal(rules, number)
    art = {
        card: svg("image", href=to_root + file, width="100%", height="100%")
        for card, file in drawings.items()
    }
    page = pages.get_template("templates/rules/page.html").render(
        rules=rules,
        language=language,
        root=to_root,
        path=path,
        preview=preview,
        deal_number=number,
        table=picture(position),
        picture=snapshot(position, f"{_(rules.name)} · {_('Deal #')}{number}", "", art),
    )
    return name, page.encode()


def _names() -> dict[str, str]:
    return {id: _(rules.name) for id, rules in GAMES.items()}


def _win_rates() -> dict[str, WinRate]:
    """The hardest game first. One that has not been measured is left out."""
    rates = [WinRate(rules, *found) for id, rules in GAMES.items() if (found := fair_win_rate(id))]
    return {rate.rules.id: rate for rate in sorted(rates, key=lambda rate: rate.share)}


def _traits(rules: Rules) -> dict[str, str]:
    """What one game of the family may have unlike another."""
    builds = {
        Build.SAME_SUIT: _("in the same suit"),
        Build.OTHER_COLOUR: _("in alternating colours"),
        Build.OTHER_SUIT: _("in any other suit"),
    }
    return {
        _("Dealt to the table"): layout_text(rules),
        _("Cards build"): builds[rules.build],
        _("Cards move"): _("singly or in runs") if rules.groups else _("one at a time"),
        _("Cards in the stock"): str(len(deal(rules, 1).stock)),
        _("Passes through the stock"): str(1 + rules.redeals),
        _("Aces"): _("start on the foundations") if rules.aces_start_home else _("are shuffled in"),
    }
