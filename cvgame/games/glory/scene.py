"""What the table shows."""

from collections.abc import Iterator

from cvgame.boards.hexboard import hexes_of
from cvgame.content.schema import words
from cvgame.engine.scene import Arrival, Clock, Marker, Overlay, Panel, Piece, Preview, Scene
from cvgame.engine.sides import SIDE_NAMES, SIDES, UNION, Side, enemy_of
from cvgame.engine.words import Words, listed, t
from cvgame.games.glory.balloon import LOST
from cvgame.games.glory.command import command_range
from cvgame.games.glory.counter_faces import piece
from cvgame.games.glory.gunnery import Gun
from cvgame.games.glory.marching import can_move
from cvgame.games.glory.names import called
from cvgame.games.glory.overlays import costs, overlays
from cvgame.games.glory.panels import panels
from cvgame.games.glory.parties import marker_name, parties
from cvgame.games.glory.position import Unit
from cvgame.games.glory.referee import Glory, rank
from cvgame.games.glory.turn import turn_name
from cvgame.games.glory.victory import controls
from cvgame.games.glory.ways import Moves

_PHASES = {"setup": t("Set-up"), "initiative": t("Initiative"), "recovery": t("Recovery")}
_STAGES = {"fire": t("fire"), "move": t("movement"), "charge": t("charges"), "rally": t("rally")}
_WORDS = {
    "clear": t("Clear"),
    "woods": t("Woods"),
    "marsh": t("Marsh"),
    "town": t("Town"),
    "pike": t("pike"),
    "street": t("street"),
    "road": t("road"),
    "trail": t("trail"),
    "railroad": t("railway embankment"),
    "bridge": t("Bridge"),
    "pontoon": t("Pontoon"),
    "good ford": t("Good ford"),
    "bad ford": t("Bad ford"),
}


class GloryScene(Scene):
    def __init__(self, game: Glory) -> None:
        self.game = game

    def clock(self) -> Clock:
        game, position = self.game, self.game.position
        phase = _PHASES.get(position.phase) or marker_name(game, game.marker)
        if position.activation:
            phase = t("{marker}: {stage}", marker=phase, stage=_STAGES[position.activation.stage])
        name = turn_name(game.battle, position.turn)
        return Clock(position.turn, name, phase, overtime=position.overtime)

    def pieces(self) -> tuple[Piece, ...]:
        game = self.game
        units = sorted(game.position.units.values(), key=lambda unit: (not unit.place, rank(unit)))
        return tuple(piece(game, unit, unit.place or self._gate(unit)) for unit in units)

    def _gate(self, unit: Unit) -> str | None:
        """A reinforcement is shown in its entry hex while it can be dragged from there."""
        game, activation = self.game, self.game.position.activation
        if activation is None or activation.stage != "move" or unit.id not in activation.units:
            return None
        return next(iter(Moves(game, unit).entries), None) if can_move(game, unit) else None

    def active(self) -> frozenset[str]:
        game, position = self.game, self.game.position
        found = parties(game, game.marker) if position.waiting else {}
        waiting = (unit.id for command in position.waiting for unit in found.get(command, ()))
        acting = position.activation.units if position.activation else ()
        return frozenset((*waiting, *acting)).difference(position.acted)

    def survey(self, piece: str) -> Preview | None:
        game = self.game
        for unit in game.find([piece]):
            if unit.is_battery:
                return Gun(game, unit, far=False, turning=False).preview()
            if unit.arm == "leader":
                within = command_range(game, unit.side, unit.place, game.command_of(unit).range)
                return Preview(
                    t("{name}’s command range", name=called(unit.id)), dict.fromkeys(within, "")
                )
            if unit.fights and not unit.strategic:
                zone = (at for at in game.terrain.links(unit.place) if game.faces(unit, at))
                return Preview(
                    t("{name}’s zone of control", name=called(unit.id)), dict.fromkeys(zone, "")
                )
        return None

    def markers(self) -> tuple[Marker, ...]:
        return (*self._works(), *self._objectives(), *self._charges())

    def _works(self) -> Iterator[Marker]:
        game, position = self.game, self.game.position
        for place, facing in position.works.items():
            yield Marker("improved-position", t("Improved position"), place, facing=facing)
        for symbol, label, sides in (
            ("pontoon", t("Pontoon"), position.pontoons),
            ("bridge-destroyed", t("Blown bridge"), position.blown),
            ("ford-improved", t("Improved ford"), position.improved),
            ("ford-work", t("Ford being improved"), tuple(position.fordings)),
        ):
            yield from (Marker(symbol, label, *hexes_of(side)) for side in sides)
        if game.battle.uses("balloon") and position.balloon_from != LOST:
            for place in sorted(game.board.zones.get("Falmouth", ()))[:1]:
                yield Marker("balloon", t("Balloon"), place, side=UNION)

    def _objectives(self) -> Iterator[Marker]:
        battle, holders = self.game.battle, self.game.position.holders
        victory = battle.scenario.victory
        for objective in victory.objectives:
            if len(places := battle.area(objective.area)) == 1:
                label = t("{name}: {n} VP", name=words(objective.name), n=objective.points)
                side, figure = holders.get(places[0]), str(objective.points)
                yield Marker("objective", label, places[0], side=side, figure=figure)
        for goal in battle.chosen(victory.goals):
            for place in battle.hexes(goal.occupy):
                yield Marker("objective", words(goal.level), place, side=holders.get(place))
        for place, entry in battle.entries.items():
            label = t("Entry {id}", id=entry.id)
            yield Marker("entry", label, place, side=entry.side, figure=entry.id)
        for place in dict.fromkeys(place for _, place in battle.exits):
            yield Marker("exit", t("Troops that leave here score"), place)

    def _charges(self) -> Iterator[Marker]:
        game, position = self.game, self.game.position
        declared = position.activation.charges if position.activation else ()
        for charge in filter(None, (position.charge, *declared)):
            for place, side in {u.place: u.side for u in game.find(charge.attackers)}.items():
                if game.grid.distance(place, charge.target) == 1:
                    yield Marker("charge", t("Charge"), place, charge.target, side)

    def panels(self) -> tuple[Panel, ...]:
        return panels(self.game)

    def arrivals(self) -> tuple[Arrival, ...]:
        game, battle = self.game, self.game.battle
        found = []
        for each in battle.chosen(battle.scenario.reinforcements):
            units = map(game.position.units.get, game.roster.select(each.units))
            coming = [unit for unit in units if unit and unit.box == "waiting" and not unit.entry]
            if coming and each.turn <= battle.turns + game.position.overtime:
                names = (called(game.troops[unit.id].brigade) for unit in coming)
                pieces = tuple(piece(game, unit, None) for unit in coming)
                text, place = listed(dict.fromkeys(names)), battle.hexes(each.at)[0]
                found.append(Arrival(each.turn, coming[0].side, text, place, pieces))
        return tuple(sorted(found, key=lambda arrival: arrival.turn))

    def ground(self, place: str) -> tuple[Words, ...]:
        game, board = self.game, self.game.board
        around = game.grid.neighbours(place)
        routes = (_WORDS[route] for route in sorted(game.land.routes(place)))
        level = t("level {n}", n=board.level[place])
        lines: list[Words] = [listed((_WORDS[board.terrain[place]], level, *routes))]
        for other in around:
            if crossing := game.terrain.crossing(place, other):
                lines.append(t("{crossing} to {place}", crossing=_WORDS[crossing], place=other))
        if covered := tuple(other for other in around if game.protected(place, other)):
            lines.append(t("Improved position against {places}", places=covered))
        if walls := tuple(other for other in around if game.land.walled(place, other)):
            lines.append(t("Stone wall towards {places}", places=walls))
        return tuple(lines)

    def costs(self, place: str) -> tuple[Words, ...]:
        return tuple(costs(self.game, place))

    def overlays(self) -> tuple[Overlay, ...]:
        tints = (overlay for side in SIDES for overlay in self._overlays(side))
        return *tints, *overlays(self.game)

    def _overlays(self, side: Side) -> Iterator[Overlay]:
        game, name = self.game, SIDE_NAMES[side]
        beside = dict.fromkeys(at for place in game.line(side) for at in game.terrain.links(place))
        zones = {place: "" for place in beside if game.in_enemy_zone(enemy_of(side), place)}
        yield Overlay(f"zones-{side}", t("{side}: zones of control", side=name), side, zones)
        held = {place: "" for place in game.battle.stakes if controls(game, side, place)}
        yield Overlay(f"control-{side}", t("{side}: objectives controlled", side=name), side, held)
