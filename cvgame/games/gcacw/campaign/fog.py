"""SJW S7: hidden forces and dummies.

A dummy is a unit that can do nothing, so that it holds its hex and has a zone as a real one does.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from cvgame.boards.ways import CostedWays
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Event
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Move, Offer, Option, Path, Place
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, UNION
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Text, Value, Words, t, tn
from cvgame.games.gcacw.campaign.arrivals import open_hexes
from cvgame.games.gcacw.campaign.campaign import (
    Campaign,
    Piece,
    campaign_of,
    is_hidden,
    note,
    note_today,
    record,
    tag,
    today,
)
from cvgame.games.gcacw.campaign.record import DUMMY, HIDDEN
from cvgame.games.gcacw.campaign.scenario import Arrival
from cvgame.games.gcacw.leaders import traced
from cvgame.games.gcacw.position import Leader, Unit
from cvgame.games.gcacw.referee import Gcacw, ids, names, obeys

RULE = "SJW S7.6"
FARTHEST = 30
"""More than any real unit could spend, so that a dummy goes as far as is of use."""
DUMMY_NAME = "Dummy"


def hiding(campaign: Campaign) -> Arrival | None:
    return next((each for each in campaign.scenario.arrivals if each.by == "hiding"), None)


def dummy(number: int, place: str) -> Unit:
    unit = Unit(f"c-dummy-{number}", DUMMY_NAME, CONFEDERATE, "infantry", "regiment", place, 1)
    return replace(unit, disorganized=True, tags=(HIDDEN, DUMMY))


def hidden_at(game: Gcacw, place: str) -> list[Unit]:
    return [unit for unit in game.at(place, CONFEDERATE) if is_hidden(unit)]


def in_sight(game: Gcacw, place: str) -> bool:
    return bool(game.zones(UNION).get(place))


def sighting(units: Iterable[Unit]) -> Words:
    kinds = [unit.kind for unit in units]
    return t("{a} infantry, {b} cavalry", a=kinds.count("infantry"), b=kinds.count("cavalry"))


def look(game: Gcacw, near: str) -> None:
    """Markers in a full Union zone show their units' number and arm; dummies there vanish."""
    for place in (near, *game.country.neighbours(near)):
        units = hidden_at(game, place)
        if not units or not in_sight(game, place):
            continue
        real = [unit for unit in units if DUMMY not in unit.tags]
        game.remove(*(unit for unit in units if DUMMY in unit.tags))
        found = sighting(real) if real else t("a dummy")
        text = t("The force marker at {place} holds {found}.", place=game.label(place), found=found)
        game.log("sighting", RULE, text, UNION, places=(place,))


def reveal(game: Gcacw, units: Sequence[Unit], leaders: Sequence[Leader] = ()) -> None:
    everyone: list[Piece] = [*units, *leaders]
    pieces = [piece for piece in everyone if is_hidden(piece)]
    if not pieces:
        return
    real = [piece for piece in pieces if DUMMY not in piece.tags]
    game.remove(*(piece for piece in pieces if DUMMY in piece.tags))
    tag(game, real, HIDDEN, on=False)
    note(game, unseen=tuple(each for each in record(game).unseen if each not in ids(real)))
    text = t("Revealed: {names}.", names=names(real) if real else t("a dummy"))
    game.log("sighting", RULE, text, UNION, places=(pieces[0].place,))
    if not record(game).unseen:
        publish_control(game, record(game).quiet_control)
        note(game, quiet_losses=0)


def reveal_combatants(game: Gcacw) -> None:
    combat = game.combat
    attackers = game.find(combat.attackers)
    chiefs = [
        leader
        for leader in game.leaders(CONFEDERATE)
        if leader.place == combat.target
        or any(unit.place == leader.place and obeys(unit, leader) for unit in attackers)
    ]
    reveal(game, [*attackers, *hidden_at(game, combat.target)], chiefs)


def reveal_stragglers(game: Gcacw) -> None:
    """A leader hides only with a hidden unit of his own."""
    for leader in filter(is_hidden, game.leaders(CONFEDERATE)):
        own = [unit for unit in game.at(leader.place, CONFEDERATE) if obeys(unit, leader)]
        if own and not any(map(is_hidden, own)):
            reveal(game, (), [leader])


def publish_control(game: Gcacw, places: Iterable[str]) -> None:
    kept = record(game)
    known = [place for place in kept.quiet_control if place in places]
    note(
        game,
        control=kept.control | dict.fromkeys(known, CONFEDERATE),
        quiet_control=tuple(place for place in kept.quiet_control if place not in known),
    )


def _mentions(value: Value, secrets: set[str]) -> bool:
    if isinstance(value, Text):
        return any(_mentions(each, secrets) for _, each in value.values)
    if isinstance(value, tuple):
        return any(_mentions(each, secrets) for each in value)
    return value in secrets


def disguise(game: Gcacw, event: Event) -> Event:
    """Whatever names a hidden piece is secret, but the enemy sees a marker move."""
    campaign, unseen = campaign_of(game), record(game).unseen
    secrets = {*unseen, DUMMY_NAME, *(campaign.printed[each].name for each in unseen)}
    if event.side == UNION or not (_mentions(event.text, secrets) or secrets & set(event.pieces)):
        return event
    cover: Words = ""
    if event.kind == "move" and not set(event.pieces) <= game.position.leaders.keys():
        path = tuple(event.places)
        cover = t("A force marker moves: {path}.", path=path)
    return replace(event, secret_of=CONFEDERATE, cover=cover)


class Decoys(CostedWays):
    """A dummy goes as far as its owner likes, wherever a unit could."""

    def __init__(self, game: Gcacw, unit: Unit) -> None:
        self.game = game
        self.start, self.budget, self.stops = unit.place, FARTHEST, game.zones(UNION)

    def exits(self, place: str) -> Iterable[tuple[str, int]]:
        closed = (self.game.stacks(UNION), self.game.country.capital)
        steps = self.game.terrain.steps(place).items()
        return [(p, step.cost) for p, step in steps if not any(p in each for each in closed)]

    def figure(self, cost: int) -> str:
        return str(cost)

    def spending(self, cost: int) -> Words:
        return t("a real unit would spend {n} MP", n=cost)

    def too_far(self, place: str, cost: int) -> Refusal:
        return Refusal(RULE, t("That is too far for one move."))

    def stopped(self, place: str) -> Refusal:
        return Refusal("6.2", t("A zone of control stops a dummy, as it would a unit."))

    def no_way(self, place: str, before: str | None) -> Refusal:
        return Refusal(RULE, t("A dummy goes only where a unit could."))


def decoy_plans(game: Gcacw, leader: Leader | None = None) -> Iterator[Plan]:
    """As an action of its own, or within the activation of a hidden or once hidden leader."""
    dummies = [u for u in game.army(CONFEDERATE) if DUMMY in u.tags]
    near = traced(game, leader, game.module.radius) if leader and dummies else None
    for unit in dummies:
        ways = Decoys(game, unit)
        if (
            (near is None or unit.place in near)
            and unit.id not in today(game).decoyed
            and ways.open
        ):
            label = t("Dummy at {place}", place=game.label(unit.place))
            offer = Move(unit.id, label, (unit.id,), unit.place, ways, rule=RULE, weight=3)
            offer.menu = t("Move a dummy")
            yield Plan(offer, partial(_decoy, unit))


def _decoy(unit: Unit, game: Gcacw, path: Path) -> None:
    game.shift([unit], (), path[-1])
    note_today(game, decoyed=(*today(game).decoyed, unit.id))
    text = t("{name} moves to {place}.", name=DUMMY_NAME, place=game.label(path[-1]))
    game.log("move", RULE, text, CONFEDERATE, pieces=(unit.id,), places=(unit.place, *path))
    look(game, path[-1])


@stored("gcacw.hide")
class Hide(Step[Gcacw]):
    """SJW S7.3 and S7.4. It is one step, so that the enemy cannot count the answers."""

    def _next(self, game: Gcacw) -> Piece | None:
        kept = record(game)
        pieces = [kept.waiting[each] for each in kept.unseen if each in kept.waiting]
        return min(pieces, key=lambda piece: isinstance(piece, Leader), default=None)

    def _places(self, game: Gcacw, piece: Piece | None, arrival: Arrival) -> tuple[str, ...]:
        objective, army = record(game).objective, game.army(CONFEDERATE)
        if isinstance(piece, Leader):
            own = sorted({unit.place for unit in army if is_hidden(unit) and obeys(unit, piece)})
            return (objective,) if piece.arm == "infantry" and objective in own else tuple(own)
        around = game.board.grid.neighbours
        near = {p for place in game.stacks(UNION) for p in (place, *around(place))}
        if piece is None:
            seen = {*game.stacks(UNION), *game.country.capital, *game.zones(UNION)}
            return tuple(sorted(game.country.area - seen))
        waiting = (record(game).waiting.get(each) for each in record(game).unseen)
        last = sum(isinstance(u, Unit) and u.kind == "infantry" for u in waiting) == 1
        held = any(unit.kind == "infantry" for unit in game.at(objective, CONFEDERATE))
        if piece.kind == "infantry" and last and not held:
            return (objective,)
        free = [p for p in open_hexes(game, CONFEDERATE, arrival.where) if p not in near]
        return tuple(dict.fromkeys((objective, *free)))

    def ask(self, game: Gcacw) -> Decision:
        arrival, piece = hiding(campaign_of(game)), self._next(game)
        assert arrival is not None
        left = arrival.dummies - sum(DUMMY in unit.tags for unit in game.army(CONFEDERATE))
        offers: list[Offer] = []
        places = self._places(game, piece, arrival) if piece or left else ()
        if places:
            offers.append(Place("hide", t("Hide"), places, rule=arrival.rule, weight=40))
        if piece:
            prompt = t("Hide {name}. One division must hold the objective.", name=piece.name)
        else:
            prompt = tn("Place up to {n} more dummy.", "Place up to {n} more dummies.", left)
            prompt = prompt if left else t("Your forces are hidden.")
            offers.append(Option("done", t("Done")))
        default, focus = offers[-1].id, (record(game).objective,)
        return Decision(
            CONFEDERATE, prompt, arrival.rule, (*offers,), default=default, secret=True, focus=focus
        )

    def answer(self, game: Gcacw, offer: str, answer: str) -> Steps:
        piece, kept = self._next(game), record(game)
        if offer == "done":
            note(game, quiet_control=(kept.objective,))
            return (ShowMarkers(),)
        if piece:
            note(game, waiting={key: p for key, p in kept.waiting.items() if key != piece.id})
            game.put(replace(piece, place=answer, tags=(*piece.tags, HIDDEN)))
        else:
            game.put(dummy(1 + sum(DUMMY in u.tags for u in game.army(CONFEDERATE)), answer))
        return (self,)


@stored("gcacw.show-markers")
class ShowMarkers(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        places = tuple(sorted(p for p in game.stacks(CONFEDERATE) if hidden_at(game, p)))
        text = t("Force markers stand at {places}.", places=places)
        game.log("sighting", "SJW S7.3", text, UNION, places=places)
        return ()
