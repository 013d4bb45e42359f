"""What is worth marching for, read from the scenario. Worth is counted in victory points."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from cvgame.boards.hexboard import hexes_of
from cvgame.engine.sides import CONFEDERATE, UNION, Side, enemy_of
from cvgame.engine.words import Words, t
from cvgame.games.valley.engineering import BRIDGE_CREW
from cvgame.games.valley.position import Unit
from cvgame.games.valley.referee import Valley, strength
from cvgame.games.valley.tasks import RAIDERS
from cvgame.games.valley.terrain import row_of
from cvgame.games.valley.victory import level_now, target_burnt

DECISIVE = 12.0
HORIZON = 5
"""The turns for which a move of the Lincoln marker is taken to last."""


class Aim(NamedTuple):
    kind: Literal["take", "devastate", "burn", "attack", "evacuate"]
    place: str
    worth: float
    other: str = ""
    """The far bank of a bridge."""


def purpose(game: Valley, aim: Aim) -> Words:
    place = game.label(aim.place)
    return {
        "take": t("Taking {place} would score.", place=place),
        "devastate": t("{place} can be devastated.", place=place),
        "burn": t("Burning the bridge at {place} would alarm Lincoln.", place=place),
        "attack": t("The enemy at {place} can be beaten.", place=place),
        "evacuate": t("The depot scores at {place}.", place=place),
    }[aim.kind]


def able(units: Sequence[Unit], aim: Aim) -> bool:
    match aim.kind:
        case "devastate":
            return any(strength(u for u in units if u.kind == a) >= n for a, n in RAIDERS.items())
        case "burn":
            return any(unit.strength >= BRIDGE_CREW for unit in units)
        case "evacuate":
            return any(unit.prize and unit.limbered for unit in units)
    return strength(units) > 0


class Stakes:
    """What the scenario pays for each thing, given the turns that are left."""

    def __init__(self, game: Valley) -> None:
        self.game = game
        position, victory = game.position, game.campaign.victory
        left = game.campaign.turns - position.turn + 1
        self.horizon = min(left, HORIZON)
        self.box = (position.lincoln or 0) + sum(each.boxes for each in position.shifts)
        self.unit = 0.6 * self.horizon if position.lincoln is not None else 1.5
        """The size of an ordinary success, to which needs that score nothing are scaled."""
        self.men = 0.04 * self.unit * min(1.0, (left - 1) / 4)
        self.victories: dict[Side, tuple[float, float]] = {}
        """For each side: a minor victory, and a major one."""
        for side in (UNION, CONFEDERATE):
            rout, table = 9 * self.men, game.charts.lincoln
            minor = self.shift(table.minor_victory[side])
            major = self.shift(table.major_victory[side]) + victory.major_victory
            self.victories[side] = (rout + minor, rout + major)

    def shift(self, boxes: int) -> float:
        """13.0: what a move of the marker brings to the side that it favours."""
        if self.game.position.lincoln is None:
            return 0.0
        track = self.game.charts.lincoln.boxes
        ends = [min(max(box, 0), len(track) - 1) for box in (self.box, self.box + boxes)]
        before, after = (
            track[end].points.get(CONFEDERATE, 0) - track[end].points.get(UNION, 0) for end in ends
        )
        # The marker may have left the end of its track by the time that this happens.
        spare = abs(boxes) - abs(ends[1] - ends[0])
        return abs(after - before) * self.horizon + 0.3 * spare * (self.horizon - 1)

    def content(self, side: Side) -> bool:
        """Whether the side wins if nothing more happens."""
        game = self.game
        if game.campaign.victory.devastate:
            return target_burnt(game) == (side == UNION)
        if game.position.lincoln is None:
            return level_now(game).winner == side
        track = game.charts.lincoln.boxes
        points = track[min(max(self.box, 0), len(track) - 1)].points
        lead = points.get(UNION, 0) - points.get(CONFEDERATE, 0)
        return level_now(game, lead * (game.campaign.turns - game.position.turn + 1)).winner == side

    def retirement(self, places: Sequence[str]) -> float:
        """13.0: what it costs the Confederates to stand only at these places."""
        rule = self.game.charts.lincoln.retirement
        if "retirement" in self.game.position.spent or any(
            row_of(place) > rule.north_of for place in places
        ):
            return 0.0
        return self.shift(rule.shift)

    def wasted(self, aim: Aim) -> bool:
        """13.0: a bridge counts once, so it is kept for when the marker has room to rise."""
        return aim.kind == "burn" and self.box >= len(self.game.charts.lincoln.boxes) - 1

    def prizes(self, side: Side) -> Iterator[Aim]:
        game = self.game
        campaign, position = game.campaign, game.position
        if campaign.victory.devastate:
            if side == UNION:
                yield Aim("devastate", campaign.hex(campaign.victory.devastate), DECISIVE)
        elif game.scenario.devastation:
            for place, value in campaign.town_values[side].items():
                if place not in position.devastated:
                    yield Aim("devastate", place, value)
        if (saved := game.scenario.evacuation) and any(unit.prize for unit in game.army(side)):
            worth = saved.points + self.unit
            yield from (Aim("evacuate", campaign.hex(name), worth) for name in saved.to)
        table = game.charts.lincoln
        scores = side == UNION or "depot" not in position.spent
        depots = [unit for unit in game.army(enemy_of(side)) if unit.kind == "depot"]
        # 7.1 and 9.2: an army with no depot left has no replacements and no new wagons.
        worth = 20 * self.men / max(1, len(depots)) + scores * self.shift(table.depot[side])
        yield from (Aim("take", depot.place, worth) for depot in depots)
        if position.lincoln is None:
            return
        for town in table.towns:
            if town.side == side and (place := campaign.hex(town.place)) not in position.spent:
                yield Aim("take", place, self.shift(town.shift))
        if side == CONFEDERATE:
            yield from self._alarms()

    def _alarms(self) -> Iterator[Aim]:
        game = self.game
        table, spent = game.charts.lincoln, game.position.spent
        for bridge in sorted(game.terrain.potomac):
            south, north = hexes_of(bridge)
            standing = bridge not in spent and bridge not in game.position.bridges
            if standing and "bridge" in game.board.features(south, north):
                yield Aim("burn", south, self.shift(table.bridge.shift), north)
        if "raid" not in spent:
            row, grid = table.raid.north_of + 1, game.board.grid
            roads = sorted({h for r in game.board.routes for h in r.hexes if row_of(h) == row})
            held, free = game.held(CONFEDERATE), [h for h in roads if not game.holds(UNION, h)]
            free.sort(key=lambda at: min((grid.distance(at, own) for own in held), default=0))
            raiders = [place for place in held if row_of(place) >= row]
            worth = self.shift(table.raid.shift)
            yield from (Aim("take", place, worth) for place in (raiders or free)[:1])
