"""8.4: cavalry's facing and its zones of control."""

from collections.abc import Container
from functools import lru_cache

from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Face
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.valley.campaign import Campaign
from cvgame.games.valley.position import MP, Ids, Unit
from cvgame.games.valley.referee import Valley
from cvgame.games.valley.roster import Roster

FACE_THE_ENEMY = StandingOrder("face", t("Face cavalry towards the nearest enemy without asking"))


def zone_of(game: Valley, unit: Unit, enemies: Container[str] | None = None) -> dict[str, int]:
    """The hexes that a unit controls, with the whole movement points that each adds.

    It reaches no further than the hexes of `enemies`: if not given, where they stand now.
    """
    if unit.facing is None or not unit.strength or game.entrenched(unit.place, unit.side):
        return {}
    costs, terrain = game.campaign.year.zones[unit.side], game.terrain
    if enemies is None:
        enemies = game.stacks(enemy_of(unit.side))
    front = terrain.front(unit.place, unit.facing, len(costs))
    if screens := frozenset(filter(enemies.__contains__, front)):
        front = terrain.front(unit.place, unit.facing, len(costs), screens)
    return {place: costs[distance - 1] for place, distance in front.items()}


def zone_costs(game: Valley, side: Side, enemies: Container[str] | None = None) -> dict[str, int]:
    """What a side's cavalry adds to its enemy's moves. Where zones overlap, the highest counts."""
    costs: dict[str, int] = {}
    for unit in game.roster(side).cavalry:
        for place, cost in zone_of(game, unit, enemies).items():
            if MP * cost > costs.get(place, -1):
                costs[place] = MP * cost
    return costs


@lru_cache(maxsize=8)
def guarded(campaign: Campaign, roster: Roster) -> set[str]:
    """A side's hexes, and all that its zones would cover with no screen, works or burnt bridge."""
    places = set(roster.stacks)
    for unit in roster.cavalry:
        depth = len(campaign.year.zones[unit.side])
        places.update(campaign.terrain.front(unit.place, unit.facing, depth))
    return places


def facing_the_enemy(game: Valley, unit: Unit) -> int:
    enemy = game.nearest_enemy(unit.side, unit.place)
    return game.board.grid.towards(unit.place, enemy) if enemy else unit.facing or 0


def face_cavalry(unit_ids: Ids) -> Steps:
    return tuple(map(ChooseFacing, unit_ids))


@stored("valley.choose-facing")
class ChooseFacing(Step[Valley]):
    unit: str
    asked_for: bool = False
    """The player wants to turn it, so no standing order answers."""

    def ask(self, game: Valley) -> Decision | None:
        unit = game.position.units.get(self.unit)
        if unit is None or unit.kind != "cavalry" or not unit.strength:
            return None
        if game.entrenched(unit.place, unit.side):
            return None

        def covers(facing: int) -> dict[str, str]:
            zone = zone_of(game, replace(unit, facing=facing))
            return {place: f"+{cost}" for place, cost in zone.items()}

        label = t("Face {name}", name=unit.name)
        suggested = facing_the_enemy(game, unit)
        offer = Face("face", label, (unit.id,), unit.place, suggested, covers=covers, rule="8.4")
        prompt = t("Choose which way {name}’s cavalry faces.", name=unit.name)
        order = "" if self.asked_for else FACE_THE_ENEMY.id
        return Decision(unit.side, prompt, "8.4", (offer,), focus=(unit.place,), order=order)

    def answer(self, game: Valley, offer: str, answer: int) -> Steps:
        game.update(game.find([self.unit]), facing=answer)
        return ()
