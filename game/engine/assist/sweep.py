"""The sweep sends home every card that can go, in the order that brings most home."""

from game.engine.assist.finish import finish_search
from game.engine.assist.twins import late_for_certain, try_out
from game.engine.declarations import unknown_in
from game.engine.moves import HOME, Move
from game.engine.position import Position

# Tables from play need a few dozen. One built to tangle every twin gets the best order so far.
_MOST_TRIALS = 5000


def sweeping_moves(position: Position) -> list[Move]:
    """Give the sweep's moves. A face-down card has no say in the order until it has turned up."""
    moves: list[Move] = []
    while more := finish_search(position).answer or _most_of_the_face_up_cards(position):
        moves += more
        if unknown_in(position, more):
            break
        for move in more:
            position = position.after(move)
    return moves


def _most_of_the_face_up_cards(position: Position) -> tuple[Move, ...]:
    """Try each of two rivals as the late one, wherever a trial still promises more cards."""
    best: list[int] = []
    choices, trials = [late_for_certain(position)], 0
    while choices and trials < _MOST_TRIALS:
        late, trials = choices.pop(), trials + 1
        trial = try_out(position, late)
        if len(trial.sources) <= len(best):
            continue
        if trial.rivals:
            choices += [late | {twin} for twin in trial.rivals[0]]
        else:
            best = trial.sources
    return tuple(Move(source, HOME) for source in best)
