"""The templates: the game's page with every dialog, and what all pages share."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from game.engine.rules import GAMES
from game.engine.text import translatable
from game.features import FEATURES
from game.player.text.language import LANGUAGES, SOURCE_LANGUAGE

# Where each language's pages are, from the site's root.
FOLDERS = {code: "" if code == SOURCE_LANGUAGE else f"{code}/" for code in LANGUAGES}
_SLOTS = "/slots.html"  # what a feature adds to templates that are not its own


def templates(root: Path, autoescape: bool = False) -> Environment:
    loader = FileSystemLoader(root)
    found = Environment(loader=loader, autoescape=autoescape, trim_blocks=True, lstrip_blocks=True)
    found.globals |= {"languages": LANGUAGES, "folders": FOLDERS, "games": GAMES, "_": translatable}
    return found


def markup(root: Path, features: Sequence[str] = FEATURES, /, **fields: str) -> str:
    """Give the game's page in English, with these fields as they are. A field left out is blank."""
    found = templates(root)
    files = feature_files(root, "*.html", features)
    fillers = [path for path in files if path.endswith(_SLOTS)]

    def slot(name: str, *arguments: object) -> str:
        """Join what each feature's macro of this name writes."""
        macros = (getattr(found.get_template(path).module, name, None) for path in fillers)
        return "".join(macro(*arguments) for macro in macros if macro)

    found.globals |= {"slot": slot, "features": features}
    dialogs = [path for path in files if path not in fillers]
    return found.get_template("index.html").render(fields, dialogs=dialogs)


def feature_files(root: Path, pattern: str, features: Sequence[str] = FEATURES) -> list[str]:
    """List the features' files that match, as paths from the root."""
    folders = (root / "game" / "features" / name for name in features)
    found = (path for folder in folders for path in sorted(folder.glob(pattern)))
    return [path.relative_to(root).as_posix() for path in found]


def preview_name(language: str, game: str = "") -> str:
    """Of the picture for link previews: the game's page has one, and each page of rules."""
    parts = "preview", "" if language == SOURCE_LANGUAGE else language, game
    return "-".join(filter(None, parts)) + ".jpg"


def preview(root: Path, language: str, game: str = "") -> str:
    """A new game or language borrows another's picture until `make pictures` has taken its own."""
    names = (preview_name(code, id) for id in (game, "") for code in (language, SOURCE_LANGUAGE))
    return next(name for name in names if (root / "static/public" / name).exists())
