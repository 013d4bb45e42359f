"""The scenario editor's forms."""

from collections.abc import Mapping

from cvgame.boards.table import LINES
from cvgame.content.schema import words
from cvgame.engine.forms import Field, Flag, Form, Group, Line, Number, Rows, Select, Where
from cvgame.engine.scribe import LENGTH, REINFORCEMENTS, SIDE_CHOICES, TITLE, VICTORY
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, say, t
from cvgame.games.valour.battle import Battle
from cvgame.games.valour.components import MOST_POINTS
from cvgame.games.valour.formations import FORMATION_NAMES
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.scenario import Terrain

_NAME = Line("name", t("Name"), prose=True)


def profiles(battle: Battle, side: Side) -> Mapping[Json, Words]:
    return {key: words(each.name) for key, each in battle.sheets[side].units.items() if each.points}


def unit_fields(game: Valour, unit: Unit, index: int) -> tuple[Field, ...]:
    """Within its brigade's entry."""
    kind = Select(("units", index), t("Unit"), profiles(game.battle, unit.side))
    if not game.battle.scenario.force(unit.side).placed:
        return (kind,)
    formations: dict[Json, Words] = {each: FORMATION_NAMES[each] for each in game.formations(unit)}
    at = ("stands", index)
    return (
        kind,
        Where((*at, "at"), t("Its front is at")),
        Number((*at, "facing"), t("Facing, in degrees"), 0, 359, 0),
        Select((*at, "formation"), t("Formation"), formations, game.formations(unit)[0]),
        Number((*at, "losses"), t("Losses"), 0, game.profile(unit).tenacity, 0),
    )


def terrain_fields(terrain: Terrain) -> tuple[Field, ...]:
    fields: list[Field] = [_NAME]
    if terrain.centre:
        fields += [
            Where("centre", t("Centre")),
            Number(("size", 0), t("Width"), 1, 240, decimals=1),
            Number(("size", 1), t("Depth"), 1, 240, decimals=1),
            Number("facing", t("Turned by, in degrees"), 0, 359, 0),
        ]
    if terrain.kind in ("fence", "hedge", "wall"):
        fields.append(Flag("high", t("Too high to cross or see over")))
    elif terrain.kind in LINES:
        fields.append(Number("width", t("Width"), 1, 24, blank=t("the usual"), decimals=1))
    elif terrain.kind == "wood":
        fields.append(Flag("defendable", t("Defendable")))
    return tuple(fields)


def _arrivals(battle: Battle, side: Side) -> Rows:
    kinds, (width, depth) = profiles(battle, side), battle.scenario.table
    first = next(iter(kinds))
    fields = (
        Line("name", t("Leader")),
        Number("round", t("Round"), 1, 99),
        Where("entry", t("Enters at")),
        Rows("units", t("Units"), (Select((), t("Unit"), kinds),), first),
    )
    edge = {0: [width / 2, 0], 90: [0, depth / 2], 180: [width / 2, depth]}
    new = {
        "name": say(t("Brigade {n}", n=len(battle.scenario.force(side).brigades) + 1)),
        "units": [first, first],
        "round": min(2, battle.scenario.rounds),
        "entry": edge.get(battle.forward(side), [width, depth / 2]),
    }
    return Rows((side, "brigades"), SIDE_NAMES[side], fields, new, lambda each: "round" in each)


def forms(battle: Battle) -> tuple[Form, ...]:
    zone = (Where(("zone", 0), t("Deploys from")), Where(("zone", 1), t("to")))
    length = (
        Line("date", t("Date"), prose=True),
        Number("rounds", t("Rounds"), 1, 99),
        Select("first", t("Moves first"), {**SIDE_CHOICES, "die": t("A die decides")}),
        Number(("table", 0), t("Table’s width"), 12, 240),
        Number(("table", 1), t("Table’s depth"), 12, 240),
        Number("points", t("Points for a saved army"), 1, MOST_POINTS),
        *(Group(s, SIDE_NAMES[s], (Line("commander", t("Commander")), *zone)) for s in SIDES),
    )
    objective = (
        _NAME,
        Where("at", t("Place")),
        Select("held_by", t("Held at first by"), {None: t("nobody"), **SIDE_CHOICES}),
    )
    new = {"name": say(t("Objective")), "at": [side / 2 for side in battle.scenario.table]}
    note = t("The objectives held and the enemy’s defeats decide the battle.")
    return (
        Form(LENGTH, (*TITLE, *length)),
        Form(REINFORCEMENTS, tuple(_arrivals(battle, side) for side in SIDES)),
        Form(VICTORY, (Rows("objectives", t("Objectives"), objective, new),), note=note),
    )
