"""A player that gives each command a task, and weighs its ground, its shots and its charges."""

from collections.abc import Iterator, Sequence

from cvgame.engine.advice import Advice
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Move
from cvgame.engine.view import View
from cvgame.engine.words import t
from cvgame.games.glory.arrivals import group_of
from cvgame.games.glory.charge import Advance, Evade, HoldWorks
from cvgame.games.glory.command import out_of_command
from cvgame.games.glory.declaring import NameAttackers
from cvgame.games.glory.fire import NameTarget
from cvgame.games.glory.gunnery import Gun
from cvgame.games.glory.opponent import columns, works
from cvgame.games.glory.opponent.aims import Aim
from cvgame.games.glory.opponent.fields import FAR, field
from cvgame.games.glory.opponent.fights import charge_worth, shot_worth
from cvgame.games.glory.opponent.ground import Ground
from cvgame.games.glory.opponent.novice import Novice
from cvgame.games.glory.parties import fires_only
from cvgame.games.glory.pool import ChooseGrandDivisions, LeadOff
from cvgame.games.glory.position import Unit
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.retreat import Retreat

INERTIA = 0.7
"""The MP that a move must gain to be worth making."""
CANDIDATES = 9
FAIR_SHOT = 0.12


class Computer(Novice):
    def advise(self) -> Advice:
        game = self.game
        match self.step:
            case NameTarget(battery=battery):
                gun = game.unit(battery)
                mark = max(self.choices("unit"), key=lambda u: shot_worth(game, gun, game.unit(u)))
                return self.take("unit", t("It is the best mark."), (mark,))
            case NameAttackers(target=target):
                return self.name_attackers(target)
            case Retreat(unit=unit):
                return self.retreat(game.unit(unit))
            case HoldWorks() if not any(u.disordered for u in self.defenders()):
                if game.charge.target in game.battle.stakes:
                    return self.take("hold", t("The hex is worth a disorder."))
            case Evade() if game.charge.target not in game.battle.stakes:
                return self.take("evade", t("Horsemen should not stand against infantry."))
            case Advance():
                key = max(self.offers, key=self.advancing)
                return self.take(key, t("The hex is best held in strength."))
            case LeadOff():
                marker = max(self.choices("lead"), key=lambda m: self.engaged(group_of(m)))
                return self.take("lead", t("These troops are closest to the enemy."), (marker,))
            case ChooseGrandDivisions():
                plans = [key for key in self.offers if key not in ("keep", "markers")]
                plan = max(plans, key=lambda key: sum(map(self.promise, key.split(", "))))
                return self.take(plan, t("These corps are best placed to attack."))
        return super().advise()

    def defenders(self) -> Sequence[Unit]:
        return self.game.at(self.game.charge.target, self.side)

    def advancing(self, offer: str) -> int:
        """The strength that would go forward. Those who stand on a prize should stay."""
        units = self.game.find(offer.partition(":")[2].split("|"))
        return sum(-99 if self.keeps_prize(unit) else self.game.strength(unit) for unit in units)

    def keeps_prize(self, unit: Unit) -> bool:
        aim = self.orders.keepers.get(unit.id)
        return aim is not None and unit.place in aim.places

    def brigades_of(self, group: str) -> Iterator[Unit]:
        for stack in self.game.line(self.side).values():
            for unit in stack:
                command = self.game.command_of(unit)
                if unit.is_brigade and group in (command.id, command.corps.id):
                    yield unit

    def engaged(self, group: str) -> int:
        return sum(self.game.near_enemy(self.side, u.place) for u in self.brigades_of(group))

    def promise(self, corps: str) -> float:
        orders = self.orders
        return sum(
            self.game.strength(unit) * max(orders.appeal(aim, unit) for aim in orders.aims)
            for unit in self.brigades_of(corps)
        )

    def aim(self, unit: Unit) -> Aim:
        return self.orders.aim(unit)

    def keeps_column(self, command: str) -> bool:
        units = columns.in_column(self.game, command)
        return bool(units) and all(columns.has_open_road(self.game, u, self.aim(u)) for u in units)

    def retreat(self, unit: Unit) -> Advice:
        game, move = self.game, self.offers["retreat"]
        assert isinstance(move, Move)
        routes, costs = move.ways.reach(), field(game, self.aim(unit).places)

        def danger(place: str) -> tuple[bool, int, int]:
            wet = bool(game.terrain.crossing(unit.place, routes[place].path[0]))
            return wet, len(game.contacts(self.side, place)), costs.get(place, FAR)

        return self.take("retreat", t("It is safest there."), routes[min(routes, key=danger)].path)

    def shot(self, battery: Unit, place: str) -> float:
        return max(
            (shot_worth(self.game, battery, u) for u in self.enemy.get(place, ())), default=0
        )

    def mark(self, battery: Unit, places: Sequence[str]) -> str:
        return max(places, key=lambda place: self.shot(battery, place))

    def choose_battery(self) -> Advice:
        """A battery that fires cannot move, so one with a march to make needs a fair shot."""
        game = self.game
        for key in self.choices("battery"):
            battery = game.position.units.get(key)
            if battery is None or fires_only(game, battery):
                return self.take("battery", t("The shot costs nothing."), (key,))
            aim = self.aim(battery)
            away = field(game, aim.places).get(battery.place, FAR)
            if aim.kind == "exit" and away >= 3 * (self.orders.activations - 2):
                continue
            gun = Gun(game, battery, far=False, turning=battery.place not in game.activation.turned)
            best = max((self.shot(battery, place) for place in gun.targets()), default=0)
            if best >= FAIR_SHOT or (best and aim.kind == "hold" and away <= 8):
                return self.take("battery", t("It has a fair shot."), (key,))
        return self.least(t("The other guns do better to move."))

    def charge_worth(self, place: str) -> float:
        return self.weigh(self.chargers(place), place)

    def weigh(self, party: Sequence[Unit], place: str) -> float:
        # A charge that wins must advance, and so would leave the prize behind.
        if all(map(self.keeps_prize, party)):
            return 0
        gain = Ground(self.orders, party[0]).gain(party[0].place, place)
        return charge_worth(self.game, party, place, gain)

    def name_attackers(self, target: str) -> Advice:
        """A stack that is not needed is kept for another hex in its front."""
        game, party = self.game, self.chargers(target)
        taken = {target, *(charge.target for charge in game.activation.charges)}
        best, most = party, 0.0
        for post in dict.fromkeys(unit.place for unit in party):
            rest = [unit for unit in party if unit.place != post]
            for other in game.contacts(self.side, post) if rest else ():
                free = [unit for unit in self.chargers(other) if unit not in rest]
                if other not in taken and any(unit.place == post for unit in free):
                    gain = self.weigh(rest, target) - self.weigh(party, target)
                    without = [unit for unit in free if unit.place != post]
                    gain += self.weigh(free, other) - max(0, self.weigh(without, other))
                    if gain > most:
                        best, most = rest, gain
        offered = self.choices("attackers")
        if best is party or not (chosen := tuple(u.id for u in best if u.id in offered)):
            return self.take("all", t("The more who charge, the better the odds."))
        return self.take("attackers", t("The others have a better hex to charge."), chosen)

    def manoeuvres(self) -> Iterator[Advice]:
        for key, reason in works.at_crossings(self.orders, self.offers):
            yield self.take(key, reason)
        yield from super().manoeuvres()
        for unit, move in self.movers:
            if unit.arm == "train" and (path := works.haul(self.orders, unit, move)):
                yield self.take(move.id, t("The train makes for a place to bridge."), path)

    def post(self, leader: Unit, move: Move) -> Iterator[Advice]:
        """4.1: in a fight, enemy zones cut his range, so each post is tried by the rule itself."""
        game, command = self.game, self.game.command_of(leader)
        units = [u for u in game.find(game.activation.units) if game.command_of(u) is command]
        brigades = [unit for unit in units if unit.is_brigade]
        routes = move.ways.reach()
        posts = [u.place for u in brigades if u.place in routes or u.place == leader.place]
        if not (posts and any(game.contacts(self.side, unit.place) for unit in brigades)):
            yield from super().post(leader, move)
            return
        ways = {unit.id: self.orders.distance(unit, self.aim(unit)) for unit in brigades}
        weights = {
            unit.id: 1 if unit.disordered else 3 + 3 * (ways[unit.id] == min(ways.values()))
            for unit in brigades
        }

        def neglect(post: str) -> int:
            trial = Glory(game.battle, game.position)
            trial.update([leader], place=post)
            cut_off = out_of_command(trial, command, units)
            return sum(
                weights[u.id] * (game.grid.distance(post, u.place) + 10 * (u.id in cut_off))
                - 3 * (u.disordered and u.place == post)
                for u in brigades
            )

        if (best := min(dict.fromkeys(posts), key=neglect)) != leader.place:
            yield self.take(move.id, t("He keeps his brigades in command."), routes[best].path)

    def stand(self, unit: Unit) -> Iterator[Advice]:
        yield from super().stand(unit)
        if (key := f"dig:{unit.id}") in self.offers and works.should_dig(self.orders, unit):
            yield self.take(key, t("It has time to dig in."))

    def march(self, unit: Unit, move: Move) -> Iterator[Advice]:
        game, ground = self.game, Ground(self.orders, unit)
        if any(unit.id in work.units for work in game.position.fordings.values()):
            return
        if ground.is_settled:
            return
        routes = move.ways.reach()
        likely = sorted(routes, key=lambda place: -ground.progress(place))
        weighed = likely[:CANDIDATES]
        if ground.perils.near:
            rest, friends = likely[CANDIDATES:], game.line(self.side)
            weighed += [at for at in rest if game.contacts(self.side, at)][:5]
            weighed += [at for at in rest if at in friends][:3] + rest[:: 1 + len(rest) // 3]
        worths = {
            place: ground.worth(place, routes[place].path) for place in dict.fromkeys(weighed)
        }
        best = max(worths, key=worths.__getitem__)
        if unit.place and worths[best] <= ground.worth(unit.place) + INERTIA:
            return
        reason = self.purpose(unit, ground.aim)
        if unit.disordered and unit.place and ground.progress(best) <= ground.progress(unit.place):
            reason = t("It falls back to rally.")
        elif unit.is_brigade and game.contacts(self.side, best):
            reason = t("It closes with the enemy where it has the best of it.")
        yield self.take(move.id, reason, routes[best].path)


def computer(view: View, generator: Generator) -> Advice:
    return Computer(view).advise()
