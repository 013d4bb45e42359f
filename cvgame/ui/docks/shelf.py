"""The docks together, and where they lie in a narrow or a wide window."""

from collections.abc import Sequence

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabBar, QTabWidget, QWidget

from cvgame.engine.events import Cell, Event
from cvgame.engine.sides import Side
from cvgame.engine.words import say, t, tr
from cvgame.ui import theme
from cvgame.ui.docks.charts import Charts, excerpt
from cvgame.ui.docks.dice import Dice, last_rolls
from cvgame.ui.docks.log import Log
from cvgame.ui.docks.records import Records
from cvgame.ui.pages import Page, heading, provenance_text, scenario_text
from cvgame.ui.sitting import Sitting
from cvgame.ui.widgets import caption

TITLES = {
    "dice": t("Dice"),
    "log": t("Log"),
    "records": t("Records"),
    "charts": t("Charts"),
    "scenario": t("Scenario"),
}
WIDE = 1700
"""From this width on, there is room for a second column of docks."""
COLUMN = 350


class Shelf:
    def __init__(self, frame: QMainWindow, sitting: Sitting) -> None:
        self._frame, self._sitting = frame, sitting
        self._wide: bool | None = None
        self._key = ""
        """Each arrangement, at each size of text, is remembered apart."""
        self._viewer: Side | None = None
        self._secret_cell: Cell | None = None
        rules = sitting.match.rules
        about = rules.about
        self.dice, self.log, self.records = Dice(), Log(), Records()
        self._charts = rules.owned.marked(rules.charts())
        self.charts = Charts(self._charts)
        self.scenario = Page(TITLES["scenario"])
        in_force = "".join(
            heading(
                option.label,
                t("optional rule {rule}: {value}", rule=option.rule, value=option.name_of(value)),
            )
            for option in about.optional_rules
            if (value := rules.options[option.id]) != option.values[0]
        )
        self.scenario.write(
            heading(about.title, about.dates)
            + scenario_text(about)
            + in_force
            + provenance_text(about.provenance)
        )
        self.docks: dict[str, QDockWidget] = {}
        contents = (self.dice, self.log, self.records, self.charts, self.scenario)
        for name, content in zip(TITLES, contents, strict=True):
            dock = self.docks[name] = QDockWidget(caption(TITLES[name]), frame)
            dock.setObjectName(name)
            dock.setWidget(content)
            dock.setAccessibleName(say(TITLES[name]))
            dock.setTitleBarWidget(QWidget())
            dock.setMinimumWidth(280)
        frame.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        frame.setDocumentMode(True)

    def present(self, events: Sequence[Event]) -> None:
        match, view = self._sitting.match, self._sitting.view
        rolls = last_rolls(match, view.side, self._sitting.shown)
        rolled = any(event.throw for event in events)
        row = excerpt(self._charts, rolls[0].cell) if rolls and not self._wide else ""
        self.dice.present(rolls, row, tumble=rolled and self._sitting.pace.animated)
        if self._secret_cell and view.side != self._viewer:
            self.charts.forget()
        read = next((roll for roll in rolls if roll.cell), None)
        self._viewer, self._secret_cell = view.side, read.cell if read and read.secret_of else None
        self.charts.light(read.cell if read else None)
        self.log.follow(match, view.side, self._sitting.shown if self._sitting.past else None)
        self.records.present(view.scene)

    def bring_up(self, name: str) -> None:
        if not self.out:
            self.toggle()
        self.docks[name].raise_()

    @property
    def parts(self) -> list[QWidget]:
        return [*self._frame.findChildren(QTabBar), *self.docks.values()]

    @property
    def out(self) -> bool:
        """False while the docks are put away, to leave the window to the map."""
        return not self.docks["log"].isHidden()

    def toggle(self) -> None:
        if self.out:
            self.remember()
            for dock in self.docks.values():
                dock.hide()
        else:
            self._lay_out(self._frame.width())
        self._sitting.settings.window["docks"] = "yes" if self.out else "no"

    def remember(self) -> None:
        """The docks' sizes and the one on top go into the settings."""
        if self._wide is not None and self.out:
            self._sitting.settings.window[self._key] = bytes(self._frame.saveState().data()).hex()

    def fit(self, width: int) -> None:
        if (wide := width >= theme.px(WIDE)) == self._wide:
            return
        self.remember()
        self._wide, self._key = wide, f"docks-{'wide' if wide else 'narrow'}-{theme.px(100)}"
        self._lay_out(width)
        if self._sitting.settings.window.get("docks") == "no":
            for dock in self.docks.values():
                dock.hide()

    def _lay_out(self, width: int) -> None:
        wide, column = bool(self._wide), min(theme.px(COLUMN), width // 3)
        frame, docks, area = self._frame, self.docks, Qt.DockWidgetArea
        for dock in docks.values():
            frame.removeDockWidget(dock)
        right = ["dice", "charts", "log"] if wide else ["dice", "log"]
        tabs = ["records", "scenario"] if wide else ["log", "records", "charts", "scenario"]
        for name in right:
            frame.addDockWidget(area.RightDockWidgetArea, docks[name])
        if wide:
            frame.addDockWidget(area.LeftDockWidgetArea, docks["records"])
        for name in tabs[1:]:
            frame.tabifyDockWidget(docks[tabs[0]], docks[name])
        for dock in docks.values():
            dock.show()
        docks[tabs[0]].raise_()
        columns = [docks["dice"], docks[tabs[0]]]
        frame.resizeDocks(columns, [column + 30 * wide, column], Qt.Orientation.Horizontal)
        heights = [180, 400, 380] if wide else [200, 450]
        frame.resizeDocks([docks[name] for name in right], heights, Qt.Orientation.Vertical)
        if state := self._sitting.settings.window.get(self._key):
            frame.restoreState(QByteArray.fromHex(state.encode()))
        for bar in frame.findChildren(QTabBar):
            bar.setAccessibleName(tr("Side panels"))
        self.present(())
