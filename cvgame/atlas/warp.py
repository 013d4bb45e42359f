"""A thin-plate spline: the least bending that moves some points where they should be.

SciPy has one, but `cvgame check` compiles maps, and this is too little to ship SciPy for.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cvgame.engine.board import Point


class Spline:
    def __init__(self, moves: Sequence[tuple[complex, complex]], smoothing: float) -> None:
        """Each move is a point and how far it goes. Three of the points must not be in line."""
        self._knots = np.array([start for start, _ in moves], complex)
        count = len(moves)
        terms = np.array([self._terms(start) for start, _ in moves])
        system = np.zeros((count + 3, count + 3))
        system[:count] = terms + smoothing * np.eye(count, count + 3)
        system[count:, :count] = terms[:, count:].T
        self._weights = np.linalg.solve(
            system, np.array([*(way for _, way in moves), 0, 0, 0], complex)
        )

    def _terms(self, at: complex) -> NDArray[np.float64]:
        reach = np.maximum(np.abs(self._knots - at), 1e-9)
        return np.concatenate([reach * reach * np.log(reach), [1, at.real, at.imag]])

    def moved(self, point: Point) -> Point:
        at = complex(*point)
        at += complex(self._terms(at) @ self._weights)
        return at.real, at.imag
