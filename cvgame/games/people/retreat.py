"""7.2 and 7.6: retreats, before combat and after it."""

from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Option, Place
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, UNION, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t, tn
from cvgame.games.people.column import detach
from cvgame.games.people.control import occupy
from cvgame.games.people.interception import chance, good_faces, reaction
from cvgame.games.people.losses import Lose
from cvgame.games.people.orders import ANY_RETREAT, STAND
from cvgame.games.people.position import Force, Ids
from cvgame.games.people.referee import People
from cvgame.games.people.supply import has_loc
from cvgame.games.people.troops import eliminate, join, which_army
from cvgame.games.people.war import ROADS
from cvgame.games.people.waters import barrier, safe_ports


def _defender(game: People) -> Force:
    force = game.march.force
    return game.at(force.place, enemy_of(force.side))


def _on_a_hostile_shore(game: People, force: Force) -> bool:
    """7.62"""
    southern = game.war.homes[force.place] == CONFEDERATE
    return force.side == UNION and southern and force.place in game.war.ports


def _exits(game: People, force: Force) -> list[str]:
    """Where the defender could go at all. A space with an army comes last (5.24)."""
    side, hostile = force.side, game.hostile(force.side)
    places = [
        link.end
        for link in game.board.land[force.place]
        if link.kind in ROADS
        and link.end != game.march.came_from
        and link.end not in hostile
        and not barrier(game, side, link)
    ]
    if _on_a_hostile_shore(game, force):
        ports = safe_ports(game, side, force.place)
        places = [place for place in places if game.control(place) == side]
        places += [port for port in ports if game.war.homes[port] == UNION and port not in places]
    return sorted(places, key=lambda place: bool(force.army and game.at(place, side).army))


def _unopposed(game: People, force: Force) -> Ids:
    return tuple(p for p in _exits(game, force) if game.control(p) != enemy_of(force.side))


@stored("people.give-ground")
class GiveGround(Step[People]):
    """The defender leaves, all together (7.61)."""

    place: str
    rule: str
    price: int = 0

    def ask(self, game: People) -> Decision | None:
        return which_army(game, replace(_defender(game), place=self.place))

    def run(self, game: People) -> Steps:
        return self.answer(game, "", None)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        force, place, rule = _defender(game), self.place, self.rule
        side, there = force.side, replace(force, place=place)
        text = t("{name} retreats to {place}.", name=game.title(force), place=place)
        detach(game, force)
        game.log("move", rule, text, side, pieces=game.pieces(there), places=(force.place, place))
        join(game, there, keep=offer)
        if self.price == game.sp_at(place, side):
            game.log("loss", rule, t("The last SP is lost in the retreat."), side)
            eliminate(game, game.at(place, side), rule)
            return ()
        occupy(game, side, place)
        return (Lose(side, self.price, rule, place),) if self.price else ()


def fall_back(game: People) -> Steps:
    """7.61, 6.32, 6.42: a beaten attacker goes back the way he came."""
    march = game.march
    force, place = march.force, march.origin if march.by_water else march.came_from
    name = game.title(force)
    force = game.update(force, place=place)
    rule = "6.42" if march.by_water else "7.61"
    text = t("{name} retreats to {place}.", name=name, place=place)
    route = (march.force.place, place)
    game.log("move", rule, text, force.side, pieces=game.pieces(force), places=route)
    if march.ran_guns or game.control(place) == enemy_of(force.side):
        rule = "6.32" if march.ran_guns else "7.61"
        if game.sp(force) > 1:
            return (Lose(force.side, 1, rule),)
        game.log("loss", rule, t("The last SP is lost in the retreat."), force.side)
        eliminate(game, force, rule)
    return ()


@stored("people.retreat")
class Retreat(Step[People]):
    """The beaten defender."""

    def _choices(self, game: People) -> tuple[Ids, bool]:
        """The spaces, and whether they are the enemy's."""
        force = _defender(game)
        free = _unopposed(game, force)
        own = tuple(
            p for p in free if game.control(p) == force.side and has_loc(game, force.side, p)
        )
        return (own or free, False) if free else (tuple(_exits(game, force)), True)

    def ask(self, game: People) -> Decision | None:
        (places, driven), force = self._choices(game), _defender(game)
        if len(places) < 2:
            return None
        name = game.title(force)
        reason = t(
            "A retreat goes to a friendly space with a LOC if it can, never to the enemy’s SP or"
            " to where the attack came from."
        )
        offer = Place(
            "retreat", t("Retreat"), places, lambda _: Refusal("7.61", reason), origin=force.place
        )
        prompt = t("Choose where {name} retreats.", name=name)
        if driven:
            prompt = t("Choose where the enemy is driven; it costs him 1 SP more.")
        side = enemy_of(force.side) if driven else force.side
        return Decision(side, prompt, "7.61", (offer,), focus=(force.place,), order=ANY_RETREAT.id)

    def run(self, game: People) -> Steps:
        places, force = self._choices(game)[0], _defender(game)
        if places:
            return self.answer(game, "retreat", places[0])
        text = tn(
            "With no way out, {n} SP surrenders at {place}.",
            "With no way out, {n} SP surrender at {place}.",
            game.sp(force),
            place=force.place,
        )
        game.log("loss", "7.63", text, force.side, places=(force.place,))
        eliminate(game, force, "7.63")
        return ()

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        game.set_march(beaten=(*game.march.beaten, answer))
        return (GiveGround(answer, "7.61", int(self._choices(game)[1])),)


def _is_led(game: People, force: Force) -> bool:
    """An army or a corps (5.31), rather than bare SP or cavalry by itself."""
    return bool(force.army or game.officers(force) or (force.generals and force.infantry))


def _evades_freely(game: People, force: Force) -> bool:
    if _is_led(game, force):
        return force.place in game.march.beaten  # 7.22
    return not force.infantry and game.march.kind != "cavalry"  # 7.21


@stored("people.offer-evasion")
class OfferEvasion(Step[People]):
    """7.2: retreat before combat."""

    def ask(self, game: People) -> Decision | None:
        force, march = _defender(game), game.march
        if march.intercepted or not game.sp(force):  # 5.81
            return None
        free = _evades_freely(game, force)
        able = free or (_is_led(game, force) and good_faces(game, force))
        if not able or not _unopposed(game, force):
            return None
        label = t("Retreat") if free else t("Try to retreat ({chance})", chance=chance(game, force))
        offers = (
            Option("stand", t("Stand and fight"), weight=20),
            Option("evade", label, places=_unopposed(game, force), rule="7.2"),
        )
        prompt = t(
            "The enemy has {a} SP against your {b} at {place}. Will you retreat before combat?",
            a=game.sp(march.force),
            b=game.sp(force),
            place=force.place,
        )
        return Decision(force.side, prompt, "7.2", offers, focus=(force.place,), order=STAND.id)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        return (EvasionRoll(),) if offer == "evade" else ()


@stored("people.evasion-roll")
class EvasionRoll(Rolling[People, bool]):
    def dice(self, game: People) -> Dice | None:
        force = _defender(game)
        if _evades_freely(game, force):
            return None
        needed, modifiers = reaction(game, force)
        label = t("Retreat before combat (on {n} or less)", n=needed)
        return Dice(force.side, label, "7.23", 1, modifiers, (force.place,))

    def read(self, game: People, throw: Throw) -> Reading[bool]:
        away = throw.total <= reaction(game, _defender(game))[0]
        return Reading(away, t("gets away") if away else t("must fight"))

    def run(self, game: People) -> Steps:
        return (Evade(),)

    def apply(self, game: People, effect: bool) -> Steps:
        return (Evade(),) if effect else ()


@stored("people.evade")
class Evade(Step[People]):
    def ask(self, game: People) -> Decision | None:
        force = _defender(game)
        places = _unopposed(game, force)
        if len(places) < 2:
            return None
        reason = t("It goes to a friendly or neutral space, but not to where the attack came from.")
        offer = Place(
            "retreat", t("Retreat"), places, lambda _: Refusal("7.24", reason), origin=force.place
        )
        prompt = t("Choose where {name} retreats.", name=game.title(force))
        focus = (force.place,)
        return Decision(force.side, prompt, "7.24", (offer,), focus=focus, order=ANY_RETREAT.id)

    def run(self, game: People) -> Steps:
        return self.answer(game, "retreat", _unopposed(game, _defender(game))[0])

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        force, beaten = _defender(game), game.march.beaten
        if force.place in beaten:
            game.set_march(beaten=(*beaten, answer))
        return (GiveGround(answer, "7.24"),)
