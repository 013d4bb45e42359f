"""Facing: point towards a side of the place, and click."""

import math

from cvgame.engine.offers import Face
from cvgame.engine.words import Words, t, tr
from cvgame.ui.board.canvas import Spot
from cvgame.ui.board.lights import Lights, centre
from cvgame.ui.tools.tool import Control, Desk, Tool

NEAREST, FURTHEST = 0.55, 1.5
"""Between these distances from the place, the pointer names a direction."""


class Facing(Tool):
    def __init__(self, desk: Desk, face: Face) -> None:
        super().__init__(desk)
        self._face = face
        self._chosen = face.suggested
        self._pointed: int | None = None

    def hint(self) -> Words:
        return t("Click an arrow, or turn with R and accept.")

    def controls(self) -> list[Control]:
        return [Control(self._face.id, t("Accept this facing"), self.confirm, tr("Enter"), True)]

    def places(self) -> list[str]:
        return [self._face.place]

    def lights(self) -> Lights:
        face = self._face
        shown = self._chosen if self._pointed is None else self._pointed
        return Lights(
            places=face.covers(shown) if face.covers else {},
            chosen=frozenset(face.pieces),
            compass=(face.place, face.directions, shown),
        )

    def hover(self, spot: Spot | None) -> None:
        self._pointed = self._direction(spot) if spot else None

    def click(self, spot: Spot) -> bool:
        direction = self._direction(spot)
        if direction is not None:
            self.desk.answer(self._face, direction)
        return direction is not None

    def turn(self, steps: int) -> None:
        directions = self._face.directions
        shown = self._chosen if self._pointed is None else self._pointed
        self._chosen = directions[(directions.index(shown) + steps) % len(directions)]
        self._pointed = None

    def confirm(self) -> None:
        """Take the facing that is shown."""
        self.desk.answer(self._face, self._chosen if self._pointed is None else self._pointed)

    def _direction(self, spot: Spot) -> int | None:
        board = self.desk.map.board
        away = spot.point - centre(board, self._face.place)
        if spot.fanned or not NEAREST <= math.hypot(away.x(), away.y()) <= FURTHEST:
            return None
        angle = math.degrees(math.atan2(away.x(), -away.y()))
        return min(
            self._face.directions,
            key=lambda each: abs((board.bearing(each) - angle + 180) % 360 - 180),
        )
