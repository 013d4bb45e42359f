"""The View menu: the camera, what lies over the map, and the docks."""

from functools import partial

from PySide6.QtCore import QPointF

from cvgame.engine.words import t
from cvgame.ui.commands import Menus
from cvgame.ui.docks.shelf import TITLES
from cvgame.ui.table import Table

PAN = 160
DOCK_KEYS = {"log": "L", "records": "T", "charts": "C", "scenario": "S"}
PANS = {
    "Left": (t("Pan left"), -1, 0),
    "Right": (t("Pan right"), 1, 0),
    "Up": (t("Pan up"), 0, -1),
    "Down": (t("Pan down"), 0, 1),
}


def add_commands(menus: Menus) -> None:
    play = menus.play
    menus.add(
        "view",
        play(
            "zoom-in",
            t("Zoom in"),
            lambda table: table.map.camera.step(1),
            "+",
            "=",
            repeats=True,
        ),
        play(
            "zoom-out",
            t("Zoom out"),
            lambda table: table.map.camera.step(-1),
            "-",
            repeats=True,
        ),
        play("whole", t("The whole map"), _whole_map, "M"),
        play("forces", t("The forces"), Table.show_forces, "F"),
        *(
            play(
                f"pan-{key}", words, partial(_pan, x, y), f"Ctrl+{key}", listed=False, repeats=True
            )
            for key, (words, x, y) in PANS.items()
        ),
        None,
        play(
            "hide",
            t("Hide the counters"),
            Table.toggle_counters,
            "H",
            checked=lambda table: table.map.counters_hidden,
        ),
        play("survey", t("Sight and range of the piece pointed at"), Table.survey, "V"),
        play(
            "tape",
            t("Tape measure"),
            lambda table: table.map.measure(),
            "X",
            when=lambda table: table.map.open_table,
        ),
        play(
            "inset",
            t("Small map"),
            _toggle_inset,
            "I",
            checked=lambda table: table.inset.wanted,
        ),
        None,
        play(
            "panels",
            t("Side panels"),
            lambda table: table.shelf.toggle(),
            "Z",
            checked=lambda table: table.shelf.out,
        ),
        *(
            play(name, TITLES[name], partial(_bring_up, name), key)
            for name, key in DOCK_KEYS.items()
        ),
    )


def _pan(x: int, y: int, table: Table) -> None:
    table.map.camera.pan(QPointF(x, y) * PAN, glide=True)


def _toggle_inset(table: Table) -> None:
    table.inset.toggle()
    table.sitting.settings.window["inset"] = "yes" if table.inset.wanted else "no"


def _whole_map(table: Table) -> None:
    camera = table.map.camera
    camera.look(camera.sheet.center(), camera.widest, glide=True)


def _bring_up(name: str, table: Table) -> None:
    table.shelf.bring_up(name)
