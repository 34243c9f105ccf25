"""These sentences tell what has got better, from the latest games and from those before them."""

from collections.abc import Iterator

from game.parts.progress import Assessed
from game.player.text.language import _

_FEWEST = 4  # games that are worth comparing with
_LEAST_GAIN = 3


def trend_sentences(lately: list[Assessed], before: list[Assessed]) -> Iterator[str]:
    if figures := _accuracies(lately):
        now, earlier = _mean(figures), _accuracies(before)
        if len(earlier) >= _FEWEST and now >= (then := _mean(earlier)) + _LEAST_GAIN:
            yield _("Your accuracy has risen from {then} to {now}.").format(then=then, now=now)
        else:
            yield _("Your accuracy lately is {figure}.").format(figure=now)
    if min(len(lately), len(before)) < _FEWEST:
        return
    then, now = (_mean([game.save.home for game in games]) for games in (before, lately))
    if now >= then + _LEAST_GAIN:
        yield _("Cards home in a game: up from {then} to {now}.").format(then=then, now=now)


def _accuracies(games: list[Assessed]) -> list[int]:
    return [figure for game in games if (figure := game.assessment.accuracy) is not None]


def _mean(figures: list[int]) -> int:
    return round(sum(figures) / len(figures))
