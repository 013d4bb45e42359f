"""10.6, 5.29 and 5.34: generals come into play, and those without troops enough leave it."""

from functools import partial
from typing import Any, Final

from cvgame.engine.chance import Draw
from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Choice, Offer, Option, Pick, Place
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t, tn
from cvgame.games.people.position import Force, Ids
from cvgame.games.people.referee import People, less, without
from cvgame.games.people.supply import has_loc
from cvgame.games.people.troops import join, remove_general

ARMY_STAFF: Final = 3
CORPS_STAFF: Final = 1


def waiting(game: People, side: Side) -> Ids:
    turn, due = game.position.turn, game.position.due
    return tuple(n for n, g in game.generals.items() if g.side == side and due.get(n, 99) <= turn)


def _no_post(game: People, side: Side, place: str) -> Refusal | None:
    """10.61. Any of them may turn out to be cavalry, so each needs an infantry SP."""
    force, laid = game.at(place, side), game.position.face_down.count((side, place))
    if not force.infantry or not has_loc(game, side, place):
        return Refusal("10.61", t("A general needs friendly infantry with a LOC."))
    if laid and (force.infantry <= laid or game.sp(force) <= len(force.generals) + laid):
        return Refusal("10.61", t("For a second general, the space needs 1 SP for each there."))
    return None


@stored("people.place-generals")
class PlaceGenerals(Step[People]):
    side: Side

    def ask(self, game: People) -> Decision | None:
        side, face_down = self.side, game.position.face_down
        left = len(waiting(game, side)) - sum(whose == side for whose, _ in face_down)
        posts = [f for f in game.forces(side) if not _no_post(game, side, f.place)] if left else []
        if not posts:
            return None
        leaderless = [
            f for f in posts if f.army and not f.commander and (side, f.place) not in face_down
        ]
        first = Refusal("10.62", t("An army without a commander is served first."))
        posts = sorted(leaderless or posts, key=lambda force: len(force.generals) - game.sp(force))
        offer = Place(
            "general",
            t("Place a general"),
            tuple(force.place for force in posts),
            lambda place: _no_post(game, side, place) or first,
            rule="10.61",
        )
        prompt = tn(
            "Place {n} general face down: {names}.",
            "Place {n} generals face down, not knowing which is which: {names}.",
            left,
            names=waiting(game, side),
        )
        return Decision(side, prompt, "10.61", (offer,))

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        game.set(face_down=(*game.position.face_down, (self.side, answer)))
        text = t("A general is placed face down at {place}.", place=answer)
        game.log("arrival", "10.61", text, self.side, places=(answer,))
        return (self,)


@stored("people.reveal-generals")
class RevealGenerals(Step[People]):
    def ask(self, game: People) -> Decision | None:
        if not game.position.face_down:
            return None
        side, place = game.position.face_down[0]
        if len(names := waiting(game, side)) == 1:
            return None
        prompt = t("Turn up the general at {place}.", place=place)
        offer = Draw("draw", prompt, names, rule="10.61")
        return Decision(side, prompt, "10.61", (offer,), focus=(place,))

    def run(self, game: People) -> Steps:
        face_down = game.position.face_down
        return self.answer(game, "draw", waiting(game, face_down[0][0])[0]) if face_down else ()

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        position = game.position
        side, place = position.face_down[0]
        game.set(face_down=position.face_down[1:], due=without(position.due, answer))
        text = t("{name} takes the field at {place}.", name=answer, place=place)
        game.log("arrival", "10.61", text, side, pieces=(answer,), places=(place,))
        rides = game.generals[answer].cavalry and not game.able(answer, "mounts")
        if rides or answer in position.mounted:  # 10.64
            force = game.at(place, side)
            game.update(force, infantry=force.infantry - 1)
            game.set(brigades=position.brigades | {answer: 1})
        join(game, Force(side, place, generals=(answer,)))
        return (self,)


def excess(game: People, force: Force) -> int:
    staff = ARMY_STAFF if force.army else CORPS_STAFF
    return len(force.generals) - game.sp(force) - staff


@stored("people.trim-generals")
class TrimGenerals(Step[People]):
    """The enemy chooses who goes."""

    def ask(self, game: People) -> Decision | None:
        force = self._crowded(game)
        if force is None:
            return None
        count, names = excess(game, force), less(game.officers(force), force.commander)
        among = tuple(Choice(name, name, (name,)) for name in names)
        offer = Pick("trim", t("Send away"), among, count, count, why_not=partial(_stays, force))
        prompt = tn(
            "The enemy has too many generals at {place}. Choose {n} to leave until next turn.",
            "The enemy has too many generals at {place}. Choose {n} to leave until next turn.",
            count,
            place=force.place,
        )
        rule = "5.29" if force.army else "5.34"
        offers: list[Offer] = [offer]
        if game.position.phase == "strategy":
            detail = t("You choose when every card has been played, if there are still too many.")
            offers.append(Option("later", t("Let them stay for now"), rule="5.34", detail=detail))
        return Decision(enemy_of(force.side), prompt, rule, tuple(offers), focus=(force.place,))

    def _crowded(self, game: People) -> Force | None:
        position = game.position
        spared = set(position.reprieved if position.phase == "strategy" else ())
        for force in position.forces.values():
            crowded = len(force.generals) > 1 and excess(game, force) > 0
            if crowded and not spared.issuperset(force.generals):
                return force
        return None

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        force = self._crowded(game)
        assert force is not None
        if offer == "later":
            game.set(reprieved=tuple(dict.fromkeys((*game.position.reprieved, *force.generals))))
            text = t("The generals at {place} may stay until the rounds end.", place=force.place)
            game.log("command", "5.34", text, force.side, places=(force.place,))
            return (self,)
        text = t("Out of play until next turn: {names}.", names=answer)
        game.log("loss", "5.29" if force.army else "5.34", text, force.side, places=(force.place,))
        for name in answer:
            remove_general(game, name, 1)
        return (self,)


def _stays(force: Force, piece: str) -> Refusal:
    reason = t("Choose among the subordinates at {place}, cavalry apart.", place=force.place)
    return Refusal("5.34", reason)
