"""Moves are played again when something under them has changed: a card, or a house rule."""

from collections.abc import Iterator, Sequence

from game.engine.assist.autoplay import AutoPlay
from game.engine.declarations import hidden_at
from game.engine.lines import Node
from game.engine.moves import HOME, IllegalMove, Move
from game.engine.position import Position
from game.engine.starts import Start
from game.page.messages import way_back_value
from game.page.state import Button, State
from game.parts.reviewed import mark_advised
from game.player.clock import Stopwatch
from game.player.player import way_to
from game.player.session import Session
from game.player.sharing.link_reader import link_to_line
from game.player.storage.digest import node_names
from game.player.storage.fields import with_words
from game.player.storage.format import Origin
from game.player.text.language import _, ngettext


def carry_on(state: State, start: Start) -> None:
    """Go on from a changed start with the moves that led here, and say what did not come along.

    The old game stays as it is.
    """
    old, save, way_back = state.session, state.session.save, way_to(state.session)
    if save.origin is Origin.MOVES:
        left_out = _carry_shared_moves(state, start)
    else:
        state.lay(state.player.begin(start))
        if state.session is old or not (save.counted and old.can_undo):
            return
        if save.won or state.session.save.won:
            text = _("A game that is won keeps its own moves, so none were carried over.")
            state.tell(text, Button(_("Bring back"), "bring-back", way_back_value(way_back)))
            return
        left_out = _carry_own_moves(old, state.session, state.player.settings.autoplay)
    if left_out:
        text = " ".join([left_out_text(left_out), _("The game as it was is kept.")])
        state.tell(text, Button(_("Bring back"), "bring-back", way_back_value(way_back)))


def _carry_shared_moves(state: State, start: Start) -> int:
    """Lay somebody else's line under other rules. Gives how many moves are left out."""
    line, end = state.session.node.path()[1:], Node(start.position)
    for node in line:
        if _after_the_same(end.position, node.move, node):
            end = end.play(node.move)
    state.lay(state.player.open_link(link_to_line(start, end)))
    state.session.jump(state.session.find(end.words()))
    state.news = None
    return len(line) - end.depth


def _carry_own_moves(old: Session, session: Session, autoplay: AutoPlay) -> int:
    """Replay the old game in the new, with its time and marks. Gives how many are left out."""
    save = old.save
    session.clock = Stopwatch(max(save.seconds, session.save.seconds))
    session.update(
        undone=session.save.undone or save.undone,
        coached=session.save.coached or save.has_had_help,
        advised=with_words(session.save.advised, save.advised),
        shuffled=max(session.save.shuffled, save.shuffled),
    )
    session.jump(session.first)
    return play_again(session, [n for n in old.node.path()[save.dealt + 1 :] if n.is_own], autoplay)


def left_out_text(count: int) -> str:
    return ngettext(
        "{count} later move no longer fits, and is left out.",
        "{count} later moves no longer fit, and are left out.",
        count,
    )


def play_again(
    session: Session, nodes: Sequence[Node], autoplay: AutoPlay, first: Move | None = None
) -> int:
    """Play those moves that still do the same thing, and give how many do not.

    `first` replaces the first of them.
    """
    left_out, advised = 0, session.save.advised.split()
    names = node_names(nodes[-1]) if nodes else []
    for gesture in _gestures(nodes):
        position, moves = session.position, []
        for node in gesture:
            move = first if first and node is nodes[0] else node.move
            if following := _after_the_same(position, move, node):
                position = following
                moves.append(move)
        left_out += len(gesture) - len(moves)
        if moves:
            # Earlier gestures bring their own automatic moves along.
            following_on = autoplay if gesture[-1] is nodes[-1] else AutoPlay.OFF
            session.play(moves, following_on, is_correction=True)
            if names[gesture[-1].depth] in advised:
                mark_advised(session)
    return left_out


def _gestures(nodes: Sequence[Node]) -> Iterator[list[Node]]:
    gesture = []
    for node in nodes:
        gesture.append(node)
        if node.is_stop or node is nodes[-1]:
            yield gesture
            gesture = []


def _after_the_same(position: Position, move: Move, old: Node) -> Position | None:
    """Give the position after a move, or None if it is illegal now or involves other cards."""
    assert old.parent
    was = old.parent.position
    try:
        following = position.after(move)
    except IllegalMove:
        return None
    if move.shown is not None and hidden_at(position, move) != hidden_at(was, move):
        return None
    if move.source == HOME or move.is_turn:
        return following
    # A corrected card has another face, but still lies as deep in its pile.
    is_as_deep = len(position.pile(move.source)) == len(was.pile(move.source))
    return following if is_as_deep or _faces(position, move) == _faces(was, move) else None


def _faces(position: Position, move: Move) -> list[int]:
    return [card.face for card in position.moved_cards(move)]
