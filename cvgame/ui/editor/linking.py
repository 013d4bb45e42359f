"""Correcting a point-to-point map: its links, and its spaces."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from cvgame.boards.graph import WATER, GraphBoard, Link
from cvgame.content.corrections import Address
from cvgame.engine.board import Point
from cvgame.engine.forms import Flag, Form, Keys, Number
from cvgame.engine.stored import Json
from cvgame.engine.words import t
from cvgame.ui.board.canvas import Spot
from cvgame.ui.board.lights import Lights
from cvgame.ui.editor.easel import Pencil, Stroke
from cvgame.ui.editor.forms import FormView
from cvgame.ui.editor.toolbox import Looker, Tool, ToolPage
from cvgame.ui.widgets import label

if TYPE_CHECKING:
    from cvgame.ui.editor.components import ComponentEditor

_JOIN = t("Drag from one space to the other, or click each.")


def _links(board: GraphBoard, a: str, b: str) -> list[Link]:
    return [link for link in (*board.land.get(a, ()), *board.water.get(a, ())) if link.end == b]


def _address(a: str, b: str) -> Address:
    return "links", " - ".join(sorted((a, b)))


class _Joiner(Pencil):
    """Takes a space, and then another space or, if it may, a bare point."""

    def __init__(self, page: "LinksPage", then: Callable[[str, Spot], object]) -> None:
        self._page, self._then = page, then
        self._from: str | None = None
        self._over: Spot | None = None
        self._fresh = False

    def lights(self) -> Lights:
        """A river's links are not drawn on the map, so a space's neighbours are lit."""
        board, place = self._page.board, self._from or (self._over and self._over.place)
        links = (*board.land[place], *board.water[place]) if place else ()
        return Lights({link.end: "" for link in links})

    def strokes(self) -> Sequence[Stroke]:
        if self._from is None:
            return ()
        over = [(self._over.point.x(), self._over.point.y())] if self._over else []
        return [Stroke([self._page.board.centre(self._from), *over])]

    def hover(self, spot: Spot | None) -> None:
        self._over = spot

    def press(self, spot: Spot) -> bool:
        self._fresh = self._from is None
        if self._fresh:
            self._from = spot.place
        elif spot.place is None:
            self.drop(spot)
        return self._from is not None

    def drag(self, spot: Spot) -> None:
        self._over = spot

    def click(self, spot: Spot) -> bool:
        if not self._fresh:
            self.drop(spot)
        return True

    def drop(self, spot: Spot | None) -> None:
        start, self._from = self._from, None
        if start and spot:
            self._then(start, spot)

    def cancel(self) -> bool:
        self._from = None
        return True


class LinksPage(ToolPage):
    width_wanted = 350

    def __init__(self, editor: "ComponentEditor") -> None:
        super().__init__(editor, "map", t("Map"))
        ours = editor.ours.board
        assert isinstance(ours, GraphBoard)
        self._editor, self._ours = editor, ours
        self._traits = sorted({trait for space in ours.spaces.values() for trait in space.traits})
        look = t("Drag the map. Click a space to change it.")
        move = t("Drag a space to where it belongs.")
        bar = t("From the space that has the bar to its neighbour. A second time takes it off.")
        spaces = [
            Tool("look", t("Look, and change spaces"), Looker(self), look),
            Tool("move", t("Move a space"), _Joiner(self, self._move), move),
        ]
        links = [
            Tool(kind, ours.legend.get(kind, kind), self._joiner(partial(self._link, kind)), _JOIN)
            for kind in editor.ours.box.link_kinds
        ]
        links += [
            Tool("bar", t("Crossing bar"), self._joiner(self._bar), bar),
            Tool("erase", t("Erase a link"), self._joiner(self._erase), _JOIN),
        ]
        self.equip([("", spaces), (t("Links"), links)], 1)
        self._name = label(bold=True)
        self._form = FormView(self._change, editor)
        self.column.addWidget(self._name)
        self.column.addWidget(self._form, 1)

    @property
    def board(self) -> GraphBoard:
        board = self._editor.board
        assert isinstance(board, GraphBoard)
        return board

    def _joiner(self, join: Callable[[str, str], object]) -> _Joiner:
        return _Joiner(
            self, lambda a, spot: spot.place not in (None, a) and join(a, spot.place or "")
        )

    def refresh(self) -> None:
        self._name.setText(self.chosen or "")
        if self.chosen is None:
            self._form.present(None, None)
            return
        space, legend = self.board.spaces[self.chosen], self.board.legend
        traits = (Flag(("traits", each), legend.get(each, each)) for each in self._traits)
        fields = (Number("resource", t("Resource value"), 0, 99), *traits)
        data = {"resource": space.resource, "traits": dict.fromkeys(space.traits, True)}
        self._form.present(Form("", fields), data)

    def _set(self, address: Address, value: Json, ours: Json) -> None:
        self._editor.correct(*(({}, (address,)) if value == ours else ({address: value}, ())))

    def _change(self, keys: Keys, value: Json) -> None:
        assert self.chosen is not None
        ours, traits = self._ours.spaces[self.chosen], self.board.spaces[self.chosen].traits
        if keys[0] == "traits":
            wanted = sorted(traits ^ {str(keys[1])})
            self._set(("spaces", self.chosen, "traits"), wanted, sorted(ours.traits))
        else:
            self._set(("spaces", self.chosen, "resource"), value, ours.resource)

    def _move(self, place: str, spot: Spot) -> None:
        def written(at: Point) -> list[int]:
            return [round(100 * n) for n in at]

        at = written((spot.point.x(), spot.point.y()))
        self._set(("spaces", place, "at"), at, written(self._ours.centre(place)))

    def _relink(self, a: str, b: str, wanted: list[Link]) -> None:
        """Write how those links between two spaces differ from ours."""
        ours, values = _links(self._ours, a, b), dict[str, Json]()
        land, our_land = ([x for x in links if x.kind != WATER] for links in (wanted, ours))
        if [x.kind for x in land] != [x.kind for x in our_land]:
            values[(land or our_land)[0].kind] = bool(land)
        if land and set(land[0].bars) != {bar for x in our_land for bar in x.bars}:
            values["bars"] = list(land[0].bars)
        rivers, our_rivers = ([x.river for x in links if x.river] for links in (wanted, ours))
        if rivers != our_rivers:
            values[WATER] = rivers[0] if rivers else False
        at = _address(a, b)
        self._editor.correct({(*at, key): value for key, value in values.items()}, (at,))

    def _link(self, kind: str, a: str, b: str) -> None:
        board, now = self.board, _links(self.board, a, b)
        if kind != WATER:
            bars = next((link.bars for link in now if link.kind != WATER), ())
            self._relink(a, b, [Link(a, b, kind, "", bars), *(x for x in now if x.kind == WATER)])
            return
        near, far = board.spaces[a].rivers, board.spaces[b].rivers
        rivers = [x.river for x in _links(self._ours, a, b) if x.river]
        rivers = rivers or [*(river for river in near if river in far), *near, *far][:1]
        if rivers:
            water = (Link(a, b, WATER, river) for river in rivers)
            self._relink(a, b, [*(x for x in now if x.kind != WATER), *water])
        else:
            self._editor.tell(t("Neither space is on a river."), warning=True)

    def _bar(self, a: str, b: str) -> None:
        if (link := self.board.link(a, b)) is None:
            self._editor.tell(t("A crossing bar needs a link by land."), warning=True)
            return
        barred = link._replace(bars=tuple(sorted(set(link.bars) ^ {a})))
        self._relink(a, b, [barred, *(x for x in _links(self.board, a, b) if x.kind == WATER)])

    def _erase(self, a: str, b: str) -> None:
        """The link by land first, if there is a river too."""
        now = _links(self.board, a, b)
        self._relink(a, b, [x for x in now if x.kind == WATER and self.board.link(a, b)])
