"""The keys that stand in for the mouse on the map."""

from functools import partial

from cvgame.engine.words import t
from cvgame.ui.commands import Menus
from cvgame.ui.table import Table

STEPS = {
    "Left": (t("Cursor left"), -1, 0),
    "Right": (t("Cursor right"), 1, 0),
    "Up": (t("Cursor up"), 0, -1),
    "Down": (t("Cursor down"), 0, 1),
}


def add_commands(menus: Menus) -> None:
    play = partial(menus.play, when=lambda table: not table.sitting.awaited)
    hidden = partial(play, listed=False, repeats=True)
    menus.add(
        "view",
        play("next", t("The next thing to choose"), partial(Table.show_next, way=1), "N"),
        hidden("last", t("The thing before"), partial(Table.show_next, way=-1), "Shift+N"),
        play("next-lit", t("The next lit place"), partial(_lit, 1), "E", repeats=True),
        hidden("last-lit", t("The lit place before"), partial(_lit, -1), "Shift+E"),
        play("fan", t("Fan out the stack at the cursor"), _fan, "O", listed=False),
        *(
            hidden(f"cursor-{key}", words, partial(_step, x, y), key)
            for key, (words, x, y) in STEPS.items()
        ),
        menus.play("part", t("The next part of the window"), Table.next_part, "F6", listed=False),
    )


def _step(right: int, down: int, table: Table) -> None:
    table.map.reticle.step(right, down)


def _fan(table: Table) -> None:
    table.map.reticle.fan()


def _lit(way: int, table: Table) -> None:
    """Row by row, as they are read."""
    board = table.map.board
    places = sorted(table.map.lights.places, key=lambda place: board.centre(place)[::-1])
    table.map.reticle.visit(places, way, pieces=False)
