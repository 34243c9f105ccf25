import doctest

from tools.build.site import ROOT


def test_the_python_example_runs():
    failed, tried = doctest.testfile(str(ROOT / "README.md"), False, encoding="utf-8")
    assert tried > 0
    assert failed == 0
