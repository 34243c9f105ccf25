"""The board editor: the layout so far, and a key for every card that is left."""

from game.engine.cards import FACES
from game.engine.notation.errors import RecordError
from game.engine.notation.names import read_game
from game.engine.rules import GAMES
from game.engine.starts import Start
from game.features.real_cards.draft import FOUNDATIONS, STOCK, WASTE, Draft, Slot
from game.features.real_cards.editing import Editing, KeptDraft
from game.features.real_cards.keypad import SheetWithKeypad, face_button, keys
from game.page.contents import Contents, Tag, button, shown_if, tag
from game.page.messages import way_back_value
from game.page.state import Button, State, action
from game.parts.replaying import carry_on
from game.player.player import way_to
from game.player.text.language import _, ngettext
from game.player.text.rulebook import game_name
from game.player.text.wording import card_name, record_error, sentence


class Editor(SheetWithKeypad):
    def __init__(self, editing: Editing, is_correcting: bool) -> None:
        """`is_correcting` is for the board of the game on the table."""
        super().__init__("editor", editor_text="")
        self.editing, self.is_correcting = editing, is_correcting

    def choose(self, state: State, face: int) -> None:
        self.remark = ""
        self.editing.put(face)

    def changed(self, state: State, field: str) -> None:
        draft, value = self.editing.draft, self.fields[field]
        if field == "editor-game":
            self.editing.replace(changed := draft.under(read_game(value)))
            self.remark = ""
            if changed.is_empty and not draft.is_empty:
                self.remark = _("That game is laid out differently. Undo brings your cards back.")
        elif field == "editor-pass":
            self.editing.replace(draft._replace(is_second_pass=bool(value)))

    def keep_up(self, state: State) -> None:
        draft = self.editing.draft
        self.fields |= {"editor-game": draft.rules.id, "editor-pass": "on" * draft.is_second_pass}

    def contents(self, state: State) -> Contents:
        draft, slot = self.editing.draft, self.editing.slot
        housed = (game.with_house(draft.rules.house) for game in GAMES.values())
        games = dict.fromkeys([*housed, *GAMES.values()])
        allowed, marked = (draft.faces_for(slot), draft.face_at(slot)) if slot else (set(), None)
        columns = range(len(draft.columns))
        return {
            "#editor-game": [tag("option", game_name(game), value=game.id) for game in games],
            "#editor-columns": [tag("div", *self._pile(n), data_number=n + 1) for n in columns],
            "#editor-foundations": self._pile(FOUNDATIONS),
            "#editor-waste": self._pile(WASTE),
            "#editor-stock": self._pile(STOCK),
            "#editor-more": {"open": True} if any(draft.piles[WASTE:]) else {},
            "label:has(#editor-pass)": shown_if(draft.rules.redeals),
            "#editor-keys": keys(draft.copies_left(), allowed, marked),
            "#editor-problem": self.remark,
            "#editor-status": _status(draft, slot),
            "[data-action=editor-undo]": {"disabled": not self.editing.can_undo},
            "[data-action=editor-erase]": {"disabled": not slot or draft.erased(slot) == draft},
            "[data-action=editor-clear]": {"disabled": draft.is_empty},
            "[data-action=editor-play]": {"class": not draft.missing and "primary"},
        }

    def _pile(self, pile: int) -> list[Tag]:
        draft = self.editing.draft
        slots = (Slot(pile, depth) for depth in range(len(draft.piles[pile]) + 1))
        return [_slot_button(draft, slot, slot == self.editing.slot) for slot in slots]


def _slot_button(draft: Draft, slot: Slot, is_selected: bool) -> Tag:
    face, is_end = draft.face_at(slot), slot.depth == len(draft.piles[slot.pile])
    is_down = draft.is_face_down(slot) or (slot.pile == STOCK and face is None and not is_end)
    value = f"{slot.pile} {slot.depth}"
    if face is None:
        name = _("add a card") if is_end else _("face down") if is_down else _("empty")
        made = button("slot", value, class_="blank", data_rank="+" * is_end)
    else:
        name, made = card_name(FACES[face]), face_button("slot", value, FACES[face])
    pressed = str(is_selected).lower()
    return made | {
        "data-down": is_down,
        "aria-label": f"{_slot_name(slot)}: {name}",
        "aria-pressed": pressed,
    }


def _slot_name(slot: Slot) -> str:
    others = {FOUNDATIONS: _("Foundations"), WASTE: _("Waste"), STOCK: _("Stock")}
    pile = others.get(slot.pile) or _("Column {number}").format(number=slot.pile + 1)
    return _("{pile}, card {number}").format(pile=pile, number=slot.depth + 1)


def _missing_text(count: int) -> str:
    return ngettext("{count} more card to enter", "{count} more cards to enter", count)


def _status(draft: Draft, slot: Slot | None) -> str:
    parts = [_slot_name(slot)] if slot else []
    if draft.missing:
        parts.append(_missing_text(draft.missing))
    return sentence(" · ".join(parts)) or _("Tap any card to correct it")


def _editing(state: State) -> Editing:
    """For a command that changes the draft, and so ends any complaint about it."""
    editor = state.sheet_of(Editor)
    editor.remark = ""
    return editor.editing


@action("edit")
def _open(state: State, game: str) -> None:
    """`game` has the picker's house rules, which a stored draft takes on."""
    rules, kept = read_game(game), KeptDraft(state.player.store, state.player.shelf.prefix)
    draft = kept.get() or Draft.empty(rules)
    draft = draft.under(draft.rules.with_house(rules.house))
    state.sheet = Editor(Editing(draft, kept), is_correcting=False)


@action("edit-this")
def _open_to_correct(state: State, value: str) -> None:
    state.sheet = Editor(Editing(Draft.of(state.session.root.position)), is_correcting=True)


@action("slot")
def _select(state: State, value: str) -> None:
    _editing(state).slot = Slot(*map(int, value.split()))


@action("editor-undo")
def _undo(state: State, value: str) -> None:
    _editing(state).undo()


@action("editor-erase")
def _erase(state: State, value: str) -> None:
    _editing(state).erase()


@action("editor-clear")
def _clear(state: State, value: str) -> None:
    editing = _editing(state)
    editing.replace(Draft.empty(editing.draft.rules))


@action("editor-read")
def _read(state: State, pasted: str) -> None:
    editor = state.sheet_of(Editor)
    editor.fields["editor-text"] = text = pasted or editor.fields["editor-text"]
    try:
        _editing(state).take_text(text)
        editor.fields["editor-text"] = ""
    except RecordError as error:
        editor.remark = record_error(error)


@action("editor-play")
def _play(state: State, value: str) -> None:
    editor = state.sheet_of(Editor)
    draft = editor.editing.draft
    if draft.missing:
        editor.remark = sentence(_missing_text(draft.missing))
    elif (column := draft.covered_column) is not None:
        editor.remark = _("Column {number} needs a face-up card").format(number=column + 1)
    else:
        try:
            start = draft.start()
        except RecordError as error:
            editor.remark = record_error(error)
            return
        _correct(state, start) if editor.is_correcting else state.lay(state.player.begin(start))
        state.player.save()
        if state.player.shelf.is_saving:
            editor.editing.replace(Draft.empty(draft.rules))


def _correct(state: State, start: Start) -> None:
    """The corrected layout takes the wrong one's place, which can still be restored."""
    wrong, way_back = state.session, way_to(state.session)
    carry_on(state, start)
    if state.session is not wrong and not wrong.save.result:
        state.news, deleted = None, state.player.delete(wrong.id)
        if state.reply and deleted and deleted.way_back:  # it says which moves were left out
            value = way_back_value(way_back._replace(deleted=deleted.way_back.deleted))
            state.tell(state.reply.text, Button(_("Bring back"), "bring-back", value))
