"""Faults in a scenario that only the map and the counters can show."""

from collections.abc import Iterator, Mapping

from cvgame.boards.hexboard import HexBoard, plain
from cvgame.content.faults import unknown
from cvgame.content.loader import Findings, Location
from cvgame.content.schema import Model
from cvgame.engine.sides import CONFEDERATE, SIDES, Side
from cvgame.engine.words import Words, t
from cvgame.games.gcacw.campaign.campaign import Piece, entries, make_piece
from cvgame.games.gcacw.campaign.regions import Regions
from cvgame.games.gcacw.campaign.scenario import Scenario, applies
from cvgame.games.gcacw.campaign.vocabulary import MAP, Area, Count, Switched, Who
from cvgame.games.gcacw.components import Charts
from cvgame.games.gcacw.counters import Counters
from cvgame.games.gcacw.position import Leader, Unit
from cvgame.games.gcacw.referee import obeys

_PLACES = (
    "where", "beside", "starts_in", "also_in", "otherwise", "keep_out", "keep_in", "spare",
    "stations", "beyond", "railheads", "retreats_to", "north_of_line", "south_of_line", "on_line",
    "approach",
)  # fmt: skip
_HEXES = (
    "hex",
    "via",
    "railhead",
    "among",
    "objectives",
    "destroyed_stations",
    "destroyed_bridges",
)


def scenario_faults(
    scenario: Scenario, whole: HexBoard, charts: Charts, counters: Counters
) -> Findings:
    """It is checked with no variant, and with each."""
    found: dict[tuple[Location, Words], None] = {}
    for variant in ("", *(each.id for each in scenario.variants)):
        options = {variant: "on"} if variant else {}
        found |= dict.fromkeys(_Checker(scenario, options, whole, charts, counters).faults())
    yield from found


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, tuple):
        for item in value:
            yield from _words_in(item)
    elif isinstance(value, str) and value:
        yield value


class _Checker:
    def __init__(
        self,
        written: Scenario,
        options: Mapping[str, str],
        whole: HexBoard,
        charts: Charts,
        counters: Counters,
    ) -> None:
        self.written = written
        self.options = options
        self.scenario = scenario = written.under(options)
        self.whole = whole
        absent = charts.modules[scenario.module].absent
        self.regions = Regions(whole, scenario.areas, scenario.sheets, absent)
        self.land = charts.movement.terrain
        self.rosters = counters.modules[scenario.module]
        self.arrivals = {each.id: each for each in scenario.arrivals}

    def faults(self) -> Findings:
        yield from self._names(self.written, ())
        yield from self._forces()
        yield from self._plot()

    def _hex(self, name: str) -> str | None:
        board = self.regions.board
        place = board.find(name)
        return place if place and board.terrain[place] in self.land else None

    def _names(self, value: object, at: Location) -> Findings:
        if isinstance(value, tuple):
            for index, item in enumerate(value):
                yield from self._names(item, (*at, index))
        if not isinstance(value, Model):
            return
        if isinstance(value, Switched):
            variants = [each.id for each in self.written.variants]
            for name in _words_in((value.only, value.without)):
                if name not in variants:
                    yield at, unknown(t("variant"), name, variants)
            if not applies(value, self.options):
                return
        for field, item in value:
            here = (*at, type(value).model_fields[field].alias or field)
            for cause in self._causes(value, field, item):
                yield here, cause
            yield from self._names(item, here)

    def _causes(self, part: Model, field: str, value: object) -> Iterator[Words]:
        whole, regions = self.whole, self.regions
        for name in _words_in(value):
            if field in _HEXES and not self._hex(name):
                outside = t("{place} is outside the playing area", place=name)
                yield outside if whole.find(name) else unknown(t("place"), name, ())
            elif isinstance(part, Who) and field in ("names", "but"):
                known = [e.name for side in SIDES for e in entries(self.written, side)]
                if plain(name) not in map(plain, known):
                    yield unknown(t("piece"), name, known)
            elif (field in _PLACES or field == "but") and not regions.knows(name):
                yield unknown(
                    t("place"), name, (*regions.areas, *(s.name for s in whole.sites.values()))
                )
            elif isinstance(part, Area | Count):
                lists = {
                    "zone": list(whole.zones),
                    "railroad": [route.name for route in whole.routes],
                    "north_of": [water.name for water in whole.waters],
                    "south_of": [water.name for water in whole.waters],
                    "army": [army.id for army in self.scenario.armies],
                }
                if name not in lists.get(field, [name]):
                    yield unknown(field, name, lists[field])

    def _forces(self) -> Findings:
        placed: dict[str, Piece] = {}
        holders: dict[str, Side] = {}
        found: list[tuple[Location, Piece]] = []
        for side in SIDES:
            roster = self.rosters[side]
            for index, entry in enumerate(entries(self.written, side)):
                at = (side, index)
                if not applies(entry, self.options):
                    continue
                piece = make_piece(entry, side, roster, self._hex(entry.hex) or "")
                if piece is None:
                    known = (
                        [c.name for c in roster.units]
                        if entry.manpower
                        else [c.name for c in roster.leaders]
                    )
                    yield (
                        at,
                        unknown(t("unit") if entry.manpower else t("leader"), entry.name, known),
                    )
                    continue
                if bool(entry.hex) == bool(entry.arrives):
                    yield at, t("give either a hex or an arrival")
                elif entry.arrives and entry.arrives not in self.arrivals:
                    yield at, unknown(t("arrival"), entry.arrives, self.arrivals)
                elif (
                    entry.arrives
                    and side != CONFEDERATE
                    and self.arrivals[entry.arrives].by == "hiding"
                ):
                    yield at, t("only Confederates hide")
                if placed.setdefault(piece.id, piece) is not piece:
                    yield at, t("{name} is listed twice", name=entry.name)
                if holders.setdefault(piece.place or f"{entry.arrives} ", side) != side:
                    yield at, t("both sides are at {place}", place=entry.hex or entry.arrives)
                found.append((at, piece))
        units = [piece for piece in placed.values() if isinstance(piece, Unit)]
        for where, piece in found:
            if isinstance(piece, Leader) and not any(
                obeys(unit, piece) and unit.place == piece.place for unit in units
            ):
                yield where, t("{name} must stand with a unit of his own", name=piece.name)

    def _plot(self) -> Findings:
        scenario, victory = self.scenario, self.scenario.victory
        if MAP in self.regions.areas and not self.regions.anywhere((MAP,)):
            yield ("areas",), t("the playing area has no hex")
        if not victory.levels:
            yield ("victory", "levels"), t("give levels for every variant")
        for index, arrival in enumerate(self.written.arrivals):
            at = ("arrivals", index)
            if not applies(arrival, self.options):
                continue
            if arrival.by != "richmond" and not self.regions.hexes(arrival.where):
                yield at, t("give a place in the playing area")
            if arrival.follows and arrival.follows not in self.arrivals:
                yield at, unknown(t("arrival"), arrival.follows, self.arrivals)
            if arrival.by == "hiding" and not (victory.objective and victory.objective.turn == 0):
                yield at, t("hidden forces need an objective chosen on turn 0")
        for index, (a, b) in enumerate(scenario.destroyed_bridges):
            ends = self._hex(a), self._hex(b)
            if (
                ends[0]
                and ends[1]
                and "bridge" not in self.regions.board.features(ends[0], ends[1])
            ):
                yield ("destroyed_bridges", index), t("no bridge joins {a} to {b}", a=a, b=b)
