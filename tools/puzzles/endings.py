"""This tool finds puzzles in the endings of played games.

A puzzle has nothing hidden, is proved winnable, and a natural first move is proved to lose. First
come a hundred of each grade, whose trap is the most tempting move. Nearly all of those turn on an
empty column, so random endings follow for each habit that has too few.

Puzzles that are listed stay as they are, since links and saves name them by number. The tool only
fills the places that are still open.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, count, takewhile
from pathlib import Path
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from game.engine.assist.finish import finishing_moves
from game.engine.cards import CARDS, KING, SUITS, Card, Pile
from game.engine.deal import deal
from game.engine.moves import HOME, TURN, WASTE, Move
from game.engine.position import Position
from game.engine.rules import CLASSIC
from game.engine.starts import Start
from game.solver.catalogue import Grade
from game.solver.coach.advice import Line
from game.solver.coach.drawbacks import habit_of
from game.solver.coach.habits import Habit
from game.solver.coach.point import answer_of
from game.solver.data_files import read_rows
from game.solver.search.sweep import sweep
from game.solver.search.tree import Tree
from game.solver.search.weights import SEEING
from game.solver.solve import solve
from game.solver.verdict import Verdict

LIST = Path(__file__).parents[1] / "data" / "endings.txt"
PER_GRADE = 100
PROOF_BUDGET = 2_000  # positions; the page must be able to judge a first move at once
_GAME_BUDGET, _ANSWER_BUDGET = 2_500, 50_000
_FIRST_DEAL = 700_001
_LATE_STOCK, _LATE_HOME = 12, range(36, 85)  # where the careless player may take over
_TAKEOVERS = 16  # in one game
_WHIMS = 0.2  # the share of its moves that are random
_LONGEST_PLAY = 60
_PER_HABIT = 12  # at least
_FEW_VERTICES = 60
_CROWDED_HEIGHTS, _CROWDED_WASTE = range(4, 10), range(6, 15)
_WORK = {Grade.EASY: range(3, 15), Grade.MEDIUM: range(15, 22), Grade.HARD: range(22, 33)}


class Ending(NamedTuple):
    grade: Grade  # by the length of its win
    deal: int  # of the game in which it was found, or the seed of its random layout
    start: Start
    themes: tuple[Habit, ...]  # the habits that lose it at the first move


def read_list() -> dict[int, Ending]:
    return {
        int(number): Ending(
            Grade(grade), int(deal), Start(CLASSIC, 0, board), tuple(map(Habit, themes))
        )
        for number, grade, deal, board, *themes in read_rows(LIST)
    }


def tempting_move(position: Position) -> Move | None:
    """Give what a hasty player would do, or None if no move stands out."""

    def appeal(move: Move) -> int:
        if move.target == HOME:
            return 5
        fills_a_gap, pile = not position.columns[move.target], position.pile(move.source)
        if move.source == WASTE:
            return 1 if fills_a_gap else 4
        if fills_a_gap or position.run_length(move.source) > 1:
            return 0
        return 3 if len(pile) == 1 else 2

    best = max(position.legal_moves(), key=appeal, default=None)
    return best if best and appeal(best) else None


def is_trap(position: Position) -> bool:
    move = tempting_move(position)
    return move is not None and _is_lost(position.after(move))


def _is_lost(position: Position) -> bool:
    return solve(position, PROOF_BUDGET).verdict is Verdict.LOST


def _careless_ending(position: Position, dice: Random) -> list[Position]:
    """List the positions with nothing hidden that a careless player passes through."""
    passed = [position]
    while len(passed) < _LONGEST_PLAY and (moves := list(position.legal_moves())):
        move = tempting_move(position) or (TURN if position.stock else None)
        if move is None or dice.random() < _WHIMS:
            move = dice.choice(moves)
        passed.append(position := position.after(move))
    return [position for position in passed if not position.stock]


def _traps(number: int) -> Iterator[Position]:
    """The solver plays a deal, a careless player takes over near the end and throws it away."""
    start, dice = deal(CLASSIC, number), Random(number)
    game = accumulate(solve(start, _GAME_BUDGET).line, Position.after, initial=start)
    late = [p for p in game if len(p.stock) <= _LATE_STOCK and p.cards_home in _LATE_HOME]
    for position in dice.sample(late, min(len(late), _TAKEOVERS)):
        ending = _careless_ending(position, dice)
        if ending and _is_lost(ending[-1]) and not _is_lost(ending[0]):
            last = ending[bisect_left(ending, True, key=_is_lost) - 1]
            if is_trap(last):
                yield last


def _grade(position: Position) -> Grade | None:
    """Grade a position by the moves to a column that its win takes before Auto-finish."""
    line = solve(position, PROOF_BUDGET).line
    game = accumulate(line, Position.after, initial=position)
    steps = takewhile(lambda step: not finishing_moves(step[0]), zip(game, line, strict=False))
    work = sum(move.target != HOME for _, move in steps)
    return next((grade for grade in Grade if work in _WORK[grade]), None)


def _can_be_judged(position: Position) -> bool:
    answers = (solve(position.after(move), PROOF_BUDGET) for move in position.legal_moves())
    return all(answer.verdict is not Verdict.UNKNOWN for answer in answers)


def _losing_moves(position: Position, win: Line) -> Iterator[tuple[Move, Habit | None]]:
    """Yield the natural first moves that are proved to lose, the most tempting first."""
    tempting = tempting_move(position)
    for move in sorted(position.legal_moves(), key=lambda move: move != tempting):
        # Nearly every puzzle is lost by parking some card for no reason, which teaches nothing.
        is_natural = move == tempting or move.target not in position.empty_columns
        if is_natural and _is_lost(position.after(move)):
            yield move, habit_of(position, move, win)


def themes_of(position: Position) -> tuple[Habit, ...]:
    win = solve(position, PROOF_BUDGET).line
    traps = _losing_moves(position, win) if win else ()
    return tuple(dict.fromkeys(habit for _, habit in traps if habit))


def point_in(position: Position) -> tuple[str, Move, Line]:
    """Give an ending's habit, its trap and its answer. Empty columns are the habit last chosen."""
    win = solve(position, _ANSWER_BUDGET).line
    traps = _losing_moves(position, win)
    move, habit = min(traps, key=lambda trap: (not trap[1], trap[1] is Habit.EMPTY_COLUMN))
    return habit or "", move, answer_of(position, win, (move,))


def _add_rare_themes(listed: dict[int, Ending]) -> None:
    for seed in tqdm(count(max(puzzle.deal for puzzle in listed.values()) + 1), unit="layout"):
        counts = Counter(theme for puzzle in listed.values() for theme in puzzle.themes)
        if not (rare := {habit for habit in Habit if counts[habit] < _PER_HABIT}):
            return
        # Counting tells the last card of the stock, and covering the waste's card needs one.
        stock = seed % 2 if rare & {Habit.PATIENCE, Habit.BURIED_WASTE} else 0
        position = _crowded_ending(Random(seed), stock)
        traps = (position.after(move) for move in position.legal_moves())
        if _is_soon_stuck(position) or not any(map(_is_soon_stuck, traps)):
            continue
        themes = themes_of(position)
        if rare.intersection(themes) and (grade := _grade(position)) and _can_be_judged(position):
            listed[max(listed) + 1] = Ending(grade, seed, Start.at(position), themes)
            _write(listed)


def _is_soon_stuck(position: Position) -> bool:
    """Tell whether a position is lost, far more quickly than the solver, to sift many layouts."""
    tree = Tree(position, SEEING)
    return all(len(tree.vertices) < _FEW_VERTICES for _ in sweep(tree)) and tree.win is None


def _crowded_ending(dice: Random, stock: int) -> Position:
    """Lay a random ending with no empty column. With one, almost any move can be taken back."""
    foundations: list[Pile] = []
    cards: list[Card] = []
    for suit in range(len(SUITS)):
        of_suit = [card for card in CARDS if card.suit == suit]
        for deck in of_suit[:KING], of_suit[KING:]:
            height = dice.choice(_CROWDED_HEIGHTS)
            foundations.append(tuple(deck[:height]))
            cards += deck[height:]
    dice.shuffle(cards)
    hidden = [cards.pop() for _ in range(stock)]
    waste = [cards.pop() for _ in range(dice.choice(_CROWDED_WASTE))]
    columns = [[cards.pop()] for _ in range(CLASSIC.columns)]
    for card in cards:
        dice.choice(columns).append(card)
    laid, face_down = tuple(map(tuple, columns)), (0,) * len(columns)
    return Position(CLASSIC, laid, face_down, tuple(foundations), tuple(waste), tuple(hidden), 0)


def _write(listed: dict[int, Ending]) -> None:
    rows = ([n, p.grade, p.deal, p.start.board, *p.themes] for n, p in sorted(listed.items()))
    LIST.write_text("".join(" ".join(map(str, row)) + "\n" for row in rows), "ascii")


def find() -> None:
    listed = read_list()
    open_places = {
        grade: [n for n in range(row * PER_GRADE + 1, (row + 1) * PER_GRADE + 1) if n not in listed]
        for row, grade in enumerate(Grade)
    }
    last_deal = max((puzzle.deal for puzzle in listed.values()), default=_FIRST_DEAL - 1)
    with tqdm(total=len(Grade) * PER_GRADE, initial=len(listed), unit="puzzle") as progress:
        for number in count(last_deal + 1):
            if not any(open_places.values()):
                break
            # One from each game, so that no puzzle gives another away.
            for position in _traps(number):
                if (grade := _grade(position)) and open_places[grade] and _can_be_judged(position):
                    puzzle = Ending(grade, number, Start.at(position), themes_of(position))
                    listed[open_places[grade].pop(0)] = puzzle
                    progress.update()
                    break
            _write(listed)
    _add_rare_themes(listed)
