"""A scene: all that a view is given."""

from typing import NamedTuple

from game.engine.history import Status
from game.engine.lines import Node
from game.player.session import Session


class Scene(NamedTuple):
    session: Session
    node: Node  # the place shown; during a playback or a study it is not the session's own
    status: Status
    can_finish: bool
    in_study: bool
    # What differs from the scene before. A first scene has all three.
    moved: bool  # another place, of this game or another
    switched: bool  # another game
    restyled: bool  # another language or other settings
