"""The File menu: starting, opening, saving and leaving."""

from cvgame.engine.words import t
from cvgame.ui.commands import Command, Menus


def add_commands(menus: Menus) -> None:
    window, files = menus.window, menus.window.files
    menus.add(
        "file",
        Command("new", t("New game…"), window.show_start, ("Ctrl+N",)),
        Command("open", t("Open…"), files.open, ("Ctrl+O",)),
        menus.submenu(t("Recent games"), files.recent),
        menus.submenu(t("Autosaved games"), files.autosaved),
        menus.play("save", t("Save"), files.save, "Ctrl+S"),
        menus.play("save-as", t("Save as…"), files.save_as, "Ctrl+Shift+S"),
    )


def add_quit(menus: Menus) -> None:
    menus.add("file", Command("quit", t("Quit"), menus.window.close, ("Ctrl+Q",)))
