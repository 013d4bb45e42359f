"""Where a printed plan has room for the map's own lettering."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform


class Clearing(NamedTuple):
    """In board units."""

    window: QRectF
    covered: tuple[QRectF, ...]
    """What will be painted over the map."""
    from_device: QTransform

    def holds(self, box: QRectF) -> bool:
        return self.window.contains(box) and not any(map(box.intersects, self.covered))


_present: ContextVar[Clearing | None] = ContextVar("clearing", default=None)


@contextmanager
def lettering_within(
    painter: QPainter, window: QRectF, covered: Iterable[QRectF]
) -> Iterator[None]:
    """Meanwhile a map moves or leaves out each name that would be cut or covered."""
    token = _present.set(Clearing(window, tuple(covered), painter.transform().inverted()[0]))
    try:
        yield
    finally:
        _present.reset(token)


def edges(box: QRectF, width: float) -> Iterator[QRectF]:
    """What a line round the box covers."""
    for x in (box.left(), box.right()):
        yield QRectF(x - width / 2, box.top(), width, box.height())
    for y in (box.top(), box.bottom()):
        yield QRectF(box.left(), y - width / 2, box.width(), width)


def clearing() -> Clearing | None:
    return _present.get()


def in_the_clear(painter: QPainter, boxes: Iterable[QRectF]) -> bool:
    """The boxes are in the painter's present units."""
    if (room := clearing()) is None:
        return True
    to_board = painter.transform() * room.from_device
    return all(room.holds(to_board.mapRect(box)) for box in boxes)
