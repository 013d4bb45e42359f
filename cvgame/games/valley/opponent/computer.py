"""A player that plans: it shares out the aims, minds its supply, and weighs each battle."""

from collections.abc import Mapping
from functools import cached_property

from cvgame.engine.advice import Advice
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Move, Path
from cvgame.engine.sides import SIDES, enemy_of
from cvgame.engine.view import View
from cvgame.engine.words import t
from cvgame.games.valley.battle import CheckSupply, attackers_at, open_battle
from cvgame.games.valley.opponent.aims import (
    DECISIVE,
    Aim,
    all_aims,
    merit,
    prizes,
    share_out,
    wasted,
)
from cvgame.games.valley.opponent.battles import weigh
from cvgame.games.valley.opponent.novice import Novice, purpose
from cvgame.games.valley.opponent.situation import Troop
from cvgame.games.valley.reaction import OfferReaction, React
from cvgame.games.valley.referee import Valley, ids
from cvgame.games.valley.retreat import Retreat, wagons_can_follow
from cvgame.games.valley.tasks import live_tasks

WORTH_MOVING = 0.02
ALARMING = 0.8


class Computer(Novice):
    def advise(self) -> Advice:
        match self.step:
            case OfferReaction(units=units):
                return self.offer_reaction(self.situation.troop(self.game.find(units)))
            case React():
                return self.react()
            case Retreat():
                return self.retreat()
        return super().advise()

    @cached_property
    def aims(self) -> list[Aim]:
        return all_aims(self.situation)

    def tasks(self, *in_hand: Troop) -> Mapping[Troop, Aim]:
        """An aim for each troop, those in hand among them, that is worth one."""
        taken = {unit.id for troop in in_hand for unit in troop.units}
        stacks = (
            [u for u in stack if u.id not in taken and u.mobile and not u.withdrawing]
            for stack in self.game.stacks(self.side).values()
        )
        others = [self.situation.troop(stack) for stack in stacks if stack]
        return share_out(self.situation, [*in_hand, *others], self.aims)

    def choose_stack(self) -> Advice:
        for depot in self.game.army(self.side):
            if depot.prize and f"limber:{depot.id}" in self.offers:
                return self.take(f"limber:{depot.id}", t("It scores if it is brought to safety."))
        troops, situation = self.stacks_offered(), self.situation
        tasks = self.tasks(*troops.values())

        def urgency(troop: Troop) -> float:
            """A poor commander may end the phase, so he waits."""
            aim, gain = tasks.get(troop), situation.danger(troop, troop.place)
            if aim and (aim.place != troop.place or aim.kind in ("devastate", "burn", "refit")):
                gain += merit(situation, troop, aim, []) + 0.01 * troop.strength
            return gain * (1 + troop.pace / 16)

        best = max(troops, key=lambda key: urgency(troops[key]))
        return self.take("command", t("It has the most to gain by moving now."), (best,))

    def standing(self, troop: Troop, place: str, aim: Aim | None) -> float:
        """How good it would be for the troop to end its move there."""
        situation, worth = self.situation, 0.0
        friends = [u for u in self.game.at(place, self.side) if u.id not in ids(troop.units)]
        joined = troop
        if friends:
            joined = situation.troop(sorted([*troop.units, *friends], key=self.game.campaign.rank))
        prize = sum(each.worth for each in self.prizes.get(place, ()) if each.kind == "take")
        if aim:
            start = situation.cost(troop, troop.place, aim.place)
            gained = start - situation.cost(troop, place, aim.place)
            pull = aim.worth / (1 + 0.3 * start / troop.pace)
            worth += pull * (0.6 * gained / troop.pace + 0.5 * (place == aim.place))
        if enemy := situation.enemies.get(place):
            wins, loses = situation.chances(joined, enemy, place)
            if joined.shaken:
                wins = 0.0
            if aim and aim.place == place and aim.worth >= DECISIVE:
                # Only waiting for better odds is worth more, and that less as time runs out.
                prize, loses = aim.worth, loses * min(1.0, (situation.turns_left - 2) / 12) - 0.15
            if wins < loses + 0.15:
                return min(worth, 0.0) - 0.3 - situation.danger(joined, place)
            worth += (wins - loses) * situation.victory + wins * prize
        elif troop.strength:
            worth += prize + len(self.game.at(place, enemy_of(self.side)))
        if troop.strength and not friends:
            worth += self.denied.get(place, 0.0) * self.tenacity(troop, place)
        return worth - situation.danger(joined, place)

    @cached_property
    def denied(self) -> dict[str, float]:
        """What the enemy stands to gain in each place that needs guarding."""
        found: dict[str, float] = {}
        for aim in self.aims:
            if aim.kind == "guard":
                found[aim.place] = found.get(aim.place, 0.0) + aim.worth
        return found

    def tenacity(self, troop: Troop, place: str) -> float:
        """The chance that the troop holds a place against the nearest enemy."""
        situation = self.situation
        if place not in self.denied:
            return 0.0
        enemy = min(situation.enemies.values(), key=lambda each: situation.turns(each, place))
        return 0.6 * (1 - situation.chances(enemy, troop, place)[0])

    @cached_property
    def prizes(self) -> dict[str, list[Aim]]:
        found: dict[str, list[Aim]] = {}
        for aim in prizes(self.game, self.side):
            if not wasted(self.game, aim):
                found.setdefault(aim.place, []).append(aim)
        return found

    def best_path(self, troop: Troop, move: Move | None, aim: Aim | None) -> Path:
        path: Path = ()
        best = self.standing(troop, troop.place, aim) + WORTH_MOVING
        for place, route in move.ways.reach().items() if move else ():
            if (worth := self.standing(troop, place, aim)) > best:
                path, best = route.path, worth
        return path

    def give_orders(self) -> Advice:
        troop, move = self.troop_in_hand(), self.whole_move()
        for prize in self.prizes.get(troop.place, ()):
            if advice := self.work_at(troop, prize):
                return advice
        for task in live_tasks(self.game):
            if task.kind in ("devastate", "wagon") and troop.units[0].id in task.units:
                return self.least(t("Its work is lost if it moves."))
        if advice := self.send_off_baggage(troop):
            return advice
        aim = self.tasks(troop).get(troop)
        if path := self.best_path(troop, move, aim):
            reason = purpose(self.game, aim) if aim else t("It will be better placed there.")
            return self.march(move, path, reason)
        if aim and aim.kind == "refit" and "wagon:stack" in self.offers:
            return self.take("wagon:stack", t("It has no full wagon."))
        if "entrench:stack" in self.offers and troop.units[0].kind == "infantry":
            return self.take("entrench:stack", t("It is staying, and works double its strength."))
        return self.least(purpose(self.game, aim) if aim else t("It is best where it is."))

    def send_off_baggage(self, troop: Troop) -> Advice | None:
        """A depot that must reach safety goes by itself, so as not to slow the troops."""
        for unit in troop.units if troop.strength else ():
            move = self.offers.get(f"move:{unit.id}")
            if unit.prize and isinstance(move, Move):
                depot = self.situation.troop([unit])
                aim = self.tasks(depot).get(depot)
                if aim and (path := self.best_path(depot, move, aim)):
                    return self.march(move, path, purpose(self.game, aim))
        return None

    def ground(self, place: str) -> float:
        """What holding the hex is worth, to either side."""
        stakes = (a.worth for s in SIDES for a in prizes(self.game, s) if a.place == place)
        return 0.2 + 0.5 * sum(stakes)

    def offer_battle(self, place: str) -> Advice:
        trial = Valley(self.game.campaign, self.game.position)
        open_battle(trial, attackers_at(trial, place, self.side))
        for side in SIDES:
            CheckSupply(side).run(trial)
        worth = max(
            weigh(self.rules, self.situation, trial, self.ground(place), self.seed).values()
        )
        for task in live_tasks(self.game):  # 12.0: any combat spoils a devastation
            if task.kind == "devastate" and task.place == place:
                worth += self.ground(place) * (-2 if task.side == self.side else 1)
        must = any(aim.worth >= DECISIVE for aim in self.prizes.get(place, ()))
        if worth > 0.1 or (must and self.situation.turns_left <= 4):
            return self.take("attack", t("The battle is likely to pay."))
        return self.least(t("The battle is likely to cost more than it gains."))

    def choose_option(self) -> Advice:
        ground = self.ground(self.game.battle.place)
        worths = weigh(self.rules, self.situation, self.game, ground, self.seed)
        return self.take(max(worths, key=worths.__getitem__), t("It does best in trial battles."))

    def offer_reaction(self, troop: Troop) -> Advice:
        guarding = (
            (aim := self.tasks(troop).get(troop))
            and aim.kind == "guard"
            and aim.place == troop.place
        )
        if not guarding and self.situation.danger(troop, troop.place) > ALARMING:
            return self.take("react", t("A stronger enemy is coming."))
        if aim and aim.place != troop.place and aim.kind != "attack":
            return self.take("react", purpose(self.game, aim))
        return self.least(t("It is best where it is."))

    def react(self) -> Advice:
        troop, move = self.troop_in_hand(), self.whole_move()
        for prize in self.prizes.get(troop.place, ()):
            if advice := self.work_at(troop, prize):
                return advice
        path = self.best_path(troop, move, self.tasks(troop).get(troop))
        return self.march(move, path, t("It will be better placed there."))

    def retreat(self) -> Advice:
        move = self.offers["retreat"]
        assert isinstance(move, Move)
        troop = self.situation.troop(self.game.find(move.pieces))
        aim, train = self.tasks(troop).get(troop), not troop.units[-1].is_commander

        def worth(path: Path) -> float:
            lost = train and not wagons_can_follow(self.game, self.side, (move.start, *path))
            return self.standing(troop, path[-1], aim) - 3 * lost

        best = max((route.path for route in move.ways.reach().values()), key=worth)
        return self.take(move.id, t("It is the safest way back."), best)


def computer(view: View, generator: Generator) -> Advice:
    return Computer(view, generator).advise()
