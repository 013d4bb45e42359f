"""When to dig, to bridge, to improve a ford and to destroy a pontoon."""

from collections.abc import Iterator, Mapping

from cvgame.engine.offers import Move, Offer, Option, Path
from cvgame.engine.words import Words, t
from cvgame.games.glory.opponent.aims import Orders
from cvgame.games.glory.opponent.fields import FAR, field
from cvgame.games.glory.opponent.ground import Ground
from cvgame.games.glory.position import WHEELED, Unit
from cvgame.games.glory.terrain import WATERS

SAVING = 6
"""The MP that a pontoon must save to be worth laying."""
SEARCH = 12


def _saving(orders: Orders, train: Unit, near: str, far: str) -> int:
    costs = field(orders.game, orders.aim(train).places)
    return costs.get(near, FAR) - costs.get(far, FAR)


def at_crossings(orders: Orders, offers: Mapping[str, Offer]) -> Iterator[tuple[str, Words]]:
    game = orders.game
    for key, offer in offers.items():
        deed, _, rest = key.partition(":")
        if deed not in ("bridge", "ford", "demolish") or not isinstance(offer, Option):
            continue
        unit, far = game.unit(rest.rpartition(":")[0]), offer.places[-1]
        pontoon = game.terrain.crossing(unit.place, far) == "pontoon"
        if deed == "bridge" and _saving(orders, unit, unit.place, far) >= SAVING:
            yield key, t("A pontoon here shortens the march.")
        elif deed == "ford" and not game.near_enemy(unit.side, far):
            yield key, t("A better ford will speed those who follow.")
        elif deed == "demolish" and pontoon and _saving(orders, unit, unit.place, far) < 0:
            yield key, t("Only the enemy needs this pontoon.")


def haul(orders: Orders, train: Unit, move: Move) -> Path:
    """Towards the nearest bank where a pontoon would pay; nowhere if there is none."""
    game, routes = orders.game, move.ways.reach()
    if train.work:
        return ()
    here = train.place or next(iter(routes))
    sites = tuple(
        near
        for near in game.land.sight.within(here, SEARCH)
        for far in game.grid.neighbours(near)
        if game.board.features(near, far) & WATERS
        and _saving(orders, train, near, far) >= SAVING
        and not game.near_enemy(train.side, far)
    )
    costs = field(game, sites, WHEELED)
    best = min(routes, key=lambda place: costs.get(place, FAR))
    closer = not train.place or costs.get(best, FAR) < costs.get(here, FAR)
    return routes[best].path if closer else ()


def should_dig(orders: Orders, unit: Unit) -> bool:
    """For one that has chosen not to move."""
    calm = not (unit.disordered or orders.game.contacts(unit.side, unit.place))
    return calm and orders.activations >= 2 and Ground(orders, unit).is_posted
