"""Puts the built site into the wheel, so that an installed game needs no Node."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        if not (npm := shutil.which("npm")):  # on Windows, npm.cmd
            sys.exit("Node 20 or later is needed, with npm, to build the game from its source.")
        site = Path(self.root, "build", "site")
        if not Path(self.root, "node_modules", "ready").exists():
            subprocess.run([npm, "ci", "--ignore-scripts"], cwd=self.root, check=True)
        subprocess.run([sys.executable, "-m", "tools.build.site", site], cwd=self.root, check=True)
        build_data["force_include"][str(site)] = "game/site"
