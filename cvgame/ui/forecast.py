"""A card that tells what an answer would do, and its odds, before it is given."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from cvgame.engine.outlook import Die, Outlook
from cvgame.engine.scene import Preview
from cvgame.engine.words import cited, say, signed, t, tr
from cvgame.ui import theme
from cvgame.ui.chances import Chances
from cvgame.ui.pages import cell, faint, grid, paragraph
from cvgame.ui.widgets import html, label

WIDTH = 300
CHARTED = 330
"""The width of a card that holds a chart."""
PADDING = 10


class Forecast(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._shown: tuple[Preview | None, Outlook | None, int] | None = None
        self.title = label("", 17, role="heading", bold=True)
        self.body = _text(15)
        self.heading = label("", 16, role="heading", bold=True)
        self.chart = Chances()
        self.workings = _text(14)
        for part in (self.title, self.body, self.heading, self.chart, self.workings):
            part.setParent(self)
        self.hide()

    def present(self, preview: Preview | None, outlook: Outlook | None, tallest: int) -> None:
        """What is too tall for one column is set in two."""
        if (preview, outlook, tallest) == self._shown:
            return
        self._shown = (preview, outlook, tallest)
        width = theme.px(CHARTED if outlook and outlook.cases else WIDTH) - 2 * PADDING
        self.title.setText(say(preview.title) if preview else "")
        self.body.setText(_body(preview) if preview else "")
        self.heading.setText(_heading(outlook) if outlook else "")
        self.workings.setText(_workings(outlook, preview) if outlook else "")
        self.chart.present(outlook.cases if outlook else (), width)
        for words in (self.title, self.body, self.heading, self.workings):
            words.setFixedSize(width, words.heightForWidth(width) if words.text() else 0)
        columns: list[list[QWidget]] = [
            [self.title, self.body, self.heading, self.chart, self.workings]
        ]
        if self.chart.lines and _height(columns[0]) > tallest:
            columns = [[self.heading, self.chart], [self.title, self.body, self.workings]]
        for index, column in enumerate(columns):
            for row, part in enumerate(column):
                part.move(PADDING + index * (width + PADDING), _height(column[:row]) - 7)
        self.setFixedSize(PADDING + len(columns) * (width + PADDING), max(map(_height, columns)))
        self.setVisible(any(part.height() for column in columns for part in column))

    def place(self, room: QRect, shunned: Sequence[QPoint], *, right: bool) -> None:
        """In the top corner that hides fewer of the points, of which the first counts most."""
        boxes = [QRect(room.topLeft(), self.size()) for _ in range(2)]
        boxes[1].moveTopRight(room.topRight())

        def hides(box: QRect) -> list[bool]:
            return [box.adjusted(-50, -50, 50, 50).contains(point) for point in shunned]

        self.move((boxes[1] if right else min(boxes, key=hides)).topLeft())


def _text(size: int) -> QLabel:
    made = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
    made.setFont(theme.font(size))
    made.setAlignment(Qt.AlignmentFlag.AlignTop)
    return made


def _height(column: list[QWidget]) -> int:
    return 12 + sum(part.height() + 2 for part in column if part.height())


def _body(preview: Preview) -> str:
    rows = [
        [cell(html(cited(each.reason, each.rule))), cell(signed(each.amount), align="right")]
        for each in preview.modifiers
    ]
    if len(rows) > 1:
        total = signed(sum(each.amount for each in preview.modifiers))
        rows.append([cell(html(t("Total")), lit=True), cell(total, lit=True, align="right")])
    lines = "".join(paragraph(html(line)) for line in preview.lines if say(line))
    return (grid((), rows) if rows else "") + lines


def _heading(outlook: Outlook) -> str:
    title = say(outlook.title) or (tr("Odds") if outlook.cases else "")
    return f"{say(outlook.answer)} · {title}" if say(outlook.answer) else title


def _die(die: Die, named: bool) -> str:
    added = tuple(
        t("{amount} ({reason})", amount=signed(each.amount), reason=each.reason)
        for each in die.modifiers
    )
    if not named:
        return html(t("Modifiers: {modifiers}", modifiers=added))
    if not added:
        return html(t("{roll}: no modifier", roll=die.label))
    return html(t("{roll}: {modifiers}", roll=die.label, modifiers=added))


def _workings(outlook: Outlook, preview: Preview | None) -> str:
    """The rolls, but for one whose modifiers the preview has listed; then the assumptions."""
    listed = [each for each in preview.modifiers if each.amount] if preview else []
    alone = [case.group for case in outlook.cases] if len(outlook.cases) == 1 else []
    dice = list(outlook.dice)
    for die in [each for each in dice if listed and list(each.modifiers) == listed][:1]:
        dice.remove(die)
    lines = [_die(die, die.label not in alone) for die in dice]
    notes = " ".join(filter(None, map(say, (outlook.measure, *outlook.notes))))
    return "<br>".join((*dict.fromkeys(lines), *([faint(notes)] if notes else [])))
