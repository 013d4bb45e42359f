"""Choosing the language. One catalogue serves the rules and the window alike."""

import gettext
from functools import cache
from io import BytesIO

from cvgame.content.folders import ASSETS
from cvgame.engine.words import speak

LANGUAGES = {"en": "English", "fr": "Français"}


def use_language(language: str) -> None:
    """A message that the catalogue lacks is shown in English."""
    speak(language, _catalogue(language))


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    """Compiled in memory, so that no built file can fall behind its source."""
    source = ASSETS / "translations" / f"{language}.po"
    if not source.is_file():
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with source.open("rb") as file:
        write_mo(compiled, read_po(file, locale=language))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
