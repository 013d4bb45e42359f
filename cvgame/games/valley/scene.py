"""What the table shows."""

from collections.abc import Iterator

from cvgame.boards.hexboard import hexes_of, hexside
from cvgame.engine.dates import span_of_days
from cvgame.engine.scene import Arrival, Clock, Marker, Overlay, Panel, Piece, Scene
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import Words, listed, t
from cvgame.games.valley.battle import contested
from cvgame.games.valley.campaign import Contingent
from cvgame.games.valley.counter_faces import piece
from cvgame.games.valley.overlays import costs, overlays
from cvgame.games.valley.panels import panels
from cvgame.games.valley.position import MP, Unit
from cvgame.games.valley.referee import Valley
from cvgame.games.valley.supply import road_net
from cvgame.games.valley.turn import PHASES
from cvgame.games.valley.zones import zone_costs

_GROUND = {"clear": t("Clear"), "hill": t("Hill"), "mountain": t("Mountain")}
_FEATURES = {"pike": t("pike"), "road": t("road"), "railroad": t("railroad")}


class ValleyScene(Scene):
    def __init__(self, game: Valley) -> None:
        self.game = game
        position = game.position
        self._next_turn = position.turn + (position.phase != "setup")
        """The first turn whose schedule is still to come."""

    def clock(self) -> Clock:
        campaign, position = self.game.campaign, self.game.position
        dates = span_of_days(campaign.day(position.turn), campaign.last_day(position.turn))
        return Clock(position.turn, dates, PHASES[position.phase])

    def pieces(self) -> tuple[Piece, ...]:
        game = self.game
        coming = [unit for contingent in self._contingents() for unit in contingent.units]
        return (
            *(piece(game, unit) for side in SIDES for unit in game.army(side)),
            *(piece(game, unit, False) for unit in (*game.position.away.values(), *coming)),
        )

    def markers(self) -> tuple[Marker, ...]:
        return tuple(self._markers())

    def _markers(self) -> Iterator[Marker]:
        game, position = self.game, self.game.position
        for side in SIDES:
            for place, value in self._prizes(side).items():
                label = t("{n} VP to the {side} if devastated", n=value, side=SIDE_NAMES[side])
                yield Marker("value", label, place, side=side, figure=str(value))
        for place in position.devastated:
            yield Marker("devastated", t("Devastated"), place)
        for place in position.cuts:
            yield Marker("rail-cut", t("Rails cut"), place)
        for bridge, turns in position.bridges.items():
            here, there = hexes_of(bridge)
            yield Marker(
                "bridge-destroyed", t("Bridge destroyed"), here, there, None, f"{turns or ''}"
            )
        for works in position.works:
            if works.diggers:
                yield Marker("digging", t("Works half built"), works.place, side=works.side)
            else:
                yield Marker("works", t("Entrenched"), works.place, side=works.side)
        for place in contested(game):
            yield Marker("battle", t("Contested"), place)

    def _prizes(self, side: Side) -> dict[str, int]:
        campaign, burnt = self.game.campaign, self.game.position.devastated
        if not (campaign.scenario.devastation and campaign.victory.levels):
            return {}
        return {place: n for place, n in campaign.town_values[side].items() if place not in burnt}

    def panels(self) -> tuple[Panel, ...]:
        return panels(self.game)

    def _contingents(self) -> list[Contingent]:
        return [each for each in self.game.campaign.contingents if each.turn >= self._next_turn]

    def arrivals(self) -> tuple[Arrival, ...]:
        last = self.game.campaign.turns
        coming = [each for each in self._schedule() if self._next_turn <= each.turn <= last]
        due = [each for each in self._drafts() if each.turn <= last]
        return tuple(sorted([*coming, *due], key=lambda arrival: arrival.turn))

    def _schedule(self) -> Iterator[Arrival]:
        game, campaign, scenario = self.game, self.game.campaign, self.game.scenario
        for turn, side, place, units, _ in self._contingents():
            text = listed(map(_with_strength, units))
            yield Arrival(turn, side, text, place, tuple(piece(game, u, False) for u in units))
        for delay in scenario.delays:
            text = t("{name} may move", name=delay.commander)
            yield Arrival(delay.turn, campaign.commander(delay.commander).side, text)
        for change in scenario.successions:
            text = t("{new} replaces {old}", new=change.successor, old=change.commander)
            yield Arrival(change.turn or 0, campaign.commander(change.commander).side, text)
        for out in scenario.withdrawals:
            side, text = (
                campaign.commander(out.commander).side,
                t("{name} withdraws", name=out.commander),
            )
            yield Arrival(out.turn, side, text, campaign.hex(out.by))
            if back := out.returns:
                text = t("{name} returns", name=out.commander)
                yield Arrival(back.turn, side, text, campaign.hex(back.place))

    def _drafts(self) -> Iterator[Arrival]:
        """A draft waits until its commander can take replacements."""
        game = self.game
        for index, draft in enumerate(game.scenario.drafts):
            if index not in game.position.drafted:
                text = t("{n} SP join {name}", n=draft.strength, name=draft.commander)
                side = game.campaign.commander(draft.commander).side
                yield Arrival(max(draft.turn, self._next_turn), side, text)

    def ground(self, place: str) -> tuple[Words, ...]:
        game, board = self.game, self.game.board
        around = {other: board.features(place, other) for other in board.grid.neighbours(place)}
        routes = [
            name for kind, name in _FEATURES.items() if any(kind in f for f in around.values())
        ]
        lines: list[Words] = [listed((_GROUND[board.terrain[place]], *routes))]
        for other, features in around.items():
            if "bridge" in features and hexside(place, other) not in game.position.bridges:
                lines.append(t("Bridge to {place}", place=game.label(other)))
        for side in SIDES:
            if cost := zone_costs(game, side).get(place):
                text = t("{side}’s cavalry zone: +{n} MP", side=SIDE_NAMES[side], n=cost // MP)
                lines.append(text)
        return tuple(lines)

    def costs(self, place: str) -> tuple[Words, ...]:
        return tuple(costs(self.game, place))

    def overlays(self) -> tuple[Overlay, ...]:
        prizes = {at: str(n) for side in SIDES for at, n in self._prizes(side).items()}
        tints = (overlay for side in SIDES for overlay in self._overlays(side))
        return *tints, *overlays(self.game, prizes)

    def _overlays(self, side: Side) -> Iterator[Overlay]:
        game, name = self.game, SIDE_NAMES[side]
        costs = {place: f"+{cost // MP}" for place, cost in zone_costs(game, side).items()}
        yield Overlay(f"cavalry-{side}", t("{side}: cavalry zones", side=name), side, costs)
        watched = {
            place: ""
            for origin, force in game.roster(side).reacting.items()
            for place in game.terrain.reaction_zone(origin, game.ratings(force[0]).initiative)
        }
        yield Overlay(f"reaction-{side}", t("{side}: reaction zones", side=name), side, watched)
        roads = dict.fromkeys(road_net(game, side), "")
        yield Overlay(f"roads-{side}", t("{side}: roads to a depot", side=name), side, roads)


def _with_strength(unit: Unit) -> Words:
    return t("{name} ({n} SP)", name=unit.name, n=unit.strength) if unit.strength else unit.name
