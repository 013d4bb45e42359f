"""4.1: what a card played for its operations value can do."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Final

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Choice, Option, Pick, Place
from cvgame.engine.plans import Plan, follow
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t, tn
from cvgame.games.people.activation import Activate, activation_plans
from cvgame.games.people.armies import creation_plan, relief_plan
from cvgame.games.people.column import growths, leaves_army
from cvgame.games.people.control import build_fort, fort_sites, no_fort, set_control
from cvgame.games.people.politics import raids
from cvgame.games.people.position import Grant, Ids, Queue
from cvgame.games.people.referee import People
from cvgame.games.people.reorganisation import Reorganise, can_reorganise
from cvgame.games.people.supply import in_supply

LATE_RAILS: Final = 1864
NAVAL_OPS: Final = 3


def _no_marker(game: People, side: Side, place: str) -> Refusal | None:
    """11.3: why an operations point cannot be spent on a space."""
    if place not in game.board.spaces or game.control(place) == side:
        return Refusal("11.3", t("Choose a space that you do not control."))
    force = game.at(place, side)
    if raids(game, force) and not (force.infantry and in_supply(game, force)):
        return None  # 5.53
    if side not in game.position.capitals:
        return Refusal("11.21", t("No PC can be placed with operations while the capital is lost."))
    if force.infantry and in_supply(game, force):
        return None
    if game.control(place) is None and place not in game.hostile(side):
        return None
    reason = t("A PC needs your infantry with a LOC, or a neutral space free of the enemy.")
    return Refusal("11.3", reason)


def _marker_plan(game: People, side: Side, left: int) -> Plan:
    near = {*game.war.neutrals, *(force.place for force in game.forces(side))}
    near -= game.controlled(side)
    places = tuple(p for p in game.board.spaces if p in near and not _no_marker(game, side, p))
    none = Refusal("11.3", t("There is no space in which you may place a PC."))
    if side not in game.position.capitals:
        none = Refusal("11.21", t("No PC can be placed with operations while the capital is lost."))
    offer = Place(
        "control",
        tn("Place {n} PC", "Place {n} PCs", left),
        places,
        partial(_no_marker, game, side),
        rule="11.3",
        barred=None if places else none,
    )
    return Plan(offer, partial(_place_marker, side, left))


def _place_marker(side: Side, left: int, game: People, place: str) -> Steps:
    force = game.at(place, side)
    occupies = force.infantry and in_supply(game, force) and side in game.position.capitals
    if game.control(place) == enemy_of(side) and not occupies:
        set_control(game, place, None, "5.53")
    else:
        set_control(game, place, side, "11.3")
    return (PlaceMarkers(side, left - 1),) if left > 1 else ()


@stored("people.place-markers")
class PlaceMarkers(Step[People]):
    side: Side
    left: int

    def ask(self, game: People) -> Decision | None:
        offer = _marker_plan(game, self.side, self.left).offer
        if offer.barred:
            return None
        prompt = tn("You may place {n} more PC.", "You may place {n} more PCs.", self.left)
        done = Option("done", t("Place no more"), weight=1)
        return Decision(self.side, prompt, "11.3", (offer, done), default="done")

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        return () if offer == "done" else _place_marker(self.side, self.left, game, answer)


def _fort_plan(game: People, side: Side, ops: int) -> Plan:
    places = fort_sites(game, side) if ops > 1 else ()
    barred = None
    if ops < 2:
        barred = Refusal("6.86", t("It takes a card of 2 or 3."))
    elif not places:
        barred = Refusal("6.86", t("No fort is left, or no space can take one."))

    def why_not(place: str) -> Refusal | None:
        return no_fort(game, side, place) if place in game.board.spaces else None

    offer = Place("fort", t("Build a fort"), places, why_not, rule="6.86", barred=barred, weight=3)
    return Plan(offer, lambda game, place: build_fort(game, side, place))


def _reorganisation_plan(game: People, side: Side, ops: int) -> Plan:
    none = Refusal("5.65", t("No general is free to move."))
    offer = Option(
        "reorganise",
        t("Reorganise generals"),
        rule="5.65",
        detail=t("Move any number of generals without SP."),
        menu=t("Generals"),
        barred=None if can_reorganise(game, side, ops) else none,
        weight=2,
    )
    return Plan(offer, lambda *_: (Reorganise(side, ops),))


def _rail_plans(game: People, side: Side) -> list[Plan]:
    if side != CONFEDERATE or game.year < LATE_RAILS or game.position.late_rails:
        return []
    ends = tuple(p for link in game.board.links if link.kind == "late_rail" for p in link[:2])
    offer = Option("rails", t("Finish the railroads"), tuple(map(str, ends)), rule="5.93", weight=2)
    return [Plan(offer, _build_rails)]


def _build_rails(game: People, answer: None) -> None:
    game.set(late_rails=True)
    game.log("build", "5.93", t("The two unfinished railroads are opened."), CONFEDERATE)


def _queue_plans(game: People, side: Side, ops: int) -> list[Plan]:
    """19: cards are saved up for a general whom none of them could activate alone."""
    if not game.option("queue"):
        return []
    plans, queue = [], game.play.queue
    if queue and game.force_of(queue.general):
        label = t("Add to {name}’s queue", name=queue.general)
        offer = Option("add-to-queue", label, rule="19", weight=60)
        plans.append(Plan(offer, lambda game, _: _enqueue(game, ops, queue)))
    slow = tuple(
        Choice(name, name, (name,))
        for force in game.forces(side)
        for name in force.generals
        if game.generals[name].strategy > ops
        and (name == force.commander or not leaves_army(game, force, (name,)))
    )
    none = Refusal("19", t("A queue is for a general who needs more than this card."))
    start = Pick(
        "queue",
        t("Start a queue"),
        slow,
        why_not=lambda _: none,
        rule="19",
        menu=t("Generals"),
        barred=None if slow else none,
    )

    def begin(game: People, names: Ids) -> Steps:
        return _enqueue(game, ops, Queue(names[0], 0))

    return [*plans, Plan(start, begin)]


def _enqueue(game: People, ops: int, queue: Queue) -> Steps:
    side, name, total = game.play.side, queue.general, queue.total + ops
    game.set_play(queue=None)
    game.log("queue", "19", t("{name}’s queue holds {n}.", name=name, n=total), side)
    if total < game.generals[name].strategy:
        game.set(queues=game.position.queues | {side: Queue(name, total)})
        return ()
    return (Activate(Grant(side, ops, water=ops >= NAVAL_OPS, leader=name, compulsory=True)),)


@stored("people.operations")
class Operations(Step[People]):
    side: Side
    ops: int

    def _plans(self, game: People) -> Iterator[Plan]:
        """One by one, so that an answer need not work out those after its own."""
        side, ops = self.side, self.ops
        sails = side == CONFEDERATE or ops >= NAVAL_OPS  # 6.11, 6.52
        yield from activation_plans(game, Grant(side, ops, water=sails))
        if not sails:
            barred = Refusal("6.11", t("A naval move takes a card of 3."))
            yield Plan(Option("sail", t("Naval move"), barred=barred), lambda *_: ())
        yield _marker_plan(game, side, ops)
        yield creation_plan(game, side, ops)
        yield _fort_plan(game, side, ops)
        yield relief_plan(game, side)
        yield _reorganisation_plan(game, side, ops)
        yield from _queue_plans(game, side, ops)
        yield from _rail_plans(game, side)
        yield from growths(game, game.forces(side))
        yield Plan(Option("nothing", t("Do nothing"), weight=0), lambda *_: ())

    def ask(self, game: People) -> Decision:
        prompt = t(
            "Operations {n}: choose the army, general or SP to move, or another use.", n=self.ops
        )
        plans = list(self._plans(game))
        offers = tuple(plan.offer for plan in plans)
        return Decision(self.side, prompt, "4.1", offers, default="nothing", plans=plans)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        steps = follow(game.offered or self._plans(game), game, offer, answer)
        return (self,) if offer.startswith("grow:") else steps
