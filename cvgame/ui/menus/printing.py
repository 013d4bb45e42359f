"""The lines of the File menu that print."""

from functools import partial

from cvgame.engine.words import Words, t
from cvgame.sheets.printing import COUNTER_SIZES, PAPERS, SHEETS
from cvgame.ui.commands import Command, Menus

PAPER_NAMES = {"a4": t("A4"), "letter": t("Letter")}


def add_commands(menus: Menus) -> None:
    window, files = menus.window, menus.window.files
    menus.add(
        "file",
        Command("print", t("Print the set-up sheet…"), window.print_setup, ("Ctrl+P",)),
        menus.play("print-position", t("Print the present position…"), files.print_position),
        menus.submenu(t("Print another sheet"), partial(_sheets, menus)),
        menus.submenu(t("Paper"), lambda: [_paper(menus, name) for name in PAPERS]),
    )


def _sheets(menus: Menus) -> list[Command]:
    window = menus.window

    def line(words: Words, *how: str) -> Command:
        label = t("{sheet}…", sheet=words)
        return Command("/".join(("print", *how)), label, partial(window.print_scenario, *how))

    return [
        line(SHEETS["roster"].title, "roster"),
        menus.play(
            "print/present-roster",
            t("Record sheets of the present position…"),
            partial(window.files.print_position, sheet="roster"),
        ),
        *(
            line(t("Map for {size}-inch counters", size=size), "map", size)
            for size in COUNTER_SIZES
        ),
        *(
            line(t("Counters of {size} inch", size=size), "counters", size)
            for size in COUNTER_SIZES
        ),
        line(SHEETS["charts"].title, "charts"),
    ]


def _paper(menus: Menus, name: str) -> Command:
    window = menus.window
    run = partial(window.prefer, "paper", name)
    return Command(name, PAPER_NAMES[name], run, checked=lambda: window.settings.paper == name)
