"""2.5 and 6.3: command radius, and how leaders get about."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cvgame.boards.search import spread
from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.offers import Move, Offer, Option, Path, Place, Route, Ways
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import SIDES, Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t, tn
from cvgame.games.gcacw.position import Ids, Leader, Unit
from cvgame.games.gcacw.referee import Gcacw, obeys

NO_TRANSFERS = StandingOrder("no-transfers", t("Skip the Leader Transfer Phase"))
CHIEFS = ("army", "district")


def traced(game: Gcacw, leader: Leader, hexes: int) -> dict[str, int]:
    """2.5: where a leader's word reaches. Friends cancel a zone; a restricted one never blocks."""
    enemy = enemy_of(leader.side)
    held, zones, friends = game.stacks(enemy), game.zones(enemy), game.stacks(leader.side)
    around = game.country.neighbours

    def exits(place: str) -> list[str]:
        return [h for h in around(place) if h in friends or not (h in held or zones.get(h))]

    return spread([leader.place], exits, hexes)


def subordinates(game: Gcacw, leader: Leader) -> list[Unit]:
    return [unit for unit in game.position.units.values() if obeys(unit, leader)]


def in_radius(game: Gcacw, leader: Leader) -> list[Unit]:
    """His subordinates within his command radius. An army leader's include the cavalry."""
    radius, distance = game.module.radius, game.board.grid.distance
    units = game.army(leader.side) if leader.rank == "army" else subordinates(game, leader)
    apart = [(unit, distance(leader.place, unit.place)) for unit in units if not unit.hollow]
    near = [unit for unit, hexes in apart if hexes <= radius]
    if not any(1 < hexes <= radius for _, hexes in apart):
        return near
    reached = traced(game, leader, radius)
    return [unit for unit in near if unit.place in reached]


def attended(game: Gcacw, leader: Leader, place: str, leaving: Ids = ()) -> bool:
    """Whether a subordinate, other than those leaving, stands in that hex."""
    return any(obeys(u, leader) and u.id not in leaving for u in game.at(place, leader.side))


def riders(game: Gcacw, unit: Unit) -> list[Leader]:
    """6.3: the leaders who go with the marching unit, by choice or for want of another."""
    return [
        leader
        for leader in game.leaders(unit.side, unit.place)
        if obeys(unit, leader)
        and (leader.id in game.march.escort or not attended(game, leader, unit.place, (unit.id,)))
    ]


def may_ride(game: Gcacw, leader: Leader, unit: Unit) -> bool:
    """6.3: he moves with only one unit in an action."""
    fresh = leader.id not in game.activation.ridden
    return fresh and obeys(unit, leader) and game.hooks.bar(game, leader, "accompany") is None


def transfer(game: Gcacw, leader: Leader, place: str) -> None:
    game.update([leader], place=place)
    text = t("{name} transfers to {place}.", name=leader.name, place=game.label(place))
    game.log("move", "6.3", text, leader.side, pieces=(leader.id,), places=(leader.place, place))


def transfer_in_action(game: Gcacw, leader: Leader, place: str) -> Steps:
    """6.3: a chief in his hex may go with him, but never a junior with a chief."""
    if place == leader.place:
        return ()
    transfer(game, leader, place)
    if leader.rank in CHIEFS:
        return ()
    chiefs = (each for each in game.leaders(leader.side, leader.place) if each.rank in CHIEFS)
    return tuple(Follow(chief.id, place) for chief in chiefs)


@stored("gcacw.follow")
class Follow(Step[Gcacw]):
    leader: str
    place: str

    def ask(self, game: Gcacw) -> Decision | None:
        leader = game.position.leaders[self.leader]
        if not attended(game, leader, self.place) or game.hooks.bar(game, leader, "accompany"):
            return None
        offers = (
            Option("follow", t("Go too"), places=(self.place,)),
            Option("stay", t("Stay"), places=(leader.place,)),
        )
        prompt = t("Does {name} go to {place}?", name=leader.name, place=game.label(self.place))
        return Decision(leader.side, prompt, "6.3", offers, default="stay", focus=(self.place,))

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        if offer == "follow":
            transfer(game, game.position.leaders[self.leader], self.place)
        return ()


@stored("gcacw.regroup")
class Regroup(Step[Gcacw]):
    """6.3: a leader left alone goes to his nearest subordinate, or leaves play."""

    def _stranded(self, game: Gcacw) -> tuple[Leader, Ids] | None:
        distance = game.board.grid.distance
        for leader in game.position.leaders.values():
            if not attended(game, leader, leader.place):
                apart = {
                    u.place: distance(leader.place, u.place) for u in subordinates(game, leader)
                }
                least = min(apart.values(), default=0)
                return leader, tuple(place for place, hexes in apart.items() if hexes == least)
        return None

    def ask(self, game: Gcacw) -> Decision | None:
        found = self._stranded(game)
        if found is None or len(found[1]) < 2:
            return None
        leader, places = found
        prompt = t("{name} is left alone: choose one of his nearest units.", name=leader.name)
        offer = Place("join", t("Join a unit"), places, rule="6.3")
        return Decision(leader.side, prompt, "6.3", (offer,), focus=places)

    def run(self, game: Gcacw) -> Steps:
        found = self._stranded(game)
        if found is None:
            return ()
        leader, places = found
        if places:
            transfer(game, leader, places[0])
        else:
            game.remove(leader)
            text = t("{name} has no unit left, and leaves play.", name=leader.name)
            game.log("leader", "6.3", text, leader.side)
        return (self,)

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        found = self._stranded(game)
        assert found is not None
        transfer(game, found[0], answer)
        return (self,)


class Transfers(Ways):
    """A leader jumps, so a path is only the hex where he ends."""

    def __init__(self, game: Gcacw, leader: Leader) -> None:
        self.game = game
        self.leader = leader
        self.limit = game.charts.movement.transfer
        distance = game.board.grid.distance
        places = dict.fromkeys(unit.place for unit in subordinates(game, leader))
        near = [place for place in places if 0 < distance(leader.place, place) <= self.limit]
        reached = traced(game, leader, self.limit) if near else {}
        self.hexes = {place: reached[place] for place in near if place in reached}

    def reach(self, via: Path = ()) -> Mapping[str, Route]:
        places = via[:1] if via else self.hexes
        return {place: Route((place,), str(self.hexes[place])) for place in places}

    def price(self, path: Path) -> Words:
        if len(path) != 1 or path[0] not in self.hexes:
            raise self.why_not(path[-1], path[:-1])
        return tn("{n} hex of {most}", "{n} hexes of {most}", self.hexes[path[0]], most=self.limit)

    def why_not(self, place: str, via: Path = ()) -> Refusal:
        name = self.leader.name
        if via or place == self.leader.place:
            return Refusal("6.3", t("{name} transfers once, to another hex.", name=name))
        if not attended(self.game, self.leader, place):
            if self.leader.rank == "army":
                return Refusal("2.2", t("{name} must stand with infantry.", name=name))
            return Refusal("2.2", t("{name} must stand with a unit of his own.", name=name))
        reason = t(
            "A transfer needs a path of {n} hexes at most, clear of the enemy.", n=self.limit
        )
        return Refusal("6.3", reason)


@stored("gcacw.transfer-phase")
class TransferPhase(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        game.set(phase="transfer")
        return Regroup(), *(TransferLeaders(side) for side in SIDES)


@stored("gcacw.transfer-leaders")
class TransferLeaders(Step[Gcacw]):
    side: Side
    done: Ids = ()

    def _moves(self, game: Gcacw) -> Iterator[Move]:
        for leader in game.leaders(self.side):
            if leader.id not in self.done and not game.hooks.bar(game, leader, "transfer"):
                ways = Transfers(game, leader)
                if ways.hexes:
                    yield Move(leader.id, leader.name, (leader.id,), leader.place, ways, rule="6.3")

    def ask(self, game: Gcacw) -> Decision | None:
        moves: Sequence[Offer] = list(self._moves(game))
        if not moves:
            return None
        prompt = t("Leader transfer: drag any leader to another unit of his command.")
        offers = (*moves, Option("done", t("Done"), weight=30))
        return Decision(self.side, prompt, "6.3", offers, default="done", order=NO_TRANSFERS.id)

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        if offer == "done":
            return ()
        transfer(game, game.position.leaders[offer], answer[0])
        return (TransferLeaders(self.side, (*self.done, offer)),)
