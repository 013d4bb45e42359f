"""The scenario editor's forms."""

from collections.abc import Mapping

from cvgame.engine.forms import Field, Flag, Form, Group, Line, Names, Number, Rows, Select, Where
from cvgame.engine.scribe import DAY, LENGTH, REINFORCEMENTS, SIDE_CHOICES, TITLE, VICTORY
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, say, t, tc
from cvgame.games.glory.battle import Battle

_SIDE = Select("side", t("Side"), SIDE_CHOICES)
_POINTS = Number("points", t("Points"), 0, 99)
_WEATHERS: Mapping[Json, Words] = {
    "clear": tc("weather", "Clear"),
    "overcast": t("Overcast"),
    "light rain": t("Light rain"),
    "heavy rain": t("Heavy rain"),
}
_HELD: Mapping[Json, Words] = {
    None: t("no"),
    "first phase": t("in the first phase"),
    "until approached": t("until the enemy is near"),
}
_HOLDING: Mapping[Json, Words] = {
    "control": t("Control"),
    "last occupier": t("The last to occupy it"),
    "no enemy": t("Having no enemy there"),
}
_LOSSES: Mapping[Json, Words] = {
    None: t("Do not count"),
    "withdrawn": t("Withdrawn and eliminated units score"),
    "eliminated": t("Eliminated units score"),
    "break ties": t("They break ties"),
}
_AREA: tuple[Field, ...] = (
    Names("hexes", t("Hexes")),
    Where("around", t("Or around")),
    Number("radius", t("Within"), 0, 99, 1),
    Line("along", t("Or along the route")),
    Names("between", t("Between two hexes")),
)
PLACEMENT: tuple[Field, ...] = (
    Names("at", t("Hexes")),
    Select("held", t("Held in place"), _HELD),
    Flag("disordered", t("Disordered")),
)


def _victory(place: str) -> tuple[Field, ...]:
    goal = (
        Line("level", t("Result"), prose=True),
        Line("text", t("In words"), prose=True),
        _SIDE,
        Names("occupy", t("Occupy any of")),
        Rows("control", t("Control all of"), _AREA, {"hexes": [place]}),
    )
    aim = {
        "side": "union",
        "level": say(t("Union victory")),
        "text": say(t("The Union occupies its objective.")),
        "occupy": [place],
    }
    objective = (
        Line("name", t("Name"), prose=True),
        _POINTS,
        Select("side", t("Scores for"), {None: t("either side"), **SIDE_CHOICES}),
        Select("held_by", t("Held by"), _HOLDING, "control"),
        Flag("whole", t("Only the whole area scores")),
        Group("area", t("Area"), _AREA),
    )
    prize = {"name": say(t("Objective")), "area": {"hexes": [place]}, "points": 5}
    way_out = (_SIDE, Names("at", t("Hexes")), _POINTS, Number("per", t("Per strength"), 1, 99, 1))
    level = (Number("least", t("Union points")), Line("level", t("Result"), prose=True))
    return (
        Rows("goals", t("Goals at the end, best first"), goal, aim),
        Rows("sudden", t("Goals that end the game"), goal, aim),
        Rows("objectives", t("Objectives"), objective, prize),
        Rows("exits", t("Exits"), way_out, {"side": "union", "at": [place], "points": 1}),
        Select("losses", t("Losses"), _LOSSES),
        Number(("scored", "union"), t("Union points at the start"), -999, 9999, 0),
        Number(("scored", "confederate"), t("Confederate points at the start"), -999, 9999, 0),
        Rows("levels", t("Levels, best first"), level, {"least": 1, "level": aim["level"]}),
    )


def forms(battle: Battle, spare: tuple[str, ...], place: str) -> tuple[Form, ...]:
    """New rows name the first `spare` unit, and that place."""
    length = (
        Line("date", t("First day"), DAY),
        Select("time", t("First turn"), {time: time for time in battle.charts.day}),
        Number("turns", t("Turns"), 1, 200),
        Select("weather", t("Weather"), _WEATHERS, "clear"),
        Number("ground", t("Ground track"), 1, 10, 1),
        Select("first_to_deploy", t("First to deploy"), SIDE_CHOICES, "confederate"),
    )
    arrival = (
        Number("turn", t("Turn"), 1, 200),
        Names("at", t("Enter by")),
        Names("units", t("Units"), {name: name for name in spare}),
        Flag("in_order", t("They enter in that order")),
        Flag("second_marker", t("They wait for their second marker")),
        Flag("strategic", t("They are in strategic movement")),
    )
    new = {"turn": min(2, battle.turns), "units": list(spare[:1]), "at": [place]}
    note = t("Goals decide first, then the Union’s points against the levels, then the margin.")
    return (
        Form(LENGTH, (*TITLE, *length)),
        Form(REINFORCEMENTS, (Rows("reinforcements", t("Arrivals"), arrival, new),)),
        Form(VICTORY, _victory(place), ("victory",), note),
    )
