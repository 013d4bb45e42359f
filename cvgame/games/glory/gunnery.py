"""8.3 to 8.6 and B3: what a battery sees, what it may fire at, and with what modifiers."""

from collections.abc import Iterator, Sequence

from cvgame.engine.events import Modifier
from cvgame.engine.refusal import Refusal
from cvgame.engine.scene import Preview
from cvgame.engine.sides import enemy_of
from cvgame.engine.words import Words, signed, t, tn
from cvgame.games.glory.names import called
from cvgame.games.glory.position import Unit
from cvgame.games.glory.referee import Glory, ahead

LONG_RANGE = range(3, 21)
TOWN_TOP = 2
_TOWN, _WOODS, _TROOPS, _HILL = t("the town"), t("woods"), t("troops"), t("higher ground")


def _top(game: Glory, place: str, over_town: bool) -> tuple[int, Words]:
    board = game.board
    level, ground = board.level[place], board.terrain[place]
    if over_town and place in game.land.fredericksburg:  # B1
        return 0, ""
    if ground == "town":
        return max(TOWN_TOP, level + 1), _TOWN
    if ground == "woods":
        return level + 1, _WOODS
    if place in game.line("union") or place in game.line("confederate"):
        return level + 1, _TROOPS
    return level, _HILL


def blocked(game: Glory, origin: str, target: str) -> Refusal | None:
    """8.6."""
    land, level, distance = game.land, game.board.level, game.grid.distance
    lower, higher = sorted((origin, target), key=level.__getitem__)
    over_town = origin in land.north and origin not in land.riverside

    def obstacle(place: str | None) -> Words:
        if place is None:
            return ""
        top, what = _top(game, place, over_town)
        shadows = top > level[lower] and distance(place, lower) < distance(place, higher)
        return what if top > level[higher] or shadows else ""

    for group in land.sight.between(origin, target):
        if all(map(obstacle, group)):
            where = game.label(group[0] or "")
            reason = t(
                "The line is blocked by {what} in {place}.", what=obstacle(group[0]), place=where
            )
            return Refusal("8.6", reason)
    return None


def range_modifier(game: Glory, battery: Unit, hexes: int) -> int | None:
    row = game.charts.ranges[game.troops[battery.id].guns or "S"]
    return row[hexes - 1] if 1 <= hexes <= len(row) else None


class Gun:
    """One battery's field of fire. With `turning`, it may first turn by one hexside (7.3)."""

    def __init__(self, game: Glory, battery: Unit, *, far: bool, turning: bool) -> None:
        self.game = game
        self.battery = battery
        self.far = far
        row = game.charts.ranges[game.troops[battery.id].guns or "S"]
        self.span = LONG_RANGE if far else range(1, len(row) + 1)
        self._turns = (0, -1, 1) if turning else (0,)
        self._in_town = game.board.terrain[battery.place] == "town"

    def _facings(self, place: str) -> list[int]:
        battery, in_arc = self.battery, self.game.land.sight.in_arc
        facings = ((battery.facing + turn) % 6 for turn in self._turns)
        return [f for f in facings if self._in_town or in_arc(battery.place, f, place)]

    def facing_for(self, place: str) -> int | None:
        """8.3: one in which no enemy in its zone of control has first claim on it."""
        game, here = self.game, self.battery.place
        met = game.contacts(self.battery.side, here)
        for facing in self._facings(place):
            zone = [
                at for at in met if self._in_town or ahead(facing, game.grid.direction(here, at))
            ]
            if not zone or place in zone:
                return facing
        return None

    def unseen(self, place: str) -> Refusal | None:
        game, here = self.game, self.battery.place
        if place not in game.grid.cells:
            return Refusal("8.3", t("That is off the map."))
        hexes = game.grid.distance(here, place)
        if hexes not in self.span:
            reason = t(
                "The range is {n}; these guns fire from {least} to {most} hexes.",
                n=hexes,
                least=self.span[0],
                most=self.span[-1],
            )
            return Refusal("B3" if self.far else "8.4", reason)
        if not self._facings(place):
            return Refusal("8.3", t("That is outside the battery’s arc."))
        return blocked(game, here, place)

    def why_not(self, place: str) -> Refusal | None:
        game, battery = self.game, self.battery
        if refusal := self.unseen(place):
            return refusal
        enemy = enemy_of(battery.side)
        if not game.at(place, enemy):
            return Refusal("8.3", t("In sight, but there is no enemy to fire at."))
        if self.facing_for(place) is None:
            return Refusal("8.3", t("A battery must fire at the enemy in its zone of control."))
        if game.grid.distance(battery.place, place) > 1 and game.contacts(enemy, place):
            return Refusal("8.3", t("That enemy is in contact with friends, who would be hit."))
        return None

    def targets(self) -> Iterator[str]:
        here = self.battery.place
        enemy = self.game.stacks(enemy_of(self.battery.side))
        for place in self.game.grid.within(here, self.span[-1], enemy):
            if self._facings(place) and self.why_not(place) is None:
                yield place

    def preview(self) -> Preview:
        """Every hex in sight, with the modifier for its range."""
        game, battery = self.game, self.battery
        places = {}
        for place in game.land.sight.within(battery.place, self.span[-1]):
            if self.unseen(place) is None:
                amount = range_modifier(game, battery, game.grid.distance(battery.place, place))
                places[place] = "" if self.far or not amount else signed(amount)

        def why_not(place: str) -> Words:
            refusal = self.unseen(place)
            return refusal.reason if refusal else ""

        return Preview(t("What {name} can see", name=called(battery.id)), places, why_not=why_not)


def fire_modifiers(game: Glory, battery: Unit, target: Unit) -> Sequence[Modifier]:
    """8.4 and 8.5."""
    hexes = game.grid.distance(battery.place, target.place)
    modifiers = [
        Modifier(game.strength(battery), t("guns"), "8.3"),
        Modifier(
            range_modifier(game, battery, hexes) or 0,
            tn("range {n} hex", "range {n} hexes", hexes),
            "8.4",
        ),
    ]
    around = game.grid.around[target.place]
    sides = [around[d] for d in game.land.sight.sides_towards(target.place, battery.place)]
    modifiers += min(
        (list(_through(game, target, side)) for side in sides if side),
        key=lambda found: sum(each.amount for each in found),
        default=[],
    )
    if game.land.covered(target.place):
        modifiers.append(game.modifier("fire cover", t("target in woods or town"), "8.5"))
    if target.mounted or target.strategic:
        modifiers.append(game.modifier("fire exposed", t("target mounted or in column"), "8.5"))
    if hexes > 1 and game.position.weather == "heavy rain":
        modifiers.append(game.modifier("fire rain", t("heavy rain"), "8.5"))
    return [modifier for modifier in modifiers if modifier.amount]


def _through(game: Glory, target: Unit, side: str) -> Iterator[Modifier]:
    if game.protected(target.place, side) or game.embanked(target.place, [side]):
        yield game.modifier("fire works", t("improved position or embankment"), "8.5")
    if game.land.walled(target.place, side):
        yield game.modifier("fire wall", t("stone wall"), "8.5")
    if target.fights and not game.faces(target, side):
        yield game.modifier("fire flank", t("flank"), "8.5")
