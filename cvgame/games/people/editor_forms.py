"""The scenario editor's forms."""

from collections.abc import Mapping

from cvgame.content.schema import words
from cvgame.engine.forms import Field, Flag, Form, Group, Names, Number, Rows, Select, Where
from cvgame.engine.scribe import LENGTH, REINFORCEMENTS, SIDE_CHOICES, TITLE, VICTORY
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t
from cvgame.games.people.war import War

_TESTS: Mapping[Json, Words] = {
    "will": t("The lead in Strategic Will"),
    "border": t("Certain states, or low Will"),
    "states": t("The number of states won"),
}


def _states(war: War, side: Side) -> dict[str, Words]:
    """Those that a side can win."""
    states = war.charts.states.items()
    return {key: words(state.name) for key, state in states if state.side not in (side, "union")}


def _generals(war: War, side: Side | None = None) -> dict[str, Words]:
    return {name: name for name, each in war.counters.generals.items() if side in (None, each.side)}


def force_fields(war: War, side: Side) -> tuple[Field, ...]:
    armies = {key: words(a.name) for key, a in war.counters.armies.items() if a.side == side}
    return (
        Number("sp", t("SP, with the cavalry"), default=0),
        Number("elite", t("Elite units"), default=0),
        Names("generals", t("Generals, commander first"), _generals(war, side)),
        Select("army", t("Army"), {None: t("none"), **armies}),
        Flag("fort", t("Fort")),
    )


def _side(war: War, side: Side) -> Group:
    fields = (
        Number("will", t("Strategic Will"), 1),
        Select("rising", t("Its marker"), {True: t("Rising (+)"), False: t("Falling (−)")}),
        Where("capital", t("Capital")),
        Names("states", t("States won"), _states(war, side)),
        Names("control", t("PC markers")),
    )
    return Group(side, SIDE_NAMES[side], fields)


def _victory(war: War) -> tuple[Field, ...]:
    fields: dict[str, tuple[Field, ...]] = {
        "will": (
            Number("union_lead", t("The Union needs a lead of"), -999, default=0),
            Number("confederate_up_to", t("It loses with a lead of up to"), -999, default=0),
        ),
        "border": (
            Names("union_states", t("The Union needs"), _states(war, "union")),
            Number("confederate_will_below", t("or Confederate Will under"), default=0),
            Names("confederate_states", t("The Confederacy needs"), _states(war, "confederate")),
            Number("union_will_below", t("or Union Will under"), default=0),
        ),
        "states": (
            Number("states", t("States that the Union needs"), default=0),
            Number("lead_per_state", t("Lead in Will worth one state"), 1, default=25),
        ),
    }
    return Select("test", t("Decided by"), _TESTS), *fields[war.ending.test]


def forms(war: War) -> tuple[Form, ...]:
    turns: dict[Json, Words] = {n: war.date(n) for n in range(1, len(war.charts.turns) + 1)}
    endings: dict[Json, Words] = {key: key for key in war.charts.endings}
    own = war.scenario.victory is not None
    ending = Select("ending", t("Last year"), endings)
    length = (
        Select("turn", t("First turn"), turns),
        Select(("victory", "turn"), t("Last turn"), turns) if own else ending,
        Number("blockade", t("Blockade"), 0, 5, 0),
        Number("amphibious", t("Amphibious modifier"), 0, 5, 0),
        Flag("emancipation", t("Emancipation is proclaimed")),
        Names("destroyed", t("Resources destroyed")),
        *(_side(war, side) for side in SIDES),
    )
    arrival = (
        Select("turn", t("Turn"), turns),
        Select("side", t("Side"), SIDE_CHOICES),
        Number("sp", t("SP"), default=0),
        Where("place", t("The SP come to")),
        Names("generals", t("Generals"), _generals(war)),
    )
    new = {"turn": min(war.first_turn + 1, war.last_turn), "side": "union", "sp": 1}
    schedule = (
        Rows("reinforcements", t("Arrivals"), arrival, new),
        Names("removed_generals", t("Generals out of the game"), _generals(war)),
    )
    note = t("These are beyond the usual SP. A general who is not named comes on his own turn.")
    return (
        Form(LENGTH, (*TITLE, *length)),
        Form(REINFORCEMENTS, schedule, note=note),
        Form(VICTORY, _victory(war), ("victory",)) if own else Form(VICTORY, (ending,)),
    )
