"""Counters on their way: along a move's path, or back from a refused drop."""

import time
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject, QPointF, QTimer, Signal

from cvgame.engine.events import Event
from cvgame.engine.scene import Piece

HEX_S = 0.11
LONGEST_S = 0.9
FRAME_MS = 16


def routes(
    events: Iterable[Event], before: Iterable[Piece], after: Iterable[Piece]
) -> dict[str, list[str]]:
    """The places through which each piece came to where it now stands."""
    trails = {piece.id: [piece.place] for piece in before if piece.place}
    for event in events:
        if event.kind == "move":
            for piece_id in event.pieces:
                trail = trails.setdefault(piece_id, [])
                for place in event.places:
                    if trail[-1:] != [place]:
                        trail.append(place)
    return {
        piece.id: trails[piece.id]
        for piece in after
        if len(trails.get(piece.id, ())) > 1 and trails[piece.id][-1] == piece.place
    }


class Marches(QObject):
    advanced = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.slowness = 1.0
        self._under_way: dict[str, tuple[Sequence[QPointF], float, float]] = {}
        self._timer = QTimer(self, interval=FRAME_MS)
        self._timer.timeout.connect(self._tick)

    @property
    def remaining_ms(self) -> int:
        ends = (start + length for _, start, length in self._under_way.values())
        return max(0, round((max(ends, default=0) - time.monotonic()) * 1000))

    def start(self, piece_id: str, points: Sequence[QPointF]) -> None:
        length = min(LONGEST_S, HEX_S * len(points)) * self.slowness
        self._under_way[piece_id] = (points, time.monotonic(), length)
        self._timer.start()

    def stop(self, piece_id: str) -> None:
        self._under_way.pop(piece_id, None)

    def finish(self) -> None:
        """The next frame shows everybody arrived."""
        self._under_way.clear()

    def positions(self) -> dict[str, QPointF]:
        now, found = time.monotonic(), {}
        for piece_id, (points, start, length) in self._under_way.items():
            part = min(1.0, (now - start) / length)
            along = part * part * (3 - 2 * part) * (len(points) - 1)
            leg = min(int(along), len(points) - 2)
            found[piece_id] = points[leg] + (points[leg + 1] - points[leg]) * (along - leg)
        return found

    def _tick(self) -> None:
        now = time.monotonic()
        self._under_way = {k: v for k, v in self._under_way.items() if v[1] + v[2] > now}
        if not self._under_way:
            self._timer.stop()
        self.advanced.emit()
