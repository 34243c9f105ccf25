"""The built pages, as a search engine or a messenger reads them."""

import re
import shutil
import subprocess
import sys
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin

import pytest

from game.cli.addressing import integrity, with_address
from game.cli.exporting import read_site
from game.engine.rules import GAMES
from game.player.text.rulebook import rules_text
from game.server import built_site
from tools.build.site import ROOT

ADDRESS = "https://example.org/some/where/"
PATHS = ["", *(f"rules/{id}/" for id in GAMES)]
FOLDERS = {"en": "", "ru": "ru/"}


class Page(HTMLParser):
    def __init__(self, files, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(files[f"{path}index.html"].decode())
        self.text = "".join(text for tag, text in self.texts if tag not in ("script", "style"))
        self.base = urljoin(ADDRESS + path, "".join(self.values("base", "href")))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.append((self.lasttag, data))

    def values(self, tag, name, **others):
        found = (attrs for own, attrs in self.tags if own == tag and name in attrs)
        return [attrs[name] for attrs in found if others.items() <= attrs.items()]

    @property
    def listing(self):
        title = next(text for tag, text in self.texts if tag == "title")
        [description] = [a["content"] for _, a in self.tags if a.get("name") == "description"]
        return title, description, *self.values("meta", "content", property="og:title")

    @property
    def preview(self):
        [address] = self.values("meta", "content", property="og:image")
        return address


@pytest.fixture(scope="module")
def files():
    return with_address(read_site(built_site()), ADDRESS)


@pytest.fixture(scope="module")
def pages(files):
    return {f + path: Page(files, f + path) for f in FOLDERS.values() for path in PATHS}


def test_each_page_has_its_own_listing_in_its_own_language(pages):
    for column in zip(*(page.listing for page in pages.values()), strict=True):
        assert len(set(column)) == len(pages)
    for path, page in pages.items():
        is_russian = path.startswith("ru/")
        assert page.values("html", "lang") == ["ru" if is_russian else "en"]
        for text in (*page.listing, page.text):
            russian, latin = (len(re.findall(letter, text)) for letter in ("[а-я]", "[a-z]"))
            assert russian > 10 * latin if is_russian else latin > 10 * russian, (path, text)


def test_given_the_address_each_names_itself_and_its_translations(files, pages):
    for path, page in pages.items():
        english = ADDRESS + path.removeprefix("ru/")
        wanted = {"en": english, "ru": english.replace(ADDRESS, ADDRESS + "ru/")}
        for code, url in (wanted | {"x-default": english}).items():
            assert page.values("link", "href", hreflang=code) == [url]
        assert page.values("link", "href", rel="canonical") == [ADDRESS + path]
        own = page.values("meta", "content", property="og:url")
        assert own == ([ADDRESS + path] if "rules/" in path else [])
        assert page.preview.startswith(ADDRESS)
        assert page.preview.removeprefix(ADDRESS) in files
    assert len({page.preview for page in pages.values()}) == len(pages)
    listed = re.findall("<loc>(.*)</loc>", files["sitemap.xml"].decode())
    assert sorted(listed) == sorted(ADDRESS + path for path in pages)


def test_the_offline_copy_expects_the_pages_as_they_are_with_an_address(files, pages):
    for path in pages:
        assert integrity(files[f"{path}index.html"]).encode() in files["service-worker.js"]


def test_a_second_address_replaces_the_first(files):
    other = "https://example.com/"
    assert with_address(files, other) == with_address(read_site(built_site()), other)


def test_every_link_leads_somewhere_and_each_page_to_all_of_its_language(files, pages):
    for path, page in pages.items():
        links = [*page.values("a", "href"), *page.values("image", "href")]
        links += [*page.values("link", "href"), *page.values("img", "src")]
        reached = {urldefrag(urljoin(page.base, link)).url.removeprefix(ADDRESS) for link in links}
        assert reached <= {*files, *pages}, path
        folder = "ru/" if path.startswith("ru/") else ""
        assert reached >= {folder + other for other in PATHS}, path


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_a_page_of_rules_has_the_guides_rules_and_no_script(rules, pages):
    page = pages[f"rules/{rules.id}/"]
    text = "".join(page.text.replace("\ufe0e", "").split())
    assert [line for line in rules_text(rules) if "".join(line.split()) not in text] == []
    assert "script" not in dict(page.tags)
    assert ("Why is it so hard?" in page.text) == (rules.id == "forty-thieves")


@pytest.mark.thorough
def test_a_third_language_is_a_catalogue_and_one_line(tmp_path):
    for folder in ("templates", "game", "licences", "static", "styles", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in (
        "index.html",
        "package.json",
        "package-lock.json",
        "pyproject.toml",
        "pyscript.toml",
    ):
        shutil.copy(ROOT / file, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (tmp_path / "game/locales/de").mkdir()
    (tmp_path / "game/locales/de/page.po").write_text(
        'msgid "Undo"\nmsgstr "Zurück"\n\nmsgid "Play now"\nmsgstr "Jetzt spielen"\n', "utf-8"
    )
    line = tmp_path / "game/player/text/language.py"
    source = line.read_text("utf-8")
    line.write_text(source.replace('"Русский"', '"Русский", "de": "Deutsch"'), "utf-8")
    subprocess.run([sys.executable, "-m", "tools.build.site"], cwd=tmp_path, check=True)

    files = read_site(tmp_path / "_site")
    assert "Zurück" in Page(files, "de/").text
    assert "Jetzt spielen" in Page(files, "de/rules/lucas/").text
    assert "de" in Page(files, "ru/").values("input", "value")
    assert Page(files, "").values("link", "href", hreflang="de") == ["./de/"]
    assert b"game/locales/de.mo" in next(files[n] for n in files if n.endswith("game.zip"))
