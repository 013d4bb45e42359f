"""A sheet is a column of strips, which flow over pages and are never cut."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtGui import QPainter

from cvgame.art.strokes import kept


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
    opens: bool = False
    """It begins a page."""


def depth(strips: Iterable[Strip]) -> float:
    return sum(strip.before + strip.height for strip in strips)


def stacked(strips: Sequence[Strip]) -> Strip:
    """Several strips as one, without the space above the first."""
    strips = [strip if index else strip._replace(before=0) for index, strip in enumerate(strips)]

    def paint(painter: QPainter) -> None:
        for strip in strips:
            painter.translate(0, strip.before)
            with kept(painter):
                strip.paint(painter)
            painter.translate(0, strip.height)

    return Strip(depth(strips), paint)


def paginate(strips: Iterable[Strip], height: float) -> list[list[Strip]]:
    pages: list[list[Strip]] = []
    for run in _runs(strips, height / 2):
        if pages and not run[0].opens and depth(pages[-1]) + depth(run) <= height:
            pages[-1] += run
        else:
            first, *rest = [run[0].reminder, *run] if run[0].reminder else run
            pages.append([first._replace(before=0), *rest])
    return pages


def _runs(strips: Iterable[Strip], longest: float) -> Iterator[list[Strip]]:
    """The strips that stay together. A run too long to be sure of fitting is broken."""
    run: list[Strip] = []
    for strip in strips:
        if run and (not run[-1].leads or strip.opens or depth([*run, strip]) > longest):
            yield run
            run = []
        run.append(strip)
    if run:
        yield run
