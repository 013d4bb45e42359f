"""Fields and copses, which make open ground look like country. They are ornament, and faint."""

import numpy as np

from cvgame.art.maps.fields import Array, step, waves
from cvgame.engine.work import Work

_FIELDS_PER_HEX = 5.5
_CROPS = np.random.RandomState(3).uniform(-0.5, 0.8, 64 * 64).astype(np.float32)


def copse(xs: Array, ys: Array) -> Array:
    """Woods stand where this is above one."""
    return 0.6 * waves(11, 1.3).at(xs, ys) + 0.35 * waves(12, 0.5).at(xs, ys) - 0.05


def farmland(xs: Array, ys: Array, density: float) -> Work[Array]:
    """How much darker each crop and hedge is than the paper: a brickwork, bent out of true."""
    bend, sway = waves(13, 5).at(xs, ys), waves(14, 5).at(xs, ys)
    u = (0.82 * xs[None, :] + 0.57 * ys[:, None] + 0.2 * bend) * _FIELDS_PER_HEX
    v = (0.82 * ys[:, None] - 0.57 * xs[None, :] + 0.2 * sway) * _FIELDS_PER_HEX
    yield
    strip = np.floor(u)
    row = strip.astype(np.int32)
    habit = _CROPS[row & 63]
    v = v * (0.8 + 0.4 * habit) + 7 * habit
    plot = np.floor(v)
    crop = _CROPS[(row & 63) * 64 + (plot.astype(np.int32) & 63)]
    from_hedge = 0.5 - np.maximum(np.abs(u - strip - 0.5), np.abs(v - plot - 0.5))
    hedge = step(from_hedge, 1.1 * _FIELDS_PER_HEX / density, 0) * min(1, density / 110)
    yield
    farmed = step(waves(15, 2.6).at(xs, ys), -1.1, 0.5) * min(1, density / 45)
    shade: Array = farmed * (crop + 0.9 * hedge)
    return shade
