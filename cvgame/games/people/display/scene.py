"""What the table shows."""

from collections.abc import Iterator, Mapping

from cvgame.engine.scene import Arrival, Card, Clock, Marker, Overlay, Panel, Piece, Scene
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, SIDES, UNION, Side
from cvgame.engine.words import Words, listed, t
from cvgame.games.people.display.faces import face_down_piece, force_pieces, general_piece
from cvgame.games.people.display.hands import hand
from cvgame.games.people.display.overlays import costs, overlays
from cvgame.games.people.display.panels import panels
from cvgame.games.people.referee import PHASES, People
from cvgame.games.people.supply import lines
from cvgame.games.people.waters import naval_control


class PeopleScene(Scene):
    def __init__(self, game: People, side: Side | None) -> None:
        self.game = game

    def clock(self) -> Clock:
        war, position = self.game.war, self.game.position
        turn = position.turn - war.first_turn + 1
        return Clock(turn, war.date(position.turn), PHASES[position.phase])

    def pieces(self) -> tuple[Piece, ...]:
        game, position = self.game, self.game.position
        return (
            *(piece for force in game.all_forces() for piece in force_pieces(game, force)),
            *(face_down_piece(n, *each) for n, each in enumerate(position.face_down)),
            *(general_piece(game, name, None) for name in self._absent()),
        )

    def _absent(self) -> dict[str, int]:
        last = self.game.war.last_turn
        return {name: turn for name, turn in self.game.position.due.items() if turn <= last}

    def markers(self) -> tuple[Marker, ...]:
        return tuple(self._markers())

    def _markers(self) -> Iterator[Marker]:
        position = self.game.position
        for place, side in position.control.items():
            yield Marker("control", t("PC marker: {side}", side=SIDE_NAMES[side]), place, side=side)
        for place, side in position.forts.items():
            yield Marker("fort", t("Fort: {side}", side=SIDE_NAMES[side]), place, side=side)
        for side in SIDES:
            if capital := position.capitals.get(side):
                label = t("Capital: {side}", side=SIDE_NAMES[side])
                yield Marker("capital", label, capital, side=side)
        for place in position.destroyed:
            yield Marker("destroyed", t("Resources destroyed"), place)
        for place in position.ironclads:
            yield Marker("ironclad", t("Ironclad"), place, side=CONFEDERATE)
        for place in position.torpedoes:
            yield Marker("torpedoes", t("Torpedoes"), place, side=CONFEDERATE)
        if position.hunley:
            yield Marker("hunley", t("The Hunley"), position.hunley, side=CONFEDERATE)
        if position.battle:
            yield Marker("battle", t("Battle"), position.battle.place)

    def panels(self) -> tuple[Panel, ...]:
        return panels(self.game)

    def arrivals(self) -> tuple[Arrival, ...]:
        game = self.game
        due: dict[tuple[int, Side], list[str]] = {}
        for name, turn in self._absent().items():
            due.setdefault((max(turn, game.position.turn), game.generals[name].side), []).append(
                name
            )
        generals = (
            Arrival(
                turn - game.war.first_turn + 1,
                side,
                listed(names),
                pieces=tuple(general_piece(game, name, None) for name in names),
            )
            for (turn, side), names in sorted(due.items())
        )
        coming = game.position.turn + (game.position.phase != "setup")
        troops = (
            Arrival(
                each.turn - game.war.first_turn + 1,
                each.side,
                t("{n} SP", n=each.sp),
                game.board.find(each.place),
            )
            for each in game.war.scenario.reinforcements
            if each.sp and coming <= each.turn <= game.war.last_turn
        )
        return tuple(sorted((*generals, *troops), key=lambda arrival: arrival.turn))

    def ground(self, place: str) -> tuple[Words, ...]:
        return tuple(self._ground(place))

    def _ground(self, place: str) -> Iterator[Words]:
        game, legend = self.game, self.game.board.legend
        space, holder = game.board.spaces[place], game.control(place)
        owner = t("held by the {side}", side=SIDE_NAMES[holder]) if holder else t("neutral")
        yield listed((game.state_name(space.state), owner))
        if traits := [name for trait, name in legend.items() if trait in space.traits]:
            yield listed(traits)
        if space.resource:
            yield t("Resource space, worth {n} Strategic Will", n=space.resource)
        if space.zone:
            state = t("open") if place in game.open_ports() else t("closed")
            yield t("Blockade-runner port, {zone}: {state}", zone=legend[space.zone], state=state)
        if space.guards:
            yield t("Guards {place}", place=space.guards)
        if place in naval_control(game):
            yield t("Under Union naval control")
        if barred := tuple(link.end for link in game.board.land[place] if place in link.bars):
            yield t("Crossing bar towards {places}", places=barred)
        if game.position.late_rails and any(x.kind == "late_rail" for x in game.board.land[place]):
            yield t("Its new railroad is built")
        if sides := tuple(SIDE_NAMES[side] for side in SIDES if lines(game, side).through(place)):
            yield t("Line of communication: {sides}", sides=sides)

    def costs(self, place: str) -> tuple[Words, ...]:
        return tuple(costs(self.game, place))

    def overlays(self) -> tuple[Overlay, ...]:
        return *self._overlays(), *overlays(self.game)

    def _overlays(self) -> Iterator[Overlay]:
        game, spaces = self.game, self.game.board.spaces
        for side in SIDES:
            held = {place: "" for place in spaces if game.control(place) == side}
            label = t("{side}: political control", side=SIDE_NAMES[side])
            yield Overlay(f"control-{side}", label, side, held)
        patrolled = {place: "" for place in spaces if place in naval_control(game)}
        yield Overlay("naval-control", t("Union naval control"), UNION, patrolled)
        for side in SIDES:
            supplied = dict.fromkeys(filter(lines(game, side).through, spaces), "")
            label = t("{side}: lines of communication", side=SIDE_NAMES[side])
            yield Overlay(f"lines-{side}", label, side, supplied)

    def hands(self) -> Mapping[Side, tuple[Card | None, ...]]:
        return {side: hand(self.game, side) for side in SIDES}
