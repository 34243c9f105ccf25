"""Serves the built site on loopback."""

import errno
import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# A browser keeps games for each port separately, so the port must be the same every day.
USUAL_PORT = 8040
_PACKAGE = Path(__file__).parent


def built_site() -> Path:
    """The site inside the installed wheel, or else the one built in the checkout."""
    for site in (_PACKAGE / "site", _PACKAGE.parent / "_site"):
        if (site / "index.html").is_file():
            return site
    raise FileNotFoundError("The site is not built yet; run `make build`")


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers insist on these types, and the system's table may lack them or have them wrong.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".txt": "text/plain; charset=utf-8",
    }

    def end_headers(self) -> None:
        # As on GitHub Pages. A sandboxed frame has no origin, and needs it to load the runtime.
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """A player has no use for a log of requests."""


class SiteServer(ThreadingHTTPServer):
    # On Windows this option would let two servers share one port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, site: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), partial(SiteHandler, directory=str(site)))


def on_first_free_port(site: Path, port: int) -> SiteServer:
    while True:
        try:
            return SiteServer(site, port)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
        port += 1
