"""`hint`, `demo` and `review`: what the fair player makes of a game, without peeking."""

import json
from argparse import Namespace
from collections.abc import Iterable

from game.cli.arguments import Commands, add_game_arguments, named_game
from game.engine.history import Game, status_of
from game.engine.moves import Move
from game.player.text import coaching
from game.player.text.wording import percent
from game.solver.coach.advice import Review, Swing
from game.solver.coach.fair import play_out
from game.solver.coach.hint import hint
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
    position = named_game(options).position
    found = hint(position)
    text = coaching.hint_text(position, found)
    if options.json:
        note = coaching.chance_note(position.rules)
        _print_json(moves=_words(found.moves), text=text, chance=found.chance, note=note)
        return
    if found.moves:
        print(*found.moves)
    print(text)
    print(coaching.chance_text(found.chance, position.rules))


def _demo(options: Namespace) -> None:
    game = named_game(options)
    is_shuffled = len(game.position.unknown_faces) > 1
    moves = play_out(game.position)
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
    review = finish(reviewing(game.positions, game.moves))
    texts = [coaching.mistake_text(game.positions[m.at], m) for m in review.mistakes]
    if options.json:
        _print_review_json(game, review, texts)
        return
    first, last = (percent(review.chances[index]) for index in (0, -1))
    print(coaching.summary_text(review))
    print(f"Chance: {first} at the start, {last} at the end.")
    print(f"The cards gave {coaching.points(review.luck)} points, ", end="")
    print(f"and the play cost {round(100 * review.cost)}.")
    if note := coaching.chance_note(game.rules):
        print(note)
    for mistake, text in zip(review.mistakes, texts, strict=True):
        print(f"\nMove {mistake.at + 1}, {coaching.points(-mistake.loss)} points: {text}")
        print("  played:", *mistake.played)
        print("  better:", *mistake.better)
    if swings := sorted(review.best_cards + review.worst_cards):
        print()
    for swing in swings:
        print(f"Move {swing.at + 1}. {_swing_text(game, swing)}")


def _print_review_json(game: Game, review: Review, texts: list[str]) -> None:
    def cards(swings: Iterable[Swing]) -> list[dict[str, object]]:
        return [swing._asdict() | {"text": _swing_text(game, swing)} for swing in swings]

    mistakes = [
        {"at": at, "played": _words(played), "better": _words(better), "loss": loss, "text": text}
        for (at, played, better, loss, _, _), text in zip(review.mistakes, texts, strict=True)
    ]
    _print_json(
        chances=review.chances,
        mistakes=mistakes,
        luck=review.luck,
        cost=review.cost,
        best_cards=cards(review.best_cards),
        worst_cards=cards(review.worst_cards),
        hopeless=review.is_hopeless,
        text=coaching.summary_text(review),
        note=coaching.chance_note(game.rules),
    )


def _swing_text(game: Game, swing: Swing) -> str:
    return coaching.swing_text(game.positions[swing.at + 1], game.moves[swing.at], swing)


def _words(moves: Iterable[Move]) -> list[str]:
    return [str(move) for move in moves]


def _print_json(**fields: object) -> None:
    print(json.dumps(fields))
