"""The commands `hint`, `demo` and `review` print what the coach makes of a game."""

import json
from argparse import Namespace
from collections.abc import Iterable

from game.cli.arguments import Commands, UsageError, add_game_arguments, named_game
from game.engine.cards import FACES
from game.engine.history import Game, status_of
from game.engine.moves import Move
from game.engine.notation.errors import MAX_MOVES
from game.parts.coach import coaching, highlights
from game.parts.coach.habits import habit_advice
from game.parts.coach.mistakes import better_text, missed_text
from game.parts.second_chance.sentences import stranded_text
from game.solver.catalogue import known_of
from game.solver.coach.advice import Find, Mistake, Review, Swing
from game.solver.coach.fair import play_out
from game.solver.coach.hint import hint_in_game
from game.solver.coach.review import reviewing
from game.solver.lost import finding_stranded
from game.solver.second_chance import finding_second_chance
from game.solver.work import finish


def add_commands(commands: Commands) -> None:
    for name, run, summary in (
        ("hint", _hint, "print the fair player's plan, its reason and the chance"),
        ("demo", _demo, "let the fair player finish the game, and print its record"),
        ("review", _review, "tell a game's luck from its mistakes"),
    ):
        command = commands.add_parser(name, help=summary)
        add_game_arguments(command)
        command.add_argument("--json", action="store_true", help="print one JSON object")
        command.set_defaults(run=run)


def _hint(options: Namespace) -> None:
    game = named_game(options)
    known = known_of(game.start)
    found = hint_in_game(game)
    text, note = coaching.hint_text(game.position, found), coaching.chance_note(known)
    if options.json:
        _print_json(moves=_words(found.moves), text=text, chance=found.chance, note=note)
        return
    if found.moves:
        print(*found.moves)
    print(text)
    print(f"{coaching.chance_text(found.chance)} {note}".strip())


def _demo(options: Namespace) -> None:
    game = named_game(options)
    is_shuffled = len(game.position.unknown_faces) > 1
    moves = play_out(game.position)
    if game.cursor + len(moves) > MAX_MOVES:
        raise UsageError(f"The finished game would have more than {MAX_MOVES:,} moves")
    for move in moves:
        game.play(move)
    status, record = status_of(game.position), game.record
    if options.json:
        _print_json(moves=_words(moves), status=status, record=record)
        return
    if is_shuffled:
        print("The cards that nobody has seen were shuffled.")
    print(game.position)
    print("status:", status)
    print(" ".join(record.split()))


def _review(options: Namespace) -> None:
    game = named_game(options)
    positions, moves = game.positions, game.moves
    review = finish(reviewing(positions, moves, known_of(game.start)))
    found = finish(finding_second_chance(game))
    stranded = finish(finding_stranded(game.position))
    lead = highlights.lead_text(review, positions, moves, found)
    if options.json:
        _print_json(
            **_review_fields(game, review),
            second_chance=found
            and {"at": found.at, "line": _words(found.line), "proved": found.proved},
            stranded=None if stranded is None else str(FACES[stranded]),
            text=lead,
        )
        return
    print(lead)
    if stranded is not None:
        print(stranded_text(game.position, stranded))
    print(highlights.luck_text(review, positions, moves))
    if review.accuracy is not None:
        print(f"Accuracy: {review.accuracy} of 100.")
    if find := review.best_move:
        print(f"Your best move was move {find.at + 1}. {_find_text(game, find)}")
    for mistake in review.mistakes:
        print(f"\nMove {mistake.at + 1}. {_mistake_text(game, mistake)}")
        print("  played:", *mistake.played)
        print("  better:", *mistake.better)
    if habit := highlights.habit_to_learn(review.mistakes):
        print(f"\nNext time: {habit_advice(habit)}")


def _review_fields(game: Game, review: Review) -> dict[str, object]:
    def card(swing: Swing) -> dict[str, object]:
        after, move = game.positions[swing.at + 1], game.moves[swing.at]
        return swing._asdict() | {"text": highlights.swing_text(after, move, swing)}

    find, cost = review.best_move, round(sum(review.losses), 3)
    return {
        "chances": review.chances,
        "losses": review.losses,
        "accuracy": review.accuracy,
        "best_move": find
        and {"at": find.at, "moves": _words(find.line), "text": _find_text(game, find)},
        "mistakes": [
            {
                "at": mistake.at,
                "played": _words(mistake.played),
                "better": _words(mistake.better),
                "shown": _words(mistake.shown),
                "loss": mistake.loss,
                "habit": mistake.habit,
                "again": mistake.again,
                "text": _mistake_text(game, mistake),
            }
            for mistake in review.mistakes
        ],
        "luck": round(review.chances[-1] - review.chances[0] + cost, 3),
        "cost": cost,
        "best_cards": [card(swing) for swing in reversed(review.swings) if swing.change > 0],
        "worst_cards": [card(swing) for swing in review.swings if swing.change < 0],
        "hopeless": review.is_hopeless,
        "note": coaching.chance_note(review.known),
    }


def _mistake_text(game: Game, mistake: Mistake) -> str:
    better = better_text(game.positions[mistake.at], mistake)
    return f"{missed_text(game.positions, mistake)} {better}"


def _find_text(game: Game, find: Find) -> str:
    return highlights.best_move_text(game.positions[find.at], find)


def _words(moves: Iterable[Move]) -> list[str]:
    return [str(move) for move in moves]


def _print_json(**fields: object) -> None:
    print(json.dumps(fields))
