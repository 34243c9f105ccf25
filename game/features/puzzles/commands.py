"""Choosing a puzzle or a lesson."""

from game.features.puzzles.solving import Solving
from game.page.contents import Contents, Tag, button, tag
from game.page.state import Concern, Sheet, State, action
from game.parts.coach.habits import habit_name
from game.parts.lessons import LESSONS
from game.parts.puzzles import next_puzzle, numbered, solved, start_of
from game.player.text.language import _
from game.solver.catalogue import Grade
from game.solver.coach.habits import Habit
from game.solver.puzzles import puzzles, puzzles_on


class PuzzleList(Sheet):
    def contents(self, state: State) -> Contents:
        saves, grade = state.player.shelf.saves().values(), self.fields["puzzle-grade"]
        numbers = [number for number, puzzle in puzzles().items() if puzzle.grade == grade]
        done, first = solved(saves), next_puzzle(saves, numbers)
        count = sum(str(number) in done for number in numbers)
        label = _("Play puzzle {number}").format(number=first)
        return {
            "#puzzle-list": [_entry(number, done.get(str(number))) for number in numbers],
            "#puzzle-tally": _("Solved: {count} of {all}").format(count=count, all=len(numbers)),
            "#puzzle-first": {"value": first, "children": [label]},
            "#puzzle-themes": [_theme(habit, done) for habit in Habit],
        }


def _entry(number: int, unaided: bool | None) -> Tag:
    label, mark = _("Puzzle {number}").format(number=number), None
    if unaided is not None:
        label += ", " + (_("solved") if unaided else _("solved with help"))
        mark = "won" if unaided else "helped"
    return button("puzzle", number, str(number), aria_label=label, data_mark=mark)


def _theme(habit: Habit, done: dict[str, bool]) -> Tag:
    numbers, name = puzzles_on(habit), habit_name(habit)
    count = sum(str(number) in done for number in numbers)
    lesson = _("Lesson") + " ✓" * (habit in done)
    tally = _("Puzzles: {count} of {all}").format(count=count, all=len(numbers))
    buttons = (
        button("lesson", habit, lesson, aria_label=f"{name}. {lesson}"),
        button("theme-puzzle", habit, tally, aria_label=f"{name}. {tally}"),
    )
    return tag("li", tag("span", name), tag("span", *buttons))


class _Theme(Concern):
    """While the player keeps to puzzles that have this theme, so does "Next puzzle"."""

    def __init__(self, habit: Habit) -> None:
        self.numbers = puzzles_on(habit)

    def keep_up(self, state: State) -> None:
        if state.session.save.puzzle not in map(str, self.numbers):
            del state.companions["puzzles"]


@action("puzzles")
def _open_list(state: State, value: str) -> None:
    saves = [save for save in state.player.shelf.saves().values() if save.puzzle.isdigit()]
    latest = max(saves, key=lambda save: save.order, default=None)
    puzzle = numbered(latest.puzzle) if latest else None
    state.sheet = PuzzleList("puzzles", puzzle_grade=puzzle.grade if puzzle else Grade.EASY)


@action("puzzle", "lesson")
def _choose(state: State, name: str) -> None:
    state.companions.pop("puzzles", None)
    _open(state, name)


@action("theme-puzzle")
def _choose_by_theme(state: State, habit: str) -> None:
    if habit in LESSONS:
        theme = _Theme(Habit(habit))
        _choose(state, str(next_puzzle(state.player.shelf.saves().values(), theme.numbers)))
        state.companions["puzzles"] = theme


@action("next-puzzle")
def _open_next(state: State, value: str) -> None:
    themes = (each.numbers for each in state.companions.values() if isinstance(each, _Theme))
    numbers, last = next(themes, list(puzzles())), int(state.session.save.puzzle)
    place = numbers.index(last) + 1 if last in numbers else 0
    saves = state.player.shelf.saves().values()
    _open(state, str(next_puzzle(saves, numbers[place:] + numbers[:place])))


def _open(state: State, name: str) -> None:
    """One that was solved is chosen to be solved again."""
    if start := start_of(name):
        state.lay(state.player.open_puzzle(name, start))
        if state.session.save.won:
            state.session.jump(state.session.first)
    else:
        state.tell(_("There is no such puzzle"))


@action("solving")
def _begin(state: State, value: str) -> None:
    state.activity = Solving(state.session.root)
    state.activity.keep_up(state)


@action("puzzle-again")
def _go_back(state: State, value: str) -> None:
    if isinstance(state.activity, Solving) and (
        lost := state.activity.referee.lost_win(state.node)
    ):
        state.session.go_to(lost.before)


@action("lesson-done")
def _leave_lesson(state: State, value: str) -> None:
    state.lay(state.player.leave_puzzles())
