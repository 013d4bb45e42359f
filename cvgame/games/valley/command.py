"""3.1 C and D, and 7.0: the alternating action phases and the Command Table."""

from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Cell, Modifier, Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Choice, Offer, Option, Pick
from cvgame.engine.plans import follow
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import SIDE_NAMES, SIDES, UNION, Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t, tn
from cvgame.games.valley.activation import StandDown, activate
from cvgame.games.valley.components import HALTING_ROLL
from cvgame.games.valley.depots import depot_orders, turn_depots
from cvgame.games.valley.lincoln import lincoln_box
from cvgame.games.valley.orders import GiveOrders
from cvgame.games.valley.position import Ids, Unit
from cvgame.games.valley.referee import Valley, ids, title
from cvgame.games.valley.supply import has_communications
from cvgame.games.valley.tasks import keep_digging
from cvgame.games.valley.withdrawal import Withdraw

WAGON_COLUMN, DEPOT_COLUMN = 4, 5
_CUT_OFF = Modifier(1, t("no line of communication"), "7.1")
_DEMORALISED = Modifier(1, t("demoralised"), "7.0")
_PASS = Option(
    "pass", t("Pass"), detail=t("The other side has a phase; your remaining stacks come after it.")
)
_NO_PASS = replace(_PASS, barred=Refusal("3.1", t("Roll for at least one stack first.")))


def _rolls_left(game: Valley, side: Side) -> int | None:
    """13.0: Lincoln may limit the Union's stacks for the whole turn."""
    limit = lincoln_box(game).union_stacks if side == UNION else None
    return None if limit is None else limit - game.position.union_rolls


def unrolled_stacks(game: Valley, side: Side) -> dict[str, list[Unit]]:
    """7.0: a stack is rolled for as one. Those who are withdrawing make their own."""
    if side in game.position.halted:
        return {}
    stacks = game.roster(side).unrolled
    if _rolls_left(game, side) == 0:
        return {key: stack for key, stack in stacks.items() if stack[0].withdrawing}
    return stacks


@stored("valley.action-phase")
class ActionPhase(Step[Valley]):
    side: Side
    number: int = 0

    def run(self, game: Valley) -> Steps:
        following = ActionPhase(enemy_of(self.side), min(self.number + 1, len(SIDES)))
        if self.number < len(SIDES):
            turn_depots(game, self.side)
        if not unrolled_stacks(game, self.side):
            going_on = self.number < len(SIDES) or unrolled_stacks(game, following.side)
            return (following,) if going_on else ()
        game.set(phase=self.side)
        game.log("phase", "3.1", t("{side}: action phase", side=SIDE_NAMES[self.side]), self.side)
        return CountStacks(self.side), following


@stored("valley.count-stacks")
class CountStacks(Rolling[Valley, int]):
    side: Side

    def dice(self, game: Valley) -> Dice | None:
        if len(unrolled_stacks(game, self.side)) == 1:
            return None
        bonus = lincoln_box(game).union_bonus if self.side == UNION else 0
        modifiers = (Modifier(bonus, t("Lincoln track"), "13.0"),)
        return Dice(self.side, t("Stacks to command in this phase"), "7.0", 1, modifiers)

    def run(self, game: Valley) -> Steps:
        return self.apply(game, 1)

    def read(self, game: Valley, throw: Throw) -> Reading[int]:
        return Reading(throw.total, tn("{n} stack", "up to {n} stacks", throw.total))

    def apply(self, game: Valley, effect: int) -> Steps:
        return (ChooseStack(self.side, effect),)


@stored("valley.choose-stack")
class ChooseStack(Step[Valley]):
    side: Side
    left: int
    may_pass: bool = False

    def ask(self, game: Valley) -> Decision | None:
        if not self.left or not (stacks := unrolled_stacks(game, self.side)):
            return None
        leaving = {key: stack for key, stack in stacks.items() if stack[0].withdrawing}  # 8.8
        choices = tuple(
            Choice(key, t("{name} at {place}", name=title(s), place=game.label(s[0].place)), ids(s))
            for key, s in (leaving or stacks).items()
        )
        pick = Pick(
            "command",
            t("Roll for a stack"),
            choices,
            why_not=lambda piece: self._why_not(game, piece),
            rule="7.0",
            weight=100,
        )
        offers: list[Offer] = [pick, _PASS if self.may_pass else _NO_PASS]
        offers += [plan.offer for plan in depot_orders(game, game.army(self.side))]
        most = min(self.left, len(stacks), (not leaving and _rolls_left(game, self.side)) or 99)
        prompt = tn(
            "Choose a stack to roll for: {n} roll left in this phase.",
            "Choose a stack to roll for: {n} rolls left in this phase.",
            most,
        )
        default = "pass" if self.may_pass else "command"
        return Decision(self.side, prompt, "7.0", tuple(offers), default=default)

    def _why_not(self, game: Valley, piece: str) -> Refusal | None:
        unit = game.position.units.get(piece)
        if unit is None or unit.side != self.side:
            return Refusal("7.0", t("Choose one of your own stacks."))
        if unit.rolled:
            return Refusal("7.0", t("{name} has been rolled for this turn.", name=unit.name))
        if unit.absent:
            return Refusal("16.13", t("These troops wait for their commander."))
        if not unit.is_commander and not unit.mobile:
            return Refusal("8.9", t("A depot must be limbered before it can move."))
        return Refusal("8.8", t("Roll first for those who must withdraw."))

    def answer(self, game: Valley, offer: str, answer: Any) -> Steps:
        if offer == "pass":
            return ()
        if offer == "command":
            stack = unrolled_stacks(game, self.side)[answer[0]]
            return (CommandRoll(ids(stack), self.left - 1),)
        follow(depot_orders(game, game.army(self.side)), game, offer, answer)
        return (self,)


@stored("valley.command-roll")
class CommandRoll(Rolling[Valley, int | None]):
    """The effect is the movement points, or None when the side's movement ends."""

    units: Ids
    left: int

    def dice(self, game: Valley) -> Dice:
        units = game.find(self.units)
        side, place = units[0].side, units[0].place
        cut_off = not has_communications(game, side, place)
        shaken = any(unit.demoralised for unit in units)
        modifiers = (_CUT_OFF,) * cut_off + (_DEMORALISED,) * shaken
        return Dice(side, t("Command for {name}", name=title(units)), "7.0", 2, modifiers, (place,))

    def _column(self, game: Valley) -> int:
        units = game.find(self.units)
        first = units[0]
        if not first.is_commander:
            return DEPOT_COLUMN if units[-1].kind == "depot" else WAGON_COLUMN
        leader = first if first.withdrawing else game.senior(first.place, first.side)  # 6.5
        return game.ratings(leader).command - 1

    def read(self, game: Valley, throw: Throw) -> Reading[int | None]:
        if throw.total >= HALTING_ROLL:
            return Reading(None, t("no more movement for this side this turn"))
        table, column = game.charts.command, self._column(game)
        row = table.row(column, throw.total)
        points = table.rows[row].points
        words = t("{n} MP", n=points) if points else t("0 MP, and the phase ends")
        return Reading(points, words, Cell("command", row, column + 1))

    def apply(self, game: Valley, effect: int | None) -> Steps:
        units, position = game.find(self.units), game.position
        game.update(units, rolled=True)
        side, withdrawing = units[0].side, units[0].withdrawing
        if side == UNION and not withdrawing:
            game.set(union_rolls=position.union_rolls + 1)
        if effect is None:
            game.set(halted=(*position.halted, side))
        if not effect:
            return ()
        activate(game, units, effect)
        if not withdrawing:
            keep_digging(game, units)
        orders = Withdraw() if withdrawing else GiveOrders()
        return orders, StandDown(), ChooseStack(side, self.left, may_pass=True)
