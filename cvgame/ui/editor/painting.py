"""Correcting a hex map: terrain, heights, routes, waters, crossings and names."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtGui import QColor

from cvgame.art.maps import style
from cvgame.boards.hexboard import HexBoard, hexside
from cvgame.content.corrections import Address
from cvgame.engine.forms import Field, Form, Keys, Line, Select
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, say, t
from cvgame.ui.editor.brushes import HexBrush, Pair, RouteBrush, SideBrush
from cvgame.ui.editor.easel import Pencil
from cvgame.ui.editor.forms import FormView
from cvgame.ui.editor.toolbox import Looker, Tool, ToolPage

if TYPE_CHECKING:
    from cvgame.ui.editor.components import ComponentEditor

_PAINT = t("Click a hex, or drag over several. The middle button moves the map.")
_ROUTE = t("Drag from hex to hex, or click the two ends of a straight stretch.")
_SIDES = t("Drag along the hexsides, or click one.")
_EDGES = t("Click a hexside from within the hex that holds it.")
_SECTIONS = ("hexes", "hexsides")
_NAMES: dict[str, Words] = {
    "rail bridge": t("Railroad bridge"),
    "pontoon bridge": t("Pontoon bridge"),
    "dam": t("Dam"),
}
"""Of the kinds that a map's legend does not tell apart."""


def _marks(board: HexBoard) -> set[tuple[str, str]]:
    """Each kind on each hexside, by the side's name in a correction."""
    sides = [(route.kind, pair) for route in board.routes for pair in pairwise(route.hexes)]
    sides += [(water.kind, pair) for water in board.waters for pair in water.sides]
    sides += [(each.kind, each.between) for each in board.crossings]
    held = {("-".join(pair), edge.kind) for edge in board.edges for pair in edge.sides}
    return held | {(hexside(*pair), kind) for kind, pair in sides}


class HexPage(ToolPage):
    width_wanted = 330

    def __init__(self, editor: "ComponentEditor") -> None:
        super().__init__(editor, "map", t("Map"))
        self._editor, self._ours = editor, editor.ours.hexes
        palette = editor.ours.box.palette
        assert palette is not None
        self._palette, self._our_marks = palette, _marks(self._ours)
        self.equip(self._sections(), 4)
        self._form = FormView(self._rename, editor)
        self.column.addWidget(self._form, 1)

    def _sections(self) -> Iterator[tuple[Words, list[Tool]]]:
        palette, grid = self._palette, self._ours.grid

        def brush(key: str, value: Json, name: Words, colour: QColor) -> Tool:
            hand = HexBrush(grid, partial(self._paint, key, value))
            return Tool(f"{key}/{value}", name, hand, _PAINT, colour)

        look = t("Drag the map. Click a hex to change its name.")
        back = t("The hexes that you have corrected are lit. Click or drag over them.")
        yield (
            "",
            [
                Tool("look", t("Look, and name places"), Looker(self), look),
                Tool(
                    "restore",
                    t("Take back corrections"),
                    HexBrush(grid, self._restore, self._corrected),
                    back,
                ),
            ],
        )
        grounds = [(kind, (style.TERRAINS | style.COVERS)[kind]) for kind in palette.terrains]
        yield t("Terrain"), [brush("terrain", kind, it.name, it.wash) for kind, it in grounds]
        yield (
            t("Height"),
            [brush("level", n, t("Level {n}", n=n), style.LEVELS[n]) for n in palette.levels],
        )
        ways = {kind: (way.name, way.colour, 3.0) for kind, way in style.WAYS.items()}
        yield t("Roads and rails"), self._lines(palette.routes, ways, t("Erase roads and rails"))
        streams = {k: (s.name, s.fill, 2 + 24 * s.mouth) for k, s in style.STREAMS.items()}
        yield t("Waters"), self._lines(palette.waters, streams, t("Erase waters"))
        passages = {k: (_NAMES.get(k, p.name), None, 0.0) for k, p in style.PASSAGES.items()}
        yield t("Crossings"), self._lines(palette.crossings, passages, t("Erase crossings"))
        edges = {kind: (name, style.CONTOUR, 4.0) for kind, name in style.EDGES.items()}
        yield t("Hexsides"), self._lines(palette.edges, edges, t("Erase these"))

    def _lines(
        self,
        kinds: tuple[str, ...],
        looks: Mapping[str, tuple[Words, QColor | None, float]],
        erase: Words,
    ) -> list[Tool]:
        routes = kinds is self._palette.routes
        hint = _ROUTE if routes else _EDGES if kinds is self._palette.edges else _SIDES

        def hand(kind: str | None) -> Pencil:
            brush = RouteBrush if routes else SideBrush
            return brush(self._ours.grid, partial(self._draw, kinds, kind))

        tools = [
            Tool(kind, name, hand(kind), hint, colour, width)
            for kind in kinds
            for name, colour, width in [looks.get(kind, (_NAMES.get(kind, kind), None, 0))]
        ]
        return [*tools, Tool(f"erase/{kinds[0]}", erase, hand(None), hint)] if kinds else []

    def describe(self, place: str) -> str:
        board = self._editor.work.edition.hexes
        ground = (style.TERRAINS | style.COVERS)[board.terrain[place]].name
        level = [t("Level {n}", n=board.level[place])] * bool(self._palette.levels)
        return say((ground, *level))

    def refresh(self) -> None:
        self._form.setVisible(self.chosen is not None)
        if self.chosen is not None:
            site = self._editor.work.edition.hexes.sites.get(self.chosen)
            kinds: dict[Json, Words] = {
                kind: style.settlement(kind).name for kind in self._palette.sites
            }
            fields: list[Field] = [Line("name", t("Name of {hex}", hex=self.chosen))]
            fields += [Select("site", t("Kind"), kinds)] if site else []
            data = {"name": site.name, "site": site.kind} if site else {}
            self._form.present(Form("", tuple(fields)), data)

    def _set(self, values: dict[Address, tuple[Json, Json]]) -> None:
        """Each with its shipped value, so that the file holds only what differs."""
        same = tuple(address for address, (value, ours) in values.items() if value == ours)
        self._editor.correct({a: value for a, (value, _) in values.items() if a not in same}, same)

    def _paint(self, key: str, value: Json, hexes: Sequence[str]) -> None:
        ours = self._ours.terrain if key == "terrain" else self._ours.level
        self._set({("hexes", place, key): (value, ours[place]) for place in hexes})

    def _rename(self, keys: Keys, value: Json) -> None:
        if self.chosen is not None:
            site = self._ours.sites.get(self.chosen)
            ours = "" if site is None else site.name if keys == ("name",) else site.kind
            values = {("hexes", self.chosen, str(keys[0])): (value or "", ours)}
            self._set(values | ({} if value else {("hexes", self.chosen, "site"): ("", "")}))

    def _draw(self, kinds: tuple[str, ...], kind: str | None, pairs: Sequence[Pair]) -> None:
        """A hexside has one water. Routes, crossings and works may share one."""
        palette, values = self._palette, {}
        touched = kinds if kind is None or kinds is palette.waters else (kind,)
        for a, b in pairs:
            sides = [f"{a}-{b}", f"{b}-{a}"][: 2 - bool(kind)] if kinds is palette.edges else []
            for side in sides or [hexside(a, b)]:
                for each in touched:
                    address: Address = ("hexsides", side, each)
                    values[address] = each == kind, (side, each) in self._our_marks
        self._set(values)

    def _corrected(self) -> list[str]:
        on_map = (at for at in self._editor.work.correction.changes if at[0] in _SECTIONS)
        return [place for at in on_map for place in at[1].split("-") if place in self._ours.terrain]

    def _restore(self, hexes: Sequence[str]) -> None:
        addresses = self._editor.work.correction.changes
        on_map = (at for at in addresses if at[0] in _SECTIONS)
        self._editor.correct({}, tuple(at for at in on_map if set(at[1].split("-")) & set(hexes)))
