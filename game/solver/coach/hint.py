"""This module makes hints: the moves up to the next new card, and the chance of winning."""

from collections.abc import Generator
from functools import lru_cache
from itertools import islice

from game.engine.cards import FACES
from game.engine.history import Game, status_of
from game.engine.moves import HOME, TURN
from game.engine.position import Position
from game.solver.catalogue import Known, known_of
from game.solver.coach.advice import Hint, Line
from game.solver.coach.appraisal import Appraisal
from game.solver.coach.blame import carried_on
from game.solver.coach.fair import Choices, Effort
from game.solver.coach.following import Suggestion
from game.solver.masks import face_of
from game.solver.sight import counted_out, first_turn, played, turn_so_far
from game.solver.solve import solve
from game.solver.verdict import Verdict
from game.solver.work import finish

_HINT = Effort(vertices=5000, candidates=24, vertices_ahead=6000, ending_vertices=20_000)
_GUESS_VERTICES = 60_000
_HOPES = 3
_CLEARLY_MORE = 0.05  # of a chance


def hint(position: Position, known: Known | None = None) -> Hint:
    appraisal = Appraisal(position, known, _HINT)
    moves, verdict, choices = appraisal.plan
    if _is_stuck_over_hidden_cards(appraisal.seen, moves):
        moves = _towards_a_guessed_win(appraisal.seen) or moves
    if not moves and status_of(position) == "lost":
        verdict = Verdict.LOST
    hopes = _hopes(appraisal.seen, choices) if choices and moves == (TURN,) else ()
    return Hint(moves, appraisal.chance, verdict, hopes)


def hint_in_game(game: Game) -> Hint:
    return finish(hinting(game))


def hinting(game: Game) -> Generator[None, None, Hint]:
    """Give the hint for a game's position, pausing between searches.

    Two searches may each send the player to where the other began. So a plan is made where the
    game last got somewhere, and made anew only where the player left it. Every plan gets somewhere,
    so hints cannot circle, and nothing has to be remembered between them.
    """
    positions, moves, known = game.positions, game.moves, known_of(game.start)
    first = min(range(game.cursor + 1), key=lambda at: _work_left(positions[at]))
    found = Hint((), 0)
    for at in range(first, game.cursor + 1):
        plan = Suggestion(positions[at - 1], found.moves)
        if found.moves and (rest := plan.rest_from(positions[at])):
            found = found._replace(moves=rest)
        else:
            yield
            found = _fresh_hint(positions[at], *turn_so_far(positions[: at + 1], moves[:at]), known)
    return found


def _work_left(position: Position) -> tuple[int, ...]:
    hidden = position.redeals, len(position.stock), sum(position.face_down)
    return *hidden, len(position.waste), -position.cards_home


@lru_cache(maxsize=64)
def _fresh_hint(position: Position, start: Position, begun: Line, known: Known | None) -> Hint:
    """Search afresh, but keep to the plan from the turn's `start` if that is clearly better."""
    found = hint(position, known)
    if not begun:
        return found
    earlier = Appraisal(start, known)
    seen, rest = earlier.seen, earlier.plan.moves
    for move in begun:
        if not (rest := carried_on(seen, rest, move) or ()):
            return found
        seen = seen.after(move)
    return Hint(rest, earlier.chance) if earlier.chance > found.chance + _CLEARLY_MORE else found


def _is_stuck_over_hidden_cards(seen: Position, moves: Line) -> bool:
    """With the stock spent, a plan that turns nothing up may spend what a win needs."""
    return (
        not seen.can_turn
        and any(seen.face_down)
        and played(seen, moves).face_down == seen.face_down
    )


def _towards_a_guessed_win(seen: Position) -> Line:
    """Give the moves up to the first new card, of a win with the hidden cards in some order."""
    return first_turn(seen, solve(counted_out(seen), _GUESS_VERTICES, _GUESS_VERTICES).line)


def _hopes(seen: Position, choices: Choices) -> tuple[int, ...]:
    """Give the next cards that would do the most good, of those that have a place waiting."""
    costs = choices.outlook.costs(choices.tree.vertices[choices.tree.root])
    places = [HOME, *(index for index, column in enumerate(seen.columns) if column)]
    faces = (face_of(code) for code in sorted(costs, key=costs.__getitem__))
    welcome = (f for f in faces if any(not seen.landing_refusal(FACES[f], p) for p in places))
    return tuple(islice(welcome, _HOPES))
