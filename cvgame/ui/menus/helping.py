"""The Help menu."""

from cvgame.engine.words import t
from cvgame.ui import dialogs
from cvgame.ui.commands import Command, Menus


def add_commands(menus: Menus) -> None:
    window = menus.window
    menus.add(
        "help",
        Command("keys", t("Mouse and keys"), lambda: dialogs.show_keys(window, menus), ("F1",)),
        Command("about", t("About cvgame"), lambda: dialogs.show_about(window, window.library)),
    )
