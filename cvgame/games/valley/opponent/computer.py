"""A player that plans: it judges where each march would leave both armies, and each battle."""

from collections.abc import Sequence

from cvgame.engine.advice import Advice
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Move, Path, Ways
from cvgame.engine.sides import SIDES, enemy_of
from cvgame.engine.view import View
from cvgame.engine.words import Words, t
from cvgame.games.valley.battle import CheckSupply, attackers_at, open_battle
from cvgame.games.valley.combat_options import allowed_options
from cvgame.games.valley.opponent.aims import purpose
from cvgame.games.valley.opponent.battles import payoffs
from cvgame.games.valley.opponent.marches import March, best_march, parts_of
from cvgame.games.valley.opponent.novice import Novice
from cvgame.games.valley.opponent.outlook import Outlook
from cvgame.games.valley.opponent.situation import Troop
from cvgame.games.valley.position import Unit
from cvgame.games.valley.reaction import OfferReaction, React
from cvgame.games.valley.referee import Valley, ids
from cvgame.games.valley.retreat import Retreat, wagons_can_follow
from cvgame.games.valley.tasks import live_tasks
from cvgame.games.valley.ways import ways_of
from cvgame.players.planning import mixed_choice

# As shares of an ordinary success.
WORTH_MOVING, WORTH_SPLITTING, ALARMING = 0.005, 0.04, 0.1


def _paths(ways: Ways) -> dict[str, Path]:
    return {place: route.path for place, route in ways.reach().items() if route.path}


class Computer(Novice):
    def advise(self) -> Advice:
        match self.step:
            case OfferReaction(units=units):
                return self.offer_reaction(self.game.find(units))
            case React():
                return self.work() or self.move() or self.least(t("It is best where it is."))
            case Retreat():
                return self.retreat()
        return super().advise()

    def outlook(self, in_hand: Sequence[Unit] = ()) -> Outlook:
        return Outlook(self.situation, self.stakes, in_hand)

    def choose_stack(self) -> Advice:
        for depot in self.game.army(self.side):
            if depot.prize and f"limber:{depot.id}" in self.offers:
                return self.take(f"limber:{depot.id}", t("It scores if it is brought to safety."))
        troops, outlook = self.stacks_offered(), self.outlook()

        def urgency(troop: Troop) -> float:
            """A poor commander may end the phase, so he waits."""
            gain = max((worth for worth, _ in outlook.hopes(troop)), default=0.0)
            gain += self.peril(outlook, troop) + 0.002 * self.stakes.unit * troop.strength
            return gain * troop.strides[1] * troop.strides[1]

        best = max(troops, key=lambda key: urgency(troops[key]))
        return self.take("command", t("It has the most to gain by moving now."), (best,))

    def peril(self, outlook: Outlook, troop: Troop) -> float:
        return max((outlook.attack(enemy, troop) for enemy in outlook.enemies), default=0.0)

    def give_orders(self) -> Advice:
        troop = self.troop_in_hand()
        if advice := self.work():
            return advice
        for task in live_tasks(self.game):
            if task.kind == "wagon" and troop.units[0].id in task.units:
                return self.least(t("Its work is lost if it moves."))
        if advice := self.move():
            return advice
        staying = Troop(
            self.game, self.game.at(self.game.activation.origin, self.side) or troop.units
        )
        if "wagon:stack" in self.offers and not staying.has_wagon:
            return self.take("wagon:stack", t("It has no full wagon."))
        if "entrench:stack" in self.offers:
            return self.take("entrench:stack", t("It is staying, and works double its strength."))
        return self.least(t("It is best where it is."))

    def work(self) -> Advice | None:
        """Win a prize on the spot."""
        troop = self.troop_in_hand()
        for aim in self.stakes.prizes(self.side):
            if not self.stakes.wasted(aim) and (advice := self.work_at(troop, aim)):
                return advice
        return None

    def move(self) -> Advice | None:
        """The march that most betters the position, of the group in hand or a part of it."""
        for key in ("chosen", "column", "stack"):
            move = self.offers.get(f"move:{key}")
            if not isinstance(move, Move):
                continue
            units = self.game.find(move.pieces)
            outlook, margin = self.outlook(units), self.stakes.unit
            least = outlook.judge(Troop(self.game, units, move.start)) + WORTH_MOVING * margin
            march = best_march(outlook, units, _paths(move.ways))
            if key == "stack" and not self.game.activation.reaction:
                bar = max(least, march.worth if march else least) + WORTH_SPLITTING * margin
                if advice := self.split(outlook, units, bar):
                    return advice
            if march and march.worth > least:
                return self.take(move.id, self.reason(outlook, march), march.path)
        return None

    def split(self, outlook: Outlook, units: list[Unit], bar: float) -> Advice | None:
        best = None
        for part in parts_of(self.game, units):
            rest = [unit for unit in units if unit not in part]
            name = f"move:{part[0].id}" if len(part) == 1 else "split:stack"
            if rest and name in self.offers:
                march = best_march(outlook, part, _paths(ways_of(self.game, part)), rest)
                if march and march.worth > bar:
                    bar, best = march.worth, (name, march)
        if best is None:
            return None
        name, march = best
        answer = ids(march.troop.units) if name == "split:stack" else march.path
        return self.take(name, self.reason(outlook, march), answer)

    def reason(self, outlook: Outlook, march: March) -> Words:
        """Whichever is greatest of its gain, its escape and the harm that it prevents."""
        troop, place = march.troop, self.game.label(march.troop.place)
        reasons: list[tuple[float, Words]] = [(0.0, t("It will be better placed there."))]
        if any(each.strength for each in self.game.at(troop.place, self.side)):
            reasons.append(
                (0.1 * self.stakes.unit, t("It joins the troops at {place}.", place=place))
            )
        reasons += [(worth, purpose(self.game, aim)) for worth, aim in outlook.hopes(troop)[:1]]
        escape = self.peril(outlook, Troop(self.game, troop.units)) - self.peril(outlook, troop)
        reasons.append((escape, t("It gets away from a stronger enemy.")))
        for enemy in outlook.enemies:
            pairs = zip(outlook.threats(enemy, []), outlook.threats(enemy, [troop]), strict=False)
            reasons += [
                (before - after, t("It shields {place}.", place=self.game.label(aim.place)))
                for (before, aim), (after, _) in pairs
            ]
        return max(reasons, key=lambda each: each[0])[1]

    def payoffs(self, game: Valley) -> list[list[float]]:
        place, attacker = game.battle.place, game.battle.attacker.side
        own, other = (
            sum(aim.worth for aim in self.stakes.prizes(side) if aim.place == place)
            for side in (attacker, enemy_of(attacker))
        )
        ground, dug = 0.05 * self.stakes.unit, 0.2 * self.stakes.unit
        gain = ground + 0.8 * own + 0.3 * other + dug * game.entrenched(place, enemy_of(attacker))
        cost = ground + 0.8 * other + 0.1 * own + dug * game.entrenched(place, attacker)
        return payoffs(game, self.stakes, (gain, cost))

    def offer_battle(self, place: str) -> Advice:
        trial = Valley(self.game.campaign, self.game.position)
        open_battle(trial, attackers_at(trial, place, self.side))
        for side in SIDES:
            CheckSupply(side).run(trial)
        worth = max(min(row) for row in self.payoffs(trial))
        for task in live_tasks(self.game):  # 12.0: any combat spoils a devastation
            if task.kind == "devastate" and task.place == place:
                town = sum(a.worth for a in self.stakes.prizes(task.side) if a.place == place)
                worth += town * (-1 if task.side == self.side else 0.6)
        if worth > 0:
            return self.take("attack", t("The battle is likely to pay."))
        return self.least(t("The battle is likely to cost more than it gains."))

    def choose_option(self) -> Advice:
        table = self.payoffs(self.game)
        if self.side != self.game.battle.attacker.side:
            table = [[-worth for worth in column] for column in zip(*table, strict=True)]
        option = allowed_options(self.game, self.side)[mixed_choice(table, self.generator)]
        return self.take(option, t("It has the best odds, whatever the enemy chooses."))

    def offer_reaction(self, units: list[Unit]) -> Advice:
        """6.21: it costs nothing to try, and whether to move is settled after the roll."""
        outlook, troop = self.outlook(), Troop(self.game, units)
        if self.peril(outlook, troop) > ALARMING * self.stakes.unit:
            return self.take("react", t("A stronger enemy is coming."))
        for worth, aim in outlook.hopes(troop)[:1]:
            errand = aim.kind == "burn" or aim.place != troop.place
            if errand and worth > ALARMING * self.stakes.unit and not troop.entrenched:
                return self.take("react", purpose(self.game, aim))
        return self.least(t("It is best where it is."))

    def retreat(self) -> Advice:
        move = self.offers["retreat"]
        assert isinstance(move, Move)
        units = self.game.find(move.pieces)
        outlook, men = self.outlook(units), [unit for unit in units if unit.is_commander]

        def worth(path: Path) -> float:
            kept = wagons_can_follow(self.game, self.side, (move.start, *path))
            lost = 0 if kept else len(units) - len(men)
            return outlook.judge(Troop(self.game, units, path[-1])) - 0.5 * self.stakes.unit * lost

        best = max((route.path for route in move.ways.reach().values()), key=worth)
        return self.take(move.id, t("It is the safest way back."), best)


def computer(view: View, generator: Generator) -> Advice:
    return Computer(view, generator).advise()
