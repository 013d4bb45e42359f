"""Choosing the language. One catalogue serves the rules and the window alike."""

import locale
import os
import plistlib
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from cvgame.content.catalogue import Catalogue
from cvgame.content.folders import ASSETS
from cvgame.engine.words import speak

LANGUAGES = {"en": "English", "fr": "Français"}
SYSTEM = "system"


def use_language(language: str) -> None:
    """One of `LANGUAGES`, or `SYSTEM`. A message that the catalogue lacks is shown in English."""
    if language == SYSTEM:
        language = system_language()
    speak(language, _catalogue(language))


def system_language() -> str:
    """The first of the user's languages that the program speaks, or else English."""
    wanted = (re.split(r"[-_.@]", name)[0].lower() for name in _preferred())
    return next((language for language in wanted if language in LANGUAGES), "en")


def _preferred() -> list[str]:
    """The variables, in gettext's order; a desktop of Windows or macOS sets none of them."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if names := os.environ.get(variable):
            return names.split(":")
    if sys.platform == "win32":
        from ctypes import windll

        return [locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")]
    with suppress(OSError, ValueError, RuntimeError):
        file = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        return list(plistlib.loads(file.read_bytes()).get("AppleLanguages", ()))
    return []


@cache
def _catalogue(language: str) -> Catalogue:
    source = ASSETS / "translations" / f"{language}.po"
    return Catalogue(source.read_text(encoding="utf-8") if source.is_file() else "")
