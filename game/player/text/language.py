"""The language in use. English is the source; other languages are gettext catalogues."""

from gettext import GNUTranslations, NullTranslations
from pathlib import Path

LANGUAGES = ("en", "ru")
_LOCALES = Path(__file__).parents[2] / "locales"
_catalogue = NullTranslations()


def use_language(language: str, locales: Path = _LOCALES) -> None:
    global _catalogue
    if language == LANGUAGES[0]:
        _catalogue = NullTranslations()
    else:
        with (locales / f"{language}.mo").open("rb") as file:
            _catalogue = GNUTranslations(file)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form that suits `count`, with `{count}` filled in."""
    return _catalogue.ngettext(singular, plural, count).replace("{count}", str(count))
