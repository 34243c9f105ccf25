"""The model: what each deal's result must be, from what the player did and from rules.md alone.

Its methods are named after the calls that it hears of. One that returns a function has that
function called once the real call is over.
"""

from copy import deepcopy
from dataclasses import dataclass

from game.engine.assist.finish import is_as_good_as_won
from game.engine.history import status_so_far
from game.player import clock

UNFINISHED, LOST, WON = range(3)
RESULTS = {"": UNFINISHED, "lost": LOST, "won": WON}


@dataclass
class Entry:
    counted: bool = False
    result: int = UNFINISHED
    reset_at: int = UNFINISHED  # the result that it had when the statistics were reset
    deleted: str = ""  # "here" or "elsewhere"
    on_its_day: bool = False

    @property
    def counts(self):
        return self.counted and not (self.deleted or self.result == self.reset_at != UNFINISHED)


def deal_of(save):
    return save.game, save.deal, save.board, save.day[:4] < "2026" and save.day[:4]


def entry_of(save):
    """What a save says, in the model's terms."""
    deleted = ("here", "elsewhere")[save.deleted == save.deleted_elsewhere] * save.is_deleted
    result = RESULTS[save.result]
    return Entry(save.counted, result, result * save.is_reset, deleted, save.on_its_day)


class Ledger:
    def __init__(self, saves):
        self.entries = {deal_of(save): entry_of(save) for save in saves if save.is_own}
        self._gestures = []

    def of(self, save):
        return self.entries.setdefault(deal_of(save), Entry()) if save.is_own else Entry()

    def play(self, session, *_arguments):
        entry, before, save = self.of(session.save), session.node, session.save
        self.annotate(session)

        def played():
            entry.counted = True
            entry.on_its_day |= save.day == clock.today().isoformat() and entry.result != WON
            if session.losses_behind:
                entry.result = max(entry.result, LOST)
            # Pressing Auto-finish at the end of the solver's line is not the player's win.
            was_led = not before.is_own and before.depth > save.dealt
            self._gestures.append((entry, before if was_led else None, session.node))

        return played

    def settle(self):
        """Judge the gestures, once the page has had time for its searches."""
        for entry, led_to, node in self._gestures:
            if is_as_good_as_won(node.position):
                if not (led_to and is_as_good_as_won(led_to.position)):
                    entry.result = WON
            elif status_so_far(node.position) == "lost":
                entry.result = max(entry.result, LOST)
        self._gestures = []

    def annotate(self, session, *_arguments):
        if session.save.is_deleted:
            self.of(session.save).deleted = ""

    def prove_lost(self, session, _node):
        entry = self.of(session.save)

        def proved():
            entry.result = max(entry.result, LOST * bool(session.save.result))

        return proved

    def new_game(self, player):
        if player.session.save.counted and not player.session.save.is_deleted:
            entry = self.of(player.session.save)
            entry.result = max(entry.result, LOST)

    def begin(self, player, start):
        def begun():
            if start.board:
                self.of(player.session.save).deleted = ""

        return begun

    def delete(self, player, id):
        if save := player.shelf.get(id):
            entry = self.of(save)
            entry.deleted = entry.deleted or "here"

    def restore(self, player, id):
        if save := player.shelf.get(id):
            self.of(save).deleted = ""

    def reset_statistics(self, _player):
        for entry in self.entries.values():
            entry.reset_at = entry.result

    def copy(self, only=None):
        return deepcopy({deal: e for deal, e in self.entries.items() if only in (None, deal)})

    def receive(self, theirs, here):
        """An import only adds. `here` has the deals that were more than looked at."""
        for deal, their in theirs.items():
            mine = self.entries.setdefault(deal, Entry())
            if deal not in here:
                mine.deleted, mine.reset_at = their.deleted and "elsewhere", their.reset_at
            elif mine.deleted == "elsewhere" and not their.deleted:
                mine.deleted = ""
            mine.counted |= their.counted
            mine.on_its_day |= their.on_its_day
            mine.result = max(mine.result, their.result)
