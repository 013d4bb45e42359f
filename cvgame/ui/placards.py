"""The cards that lie over the table's map, and where each goes so as to hide the least."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect, Qt

from cvgame.ui.screens import VerdictCard
from cvgame.ui.widgets import discard

if TYPE_CHECKING:
    from cvgame.ui.table import Table

MARGIN = 10
ELBOW = 90
"""A card keeps so far from the pointer, if it can."""


def arrange(table: "Table") -> None:
    room, inset = _room(table), table.inset
    table.cover.setGeometry(table.map.rect())
    table.overlays.arrange()
    inset.move(room.right() - inset.width(), room.bottom() - inset.height())
    table.notice.move(room.center().x() - table.notice.width() // 2, room.top())
    if table.form is not None:
        table.form.setGeometry(QRect(room.topLeft(), table.form.sizeHint().boundedTo(room.size())))
    if table.verdict is not None:
        box = QRect(0, 0, min(720, room.width()), min(table.verdict.wanted_height, room.height()))
        box.moveCenter(room.center())
        table.verdict.setGeometry(box)


def show_forecast(table: "Table") -> None:
    sitting, canvas, pointer = table.sitting, table.map, table.map.pointer
    asked = sitting.decision if sitting.settings.show_odds else None
    over = None if pointer is None else canvas.spot(pointer).place
    table.oddsmaker.consider(sitting.view, asked, canvas.lights.intents, over)
    room = _room(table)
    table.forecast.present(canvas.preview, table.oddsmaker.outlook, room.height())
    points = (*([] if pointer is None else [pointer]), *map(canvas.pixel, canvas.focus[:4]))
    table.forecast.place(room, [at.toPoint() for at in points], right=table.form is not None)
    if table.inspector.isVisible():
        _place_inspector(table)


def show_inspector(table: "Table", place: str | None) -> None:
    lights, reticle = table.map.lights, table.map.reticle
    hidden = table.sitting.awaited or lights.carried or lights.ghost or table.verdict_shown
    table.inspector.present(table.sitting.view, None if hidden or reticle.astray else place)
    _place_inspector(table)


def _place_inspector(table: "Table") -> None:
    """It never lies on another card, nor on the place that it tells of."""
    room, pointer = _room(table), table.map.pointer
    boxes = [QRect(room.topLeft(), table.inspector.size()) for _ in range(5)]
    boxes[0].moveBottomLeft(room.bottomLeft())
    boxes[1].moveTopRight(room.topRight())
    boxes[3].moveBottomRight(room.bottomRight())
    boxes[4].moveBottomLeft(QPoint(room.center().x() - boxes[4].width() // 3, room.bottom()))
    cards = (table.form, table.forecast, table.strip.summary)
    taken = [card.geometry() for card in cards if card and card.isVisible()]
    taken.append(table.map.tray()[0].toRect())

    def within(reach: int, box: QRect) -> bool:
        around = box.adjusted(-reach, -reach, reach, reach)
        return pointer is not None and around.contains(pointer.toPoint())

    free = [box for box in boxes if not (within(0, box) or any(map(box.intersects, taken)))]
    if free:
        table.inspector.move(min(free, key=partial(within, ELBOW)).topLeft())
    else:
        table.inspector.hide()


def show_verdict(table: "Table") -> None:
    verdict = table.sitting.view.verdict
    if verdict is None and table.verdict is not None:
        discard(table.verdict)
        table.verdict = None
    elif verdict is not None and table.verdict is None:
        table.verdict = VerdictCard(table.map, verdict, table.left.emit)
        table.verdict.setCursor(Qt.CursorShape.ArrowCursor)
        table.verdict.show()


def show_form(table: "Table") -> None:
    """That of the tool in hand, if it has one."""
    if table.form is not None:
        discard(table.form)
    table.form = table.tool.form()
    if table.form is not None:
        table.form.setParent(table.map)
        table.form.setCursor(Qt.CursorShape.ArrowCursor)
        table.form.show()


def _room(table: "Table") -> QRect:
    return table.map.rect().adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
