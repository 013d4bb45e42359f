"""The report's maps: the ground once, and over it each turn's forces and their tracks."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QBuffer, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from cvgame.art.maps import map_art
from cvgame.art.palette import ALARM, GOLD, IVORY, SIDE_COLOURS, faded
from cvgame.art.picture import area_around, grain, map_picture, paint_forces
from cvgame.art.strokes import kept, pen
from cvgame.engine.board import Board
from cvgame.engine.chronicle import FIGHTS
from cvgame.engine.events import Event
from cvgame.engine.sides import Side
from cvgame.engine.view import View
from cvgame.engine.words import Words
from cvgame.sheets.report_charts import text

PIXELS_PER_HEX = 48
NARROWEST, WIDEST = 1200, 2200
LEAST_ASPECT = 1.3
"""Width over height, where the sheet allows: a map should fit on a screen."""


class Maps:
    """All show the same area: wherever any of the views has a piece."""

    def __init__(self, board: Board, views: Sequence[View]) -> None:
        self._board = board
        area = area_around(board, {p.place for view in views for p in view.pieces if p.place})
        sheet = map_art(board).bounds
        width = min(sheet.width(), max(area.width(), area.height() * LEAST_ASPECT))
        left = max(sheet.left(), min(area.center().x() - width / 2, sheet.right() - width))
        self._area = QRectF(left, area.top(), width, area.height())
        pixels = round(width / grain(board) * PIXELS_PER_HEX)
        self._ground = map_picture(board, max(NARROWEST, min(pixels, WIDEST)), self._area)

    def ground(self) -> str:
        """To be put once in the page, before any `picture`."""
        image = _image(self._ground, "jpeg")
        return f'<svg class="kept" aria-hidden="true"><defs><g id="ground">{image}</g></defs></svg>'

    def picture(self, title: Words, view: View, before: View, events: Sequence[Event]) -> str:
        forces = QImage(self._ground.size(), QImage.Format.Format_ARGB32_Premultiplied)
        forces.fill(Qt.GlobalColor.transparent)
        scale, unit = forces.width() / self._area.width(), grain(self._board)
        with QPainter(forces) as painter, kept(painter):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(scale, scale)
            painter.translate(-self._area.topLeft())
            for side, points in self._tracks(view, before, events):
                _arrow(painter, side, points, unit)
            painter.setBrush(faded(GOLD, 0.6))
            painter.setPen(pen(ALARM, 0.05 * unit))
            for place in {e.places[-1] for e in events if e.kind in FIGHTS and e.places}:
                painter.drawPolygon(_burst(self._at(place), unit))
            paint_forces(painter, view, self._area)
        box = f"0 0 {forces.width()} {forces.height()}"
        head = f'<svg class="map" viewBox="{box}" role="img" aria-label="{text(title)}">'
        return f'{head}<use href="#ground"/>{_image(forces, "png")}</svg>'

    def _at(self, place: str) -> QPointF:
        return QPointF(*self._board.centre(place))

    def _tracks(
        self, view: View, before: View, events: Sequence[Event]
    ) -> Iterator[tuple[Side, list[QPointF]]]:
        """Moves that follow on make one track. On an open table, a track is a straight line."""
        trails: list[tuple[Side, list[str]]] = []
        latest: dict[tuple[str, ...], list[str]] = {}
        for event in events:
            if event.kind == "move" and event.side and len(event.places) > 1:
                trail = latest.get(event.pieces[:1], [])
                if trail[-1:] == [event.places[0]]:
                    trail += event.places[1:]
                else:
                    latest[event.pieces[:1]] = trail = list(event.places)
                    trails.append((event.side, trail))
        if not any(piece.stand for piece in view.pieces):
            yield from ((side, list(map(self._at, trail))) for side, trail in trails)
        stood = {piece.id: piece.place for piece in before.pieces}
        for piece in view.pieces:
            if piece.stand and piece.place and (start := stood.get(piece.id)):
                yield piece.side, [self._at(start), self._at(piece.place)]


def _arrow(painter: QPainter, side: Side, points: list[QPointF], unit: float) -> None:
    """It stops short of the counter at its end. The Confederacy's is dashed."""
    last = QLineF(points[-1], points[-2])
    if last.length() < 0.6 * unit:
        return
    way = (last.p2() - last.p1()) * (unit / last.length())
    tip, across = last.p1() + way * 0.42, QPointF(-way.y(), way.x()) * 0.19
    neck, colour = tip + way * 0.34, SIDE_COLOURS[side]
    line = pen(colour, 0.09 * unit)
    if side == "confederate":
        line.setDashPattern([2, 2])
    for stroke in (pen(faded(IVORY, 0.7), 0.17 * unit), line):
        painter.setPen(stroke)
        painter.drawPolyline([*points[:-1], neck])
    painter.setPen(pen(IVORY, 0.03 * unit))
    painter.setBrush(colour)
    painter.drawPolygon([tip, neck + across, neck - across])


def _burst(centre: QPointF, unit: float) -> list[QPointF]:
    rays = ((n * math.pi / 10, (0.62 if n % 2 else 0.95) * unit) for n in range(20))
    return [centre + QPointF(math.cos(angle), math.sin(angle)) * reach for angle, reach in rays]


def _image(image: QImage, kind: str) -> str:
    buffer = QBuffer()
    writer = QImageWriter(buffer, kind.encode())
    if kind == "jpeg":
        writer.setQuality(82)
    writer.write(image)
    source = f"data:image/{kind};base64,{bytes(buffer.data().toBase64().data()).decode()}"
    return f'<image width="{image.width()}" height="{image.height()}" href="{source}"/>'
