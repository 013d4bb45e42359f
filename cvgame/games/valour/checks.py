"""What can be wrong with an army or a scenario that its model accepts."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from cvgame.content.faults import unknown
from cvgame.content.loader import Findings, Location
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.words import t
from cvgame.games.valour.battle import Battle
from cvgame.games.valour.components import (
    FEWEST_UNITS,
    MOST_BRIGADES,
    MOST_UNITS,
    Charts,
    Muster,
    SavedArmy,
    Sheet,
)
from cvgame.games.valour.deployment import NoRoom, ready_position
from cvgame.games.valour.ground import feature_shape, outline_of, overlap, takes_a_unit
from cvgame.games.valour.placings import half_placed, placing_faults
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.scenario import Scenario, Where

NO_ROOM = t("the army does not fit in its deployment zone")


def cost(sheet: Sheet, units: Sequence[str]) -> int:
    return sum(sheet.units[key].points or 0 for key in units if key in sheet.units)


def army_cost(sheet: Sheet, army: SavedArmy) -> int:
    return sum(cost(sheet, brigade.units) for brigade in army.brigades)


def brigade_faults(
    sheet: Sheet, brigades: Sequence[Muster], within: Location = (), fewest: int = FEWEST_UNITS
) -> Findings:
    """1.4."""
    if not 1 <= len(brigades) <= MOST_BRIGADES:
        yield (*within, "brigades"), t("an army has 1 to {n} brigades", n=MOST_BRIGADES)
    for index, brigade in enumerate(brigades):
        here = (*within, "brigades", index)
        if brigade.name in (other.name for other in brigades[:index]):
            yield here, t("two brigades are named {name}", name=brigade.name)
        if not fewest <= len(brigade.units) <= MOST_UNITS:
            yield here, t("{name}’s brigade needs 2 to 8 units (1.4)", name=brigade.name)
        for number, key in enumerate(brigade.units):
            if key not in sheet.units:
                yield (*here, "units", number), unknown(t("unit"), key, sheet.units)
            elif sheet.units[key].points is None:
                yield (*here, "units", number), t("'{unit}' has no points", unit=key)
            elif brigade.figures and brigade.figures[number] not in sheet.units[key].counts:
                fewest, most = (sheet.units[key].counts[end] for end in (0, -1))
                text = t(
                    "'{unit}' has {fewest} to {most} figures (1.2)",
                    unit=key,
                    fewest=fewest,
                    most=most,
                )
                yield (*here, "figures", number), text


def army_faults(sheet: Sheet, army: SavedArmy) -> Findings:
    yield from brigade_faults(sheet, army.brigades)
    if (points := army_cost(sheet, army)) > army.limit:
        text = t("the army costs {n} points, over its limit of {limit}", n=points, limit=army.limit)
        yield ("limit",), text


def scenario_faults(scenario: Scenario, charts: Charts, sheets: Mapping[Side, Sheet]) -> Findings:
    found = [*_off_the_table(scenario)]
    for side in SIDES:
        force = scenario.force(side)
        fewest = 1 if force.placed else FEWEST_UNITS  # It may have been fighting already.
        found += brigade_faults(sheets[side], force.brigades, (side,), fewest)
        if sheets[side].side not in (None, side):
            found.append(((side, "sheet"), t("that sheet is the other side’s")))
    yield from found or _layout_faults(Battle("", scenario, charts, sheets, {}))


def _off_the_table(scenario: Scenario) -> Findings:
    width, depth = scenario.table
    places: list[tuple[Location, Where]] = []
    for index, terrain in enumerate(scenario.terrain):
        places += [(("terrain", index), at) for at in (*terrain.points, terrain.centre) if at]
        if terrain.takes_garrison and terrain.centre:
            places += [(("terrain", index), (x, depth - y)) for x, y in outline_of(terrain, depth)]
    places += [(("objectives", n, "at"), each.at) for n, each in enumerate(scenario.objectives)]
    for side in SIDES:
        places += [((side, "zone"), corner) for corner in scenario.force(side).zone]
        for index, brigade in enumerate(scenario.force(side).brigades):
            here = (side, "brigades", index)
            if brigade.entry:
                places.append(((*here, "entry"), brigade.entry))
                if brigade.entry[0] not in (0, width) and brigade.entry[1] not in (0, depth):
                    yield (*here, "entry"), t("reinforcements enter at the table’s edge")
            if (brigade.round or 0) > scenario.rounds:
                yield (*here, "round"), t("the battle is over before that round")
    for location, (x, y) in places:
        if not (0 <= x <= width and 0 <= y <= depth):
            yield location, t("{x}, {y} is off the table", x=f"{x:g}", y=f"{y:g}")


def _layout_faults(battle: Battle) -> Findings:
    features = battle.board.features
    shapes = [feature_shape(feature) for feature in features]
    if crossed := [index for index, shape in enumerate(shapes) if not shape.is_valid]:
        yield from ((("terrain", index), t("its outline crosses itself")) for index in crossed)
        return
    posts = [index for index, feature in enumerate(features) if feature.defendable]
    for index in posts:
        if not takes_a_unit(shapes[index]):
            yield ("terrain", index), t("defendable terrain must be 2″ across somewhere")
    for one, other in combinations(posts, 2):
        if overlap(shapes[one], shapes[other]):
            yield ("terrain", other), t("defendable terrain may touch, but not overlap")
    own, other_zone = map(battle.zone, SIDES)
    if all(own[k] <= other_zone[k + 2] and other_zone[k] <= own[k + 2] for k in (0, 1)):
        yield (SIDES[1], "zone"), t("the deployment zones must lie apart")
        return
    for side in SIDES:
        if half_placed(battle, side):
            cause = t("give 'commander_at', and each brigade its 'leader' and all its 'stands'")
            yield (side,), cause
    try:
        yield from placing_faults(Valour(battle, ready_position(battle)))
    except NoRoom as error:
        yield (error.side, "zone"), NO_ROOM
