"""The licences of everything that the site ships, in one text."""

import json
from pathlib import Path

from tools.build import node

_SHIPPED = ("@pyscript/core", "uqr", "workbox-precaching")


def licences(root: Path) -> str:
    own = root / "licences"
    parts = {
        "Licences": own / "notice.txt",
        "Pyodide": own / "MPL-2.0.txt",
        "Python": own / "Python.txt",
    }
    selector = ", ".join(f'[name="{name}"], [name="{name}"] *' for name in _SHIPPED)
    packages = json.loads(node.run(root, "npm", "query", selector))
    for package in sorted(packages, key=lambda package: package["location"]):
        for file in sorted((root / package["location"]).glob("LICENSE*")):
            parts[package["name"]] = file
    # The mark makes a browser read it as UTF-8, whatever the host says.
    return "\ufeff" + "\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{file.read_text(encoding='utf-8')}"
        for title, file in parts.items()
    )
