"""Smooth fields over the sheet, which can be sampled at any resolution."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cvgame.engine.work import Work

Array: TypeAlias = NDArray[np.floating[Any]]

_TILE = 256
_BAND = 24
"""Rows worked on at once."""


class Field(NamedTuple):
    """Values on a square lattice, `density` to the hex, which repeats beyond its edges."""

    values: Array
    density: float
    left: float = 0
    top: float = 0

    def at(self, xs: Array, ys: Array) -> Array:
        """A cubic spline through the values, at every pair of an x and a y."""
        rows, down = _taps((ys - self.top) * self.density - 0.5)
        columns, across = _taps((xs - self.left) * self.density - 0.5)
        patch = self.values
        for axis, firsts in enumerate((rows, columns)):
            end = min(firsts[-1] + 4, firsts[0] + patch.shape[axis])
            patch = patch.take(np.arange(firsts[0], end), axis, mode="wrap")
        return _resampled(_resampled(patch, columns - columns[0], across), rows - rows[0], down)


def _resampled(values: Array, firsts: NDArray[np.intp], weights: Array) -> Array:
    """Its columns become rows, which are the quicker to pick."""
    rows = np.ascontiguousarray(values.T)
    total: Array = rows[firsts % len(rows)] * weights[0][:, None]
    for tap in (1, 2, 3):
        total += rows[(firsts + tap) % len(rows)] * weights[tap][:, None]
    return total


def sampled(field: Callable[[Array, Array], Array], xs: Array, ys: Array) -> Work[Array]:
    """Over a whole sheet, a few rows at a time."""
    bands = []
    for top in range(0, len(ys), _BAND):
        bands.append(field(xs, ys[top : top + _BAND]))
        yield
    return np.concatenate(bands)


def _taps(positions: Array) -> tuple[NDArray[np.intp], Array]:
    whole = np.floor(positions)
    u = (positions - whole).astype(np.float32)
    v = 1 - u
    weights = np.stack([v**3, 4 + u * u * (3 * u - 6), 4 + v * v * (3 * v - 6), u**3]) / 6
    return whole.astype(np.intp) - 1, weights.astype(np.float32)


def blurred(values: Array, sigma: float) -> Work[Array]:
    reach = int(2.5 * sigma) + 1
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    weights = np.zeros((_BAND, _BAND + 2 * reach), np.float32)
    for row in range(_BAND):
        weights[row, row : row + len(kernel)] = kernel / kernel.sum()
    values = np.pad(values.astype(np.float32, copy=False), reach, mode="edge")
    for _ in range(2):
        yield
        total = np.empty((len(values) - 2 * reach, values.shape[1]), np.float32)
        for top in range(0, len(total), _BAND):
            band = total[top : top + _BAND]
            depth = len(band) + 2 * reach
            np.matmul(weights[: len(band), :depth], values[top : top + depth], out=band)
        values = total.T
    yield
    return np.ascontiguousarray(values)


def step(values: Array, low: float, high: float) -> Array:
    """0 below `low` and 1 above `high`."""
    ramp: Array = np.clip((values - low) * (1 / (high - low)), 0, 1)
    return ramp


@cache
def noise(seed: int, wavelength: float, angle: float | None = None) -> Array:
    """A seamless tile of waves, of unit deviation; with an angle, they all run that way."""
    fy, fx = np.fft.fftfreq(_TILE)[:, None], np.fft.rfftfreq(_TILE)[None, :]
    off_pitch = np.sqrt(fx * fx + fy * fy) * wavelength - 1
    heard = np.abs(off_pitch) < 0.8
    strength = np.exp(-8 * off_pitch[heard] ** 2)
    if angle is not None:
        rows, columns = np.nonzero(heard)
        strength *= np.exp(-9 * np.sin(np.arctan2(fy[rows, 0], fx[0, columns]) - angle) ** 2)
    phases = np.random.RandomState(seed).uniform(0, 2 * np.pi, len(strength))
    spectrum = np.zeros(heard.shape, np.complex64)
    spectrum[heard] = strength * np.exp(1j * phases)
    waves = np.fft.irfft2(spectrum)
    tile: Array = (waves / waves.std()).astype(np.float32)
    return tile


def waves(seed: int, wavelength: float) -> Field:
    """Noise whose wavelength is given in hexes."""
    return Field(noise(seed, 5), 5 / wavelength)


def tiled(tile: Array, like: Array) -> Array:
    height, width = like.shape
    return np.tile(tile, (height // _TILE + 1, width // _TILE + 1))[:height, :width]
