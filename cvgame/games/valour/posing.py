"""An umpire's rulings as an offer to drag a piece, and as what then happens on the table."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from cvgame.boards.shapes import in_inches
from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.frozen import replace
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Option
from cvgame.engine.poses import Course, Ghost, Posing, course_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.valour.formations import ArrayNames, array_name
from cvgame.games.valour.leaders import make_way, rejoin, ride
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.stands import stand
from cvgame.games.valour.travel import Ruling, cost_in_words
from cvgame.games.valour.whims import leader_whims

LEADERS_UNASKED = StandingOrder(
    "leaders", t("Leave the army commander and displaced leaders where they stand, unasked")
)

_COMMANDER = ArrayNames((t("commander"),), ((0,),))
_KINDS: dict[str, tuple[Words, str]] = {
    "stand": (t("Stands fast"), ""),  # 6.2.1: doing nothing is not logged.
    "move": (t("Move"), "6.3"),
    "reform": (t("Reform"), "6.3.2"),
    "retreat": (t("Retreat"), "6.4"),
    "assault": (t("Assault"), "6.5"),
    "forced march": (t("Forced march"), "6.6"),
    "ride": (t("Ride"), "6.7"),
    "enter": (t("Arrival"), "11.0"),
    "deploy": (t("Deployment"), "2.1"),
    "occupy": (t("Occupy"), "T.3.2"),
    "leave": (t("Move out"), "T.3.3"),
}


def describe(game: Valour, ruling: Ruling) -> Words:
    unit, what = ruling.unit, _KINDS[ruling.kind][0]
    if ruling.target:
        what = t("Assault on {name}", name=game.name(game[ruling.target]))
    elif ruling.kind == "occupy":
        what = t("Occupy {place}", place=game.ground.name(unit.post))
    elif unit.profile and (ruling.reformed or ruling.kind in ("leave", "deploy")):
        formation = array_name(game.profile(unit), unit.formation, unit.files)
        if ruling.reformed and ruling.kind != "reform":
            what = t("{move} and reform ({formation})", move=what, formation=formation)
        else:
            what = t("{move} ({formation})", move=what, formation=formation)
    if not ruling.travel.used:
        return what
    return t("{move}: {cost}", move=what, cost=cost_in_words(ruling.travel, ruling.allowance))


def posing(
    game: Valour,
    unit: Unit,
    umpire: Callable[[Course], Ruling],
    whims: Callable[[Generator], Iterable[Course]],
    *,
    least: Course = (),
    zone: tuple[int, int, int, int] | None = None,
    warning: Words = "",
    **more: Any,
) -> Posing:
    """`whims` are a random player's tries; `least` is legal, and by default is to stay put."""
    start = game.pose(unit)

    def ghost(course: Course) -> Ghost:
        ruling = umpire(course)
        travel, text = ruling.travel, describe(game, ruling)
        if warning:
            text = t("{move}. {warning}", move=text, warning=warning)
        shown = stand(game, ruling.unit)
        spent = travel.used, ruling.allowance, travel.ground
        return Ghost(shown, text, ruling.refusal, *spent, travel.trail, ruling.target)

    def suggest(generator: Generator | None) -> Course:
        tries = whims(generator) if generator else ()
        return next((course for course in tries if not umpire(course).refusal), least or (start,))

    names, more["frontages"] = game.battle.array_names(unit) if unit.profile else _COMMANDER
    left, top, right, bottom = zone or (0, 0, 0, 0)
    lit = in_inches(((left, top), (right, top), (right, bottom), (left, bottom))) if zone else ()
    return Posing(unit.id, game.name(unit), unit.id, start, names, ghost, suggest, lit, **more)


def riding(game: Valour, leader: Unit, **more: Any) -> Posing:
    umpire, whims = partial(ride, game, leader), partial(leader_whims, game, leader)
    return posing(game, leader, umpire, whims, rule="6.7", **more)


def _passed(game: Valour, ruling: Ruling) -> Iterator[str]:
    """Its waypoints, after the place where an arrival comes on."""
    poses, unit = ruling.travel.poses, ruling.unit
    places = [game.place(replace(unit, x=x, y=y, facing=f, post="")) for x, y, f, _ in poses[1:-1]]
    entry = [game.place_at(poses[0][:2])] if ruling.kind == "enter" else []
    return filter(None, (*entry, *places))


def carry_out(game: Valour, ruling: Ruling) -> Steps:
    unit = ruling.unit
    if ruling.kind == "stand":
        return ()
    text = t("{name}: {move}.", name=game.name(unit), move=describe(game, ruling))
    game.put(unit)
    places = (*_passed(game, ruling), game.place(unit))
    game.log("move", _KINDS[ruling.kind][1], text, unit.side, pieces=(unit.id,), places=places)
    if ruling.kind == "occupy":
        game.mark("occupied", unit.id)
    if not unit.profile:
        return ()
    return tuple(Rejoin(leader.id, friend.id) for leader, friend in make_way(game, ruling))


@stored("valour.rejoin")
class Rejoin(Step[Valour]):
    """6.3.1: a commander whom the enemy has overrun already stands by his nearest unit."""

    leader: str
    unit: str

    def ask(self, game: Valour) -> Decision:
        leader, unit = game[self.leader], game[self.unit]
        umpire = partial(rejoin, game, leader, unit)
        offer = posing(game, leader, umpire, partial(leader_whims, game, leader), rule="6.3.1")
        prompt = t(
            "{leader} was overrun. Place him within 6″ of {unit}.",
            leader=game.name(leader),
            unit=game.name(unit),
        )
        prompt = game.addressed(prompt, leader)
        offers = offer, Option("done", t("Leave him there"))
        focus, order = game.focus(leader), LEADERS_UNASKED.id
        return Decision(
            leader.side, prompt, "6.3.1", offers, default="done", focus=focus, order=order
        )

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        if offer != "done":
            game.put(rejoin(game, game[self.leader], game[self.unit], course_of(answer)).unit)
        leader = game[self.leader]
        text = t("{name} is overrun, and rejoins his troops.", name=game.name(leader))
        game.tell("move", "6.3.1", text, leader)
        return ()


@stored("valour.ride")
class Ride(Step[Valour]):
    """6.7: the army commander, or the leader of a brigade that has just arrived."""

    leader: str

    def ask(self, game: Valour) -> Decision | None:
        if (leader := game.position.leaders.get(self.leader)) is None:
            return None
        if not game.army(leader.side):
            return None
        prompt = game.addressed(t("{name} may ride up to 36″.", name=game.name(leader)), leader)
        offers = riding(game, leader), Option("done", t("Leave him there"), weight=3)
        focus, order = game.focus(leader), "" if leader.brigade else LEADERS_UNASKED.id
        return Decision(
            leader.side, prompt, "6.7", offers, default="done", focus=focus, order=order
        )

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        if offer == "done":
            return ()
        return carry_out(game, ride(game, game[self.leader], course_of(answer)))
