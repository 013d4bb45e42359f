"""The start screen: the scenarios as pictures, and the games that can be continued."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from cvgame.art.fonts import lettering
from cvgame.art.picture import area_around, position_picture
from cvgame.content.faults import ContentError
from cvgame.engine.rules import Rules
from cvgame.engine.sides import SIDES
from cvgame.engine.words import Words, say, t, tr, trn
from cvgame.storage.autosave import autosaves
from cvgame.storage.library import Library, printed_setup
from cvgame.ui import theme
from cvgame.ui.board.lights import pen
from cvgame.ui.briefing import Briefing
from cvgame.ui.flow import Flow
from cvgame.ui.widgets import Button, clear, label

PICTURE = QSize(252, 164)
PICTURE_UNITS = 8.0
MOST_AUTOSAVES = 3


class ScenarioCard(QAbstractButton):
    def __init__(self, rules: Rules[Any]) -> None:
        super().__init__(checkable=True, autoExclusive=True)
        self.rules = rules
        self.picture: QImage | None = None
        self._view = printed_setup(rules)
        about = rules.about
        counters = sum(piece.place is not None for piece in self._view.pieces)
        self.facts = " · ".join(
            (
                trn("{n} turn", "{n} turns", about.turns),
                trn("{n} counter at the start", "{n} counters at the start", counters),
            )
        )
        self.setObjectName(about.id)
        self.setAccessibleName(say(about.title))
        self.setFixedSize(PICTURE + QSize(0, 76))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paint_picture(self) -> None:
        """The ground around the strongest force of each side, or of one if both do not fit."""
        board = self.rules.board
        pieces = sorted((p for p in self._view.pieces if p.place), key=lambda p: -p.strength)
        leaders = [next((p.place for p in pieces if p.side == side), None) for side in SIDES]
        both = area_around(board, filter(None, leaders), 1)
        area = QRectF(0, 0, PICTURE_UNITS, PICTURE_UNITS * PICTURE.height() / PICTURE.width())
        if both.width() > area.width() or both.height() > area.height():
            both = area_around(board, filter(None, leaders[-1:]), 1)
        area.moveCenter(both.center())
        sheet = area_around(board, ())
        area.moveLeft(max(sheet.left(), min(area.left(), sheet.right() - area.width())))
        area.moveTop(max(sheet.top(), min(area.top(), sheet.bottom() - area.height())))
        width = round(PICTURE.width() * self.devicePixelRatioF())
        self.picture = position_picture(self._view, width, area)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        about, top = self.rules.about, PICTURE.height()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.CARD))
            if self.picture is not None:
                painter.drawImage(QRectF(0, 0, PICTURE.width(), top), self.picture)
            for text, font, colour, y in (
                (say(about.title), lettering(19), theme.INK, 25),
                (say(about.dates), lettering(15, italic=True), theme.FAINT, 45),
                (self.facts, lettering(15), theme.FAINT, 65),
            ):
                painter.setFont(font)
                painter.setPen(QColor(colour))
                fitted = painter.fontMetrics().elidedText(
                    text, Qt.TextElideMode.ElideRight, self.width() - 20
                )
                painter.drawText(11, top + y, fitted)
            painter.setPen(pen(theme.RED, 7) if self.isChecked() else pen(theme.RULE, 2))
            painter.drawRect(self.rect())


class StartScreen(QWidget):
    continued = Signal(object)
    """The path of an autosaved game."""

    def __init__(self, library: Library, open_file: Callable[[], object]) -> None:
        super().__init__()
        self.briefing = Briefing()
        self.cards: list[ScenarioCard] = []
        self._autosaves = Flow()
        shelf = QWidget()
        column = QVBoxLayout(shelf)
        column.setContentsMargins(30, 14, 16, 16)
        title = QHBoxLayout()
        title.addWidget(label("cvgame", 40, role="heading", wrap=False))
        title.addSpacing(12)
        motto = t("Wargames of the American Civil War, played by their rules")
        title.addWidget(label(motto, 18, role="faint", italic=True), 1)
        title.addWidget(Button(t("Open a game…"), open_file, name="open"))
        column.addLayout(title)
        column.addLayout(self._autosaves)
        rows: dict[str, Flow] = {}
        for scenario in library.files():
            try:
                rules = library.rules(scenario)
            except ContentError as error:
                column.addWidget(label(str(error), role="warning"))
                continue
            if rules.about.game not in rows:
                rows[rules.about.game] = Flow(16)
                column.addWidget(label(rules.about.game_title, 25))
                column.addLayout(rows[rules.about.game])
            self.cards.append(ScenarioCard(rules))
        self.cards.sort(key=lambda card: card.rules.about.turns)
        for card in self.cards:
            rows[card.rules.about.game].addWidget(card)
            card.toggled.connect(partial(self._choose, card))
        column.addStretch(1)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(shelf)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 14, 0)
        layout.addWidget(scroller, 1)
        side = QVBoxLayout()
        side.setContentsMargins(0, 14, 0, 14)
        side.addWidget(self.briefing)
        layout.addLayout(side)
        if self.cards:
            self.cards[0].setChecked(True)
        QTimer.singleShot(0, self, self._paint_next)

    def list_autosaves(self, resume: Callable[[], object] | None, current: object) -> None:
        """`resume` returns to the game on the table, whose journal is `current`."""
        clear(self._autosaves)
        if resume is not None:
            back = Button(t("Back to the game"), resume, key=tr("Esc"), role="main", name="resume")
            self._autosaves.addWidget(back)
        waiting = [each for each in autosaves() if not each.finished and each.path != current]
        for each in waiting[:MOST_AUTOSAVES]:
            words: Words = t(
                "Continue {title}: turn {turn} of {turns}, {when}",
                title=each.title,
                turn=each.turn,
                turns=each.turns,
                when=f"{each.changed:%Y-%m-%d %H:%M}",
            )
            button = Button(words, partial(self.continued.emit, each.path), name="continue")
            self._autosaves.addWidget(button)

    def _choose(self, card: ScenarioCard, checked: bool) -> None:
        if checked:
            self.briefing.present(card.rules.about)

    def _paint_next(self) -> None:
        """One picture at a time, so that the screen answers at once."""
        for card in self.cards:
            if card.picture is None:
                card.paint_picture()
                QTimer.singleShot(10, self, self._paint_next)
                return
