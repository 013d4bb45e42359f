"""From a few points known on both, where each point of a board lies in a picture of it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cvgame.content.faults import ContentError, Fault
from cvgame.engine.board import Point
from cvgame.engine.words import t

Points = NDArray[np.float64]

FEWEST = 3
_FLAT = 0.02
"""Points that spread less than this across their length are in a line."""
_STEEPEST = 0.4
"""A stronger perspective than this comes from a wrong point, not from a camera."""


def _ones(points: Points) -> Points:
    return np.column_stack([points, np.ones(len(points))])


class Alignment:
    """Three points turn and stretch the picture. A fourth takes out a camera's perspective.

    With more, the picture is also bent until each lies exactly on its place, since a reconstructed
    map need not be the printed one in any projection.
    """

    def __init__(self, board: Sequence[Point], pixels: Sequence[Point]) -> None:
        if len(board) < FEWEST:
            raise ContentError(Fault(t("It takes three points to align a picture.")))
        known, seen = np.array(board, float), np.array(pixels, float)
        for points in (known, seen):
            along, across = np.linalg.svd(points - points.mean(0), compute_uv=False)
            if across <= _FLAT * along:
                raise ContentError(Fault(t("The points are in a line: add one off to the side.")))
        self._middle, self._span = known.mean(0), float(np.abs(known - known.mean(0)).max())
        self._known = known = (known - self._middle) / self._span
        self._matrix = np.linalg.lstsq(_ones(known), seen, rcond=None)[0]
        self._tilt = np.zeros(2)
        area = float(np.linalg.det(self._matrix[:2]))
        if area <= 0:
            raise ContentError(Fault(t("These points would mirror the picture: check them.")))
        self.scale = area**0.5 / self._span
        """Pixels for each board unit."""
        self._take_out_perspective(seen)
        off = seen - self._plain(known)
        self.misses = [float(miss) / self.scale for miss in np.hypot(*off.T)]
        """How far the picture is bent at each point, in board units."""
        system = np.vstack(
            [self._terms(known), np.column_stack([_ones(known).T, np.zeros((3, 3))])]
        )
        self._bend = np.linalg.lstsq(system, np.vstack([off, np.zeros((3, 2))]), rcond=None)[0]

    def _take_out_perspective(self, seen: Points) -> None:
        known, blank = self._known, np.zeros((len(seen), 3))
        rows = np.vstack(
            [
                np.column_stack([_ones(known), blank, -known * seen[:, :1]]),
                np.column_stack([blank, _ones(known), -known * seen[:, 1:]]),
            ]
        )
        found, _, rank, _ = np.linalg.lstsq(rows, seen.T.ravel(), rcond=1e-9)
        if rank == len(found) and np.abs(found[6:]).sum() < _STEEPEST:
            self._matrix, self._tilt = found[:6].reshape(2, 3).T, found[6:]

    def _plain(self, points: Points) -> Points:
        depth = np.maximum(0.1, 1 + points @ self._tilt)
        return np.asarray(_ones(points) @ self._matrix / depth[:, None], float)

    def _terms(self, points: Points) -> Points:
        """Of a thin-plate spline."""
        squares = ((points[:, None] - self._known[None]) ** 2).sum(2)
        return np.column_stack([squares * np.log(np.maximum(squares, 1e-12)), _ones(points)])

    def pixels(self, points: Sequence[Point]) -> list[Point]:
        scaled = (np.array(points, float) - self._middle) / self._span
        return [
            (x, y) for x, y in (self._plain(scaled) + self._terms(scaled) @ self._bend).tolist()
        ]
