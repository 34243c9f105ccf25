"""Positions and players for tests to start from."""

from pathlib import Path
from random import Random

from game import Game, Move
from game.engine.assist.autoplay import AutoPlay
from game.engine.cards import CARDS, SUITS
from game.engine.lines import Node
from game.engine.notation.names import read_game
from game.engine.position import Position
from game.engine.rules import GAMES
from game.engine.starts import Start
from game.features.backup.file import exporting, importing
from game.features.embedding.reader import Reader
from game.player.player import Player
from game.player.sharing.link_reader import read_link
from game.player.storage.lines_text import graft_lines
from game.player.storage.store import Store
from game.solver.work import finish

DATA = Path(__file__).parent / "data"
DEAD_ENDS = (DATA / "dead-ends.txt").read_text().splitlines()
HOUSES = [a + b + c for a in ("", ":groups") for b in ("", ":redeal") for c in ("", ":takeback")]
# A dead end of Maria that takes a search: a column would empty if both sixes fitted on the seven.
TWO_SIXES = "KD 6C 6S|KH 7H|KS JS TH|KS JC TD|KD JS|KH JC|KC 9S|KC 9C|QC 3D 8H".split("|")  # noqa: SIM905
# A game that was winnable until its move number THROWN_AWAY_AT.
THROWN_AWAY, THROWN_AWAY_AT = (DATA / "slip.txt").read_text(), 95


def table(*columns, game="forty-thieves", waste="", stock="", home=None, down=()):
    """A position with just these cards. Columns that are not named hold a king."""
    rules, unused = read_game(game), list(CARDS)

    def pile(text):
        cards = []
        for name in text.split():
            card = next((c for c in unused if str(c) == name), None)
            cards.append(card or next(c for c in CARDS if str(c) == name))
            if card:
                unused.remove(card)
        return tuple(cards)

    heights = [height for suit in SUITS for height in (home or {}).get(suit, (0, 0))]
    foundations = tuple(
        pile(" ".join(rank + SUITS[index // 2] for rank in "A23456789TJQK"[:height]))
        for index, height in enumerate(heights)
    )
    laid = tuple(pile(text) for text in (*columns, *["KC"] * (rules.columns - len(columns))))
    face_down = (*down, *[0] * (rules.columns - len(down)))
    return Position(rules, laid, face_down, foundations, pile(waste), pile(stock)[::-1], 0)


def small_ending(game, seed, cards):
    """A whole position with a spent stock, and that many cards not yet home."""
    random, rules = Random(seed), read_game(game)
    foundations = [list(CARDS[13 * (n // 2) + 52 * (n % 2) :][:13]) for n in range(8)]
    short = random.sample(foundations, random.randint(2, 5))
    out = [random.choice([f for f in short if f]).pop() for _ in range(cards)]
    random.shuffle(out)
    # Few columns, or there would always be room.
    piles = [[] for _ in range(random.randint(3, 5))]
    for card in out:
        random.choice(piles).append(card)
    *columns, waste = map(tuple, piles)
    face_down = [random.randrange(len(c)) if c and rules.face_down else 0 for c in columns]
    if random.random() < 0.5:
        face_down = [0] * len(columns)
    homes = tuple(map(tuple, foundations))
    return Position(rules, tuple(columns), tuple(face_down), homes, waste, (), 0)


def tangled_finish(seed):
    """All 104 cards, dealt back from the foundations at random, so Auto-finish has an order."""
    random = Random(seed)
    foundations = [list(CARDS[13 * n :][:13]) for n in range(8)]
    *columns, waste = piles = [[] for _ in range(14)]
    for _ in CARDS:
        random.choice(piles).append(random.choice([f for f in foundations if f]).pop())
    columns = tuple(map(tuple, columns))
    return Position(GAMES["lucas"], columns, (0,) * 13, ((),) * 8, tuple(waste), (), 0)


def random_game(game, seed, moves):
    random = Random(seed)
    walk = Game(game, seed + 1)
    while len(walk.moves) < moves and (legal := walk.legal_moves()):
        walk.play(random.choice(legal))
    return walk


def words(moves):
    return " ".join(map(str, moves))


class Storage(dict):
    """Stands for localStorage. `room` is in characters."""

    room = float("inf")

    @property
    def used(self):
        return sum(map(len, self.values()))

    def put(self, key, text):
        if text is None:
            self.pop(key, None)
            return True
        grows = len(text) > len(self.get(key, ""))
        if (
            grows
            and self.room < float("inf")
            and self.used + len(text) - len(self.get(key, "")) > self.room
        ):
            return False
        self[key] = text
        return True

    def under(self, prefix):
        return {key: text for key, text in self.items() if key.startswith(prefix)}


def visit(storage, address="", embed=False, tab_game=""):
    """A player who has just opened the page. What they were told is in `news`."""
    link = read_link("https://example.org/" + address, is_own_address=True)
    player = Reader(Store(storage), link) if embed else Player(Store(storage))
    player.news = player.arrive(link, tab_game)
    return player


def play(player, moves, autoplay="off"):
    for word in moves.split() if isinstance(moves, str) else moves:
        player.session.play([Move.parse(word)], AutoPlay(autoplay))
    player.save()


def line_of(node):
    return " ".join(step.word for step in node.path()[1:])


def shown(player):
    """The record of what is on a player's table."""
    save = player.session.save
    return f"{save.game} {save.deal} {line_of(player.session.node)}".strip()


def lines_of(save):
    return {line_of(end) for end in graft_lines(Node(), save.lines).ends}


def export(player):
    player.save()
    return finish(exporting(player.store, player.shelf, player.settings)).encode()


def load(player, backup):
    imported = finish(importing(player.store, player.shelf, player.settings, backup))
    player.catch_up()
    return imported


def begin(player, game, number):
    return player.begin(Start(GAMES[game], number))


def ending_with_stock(game, seed, cards):
    """A small ending in which some of the cards are still to be turned."""
    position, random = small_ending(game, seed, cards), Random(seed)
    columns = [column[: random.randint(1, 5)] for column in position.columns]
    spare = [c for old, new in zip(position.columns, columns, strict=True) for c in old[len(new) :]]
    talon = (*position.waste, *spare)
    turned = random.randint(0, len(talon))
    return position._replace(
        columns=tuple(columns),
        face_down=tuple(
            min(n, len(c[1:])) for n, c in zip(position.face_down, columns, strict=True)
        ),
        waste=talon[:turned],
        stock=talon[turned:],
        redeals=random.randint(0, position.rules.redeals),
    )


def reshuffled(position, seed):
    """The same to a player's eye, with the hidden cards in another order."""
    columns = list(zip(position.columns, position.face_down, strict=True))
    hidden = [*position.stock, *(card for cards, down in columns for card in cards[:down])]
    Random(seed).shuffle(hidden)
    laid = tuple((*(hidden.pop() for _ in range(down)), *cards[down:]) for cards, down in columns)
    return position._replace(columns=laid, stock=tuple(hidden))


def unseen(position):
    """As a board of real cards: nobody knows the hidden ones."""
    columns = zip(position.columns, position.face_down, strict=True)
    hidden = [*position.stock, *(card for cards, down in columns for card in cards[:down])]
    return position._replace(unknown=frozenset(hidden))


def played(position, moves):
    for move in moves:
        position = position.after(move)
    return position
