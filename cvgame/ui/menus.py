"""Every command of the window, with its place in the menus and its keys."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from cvgame import players
from cvgame.engine.sides import SIDE_NAMES, SIDES
from cvgame.engine.words import Words, t
from cvgame.sheets.printing import COUNTER_SIZES, PAPERS, SHEETS
from cvgame.ui import dialogs
from cvgame.ui.commands import Command, Commands
from cvgame.ui.docks.shelf import TITLES
from cvgame.ui.table import Table
from cvgame.ui.tools.question import DEFAULT_KEY, NUMBER_KEYS

if TYPE_CHECKING:
    from cvgame.ui.window import Window

PAN = 160
PAPER_NAMES = {"a4": t("A4"), "letter": t("Letter")}
DOCK_KEYS = {"log": "L", "records": "T", "charts": "C", "scenario": "S"}
PANS = {
    "Left": (t("Pan left"), -1, 0),
    "Right": (t("Pan right"), 1, 0),
    "Up": (t("Pan up"), 0, -1),
    "Down": (t("Pan down"), 0, 1),
}
NUDGES = {
    **{f"Shift+{key}": (10 * x, 10 * y, 0) for key, (_, x, y) in PANS.items()},
    **{f"Ctrl+Shift+{key}": (x, y, 0) for key, (_, x, y) in PANS.items()},
    ",": (0, 0, -1),
    ".": (0, 0, 1),
}
"""For a piece on an open table: hundredths of an inch to the right and down, and degrees."""


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self.commands = Commands(window)
        self._file()
        self._game()
        self._view()
        self.commands.menu(
            t("Help"),
            Command(
                "keys",
                t("Mouse and keys"),
                lambda: dialogs.show_keys(window, self.commands),
                ("F1",),
            ),
            Command("about", t("About cvgame"), lambda: dialogs.show_about(window, window.library)),
        )

    def _play(
        self,
        name: str,
        words: Words,
        run: Callable[[Table], object],
        *keys: str,
        when: Callable[[Table], object] = lambda _: True,
        checked: Callable[[Table], bool] | None = None,
        listed: bool = True,
        repeats: bool = False,
    ) -> Command:
        """A command that needs a game on the screen."""

        def given(use: Callable[[Table], object]) -> Callable[[], bool]:
            return lambda: (table := self._window.playing) is not None and bool(use(table))

        ticked = given(checked) if checked else None
        return Command(name, words, given(run), keys, given(when), ticked, listed, repeats)

    def _setting(self, name: str, words: Words, *keys: str) -> Command:
        window = self._window

        def value() -> bool:
            return bool(getattr(window.settings, name))

        return Command(name, words, lambda: window.prefer(name, not value()), keys, checked=value)

    def _file(self) -> None:
        window, files = self._window, self._window.files
        self.commands.menu(
            t("File"),
            Command("new", t("New game…"), window.show_start, ("Ctrl+N",)),
            Command("open", t("Open…"), files.open, ("Ctrl+O",)),
            self.commands.submenu(t("Autosaved games"), files.autosaved),
            self._play("save", t("Save"), files.save, "Ctrl+S"),
            self._play("save-as", t("Save as…"), files.save_as, "Ctrl+Shift+S"),
            None,
            Command("print", t("Print the set-up sheet…"), window.print_setup, ("Ctrl+P",)),
            self._play("print-position", t("Print the present position…"), files.print_position),
            self.commands.submenu(t("Print another sheet"), self._sheets),
            self.commands.submenu(t("Paper"), lambda: [self._paper(name) for name in PAPERS]),
            None,
            Command("quit", t("Quit"), window.close, ("Ctrl+Q",)),
        )

    def _game(self) -> None:
        play = self._play
        cancel = Command("cancel", t("Let go, or go back"), self._window.cancel, ("Esc",))
        self.commands.menu(
            t("Game"),
            play("undo", t("Undo"), lambda table: table.sitting.undo(), "Ctrl+Z"),
            play(
                "redo",
                t("Redo"),
                lambda table: table.sitting.redo(),
                "Ctrl+Shift+Z",
                "Ctrl+Y",
                when=lambda table: table.sitting.can_redo(),
            ),
            None,
            play("roll", t("Roll the dice"), Table.roll, "Space", listed=False),
            play("confirm", t("Confirm"), Table.confirm, "Return", "Enter", listed=False),
            play("default", t("Done, or pass"), Table.take_default, DEFAULT_KEY, listed=False),
            replace(cancel, listed=False),
            play("pin", t("Set a waypoint"), lambda table: table.map.pin(), "W", listed=False),
            play("turn", t("Turn right"), lambda table: table.turn(1), "R", listed=False),
            play("unturn", t("Turn left"), lambda table: table.turn(-1), "Shift+R", listed=False),
            play("reform", t("Change formation"), Table.reform, "G", listed=False),
            play(
                "files", t("Change frontage"), lambda it: it.reform(True), "Shift+G", listed=False
            ),
            *(
                play(f"nudge-{key}", "", partial(_nudge, step), key, listed=False, repeats=True)
                for key, step in NUDGES.items()
            ),
            *(
                play(f"button-{key}", "", partial(Table.press_key, key=key), key, listed=False)
                for key in NUMBER_KEYS
            ),
            self._setting("auto_roll", t("Roll automatically"), "A"),
            self._setting("typed_dice", t("Type the rolls of real dice")),
            self._setting("cover_secrets", t("Cover the table for secrets")),
            play(
                "secrets",
                t("Show or hide my secrets"),
                lambda table: table.sitting.turn_cards(),
                "K",
                when=lambda table: table.sitting.can_turn_cards,
            ),
            play(
                "hint",
                t("Hint"),
                lambda table: table.sitting.advise(),
                "Q",
                when=lambda table: table.sitting.can_advise,
            ),
            self.commands.submenu(t("Who plays"), self._seats),
            self.commands.submenu(t("Standing orders"), self._orders),
            play(
                "pause",
                t("Pause automatic play"),
                lambda table: table.sitting.pause(not table.sitting.paused),
                "P",
                checked=lambda table: table.sitting.paused,
            ),
            None,
            play("concede", t("Concede…"), _concede, when=lambda table: table.sitting.commander),
        )

    def _view(self) -> None:
        play = self._play
        self.commands.menu(
            t("View"),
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
            play("next", t("The next thing to choose"), Table.show_next, "N"),
            *(
                play(f"pan-{key}", words, partial(_pan, x, y), key, listed=False, repeats=True)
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
            self.commands.submenu(t("Overlays"), self._overlays),
            play(
                "inset",
                t("Small map"),
                lambda table: table.inset.toggle(),
                "I",
                checked=lambda table: table.inset.wanted,
            ),
            self._setting("animate", t("Animate")),
            None,
            *(
                play(name, TITLES[name], partial(_bring_up, name), key)
                for name, key in DOCK_KEYS.items()
            ),
        )

    def _sheets(self) -> list[Command]:
        window = self._window

        def line(words: Words, *how: str) -> Command:
            label = t("{sheet}…", sheet=words)
            return Command("/".join(("print", *how)), label, partial(window.print_scenario, *how))

        return [
            line(SHEETS["roster"].title, "roster"),
            self._play(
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

    def _paper(self, name: str) -> Command:
        window = self._window
        run = partial(window.prefer, "paper", name)
        return Command(name, PAPER_NAMES[name], run, checked=lambda: window.settings.paper == name)

    def _overlays(self) -> list[Command]:
        table = self._window.playing
        if table is None:
            return []
        return [
            Command(
                f"overlay/{overlay.id}",
                overlay.label,
                partial(table.toggle_overlay, overlay.id),
                checked=partial(bool, overlay.id in table.overlays),
            )
            for overlay in table.sitting.view.scene.overlays()
        ]

    def _seats(self) -> list[Command]:
        table = self._window.playing
        if table is None:
            return []
        sitting = table.sitting
        return [
            Command(
                f"seat/{side}/{who}",
                t("{side}: {player}", side=SIDE_NAMES[side], player=players.NAMES[who]),
                partial(sitting.reseat, side, who),
                checked=partial(bool, sitting.seats[side] == who),
            )
            for side in SIDES
            for who in players.available(sitting.match.rules)
        ]

    def _orders(self) -> list[Command]:
        table = self._window.playing
        if table is None:
            return []
        sitting, commands = table.sitting, []
        for side in sitting.humans:
            for order in sitting.match.rules.standing_orders:
                given = (side, order.id) in sitting.match.orders
                commands.append(
                    Command(
                        f"order/{side}/{order.id}",
                        t("{side}: {order}", side=SIDE_NAMES[side], order=order.label),
                        partial(sitting.give_order, side, order.id, not given),
                        checked=partial(bool, given),
                    )
                )
        return commands


def _pan(x: int, y: int, table: Table) -> None:
    table.map.camera.pan(QPointF(x, y) * PAN, glide=True)


def _nudge(step: tuple[int, int, int], table: Table) -> None:
    table.nudge(*step)


def _whole_map(table: Table) -> None:
    camera = table.map.camera
    camera.look(camera.sheet.center(), camera.widest, glide=True)


def _bring_up(name: str, table: Table) -> None:
    table.shelf.bring_up(name)


def _concede(table: Table) -> None:
    if side := table.sitting.commander:
        words = t("Does the {side} concede the game?", side=SIDE_NAMES[side])
        dialogs.ask(table.window(), words, t("Concede"), partial(table.sitting.concede, side))
