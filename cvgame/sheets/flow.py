"""A sheet is a column of strips, which flow over pages and are never cut."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from PySide6.QtGui import QPainter


class Strip(NamedTuple):
    """Something as wide as the page's text, painted with its top left corner at the origin."""

    height: float
    paint: Callable[[QPainter], None]
    before: float = 0
    """Space above it, except at the top of a page."""
    leads: bool = False
    """It stays on the same page as the next strip, as a heading does."""
    reminder: "Strip | None" = None
    """Goes above it if it opens a page: its list's heading, again."""


def depth(strips: Iterable[Strip]) -> float:
    return sum(strip.before + strip.height for strip in strips)


def paginate(strips: Iterable[Strip], height: float) -> list[list[Strip]]:
    pages: list[list[Strip]] = []
    for run in _runs(strips, height / 2):
        if pages and depth(pages[-1]) + depth(run) <= height:
            pages[-1] += run
        else:
            first, *rest = [run[0].reminder, *run] if run[0].reminder else run
            pages.append([first._replace(before=0), *rest])
    return pages


def _runs(strips: Iterable[Strip], longest: float) -> Iterator[list[Strip]]:
    """The strips that stay together. A run too long to be sure of fitting is broken."""
    run: list[Strip] = []
    for strip in strips:
        if run and (not run[-1].leads or depth([*run, strip]) > longest):
            yield run
            run = []
        run.append(strip)
    if run:
        yield run
