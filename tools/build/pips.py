"""Each suit's sign in each of its inks, as custom properties such as --clubs-green.

A mask could take the ink from the text, but a mask for every sign makes each frame dearer.
"""

from urllib.parse import quote

_INKS = {
    "black": "#16181d",
    "red": "#bd1228",
    "green": "#0a6b2c",
    "blue": "#0d4fc4",
    "orange": "#a84600",
}
_SIGNS = {
    "clubs": (
        ("black", "green", "blue"),
        "<circle cx='50' cy='25' r='23'/><circle cx='24' cy='59' r='23'/>"
        "<circle cx='76' cy='59' r='23'/>"
        "<path d='M42 42h16l4 16h-8q0 28 14 41H32q14-13 14-41h-8z'/>",
    ),
    "spades": (
        ("black",),
        "<path d='M50 0C62 22 93 38 93 62c0 22-28 27-39 10q2 18 13 27H33q11-9 13-27"
        "C35 89 7 84 7 62 7 38 38 22 50 0z'/>",
    ),
    "hearts": (
        ("red",),
        "<path d='M50 98C37 74 3 56 3 29 3 0 42-6 50 24 58-6 97 0 97 29c0 27-34 45-47 69z'/>",
    ),
    "diamonds": (
        ("red", "blue", "orange"),
        "<path d='M50 0q17 28 40 50-23 22-40 50Q33 72 10 50 33 28 50 0z'/>",
    ),
}


def pip_styles() -> str:
    inks = [f"--{name}:{colour}" for name, colour in _INKS.items()]
    signs = [
        f'--{suit}-{ink}:url("data:image/svg+xml,'
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100' "
        f"fill='{quote(_INKS[ink])}'>{shape}</svg>\")"
        for suit, (names, shape) in _SIGNS.items()
        for ink in names
    ]
    return f":root{{{';'.join(inks + signs)}}}"
