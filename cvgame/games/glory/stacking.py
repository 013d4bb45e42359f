"""6.1 and 6.2: who may share a hex."""

from collections.abc import Iterable, Sequence

from cvgame.engine.refusal import Refusal
from cvgame.engine.words import t
from cvgame.games.glory.position import Unit
from cvgame.games.glory.referee import Glory

_TRAINS = Refusal("6.2", t("A pontoon train shares its hex with nobody."))
_THREE = Refusal("6.1", t("A hex holds three combat units, and no more than two batteries."))
_BRIGADE = Refusal("6.1", t("Only the parts of one brigade may share a hex, two at most."))
_MODE = Refusal("6.1", t("Mounted and dismounted cavalry cannot share a hex."))


def overstacked(game: Glory, units: Sequence[Unit]) -> Refusal | None:
    """`units` holds no leader."""
    if len(units) < 2:
        return None
    if any(unit.arm == "train" for unit in units):
        return _TRAINS
    brigades = [unit for unit in units if unit.is_brigade]
    if len(brigades) > 2 or len({game.troops[unit.id].brigade for unit in brigades}) > 1:
        return _BRIGADE
    if len(units) > 3 or len(units) - len(brigades) > 2:
        return _THREE
    return _MODE if len({unit.dismounted for unit in brigades}) > 1 else None


def crowded(game: Glory, unit: Unit, stack: Iterable[Unit]) -> Refusal | None:
    """What keeps a unit out of a friendly stack. The refusal is shared, and not to be raised."""
    if unit.arm == "leader":
        return None
    others = [other for other in stack if other.arm != "leader" and other.id != unit.id]
    return overstacked(game, [*others, unit])


def no_room(game: Glory, unit: Unit, place: str) -> Refusal | None:
    """Why a unit cannot stop in a hex."""
    stack = game.stacks(unit.side).get(place)
    fault = crowded(game, unit, stack) if stack else None
    return fault and Refusal(fault.rule, fault.reason)
