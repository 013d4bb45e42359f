"""7.7: cavalry that gives way instead of fighting."""

from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.offers import Option
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import listed, t
from cvgame.games.gcacw.combat.losses import TakeLosses
from cvgame.games.gcacw.combat.retreat import Retreat, Retreats
from cvgame.games.gcacw.leaders import Regroup
from cvgame.games.gcacw.position import CV, Ids, Unit
from cvgame.games.gcacw.referee import Gcacw, ids, title

CAVALRY_STANDS = StandingOrder("cavalry-stands", t("Never make a cavalry retreat"))


def _threat(game: Gcacw) -> Unit | None:
    """The marching unit, or else the first of an assault."""
    position = game.position
    if position.activation and position.activation.march:
        return position.units.get(game.march.unit)
    return position.units[position.combat.attackers[0]] if position.combat else None


def _able(game: Gcacw, foe: Unit, place: str) -> list[Unit]:
    stack = game.at(place, enemy_of(foe.side))
    riders = [unit for unit in stack if unit.kind == "cavalry"]
    if not riders or any(unit.kind == "infantry" for unit in stack):
        return []
    if any(unit.demoralized or game.hooks.bar(game, unit, "cavalry-retreat") for unit in riders):
        return []
    if Retreats(game, riders, "cavalry", foe.place, (foe.place,)).open:
        return riders
    others = game.hooks.retreat_plans(game, riders, "cavalry-retreat")
    return [] if all(plan.offer.barred for plan in others) else riders


@stored("gcacw.withdrawals")
class Withdrawals(Step[Gcacw]):
    """Offered to the cavalry whose zone the marching unit is in, or to an assault's target."""

    def _stacks(self, game: Gcacw) -> dict[str, list[Unit]]:
        foe = _threat(game)
        if foe is None:
            return {}
        if game.position.activation:
            around = game.country.neighbours(foe.place)
            places = [place for place in around if foe.place in game.terrain.zone(place)]
        else:
            places = [game.combat.target]
        return {place: riders for place in places if (riders := _able(game, foe, place))}

    def ask(self, game: Gcacw) -> Decision | None:
        stacks, foe = self._stacks(game), _threat(game)
        if not stacks or foe is None:
            return None
        detail = t("It gains a fatigue level and rides off; the enemy loses movement points.")
        offers = [
            Option(
                f"withdraw:{place}",
                t("Withdraw {name}", name=title(units)),
                (place,),
                rule="7.7",
                detail=detail,
            )
            for place, units in stacks.items()
        ]
        offers.append(Option("stand", t("Stand"), detail=t("The cavalry may be attacked.")))
        return Decision(
            enemy_of(foe.side),
            t("Make a cavalry retreat before {name}?", name=game.seen_as([foe])),
            "7.7",
            tuple(offers),
            default="stand",
            focus=(foe.place, *stacks),
            order=CAVALRY_STANDS.id,
        )

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        foe = _threat(game)
        if offer == "stand" or foe is None:
            return ()
        units = ids(self._stacks(game)[offer.removeprefix("withdraw:")])
        if game.position.activation is None:
            game.set(combat=None)  # 7.1: the assault is over
        retreat = Retreat(units, "cavalry", foe.place, (foe.place,))
        return WithdrawalRoll(units, foe.place), retreat, Regroup(), self


@stored("gcacw.withdrawal-roll")
class WithdrawalRoll(Rolling[Gcacw, tuple[int, bool]]):
    """The effect is the enemy's lost movement points, and whether the cavalry loses a point."""

    units: Ids
    foe: str

    def dice(self, game: Gcacw) -> Dice:
        units, table = game.find(self.units), game.charts.retreats
        place, value = units[0].place, game.value(*units)
        mountain = game.board.terrain[place] == "mountain"
        river = "river" in game.board.features(place, self.foe)
        modifiers = (
            Modifier(table.mountain * mountain, t("mountain"), "7.7"),
            Modifier(table.river * river, t("river crossing"), "7.7"),
            Modifier(table.strong_modifier * (value >= table.strong * CV), t("strong"), "7.7"),
            Modifier(table.weak_modifier * (value <= table.weak * CV), t("weak"), "7.7"),
            *game.hooks.modifiers(game, "cavalry-retreat", units),
        )
        label = t("Cavalry retreat of {name}", name=title(units))
        return Dice(units[0].side, label, "7.7", 1, modifiers, (place,))

    def read(self, game: Gcacw, throw: Throw) -> Reading[tuple[int, bool]]:
        result, marcher = max(0, throw.total), game.marcher
        delay = 0 if marcher is None else result if marcher.kind == "cavalry" else result // 2
        costly = result <= game.charts.retreats.costly
        words = [t("the enemy loses {n} MP", n=delay)] if marcher else [t("it gets away")]
        words += [t("the cavalry loses 1 manpower")] * costly
        return Reading((delay, costly), listed(words))

    def apply(self, game: Gcacw, effect: tuple[int, bool]) -> Steps:
        units = game.find(self.units)
        if game.marcher:
            game.spend(effect[0])
            game.set_march(over=not game.march.points)
        game.tire(units, 1)
        if game.value(*units) < game.charts.retreats.strong * CV:
            game.update(units, disorganized=True)
        return (TakeLosses(self.units, int(effect[1]), "cavalry-retreat"),)
