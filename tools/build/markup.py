"""The page's templates: index.html and every dialog."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader


def markup(root: Path, **fields: str) -> str:
    """The page with these fields written in as they are. A field left out is blank."""
    templates = Environment(loader=FileSystemLoader(root), trim_blocks=True, lstrip_blocks=True)
    dialogs = [f"dialogs/{path.name}" for path in sorted((root / "dialogs").glob("[!_]*.html"))]
    return templates.get_template("index.html").render(fields, dialogs=dialogs)
