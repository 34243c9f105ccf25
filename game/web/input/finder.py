"""Find a card: lights up what matters to the card that is pointed at, held or focused."""

from game.engine.assist.kin import kin_of
from game.page.contents import tag, with_suits
from game.player.places import FOUNDATIONS, Spot, cards_in, is_face_up
from game.player.text.wording import kin_text
from game.web.browser.dom import Part, fill
from game.web.page import page


class Finder:
    def __init__(self) -> None:
        self._spot: Spot | None = None
        self.text = ""
        page.after_moving.append(lambda scene: self.hide())

    def show(self, spot: Spot | None) -> None:
        table, position = page.table, page.table.position
        if spot and (spot.pile in FOUNDATIONS or not is_face_up(position, spot)):
            spot = None
        if spot == self._spot:
            return
        self._spot, self.text = spot, ""
        marks: dict[Part, str] = {}
        if spot:
            found = kin_of(position, cards_in(position, spot.pile)[spot.depth])
            for kind, kin in found._asdict().items():
                marks |= {table.part_of(card): kind for card in kin.in_play}
            self.text = kin_text(found)
        fill({"#finder": {"hidden": not spot, "children": [tag("span", *with_suits(self.text))]}})
        table.mark("data-kin", marks)

    def hide(self) -> None:
        self.show(None)
