"""How one side judges a change to the map: its forces, their danger, and what they guard."""

from collections.abc import Collection
from functools import cached_property
from math import fsum
from typing import Final, NamedTuple

from cvgame.boards.search import spread
from cvgame.engine.sides import CONFEDERATE, UNION, Side, enemy_of
from cvgame.games.people.interception import good_faces
from cvgame.games.people.opponent.fights import Field, Fight, Party, fight, party
from cvgame.games.people.opponent.ground import BLOCKED_ZONE, SIGN, Ground, Marks, Stacks
from cvgame.games.people.position import Force, Position
from cvgame.games.people.referee import People
from cvgame.games.people.troops import attrition
from cvgame.games.people.war import ROADS
from cvgame.games.people.waters import barrier, naval_control

EASE: Final = {1: 1.0, 2: 0.8, 3: 0.55}
"""How readily a card is found for a general, by his strategy rating."""
FADING: Final = 0.82
"""What is left of a prize's pull with each space of distance."""
CARD: Final = 2.0
GREAT_STAKE: Final = 5
"""A ward worth this much is covered from a distance, not only garrisoned."""


class Striker(NamedTuple):
    """The most that an enemy stack can send against a space."""

    place: str
    party: Party
    ease: float
    spaces: int
    reach: dict[str, int]


def merged(one: Force, other: Force | None) -> Force:
    """A force with the friends that it finds. Generals keep the order in which they came."""
    if other is None or other.side != one.side:
        return one
    led = other if other.army else one
    return Force(
        one.side,
        one.place,
        one.infantry + other.infantry,
        other.generals + one.generals,
        led.army,
        led.commander,
        one.elite + other.elite,
    )


def resized(force: Force, infantry: int, place: str = "") -> Force:
    place = place or force.place
    return Force(
        force.side, place, infantry, force.generals, force.army, force.commander, force.elite
    )


class Outlook:
    """The enemy is taken to stand still. Unless `careful`, he is not expected to hit back."""

    def __init__(self, game: People, side: Side, careful: bool) -> None:
        self.game, self.side, self.enemy, self.careful = game, side, enemy_of(side), careful
        self.forces = game.position.forces
        self.ground = ground = Ground(game, side)
        self.future = min(1, ground.cards[side] / 7)
        self.sp_worth = {
            each: (0.15 + 0.85 * self.future) * worth
            for each, worth in ((UNION, 0.8), (CONFEDERATE, 1.1))
        }
        self.reply = careful * min(1, ground.cards[self.enemy])
        self._posts: dict[tuple[Force, bool, bool], float] = {}
        self._risks: dict[tuple[object, ...], float] = {}
        self._roads: dict[str, list[str]] = {}

    def field(self, place: str, defender: Side, intercepted: bool = False) -> Field:
        game = self.game
        prize = game.board.spaces[place].resource or place in game.position.capitals.values()
        return Field(game.fort(place) == defender, bool(prize), intercepted)

    def standing(self, force: Force) -> Party:
        return party(self.game, force, force.place in self.ground.supplied[force.side])

    def spoils(self, result: Fight, attacker: Side) -> float:
        """A battle's worth to the attacker, apart from the ground."""
        worth = self.sp_worth
        return (
            result.will + result.dealt * worth[enemy_of(attacker)] - result.lost * worth[attacker]
        )

    # The enemy

    def _enemy_roads(self, place: str) -> list[str]:
        if place not in self._roads:
            self._roads[place] = [
                link.end
                for link in self.game.board.land[place]
                if link.kind in ROADS and not (link.bars and barrier(self.game, self.enemy, link))
            ]
        return self._roads[place]

    @cached_property
    def strikers(self) -> list[Striker]:
        game, found = self.game, []
        for force in sorted(game.all_forces(), key=lambda each: each.place):
            if force.side == self.side or not force.generals or not force.infantry:
                continue
            leader = force.commander or max(force.generals, key=lambda n: game.generals[n].offence)
            limit = game.charts.movement["army" if force.army else "corps"]
            who = party(game, force, leader=leader)._replace(sp=min(game.sp(force), limit.strength))
            reach = spread([force.place], self._enemy_roads, limit.spaces)
            ease = EASE[game.generals[leader].strategy]
            found.append(Striker(force.place, who, ease, limit.spaces, reach))
        return found

    def _danger(self, force: Force, fort: bool, supplied: bool) -> float:
        game, worst = self.game, 0.0
        who, field = party(game, force, supplied), self.field(force.place, self.side)
        field = field._replace(fort=True) if fort else field
        for striker in self.strikers:
            if steps := striker.reach.get(force.place):
                result = fight(game.war, striker.party, who, field)
                near = 1 - 0.07 * steps
                loss = self.spoils(result, self.enemy)
                loss += len(force.generals) * self.future * (result.dealt > who.sp - 0.6)  # 7.35
                worst = max(worst, loss * striker.ease * near)
        return worst * (0.5 if who.sp > 2 else 0.25)

    @cached_property
    def wards(self) -> dict[str, float]:
        """The spaces to guard, with what their loss would cost."""
        game, ground = self.game, self.ground
        own = game.war.resources if self.side == CONFEDERATE else ()
        found = {p: 0.6 * ground.works(p) for p in own if ground.works(p)}
        if capital := game.position.capitals.get(self.side):
            found[capital] = game.charts.capital_loss[self.side] + 8 + found.get(capital, 0)
        return found if self.reply else {}

    @cached_property
    def _approaches(self) -> dict[str, list[str]]:
        """The spaces whose garrisons bear on each ward."""
        found = {ward: [ward] for ward in self.wards}
        for ward in (ward for ward, stake in self.wards.items() if stake >= GREAT_STAKE):
            away = self.game.war.distances(ward)
            found[ward] += dict.fromkeys(
                place
                for striker in self.strikers
                if ward in striker.reach
                for place, steps in striker.reach.items()
                if 0 < away.get(place, 99) <= min(3, striker.spaces - steps)
            )
        return found

    @cached_property
    def _bears_on(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for ward, places in self._approaches.items():
            for place in places:
                found.setdefault(place, []).append(ward)
        return found

    def risk(self, ward: str, stacks: Stacks, fort: bool = False) -> float:
        """What the enemy's best blow at a ward may be expected to cost."""
        found = (stacks.get(place) or self.forces.get(place) for place in self._approaches[ward])
        posts = [force for force in found if force and force.side == self.side]
        key = ward, fort, *posts
        if key not in self._risks:
            self._risks[key] = self._peril(ward, posts, fort) * self.wards[ward]
        return self._risks[key]

    def _peril(self, ward: str, posts: list[Force], fort: bool) -> float:
        game = self.game
        guard = next((force for force in posts if force.place == ward), Force(self.side, ward))
        who, field = party(game, guard), self.field(ward, self.side)
        field = field._replace(fort=True) if fort else field
        ashore = self.side == CONFEDERATE and ward in naval_control(game)
        unforeseen = (0.5 if ashore else 0.1) / (1 + who.sp * who.sp / 2)
        worst = 0.0
        for striker in self.strikers:
            if ward in striker.reach:
                chance = fight(game.war, striker.party, who, field).wins * striker.ease * 0.85
                if chance > worst:
                    worst = max(worst, chance * self._gets_by(striker, ward, posts))
        return worst + unforeseen

    def _gets_by(self, striker: Striker, ward: str, posts: list[Force]) -> float:
        """The chance of reaching a ward past the forces that can bar the way, or intercept."""
        game = self.game
        walls = [f for f in posts if 2 * game.sp(f) > striker.party.sp and f.place != ward]

        def barred(stops: list[str]) -> bool:
            return ward not in spread(
                [striker.place], self._enemy_roads, striker.spaces, stops=stops
            )

        if not walls:
            return 1
        stops = [wall.place for wall in walls]
        if barred(stops):
            return 0.2
        chance = 1.0
        for wall in walls:
            if faces := good_faces(game, wall):
                watched = [link.end for link in game.board.land[wall.place]]
                if ward in watched or barred(stops + watched):
                    chance = min(chance, 1 - 0.8 * faces / 6)
        return chance

    # Our own forces

    @cached_property
    def lure(self) -> dict[str, float]:
        """How near each space is to what is worth taking."""
        land, prizes = self.game.board.land, self.ground.prizes
        lure = dict.fromkeys(land, 0.0)
        for place, prize in prizes.items():
            around = fsum(prizes.get(link.end, 0) for link in land[place])
            lure[place] = min(10, prize + 0.4 * around) / (
                1 + self.game.sp_at(place, self.enemy) / 4
            )
        frontier = sorted(prizes, key=lambda place: -lure[place])
        for place in frontier:
            pull = lure[place] * FADING
            for link in land[place]:
                if pull > lure[link.end] + 0.05 and link.kind in ROADS:
                    lure[link.end] = pull
                    frontier.append(link.end)
        return lure

    def might(self, force: Force) -> tuple[float, float]:
        """What a force is worth anywhere, and the SP with which it can readily strike."""
        game = self.game
        sp = game.sp(force)
        worth = (sp + force.elite - 0.3 * attrition(sp)) * self.sp_worth[force.side]
        if not force.generals:
            return worth, 0.12 * min(sp, 3)
        generals = [game.generals[name] for name in force.generals]
        skills = sorted((each.offence + each.defence) / 2 for each in generals)
        if force.army:
            chief = game.generals[force.commander] if force.commander else None
            ease = EASE[chief.strategy] if chief else 0.2
            skill = fsum(skills[-3:]) + bool(game.cavalry(force))
            led = min(sp, game.charts.movement["army"].strength)
        else:
            ease = max(EASE[each.strategy] for each in generals) if game.officers(force) else 0.4
            skill, led = skills[-1], min(sp, game.charts.movement["corps"].strength)
        worth += self.future * (
            0.12 * min(sp, 4) * fsum(skills) + led * ease * (0.08 + 0.05 * skill)
        )
        return worth + self.future * bool(force.army), ease * min(led, 3 + led / 2)

    def post(self, force: Force, supplied: bool = False, fort: bool = False) -> float:
        """What a force is worth to the side where it stands."""
        if force.side != self.side:
            return -self.might(force)[0]
        key = force, supplied, fort
        if key not in self._posts:
            place, sp = force.place, self.game.sp(force)
            worth, striking = self.might(force)
            supplied = supplied or place in self.ground.supplied[self.side]
            worth += 0.06 * self.future * striking * self.lure[place]
            if sp and not supplied:
                worth -= self.future * (0.3 + 0.12 * sp + 0.5 * attrition(sp))
            if not sp:
                worth -= 0.4 * self.future * len(force.generals)
            elif self.careful:
                worth += self._garrison(force, sp) - self.reply * self._danger(
                    force, fort, supplied
                )
            self._posts[key] = worth
        return self._posts[key]

    def _garrison(self, force: Force, sp: int) -> float:
        game, ground, place = self.game, self.ground, force.place
        if ground.control[place] != self.side:
            return 0
        if self.side == UNION:  # troops in a port can sail
            return 0.08 * self.future * min(sp, 3) * (place in naval_control(game))
        if place in self.wards:
            return 0
        worth = ground.stakes[place] + ground.dams.get(place, 0) + (game.fort(place) is not None)
        return worth * (0.35 if place in game.war.ports else 0.15)

    def gain(
        self, stacks: Stacks, marks: Marks | None = None, supplied: Collection[str] = ()
    ) -> float:
        """What the side gains if these stacks and PCs replace what is in their spaces."""
        terms, wards = [self.ground.gain(stacks, marks or {}, supplied)], set[str]()
        for place, force in stacks.items():
            terms.append(self.post(force, place in supplied))
            if old := self.forces.get(place):
                terms.append(-self.post(old))
            wards.update(self._bears_on.get(place, ()))
        for ward in wards:
            terms += self.risk(ward, {}), -self.risk(ward, stacks)
        return fsum(terms)

    def fortifying(self, place: str) -> float:
        force, worth = self.game.at(place, self.side), 0.3 * self.future
        worth += self.post(force, fort=True) - self.post(force)
        if place in self.wards:
            worth += self.risk(place, {}) - self.risk(place, {}, fort=True)
        return worth

    def _tracks(self, position: Position) -> float:
        """To the Union: Will, the navy and the cards in hand."""
        ground, will = self.ground, position.will
        ports = (*position.ironclads, *position.torpedoes, *filter(None, [position.hunley]))
        defences = fsum(0.6 + min(1, 0.2 * ground.stakes[port]) for port in ports)
        zones = len({self.game.board.spaces[port].zone for port in self.game.open_ports()})
        terms = [
            will[UNION].points - will[CONFEDERATE].points,
            -1.5 * self.future * (will[UNION].rising - will[CONFEDERATE].rising),  # 12.4
            position.blockade * zones * min(6, ground.levies) * BLOCKED_ZONE / 6,
            (0.6 + 0.2 * min(5, ground.turns)) * self.future * position.amphibious,
            -self.future * defences,
            -SIGN[self.side] * CARD * len(position.hands[self.enemy]),
        ]
        return fsum(terms)

    def changed(self, after: Position) -> Stacks:
        stacks = {p: f for p, f in after.forces.items() if f is not self.forces.get(p)}
        return stacks | {
            p: Force(f.side, p) for p, f in self.forces.items() if p not in after.forces
        }

    def judge(self, after: Position) -> float:
        """What the side gains if the rules lead to another position."""
        ground, before = self.ground, self.game.position
        marks: Marks = {}
        if after.control is not before.control:
            now = {**self.game.war.homes, **after.control}
            marks = {p: side for p, side in now.items() if side != ground.control[p]}
        built = (
            p for p, side in after.forts.items() if side == self.side and p not in before.forts
        )
        # Their Will has been paid by now.
        burnt = fsum(ground.works(place) for place in after.destroyed)
        tracks = self._tracks(after) - self._tracks(before) - burnt
        return fsum(
            [
                self.gain(self.changed(after), marks),
                SIGN[self.side] * tracks,
                *map(self.fortifying, built),
            ]
        )
