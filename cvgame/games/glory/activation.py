"""3.3, 3.7 and B9: what follows when a marker comes up."""

from collections.abc import Sequence
from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.events import Throw
from cvgame.engine.offers import Choice, Offer, Option, Pick
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, UNION
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, signed, t
from cvgame.games.glory.arrivals import group_of, whereabouts
from cvgame.games.glory.battle import COORDINATION, HOOKER
from cvgame.games.glory.command import out_of_command, reaches
from cvgame.games.glory.declaring import ChargeStep
from cvgame.games.glory.disorder import RallyStep
from cvgame.games.glory.engineering import AdvanceWork, ford_rolls, open_pontoons
from cvgame.games.glory.fire import FireStep
from cvgame.games.glory.names import all_called, called
from cvgame.games.glory.offmap import advance_marches
from cvgame.games.glory.orders import MoveStep
from cvgame.games.glory.parties import STRATEGIC, activation_range, marker_name, parties, side_of
from cvgame.games.glory.position import Activation, Ids, Stage, Unit
from cvgame.games.glory.referee import Glory, d10, ids
from cvgame.games.glory.restraint import with_sedgwick
from cvgame.games.glory.scenario import SHEETS

IN_ORDER = StandingOrder("in-order", t("Activate a marker’s commands in their listed order"))
HOOKER_HURT = 3
COORDINATES = {UNION: 4, CONFEDERATE: 6}


@stored("glory.play-marker")
class PlayMarker(Step[Glory]):
    marker: str
    sure: bool = False
    """It needs no roll for indecision."""

    def run(self, game: Glory) -> Steps:
        position, marker = game.position, self.marker
        game.set(
            phase="activation",
            pool=tuple(each for each in position.pool if each != marker),
            drawn=(*position.drawn, marker),
            serial=position.serial + 1,
            acted=(),
            returned=(),
            reacted=(),
            entered={},
        )
        side = side_of(game, marker)
        game.log("phase", "3.2", marker_name(game, marker), side)
        if group_of(marker) == STRATEGIC[side]:
            advance_marches(game, side)
        game.set(waiting=tuple(parties(game, marker)))
        sure = self.sure or marker in game.battle.special(position.turn).sure_markers
        doubtful = not sure and activation_range(game, marker) is not None
        return (*([Indecision()] if doubtful else []), NextCommand(), EndMarker())


@stored("glory.end-marker")
class EndMarker(Step[Glory]):
    def run(self, game: Glory) -> Steps:
        if game.marker == f"{UNION} 1":
            units = game.position.units.values()
            game.update((unit for unit in units if unit.held == "first phase"), held="")
        open_pontoons(game)
        game.set(acted=())
        return ()


def hesitation(game: Glory, command_id: str, units: Sequence[Unit]) -> int | None:
    """B9: what a command adds to its corps' roll; None if Hooker is at hand and it needs none."""
    hooker = next(iter(game.find([HOOKER])), None)
    if hooker is None:
        return 0
    if game.position.hooker_out >= game.position.turn:
        return HOOKER_HURT
    commands = game.roster.commands
    leader = next((unit for unit in units if unit.id == commands[command_id].leader), None)
    if leader and leader.place and reaches(game, game.command_of(hooker), leader.place):
        return None
    if with_sedgwick(game, units[0]):  # B18
        return 0
    sheets = [whereabouts(game, unit)[0] for unit in ([leader] if leader else units)]
    order = "".join(SHEETS)
    return max(abs(order.index(sheet) - order.index(hooker.place[0])) for sheet in sheets)


@stored("glory.indecision")
class Indecision(Rolling[Glory, Ids]):
    """One roll serves the whole corps; the effect is the commands that act."""

    def _modifiers(self, game: Glory) -> dict[str, int | None]:
        found = parties(game, game.marker).items()
        return {command: hesitation(game, command, units) for command, units in found}

    def dice(self, game: Glory) -> Dice | None:
        modifiers = self._modifiers(game)
        if all(amount is None for amount in modifiers.values()):
            return None
        name = marker_name(game, game.marker)
        notes = tuple(f"{command} {signed(n)}" for command, n in modifiers.items() if n)
        label = t("Indecision of {name}", name=called(name))
        return d10(UNION, t("{roll}; {notes}", roll=label, notes=notes) if notes else label, "B9")

    def read(self, game: Glory, throw: Throw) -> Reading[Ids]:
        most, modifiers = activation_range(game, game.marker) or 0, self._modifiers(game)
        acting = tuple(c for c, n in modifiers.items() if n is None or throw.total + n <= most)
        if len(acting) == len(modifiers):
            return Reading(acting, t("the corps acts"))
        return Reading(
            acting,
            t("only {names} will act", names=all_called(acting))
            if acting
            else t("it does nothing"),
        )

    def apply(self, game: Glory, effect: Ids) -> Steps:
        found = parties(game, game.marker)
        idle = tuple(
            u.id for command, units in found.items() if command not in effect for u in units
        )
        game.set(waiting=effect)
        return (*ford_rolls(game, idle), AdvanceWork(idle))


def _waiting(game: Glory) -> dict[str, list[Unit]]:
    if not game.position.waiting:
        return {}
    found = parties(game, game.marker)
    return {command: found[command] for command in game.position.waiting if command in found}


def _exclusive(game: Glory) -> bool:
    """B5: Pleasonton's marker activates him or the artillery, not both."""
    corps = game.roster.corps.get(group_of(game.marker))
    return game.battle.at_fredericksburg and corps is not None and corps.cavalry


@stored("glory.next-command")
class NextCommand(Step[Glory]):
    first: bool = True
    confused: bool = False
    """3.7: the commands failed to act as one, and so are all out of command."""

    def ask(self, game: Glory) -> Decision | None:
        waiting = _waiting(game)
        if len(waiting) < 2:
            return None
        commands, side = game.roster.commands, side_of(game, game.marker)
        among = tuple(
            Choice(command, called(commands[command].title), ids(u for u in units if u.place))
            for command, units in waiting.items()
        )
        refusal = Refusal("3.3", t("That command has acted, or does not answer to this marker."))
        offers: list[Offer] = [
            Pick("command", t("Activate"), among, why_not=lambda _: refusal, rule="3.3", weight=60)
        ]
        name = marker_name(game, game.marker)
        if _exclusive(game):
            prompt = t("{marker}: activate one or the other.", marker=name)
            return Decision(side, prompt, "B5", tuple(offers))
        detail = t("They still rally, and go on with their work.")
        offers.append(Option("rest", t("The rest stand fast"), detail=detail, weight=1))
        if self.first and game.battle.holds(COORDINATION):
            detail = t("On {n} or less; if not, all are out of command.", n=COORDINATES[side])
            offers.append(Option("coordinate", t("Act as one"), rule="3.7", detail=detail))
        prompt = t("{marker}: choose the command to act next.", marker=name)
        return Decision(side, prompt, "3.3", tuple(offers), order=IN_ORDER.id)

    def run(self, game: Glory) -> Steps:
        waiting = tuple(_waiting(game))
        game.set(waiting=waiting)
        return self.answer(game, "command", waiting) if waiting else ()

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer == "coordinate":
            return (Coordinate(),)
        if offer == "rest":
            return tuple(Activate((each,), self.confused, resting=True) for each in _waiting(game))
        if _exclusive(game):
            game.set(waiting=answer)
        return (Activate(answer, self.confused), NextCommand(False, self.confused))


@stored("glory.coordinate")
class Coordinate(Rolling[Glory, bool]):
    def dice(self, game: Glory) -> Dice:
        side = side_of(game, game.marker)
        return d10(side, t("The commands act as one on {n} or less", n=COORDINATES[side]), "3.7")

    def read(self, game: Glory, throw: Throw) -> Reading[bool]:
        agreed = throw.total <= COORDINATES[side_of(game, game.marker)]
        words: Words = t("they do") if agreed else t("all are out of command")
        return Reading(agreed, words)

    def apply(self, game: Glory, effect: bool) -> Steps:
        return (Activate(game.position.waiting),) if effect else (NextCommand(False, True),)


@stored("glory.activate")
class Activate(Step[Glory]):
    commands: Ids
    confused: bool = False
    resting: bool = False

    def run(self, game: Glory) -> Steps:
        found = {c: units for c, units in _waiting(game).items() if c in self.commands}
        members = {unit.id: unit for units in found.values() for unit in units}
        adrift = tuple(
            unit
            for command, units in found.items()
            for unit in out_of_command(game, game.roster.commands[command], units)
        )
        if self.confused:
            adrift = ids(unit for unit in members.values() if unit.fights)
        units = tuple(members)
        game.set(
            waiting=tuple(each for each in game.position.waiting if each not in self.commands),
            activation=Activation(side_of(game, game.marker), self.commands, units, adrift),
        )
        deeds = (FireStep(), Begin("move"), MoveStep(), Begin("charge"), ChargeStep())
        return (
            *ford_rolls(game, units),
            *(() if self.resting else deeds),
            RallyStep(),
            AdvanceWork(units),
            EndActivation(),
        )


@stored("glory.begin-stage")
class Begin(Step[Glory]):
    stage: Stage

    def run(self, game: Glory) -> Steps:
        game.set_activation(stage=self.stage)
        return ()


@stored("glory.end-activation")
class EndActivation(Step[Glory]):
    def run(self, game: Glory) -> Steps:
        position, units = game.position, game.activation.units
        game.set(
            activation=None,
            acted=tuple(dict.fromkeys((*position.acted, *units))),
            silent="" if position.silent in units else position.silent,
        )
        return ()
