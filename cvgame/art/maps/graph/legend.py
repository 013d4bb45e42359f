"""The key to the signs, in the game's own words."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cvgame.art.maps.curves import polyline
from cvgame.art.maps.graph.backdrop import WASHES, paint_river
from cvgame.art.maps.graph.signs import paint_bar, paint_link, paint_north_edge, paint_space
from cvgame.art.maps.lettering import Face, write
from cvgame.art.maps.style import INK, MARGIN, SEPIA
from cvgame.art.strokes import kept, pen
from cvgame.boards.graph import WATER, GraphBoard, Space
from cvgame.engine.words import Words, say, t, tr

_COLUMNS = 3
_WASH_NAMES = {
    "north": t("Northern state"),
    "border": t("Border state"),
    "south": t("Southern state"),
}


def paint_legend(painter: QPainter, board: GraphBoard, box: QRectF, scale: float) -> None:
    with kept(painter):
        painter.setBrush(MARGIN.lighter(104))
        for inset, width in ((0, 0.06), (0.12, 0.018)):
            painter.setPen(pen(INK, width))
            painter.drawRect(box.adjusted(inset, inset, -inset, -inset))
    heading = complex(box.center().x(), box.top() + 0.62)
    write(painter, tr("References").upper(), Face(0.4, SEPIA, spacing=0.3), heading)
    signs = list(_signs(board, painter, scale))
    rows = -(-len(signs) // _COLUMNS)
    across, down = (box.width() - 0.6) / _COLUMNS, (box.height() - 1.3) / rows
    for n, (words, draw) in enumerate(signs):
        with kept(painter):
            painter.translate(
                box.left() + 1.1 + n // rows * across, box.top() + 1.05 + (n % rows + 0.5) * down
            )
            face = Face(0.4).fitted(say(words), across - 1.55)
            write(painter, say(words), face, 0.78 + face.width(say(words)) / 2)
            painter.scale(0.8, 0.8)
            draw()


def _signs(
    board: GraphBoard, painter: QPainter, scale: float
) -> Iterator[tuple[Words, Callable[[], None]]]:
    def bar() -> None:
        paint_link(painter, "road", -0.6, 0.6, scale)
        paint_bar(painter, -0.72, 1)

    def wash(name: str) -> None:
        painter.setBrush(WASHES[name].ground)
        painter.setPen(pen(WASHES[name].edge, 0.14))
        painter.drawRect(QRectF(-0.55, -0.35, 1.1, 0.7))

    def box(space: Space) -> Callable[[], None]:
        return partial(paint_space, painter, space, scale)

    names, plain = board.legend, Space("", "", "", (0, 0))
    kinds = {link.kind for link in board.links} - {WATER}
    for kind in filter(kinds.__contains__, names):
        yield names[kind], partial(paint_link, painter, kind, -0.6, 0.6, scale)
    yield t("Railroad to the north"), partial(paint_north_edge, painter, 0.6j, scale)
    yield t("Navigable river"), partial(paint_river, painter, [polyline((-0.55, 0.55))], scale)
    yield t("Crossing bar"), bar
    yield t("Fort and its port"), partial(paint_link, painter, WATER, -0.6, 0.6, scale)
    for name, words in _WASH_NAMES.items():
        yield words, partial(wash, name)
    port = plain._replace(traits=frozenset({"coastal_port"}))
    yield t("Coastal port"), box(port)
    yield t("Blockade-runner port"), box(port._replace(zone="any"))
    yield t("River port, and its river"), box(port._replace(rivers=("M",)))
    yield t("Coastal fort"), box(port._replace(traits=port.traits | {"coastal_fort"}))
    yield t("Resource, and its value"), box(plain._replace(resource=5))
    yield t("Pro-Union space"), box(plain._replace(traits=frozenset({"pro_union"})))
