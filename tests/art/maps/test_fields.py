"""The quick ways of blurring and sampling, against their definitions."""

import numpy as np
import pytest

from cvgame.art.maps.fields import Field, blurred
from cvgame.engine.work import finish

VALUES = np.random.RandomState(1).random_sample((31, 53)).astype(np.float32)


@pytest.mark.parametrize("sigma", [0.6, 1.5, 3.6])
def test_a_blur_is_a_gaussian_in_each_direction(sigma):
    reach = int(2.5 * sigma) + 1
    bell = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    expected = np.pad(VALUES, reach, mode="edge")
    for axis in (0, 1):
        expected = np.apply_along_axis(np.convolve, axis, expected, bell / bell.sum(), "valid")
    assert finish(blurred(VALUES, sigma)) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("cells", [range(5, 12), range(-3, 35), range(-200, 200, 17)])
def test_at_a_cell_a_field_weighs_its_neighbours_and_repeats_beyond_its_edges(cells):
    spline = VALUES
    for axis in (0, 1):
        spline = (np.roll(spline, 1, axis) + 4 * spline + np.roll(spline, -1, axis)) / 6
    at = np.array(cells)
    sampled = Field(VALUES, 2).at((at + 0.5) / 2, (at[1:] + 0.5) / 2)
    assert sampled == pytest.approx(spline[np.ix_(at[1:] % 31, at % 53)], abs=1e-5)
