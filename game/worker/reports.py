"""What the solver's worker reports, and the same in the player's words."""

from typing import NamedTuple

from game.engine.cards import CARDS
from game.engine.history import Game
from game.engine.moves import TURN, Move
from game.engine.position import Position
from game.player.text.language import _
from game.player.text.wording import label, move_name, sentence
from game.solver.coach.advice import Purpose
from game.solver.verdict import Verdict


class Report(NamedTuple):
    done: bool = False
    progress: float = 0
    line: str = ""  # a hint's move, or a win
    purpose: str = ""
    face: int = -1  # the card that the purpose names
    verdict: str = Verdict.UNKNOWN
    last_winnable: int = -1
    first_lost: int = -1

    @property
    def moves(self) -> list[Move]:
        return [Move.parse(word) for word in self.line.split()]


def hint_text(position: Position, report: Report) -> str:
    if not report.line:
        return _("No move looks useful here")
    move = report.moves[0]
    purpose = _(Purpose[report.purpose].value).format(card=label(CARDS[report.face]))
    if move == TURN:
        return sentence(purpose)
    return f"{move_name(position, move)}: {purpose}"


def answer_text(report: Report) -> str:
    if report.verdict == Verdict.WINNABLE:
        return _("Yes, this game can still be won.")
    if report.verdict == Verdict.LOST:
        return _("No, there is no win from here.")
    return _("The solver could not tell. There may well be a win.")


def review_text(game: Game, report: Report) -> str:
    """Names a move as the mistake only when the position after it is proved lost."""
    good, bad, end = report.last_winnable, report.first_lost, len(game.moves)
    if good == end:
        return _("Nothing has slipped away: the game is still winnable.")
    if bad == 0:
        return _("This deal could not be won from the start.")
    if good < 0:
        if bad > end:
            return _("The solver could not tell whether this game was winnable.")
        return _("No win after move {bad}. Whether there was one before is not known.").format(
            bad=bad
        )
    if bad == good + 1:
        verdict = _("Move {bad} lost the game.")
    elif bad <= end:
        verdict = _("The game slipped away somewhere in moves {first}–{bad}.")
    else:
        verdict = _("Winnable before move {first}; after it the solver could not tell.")
    text = verdict.format(first=good + 1, bad=bad)
    if not report.line:
        return text
    position = game.positions[good]
    choice = _("Played: {played}. Winning move: {better}.").format(
        played=move_name(position, game.moves[good]), better=move_name(position, report.moves[0])
    )
    return f"{text} {choice}"
