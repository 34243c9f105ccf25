"""Starts the game on the table that the boot script painted."""

from game.player.links import is_embed, read_link
from game.player.player import Player
from game.player.storage.store import Store
from game.web.advisor import Advisor
from game.web.browser.dom import Event, boot, button, listen, window
from game.web.browser.local_storage import BrowserStorage
from game.web.commands import Commands
from game.web.dialogs import backup, daily, guide, picker, settings, share, statistics
from game.web.input.buttons import Buttons
from game.web.input.keyboard import Keyboard
from game.web.input.pointer import Pointer
from game.web.lifecycle import Lifecycle
from game.web.play import Play
from game.web.postmortem import PostMortem
from game.web.view.finder import Finder
from game.web.view.notices import Notices


def start() -> None:
    notices = Notices()
    store = Store(BrowserStorage(), lambda trouble: notices.warn("damage", trouble.value))
    address = window.location.hash
    settings.use_page_language()
    link = read_link(address)
    player = Player(store, embedded=link if is_embed(address) else None)
    player.arrive(link, boot.tabGame())

    play = Play(player, notices)
    actions = Buttons(play)
    commands = Commands(play, actions)
    finder = Finder(play)
    Pointer(play, finder)
    Keyboard(play, finder, actions)
    PostMortem(play, Advisor(play, actions), commands, actions)
    looks = settings.SettingsDialog(play, actions)
    Lifecycle(play, looks.apply)

    def fill_menu() -> None:
        button("return").disabled = not player.can_bring_back

    actions.opens("menu", "menu", fill_menu)
    actions.opens("keys", "keys")
    actions.opens("about", "about")
    actions.opens("guide rules", "guide", lambda: guide.fill(play.session.game.rules))
    picker.Picker(player, commands, actions)
    daily.Calendar(player, commands, actions)
    statistics.Statistics(play, commands, actions)
    backup.Backup(play, actions, looks.apply)
    share.Sharing(play, actions)

    def address_changed(event: Event) -> None:
        if player.embedded or is_embed(window.location.hash):
            window.location.reload()
        else:
            looks.apply()
            commands.follow_address()

    listen(window, "hashchange", address_changed)
    play.changed()
    commands.report(link.problem)
    boot.ready()
