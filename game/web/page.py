"""The lasting parts of the page, handed to each feature as it is installed."""

from typing import NamedTuple

from game.player.player import Player
from game.web.commands import Commands
from game.web.hand import Hand
from game.web.input.buttons import Buttons
from game.web.loop import Loop
from game.web.view.notices import Notices
from game.web.view.table import Table


class Page(NamedTuple):
    player: Player
    loop: Loop
    hand: Hand
    commands: Commands
    buttons: Buttons
    notices: Notices
    table: Table
