"""Plants faults one at a time, and counts those that a test without a browser catches.

python -m tools.planted_faults [NUMBER...]
"""

import shutil
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.build.site import ROOT

_COPIED = ("game", "tests", "tools", "templates", "styles", "static")
_MACHINE = "tests/page/test_machine.py"
# The machine is the slowest, so it runs only for a fault that the others miss.
_RUNS = (("tests/page", "tests/player", f"--ignore={_MACHINE}"), (_MACHINE,))


class Fault(NamedTuple):
    does: str
    file: str
    right: str
    wrong: str


def faults() -> list[Fault]:
    listed = tomllib.loads((ROOT / "tools/data/planted-faults.toml").read_text(encoding="utf-8"))
    return [Fault(**fields) for fields in listed["fault"]]


def caught_by(fault: Fault) -> str:
    """Run the tests on a copy with the fault in it, and give the name of the first that fails."""
    with TemporaryDirectory() as folder:
        for name in _COPIED:
            shutil.copytree(ROOT / name, Path(folder, name))
        for name in "index.html", "pyproject.toml":
            shutil.copy(ROOT / name, folder)
        text = (path := Path(folder, "game", fault.file)).read_text(encoding="utf-8")
        if text.count(fault.right) != 1:
            raise SystemExit(f"{fault.file} must hold this exactly once: {fault.right}")
        path.write_text(text.replace(fault.right, fault.wrong), encoding="utf-8")
        for tests in _RUNS:
            pytest = [sys.executable, "-m", "pytest", "-xq", "--tb=no", "-m", "not thorough"]
            run = subprocess.run([*pytest, *tests], cwd=folder, capture_output=True, text=True)
            if failed := [line for line in run.stdout.splitlines() if line.startswith("FAILED")]:
                return failed[0].split()[1]
    return ""


def main() -> None:
    numbered = dict(enumerate(faults(), 1))
    chosen = {number: numbered[number] for number in map(int, sys.argv[1:])} or numbered
    caught, first = 0, numbered[1]
    if test := caught_by(first._replace(wrong=first.right)):
        raise SystemExit(f"{test} fails with no fault planted.")
    with ThreadPoolExecutor(2) as pool:
        for number, test in zip(chosen, pool.map(caught_by, chosen.values()), strict=True):
            caught += bool(test)
            print(f"{number}. {chosen[number].does}: {test or 'NOT CAUGHT'}", flush=True)
    print(f"{caught} of {len(chosen)} caught")


if __name__ == "__main__":
    main()
