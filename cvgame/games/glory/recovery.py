"""11.3: withdrawn units return, or are lost for good."""

from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.offers import Place
from cvgame.engine.sides import UNION, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.glory.disorder import eliminate
from cvgame.games.glory.names import called
from cvgame.games.glory.occupation import relocate
from cvgame.games.glory.position import Ids, Unit
from cvgame.games.glory.referee import Glory, d10
from cvgame.games.glory.stacking import no_room

RETURN_UNASKED = StandingOrder("return", t("Place recovered units beside their leader unasked"))


def rallying_points(game: Glory, unit: Unit) -> Ids:
    command, side = game.command_of(unit), unit.side
    if leader := game.leader_of(command):
        anchors = [leader.place]
    else:
        line = game.line(side).items()
        corps = command.corps.id
        anchors = [
            at for at, stack in line if any(game.command_of(u).corps.id == corps for u in stack)
        ]
        anchors = anchors or list(game.line(side))
    around = dict.fromkeys(at for anchor in anchors for at in (anchor, *game.terrain.links(anchor)))
    return tuple(
        place
        for place in around
        if place not in game.stacks(enemy_of(side))
        and not (game.contacts(side, place) or game.closed_entry(side, place))
        and not any(friend.strategic for friend in game.at(place, side))
        and game.terrain.entry_cost(unit.gait, place) is not None
        and no_room(game, unit, place) is None
    )


@stored("glory.recovery")
class Recovery(Step[Glory]):
    def run(self, game: Glory) -> Steps:
        if not game.battle.uses("recovery"):  # 11.4
            return ()
        game.set(phase="recovery")
        units, first = game.position.units.values(), game.position.initiative or UNION
        due = sorted((u for u in units if u.box == "recovery"), key=lambda unit: unit.side != first)
        game.update((unit for unit in units if unit.box == "withdrawn"), box="recovery")
        return tuple(Recover(unit.id) for unit in due)


@stored("glory.recover")
class Recover(Rolling[Glory, bool]):
    unit: str

    def dice(self, game: Glory) -> Dice | None:
        unit = game.unit(self.unit)
        if not rallying_points(game, unit):
            return None
        cohesion = game.troops[unit.id].disordered[1]
        label = t("{name} recovers on {n} or less", name=called(unit.id), n=cohesion)
        return d10(unit.side, label, "11.3", [Modifier(-game.night, t("night"), "13.2")])

    def read(self, game: Glory, throw: Throw) -> Reading[bool]:
        returns = throw.total <= game.troops[self.unit].disordered[1]
        return Reading(returns, t("it returns") if returns else t("it is lost"))

    def apply(self, game: Glory, effect: bool) -> Steps:
        if effect:
            return (Return(self.unit),)
        eliminate(game, game.unit(self.unit), "11.3")
        return ()


@stored("glory.return")
class Return(Step[Glory]):
    unit: str

    def ask(self, game: Glory) -> Decision:
        unit = game.unit(self.unit)
        place = Place("place", called(unit.id), rallying_points(game, unit), rule="11.3")
        prompt = t("Place {name}, disordered.", name=called(unit.id))
        return Decision(unit.side, prompt, "11.3", (place,), order=RETURN_UNASKED.id)

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        game.update([game.unit(self.unit)], disordered=True)
        text = t("{name} returns at {place}.", name=called(self.unit), place=game.label(answer))
        relocate(game, game.unit(self.unit), (answer,), None, "11.3", text)
        return ()
