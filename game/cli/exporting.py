"""Writes the site into a folder that may also hold somebody's own files."""

import re
from pathlib import Path

from game.cli.addressing import Files, integrity

# A line for each file that an export wrote: its hash, a space and its name.
RECORD = ".forty-thieves-export"


def read_site(folder: Path) -> Files:
    found = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def clashes(files: Files, folder: Path) -> list[Path]:
    """What writing the files would destroy: all in their way that is not an export's, unchanged."""
    exported = _recorded(folder)
    found = set()
    for name, data in files.items():
        path = folder / name
        parents = (folder / parent for parent in Path(name).parents)
        found |= {parent for parent in parents if _is_taken(parent) and not parent.is_dir()}
        if path.is_file():
            present = path.read_bytes()
            if present != data and (integrity(present), name) not in exported:
                found.add(path)
        elif _is_taken(path):
            found.add(path)
    return sorted(found)


def write_export(files: Files, folder: Path) -> None:
    earlier = {(hashed, name) for hashed, name in _recorded(folder) if name not in files}
    write_site(files, folder)
    record = earlier | {(integrity(data), name) for name, data in files.items()}
    lines = sorted(f"{hashed} {name}\n" for hashed, name in record)
    (folder / RECORD).write_text("".join(lines), encoding="utf-8")


def write_site(files: Files, folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _is_taken(path: Path) -> bool:
    return path.exists() or path.is_symlink()


def _recorded(folder: Path) -> set[tuple[str, str]]:
    path = folder / RECORD
    record = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
    return set(re.findall(r"(sha256-\S+) (\S+)", record))
