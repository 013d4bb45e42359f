"""5.7: a move from space to space, and what it meets."""

from typing import Final

from cvgame.engine.frozen import replace
from cvgame.engine.offers import Path
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.people.battle import Fight, take_space
from cvgame.games.people.interception import OfferInterception, interceptors
from cvgame.games.people.interrupts import Interrupt, possible
from cvgame.games.people.referee import People
from cvgame.games.people.retreat import OfferEvasion
from cvgame.games.people.troops import displace, eliminate, tidy
from cvgame.games.people.ways import rides

OVERRUN: Final = 10


def _step(game: People) -> None:
    """Put the force into the space that it is entering."""
    march = game.march
    force, link = march.force, game.board.link(march.force.place, march.entering)
    game.set_march(
        force=replace(force, place=march.entering),
        used=march.used + 1,
        came_from=force.place,
        entering="",
        by_rail=march.by_rail and link is not None and rides(game, march, link),
    )
    tidy(game, game.at(force.place, force.side))


def _log(game: People, places: Path) -> None:
    march = game.march
    force, name = march.force, march.leader and game.title(march.force)
    name = name or t("A force of {n} SP", n=game.sp(force))
    if march.by_water:
        rule, text = "6.11", t("{name} sails to {place}.", name=name, place=places[-1])
    else:
        rule = "5.91" if march.used > march.allowance else "5.11"
        text = t("{name} marches to {place}.", name=name, place=places[-1])
    game.log("move", rule, text, force.side, pieces=game.pieces(force), places=places)


@stored("people.advance")
class Advance(Step[People]):
    """Follows a path as far as the enemy has no say in it."""

    path: Path

    def run(self, game: People) -> Steps:
        force = game.march.force
        enemy, passed = enemy_of(force.side), [force.place]
        following: Steps = ()
        for index, place in enumerate(self.path):
            game.set_march(entering=place)
            if (
                (game.march.by_water and place == self.path[-1])
                or place in game.hostile(force.side)
                or game.at(place, enemy).generals
                or place == game.position.capitals.get(enemy)
                or interceptors(game)
                or possible(game, enemy, "entry")
            ):
                rest = self.path[index + 1 :]
                following = Interrupt(enemy, "entry"), OfferInterception(), Arrive(rest)
                break
            _step(game)
            passed.append(place)
        if len(passed) > 1:
            _log(game, tuple(passed))
        return following


@stored("people.arrive")
class Arrive(Step[People]):
    rest: Path

    def run(self, game: People) -> Steps:
        start, place, side = game.march.force.place, game.march.entering, game.march.force.side
        _step(game)
        _log(game, (start, place))
        if place in game.hostile(side):
            game.set_march(must_attack=False)  # 4.52
            return OfferEvasion(), Clash()
        if game.march.by_water and self.rest:
            return (Advance(self.rest),)
        return Clash(), *((Advance(self.rest),) if self.rest else ())


@stored("people.clash")
class Clash(Step[People]):
    """5.72, 7.1: the force takes the space, overruns it or fights for it."""

    def run(self, game: People) -> Steps:
        march = game.march
        side, place, enemy = march.force.side, march.force.place, enemy_of(march.force.side)
        displace(game, side, place)
        defender = game.at(place, enemy)
        ours, theirs, fort = game.sp(march.force), game.sp(defender), game.fort(place) == enemy
        game.set_march(intercepted=False, halted=march.by_water)
        if not theirs and not (march.by_water and place in game.hostile(side)):
            if ours:
                take_space(game)
            return ()
        if fort or max(ours, theirs) < OVERRUN * min(ours, theirs):
            return (Fight(march.intercepted),)
        loser = defender if ours > theirs else march.force
        text = t("Overrun at {place}, with the loss of {n} SP.", place=place, n=game.sp(loser))
        game.log("loss", "5.72", text, loser.side, places=(place,))
        eliminate(game, loser, "5.72")
        if ours > theirs:
            take_space(game)
        else:
            game.set_march(halted=True)
        return ()
