"""The theme, the size of the text and the language, as the player changes them."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

from cvgame.content.language import LANGUAGES, SYSTEM, use_language
from cvgame.engine.words import Words, language, t
from cvgame.storage.settings import TEXT_SIZES, Settings
from cvgame.ui import theme
from cvgame.ui.commands import Command, Menus

if TYPE_CHECKING:
    from cvgame.ui.window import Window

THEMES = {"system": t("As the system"), "light": t("Light"), "dark": t("Dark")}


def put_on(settings: Settings) -> bool:
    """Dress the application, and have Qt speak our language. False if nothing changed."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    dressed = theme.dress(application, settings.theme, settings.text_size)
    return _translate_qt(application) or dressed


def _translate_qt(application: QApplication) -> bool:
    """Its own buttons, file dialogs and names of keys."""
    if (application.property("language") or "en") == language():
        return False
    application.setProperty("language", language())
    QLocale.setDefault(QLocale(language()))
    translator = application.findChild(QTranslator, "qt")
    if translator is None:
        translator = QTranslator(application)
        translator.setObjectName("qt")
    application.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if language() != "en" and translator.load(f"qtbase_{language()}", folder):
        application.installTranslator(translator)
    return True


def add_commands(menus: Menus) -> None:
    window = menus.window

    def choices(name: str, values: Mapping[str, Words] | Mapping[int, Words]) -> list[Command]:
        return [
            Command(
                f"{name}/{value}",
                words,
                partial(_choose, window, name, value),
                checked=partial(bool, getattr(window.settings, name) == value),
            )
            for value, words in values.items()
        ]

    languages: dict[str, Words] = {SYSTEM: THEMES["system"], **LANGUAGES}
    sizes: dict[int, Words] = {size: t("{percent}%", percent=size) for size in TEXT_SIZES}
    menus.add(
        "settings",
        menus.submenu(t("Language"), partial(choices, "language", languages)),
        menus.submenu(t("Theme"), partial(choices, "theme", THEMES)),
        menus.submenu(t("Size of the text"), partial(choices, "text_size", sizes)),
        Command("larger", t("Larger text"), partial(_resize, window, 1), ("Ctrl++", "Ctrl+=")),
        Command("smaller", t("Smaller text"), partial(_resize, window, -1), ("Ctrl+-",)),
        menus.setting("animate", t("Animate")),
    )


def _choose(window: "Window", name: str, value: str | int) -> None:
    setattr(window.settings, name, value)
    if name == "language":
        use_language(str(value))
    window.redress()
    window.keep_settings()


def _resize(window: "Window", way: int) -> None:
    beyond = [size for size in TEXT_SIZES[::way] if (size - window.settings.text_size) * way > 0]
    if beyond:
        _choose(window, "text_size", beyond[0])
