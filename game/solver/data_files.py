"""The solver's data is text files of words in rows. A row that starts with # is a heading."""

from pathlib import Path

from game.engine.packaged import read_packaged

DATA = Path(__file__).parent / "data"


def read_rows(path: Path) -> list[list[str]]:
    """Read a file's rows. A file that does not exist has none."""
    try:
        lines = read_packaged(path).decode().splitlines()
    except OSError:
        return []
    return [line.split() for line in lines if not line.startswith("#")]
