"""A new deal and its grade, the list of games, the house rules, and the fields that take text."""

from functools import lru_cache

from game.engine.declarations import is_declaration
from game.engine.notation.errors import Flaw, RecordError
from game.engine.notation.names import read_game
from game.engine.rules import CLASSIC, GAMES, HouseRule, Rules
from game.engine.starts import Start
from game.engine.text import translatable
from game.page.commands import open_link, tell_of_link
from game.page.contents import Contents, Tag, button, shown_if, tag
from game.page.state import Sheet, State, action
from game.parts.diagram import diagram
from game.parts.replaying import carry_on
from game.player.sharing.link_reader import read_link
from game.player.sharing.links import Link
from game.player.text.language import _
from game.player.text.rulebook import difference, game_name
from game.player.text.wording import percent, record_error, sentence
from game.solver.catalogue import fair_win_rate

_FIRST_GAMES = 4
_ABOUT_A_GRADE = translatable(
    "The solver has won every winnable deal; the grade says what it took."
)
_ABOUT = {
    "winnable": translatable("Winnable deals that get harder as you win, and easier as you lose."),
    "any": translatable("As from a shuffled deck: some of these cannot be won."),
}


class Picker(Sheet):
    pasted_problem = ""

    def __init__(self, state: State, is_for_house_rules: bool = False) -> None:
        rules, self._first_deals = state.session.save.rules, state.player.settings["deals"]
        house = " ".join(rule for rule in HouseRule if rules.has(rule))
        super().__init__("games", house=house, deals=self._first_deals, typed_deal="", pasted="")
        # Josephine is the classic game with one switch on, which can be switched off again.
        self._bare = CLASSIC if rules.plain.id == "josephine" else rules.plain
        self._built_in = [rule for rule in HouseRule if rules.plain.has(rule)]
        folds = {"house": is_for_house_rules or rules.house, "own-cards": state.session.save.board}
        self.unfolded = [id for id, is_open in folds.items() if is_open]
        if is_for_house_rules:
            self.focus = "#house input:enabled"

    def changed(self, state: State, field: str) -> None:
        super().changed(state, field)
        if field == "deals":
            state.player.settings[field] = self.fields[field]

    @property
    def has_new_grade(self) -> bool:
        return self.fields["deals"] != self._first_deals

    @property
    def _switched_on(self) -> list[HouseRule]:
        return [HouseRule(name) for name in self.fields["house"].split()]

    @property
    def rules(self) -> Rules:
        """The game on the table, under the house rules that are switched on."""
        return self._bare.with_house(self._switched_on)

    def contents(self, state: State) -> Contents:
        save, rules = state.session.save, self.rules
        # With runs that move as one, the classic game is Josephine.
        house = [rule for rule in self._switched_on if rule not in self._built_in]
        games = dict.fromkeys(game.with_house(house) for game in GAMES.values())
        entries = [_entry(game, game == save.rules) for game in games]
        has_declared = any(map(is_declaration, state.session.node.path()))
        fixed: Contents = {
            f"#house [value={rule}]": {"disabled": self._bare.has(rule)} for rule in HouseRule
        }
        return fixed | {
            "#new-deal-game": game_name(rules),
            "#deals-about": _(_ABOUT.get(self.fields["deals"], _ABOUT_A_GRADE)),
            "#first-games": entries[:_FIRST_GAMES],
            "#more-games": entries[_FIRST_GAMES:],
            "#games-problem": self.remark,
            "#pasted-problem": self.pasted_problem,
            "[data-action=carry-on]": shown_if(rules != save.rules),
            "[data-action=edit]": {"value": rules.id},
            "#real-cards": shown_if(save.board),
            "#real-cards [data-action=correct]": shown_if(has_declared),
            "#real-cards [data-action=unshuffle]": shown_if(save.shuffled.is_on),
        }


def _entry(rules: Rules, is_current: bool) -> Tag:
    lines = [tag("b", game_name(rules))]
    if _(rules.name) != rules.name:
        lines.append(tag("small", rules.name, lang="en"))
    lines.append(tag("small", sentence(difference(rules))))
    if rate := _win_rate(rules.plain.id):
        text = _("The computer wins {rate}")
        if rules.house:
            text = _("Without house rules the computer wins {rate}")
        lines.append(tag("small", text.format(rate=percent(rate[0] / rate[1])), class_="rate"))
    return button(
        "choose", rules.id, diagram(rules), tag("span", *lines), aria_current=is_current and "true"
    )


_win_rate = lru_cache(fair_win_rate)


@action("games", "pick")
def _open(state: State, value: str) -> None:
    state.sheet = Picker(state)


@action("house-rules")
def _open_at_switches(state: State, value: str) -> None:
    state.sheet = Picker(state, is_for_house_rules=True)


@action("deal-new")
def _deal_new(state: State, value: str) -> None:
    state.lay(state.player.deal_another(state.sheet_of(Picker).rules))


@action("carry-on")
def _change_rules(state: State, value: str) -> None:
    picker = state.sheet_of(Picker)
    start = state.session.save.start._replace(rules=picker.rules)
    try:
        carry_on(state, start if start.deal else Start.at(start.position))
    except RecordError as error:  # a board in its second pass, and that switched off
        picker.remark = record_error(error)


@action("choose")
def _choose(state: State, game: str) -> None:
    picker = state.sheet_of(Picker)
    if picker.fields["typed-deal"].strip() or picker.has_new_grade:
        _deal(state, read_game(game))
    else:
        state.lay(state.player.choose(read_game(game)))


@action("deal-typed")
def _deal_typed(state: State, value: str) -> None:
    _deal(state, state.sheet_of(Picker).rules)


def _deal(state: State, rules: Rules) -> None:
    """`rules` is the game of a bare number. An empty field stands for any deal."""
    picker = state.sheet_of(Picker)
    if not (text := picker.fields["typed-deal"].strip()):
        state.lay(state.player.deal_another(rules))
        return
    link = read_link(text, default=rules)
    if not _names_a_game(link) or (link.problem and not link.has_moves):
        is_one_word = not (link.rules or "=" in text or text.split()[1:])
        picker.remark = (
            _("A deal number is 1 to 20 digits, and not 0") if is_one_word else _why_not(link)
        )
    elif link.start and "=" not in text and not link.has_moves:
        state.lay(state.player.begin(link.start))
        tell_of_link(state, link)
    else:
        open_link(state, link)


@action("open-pasted")
def _open_pasted(state: State, value: str) -> None:
    picker = state.sheet_of(Picker)
    link = read_link(picker.fields["pasted"])
    if _names_a_game(link):
        open_link(state, link)
    else:
        picker.pasted_problem = _why_not(link)


def _names_a_game(link: Link) -> bool:
    return bool(link.start or link.carried or (link.rules and not link.problem))


def _why_not(link: Link) -> str:
    return link.problem or _(Flaw.NO_GAME.value)
