"""What the table shows."""

from collections.abc import Iterator

from cvgame.boards.hexboard import hexes_of
from cvgame.engine.dates import day_in_words
from cvgame.engine.scene import Arrival, Clock, Marker, Overlay, Panel, Piece, Preview, Scene
from cvgame.engine.sides import SIDE_NAMES, SIDES, UNION, enemy_of
from cvgame.engine.words import Words, listed, t
from cvgame.games.gcacw.chart_cards import GROUNDS, ROUTE_NAMES
from cvgame.games.gcacw.combat.flanks import flank_figures
from cvgame.games.gcacw.counter_faces import piece, starred
from cvgame.games.gcacw.crossings import crossing_name
from cvgame.games.gcacw.leaders import in_radius, traced
from cvgame.games.gcacw.overlays import costs, overlays
from cvgame.games.gcacw.panels import forces, losses
from cvgame.games.gcacw.referee import Gcacw, names
from cvgame.games.gcacw.turn import PHASES

_STATIONS = {"damaged": t("Station damaged"), "destroyed": t("Station destroyed")}
_WRECKS = {"bridge": t("Bridge destroyed"), "ferry": t("Ferry destroyed")}


class GcacwScene(Scene):
    def __init__(self, game: Gcacw) -> None:
        self.game = game
        self.hooks = game.hooks

    def clock(self) -> Clock:
        position = self.game.position
        day: Words = day_in_words(self.hooks.day(position.turn))
        if self.game.raining:
            day = t("{day}, rain", day=day)
        return Clock(
            position.turn, day, self.hooks.phases.get(position.phase) or PHASES[position.phase]
        )

    def pieces(self) -> tuple[Piece, ...]:
        """The marching unit tops its stack; then come the strongest, and last the leaders."""
        game, position = self.game, self.game.position
        marcher = game.marcher.id if game.marcher else ""
        units = sorted(position.units.values(), key=lambda u: (u.id != marcher, -u.manpower))
        tops = {unit.place: unit.id for unit in reversed(units)}
        faces = [piece(game, unit) for unit in units]
        faces = [
            starred(game, each) if tops[each.place or ""] == each.id else each for each in faces
        ]
        faces += [piece(game, leader) for leader in position.leaders.values()]
        shown = (self.hooks.dress(game, each) for each in faces)
        return *shown, *self.hooks.pieces(game)

    def active(self) -> frozenset[str]:
        activation = self.game.position.activation
        return frozenset(activation.waiting if activation else ())

    def survey(self, piece: str) -> Preview | None:
        game = self.game
        if leader := game.position.leaders.get(piece):
            places = dict.fromkeys(traced(game, leader, game.module.radius), "")
            lines = (names(in_radius(game, leader)),)
            return Preview(t("{name}’s command radius", name=leader.name), places, lines=lines)
        if unit := game.position.units.get(piece):
            places = _zone_figures(game.terrain.zone(unit.place))
            heading = t("{name}’s zone of control", name=unit.name)
            return Preview(
                heading, places, lines=(t("r: restricted by woods"),) * any(places.values())
            )
        return None

    def markers(self) -> tuple[Marker, ...]:
        return *self._markers(), *self.hooks.markers(self.game)

    def _markers(self) -> Iterator[Marker]:
        game, position = self.game, self.game.position
        for place, owner in position.redoubts.items():
            side = next((each for each in SIDES if each == owner), None)
            yield Marker("redoubt", t("Redoubt"), place, side=side)
        for place, state in position.stations.items():
            yield Marker(f"station-{state}", _STATIONS[state], place)
        for wreck in position.destroyed:
            kind, between = wreck.split(":")
            yield Marker(f"{kind}-destroyed", _WRECKS[kind], *hexes_of(between))
        for pontoon in position.pontoons:
            if not pontoon.destroyed:
                yield Marker(
                    "pontoon", t("Pontoon bridge"), *hexes_of(pontoon.hexside), pontoon.side
                )
        combat = position.combat
        if combat and combat.target:
            yield Marker("battle", t("Under attack"), combat.target)
            defenders = game.at(combat.target, enemy_of(combat.side))
            if defenders and not combat.defender_result and not game.veiled(defenders):
                for place, figure in flank_figures(game, defenders).items():
                    yield Marker("flank", t("Covered flank hex"), place, None, combat.side, figure)

    def panels(self) -> tuple[Panel, ...]:
        return forces(self.game), *self.hooks.panels(self.game), losses(self.game)

    def arrivals(self) -> tuple[Arrival, ...]:
        return tuple(self.hooks.arrivals(self.game))

    def ground(self, place: str) -> tuple[Words, ...]:
        return *self._ground(place), *self.hooks.ground(self.game, place)

    def _ground(self, place: str) -> Iterator[Words]:
        game, board, country = self.game, self.game.board, self.game.country
        if place not in country.area:
            yield t("Outside the playing area")
            return
        around = {other: board.features(place, other) for other in country.neighbours(place)}
        routes = [n for kind, n in ROUTE_NAMES.items() if any(kind in f for f in around.values())]
        station = [t("station")] * (place in country.stations)
        yield listed((GROUNDS[board.terrain[place]], *routes, *station))
        for other, features in around.items():
            for kind in game.terrain.crossings(place, other) if "river" in features else ():
                yield t("Crossing: {what}", what=crossing_name(game, kind, other))
        if place in country.capital:
            yield t("Defences of Washington: closed to Confederates")
        for side in SIDES:
            if (full := game.zones(side).get(place)) is not None:
                name = SIDE_NAMES[side]
                restricted = t("{side}: restricted zone of control", side=name)
                yield t("{side}: zone of control", side=name) if full else restricted

    def costs(self, place: str) -> tuple[Words, ...]:
        return tuple(costs(self.game, place))

    def overlays(self) -> tuple[Overlay, ...]:
        zones = (
            Overlay(
                f"zones-{side}",
                t("{side}: zones of control", side=SIDE_NAMES[side]),
                side,
                _zone_figures(self.game.zones(side)),
            )
            for side in SIDES
        )
        closed = dict.fromkeys(sorted(self.game.country.capital), "")
        capital = [Overlay("capital", t("Defences of Washington"), UNION, closed)] if closed else []
        return *zones, *overlays(self.game), *capital, *self.hooks.overlays(self.game)


def _zone_figures(zone: dict[str, bool]) -> dict[str, str]:
    return {place: "" if full else "r" for place, full in zone.items()}
