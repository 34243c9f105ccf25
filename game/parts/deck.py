"""How the cards look. The build makes the table's styles from this, and picture.py draws by it."""

# SVG paths, in a square of 100.
SUIT_SHAPES = {
    "C": "M50 2a23 23 0 1 1 0 46 23 23 0 1 1 0-46zM24 36a23 23 0 1 1 0 46 23 23 0 1 1 0-46z"
    "M76 36a23 23 0 1 1 0 46 23 23 0 1 1 0-46zM42 42h16l4 16h-8q0 28 14 41H32q14-13 14-41h-8z",
    "S": "M50 0C62 22 93 38 93 62c0 22-28 27-39 10q2 18 13 27H33q11-9 13-27"
    "C35 89 7 84 7 62 7 38 38 22 50 0z",
    "H": "M50 98C37 74 3 56 3 29 3 0 42-6 50 24 58-6 97 0 97 29c0 27-34 45-47 69z",
    "D": "M50 0q17 28 40 50-23 22-40 50Q33 72 10 50 33 28 50 0z",
}
INKS = {
    "black": "#16181d",
    "red": "#bd1228",
    "green": "#0a6b2c",
    "blue": "#0d4fc4",
    "orange": "#9c4000",
}

CARD_W, CARD_H = 100, 140
# The middle of each pip, across and down the card. Those in the lower half stand on their heads.
PIP_SIZE, ACE_SIZE = 19, 48
_CORNERS = ((34, 26), (66, 26), (34, 114), (66, 114))
_SIX = (*_CORNERS, (34, 70), (66, 70))
_EIGHT = (*_CORNERS, (34, 55), (66, 55), (34, 85), (66, 85))
PIP_PLACES = {
    1: ((50, 70),),
    2: ((50, 26), (50, 114)),
    3: ((50, 26), (50, 70), (50, 114)),
    4: _CORNERS,
    5: (*_CORNERS, (50, 70)),
    6: _SIX,
    7: (*_SIX, (50, 48)),
    8: (*_SIX, (50, 48), (50, 92)),
    9: (*_EIGHT, (50, 70)),
    10: (*_EIGHT, (50, 40), (50, 100)),
}
