"""T.1.6: the players agree on which woods are defendable."""

from collections.abc import Iterator, Mapping

from cvgame.boards.shapes import geometry
from cvgame.content.schema import words
from cvgame.engine.rules import OptionalRule
from cvgame.engine.words import t
from cvgame.games.valour.scenario import Scenario, Terrain

_NAMES = {"rough": t("Rough ground"), "defendable": t("Defendable")}


def _box(terrain: Terrain) -> tuple[float, float, float, float] | None:
    if not (terrain.centre and terrain.size):
        return None
    (x, y), (wide, deep) = terrain.centre, terrain.size
    return x - wide / 2, y - deep / 2, x + wide / 2, y + deep / 2


def _either_way(scenario: Scenario) -> Iterator[tuple[str, int]]:
    """Each wood that could take a garrison: a rectangle on the table, clear of other such."""
    boxes = {
        index: box
        for index, each in enumerate(scenario.terrain)
        if each.kind in ("wood", "building") and (box := _box(each))
    }
    woods = [index for index, each in enumerate(scenario.terrain) if each.kind == "wood"]
    for number, index in enumerate(woods, 1):
        if index not in boxes or min(scenario.terrain[index].size or ()) < 2:
            continue
        shapely = geometry()
        shape = shapely.box(*boxes[index])
        others = (shapely.box(*box) for key, box in boxes.items() if key != index)
        if shapely.box(0, 0, *scenario.table).covers(shape) and not any(
            (shape & other).area for other in others
        ):
            yield f"wood-{number}", index


def wood_options(scenario: Scenario) -> Iterator[OptionalRule]:
    for option, index in _either_way(scenario):
        wood = scenario.terrain[index]
        east, north = (f"{inches:g}" for inches in wood.centre or ())
        label = words(wood.name) or t("Wood at {east}″ E, {north}″ N", east=east, north=north)
        values = tuple(_NAMES)[:: -1 if wood.defendable else 1]
        detail = t("A defendable wood holds one unit, and no other may pass through it.")
        yield OptionalRule(option, label, "T.1.6", detail, values, tuple(_NAMES[v] for v in values))


def with_woods(scenario: Scenario, chosen: Mapping[str, str]) -> Scenario:
    terrain = list(scenario.terrain)
    for option, index in _either_way(scenario):
        defendable = chosen[option] == "defendable"
        terrain[index] = terrain[index].model_copy(update={"defendable": defendable})
    return scenario.model_copy(update={"terrain": tuple(terrain)})
