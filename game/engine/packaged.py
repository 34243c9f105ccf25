"""The files that ship beside the code. In the browser they stay inside the game's archive."""

from pathlib import Path


def read_packaged(path: Path) -> bytes:
    """Raises OSError. The importer reads folders and archives alike."""
    data: bytes = __spec__.loader.get_data(str(path))  # type: ignore[union-attr]
    return data
