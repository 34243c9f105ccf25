"""The build's own checks: the oldest browsers, and the licences."""

from subprocess import CalledProcessError

import pytest

from tools import compat
from tools.build import node
from tools.build.licences import licence_of
from tools.build.site import ROOT


@pytest.mark.parametrize(
    ("css", "name"),
    [
        ("a{width:calc(round(down,5px,2px))}", "round"),
        ("a{--x:mod(5,2)}", "mod"),
        ("a{field-sizing:content}", "field-sizing"),
        ("a:popover-open{top:0}", "popover-open"),
        ("@starting-style{a{top:0}}", "starting-style"),
    ],
)
def test_styles_too_new_for_the_oldest_browsers_are_found(css, name):
    assert name in compat.in_styles(css)


def test_so_are_methods_and_markup_and_old_ones_pass():
    assert list(compat.in_code("a.checkVisibility(); a.getClientRects()", set())) == [
        "checkVisibility"
    ]
    assert list(compat.in_markup('<dialog popover id="a">')) == ["popover"]
    assert compat.in_styles("a:has(b){rotate:atan2(1px,2px)}") == {}


def test_a_shipped_package_with_no_licence_fails_the_build():
    with pytest.raises(SystemExit, match="mystery is shipped"):
        licence_of(ROOT, {"name": "mystery", "location": "tools", "license": "Unheard-of"})


def test_a_top_level_await_fails_the_build(tmp_path, capfd):
    script = tmp_path / "script.js"
    script.write_text("export const late = await 1;")
    with pytest.raises(CalledProcessError):
        node.bundle(ROOT, str(script), module=True)
    assert "Top-level await" in capfd.readouterr().err
