"""4.5: SP gather by rail under one general, who must then attack."""

from typing import Any

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Place, Portion, Share
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.people.activation import Activate, can_activate
from cvgame.games.people.position import Force, Grant
from cvgame.games.people.referee import People
from cvgame.games.people.strategic import movable, transfer
from cvgame.games.people.supply import railhead


def _grant(side: Side, place: str, reckless: bool = False) -> Grant:
    return Grant(side, water=False, at=place, must_attack=True, reckless=reckless)


def _sources(game: People, side: Side, place: str, b_and_o: bool) -> list[Force]:
    """4.51"""
    network = railhead(game, side, place, b_and_o)
    return [
        f for f in game.forces(side) if f.place in network and f.place != place and movable(game, f)
    ]


def _can_gather(game: People, stack: Force, b_and_o: bool) -> bool:
    if not stack.generals:
        return False
    if not game.sp(stack):  # a general alone can attack with what the trains bring him
        if not _sources(game, stack.side, stack.place, b_and_o):
            return False
        game = People(game.war, game.position)
        game.update(stack, infantry=1)
    return can_activate(game, _grant(stack.side, stack.place))


def can_concentrate(game: People, side: Side) -> bool:
    return any(_can_gather(game, stack, False) for stack in game.forces(side))


@stored("people.concentrate")
class Concentrate(Step[People]):
    side: Side
    most: int
    reckless: bool = False
    b_and_o: bool = False

    def ask(self, game: People) -> Decision | None:
        places = tuple(
            f.place for f in game.forces(self.side) if _can_gather(game, f, self.b_and_o)
        )
        if not places:
            return None
        why_not = Refusal("4.52", t("Choose a space from which a general can reach the enemy."))
        offer = Place("concentrate", t("Concentrate"), places, lambda _: why_not, rule="4.51")
        prompt = t("Choose where to concentrate. A general there must then attack.")
        return Decision(self.side, prompt, "4.51", (offer,))

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        grant = _grant(self.side, answer, self.reckless)
        return Gather(self.side, answer, self.most, self.b_and_o), Activate(grant)


@stored("people.gather")
class Gather(Step[People]):
    side: Side
    place: str
    most: int
    b_and_o: bool = False

    def ask(self, game: People) -> Decision | None:
        sources = _sources(game, self.side, self.place, self.b_and_o)
        if not sources:
            return None
        among = tuple(
            Portion(
                f.place, f.place, min(self.most, movable(game, f)), piece=game.infantry_piece(f)
            )
            for f in sources
        )
        least = int(not game.sp_at(self.place, self.side))
        offer = Share("gather", t("Send by rail"), among, least, self.most, rule="4.51")
        prompt = t("Bring up to {n} SP to {place} by rail.", n=self.most, place=self.place)
        return Decision(self.side, prompt, "4.51", (offer,), focus=(self.place,))

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        sources = _sources(game, self.side, self.place, self.b_and_o)
        for force, points in zip(sources, answer, strict=True):
            if points:
                transfer(game, force, self.place, points, "4.51")
        return ()
