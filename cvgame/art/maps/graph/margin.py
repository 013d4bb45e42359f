"""The sheet's ruled margin, and its title, which is lettered on the open sea."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from cvgame.art.maps.lettering import Face, write
from cvgame.art.maps.style import BRICK, INK, MARGIN
from cvgame.boards.graph import GraphBoard
from cvgame.engine.words import say, tr

BORDER = 1.0
_RULES = ((0, 0.04), (0.16, 0.02), (0.46, 0.02), (0.6, 0.11))
"""Each rule's distance from the map, and its width."""
_NOTE_LINES = 3


def paint_margin(painter: QPainter, ground: QRectF) -> None:
    margin = QPainterPath()
    margin.addRect(ground.adjusted(-BORDER, -BORDER, BORDER, BORDER))
    margin.addRect(ground)
    painter.fillPath(margin, MARGIN)
    for out, width in _RULES:
        painter.setPen(QPen(INK, width, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(ground.adjusted(-out, -out, out, out))


def paint_title(painter: QPainter, board: GraphBoard, box: QRectF) -> None:
    words = say(board.provenance.note).split()
    each = len(words) // _NOTE_LINES + 1
    note = (" ".join(words[n * each : (n + 1) * each]) for n in range(_NOTE_LINES))
    lines = (
        (tr("A map of").upper(), Face(0.46, spacing=0.35), 0.1),
        (say(board.title).upper(), Face(1.45, bold=True, spacing=0.07), 1.15),
        (say(board.subtitle), Face(0.78, BRICK, italic=True), 2.3),
        *((line, Face(0.36), 3.25 + 0.42 * n) for n, line in enumerate(note)),
    )
    for text, face, y in lines:
        write(painter, text, face, complex(box.center().x(), box.top() + y), box.width())
