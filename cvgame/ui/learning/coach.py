"""The coach's card, between the bar and the map."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QFrame, QHBoxLayout, QVBoxLayout, QWidget

from cvgame.content.handbook import Handbook
from cvgame.engine.words import say, t, tc, tr
from cvgame.ui import theme
from cvgame.ui.learning.pointer import COLOUR, Pointer
from cvgame.ui.learning.tutor import CLOSING, WELCOME, Tip, Tutor
from cvgame.ui.widgets import Button, announce, label

if TYPE_CHECKING:
    from cvgame.ui.table import Table

RING = 0.45
"""The ring round a place, in the board's grains from its middle."""
LEAST_RING = 17
LEAST_MAP = 120
"""With large text in a small window, the map gives way to the card."""


class Coach(QFrame):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._table = table
        self.tutor: Tutor | None = None
        self.tip: Tip | None = None
        self._book: Handbook | None = None
        self._least_map = table.map.minimumHeight()
        self.pointer = Pointer(table, table.map)
        self.setObjectName("coach")
        self.setAccessibleName(tr("The coach"))
        self.setStyleSheet(
            f"#coach {{ background: {theme.CARD}; border-left: 8px solid {COLOUR};"
            f" border-bottom: 1px solid {theme.FAINT}; }}"
        )
        self.setMinimumHeight(theme.px(86))
        self.kind = label("", 14, role="faint", italic=True)
        self.title = label("", 20, role="heading")
        self.text, self.do = label("", 16), label("", 16, bold=True)
        self.next = Button(
            tc("verb", "Start"), self.begin, key=tr("Enter"), role="main", name="coach/next"
        )
        self.end = Button(t("End the lesson"), self.dismiss, name="coach/end")
        self.play = Button(t("Play on"), self.dismiss, role="main", name="coach/play")
        name = QWidget()
        name.setFixedWidth(min(theme.px(238), 250))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(14, 5, 14, 6)
        layout.setSpacing(14)
        names, words, buttons = QVBoxLayout(name), QVBoxLayout(), QVBoxLayout()
        layout.addWidget(name)
        layout.addLayout(words, 1)
        layout.addLayout(buttons)
        for column, parts in (
            (names, (self.kind, self.title)),
            (words, (self.text, self.do)),
            (buttons, (self.next, self.play)),
        ):
            column.setContentsMargins(0, 0, 0, 0)
            column.setSpacing(2)
            for part in parts:
                column.addWidget(part, 0, Qt.AlignmentFlag.AlignTop)
            column.addStretch()
        # At the foot, or a second click on Start would land on it.
        buttons.addWidget(self.end)
        buttons.setSpacing(4)
        self.hide()

    def engage(self, tutor: Tutor | None) -> None:
        self.tutor, self.tip = tutor, None
        self._table.map.setMinimumHeight(LEAST_MAP if tutor else self._least_map)
        self.setVisible(tutor is not None)
        self.pointer.aim(self._target if tutor else None)
        self.present()

    def dismiss(self) -> None:
        self._table.map.setFocus()
        self.engage(None)

    def answered(self) -> None:
        """Whoever plays on has had enough of the welcome."""
        if self.tutor is not None:
            self.tutor.welcomed = True

    def present(self) -> None:
        if self.tutor is None:
            return
        sitting = self._table.sitting
        self._book = self._book or Handbook(sitting.match.rules.about)
        tip, last = self.tutor.tip(sitting, self._book), self.tip
        # A roll that makes itself is gone before its words could be read.
        if tip == last or (last and last.point and sitting.decision and sitting.automatic):
            return
        self.tip = tip
        self.kind.setText(tr("Guided first turn") if self.tutor.guided else tr("The coach"))
        for part, words in ((self.title, tip.title), (self.text, tip.text), (self.do, tip.do)):
            part.setText(say(words))
        self.next.setVisible(tip.id == WELCOME)
        self.play.setVisible(tip.id == CLOSING)
        self.end.setVisible(tip.id != CLOSING)
        announce(self, " ".join(map(say, (tip.title, tip.text, tip.do))))
        self._reveal()

    @property
    def welcoming(self) -> bool:
        return self.tip is not None and self.tip.id == WELCOME

    def begin(self) -> None:
        self._table.map.setFocus()
        self.answered()
        self.present()

    def _reveal(self) -> None:
        table = self._table
        on_map = self.tip is not None and "map" in self.tip.point[:1]
        if on_map and not table.map.pressing and (place := self._place()):
            table.map.reveal([place])

    def _target(self) -> QRect | None:
        table = self._table
        if self.tip is None or not self.isVisible() or table.map.pressing:
            return None
        if self.tip.id in (WELCOME, CLOSING):
            return self._box(self.next) or self._box(self.play)
        if table.sitting.decision is None or table.umpiring:
            return None
        return next(filter(None, map(self._find, (*self.tip.point, "any"))), None)

    def _find(self, name: str) -> QRect | None:
        table = self._table
        if name == "map":
            return self._on_map()
        if name == "form":
            return self._box(table.form)
        if name == "hand":
            playable = table.question.playable if table.question else ()
            return self._button(table.hand, {f"card/{card}" for card in playable})
        open_ = {each.id for each in table.bar.controls if each.barred is None}
        return self._button(table.bar, open_ if name == "any" else open_ & {name})

    def _button(self, within: QWidget, names: set[str]) -> QRect | None:
        found = (b for b in within.findChildren(QAbstractButton) if b.objectName() in names)
        return next(filter(None, map(self._box, found)), None)

    def _box(self, widget: QWidget | None) -> QRect | None:
        if widget is None or not widget.isVisible():
            return None
        return QRect(widget.mapTo(self._table, QPoint()), widget.size())

    def _place(self) -> str | None:
        table = self._table
        open_ = list(filter(None, [table.tool.origin()])) or table.tool.places()
        stands = {piece.id: piece.place for piece in table.sitting.view.pieces}
        liked = map(stands.get, self.tutor.lesson.favourites if self.tutor else ())
        places = [*(place for place in liked if place and place in open_), *open_]
        return next(filter(self._uncovered, places), places[0] if places else None)

    def _uncovered(self, place: str) -> bool:
        canvas = self._table.map
        middle = canvas.pixel(place).toPoint()
        return canvas.rect().contains(middle) and canvas.childAt(middle) is None

    def _on_map(self) -> QRect | None:
        canvas, place = self._table.map, self._place()
        if place is None or not self._uncovered(place):
            return None
        reach = canvas.extent([place], RING).width() / 2 * canvas.camera.goal[1]
        corner = QPoint(1, 1) * max(LEAST_RING, round(reach))
        middle = canvas.mapTo(self._table, canvas.pixel(place).toPoint())
        return QRect(middle - corner, middle + corner)
