"""`hint`, `demo` and `review`: what the fair player makes of a game, without peeking."""

import json
from argparse import Namespace
from collections.abc import Iterable

from game.cli.arguments import Commands, UsageError, add_game_arguments, named_game
from game.engine.history import Game, status_of
from game.engine.moves import Move
from game.engine.notation.errors import MAX_MOVES
from game.parts.coach import coaching, highlights
from game.parts.coach.habits import habit_advice, habit_name
from game.player.text.wording import percent
from game.solver.catalogue import known_of
from game.solver.coach.advice import Find, Review, Swing
from game.solver.coach.fair import play_out
from game.solver.coach.hint import hint_in_game
from game.solver.coach.review import reviewing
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
    review = finish(reviewing(game.positions, game.moves, known_of(game.start)))
    if options.json:
        _print_review_json(game, review)
        return
    print(highlights.summary_text(review, game.positions))
    if review.accuracy is None:
        print(highlights.accuracy_text(None))
    else:
        print(f"Accuracy: {review.accuracy} of 100.")
    if find := review.best_move:
        print(f"Your best move was move {find.at + 1}. {_find_text(game, find)}")
    for mistake in review.mistakes + review.slips:
        print(
            f"\nMove {mistake.at + 1}. {coaching.mistake_text(game.positions[mistake.at], mistake)}"
        )
        if mistake.habit:
            print(f"  habit: {habit_name(mistake.habit)}. {habit_advice(mistake.habit)}")
        print("  played:", *mistake.played)
        print("  better:", *mistake.better)
    _print_details(game, review)


def _print_details(game: Game, review: Review) -> None:
    first, last = (percent(review.chances[index]) for index in (0, -1))
    print(f"\nDetails\nChance: {first} at the start, {last} at the end.")
    if note := coaching.chance_note(review.known):
        print(note)
    changes = [
        (swing.at, _swing_text(game, swing)) for swing in review.best_cards + review.worst_cards
    ]
    for mistake in review.mistakes:
        changes.append((mistake.at, f"A mistake: {coaching.points(-mistake.loss)} points."))
    for at, text in sorted(changes):
        print(f"Move {at + 1}. {text}")


def _print_review_json(game: Game, review: Review) -> None:
    def cards(swings: Iterable[Swing]) -> list[dict[str, object]]:
        return [swing._asdict() | {"text": _swing_text(game, swing)} for swing in swings]

    mistakes = [
        {
            "at": mistake.at,
            "played": _words(mistake.played),
            "better": _words(mistake.better),
            "loss": mistake.loss,
            "habit": mistake.habit,
            "text": coaching.mistake_text(game.positions[mistake.at], mistake),
        }
        for mistake in review.mistakes
    ]
    find = review.best_move
    _print_json(
        chances=review.chances,
        losses=review.losses,
        accuracy=review.accuracy,
        best_move=find
        and {"at": find.at, "moves": _words(find.line), "text": _find_text(game, find)},
        mistakes=mistakes,
        luck=review.luck,
        cost=review.cost,
        best_cards=cards(review.best_cards),
        worst_cards=cards(review.worst_cards),
        hopeless=review.is_hopeless,
        text=highlights.summary_text(review, game.positions),
        note=coaching.chance_note(review.known),
    )


def _find_text(game: Game, find: Find) -> str:
    return highlights.best_move_text(game.positions[find.at], find)


def _swing_text(game: Game, swing: Swing) -> str:
    return coaching.swing_text(game.positions[swing.at + 1], game.moves[swing.at], swing)


def _words(moves: Iterable[Move]) -> list[str]:
    return [str(move) for move in moves]


def _print_json(**fields: object) -> None:
    print(json.dumps(fields))
