"""Each player's own view of the map, since where one was looking could betray hidden forces."""

from collections.abc import Callable

from PySide6.QtCore import QPointF

from cvgame.engine.sides import Side
from cvgame.ui.board.mapview import MapView


class Viewpoints:
    def __init__(self, canvas: MapView, look_away: Callable[[], object]) -> None:
        self._map, self._look_away = canvas, look_away
        self._viewer: Side | None = None
        self._private = False
        self._kept: dict[Side, tuple[QPointF, float]] = {}

    def change(self, side: Side | None, *, private: bool) -> None:
        """Call it before the map is given the new view. A `private` view has secrets on it."""
        camera = self._map.camera
        if side != self._viewer:
            self._map.touched = ()
            self._map.put_away()
            if self._private and self._viewer is not None:
                self._kept[self._viewer] = camera.goal
                # Or counters would be seen to march from where they were hidden.
                self._map.pieces = ()
                if side not in self._kept:
                    self._look_away()
            if side is not None and side in self._kept:
                camera.look(*self._kept.pop(side))
        self._viewer, self._private = side, private
