"""10.0 to 10.2: who attacks where, and the opening of a battle."""

from collections.abc import Sequence
from typing import Any

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Choice, Option, Pick
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, SIDES, UNION, Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.valley.aftermath import Disengage
from cvgame.games.valley.combat_options import ChooseOption
from cvgame.games.valley.position import Battle, Force, Ids, Unit
from cvgame.games.valley.referee import Valley, ids, strength, title
from cvgame.games.valley.rounds import Commit, FightRound
from cvgame.games.valley.supply import sources_in_range

SKIRMISH = 5
SURPRISE_ROUNDS = 2


def contested(game: Valley) -> list[str]:
    return sorted(place for place in game.held(UNION) if game.holds(CONFEDERATE, place))


def _commanders(game: Valley, place: str, side: Side) -> list[Unit]:
    return [unit for unit in game.at(place, side) if unit.is_commander]


def attackers_at(game: Valley, place: str, side: Side) -> list[Unit]:
    units = _commanders(game, place, side)
    free = [unit for unit in units if not (unit.withdrawing or unit.absent)]
    return free if strength(free) else [unit for unit in units if unit.strength]


def cannot_attack(units: Sequence[Unit]) -> Refusal | None:
    if not strength(units) or units[0].withdrawing:
        return Refusal("8.8", t("Those who are withdrawing do not attack."))
    if units[0].absent:
        return Refusal("16.13", t("Troops who wait for their commander do not attack."))
    if any(unit.demoralised and unit.strength for unit in units):
        return Refusal("10.6", t("A force with a demoralised unit cannot attack."))
    return None


@stored("valley.choose-battle")
class ChooseBattle(Step[Valley]):
    """The side that moved first takes the contested hexes in the order that it likes."""

    done: Ids = ()

    def _places(self, game: Valley) -> list[str]:
        return [place for place in contested(game) if place not in self.done]

    def ask(self, game: Valley) -> Decision | None:
        places = self._places(game)
        if len(places) < 2:
            return None
        choices = tuple(Choice(place, game.label(place), place=place) for place in places)
        offer = Pick("battle", t("Choose a hex"), choices, rule="10.0")
        prompt = t("Choose the contested hex to settle next.")
        return Decision(game.position.first, prompt, "10.0", (offer,), focus=tuple(places))

    def run(self, game: Valley) -> Steps:
        places = self._places(game)
        return self.answer(game, "battle", places) if places else ()

    def answer(self, game: Valley, offer: str, answer: Any) -> Steps:
        place = answer[0]

        def precedence(side: Side) -> tuple[int, int]:
            """10.0: the higher initiative, then whoever came second."""
            arrived = min(unit.entered for unit in game.at(place, side) if unit.strength)
            return game.ratings(game.senior(place, side)).initiative, arrived

        first = max(SIDES, key=precedence)
        return OfferBattle(place, (first, enemy_of(first))), ChooseBattle((*self.done, place))


@stored("valley.offer-battle")
class OfferBattle(Step[Valley]):
    place: str
    sides: tuple[Side, ...]

    def ask(self, game: Valley) -> Decision | None:
        side = self.sides[0]
        units = attackers_at(game, self.place, side)
        if cannot_attack(units):
            return None
        enemies = _commanders(game, self.place, enemy_of(side))
        prompt = t(
            "Will {name} ({own} SP) attack {enemy} ({other} SP) at {place}?",
            name=title(units),
            own=strength(units),
            enemy=title(enemies),
            other=strength(enemies),
            place=game.label(self.place),
        )
        if sources_in_range(game, side, self.place):
            detail = t("Your force is in supply.")
        else:
            detail = t("Your force is out of supply: it can only probe, and must then retreat.")
        offers = (
            Option("attack", t("Attack"), (self.place,), rule="10.0", detail=detail, weight=20),
            Option("decline", t("Do not attack"), rule="10.0"),
        )
        return Decision(side, prompt, "10.0", offers, default="decline", focus=(self.place,))

    def run(self, game: Valley) -> Steps:
        side = self.sides[0]
        if refusal := cannot_attack(attackers_at(game, self.place, side)):
            game.log("combat", refusal.rule, refusal.reason, side, places=(self.place,))
        return self._pass_on(game)

    def answer(self, game: Valley, offer: str, answer: Any) -> Steps:
        if offer == "attack":
            return open_battle(game, attackers_at(game, self.place, self.sides[0]))
        return self._pass_on(game)

    def _pass_on(self, game: Valley) -> Steps:
        if self.sides[1:]:
            return (OfferBattle(self.place, self.sides[1:]),)
        text = t("Neither side attacks at {place}.", place=game.label(self.place))
        game.log("combat", "10.0", text, places=(self.place,))
        return ()


def uphill_or_over_water(game: Valley, before: str, place: str) -> bool:
    """10.7: the step crosses a river, bridged or not, or climbs a slope."""
    climbed = game.terrain.height(place) > game.terrain.height(before)
    return climbed or "river" in game.board.features(before, place)


def _at_disadvantage(game: Valley, unit: Unit) -> bool:
    return unit.moved and uphill_or_over_water(game, unit.came_from, unit.place)


def open_battle(game: Valley, attackers: Sequence[Unit], surprise: bool = False) -> Steps:
    """10.1"""
    side, place = attackers[0].side, attackers[0].place
    enemy = enemy_of(side)
    defenders = _commanders(game, place, enemy)
    own, other = strength(attackers), strength(defenders)
    skirmish = max(own, other) <= SKIRMISH
    hampered = strength(unit for unit in attackers if _at_disadvantage(game, unit))
    battle = Battle(
        place,
        game.position.turn,
        Force(side, ids(attackers), own, committed=own if skirmish else 0),
        Force(enemy, ids(defenders), other, committed=other if skirmish else 0),
        skirmish,
        surprise,
        halved=2 * hampered > own and not skirmish,
        rounds=SURPRISE_ROUNDS if surprise and not skirmish else 1,
    )
    game.set(battle=battle)
    game.update([*attackers, *defenders], fought=True)
    values: dict[str, Any] = {
        "place": game.label(place),
        "name": title(attackers),
        "own": own,
        "enemy": title(defenders),
        "other": other,
    }
    if skirmish:
        text = t("Skirmish at {place}: {name} ({own} SP) attacks {enemy} ({other} SP).", **values)
    else:
        text = t("Battle at {place}: {name} ({own} SP) attacks {enemy} ({other} SP).", **values)
    game.log("battle", "10.1", text, side, pieces=ids(attackers), places=(place,))
    options = () if skirmish or surprise else (ChooseOption(side), ChooseOption(enemy))
    commitment = () if skirmish else (Commit(side), Commit(enemy))
    return CheckSupply(side), CheckSupply(enemy), *options, *commitment, FightRound(), Disengage()


@stored("valley.check-supply")
class CheckSupply(Step[Valley]):
    """10.2: a depot costs nothing, and a wagon that is already in use risks no second one."""

    side: Side

    def _best(self, game: Valley) -> list[Unit]:
        sources = sources_in_range(game, self.side, game.battle.place)
        depots = [unit for unit in sources if unit.kind == "depot"]
        used = [unit for unit in sources if unit.id in game.position.wagons_used]
        by_place = {unit.place: unit for unit in reversed(sources)}
        return depots[:1] or used[:1] or list(by_place.values())

    def ask(self, game: Valley) -> Decision | None:
        wagons = self._best(game)
        if len(wagons) < 2:
            return None
        choices = tuple(
            Choice(u.id, t("{name} at {place}", name=u.name, place=game.label(u.place)), (u.id,))
            for u in wagons
        )
        offer = Pick("supply", t("Choose a wagon"), choices, rule="10.2")
        prompt = t("Choose the wagon that supplies this battle.")
        return Decision(self.side, prompt, "10.2", (offer,), focus=(game.battle.place,))

    def run(self, game: Valley) -> Steps:
        if sources := self._best(game):
            return self.answer(game, "supply", ids(sources))
        text = t("{side}: out of supply.", side=SIDE_NAMES[self.side])
        game.log("supply", "10.2", text, self.side)
        return ()

    def answer(self, game: Valley, offer: str, answer: Any) -> Steps:
        source = game.position.units[answer[0]]
        game.set_force(self.side, supplied=True, wagon=source.id if source.kind == "wagon" else "")
        text = t("{side}: supplied by {name}.", side=SIDE_NAMES[self.side], name=source.name)
        game.log("supply", "10.2", text, self.side, places=(source.place,))
        return ()
