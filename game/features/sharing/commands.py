"""These are the dialogs behind Share. A link is written as it is shown, so it is never stale."""

from typing import Any
from xml.etree.ElementTree import Element, tostring

from game.engine.notation.errors import RecordError
from game.engine.notation.writer import write_record
from game.engine.text import translatable
from game.features.sharing.result_text import result_text
from game.page.contents import Contents, shown_if, tag
from game.page.state import Download, Sheet, State, action
from game.parts.assessments import Assessor, assessment_of
from game.parts.link_writer import Scope, address, is_annotated
from game.player.session import Session
from game.player.sharing.rivals import attempt_of, is_whole
from game.player.storage.settings import NAME, plain_name
from game.player.text.language import _, language
from game.player.text.rulebook import game_name
from game.player.text.wording import record_error
from game.worker.reports import Question

_FRAME_STYLE = "width:100%;max-width:860px;height:540px;border:0;border-radius:12px"


def _too_big() -> str:
    return _("This game is too big for a link. Carry it in a backup file instead.")


def _has_result(session: Session) -> bool:
    is_playable = session.save.counted and not session.root.position.unknown
    return is_playable and is_whole(attempt_of(session), session.save)


_WHAT_IT_OPENS = {
    Scope.RESULT: translatable(
        "The link opens the deal at its start. Your friend sees your moves only after playing."
    ),
    Scope.DEAL: translatable("The link opens this deal at its start."),
    Scope.POSITION: translatable("The link opens this position, with the moves that led to it."),
    Scope.GAME: translatable("The link shows the whole game, move by move, with its notes."),
}


class Share(Sheet):
    is_copied_by_hand = False  # so the link stands under the result's lines, to be selected too

    def __init__(self, scope: Scope, name: str) -> None:
        super().__init__("share", share_scope=scope, share_name=name)
        self._assessor = Assessor()

    def keep_up(self, state: State) -> None:
        session = state.shown_session
        is_shown = self.scope is Scope.RESULT and session.save.result
        self._assessor.keep_up(state, [(session.id, session.save)] if is_shown else [])

    def questions(self, state: State) -> list[Question[Any]]:
        return self._assessor.questions

    @property
    def scope(self) -> Scope:
        return Scope(self.fields["share-scope"])

    def summary(self, state: State) -> str:
        session = state.shown_session
        assessment = assessment_of(state.player.store, session.id, session.save)
        return result_text(session, assessment) if self.scope is Scope.RESULT else ""

    def link(self, state: State) -> str:
        name = plain_name(self.fields["share-name"]) if self.scope is Scope.RESULT else ""
        return address(state, self.scope, name=name)

    def whole_text(self, state: State) -> str:
        return f"{self.summary(state)}\n{self.link(state)}".lstrip()

    def keep_typing(self, state: State) -> None:
        if (name := plain_name(self.fields["share-name"])) != state.player.settings.name:
            state.player.settings[NAME] = name

    def contents(self, state: State) -> Contents:
        session, url = state.shown_session, self.link(state)
        about, is_puzzle = _(_WHAT_IT_OPENS[self.scope]), session.save.puzzle
        return {
            "#share label:has([value=game])": shown_if(session.stops[1:] or session.save.notes),
            "#share label:has([value=result])": shown_if(_has_result(session)),
            "#share-about": _("The link opens this puzzle.") if is_puzzle else about,
            "#share-link": {"value": url},
            "#share :is([data-action=copy-link], [data-action=send])": {"disabled": not url},
            "#share-summary": (self.whole_text if self.is_copied_by_hand else self.summary)(state),
            "#share [data-for-result]": shown_if(self.scope is Scope.RESULT),
            "#share-result": self.remark if url else self.remark or _too_big(),
        }


class Carry(Sheet):
    code: str | None = None  # the address of its QR code; empty if the link is too long for one

    def __init__(self, session: Session) -> None:
        super().__init__("carry")
        session.pause()  # or the clock would run on here, and the longer clock stands in a merge

    def contents(self, state: State) -> Contents:
        url = address(state, Scope.CARRY)
        picture = [tag("img", src=self.code, alt=_("QR code of the link"))] if self.code else []
        return {
            "#carry-code": {"children": picture, "hidden": not picture},
            "#carry-too-big": shown_if(self.code == ""),
            "#carry-link": {"value": url},
            "#carry-ways": shown_if(url),
            "#carry-result": self.remark if url else _too_big(),
        }


class Embed(Sheet):
    def contents(self, state: State) -> Contents:
        session, fields = state.shown_session, self.fields
        more = {"caption": fields["embed-caption"].strip(), "lang": fields["embed-language"]}
        url = address(state, Scope(fields["embed-scope"]), 0, **more, embed="1")
        # A browser may refuse to nest a page in itself, unless the addresses differ.
        nested = url.replace("#", f"?preview={hash(url):x}#", 1)
        return {
            "#embed label:has([value=game])": shown_if(session.stops[1:] or is_annotated(session)),
            "#embed-code": {"value": url and embed_code(url, game_name(session.save.rules))},
            "#embed-result": self.remark if url else _too_big(),
            "#embed-preview": [tag("iframe", src=nested, title=_("Preview"))] if url else [],
        }


def embed_code(url: str, title: str) -> str:
    allow = "clipboard-write; web-share"
    frame = Element("iframe", src=url, title=title, loading="lazy", allow=allow, style=_FRAME_STYLE)
    return tostring(frame, encoding="unicode", method="html")


def _natural_scope(session: Session) -> Scope:
    if is_annotated(session) or session.position.is_won:
        return Scope.GAME
    return Scope.POSITION if session.can_undo else Scope.DEAL


@action("share", "share-back", "send-result")
def open_share(state: State, value: str) -> None:
    session = state.shown_session
    is_result = (session.save.result or session.save.rival) and not state.activity.study
    scope = Scope.RESULT if is_result and _has_result(session) else _natural_scope(session)
    state.sheet = Share(scope, state.player.settings.name)


@action("record")
def _save_record(state: State, value: str) -> None:
    session, sheet = state.shown_session, state.sheet_of(Share)
    save = session.save
    try:
        record = write_record(save.start, session.line[-1], annotated=True)
    except RecordError as error:
        sheet.remark = record_error(error)
    else:
        name = f"{save.rules.plain.id}-{save.deal or 'board'}.txt"
        state.download = Download(name, "text/plain", record + "\n")
        sheet.remark = _("The record has every line and note of this game.")


@action("carry")
def _open_carry(state: State, value: str) -> None:
    state.sheet = Carry(state.session)


@action("embed")
def _open_embed(state: State, value: str) -> None:
    scope = _natural_scope(state.shown_session)
    state.sheet = Embed("embed", embed_scope=scope, embed_caption="", embed_language=language())
