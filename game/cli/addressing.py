"""Gives a built site its own address, which link previews and search engines need.

It edits finished files, so that `export --url` works without the build's tools.
"""

import re
from base64 import b64encode
from hashlib import sha256
from html import escape
from urllib.parse import quote, urlsplit
from xml.etree import ElementTree

Files = dict[str, bytes]

SERVICE_WORKER = "service-worker.js"
_SITEMAP = "http://www.sitemaps.org/schemas/sitemap/0.9"
# These two follow templates/listing.html.
_LINK = re.compile(r'(<link rel="alternate" hreflang="[\w-]+" href|"og:image" content)="([^"]*)"')
_OWN_ADDRESS = re.compile(r'<link rel="canonical" href="([^"]*)">(<meta property="og:url"[^>]*>)?')


def site_address(text: str) -> str:
    """The address of the site's folder, in ASCII. A ValueError says what is wrong with it."""
    try:
        parts = urlsplit(text.strip())
        host = (parts.hostname or "").encode("idna").decode()
        has_host = bool(re.fullmatch(r"[\w.:-]+", host)) and parts.port != 0
    except ValueError:
        raise ValueError(f"{text!r} has a host or a port that cannot be") from None
    if parts.scheme not in ("http", "https") or not has_host:
        raise ValueError(f"{text!r} is not a whole address, such as https://example.org/thieves/")
    if parts.query or parts.fragment or parts.username:
        raise ValueError(f"{text!r} must name a folder, with no ?, # or user name")
    path = quote(re.sub(r"/index\.html$", "", parts.path).rstrip("/"), safe="/%@+")
    return f"{parts.scheme}://{parts.netloc.encode('idna').decode().lower()}{path}/"


def with_address(files: Files, address: str) -> Files:
    """The site with absolute links, canonical links and a sitemap, in place of any that it had."""
    earlier = _OWN_ADDRESS.search(files["index.html"].decode())
    pages = sorted(name for name in files if name.endswith("index.html"))
    urls = {name: address + name.removesuffix("index.html") for name in pages}
    changed, worker = {}, files[SERVICE_WORKER].decode()
    for name, url in urls.items():
        page = _with_absolute_links(files[name].decode(), address, earlier[1] if earlier else "")
        changed[name] = _with_own_address(page, url, "rules/" in name).encode()
        # The service worker refuses a page that does not match its hash.
        for hashed in (integrity, content_hash):
            worker = worker.replace(f'"{hashed(files[name])}"', f'"{hashed(changed[name])}"')
    sitemap = _sitemap(sorted(urls.values()))
    return files | changed | {SERVICE_WORKER: worker.encode(), "sitemap.xml": sitemap}


def integrity(data: bytes) -> str:
    """A hash in the form that browsers check."""
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"


def content_hash(data: bytes) -> str:
    """A hash short enough for a name."""
    return sha256(data).hexdigest()[:10]


def _with_absolute_links(page: str, address: str, earlier_address: str) -> str:
    def absolute(link: re.Match[str]) -> str:
        from_root = re.sub(r"^(\.\.?/)+", "", link[2].removeprefix(earlier_address))
        return f'{link[1]}="{escape(address)}{from_root}"'

    return _LINK.sub(absolute, page)


def _with_own_address(page: str, url: str, is_rules: bool) -> str:
    tags = f'<link rel="canonical" href="{escape(url)}">'
    if is_rules:  # Facebook leads to `og:url`, which would drop the game from a link to one
        tags += f'<meta property="og:url" content="{escape(url)}">'
    return _OWN_ADDRESS.sub("", page).replace("</title>", "</title>" + tags, 1)


def _sitemap(urls: list[str]) -> bytes:
    sitemap = ElementTree.Element("urlset", xmlns=_SITEMAP)
    for url in urls:
        ElementTree.SubElement(ElementTree.SubElement(sitemap, "url"), "loc").text = url
    ElementTree.indent(sitemap)
    return bytes(ElementTree.tostring(sitemap, "utf-8", xml_declaration=True))
