"""Finds a Chromium for the tests and benchmarks. Run as a module, it gets one if there is none."""

import shutil
import subprocess
import sys

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def system_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


if __name__ == "__main__" and not system_chromium():
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
