"""4.1 and 13.0: replacement points, drafts, and the Lincoln track's rolls."""

from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Throw
from cvgame.engine.offers import Portion, Share
from cvgame.engine.sides import CONFEDERATE, UNION, Side
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t, tn
from cvgame.games.valley.lincoln import lincoln_box
from cvgame.games.valley.occupation import settle
from cvgame.games.valley.position import Unit
from cvgame.games.valley.referee import Valley, strength
from cvgame.games.valley.scenario import Reserve
from cvgame.games.valley.stance import percent_of
from cvgame.games.valley.supply import has_communications

COSTS = {"infantry": 1, "cavalry": 2}


def can_take_replacements(game: Valley, unit: Unit) -> bool:
    fit = unit.is_commander and not unit.demoralised and not unit.withdrawing
    return fit and has_communications(game, unit.side, unit.place)


def replacement_points(game: Valley, side: Side) -> int:
    turn, first = game.position.turn, game.scenario.replacements_from
    if first is not None and turn >= first:
        return 1 if turn % 2 else 2
    return lincoln_box(game).replacements.get(side, 0)


def _reinforce(game: Valley, unit: Unit, points: int, rule: str) -> None:
    total = unit.strength + points
    game.update([unit], strength=total)
    text = t("{name} gains {n} SP, and has {total}.", name=unit.name, n=points, total=total)
    game.log("replacements", rule, text, unit.side, pieces=(unit.id,), places=(unit.place,))


@stored("valley.join-drafts")
class JoinDrafts(Step[Valley]):
    def run(self, game: Valley) -> Steps:
        for index, draft in enumerate(game.scenario.drafts):
            if draft.turn > game.position.turn or index in game.position.drafted:
                continue
            for unit in game.find([game.campaign.unit_id(draft.commander)]):
                if can_take_replacements(game, unit):
                    game.set(drafted=(*game.position.drafted, index))
                    _reinforce(game, unit, draft.strength, "4.0")
        return ()


@stored("valley.replace")
class Replace(Step[Valley]):
    side: Side

    def _takers(self, game: Valley) -> list[Unit]:
        points = replacement_points(game, self.side)
        return [
            unit
            for unit in game.army(self.side)
            if unit.is_commander
            and COSTS[unit.kind] <= points
            and can_take_replacements(game, unit)
        ]

    def ask(self, game: Valley) -> Decision | None:
        points = replacement_points(game, self.side)
        portions = tuple(
            Portion(unit.id, unit.name, points // COSTS[unit.kind], COSTS[unit.kind], unit.id)
            for unit in self._takers(game)
        )
        if not portions:
            return None
        offer = Share("replace", t("Take replacements"), portions, 0, points, rule="4.1")
        prompt = tn(
            "Spend {n} replacement point; it cannot be saved.",
            "Spend {n} replacement points; cavalry costs two, and none can be saved.",
            points,
        )
        return Decision(self.side, prompt, "4.1", (offer,))

    def run(self, game: Valley) -> Steps:
        if replacement_points(game, self.side):
            game.log("replacements", "4.1", t("No unit can take the replacements."), self.side)
        return ()

    def answer(self, game: Valley, offer: str, answer: Any) -> Steps:
        for unit, amount in zip(self._takers(game), answer, strict=True):
            if amount:
                _reinforce(game, unit, amount, "4.1")
        return ()


@stored("valley.recall-roll")
class RecallRoll(Rolling[Valley, bool]):
    """Box 0: Richmond may call troops away."""

    def dice(self, game: Valley) -> Dice | None:
        if not lincoln_box(game).recall:
            return None
        return Dice(CONFEDERATE, t("Recall of a tenth of the army (on a 1)"), "13.0")

    def read(self, game: Valley, throw: Throw) -> Reading[bool]:
        return Reading(throw.total == 1, t("recalled") if throw.total == 1 else t("no recall"))

    def apply(self, game: Valley, effect: bool) -> Steps:
        return (Recall(),) if effect else ()


@stored("valley.recall")
class Recall(Step[Valley]):
    def _units(self, game: Valley) -> list[Unit]:
        return [unit for unit in game.army(CONFEDERATE) if unit.strength]

    def ask(self, game: Valley) -> Decision | None:
        units = self._units(game)
        points = percent_of(strength(units), 10)
        if not points:
            return None
        portions = tuple(Portion(unit.id, unit.name, unit.strength, 1, unit.id) for unit in units)
        offer = Share("recall", t("Send them away"), portions, points, points, rule="13.0")
        return Decision(CONFEDERATE, t("Give up {n} SP.", n=points), "13.0", (offer,))

    def answer(self, game: Valley, offer: str, answer: Any) -> Steps:
        units = self._units(game)
        for unit, amount in zip(units, answer, strict=True):
            if amount:
                game.weaken(unit, amount)
                text = t("{name} gives up {n} SP.", name=unit.name, n=amount)
                game.log("recall", "13.0", text, CONFEDERATE, pieces=(unit.id,))
        settle(game, *(unit.place for unit in units))
        return ()


def _reserve(game: Valley) -> Reserve | None:
    """Box 2: the reserve, while it can still come."""
    reserve = game.scenario.lincoln.reserve if game.scenario.lincoln else None
    if reserve is None or not lincoln_box(game).reserve or "reserve" in game.position.spent:
        return None
    return reserve if game.position.turn >= reserve.from_turn else None


@stored("valley.reserve-roll")
class ReserveRoll(Rolling[Valley, bool]):
    def dice(self, game: Valley) -> Dice | None:
        if reserve := _reserve(game):
            return Dice(UNION, t("Release of {n} SP (on a 1)", n=reserve.strength), "13.0")
        return None

    def read(self, game: Valley, throw: Throw) -> Reading[bool]:
        return Reading(throw.total == 1, t("released") if throw.total == 1 else t("held back"))

    def apply(self, game: Valley, effect: bool) -> Steps:
        reserve = _reserve(game)
        if not effect or reserve is None:
            return ()
        return (SendReserve(reserve.strength, reserve.on_one, reserve.otherwise),)


@stored("valley.send-reserve")
class SendReserve(Rolling[Valley, str]):
    points: int
    on_one: str
    otherwise: str

    def dice(self, game: Valley) -> Dice:
        label = t("To {one} on a 1, else to {other}", one=self.on_one, other=self.otherwise)
        return Dice(UNION, label, "13.0")

    def read(self, game: Valley, throw: Throw) -> Reading[str]:
        name = self.on_one if throw.total == 1 else self.otherwise
        return Reading(name, name)

    def apply(self, game: Valley, effect: str) -> Steps:
        game.set(spent=(*game.position.spent, "reserve"))
        for name in (effect, self.on_one, self.otherwise):  # the other's, if he is off the map
            if units := game.find([game.campaign.unit_id(name)]):
                _reinforce(game, units[0], self.points, "13.0")
                break
        return ()
