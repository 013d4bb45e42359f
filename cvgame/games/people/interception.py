"""5.8: interception."""

from typing import Any, Final

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Option
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.people.column import detach
from cvgame.games.people.interrupts import Interrupt
from cvgame.games.people.orders import NEVER_INTERCEPT
from cvgame.games.people.position import Force
from cvgame.games.people.referee import People
from cvgame.games.people.troops import join, tidy
from cvgame.games.people.war import ROADS
from cvgame.games.people.waters import barrier

SCOUTING: Final = -2


def reaction(game: People, force: Force) -> tuple[int, tuple[Modifier, ...]]:
    """5.81, 7.23: the roll that a force needs to intercept or to slip away, and its modifier."""
    name = game.commander(force)
    scouts = Modifier(SCOUTING if game.cavalry(force) else 0, t("cavalry"), "5.81")
    return game.generals[name].defence if name else 0, (scouts,)


def good_faces(game: People, force: Force) -> int:
    needed, (scouts,) = reaction(game, force)
    return min(6, needed - scouts.amount)


def chance(game: People, force: Force) -> Words:
    return t("{n} in 6", n=good_faces(game, force))


def party(game: People, stack: Force, garrison: bool = False) -> Force:
    """5.81: all of a stack goes, but for what its kind of move cannot carry."""
    officers, cavalry, limits = game.officers(stack), game.cavalry(stack), game.charts.movement
    if stack.army:
        going, most = replace(stack, infantry=0), limits["army"].strength
    elif officers:
        generals = (officers[0], *(*cavalry, *officers[1:])[:1])
        going = Force(stack.side, stack.place, 0, game.by_rank(generals), elite=stack.elite)
        most = limits["corps"].strength
    else:
        going, most = Force(stack.side, stack.place, 0, cavalry[:1]), 0
    infantry = min(stack.infantry - garrison, most - game.sp(going))
    going = replace(going, infantry=max(0, infantry), spent=0)
    return replace(going, elite=stack.elite) if game.sp(going) == game.sp(stack) else going


def can_intercept(game: People, force: Force) -> bool:
    """Whether a force could meet the mover in the space that he is entering, if it is near."""
    march = game.march
    place = march.entering
    if force.place == place or not force.generals or not game.sp(march.force):
        return False
    if place in game.hostile(force.side) or (force.army and game.at(place, force.side).army):
        return False
    return game.sp(party(game, force)) > 0


def interceptors(game: People) -> list[Force]:
    """Those that some roll would bring there."""
    return [force for force in within_reach(game) if good_faces(game, party(game, force))]


def within_reach(game: People) -> list[Force]:
    march = game.march
    if march.challenged or march.intercepted:  # 5.82
        return []
    side, found = enemy_of(march.force.side), []
    for link in game.board.land[march.entering]:
        force = game.position.forces.get(link.end)
        if force is None or force.side != side or link.kind not in ROADS:
            continue
        if can_intercept(game, force) and not barrier(game, side, link.back()):
            found.append(force)
    return found


def _may_garrison(game: People, stack: Force) -> bool:
    """5.81: 1 SP may stay for a fort, or for the generals who cannot come."""
    going = party(game, stack)
    needed = game.fort(stack.place) == stack.side or len(going.generals) < len(stack.generals)
    return needed and going.infantry == stack.infantry > 0 and game.sp(going) > 1


@stored("people.offer-interception")
class OfferInterception(Step[People]):
    def ask(self, game: People) -> Decision | None:
        forces, march = interceptors(game), game.march
        if not forces:
            return None
        offers = [Option("pass", t("Let it pass"))]
        for force in forces:
            going, places = party(game, force), (force.place, march.entering)
            label = t(
                "Intercept with {name} ({n} SP, {chance})",
                name=game.title(force),
                n=game.sp(going),
                chance=chance(game, going),
            )
            offers.append(Option(f"intercept:{force.place}", label, places=places, rule="5.81"))
            if _may_garrison(game, force):
                label = t("Intercept with {name}, leaving 1 SP", name=game.title(force))
                offers.append(
                    Option(f"garrison:{force.place}", label, places=places, rule="5.81", weight=3)
                )
        prompt = t(
            "{name} is entering {place} with {n} SP. You may try once to intercept this move.",
            name=game.title(march.force) if march.leader else t("The enemy"),
            place=march.entering,
            n=game.sp(march.force),
        )
        return Decision(
            forces[0].side,
            prompt,
            "5.81",
            tuple(offers),
            focus=(march.entering,),
            order=NEVER_INTERCEPT.id,
        )

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        if offer == "pass":
            return ()
        way, _, origin = offer.partition(":")
        game.set_march(challenged=True)
        side = enemy_of(game.march.force.side)
        return Interrupt(side, "interception"), InterceptionRoll(origin, way == "garrison")


@stored("people.interception-roll")
class InterceptionRoll(Rolling[People, bool]):
    origin: str
    garrison: bool = False

    def _party(self, game: People) -> Force:
        return party(game, game.position.forces[self.origin], self.garrison)

    def dice(self, game: People) -> Dice | None:
        if game.march.sure:
            return None
        force = self._party(game)
        needed, modifiers = reaction(game, force)
        label = t("Interception by {name} (on {n} or less)", name=game.title(force), n=needed)
        return Dice(force.side, label, "5.81", 1, modifiers, (self.origin, game.march.entering))

    def read(self, game: People, throw: Throw) -> Reading[bool]:
        met = throw.total <= reaction(game, self._party(game))[0]
        return Reading(met, t("intercepts") if met else t("too late"))

    def run(self, game: People) -> Steps:
        return self.apply(game, True)

    def apply(self, game: People, effect: bool) -> Steps:
        return (Intercept(self.origin, self.garrison),) if effect else ()


@stored("people.intercept")
class Intercept(Step[People]):
    """The force gets to the space before the mover does."""

    origin: str
    garrison: bool = False

    def run(self, game: People) -> Steps:
        stack, place = game.position.forces[self.origin], game.march.entering
        going = party(game, stack, self.garrison)
        name = game.title(going)
        detach(game, going)
        tidy(game, game.at(self.origin, stack.side))
        join(game, replace(going, place=place))
        game.set_march(intercepted=True, challenged=True)
        text = t("{name} intercepts at {place}.", name=name, place=place)
        pieces = game.pieces(replace(going, place=place))
        game.log("move", "5.81", text, stack.side, pieces=pieces, places=(self.origin, place))
        return ()
