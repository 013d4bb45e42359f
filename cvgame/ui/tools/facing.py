"""Facing: point towards a side of the place and click, or drag a stack's handle."""

import math
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QLineF

from cvgame.engine.board import Board
from cvgame.engine.offers import Face
from cvgame.engine.words import Words, t, tr
from cvgame.ui.board.canvas import Spot
from cvgame.ui.board.lights import HANDLE, HANDLE_SIZE, Lights, centre, toward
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

    def key_hint(self) -> Words:
        return t("R turns it, and Enter accepts.")

    def origin(self) -> str | None:
        return self._face.place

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
        shown = self._chosen if self._pointed is None else self._pointed
        self._chosen = turned(self._face.directions, shown, steps)
        self._pointed = None

    def confirm(self) -> None:
        """Take the facing that is shown."""
        self.desk.answer(self._face, self._chosen if self._pointed is None else self._pointed)

    def _direction(self, spot: Spot) -> int | None:
        board = self.desk.map.board
        away = spot.point - centre(board, self._face.place)
        if spot.fanned or not NEAREST <= math.hypot(away.x(), away.y()) <= FURTHEST:
            return None
        return _nearest(board, self._face, spot)


class Handles:
    """The facings that are offered beside moves: one stack at a time wears a handle."""

    def __init__(self, desk: Desk, faces: Sequence[Face]) -> None:
        self._desk = desk
        self.faces = faces
        self.shown: Face | None = None
        self.gripped = False
        self._pointed: int | None = None
        self.show(desk.map.touched)

    def show(self, pieces: Iterable[str]) -> None:
        """Put the handle on those pieces, if they can turn."""
        wanted = set(pieces)
        self.shown = next((f for f in self.faces if wanted.intersection(f.pieces)), self.shown)

    def under(self, spot: Spot) -> bool:
        if self.shown is None or spot.fanned or self._desk.map.reticle.out:
            return False
        canvas = self._desk.map
        handle = toward(canvas.board, self.shown.place, self.shown.suggested, HANDLE)
        return QLineF(handle, spot.point).length() <= max(HANDLE_SIZE, 8 / canvas.camera.scale)

    def light(self, lights: Lights) -> None:
        if (face := self.shown) is None:
            return
        lights.handle = (face.place, face.suggested)
        if self.gripped and self._pointed is not None:
            lights.compass = (face.place, face.directions, self._pointed)
            lights.places = face.covers(self._pointed) if face.covers else {}
            lights.chosen = frozenset(face.pieces)

    def drag(self, spot: Spot) -> None:
        if self.shown is not None:
            self._pointed = _nearest(self._desk.map.board, self.shown, spot)

    def drop(self) -> None:
        direction = self._pointed
        self.let_go()
        if direction is not None:
            self._answer(direction)

    def let_go(self) -> None:
        self.gripped, self._pointed = False, None

    def turn(self, steps: int) -> None:
        """At the keyboard's cursor it waits for Enter: a stack may have only one turn to make."""
        if (face := self.shown) is None:
            return
        shown = face.suggested if self._pointed is None else self._pointed
        if self._desk.map.reticle.out:
            self.gripped, self._pointed = True, turned(face.directions, shown, steps)
        else:
            self._answer(turned(face.directions, shown, steps))

    def _answer(self, direction: int) -> None:
        if self.shown is not None:
            self._desk.map.touched = self.shown.pieces
            self._desk.answer(self.shown, direction)


def turned(directions: Sequence[int], direction: int, steps: int) -> int:
    """The next of the directions to the right or the left; the present one need not be open."""
    ring = sorted({*directions, direction})
    return ring[(ring.index(direction) + steps) % len(ring)]


def _nearest(board: Board, face: Face, spot: Spot) -> int:
    away = spot.point - centre(board, face.place)
    angle = math.degrees(math.atan2(away.x(), -away.y()))
    return min(
        face.directions, key=lambda each: abs((board.bearing(each) - angle + 180) % 360 - 180)
    )
