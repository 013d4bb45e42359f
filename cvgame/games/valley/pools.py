"""6.6 and 9.2: the counters that limit detachments and wagons."""

from functools import lru_cache
from typing import Literal

from cvgame.engine.sides import Side
from cvgame.games.valley.campaign import Campaign
from cvgame.games.valley.referee import Valley


def free_number(
    game: Valley, side: Side, counter: Literal["detachment", "wagon"], skip: int = 0
) -> int | None:
    """A counter that is neither in play nor kept for an arrival, after passing over `skip`."""
    turn, limits = game.position.turn, game.campaign.counters.limits
    first_to_come = turn if game.position.phase in ("setup", "replacement") else turn + 1
    limit = limits.wagons if counter == "wagon" else limits.detachments
    unclaimed = _unclaimed(game.campaign, f"{side}-{counter}", limit, first_to_come)
    units = game.position.units
    free = [n for n, name in unclaimed if name not in units]
    return free[skip] if skip < len(free) else None


@lru_cache(maxsize=16)
def _unclaimed(campaign: Campaign, pool: str, limit: int, turn: int) -> list[tuple[int, str]]:
    """The numbers and ids of the counters that no arrival needs from that turn on."""
    kept = {unit.id for each in campaign.contingents if each.turn >= turn for unit in each.units}
    return [(n, name) for n in range(1, limit + 1) if (name := f"{pool}-{n}") not in kept]
