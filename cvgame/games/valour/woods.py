"""T.1.6: the players agree on which woods are defendable."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from cvgame.boards.shapes import Shape, geometry
from cvgame.content.faults import ContentError, Fault
from cvgame.content.schema import words
from cvgame.engine.rules import OptionalRule
from cvgame.engine.words import t
from cvgame.games.valour.formations import hundredths
from cvgame.games.valour.ground import outline_of, overlap, spots, takes_a_unit
from cvgame.games.valour.scenario import Scenario, Terrain

_NAMES = {"rough": t("Rough ground"), "defendable": t("Defendable")}


def _shape(scenario: Scenario, terrain: Terrain) -> Shape:
    return geometry().polygons(spots(outline_of(terrain, scenario.table[1])))


def _either_way(scenario: Scenario) -> Iterator[tuple[str, int]]:
    """Each wood that could take a garrison: on the table, and clear of the buildings."""
    woods = [index for index, each in enumerate(scenario.terrain) if each.kind == "wood"]
    buildings = [_shape(scenario, each) for each in scenario.terrain if each.kind == "building"]
    for number, index in enumerate(woods, 1):
        shape = _shape(scenario, scenario.terrain[index])
        table = geometry().box(0, 0, *map(hundredths, scenario.table))
        clear = not any(overlap(shape, other) for other in buildings)
        if clear and table.covers(shape) and takes_a_unit(shape):
            yield f"wood-{number}", index


def wood_options(scenario: Scenario) -> Iterator[OptionalRule]:
    for option, index in _either_way(scenario):
        wood = scenario.terrain[index]
        middle = wood.centre or [sum(each) / len(each) for each in zip(*wood.points, strict=True)]
        east, north = (f"{round(inches, 1):g}" for inches in middle)
        label = words(wood.name) or t("Wood at {east}″ E, {north}″ N", east=east, north=north)
        values = tuple(_NAMES)[:: -1 if wood.defendable else 1]
        detail = t("A defendable wood holds one unit, and no other may pass through it.")
        yield OptionalRule(option, label, "T.1.6", detail, values, tuple(_NAMES[v] for v in values))


def with_woods(scenario: Scenario, chosen: Mapping[str, str]) -> Scenario:
    terrain = list(scenario.terrain)
    for option, index in _either_way(scenario):
        defendable = chosen[option] == "defendable"
        terrain[index] = terrain[index].model_copy(update={"defendable": defendable})
    held = [_shape(scenario, each) for each in terrain if each.defendable and each.kind == "wood"]
    if any(overlap(*pair) for pair in combinations(held, 2)):
        raise ContentError(Fault(t("two woods that overlap cannot both be defendable")))
    return scenario.model_copy(update={"terrain": tuple(terrain)})
