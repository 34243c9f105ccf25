"""The review's panel: the graph, the summary, and the caption of the position on the table."""

from game.engine.text import translatable
from game.features.review.captions import Caption, ReviewAction, caption, move_title
from game.features.review.summary import summary, waiting
from game.features.review.walkthrough import Stage, Walkthrough
from game.page.contents import Contents, button, shown_if, with_suits
from game.parts.coach import coaching
from game.parts.graph import curve_points
from game.player.text.language import _
from game.player.text.wording import percent, spoken
from game.solver.coach.advice import Mistake, Review
from game.solver.verdict import Proof

_LABELS = {
    ReviewAction.TRY: translatable("Try again"),
    ReviewAction.CHECK: translatable("Check"),
    ReviewAction.BETTER: translatable("The better plan"),
    ReviewAction.WHOLE: translatable("The whole plan"),
    ReviewAction.PLAYED: translatable("What was played"),
    ReviewAction.BACK: translatable("Back to the game"),
}


def panel(walk: Walkthrough, progress: float | None) -> Contents:
    said = caption(walk)
    contents: Contents = {
        ":root": {"data-study": "wrong" if said and said.is_wrong else ""},
        "#review": {"data-caption": bool(said)},
        "#review-progress": {"hidden": progress is None, "value": progress or 0},
        "#review-searching": shown_if(progress is not None),
    }
    whole = summary(walk, walk.review) if walk.review else waiting()
    return contents | _graph(walk) | whole | _proof(walk) | _caption(walk, said)


def _graph(walk: Walkthrough) -> Contents:
    depth, first, chances = walk.depth, walk.session.save.dealt, walk.chances
    here = move_title(walk, depth)
    if (walk.mistake and walk.mistake.at == depth) or walk.find:
        here = _("Before move {number}").format(number=walk.session.moves_made(depth + 1))
    if depth < len(chances):
        here += " · " + _("chance {chance}").format(chance=percent(chances[depth]))
    points = [(walk.share(n), chances[n]) for n in range(first, len(chances))]
    last = len(walk.line) - 1
    return {
        "#review-place": here,
        "#review-timeline": {"min": first, "max": last, "value": depth, "aria-valuetext": here},
        "#review-graph": {"style": f"--here:{walk.share(depth)}"},
        "#review-area": {"points": curve_points(points, filled=True)},
        "#review-curve": {"points": curve_points(points)},
        # Not `disabled`, which would drop the focus at either end.
        **{
            f"[data-action=review-step][value='{by}']": {
                "aria-disabled": str(not walk.can_step(by)).lower()
            }
            for by in (-1, 1)
        },
    }


def _proof(walk: Walkthrough) -> Contents:
    proof, dealt = walk.proof, walk.session.save.dealt
    if proof is None:
        return {
            "#review-seeing": shown_if(False),
            "#review-strip": shown_if(False),
        }
    winnable, lost = walk.share(proof.last_winnable), walk.share(proof.first_lost)
    # The proof counts the aces that left at the deal, and the player does not.
    good, bad = (n if n < 0 else max(0, n - dealt) for n in proof[:2])
    counted = proof._replace(last_winnable=good, first_lost=bad)
    text = coaching.proof_text(counted, len(walk.line) - 1 - dealt)
    if walk.review and _blames_a_sound_move(proof, walk.review):
        text += " " + _("Without peeking, the computer finds no mistake in that move.")
    return {
        "#review-seeing": shown_if(True),
        "#review-strip": {"hidden": False, "style": f"--winnable:{winnable:.1%};--lost:{lost:.1%}"},
        "#review-proof": text,
        f"[data-action={ReviewAction.WIN}]": shown_if(proof.line),
    }


def _blames_a_sound_move(proof: Proof, review: Review) -> bool:
    """Whether the proof pins the loss on one move, at which the review lost nothing."""
    at = proof.last_winnable
    return proof.first_lost == at + 1 and 0 <= at < len(review.losses) and review.losses[at] == 0


def _caption(walk: Walkthrough, said: Caption | None) -> Contents:
    title, text, actions, *_drawing = said or Caption("", "")
    buttons = [button(action, "", _(_LABELS[action])) for action in actions]
    if following := _next_mistake(walk):
        buttons.append(button("review-seek", following.at, _("Next mistake")))
    buttons.append(button("review-summary", "", _("Summary")))
    return {
        "#review-title": title,
        "#review-text": with_suits(text),
        "#review-spoken": spoken(f"{title}. {text}") if said else "",
        "#review-actions": buttons,
    }


def _next_mistake(walk: Walkthrough) -> Mistake | None:
    """Offered once this one's answer is found or shown."""
    passed = walk.trial and walk.trial.judgement and walk.trial.judgement.passes
    shown = walk.main_mistakes
    if walk.mistake in shown[:-1] and (passed or walk.stage not in (Stage.GAME, Stage.TRIAL)):
        return shown[shown.index(walk.mistake) + 1]
    return None
