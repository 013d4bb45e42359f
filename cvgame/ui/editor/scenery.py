"""Placing terrain on an open table."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeySequence, QPolygonF, QShortcut

from cvgame.boards.table import LINES, Feature, OpenTable
from cvgame.engine.board import Point
from cvgame.engine.words import say, t
from cvgame.ui.board.canvas import Spot
from cvgame.ui.editor.easel import Pencil, Stroke
from cvgame.ui.editor.fields import button, row_of
from cvgame.ui.editor.forms import FormView
from cvgame.ui.editor.toolbox import Tool, ToolPage
from cvgame.ui.widgets import DELETE_KEY, label

if TYPE_CHECKING:
    from cvgame.ui.editor.scenario import ScenarioEditor

NEAR = 0.8
"""In inches: a click this near a line is on it, and one this near an edge is on the edge."""
_STRAY = 0.5
"""A dragged line keeps only the bends that are larger than this."""


def _off(point: Point, a: Point, b: Point) -> float:
    """From a point to a stretch of line."""
    here, start, run = complex(*point), complex(*a), complex(*b) - complex(*a)
    along = min(1, max(0, ((here - start) / run).real)) if run else 0
    return abs(here - start - along * run)


def simplified(points: Sequence[Point]) -> list[Point]:
    bends = [(_off(at, points[0], points[-1]), n) for n, at in enumerate(points[1:-1], 1)]
    off, index = max(bends, default=(0, 0))
    if off <= _STRAY:
        return [points[0], points[-1]]
    return simplified(points[: index + 1])[:-1] + simplified(points[index:])


def feature_at(table: OpenTable, point: Point) -> Feature | None:
    """Lines first, and then the smallest area, since they lie on the others."""
    areas = []
    for feature in reversed(table.features):
        outline = QPolygonF([QPointF(*at) for at in feature.points])
        if feature.kind in LINES:
            reach = max(NEAR, feature.width / 2)
            if any(_off(point, a, b) <= reach for a, b in pairwise(feature.points)):
                return feature
        elif outline.containsPoint(QPointF(*point), Qt.FillRule.OddEvenFill):
            box = outline.boundingRect()
            areas.append((box.width() * box.height(), feature))
    return min(areas, key=lambda each: each[0])[1] if areas else None


class _Chooser(Pencil):
    def __init__(self, page: "SceneryPage") -> None:
        self._page = page
        self._grip, self._by = QPointF(), QPointF()

    def strokes(self) -> Sequence[Stroke]:
        if (feature := self._page.feature) is None:
            return ()
        points = [(x + self._by.x(), y + self._by.y()) for x, y in feature.points]
        return [Stroke(points, feature.kind not in LINES)]

    def press(self, spot: Spot) -> bool:
        feature = feature_at(self._page.table, (spot.point.x(), spot.point.y()))
        self._page.select(feature.id if feature else None)
        self._grip = spot.point
        return feature is not None

    def click(self, spot: Spot) -> bool:
        return True

    def drag(self, spot: Spot) -> None:
        self._by = spot.point - self._grip

    def drop(self, spot: Spot | None) -> None:
        by, self._by, feature = (self._by.x(), self._by.y()), QPointF(), self._page.feature
        if spot and feature:
            self._page.editor.gesture(lambda scribe: scribe.shift(feature.id, by))

    def cancel(self) -> bool:
        self._by = QPointF()
        return True


class _Layer(Pencil):
    """Drag; or click an area's two corners, or a line's points and its last one twice."""

    def __init__(self, page: "SceneryPage", kind: str) -> None:
        self._page, self._kind = page, kind
        self._points: list[Point] = []
        self._next: Point | None = None
        self._grip: Point = (0, 0)

    def _on_table(self, spot: Spot) -> Point:
        table = self._page.table
        along = ((spot.point.x(), table.width), (spot.point.y(), table.depth))
        x, y = (0 if n < NEAR else end if n > end - NEAR else n for n, end in along)
        return x, y

    def strokes(self) -> Sequence[Stroke]:
        points = [*self._points, *filter(None, [self._next])] if self._points else []
        if self._kind in LINES or len(points) < 2:
            return [Stroke(points)] if points else ()
        (left, top), (right, bottom) = points[0], points[-1]
        return [Stroke([(left, top), (right, top), (right, bottom), (left, bottom)], True)]

    def hover(self, spot: Spot | None) -> None:
        self._next = self._on_table(spot) if spot else None

    def press(self, spot: Spot) -> bool:
        self._grip = self._on_table(spot)
        if self._points and self._kind in LINES and math.dist(self._grip, self._points[-1]) < NEAR:
            self._lay(self._points)
            self._grip = (-1, -1)
        return True

    def click(self, spot: Spot) -> bool:
        if self._grip != (-1, -1):
            self._points.append(self._grip)
        if self._kind not in LINES and len(self._points) == 2:
            self._lay(self._points)
        return True

    def drag(self, spot: Spot) -> None:
        self._points, self._next = [*(self._points or [self._grip]), self._on_table(spot)], None

    def drop(self, spot: Spot | None) -> None:
        self._lay(simplified(self._points) if self._points else [])

    def _lay(self, points: list[Point]) -> None:
        self.cancel()
        if len(points) > 1:
            self._page.lay(self._kind, points)

    def cancel(self) -> bool:
        self._points = []
        return True


class SceneryPage(ToolPage):
    def __init__(self, editor: "ScenarioEditor") -> None:
        super().__init__(editor, "terrain", t("Terrain"))
        self.editor = editor
        area = t("Drag out its size on the table.")
        line = t("Drag along its course; or click its bends, and the last one again.")
        tools = [
            Tool(kind, name, _Layer(self, kind), line if kind in LINES else area)
            for kind, name in editor.draft.scribe.scenery.items()
        ]
        hint = t("Click a feature to change it, or drag it.")
        first = Tool("choose", t("Choose and move"), _Chooser(self), hint)
        self.equip([("", [first, *tools])], 3)
        self._name = label(bold=True)
        self._heading = row_of(self._name, button(t("Remove"), self._remove, "clear"))
        self._form = FormView(editor.change, editor)
        QShortcut(QKeySequence(DELETE_KEY), self).activated.connect(self._remove)
        self.column.addWidget(self._heading)
        self.column.addWidget(self._form, 2)

    @property
    def table(self) -> OpenTable:
        table = self.editor.board
        assert isinstance(table, OpenTable)
        return table

    @property
    def feature(self) -> Feature | None:
        return next((each for each in self.table.features if each.id == self.chosen), None)

    def refresh(self) -> None:
        draft, feature = self.editor.draft, self.feature
        form = draft.scribe.form_of(feature.id) if feature and draft.data else None
        self._heading.setVisible(form is not None)
        self._name.setText(say(form.title) if form else "")
        self._form.present(form, draft.data)

    def lay(self, kind: str, points: list[Point]) -> None:
        if self.editor.gesture(lambda scribe: scribe.lay(kind, points)):
            self.select(self.table.features[-1].id)

    def _remove(self) -> None:
        feature = self.feature
        if feature and self.editor.gesture(lambda scribe: scribe.remove(feature.id)):
            self.select(None)
