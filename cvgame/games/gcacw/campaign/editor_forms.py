"""The scenario editor's forms."""

from collections.abc import Mapping

from cvgame.engine.forms import Field, Flag, Form, Group, Line, Names, Number, Rows, Select, Where
from cvgame.engine.scribe import DAY, LENGTH, REINFORCEMENTS, SIDE_CHOICES, TITLE, VICTORY
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t
from cvgame.games.gcacw.campaign.campaign import Campaign

_WORKS: Mapping[Json, Words] = {
    None: t("none"),
    "abatis-build": t("Abatis, begun"),
    "abatis": t("Abatis"),
    "breastworks": t("Breastworks"),
    "fort-build-1": t("Fort, begun"),
    "fort-build-2": t("Fort, half built"),
    "fort": t("Fort"),
}
_WAYS: Mapping[Json, Words] = {
    "placing": t("Placed there"),
    "marching": t("Marching on"),
    "richmond": t("From Richmond"),
    "washington": t("From Washington"),
    "hiding": t("Hidden at the start"),
}
_COUNTED: Mapping[Json, Words] = {
    "units": t("Units"),
    "manpower": t("Manpower"),
    "absent": t("Units not there"),
    "exits": t("Pieces that left the map"),
    "control": t("Hexes controlled"),
    "counties": t("Counties controlled"),
    "broken_chain": t("A broken chain of counties"),
    "damaged": t("Stations damaged"),
    "destroyed": t("Stations destroyed"),
    "burnt": t("Stations damaged or destroyed"),
    "razed": t("Places razed"),
    "depots": t("Depots lost"),
    "losses": t("Manpower lost in combat"),
    "all_losses": t("Manpower lost in any way"),
    "routs": t("Routs"),
    "panic": t("Panics"),
}
_ARMS: Mapping[Json, Words] = {
    None: t("any"),
    "infantry": t("Infantry"),
    "cavalry": t("Cavalry"),
    "artillery": t("Artillery"),
    "leader": t("Leaders"),
}
_FLOORS = (
    t("Substantial defeat from"),
    t("Marginal defeat from"),
    t("Marginal victory from"),
    t("Substantial victory from"),
    t("Decisive victory from"),
)
_MANPOWER = Number("manpower", t("Manpower"), 1, 18)
LEADER: tuple[Field, ...] = (Where("hex", t("Hex")),)
UNIT: tuple[Field, ...] = (
    *LEADER,
    _MANPOWER,
    Number("fatigue", t("Fatigue"), 0, 4, 0),
    Number("demoralized", t("Demoralized"), 0, 2, 0),
    Select("works", t("Works"), _WORKS),
    Flag("disorganized", t("Disorganized")),
    Flag("exhausted", t("Exhausted")),
)


def _victory(campaign: Campaign, place: str) -> tuple[Field, ...]:
    side = campaign.scenario.victory.side
    count: tuple[Field, ...] = (
        Select("count", t("Count"), _COUNTED, "units"),
        Select("side", t("Side"), {None: t("either side"), **SIDE_CHOICES}),
        Select("arm", t("Arm"), _ARMS),
        Names("names", t("Named"), {each.name: each.name for each in campaign.printed.values()}),
        Names("in", t("In")),
        Names("beside", t("Beside")),
        Flag("steady", t("Not demoralized")),
    )
    test = (*count, Number("at_least", t("At least"), default=1))
    there = {"side": side, "arm": "infantry", "in": [place]}
    line = (
        Number("points", t("Points"), -999),
        Group("each", t("For each"), count, {"count": "losses"}),
        Rows("if", t("If"), test, there),
        Rows("if_any", t("If any"), test, there),
        Rows("unless", t("Unless"), test, there),
        Flag("every_turn", t("At the end of every turn")),
    )
    floors = tuple(Number(("floors", n), label, -999) for n, label in enumerate(_FLOORS))
    return (
        Select("side", t("The side that scores"), SIDE_CHOICES),
        Rows("lines", t("Points"), line, {"points": 5, "if": [there]}),
        Rows("levels", t("Levels"), floors),
    )


def forms(campaign: Campaign, place: str) -> tuple[Form, ...]:
    """New rows name that place."""
    scenario = campaign.scenario
    length = (
        Line("start", t("First day"), DAY),
        Number("turns", t("Turns"), 1, 99),
        Names("destroyed_stations", t("Stations destroyed")),
    )
    way = (
        Line("id", t("Name")),
        Number("turn", t("Turn"), 1, 99, 1),
        Names("in", t("Hexes")),
        Select("by", t("How"), _WAYS, "placing"),
        Flag("together", t("All in one hex")),
        Flag("optional", t("They may stay away")),
    )
    arrives = Select("arrives", t("Comes with"), {each.id: each.id for each in scenario.arrivals})
    manpower = Number("manpower", t("Manpower"), 1, 18, blank=t("a leader"))
    piece = (Line("name", t("Name")), manpower, arrives)
    schedule = (
        Rows("arrivals", t("Arrivals"), way),
        Rows("union", t("Union pieces"), piece, shown=lambda entry: entry.get("arrives")),
        Rows("confederate", t("Confederate pieces"), piece, shown=lambda e: e.get("arrives")),
    )
    note = t("To add one, put it on the map where it enters, and make it a reinforcement.")
    return (
        Form(LENGTH, (*TITLE, *length), note=t("A turn is one day.")),
        Form(REINFORCEMENTS, schedule, note=note),
        Form(VICTORY, _victory(campaign, place), ("victory",)),
    )
