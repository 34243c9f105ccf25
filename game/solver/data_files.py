"""The solver's data: text files of words in rows, where a row that starts with # is a heading."""

from pathlib import Path

DATA = Path(__file__).parent / "data"


def read_rows(path: Path) -> list[list[str]]:
    """A file that does not exist has none."""
    lines = path.read_text(encoding="ascii").splitlines() if path.exists() else []
    return [line.split() for line in lines if not line.startswith("#")]
