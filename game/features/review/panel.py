"""The review's panel holds a button for each stop, the graph of the chance, and the caption."""

from game.features.review.captions import Caption, habit_to_learn, place_title
from game.features.review.walkthrough import Stop, Topic, Walkthrough
from game.page.contents import Contents, Tag, button, shown_if, tag, with_suits
from game.parts.coach.highlights import mistake_at
from game.parts.coach.mistakes import missed_text
from game.parts.graph import curve_points
from game.player.text.language import _

_NEVER_MAIN = "review-better", "review-play-on"  # of the other buttons, the first is the main one


def panel(walk: Walkthrough, said: Caption, progress: float | None) -> Contents:
    """Fill the panel. `progress` is that of the worker, while the player waits for it."""
    stops, judged = walk.stops, walk.judged.review
    is_lead, is_advice = (walk.topic is topic for topic in (Topic.LEAD, Topic.ADVICE))
    accuracy = judged.accuracy if judged else None
    habit = habit_to_learn(walk) if is_advice else None
    main = next((each.action for each in said.buttons if each.action not in _NEVER_MAIN), "")
    return _graph(walk, stops) | {
        "html": {"data-review": "wrong" if said.is_wrong else ""},
        "#review": shown_if(True),
        "#table": {"data-numbered": True},
        "#review-progress": {"hidden": progress is None, "value": progress or 0},
        "#review-lead": {"aria-current": str(is_lead).lower()},
        "#review-moments": [_row(walk, stop, i) for i, stop in enumerate(stops[1:-1], 1)],
        "#review-advice": {
            "hidden": len(stops) == 1,
            "value": len(stops) - 1,
            "aria-current": str(is_advice).lower(),
        },
        "#review-caption": {"data-verdict": walk.trial and walk.trial.mark},
        "#review-accuracy": shown_if(is_lead and accuracy is not None),
        "#review-accuracy b": "" if accuracy is None else str(accuracy),
        "#review-title": said.title and f"{said.title}.",
        "#review-text": with_suits(said.text),
        "#review-actions": [
            button(action, value, label, class_="primary" if action == main else None)
            for label, action, value in said.buttons
        ],
        "#review-afterwards": shown_if(is_advice),
        "#review-practise": shown_if(habit),
        "#review-practise button": {"value": habit or ""},
    }


def _row(walk: Walkthrough, stop: Stop, index: int) -> Tag:
    """Make a stop's button. A phone shows only its mark and its number."""
    number, review = walk.session.moves_made(stop.at + 1), stop.course.review
    mistake = review and stop.topic is Topic.MISTAKE and mistake_at(review, stop.at)
    name = _("A mistake at move {number}") if mistake else _("Move {number} was your best")
    name = name.format(number=number)
    is_in_caption = (stop.course, stop.at) == (walk.course, walk.depth)
    text = missed_text(stop.course.positions, mistake) if mistake and not is_in_caption else ""
    return button(
        "review-stop",
        index,
        tag("i", data_kind=stop.topic),
        tag("small", str(number)),
        tag("b", name),
        tag("span", *with_suits(text)),
        aria_label=name,
        aria_current=str(walk.is_at(stop)).lower(),
    )


def _graph(walk: Walkthrough, stops: list[Stop]) -> Contents:
    course, first, last = walk.course, walk.session.save.dealt, len(walk.course.moves)
    chances = course.review.chances if course.review else ()

    def share(depth: int) -> float:
        return max(0, depth - first) / max(1, last - first)

    # A move is marked before it is made, and a card once it has turned up.
    marks = [(s.at, str(s.topic)) for s in stops[1:-1] if s.course is course]
    for swing in course.review.swings if course.review else ():
        marks.insert(0, (swing.at + 1, "good" if swing.change > 0 else "bad"))
    points = [(share(depth), chances[depth]) for depth in range(first, len(chances))]
    place = {"min": first, "max": last, "value": walk.depth, "aria-valuetext": place_title(walk)}
    contents: Contents = {
        "#review-timeline": place,
        "#review-graph": {"style": f"--here:{share(walk.depth):.4f}"},
        "#review-area": {"points": curve_points(points, filled=True)},
        "#review-curve": {"points": curve_points(points)},
        "#review-dots": [
            tag("i", data_kind=kind, style=f"--at:{share(at):.4f};--chance:{chances[at]}")
            for at, kind in marks
        ],
    }
    for by in -1, 1:  # not `disabled`, which would drop the focus at either end
        is_off = str(not walk.can_step(by)).lower()
        contents[f"[data-action=review-step][value='{by}']"] = {"aria-disabled": is_off}
    return contents
