"""The storage of a player with thousands of results."""

from game import Move
from game.engine.assist.autoplay import AutoPlay
from game.engine.rules import CLASSIC
from game.engine.starts import Start
from game.engine.switch import Switch
from game.player.session import Session
from game.player.storage.format import Origin
from game.player.storage.store import PREFIX
from tools.samples import WIN, WINNING_MOVES

_WITH_MOVES = 2000  # about as many as storage holds beside the other results


def many_results(count: int) -> dict[str, str]:
    session = Session.dealt(Start(CLASSIC, int(WIN.split()[1])), Origin.DEALT, None)
    for word in WINNING_MOVES:
        session.play([Move.parse(word)], AutoPlay.OFF)
    items = {}
    for n in range(count):
        save = session.save._replace(order=session.save.ended - n, seconds=600 + n)
        if n % 5:
            save = save._replace(won=False, gave_up=Switch(1), home=n % 104)
        if n >= _WITH_MOVES:
            save = save.shared_part._replace(pruned=True, lines="", deal=str(n))
        items[f"{PREFIX}game:{n:016x}"] = save.to_text()
    return items
