"""6.6 and 9.2: the counters that limit detachments and wagons."""

from typing import Literal

from cvgame.engine.sides import Side
from cvgame.games.valley.referee import Valley


def free_number(
    game: Valley, side: Side, counter: Literal["detachment", "wagon"], skip: int = 0
) -> int | None:
    """A counter that is neither in play nor kept for an arrival, after passing over `skip`."""
    turn, limits = game.position.turn, game.campaign.counters.limits
    first_to_come = turn if game.position.phase in ("setup", "replacement") else turn + 1
    taken = set(game.position.units)
    for contingent in game.campaign.contingents:
        if contingent.turn >= first_to_come:
            taken.update(unit.id for unit in contingent.units)
    limit = limits.wagons if counter == "wagon" else limits.detachments
    free = [n for n in range(1, limit + 1) if f"{side}-{counter}-{n}" not in taken]
    return free[skip] if skip < len(free) else None
