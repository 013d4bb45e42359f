"""Editing a scenario on the table."""

import math
from collections.abc import Iterator, Sequence
from itertools import count

from cvgame.boards.shapes import offset
from cvgame.boards.table import LINES
from cvgame.content.drafting import drafted, given, refused
from cvgame.engine.board import Point
from cvgame.engine.forms import Form, Line
from cvgame.engine.frozen import replace
from cvgame.engine.poses import INCH, Pose
from cvgame.engine.scribe import Scribe, Snapshot, Spare
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.stored import Json
from cvgame.engine.words import say, t
from cvgame.games.valour import editor_forms
from cvgame.games.valour.components import MOST_UNITS
from cvgame.games.valour.ground import KIND_NAMES, feature_name
from cvgame.games.valour.position import Position, Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.rules import ValourRules
from cvgame.games.valour.snapshot import EACH_UNITS, placed_force, snapshot, stand_of, where

_BRIGADE = "a new brigade"
_TURN = 15
_LEAST_SIZE = 2
_LEADER_BEHIND = 4 * INCH


class ValourScribe(Scribe):
    """An army of which anyone is moved, turned or added is from then on placed unit by unit."""

    scenery = KIND_NAMES
    turns_pieces = True

    def __init__(self, rules: ValourRules) -> None:
        self._battle = rules.battle
        self._game = rules.referee(rules.begin()[0])
        self._features = {each.id: n for n, each in enumerate(rules.battle.board.features)}

    def draft(self) -> Json:
        return drafted(self._battle.scenario)

    def snapshot(self, position: Position) -> Snapshot:
        return snapshot(Valour(self._battle, position), self.draft())

    def forms(self) -> tuple[Form, ...]:
        return editor_forms.forms(self._battle)

    def _brigades(self, side: Side) -> list[str]:
        return [each.id for each in self._battle.brigades.values() if each.side == side]

    def _entry(self, draft: Json, unit: Unit) -> Json:
        return draft[unit.side]["brigades"][self._brigades(unit.side).index(unit.brigade)]

    def _number(self, unit: Unit) -> int:
        return self._battle.brigades[unit.brigade].units.index(unit.id)

    def form_of(self, piece: str) -> Form:
        if (index := self._features.get(piece)) is not None:
            fields = editor_forms.terrain_fields(self._battle.scenario.terrain[index])
            return Form(
                feature_name(self._battle.board.features[index]), fields, ("terrain", index)
            )
        unit = self._game[piece]
        name = self._game.name(unit)
        if not unit.brigade:
            return Form(name, (Line("commander", t("Name")),), (unit.side,))
        at = (unit.side, "brigades", self._brigades(unit.side).index(unit.brigade))
        if not unit.profile:
            return Form(name, (Line("name", t("Name")),), at)
        return Form(name, editor_forms.unit_fields(self._game, unit, self._number(unit)), at)

    def spares(self) -> tuple[Spare, ...]:
        return tuple(self._spares())

    def _spares(self) -> Iterator[Spare]:
        for side in SIDES:
            kinds = editor_forms.profiles(self._battle, side)
            yield from (Spare(key, side, name) for key, name in kinds.items())
            yield Spare(_BRIGADE, side, t("A new brigade"))

    def _placed(self, side: Side, *changed: Unit) -> Json:
        draft, game = self.draft(), Valour(self._battle, self._game.position)
        game.put(*changed)
        return draft | {side: placed_force(game, side, draft[side])}

    def _spot(self, place: str) -> tuple[int, int]:
        x, y = self._battle.board.centre(place)
        return round(x * INCH), round(y * INCH)

    def add(self, spare: Spare, place: str) -> Json:
        """It joins the nearest brigade that has room; a new brigade begins with one unit."""
        battle, side, spot = self._battle, spare.side, self._spot(place)
        draft, facing = self._placed(side), battle.forward(side)
        brigades = draft[side]["brigades"]
        kind = next(iter(editor_forms.profiles(battle, side))) if spare.id == _BRIGADE else spare.id
        roomy = [each for each in brigades if 0 < len(each.get("stands", ())) < MOST_UNITS]
        if spare.id == _BRIGADE or not roomy:
            names = (say(t("Brigade {n}", n=n)) for n in count(len(brigades) + 1))
            name = next(name for name in names if all(each["name"] != name for each in brigades))
            leader = where(battle, *offset(Pose(*spot, facing), 0, -_LEADER_BEHIND))
            brigades.append({"name": name, "units": [], "leader": leader, "stands": []})
            roomy = brigades[-1:]
        at = where(battle, *spot)
        entry = min(roomy, key=lambda each: math.dist(each["leader"], at))
        entry["units"].append(kind)
        entry["stands"].append({"at": at} | given(facing=facing))
        if "figures" in entry:
            entry["figures"].append(battle.sheets[side].units[kind].count)
        return draft

    def _centred(self, unit: Unit, spot: tuple[float, float]) -> Unit:
        x, y = self._game.footprint(unit).middle
        return replace(unit, x=unit.x + round(spot[0] - x), y=unit.y + round(spot[1] - y))

    def move(self, pieces: Sequence[str], place: str) -> Json:
        game, spot = self._game, self._spot(place)
        unit = replace(game[pieces[0]], post="")
        post = game.ground.post_at(spot) if unit.profile else ""
        return self._placed(
            unit.side, game.posted(unit, post) if post else self._centred(unit, spot)
        )

    def turn(self, piece: str, steps: int) -> Json:
        unit = self._game[piece]
        turned = replace(unit, facing=(unit.facing + steps * _TURN) % 360)
        return self._placed(unit.side, self._centred(turned, self._game.footprint(unit).middle))

    def remove(self, piece: str) -> Json:
        """A leader goes with his brigade."""
        if (index := self._features.get(piece)) is not None:
            draft = self.draft()
            del draft["terrain"][index]
            return given(**draft)
        unit = self._game[piece]
        if not unit.brigade:
            raise refused(t("An army needs its commander."))
        draft = self._placed(unit.side)
        entry = self._entry(draft, unit)
        if not unit.profile or len(entry["units"]) == 1:
            draft[unit.side]["brigades"].remove(entry)
        else:
            for key in set(EACH_UNITS) & set(entry):
                del entry[key][self._number(unit)]
        return draft

    def postpone(self, piece: str) -> Json:
        """Its whole brigade comes, by the nearest edge."""
        unit, (width, depth) = self._game[piece], self._battle.scenario.table
        if not unit.brigade:
            raise refused(t("An army needs its commander."))
        draft, (x, y) = self.draft(), map(round, stand_of(self._game, unit)["at"])
        entry = self._entry(draft, unit)
        for key in ("at", "behind", "leader", "stands"):
            entry.pop(key, None)
        edges = ([x, 0], [x, depth], [0, y], [width, y])
        entry["round"] = min(2, self._battle.scenario.rounds)
        entry["entry"] = min(edges, key=lambda edge: math.dist(edge, (x, y)))
        return draft

    def lay(self, kind: str, points: Sequence[Point]) -> Json:
        draft, depth = self.draft(), self._battle.board.depth
        path = [[round(x, 1), round(depth - y, 1)] for x, y in points]
        shape: Json = {"points": path}
        if kind not in LINES:
            spans = list(zip(path[0], path[-1], strict=True))
            shape = {
                "centre": [round((a + b) / 2, 1) for a, b in spans],
                "size": [max(_LEAST_SIZE, round(abs(a - b), 1)) for a, b in spans],
            }
        draft.setdefault("terrain", []).append({"kind": kind} | shape)
        return draft

    def shift(self, feature: str, by: Point) -> Json:
        draft = self.draft()
        terrain = draft["terrain"][self._features[feature]]
        for point in terrain.get("points") or [terrain["centre"]]:
            point[:] = round(point[0] + by[0], 1), round(point[1] - by[1], 1)
        return draft
