"""Smooth fields over the sheet, which can be sampled at any resolution."""

from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.floating[Any]]

_TILE = 256
_BAND = 64
"""Rows blurred at once: few enough to stay in the processor's cache."""


class Field(NamedTuple):
    """Values on a square lattice, `density` to the hex, which repeats beyond its edges."""

    values: Array
    density: float
    left: float = 0
    top: float = 0

    def at(self, xs: Array, ys: Array) -> Array:
        """A cubic spline through the values, at every pair of an x and a y."""
        height, width = self.values.shape
        rows, down = _taps((ys - self.top) * self.density - 0.5)
        columns, across = _taps((xs - self.left) * self.density - 0.5)
        band = self.values[np.arange(rows[0], rows[-1] + 4) % height]
        wide = band[:, columns % width] * across[0]
        for tap in (1, 2, 3):
            wide += band[:, (columns + tap) % width] * across[tap]
        wide, rows = np.ascontiguousarray(wide), rows - rows[0]
        sampled: Array = wide[rows] * down[0][:, None]
        for tap in (1, 2, 3):
            sampled += wide[rows + tap] * down[tap][:, None]
        return sampled


def _taps(positions: Array) -> tuple[NDArray[np.intp], Array]:
    whole = np.floor(positions)
    u = (positions - whole).astype(np.float32)
    v = 1 - u
    weights = np.stack([v**3, 4 + u * u * (3 * u - 6), 4 + v * v * (3 * v - 6), u**3]) / 6
    return whole.astype(np.intp) - 1, weights.astype(np.float32)


def blurred(values: Array, sigma: float) -> Array:
    reach = int(2.5 * sigma) + 1
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    weights = (kernel / kernel.sum()).astype(np.float32)
    for _ in range(2):
        padded = np.pad(values, ((reach, reach), (0, 0)), mode="edge")
        total = np.empty_like(values)
        for top in range(0, len(values), _BAND):
            band = total[top : top + _BAND]
            rows = [padded[top + n : top + n + len(band)] for n in range(len(weights))]
            np.multiply(rows[reach], weights[reach], out=band)
            for n in range(reach):
                band += weights[n] * (rows[n] + rows[-1 - n])
        values = np.ascontiguousarray(total.T)
    return values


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
