"""The dice: the last roll with its modifiers and outcome, and the rolls before it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from cvgame.art.dice import paint_die
from cvgame.art.strokes import square
from cvgame.engine.events import Event, Throw
from cvgame.engine.match import Match
from cvgame.engine.sides import Side
from cvgame.engine.words import say, signed, t, tr
from cvgame.ui import theme
from cvgame.ui.pages import Page, colour_of, faint, mark, paragraph, tinted
from cvgame.ui.widgets import Button, html, label, tip

DIE, GAP = 44, 6
TUMBLE_MS = 300
ROW = 3 * DIE + GAP
"""The width into which a handful of dice is set, smaller and in rows."""
REMEMBERED = 4


def last_rolls(match: Match, viewer: Side | None, shown: int) -> list[Event]:
    """Newest first, as far as the record `shown`."""
    found = []
    for record in match.history[shown::-1]:
        for event in reversed(record.events):
            if (seen := event.seen_by(viewer)) and seen.throw:
                found.append(seen)
        if len(found) >= REMEMBERED:
            break
    return found[:REMEMBERED]


class Faces(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.throw: Throw | None = None
        self._side: Side | None = None
        self._across, self._pitch = 2, DIE + GAP
        self._tumble = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=TUMBLE_MS)
        self._tumble.valueChanged.connect(lambda _: self.update())
        self.setFixedSize(QSize(2 * (DIE + GAP) + GAP, DIE + 2 * GAP))

    def land(self, throw: Throw | None, side: Side | None, *, tumble: bool) -> None:
        self.throw, self._side = throw, side
        count = len(throw.faces) if throw else 2
        self._across = max(2, count) if count <= 3 else max(3, min(6, -(-count // 2)))
        self._pitch = min(DIE + GAP, ROW // self._across)
        rows = -(-count // self._across)
        self.setFixedSize(
            self._across * self._pitch + GAP, max(DIE + GAP, rows * self._pitch) + GAP
        )
        self.setAccessibleName(" ".join(map(str, throw.faces)) if throw else "")
        if tumble:
            self._tumble.stop()
            self._tumble.start()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rolling = self._tumble.state() == QVariantAnimation.State.Running
        left = float(self._tumble.currentValue()) if rolling else 0.0
        faces: Sequence[int | None] = self.throw.faces if self.throw else (None, None)
        sides = self.throw.sides if self.throw else 6
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, face in enumerate(faces):
                if face is not None and left > 0.25:
                    face = (face + round(left * 5)) % sides + (
                        self.throw.lowest if self.throw else 1
                    )
                painter.save()
                row, column = divmod(index, self._across)
                offset = (column - (min(len(faces), self._across) - 1) / 2) * self._pitch
                painter.translate(self.width() / 2 + offset, GAP / 2 + (row + 0.5) * self._pitch)
                painter.rotate(left * left * (-200 if index % 2 else 240))
                paint_die(painter, square(QPointF(), self._pitch * 0.88), face, self._side, sides)
                painter.restore()


class Dice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.faces = Faces()
        self.title = label("", 15, role="faint", italic=True)
        self.outcome = label("", 18, bold=True)
        self.details = Page(t("Modifiers and earlier rolls"))
        self.details.document().setDocumentMargin(6)
        self.details.setMinimumHeight(40)
        self.luck = Button(t("Luck…"), role="tab", name="luck")
        self.luck.setFont(theme.font(14))
        self.luck.setToolTip(tip(t("Each side’s dice against expectation")))
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(self.title)
        words.addWidget(self.outcome)
        top = self._top = QHBoxLayout()
        top.setContentsMargins(4, 4, 8, 4)
        top.addWidget(self.faces, 0, Qt.AlignmentFlag.AlignTop)
        top.addLayout(words, 1)
        top.addWidget(self.luck, 0, Qt.AlignmentFlag.AlignTop)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(top)
        layout.addWidget(self.details, 1)

    def present(self, rolls: Sequence[Event], excerpt: str, *, tumble: bool) -> None:
        """`excerpt` is the part of a chart on which the last roll was read."""
        last = rolls[0] if rolls else None
        self.faces.land(last.throw if last else None, last.side if last else None, tumble=tumble)
        self.title.setText(say(last.text) if last else tr("No dice have been rolled yet."))
        self.outcome.setText(say(last.outcome) if last else "")
        modified = (
            paragraph(_sum(last.throw)) if last and last.throw and last.throw.modifiers else ""
        )
        lines = []
        for roll in rolls[1:]:
            total = tinted(_figure(roll.throw), colour_of(roll.side))
            line = tr(
                "{roll}: {dice} → {outcome}",
                roll=faint(roll.text),
                dice=total,
                outcome=html(roll.outcome),
            )
            lines.append(f"{mark(roll.side)} {line}")
        self.details.write(modified + excerpt + "".join(map(paragraph, lines)))
        self._make_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def _make_room(self) -> None:
        """A dock takes no notice of words that wrap."""
        words = self._top.heightForWidth(self.width())
        self.setMinimumHeight(words + self.details.minimumHeight())


def _figure(throw: Throw | None) -> str:
    if throw is None:
        return ""
    return " ".join(map(str, throw.faces)) if throw.pool else str(throw.total)


def _sum(throw: Throw) -> str:
    """The dice of a pool are read one by one, so they have no sum."""
    each = ", ".join(f"{signed(m.amount)}&nbsp;({html(m.reason)})" for m in throw.modifiers)
    if throw.pool:
        return f"{html(t('On each die:'))} {each}"
    return f"{html(t('Rolled {n}', n=throw.natural))}, {each} =&nbsp;{throw.total}"
