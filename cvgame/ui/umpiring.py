"""Umpire mode: the game waits while the players move a piece or change a value."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QFrame,
    QLineEdit,
    QScrollArea,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from cvgame.engine.door import overrule
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import SIDE_NAMES
from cvgame.engine.umpire import TRACKS, Dial, Ruling, Subject
from cvgame.engine.words import Words, say, t, tr
from cvgame.ui import theme
from cvgame.ui.board.canvas import Spot
from cvgame.ui.board.lights import Lights
from cvgame.ui.commands import Menus
from cvgame.ui.sitting import Sitting
from cvgame.ui.tools.tool import Control, Desk, Tool
from cvgame.ui.widgets import Button, chooser, label

if TYPE_CHECKING:
    from cvgame.ui.table import Table

PROMPT = t("Umpire mode: the game waits. Every change goes into the log, and cannot be undone.")


def add_commands(menus: Menus) -> None:
    def possible(table: "Table") -> bool:
        match = table.sitting.match
        return bool(match.rules.umpire and match.decision and not table.sitting.awaited)

    menus.add(
        "game",
        menus.play(
            "umpire",
            t("Umpire mode"),
            _switch,
            "Ctrl+U",
            when=possible,
            checked=lambda table: table.umpiring is not None,
        ),
    )


def _switch(table: "Table") -> None:
    sitting = table.sitting
    if table.umpiring is None and sitting.past:
        sitting.come_back()
    table.umpiring = None if table.umpiring else Umpiring(sitting)
    sitting.pause(table.umpiring is not None)


class Umpiring:
    """What lasts from one ruling to the next."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.chosen = TRACKS

    @property
    def over(self) -> bool:
        sitting = self.sitting
        return bool(sitting.past or not sitting.paused or sitting.match.decision is None)

    def subjects(self) -> list[Subject]:
        rules, state = self.sitting.match.rules, self.sitting.match.state
        return (
            rules.umpire.docket(rules.referee(state.position), state.steps) if rules.umpire else []
        )

    def rule(self, ruling: Ruling) -> None:
        """Raises a `Refusal`."""
        match = self.sitting.match
        events, moment = overrule(match.rules, match.moment, ruling)
        self.sitting.amend(moment.state, events)


class Overruling(Tool):
    def __init__(self, desk: Desk, mode: Umpiring) -> None:
        super().__init__(desk)
        self._mode = mode
        self._subjects = {subject.id: subject for subject in mode.subjects()}
        self._held: tuple[Subject, Spot] | None = None
        self._over: Spot | None = None
        self._card: _Card | None = None

    @property
    def chosen(self) -> Subject:
        return self._subjects.get(self._mode.chosen) or next(iter(self._subjects.values()))

    def hint(self) -> Words:
        return t("Drag a piece to move it, or click it to change its values.")

    def controls(self) -> list[Control]:
        return [Control("play-on", t("Play on"), self.cancel, key=tr("Esc"), main=True)]

    def form(self) -> QWidget:
        self._card = _Card(list(self._subjects.values()), self.chosen, self._choose, self.confirm)
        return self._card

    def lights(self) -> Lights:
        if self._held and self._over:
            subject, first = self._held
            carried = (subject.id,) if subject.id in first.pieces else first.pieces
            place = self._landing(self._over)
            line = (subject.place, place) if subject.place and place else None
            tag = self.desk.map.board.label(place) if place else ""
            return Lights(carried=carried, tag=tag, line=line if self.desk.map.open_table else None)
        chosen = self.chosen
        lit = {chosen.place: ""} if chosen.place and not self.desk.map.open_table else {}
        return Lights(places=lit, chosen=frozenset([chosen.id]))

    def _at(self, spot: Spot) -> list[Subject]:
        """The counter that was hit comes first."""
        named = [self._subjects[piece] for piece in spot.pieces[:1] if piece in self._subjects]
        there = (
            each for each in self._subjects.values() if spot.place and each.place == spot.place
        )
        return [*named, *(each for each in there if each not in named)]

    def _landing(self, spot: Spot) -> str | None:
        """On an open table a piece keeps its hold on the pointer."""
        board = self.desk.map.board
        if not (self._held and self._held[0].place and self.desk.map.open_table):
            return spot.place
        (x, y), shift = board.centre(self._held[0].place), spot.point - self._held[1].point
        return board.place_at((x + shift.x(), y + shift.y()))

    def press(self, spot: Spot) -> bool:
        movable = [each for each in self._at(spot) if each.movable] if spot.pieces else []
        self._held, self._over = (movable[0], spot) if movable else None, None
        return self._held is not None

    def drag(self, spot: Spot) -> None:
        self._over = spot

    def drop(self, spot: Spot | None) -> None:
        held, place = self._held, self._landing(spot) if spot else None
        self._held = self._over = None
        if held and place and place != held[0].place:
            self._choose(held[0].id)
            self._rule(Ruling(held[0].id, place))

    def click(self, spot: Spot) -> bool:
        """Each click on a stack takes its next piece."""
        self._held, there = None, [each.id for each in self._at(spot)]
        if not there:
            return False
        again = self.chosen.id in there and not spot.fanned
        self._choose(there[(there.index(self.chosen.id) + 1) % len(there)] if again else there[0])
        return True

    def confirm(self) -> None:
        if self._card is not None:
            self._rule(self._card.ruling())

    def cancel(self) -> bool:
        self._mode.sitting.pause(False)
        return True

    def _choose(self, subject: str, by_list: bool = False) -> None:
        self._mode.chosen = subject
        if self._card is not None:
            self._card.show_subject(self.chosen)
        if by_list and self.chosen.place:
            self.desk.map.reveal([self.chosen.place])
        self.desk.map.relight()

    def _rule(self, ruling: Ruling) -> None:
        try:
            self._mode.rule(ruling)
        except Refusal as refusal:
            self.desk.refuse(refusal)


def _listed(subject: Subject) -> str:
    if subject.side is None:
        return say(subject.name)
    return tr("{name} ({side})", name=subject.name, side=SIDE_NAMES[subject.side])


class _Card(QFrame):
    def __init__(
        self,
        subjects: list[Subject],
        chosen: Subject,
        choose: Callable[[str, bool], None],
        confirm: Callable[[], None],
    ) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAccessibleName(tr("Umpire mode"))
        self._list = chooser(t("Piece, place or tracks"))
        self._list.setObjectName("subject")
        self._list.setMaxVisibleItems(20)
        for subject in sorted(subjects, key=lambda s: (s.id != TRACKS, not s.side, _listed(s))):
            self._list.addItem(_listed(subject), subject.id)
        self._list.activated.connect(lambda _: choose(self._list.currentData(), True))
        self._rows = QScrollArea(widgetResizable=True)
        self._rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._rows.setMinimumHeight(20)
        self._barred = label(role="warning", italic=True)
        self._apply = Button(t("Apply"), confirm, key=tr("Enter"), role="main", name="confirm")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 10, 14, 12)
        layout.addWidget(label(t("The umpire’s ruling"), 19, role="heading", bold=True))
        for widget in (self._list, self._rows, self._barred):
            layout.addWidget(widget)
        layout.addWidget(self._apply, 0, Qt.AlignmentFlag.AlignRight)
        self._subject = chosen
        self._place: QLineEdit | None = None
        self._values: dict[str, Callable[[], int]] = {}
        self.show_subject(chosen)

    def show_subject(self, subject: Subject) -> None:
        self._subject, self._place, self._values = subject, None, {}
        self._list.setCurrentIndex(self._list.findData(subject.id))
        inner = QWidget()
        form = QFormLayout(inner)
        form.setContentsMargins(0, 4, 0, 4)
        if subject.movable:
            self._place = QLineEdit(subject.place or "", placeholderText=tr("off the map"))
            self._add(form, "place", t("Place"), self._place)
        for dial in subject.dials:
            self._add(form, dial.key, dial.label, self._control(dial))
        inner.setEnabled(not subject.barred)
        self._rows.setWidget(inner)
        inner.setAutoFillBackground(False)
        self._rows.viewport().setAutoFillBackground(False)
        self._barred.setText(say(subject.barred))
        self._barred.setVisible(bool(subject.barred))
        self._apply.setEnabled(not subject.barred)
        if (canvas := self.parentWidget()) is not None:
            self.resize(self.sizeHint().boundedTo(canvas.size() - QSize(20, 20)))

    def sizeHint(self) -> QSize:
        inner = self._rows.widget()
        rows = inner.sizeHint() if inner else QSize()
        width = max(theme.px(300), rows.width() + 44)
        words = self._barred.heightForWidth(width - 28) + 6 if self._barred.text() else 0
        return QSize(width, rows.height() + words + theme.px(100) + 40)

    @staticmethod
    def _add(form: QFormLayout, key: str, name: Words, control: QWidget) -> None:
        control.setObjectName(f"umpire/{key}")
        control.setAccessibleName(say(name))
        form.addRow(label(name, wrap=False), control)

    def _control(self, dial: Dial) -> QComboBox | QSpinBox:
        if not dial.names:
            number = QSpinBox(
                minimum=min(dial.least, dial.value), maximum=max(dial.most, dial.value)
            )
            number.setValue(dial.value)
            self._values[dial.key] = partial(_typed, number)
            return number
        box = chooser(dial.label)
        box.setMinimumContentsLength(10)
        for value in range(min(dial.least, dial.value), dial.most + 1):
            box.addItem(say(dial.names[value]), value)
        box.setCurrentIndex(box.findData(dial.value))
        self._values[dial.key] = box.currentData
        return box

    def ruling(self) -> Ruling:
        place = self._place.text().strip() if self._place else ""
        values = {key: read() for key, read in self._values.items()}
        return Ruling(self._subject.id, place or None, values)


def _typed(number: QSpinBox) -> int:
    number.interpretText()
    return number.value()
