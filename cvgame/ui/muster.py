"""The army builder: brigades bought from a sheet, to a limit of points."""

from collections.abc import Callable, Iterator
from itertools import zip_longest
from pathlib import Path
from string import ascii_uppercase

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from cvgame.content.faults import ContentError
from cvgame.engine.armies import Army, ArmyBuilder, ArmySheet, Brigade, Recruit
from cvgame.engine.words import Words, say, t, tr
from cvgame.sheets.page import ORIGINS
from cvgame.ui import dialogs
from cvgame.ui.widgets import Button, chooser, label

FIRST_LIMIT, HIGHEST_LIMIT = 300, 100_000
FIGURES = 2
"""The column of the brigades."""
ID = Qt.ItemDataRole.UserRole


class Muster(QDialog):
    saved = Signal()

    def __init__(self, parent: QWidget, builder: ArmyBuilder) -> None:
        super().__init__(parent)
        self._builder = builder
        self._sheets: dict[str, ArmySheet] = {}
        self._armies: tuple[Army, ...] = ()
        self._kept: Army | None = None
        """The army as it was last opened or saved."""
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Army builder"))
        self.sheets, self.armies = chooser(t("Army sheet")), chooser(t("Saved armies"))
        self.name, self.commander = QLineEdit(maxLength=60), QLineEdit(maxLength=60)
        self.limit = QSpinBox(minimum=1, maximum=HIGHEST_LIMIT, singleStep=25)
        self.recruits, self.brigades = QTreeWidget(), QTreeWidget()
        self.recruits.setAccessibleName(tr("Units that can be enlisted"))
        self.brigades.setAccessibleName(tr("Brigades"))
        for tree in (self.recruits, self.brigades):
            tree.setRootIsDecorated(False)
            tree.setItemsExpandable(False)
        self.recruits.setAlternatingRowColors(True)
        self.brigades.setHeaderLabels(
            [tr("Brigades (double-click to rename)"), tr("Points"), tr("Figures")]
        )
        self.figures = QSpinBox()
        self.brigades.header().setStretchLastSection(False)
        self.brigades.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.brigades.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.source = label("", 15, role="faint", italic=True)
        self.total = label("", 20, bold=True)
        self.status = label("", 15, role="warning")
        self._save = Button(t("Save the army"), self._keep, role="main", name="save")
        self._lay_out()
        self._list_sheets()
        self._list_armies()
        self._open(0)
        self.sheets.activated.connect(self._change_sheet)
        self.armies.activated.connect(lambda index: self._leave(lambda: self._open(index)))
        self.recruits.itemActivated.connect(self._recruit)
        self.brigades.currentItemChanged.connect(self._show_figures)
        self.figures.valueChanged.connect(self._set_figures)
        self.brigades.itemChanged.connect(self._review)
        for changed in (self.name.textChanged, self.commander.textChanged, self.limit.valueChanged):
            changed.connect(self._review)
        self.resize(1240, 620)

    @property
    def army(self) -> Army:
        brigades = tuple(map(self._brigade, _children(self.brigades.invisibleRootItem())))
        name, commander = self.name.text().strip(), self.commander.text().strip()
        return Army(name, self._sheet, self.limit.value(), commander, brigades)

    def _brigade(self, item: QTreeWidgetItem) -> Brigade:
        units = tuple(unit.data(0, ID) for unit in _children(item))
        figures = tuple(int(unit.text(FIGURES)) for unit in _children(item))
        usual = tuple(self._kind(unit).usual for unit in units)
        return Brigade(item.text(0).strip(), units, () if figures == usual else figures)

    def _kind(self, unit: str) -> Recruit:
        recruits = self._sheets[self._sheet].recruits
        return next((each for each in recruits if each.id == unit), Recruit(unit, unit, 0))

    def _show_figures(self, item: QTreeWidgetItem | None) -> None:
        counts = self._kind(item.data(0, ID)).figures if item and item.parent() else range(0)
        with QSignalBlocker(self.figures):
            self.figures.setEnabled(len(counts) > 1)
            self.figures.setRange(counts.start, max(counts.start, counts.stop - 1))
            self.figures.setValue(int(item.text(FIGURES)) if item and counts else 0)

    def _set_figures(self, number: int) -> None:
        if (item := self.brigades.currentItem()) and item.parent():
            item.setText(FIGURES, str(number))

    def reject(self) -> None:
        self._leave(self.accept)

    def _lay_out(self) -> None:
        left, right = QVBoxLayout(), QVBoxLayout()
        own = Button(t("Add a sheet of your own…"), self._ask_for_sheet, name="sheet")
        left.addLayout(_row(t("Sheet"), self.sheets, own))
        left.addWidget(self.recruits, 1)
        left.addWidget(self.source)
        left.addWidget(Button(t("Add to the brigade"), self._recruit, name="add"))
        right.addLayout(_row(t("Army"), self.armies))
        right.addLayout(_row(t("Name"), self.name))
        right.addLayout(_row(t("Commander"), self.commander))
        right.addLayout(_row(t("Points limit"), self.limit))
        right.addWidget(self.brigades, 1)
        right.addLayout(_row(t("Figures of the chosen unit"), self.figures))
        more = Button(t("New brigade"), self._new_brigade, name="brigade")
        right.addLayout(_row("", more, Button(t("Remove"), self._remove, name="remove")))
        right.addWidget(self.total)
        right.addWidget(self.status)
        right.addLayout(_row("", self._save, Button(t("Close"), self.reject, name="close")))
        layout = QHBoxLayout(self)
        layout.setSpacing(14)
        layout.addLayout(left, 2)
        layout.addLayout(right, 1)

    def _list_sheets(self) -> None:
        self._sheets = {sheet.id: sheet for sheet in self._builder.sheets()}
        self.sheets.clear()
        for sheet in self._sheets.values():
            self.sheets.addItem(say(sheet.title), sheet.id)

    def _list_armies(self) -> None:
        self._armies = tuple(army for army in self._builder.armies() if army.sheet in self._sheets)
        self.armies.clear()
        self.armies.addItems([tr("A new army"), *(army.name for army in self._armies)])

    def _open(self, index: int) -> None:
        """A saved army, or at index 0 a new one from the sheet that is chosen."""
        fresh = Army("", self.sheets.currentData(), FIRST_LIMIT, "", ())
        army = self._armies[index - 1] if index else fresh
        self._sheet: str = army.sheet
        self._show_sheet()
        self.armies.setCurrentIndex(index)
        self.brigades.clear()
        self.name.setText(army.name)
        self.commander.setText(army.commander)
        self.limit.setValue(army.limit)
        for brigade in army.brigades or (None,):
            self._new_brigade(brigade)
        self._kept = self.army

    def _show_sheet(self) -> None:
        sheet = self._sheets[self._sheet]
        self.sheets.setCurrentIndex(self.sheets.findData(sheet.id))
        self.recruits.clear()
        self.recruits.setColumnCount(2 + len(sheet.columns))
        self.recruits.setHeaderLabels([tr("Unit"), tr("Points"), *map(say, sheet.columns)])
        for recruit in sheet.recruits:
            cells = [say(recruit.name), str(recruit.points), *map(say, recruit.cells)]
            QTreeWidgetItem(self.recruits, cells).setData(0, ID, recruit.id)
        self.recruits.header().resizeSections(QHeaderView.ResizeMode.ResizeToContents)
        self.recruits.setCurrentIndex(self.recruits.model().index(0, 0))
        _, origin, note = sheet.provenance
        self.source.setText(tr("{origin}. {note}", origin=ORIGINS[origin], note=note))

    def _change_sheet(self) -> None:
        wanted = self.sheets.currentData()
        self.sheets.setCurrentIndex(self.sheets.findData(self._sheet))

        def change() -> None:
            self.sheets.setCurrentIndex(self.sheets.findData(wanted))
            self._open(0)

        if wanted != self._sheet:
            self._leave(change)

    def _leave(self, then: Callable[[], object]) -> None:
        if self.army == self._kept or not any(each.units for each in self.army.brigades):
            then()
        else:
            dialogs.ask(self, t("This army is not saved. Give it up?"), t("Give it up"), then)

    def _ask_for_sheet(self) -> None:
        kinds = f"{tr('Army sheets')} (*.yaml)"
        title = t("Add an army sheet")
        dialogs.choose_file(self, title, kinds, Path.home(), self._add_sheet, saving=False)

    def _add_sheet(self, path: Path) -> None:
        try:
            sheet = self._builder.add_sheet(path)
        except ContentError as error:
            dialogs.complain(self, t("That sheet could not be read.\n\n{cause}", cause=str(error)))
            return
        self._list_sheets()
        self.sheets.setCurrentIndex(self.sheets.findData(sheet.id))
        self._change_sheet()

    def _new_brigade(self, brigade: Brigade | None = None) -> None:
        # A brigade goes by its leader's name, and its units by that and a number.
        names = (tr("Colonel {letter}", letter=letter) for letter in ascii_uppercase)
        taken = [each.name for each in self.army.brigades]
        name = next((each for each in names if each not in taken), "")
        item = QTreeWidgetItem([brigade.name if brigade else name])
        item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
        item.setFont(0, self.total.font())
        self.brigades.addTopLevelItem(item)
        self.brigades.setCurrentItem(item)
        item.setExpanded(True)
        for unit, figures in zip_longest(*brigade[1:]) if brigade else ():
            self._enlist(item, unit, figures)
        self._review()

    def _enlist(self, brigade: QTreeWidgetItem, unit: str, figures: int | None = None) -> None:
        kind = self._kind(unit)
        item = QTreeWidgetItem([say(kind.name), str(kind.points), str(figures or kind.usual)])
        item.setData(0, ID, unit)
        brigade.addChild(item)

    def _recruit(self) -> None:
        if self.brigades.currentItem() is None:
            self._new_brigade()
        recruit, chosen = self.recruits.currentItem(), self.brigades.currentItem()
        if recruit is not None and chosen is not None:
            self._enlist(chosen.parent() or chosen, recruit.data(0, ID))
            self._review()

    def _remove(self) -> None:
        if (item := self.brigades.currentItem()) is not None:
            (item.parent() or self.brigades.invisibleRootItem()).removeChild(item)
            self._review()

    def _review(self) -> None:
        army = self.army
        points = self._builder.points(army)
        faults = self._builder.faults(army)
        self.total.setText(tr("{n} of {limit} points", n=points, limit=army.limit))
        self.status.setText("\n".join(map(say, faults[:3])))
        self._save.setEnabled(not faults)

    def _keep(self) -> None:
        army = self.army
        opened = self._kept.name if self._kept else ""
        if army.name != opened and any(army.name == other.name for other in self._armies):
            words = t("There is already an army named {name}. Replace it?", name=army.name)
            dialogs.ask(self, words, t("Replace it"), self._write)
        else:
            self._write()

    def _write(self) -> None:
        army = self.army
        try:
            self._builder.save(army)
        except ContentError as error:
            dialogs.complain(self, t("The army could not be saved.\n\n{cause}", cause=str(error)))
            return
        self._kept = army
        self._list_armies()
        self.armies.setCurrentText(army.name)
        self.status.setText(tr("Saved. It is an option of every scenario that allows its points."))
        self.saved.emit()


def _children(item: QTreeWidgetItem) -> Iterator[QTreeWidgetItem]:
    return filter(None, map(item.child, range(item.childCount())))


def _row(name: Words, *fields: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    if name:
        caption = label(name, wrap=False)
        caption.setMinimumWidth(90)
        fields[0].setAccessibleName(say(name))
        row.addWidget(caption)
    for index, field in enumerate(fields):
        row.addWidget(field, 0 if index else 1)
    return row
