"""How good a position is: what our troops can hope to gain from it, less what the enemy's can.

Guarding, screening, flight and concentration all follow from that difference.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from cvgame.engine.sides import CONFEDERATE, SIDES, Side, enemy_of
from cvgame.games.valley.battle import uphill_or_over_water
from cvgame.games.valley.opponent.aims import DECISIVE, Aim, Stakes, able
from cvgame.games.valley.opponent.battles import HOPELESS, Prospect, foresee
from cvgame.games.valley.opponent.situation import FAR, Situation, Troop, costs_from
from cvgame.games.valley.position import MP, Unit
from cvgame.games.valley.reckoning import Host
from cvgame.games.valley.stance import Stance
from cvgame.games.valley.supply import RANGES
from cvgame.games.valley.tasks import live_tasks
from cvgame.games.valley.terrain import COLUMNS
from cvgame.players.planning import portfolio

CAUTION, DARING = 0.8, 0.5
"""The weight of the enemy's hopes against our own; and when we lose by sitting still."""
ENCORE, SUPPORT = 0.15, 0.25
MOST_AIMS = 4
ESCAPES = (1.0, 0.9, 0.7, 0.5, 0.4)
"""6.21: the chance of catching a commander who would rather react, by his initiative."""


def _soon(turns: float) -> float:
    """What a gain so many turns away is worth now."""
    return 0.85 / (1 + 0.3 * turns + 0.04 * turns * turns)


def _rounded(points: int) -> int:
    """Large forces are lumped, so that fewer battles need working out."""
    return points - points % (1 + points // 12)


class Outlook:
    """Of the whole map but some units `in_hand`, which `judge` puts in different places."""

    def __init__(self, situation: Situation, stakes: Stakes, in_hand: Sequence[Unit] = ()) -> None:
        self.situation, self.stakes = situation, stakes
        self.game = game = situation.game
        self.side = situation.side
        taken = {unit.id for unit in in_hand}
        self.troops: dict[Side, dict[str, Troop]] = {}
        self.fed: dict[Side, set[str]] = {}
        for side in SIDES:
            stacks = ([u for u in s if u.id not in taken] for s in game.stacks(side).values())
            self.troops[side] = {s[0].place: Troop(game, s) for s in stacks if s}
            self.fed[side] = self._fed(side, taken)
        self.enemies = list(situation.enemies.values())
        self.prizes = {side: self._prizes(side) for side in SIDES}
        self.burning = {
            task.place: task.units for task in live_tasks(game) if task.kind == "devastate"
        }
        depots = [u.place for u in game.army(self.side) if u.kind == "depot" and u.is_source]
        spare = (each for each in self.troops[self.side].values() if each.has_wagon)
        self.stores = [*depots, *(each.place for each in spare)]
        self.losing = not stakes.content(self.side)
        self._numbers: dict[object, int] = {}
        self.hopes, self._chances = cache(self._hopes), cache(self._chances_of)
        self.attack, self._block = cache(self._attack), cache(self._block_of)
        self._delay, self._odds = cache(self._delay_of), cache(self._odds_of)

    def _prizes(self, side: Side) -> list[Aim]:
        """With a town and the depot in it as one."""
        found: dict[tuple[str, str], Aim] = {}
        for aim in self.stakes.prizes(side):
            if twin := found.get((aim.kind, aim.place)):
                aim = aim._replace(worth=aim.worth + twin.worth)
            found[aim.kind, aim.place] = aim
        return list(found.values())

    def _fed(self, side: Side, taken: set[str]) -> set[str]:
        gait, fed = (side, (COLUMNS["infantry"],)), set[str]()
        for unit in self.game.army(side):
            if unit.is_source and unit.id not in taken:
                fed.update(costs_from(self.situation.terrain, gait, unit.place, RANGES[unit.kind]))
        return fed

    def judge(self, *placed: Troop) -> float:
        standing = dict(self.troops[self.side])
        for troop in placed:
            if friend := standing.get(troop.place):
                units = sorted([*troop.units, *friend.units], key=self.game.campaign.rank)
                troop = Troop(self.game, units, troop.place)
                troop.done = friend.done or 2 * friend.strength < troop.strength
            standing[troop.place] = troop
        own = list(standing.values())
        number = self._number
        ours = [(w, number(t), number(aim)) for t in own for w, aim in self.hopes(t)]
        theirs = [
            (worth * self._pressing(enemy, aim), number(enemy), number(aim))
            for enemy in self.enemies
            for worth, aim in self.threats(enemy, own)
        ]
        fears = (DARING if self.losing else CAUTION) * portfolio(theirs, 2 * ENCORE, SUPPORT)
        if self.side == CONFEDERATE:
            fears += self.stakes.retirement([troop.place for troop in own])
        return portfolio(ours, ENCORE, SUPPORT) - fears - self._wants(own)

    def _pressing(self, enemy: Troop, aim: Aim) -> float:
        """A side that is losing cannot stay to guard against what is still far off."""
        if not self.losing or aim.kind == "attack":
            return 1.0
        return 1 / (1 + 0.5 * self._delay(enemy, aim.place))

    def _number(self, thing: Troop | Aim) -> int:
        key = (thing.kind, thing.place) if isinstance(thing, Aim) else thing
        return self._numbers.setdefault(key, len(self._numbers))

    def _hopes(self, troop: Troop) -> list[tuple[float, Aim]]:
        """The best that one of ours could set out to do."""
        others = list(self.troops[enemy_of(troop.side)].values())
        return sorted(self.threats(troop, others), reverse=True)[:MOST_AIMS]

    def threats(self, troop: Troop, others: Sequence[Troop]) -> Iterator[tuple[float, Aim]]:
        for worth, aim in self._chances(troop):
            for other in others:
                worth *= 1 - self._block(troop, aim, other)
            yield worth, aim
        for other in others if troop.strength else ():
            if worth := self.attack(troop, other):
                yield worth, Aim("attack", other.place, worth)

    def _chances_of(self, troop: Troop) -> list[tuple[float, Aim]]:
        """The prizes that a troop could win, were nobody in its way."""
        found, left = [], self.situation.turns_left
        for aim in self.prizes[troop.side]:
            if not able(troop.units, aim) or (delay := self._delay(troop, aim.place)) > left:
                continue
            work = self._work(troop, aim)
            if aim.kind == "burn":
                now = 0.8 if delay == 0 else _soon(delay + 0.3)
            else:
                now = 1 - 0.12 * work if delay == 0 else _soon(delay + 0.5 * work)
            spare = left - 1 - int(work)
            in_time = 1.0 if delay == 0 <= spare else min(1.0, spare + 0.7 - 0.8 * delay)
            if aim.worth >= DECISIVE and delay:  # It must be done, however long the road.
                now = 0.85 / (1 + 0.15 * delay)
            if in_time > 0:
                found.append((aim.worth * now * in_time, aim))
        return sorted(found, reverse=True)[: MOST_AIMS + 2 * (troop.side == self.side)]

    def _work(self, troop: Troop, aim: Aim) -> float:
        """12.0: a devastation needs a turn on the spot, unless that is this turn."""
        if aim.kind != "devastate":
            return 0.0
        crew = self.burning.get(aim.place, ()) if troop.place == aim.place else ()
        begun = able([unit for unit in troop.units if unit.id in crew and not unit.moved], aim)
        ready = troop.place == aim.place and not (troop.moved or troop.done)
        return 0.0 if begun or ready else 1.0

    def _delay_of(self, troop: Troop, place: str) -> float:
        """In turns: 0 if it is there, and well under 1 if it can be there by this turn's end."""
        if troop.place == place:
            return 0.0
        if not troop.free:
            return FAR
        # The enemy may leave his wagons behind for a prize.
        pace = troop.pace if troop.side == self.side else troop.dash
        marches = self.situation.cost(troop, troop.place, place) / pace
        return 0.7 + marches if troop.done else max(0.1 + 0.3 * marches, marches - 0.5)

    def _block_of(self, troop: Troop, aim: Aim, other: Troop) -> float:
        """The chance that `other` keeps the troop from a prize."""
        if not other.strength:
            return 0.0
        delay, work = self._delay(troop, aim.place), self._work(troop, aim)
        if other.place == aim.place:
            holds = 1 - self._odds(troop, other, aim.place)[0].drives * (0.5 if troop.shaken else 1)
            if aim.kind == "devastate" and delay == 0 == work:  # 12.0: any combat spoils it
                holds = max(holds, 0.9)
            if other.units[0].withdrawing:
                return 0.2 * holds
            # A prize that decides the game can be tried for again and again.
            tries = min(0.3, 0.03 * self.situation.turns_left) if aim.worth >= DECISIVE else 0
            return holds * (0.95 - tries)
        lead = delay + work - self._delay(other, aim.place)
        # Ours can be counted on to come in time; the enemy's have other cares.
        there = (0.85 if other.side == self.side else 0.5) * min(1.0, max(0.0, 0.3 + 0.7 * lead))
        if delay and other.place != troop.place:  # 8.3 and 8.4: a force on the road is a delay
            cost = self.situation.cost
            detour = cost(troop, troop.place, other.place) + cost(troop, other.place, aim.place)
            if detour <= cost(troop, troop.place, aim.place) + MP:
                there += (1 - there) * (0.3 if other.mounted else 0.15)
        elif delay:  # 8.3: it must first break away
            there = max(there, 0.7 - 0.1 * troop.ratings.initiative)
        if not there:
            return 0.0
        return there * (1 - 0.95 * self._odds(troop, other, other.place)[0].drives)

    def _odds_of(self, attacker: Troop, defender: Troop, place: str) -> tuple[Prospect, Prospect]:
        if not attacker.strength:
            return HOPELESS, HOPELESS
        a, d, dug = attacker.ratings, defender.ratings, defender.entrenched
        own = Stance(True, a.command, a.bonus, works=dug, halved=self._hampered(attacker, place))
        other = Stance(False, d.command, d.bonus, "", dug, False, defender.shaken, dug, dug)
        hosts = Host(own, _rounded(attacker.strength)), Host(other, _rounded(defender.strength))
        supplied = (self.supplied(attacker, place), self.supplied(defender, place))
        return foresee(self.game.campaign, *hosts, supplied)

    def _hampered(self, attacker: Troop, place: str) -> bool:
        """10.7: whether the enemy's shortest road comes in over a river or up a slope."""
        if attacker.place == place:
            return attacker.hampered
        if attacker.side == self.side:
            return False
        field = self.situation.field(attacker, attacker.place)
        last = min(self.game.board.grid.neighbours(place), key=lambda at: field.get(at, FAR))
        return uphill_or_over_water(self.game, last, place)

    def supplied(self, troop: Troop, place: str) -> bool:
        return troop.has_wagon or place in self.fed[troop.side]

    def _attack(self, troop: Troop, other: Troop) -> float:
        """What going for another troop may bring, allowing for the chance of catching it."""
        first, left = troop.units[0], self.situation.turns_left
        if first.withdrawing or first.absent or not (troop.free or troop.place == other.place):
            return 0.0
        cost = self.situation.cost(troop, troop.place, other.place) + MP
        if troop.place == other.place:
            chance = 0.3 if troop.shaken else 1.0 if other.done else 0.8
        else:
            now = (
                0.0
                if troop.done or troop.shaken
                else troop.reaches(cost) * (0.6 + 0.3 * other.done)
            )
            marches = cost / troop.pace
            later = 0.2 * troop.reaches(cost) + 0.25 / (1 + 0.5 * marches + 0.1 * marches * marches)
            later *= (marches < left - troop.done) * (0.5 if troop.shaken else 1)
            chance = max(now, later)
            if other.strength and not other.entrenched:
                chance *= ESCAPES[min(other.ratings.initiative, len(ESCAPES) - 1)]
        if chance < 0.02:
            return 0.0
        if not other.strength:
            baggage = sum(unit.kind != "depot" for unit in other.units)
            return chance * 0.25 * self.stakes.unit * baggage
        odds = self._odds(troop, other, other.place)
        stands, withdraws = (each.worth(self.stakes, troop.side) for each in odds)
        return chance * max(0.0, min(stands, 0.3 * stands + 0.7 * withdraws))

    def _wants(self, own: Sequence[Troop]) -> float:
        """What our troops lack, less as they near it: a wagon, an escort, the main body."""
        armed = [troop for troop in own if troop.strength]
        if not armed or self.situation.turns_left == 1:
            return 0.0
        main, total = max(armed, key=lambda troop: troop.strength), 0.0
        hungry = [troop for troop in armed if not troop.has_wagon and not troop.mounted]
        for troop in own:
            if not troop.free:
                continue
            if not troop.strength:
                takers = (troop.has_wagon and hungry) or armed
                if not any(unit.kind == "depot" for unit in troop.units):
                    total += 0.2 * self._remote(troop, [each.place for each in takers])
                continue
            size = min(1.0, 0.3 + troop.strength / 20) * (0.3 if troop.mounted else 1)
            if not troop.has_wagon:
                total += size * (0.3 + 0.5 * self._remote(troop, self.stores))
            if troop is not main:
                total += size * (0.06 + 0.08 * self._remote(troop, [main.place]))
            if not self.hopes(troop) or self.hopes(troop)[0][0] < 0.15 * self.stakes.unit:
                total += 0.2 * size * self._errand(troop)
        return total * self.stakes.unit

    def _errand(self, troop: Troop) -> float:
        """How far from the war a troop with nothing to do is, from 0 towards 1."""
        turns = min((self.situation.turns(troop, each.place) for each in self.enemies), default=0)
        return max(0.0, turns - 1.5) / (turns + 3)

    def _remote(self, troop: Troop, places: Sequence[str]) -> float:
        """From 0 when it is at one of the places, towards 1."""
        distance = self.game.board.grid.distance
        hexes = min((distance(troop.place, place) for place in places), default=FAR)
        return hexes and (hexes + 1) / (hexes + 10)
