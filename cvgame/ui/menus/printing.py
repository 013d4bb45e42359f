"""The lines of the File menu that print."""

from functools import partial

from cvgame.engine.words import t
from cvgame.sheets.printing import SHEETS
from cvgame.ui.commands import Command, Menus


def add_commands(menus: Menus) -> None:
    window = menus.window
    menus.add(
        "file",
        Command("print", t("Print the set-up sheet…"), window.print_setup, ("Ctrl+P",)),
        menus.play("print-position", t("Print the present position…"), window.files.print_position),
        menus.submenu(t("Print another sheet"), partial(_sheets, menus)),
    )


def _sheets(menus: Menus) -> list[Command]:
    show = menus.window.print_scenario
    return [
        Command(f"print/{name}", t("{sheet}…", sheet=sheet.title), partial(show, name))
        for name, sheet in SHEETS.items()
        if name != "setup"
    ]
