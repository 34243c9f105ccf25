"""Finds a Chromium for the tests and benchmarks. Run as a module, it gets one if there is none."""

import shutil
import subprocess
import sys
from typing import Any

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def system_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch_options() -> dict[str, Any]:
    # The last such flag wins. Playwright's own turns off the partitioning of a frame's storage.
    return {"executable_path": system_chromium(), "args": ["--disable-features=PaintHolding"]}


if __name__ == "__main__" and not system_chromium():
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
