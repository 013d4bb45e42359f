"""1.5, 10.1 and 11.1: disorder, the cohesion check and the rally."""

from cvgame.engine.chance import Reading
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.glory.names import called
from cvgame.games.glory.occupation import delay, stop_fording, take_off
from cvgame.games.glory.position import Unit
from cvgame.games.glory.referee import Glory, d10


def withdraw(game: Glory, unit: Unit, rule: str) -> None:
    game.tell("withdrawn", rule, t("{name} is withdrawn.", name=called(unit.id)), unit)
    take_off(game, unit, "withdrawn")


def eliminate(game: Glory, unit: Unit, rule: str) -> None:
    game.tell("eliminated", rule, t("{name} is eliminated.", name=called(unit.id)), unit)
    take_off(game, unit, "eliminated")


def disorder(game: Glory, unit_id: str, rule: str = "10.1") -> None:
    for unit in game.find([unit_id]):
        if unit.arm == "train":
            delay(game, unit)
        elif unit.disordered:
            withdraw(game, unit, "10.1")
        else:
            game.update([unit], disordered=True)
            game.tell("disorder", rule, t("{name} is disordered.", name=called(unit.id)), unit)
            stop_fording(game, unit)


@stored("glory.check-cohesion")
class CheckCohesion(Rolling[Glory, bool]):
    unit: str

    def dice(self, game: Glory) -> Dice | None:
        unit = game.unit(self.unit)
        if not (unit.place and unit.fights):
            return None
        label = t("{name} checks its cohesion of {n}", name=called(unit.id), n=game.cohesion(unit))
        return d10(unit.side, label, "1.5", focus=(unit.place,))

    def read(self, game: Glory, throw: Throw) -> Reading[bool]:
        holds = throw.total <= game.cohesion(game.unit(self.unit))
        return Reading(holds, t("it holds") if holds else t("it fails"))

    def apply(self, game: Glory, effect: bool) -> Steps:
        if not effect:
            disorder(game, self.unit)
        return ()


@stored("glory.rally-step")
class RallyStep(Step[Glory]):
    """A failed rally costs nothing, so every unit that may try does."""

    def run(self, game: Glory) -> Steps:
        game.set_activation(stage="rally")
        return tuple(
            Rally(unit.id)
            for unit in game.find(game.activation.units)
            if unit.disordered
            and not (unit.work or unit.strategic or unit.id in game.position.acted)
            and game.command_of(unit).id in game.activation.commands
            and not game.contacts(unit.side, unit.place)
        )


@stored("glory.rally")
class Rally(Rolling[Glory, bool]):
    unit: str

    def dice(self, game: Glory) -> Dice | None:
        if game.night:  # 13.2
            return None
        unit = game.unit(self.unit)
        leader = game.leader_of(game.command_of(unit))
        modifiers = (
            Modifier(-bool(leader and leader.place == unit.place), t("with its leader"), "11.1"),
            Modifier(int(unit.id in game.activation.adrift), t("out of command"), "11.1"),
        )
        label = t("{name} rallies on {n} or less", name=called(unit.id), n=game.cohesion(unit))
        return d10(unit.side, label, "11.1", modifiers, (unit.place,))

    def read(self, game: Glory, throw: Throw) -> Reading[bool]:
        rallies = throw.total <= game.cohesion(game.unit(self.unit))
        return Reading(rallies, t("back in good order") if rallies else t("still disordered"))

    def run(self, game: Glory) -> Steps:
        text = t("{name} rallies in the night.", name=called(self.unit))
        game.tell("rally", "13.2", text, game.unit(self.unit))
        return self.apply(game, True)

    def apply(self, game: Glory, effect: bool) -> Steps:
        unit = game.unit(self.unit)
        game.has_acted(unit)
        game.update([unit], disordered=not effect)
        return ()
