"""What the built markup shows once a scene's contents are written into it."""

from copy import copy
from functools import cache

from bs4 import BeautifulSoup

from tools.build.markup import markup
from tools.build.site import ROOT

_NOT_FOR_PYTHON = "dialog, script, svg, #board, #table, #bar, #before-python, #update"


@cache
def document():
    return BeautifulSoup(markup(ROOT), "html.parser")


@cache
def outside_dialogs():
    return document().select(f":is(body, #board, #bar) > :not({_NOT_FOR_PYTHON})")


def filled(contents, parts):
    """Copies of these parts, without what is hidden or disabled."""
    soup = BeautifulSoup("", "html.parser")
    soup.extend([copy(part) for part in parts])
    for selector, given in contents.items():
        for element in soup.select(selector):
            _patch(soup, element, _as_attributes(given))
    for element in soup.select("[hidden], [disabled]"):
        element.extract()
    return soup


def buttons_in(contents, parts):
    """The action and value of each button that `filled` would hold, found far faster."""
    patches, found = {}, []
    for selector, given in contents.items():
        for element in matching(selector):
            patches.setdefault(id(element), {}).update(_as_attributes(given))

    def visit(node):
        if isinstance(node, str):
            return
        is_made = isinstance(node, dict)
        own = node if is_made else node.attrs | patches.get(id(node), {})
        if any(own.get(name) not in (None, False) for name in ("hidden", "disabled")):
            return
        if own.get("data-action"):
            found.append((str(own["data-action"]), str(own.get("value", ""))))
        children = own.get("children", () if is_made else node.contents)
        for child in () if isinstance(children, str) else children:
            visit(child)

    for part in parts:
        visit(part)
    return found


@cache
def matching(selector):
    return document().select(selector)


def _as_attributes(given):
    return given if isinstance(given, dict) else {"children": given}


def _patch(soup, element, given):
    for name, value in given.items():
        if name == "children":
            element.clear()
            for child in [value] if isinstance(value, str) else value:
                element.append(child if isinstance(child, str) else _made(soup, child))
        elif value is None or value is False:
            element.attrs.pop(name, None)
        elif name != "tag":
            element[name] = str(value)


def _made(soup, tag):
    _patch(soup, element := soup.new_tag(tag["tag"]), tag)
    return element
