"""The post-mortem: a coloured timeline, and the place where the game slipped away."""

from game.engine.text import translatable
from game.web.advisor import CLOSE, Advisor
from game.web.browser.dom import by_id
from game.web.commands import Commands
from game.web.input.buttons import Buttons
from game.web.play import Play
from game.worker.reports import Report, review_text

_SEARCHING = translatable("Green is winnable, grey unknown, striped lost. Searching…")
_ENOUGH = (translatable("Stop"), "review-enough")
_PLAY_ON = (translatable("Play on from here"), "play-on")


class PostMortem:
    def __init__(self, play: Play, advisor: Advisor, commands: Commands, actions: Buttons) -> None:
        self._play, self._advisor, self._commands = play, advisor, commands
        self._timeline = by_id("timeline")
        self._report: Report | None = None
        actions.on("review review-end review-answer", lambda: advisor.with_consent(self._start))
        actions.on("review-replaced", self._review_replaced)
        actions.on("review-enough", self._cut_short)
        actions.on("play-on", self._play_on)
        advisor.on_stop = self._forget
        play.after_draw.append(self._point)

    def _review_replaced(self) -> None:
        replaced = self._play.session.save.replaced
        self._commands.switch(lambda: self._play.player.open_game(replaced), offer_back=False)
        self._advisor.with_consent(self._start)

    def _start(self) -> None:
        session = self._play.session
        record = " ".join([session.save.game, session.save.deal, *session.words])
        self._advisor.ask("review", record, self._heard, _SEARCHING, _ENOUGH)

    def _heard(self, report: Report) -> None:
        self._report, session = report, self._play.session
        steps = max(1, len(session.stops) - 1)
        winnable = sum(stop <= report.last_winnable for stop in session.stops)
        not_lost = sum(stop < report.first_lost for stop in session.stops)
        for name, count in (("--winnable", winnable), ("--lost", not_lost)):
            # A colour ends halfway between two steps of the timeline.
            share = 1 if count == len(session.stops) else max(0, count - 0.5) / steps
            self._timeline.style.setProperty(name, f"{share:.2%}")
        self._timeline.toggleAttribute("data-review", True)
        if report.done:
            self._conclude(report)

    def _cut_short(self) -> None:
        if self._report:
            self._advisor.stop_searching()
            self._heard(self._report._replace(done=True))
        else:
            self._advisor.stop()

    def _conclude(self, report: Report) -> None:
        session = self._play.session
        slipped = 0 <= report.last_winnable < len(session.words)
        if slipped:
            session.seek(report.last_winnable)
            self._play.changed()
        text = review_text(session.game, report)
        self._play.notices.show("advice", text, _PLAY_ON if slipped else CLOSE)

    def _point(self) -> None:
        report = self._report
        if report and report.done:
            game = self._play.session.game
            if report.line and game.cursor == report.last_winnable < len(game.moves):
                self._advisor.point_at(report.moves[0], mistake=game.moves[game.cursor])
            else:
                self._advisor.point_at(None)

    def _play_on(self) -> None:
        if self._report:
            self._play.session.seek(self._report.last_winnable)
            self._play.session.reopen()
            self._advisor.stop()
            self._play.changed()

    def _forget(self) -> None:
        if self._report:
            self._report = None
            self._timeline.removeAttribute("data-review")
