"""10.2: strategic movement."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Move, Option
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import UNION, Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t, tn
from cvgame.games.people.column import detach
from cvgame.games.people.position import Force
from cvgame.games.people.referee import People
from cvgame.games.people.supply import closed_to, in_supply, railhead, trace
from cvgame.games.people.troops import join, room
from cvgame.games.people.waters import safe_ports
from cvgame.games.people.ways import Jumps


def movable(game: People, force: Force) -> int:
    """The infantry that can be sent away; an army keeps its last SP."""
    return min(force.infantry, game.sp(force) - bool(force.army))


def transfer(game: People, force: Force, place: str, points: int, rule: str) -> None:
    """Send infantry. Elite units go with the last SP."""
    elite = force.elite if points == game.sp(force) else 0
    detach(game, Force(force.side, force.place, points, elite=elite))
    join(game, Force(force.side, place, points, elite=elite))
    text = tn(
        "{n} SP goes from {start} to {place}.",
        "{n} SP go from {start} to {place}.",
        points,
        start=force.place,
        place=place,
    )
    pieces = (game.infantry_piece(game.at(place, force.side)),)
    game.log("move", rule, text, force.side, pieces=pieces, places=(force.place, place))


def lines_to(game: People, army: Force) -> Mapping[str, int]:
    """10.21, 10.23: the spaces that have a LOC to an army, from port to port too."""

    def find() -> dict[str, int]:
        side, closed = army.side, closed_to(game, army.side)
        region = trace(game, side, [army.place])
        landed: dict[str, None] = {}
        for port in game.war.ports if side == UNION else ():
            own = port in region and port not in closed and game.control(port) == side
            if own and port not in landed:
                landed |= dict.fromkeys(safe_ports(game, side, port))
        return {**region, **trace(game, side, landed)}

    return game.known(("lines to", army.place), find)


def _destinations(game: People, force: Force) -> dict[str, tuple[str, Words]]:
    side, start = force.side, force.place
    found: dict[str, tuple[str, Words]] = {}
    for army in game.armies(side):
        if in_supply(game, army) and start in lines_to(game, army):
            found[army.place] = "", t("to the army, along its LOC")
    if side == UNION and start in game.war.ports and game.control(start) == side:
        found |= dict.fromkeys(safe_ports(game, side, start), ("", t("by sea")))
    found |= dict.fromkeys(railhead(game, side, start, b_and_o=True), ("", t("by rail")))
    cut_off = [army.place for army in game.armies(side) if not in_supply(game, army)]  # 8.3
    return {
        p: way
        for p, way in found.items()
        if p != start and p not in cut_off and room(game, side, p)
    }


def _no_way(side: Side, place: str) -> Refusal:
    if side == UNION:
        reason = t(
            "SP travel by rail through spaces that you control, between your ports past no fort,"
            " or along a LOC to a supplied army."
        )
    else:
        reason = t(
            "SP travel by rail through spaces that you control, or along a LOC to a supplied army."
        )
    return Refusal("10.21", reason)


@stored("people.strategic-movement")
class StrategicMovement(Step[People]):
    side: Side
    left: int

    def ask(self, game: People) -> Decision | None:
        moves, armies = [], len(game.armies(self.side))
        for force in game.forces(self.side) if self.left else ():
            if movable(game, force) < 1:
                continue
            ways = Jumps(partial(_destinations, game, force), partial(_no_way, self.side))
            if len(railhead(game, self.side, force.place, True)) > 1 + armies or ways.ends:
                label = t("Send SP from {place}", place=force.place)
                pieces = (game.infantry_piece(force),)
                key = f"send:{force.place}"
                moves.append(Move(key, label, pieces, force.place, ways, rule="10.21", weight=1))
        if not moves:
            return None
        done = Option("done", t("End strategic movement"), weight=1 + len(moves) // 3)
        prompt = t(
            "Strategic movement: drag infantry to its destination. {n} SP may still go.",
            n=self.left,
        )
        return Decision(self.side, prompt, "10.22", (*moves, done), default="done")

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        if offer == "done":
            return ()
        return (Send(self.side, self.left, offer.partition(":")[2], answer[0]),)


@stored("people.send")
class Send(Step[People]):
    side: Side
    left: int
    start: str
    place: str

    def ask(self, game: People) -> Decision | None:
        force = game.at(self.start, self.side)
        most = min(self.left, movable(game, force), room(game, self.side, self.place))
        if most == 1:
            return None
        offers = tuple(Option(str(n), str(n)) for n in range(1, most + 1))
        prompt = t("How many SP go from {start} to {place}?", start=self.start, place=self.place)
        return Decision(self.side, prompt, "10.21", offers, focus=(self.start, self.place))

    def run(self, game: People) -> Steps:
        return self.answer(game, "1", None)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        transfer(game, game.at(self.start, self.side), self.place, int(offer), "10.21")
        return (StrategicMovement(self.side, self.left - int(offer)),)
