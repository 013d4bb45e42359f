"""The scenario editor's forms."""

from collections.abc import Mapping

from cvgame.engine.forms import (
    Field,
    Flag,
    Form,
    Group,
    Line,
    Names,
    Number,
    Rows,
    Select,
    Tally,
    Where,
)
from cvgame.engine.scribe import DAY, LENGTH, REINFORCEMENTS, SIDE_CHOICES, TITLE, VICTORY
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t
from cvgame.games.valley.scenario import Scenario, Victory

SIDE = Select("side", t("Side"), SIDE_CHOICES)
TURN = Number("turn", t("Turn"), 1)
STRENGTH = Number("strength", t("Strength points"), 1)
DETACHMENT = (
    Select("arm", t("Arm"), {"infantry": t("Infantry"), "cavalry": t("Cavalry")}),
    STRENGTH,
)
_WINNERS: Mapping[Json, Words] = {**SIDE_CHOICES, "draw": t("Draw")}
_DEGREES: Mapping[Json, Words] = {
    None: "—",
    "marginal": t("Marginal"),
    "substantial": t("Substantial"),
    "crushing": t("Crushing"),
}


def _victory(victory: Victory) -> tuple[Field, ...]:
    below = victory.levels[-2:-1]
    new: Json = next(
        (e.model_dump(exclude_none=True) for e in below), {"up_to": 0, "winner": "draw"}
    )
    new["up_to"] += 1
    level = (
        Number("up_to", t("Margin up to"), -999, blank=t("and above")),
        Select("winner", t("Winner"), _WINNERS),
        Select("degree", t("Degree"), _DEGREES),
    )
    return (
        Select("margin_of", t("Count the margin of"), SIDE_CHOICES, "union"),
        Number("major_victory", t("Points for a major victory"), default=0),
        Rows("levels", t("Levels"), level, new, before_last=True),
        Where("devastate", t("Or a town to devastate")),
    )


def forms(scenario: Scenario, roster: tuple[str, ...]) -> tuple[Form, ...]:
    forces = scenario.forces
    serving = [name for entry in forces for name in entry.commanders]
    place = next((each for each in forces if each.side == "union"), forces[0]).place
    turn = min(2, scenario.turns)
    commander = Select("commander", t("Commander"), {name: name for name in serving})
    first = {"turn": turn, "commander": next(iter(serving), "")}
    arrival = (
        TURN,
        SIDE,
        Where("place", t("Place")),
        Tally("commanders", t("Commanders and SP"), roster),
        Rows("detachments", t("Detachments"), DETACHMENT, {"arm": "infantry", "strength": 1}),
        Number("wagons", t("Wagons"), default=0),
        Number("depots", t("Depots"), default=0),
    )
    troops = [{"arm": "infantry", "strength": 3}]
    force = {"side": "union", "place": place, "turn": turn, "detachments": troops}
    victory = scenario.victory.model_dump(mode="json", exclude_defaults=True)
    longer = {"turns": scenario.turns + 1, "victory": victory}
    length = (
        Line("start", t("First day"), DAY),
        Number("turns", t("Turns"), 1),
        Group("extension", t("Optional extension"), (Number("turns", t("Turns"), 2),), longer),
        Number("replacements_from", t("Replacements from turn"), 1, blank=t("never")),
        Flag("devastation", t("Towns can be devastated")),
        Names("devastated", t("Devastated already")),
        Names("cut_rails", t("Rails cut")),
        Group("lincoln", t("Lincoln track"), (Number("box", t("Box")),), {"box": 1}),
    )
    successor = Select("successor", t("Successor"), {n: n for n in roster if n not in serving})
    when = Number("turn", t("Turn"), 1, blank=t("after a defeat"))
    schedule = (
        Rows("forces", t("Arrivals"), arrival, force, lambda entry: entry.get("turn")),
        Rows("drafts", t("Drafts"), (TURN, commander, STRENGTH), first | {"strength": 1}),
        Rows(
            "withdrawals",
            t("Withdrawals"),
            (TURN, commander, Where("by", t("Leaves by"))),
            first | {"by": place},
        ),
        Rows("delays", t("Cannot move before"), (TURN, commander), first),
        Rows(
            "successions",
            t("Successions"),
            (when, commander, successor),
            first | {"successor": next(iter(successor.choices), "")},
        ),
    )
    return (
        Form(LENGTH, (*TITLE, *length), note=t("A turn is two days.")),
        Form(REINFORCEMENTS, schedule),
        Form(
            VICTORY,
            _victory(scenario.victory),
            ("victory",),
            t("The first level that holds the margin decides."),
        ),
    )
