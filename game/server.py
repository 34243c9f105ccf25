"""Serves the built site on loopback."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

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


def site_server(site: Path, port: int) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(SiteHandler, directory=str(site)))
