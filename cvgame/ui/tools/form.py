"""A card of rows to fill in, which says at each change whether the rules would accept it."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from cvgame.engine.offers import Answer, Offer
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import Words, say, t, tr
from cvgame.ui import theme
from cvgame.ui.widgets import Button, label


class _Rows(QScrollArea):
    def sizeHint(self) -> QSize:
        inner = self.widget()
        return inner.sizeHint() + QSize(14, 2) if inner else QSize()


class Form(QFrame):
    def __init__(self, offer: Offer, confirm: Callable[[], None]) -> None:
        super().__init__()
        self._offer = offer
        self.setProperty("role", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setMinimumWidth(theme.px(300))
        self.setAccessibleName(say(offer.label))
        self._status = label(role="faint", italic=True)
        self.button = Button(t("Confirm"), confirm, key=tr("Enter"), role="main", name="confirm")
        inner = QWidget()
        self._rows = QVBoxLayout(inner)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setSpacing(4)
        rows = _Rows(widgetResizable=True)
        rows.setWidget(inner)
        rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        rows.setMinimumHeight(20)
        inner.setAutoFillBackground(False)
        rows.viewport().setAutoFillBackground(False)
        self.foot = QHBoxLayout()
        self.foot.addStretch()
        self.foot.addWidget(self.button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 10, 14, 12)
        layout.addWidget(label(offer.label, 19, role="heading", bold=True))
        if say(offer.detail):
            layout.addWidget(label(offer.detail, 15, role="faint"))
        layout.addWidget(rows, 1)
        layout.addWidget(self._status)
        layout.addLayout(self.foot)

    def add_row(self, name: QWidget, *controls: QWidget) -> None:
        row = QHBoxLayout()
        row.addWidget(name, 1)
        for control in controls:
            row.addWidget(control)
        self._rows.addLayout(row)

    def review(self, answer: Answer, summary: Words) -> None:
        try:
            self._offer.check(answer)
        except Refusal as refusal:
            self._status.setText(say(refusal.reason))
            self.button.setEnabled(False)
        else:
            self._status.setText(say(summary))
            self.button.setEnabled(True)
