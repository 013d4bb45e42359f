"""The exact odds of a battle, from the rules' own modifiers and table."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from math import fsum
from typing import Any, NamedTuple

from cvgame.engine.sides import Side, enemy_of
from cvgame.games.people.advance import OVERRUN
from cvgame.games.people.battle import DEFEAT_WILL, VICTORY_WILL, _inflicted, blow, winner
from cvgame.games.people.modifiers import battle_size, modifiers
from cvgame.games.people.position import Battle, Force, Grant, Ids, March, Position
from cvgame.games.people.referee import FORTUNE_RISES, People
from cvgame.games.people.supply import Lines
from cvgame.games.people.war import War


class Party(NamedTuple):
    """All that matters about a force in a battle, wherever it is fought."""

    side: Side
    sp: int
    generals: Ids
    cavalry: Ids
    army: str
    leader: str
    elite: int
    supplied: bool


class Shore(NamedTuple):
    navy: int
    ironclad: bool
    torpedoes: bool
    hunley: bool


class Field(NamedTuple):
    fort: bool = False
    prize: bool = False
    """A capital or a resource space, where a star wins no tie."""
    intercepted: bool = False
    shore: Shore | None = None


class Fight(NamedTuple):
    """What the attacker may expect."""

    wins: float
    lost: float
    dealt: float
    will: float
    """His gain on the enemy in Strategic Will."""


def party(game: People, force: Force, supplied: bool = True, leader: str = "") -> Party:
    if not force.generals:
        return Party(force.side, force.infantry, (), (), force.army, "", force.elite, supplied)
    return Party(
        force.side,
        game.sp(force),
        force.generals,
        game.cavalry(force),
        force.army,
        force.commander or leader,
        force.elite,
        supplied,
    )


class _Ring(People):
    """Two forces alone on the map, whose lines of communication are given."""

    lines: Lines

    def known(self, key: object, work_out: Callable[[], Any]) -> Any:
        return self.lines if isinstance(key, tuple) and key[0] == "lines" else work_out()


@lru_cache(maxsize=8)
def _plain_space(war: War) -> str:
    spaces = war.board.spaces
    return next(p for p in spaces if not spaces[p].resource and p not in war.coastal_forts)


def _force(who: Party, place: str) -> Force:
    commander, infantry = who.leader if who.army else "", who.sp - len(who.cavalry)
    return Force(who.side, place, infantry, who.generals, who.army, commander, who.elite)


@lru_cache(maxsize=50_000)
def fight(war: War, attacker: Party, defender: Party, field: Field) -> Fight:
    ours, theirs = attacker.sp, defender.sp
    if not theirs and not field.shore:
        return Fight(1, 0, 0, 0)
    if not field.fort and max(ours, theirs) >= OVERRUN * min(ours, theirs):
        if ours > theirs:
            return Fight(1, 0, theirs, war.charts.army_loss[defender.side] * bool(defender.army))
        return Fight(0, ours, 0, -war.charts.army_loss[attacker.side] * bool(attacker.army))
    place, side, enemy = _plain_space(war), attacker.side, defender.side
    shore = field.shore or Shore(0, False, False, False)
    afloat = field.shore is not None
    march = March(_force(attacker, place), "corps", attacker.leader, "", 1, Grant(side), afloat)
    elite: dict[str, int] = {side: attacker.elite, enemy: defender.elite}
    position = Position(
        1,
        {},
        {enemy: place} if field.prize else {},
        {place: _force(defender, place)},
        forts={place: enemy} if field.fort else {},
        ironclads=(place,) * shore.ironclad,
        torpedoes=(place,) * shore.torpedoes,
        hunley=place * shore.hunley,
        amphibious=shore.navy,
        brigades=dict.fromkeys((*attacker.cavalry, *defender.cavalry), 1),
        march=march,
        battle=Battle(
            place, side, {side: ours, enemy: theirs}, afloat, field.intercepted, elite=elite
        ),
    )
    ring = _Ring(war, position)
    served = [""] * attacker.supplied + [place] * defender.supplied
    ring.lines = Lines(dict.fromkeys(served, 0), frozenset())
    return expect(ring)


def expect(game: People) -> Fight:
    """The battle that is under way."""
    battle = game.battle
    sides = battle.attacker, enemy_of(battle.attacker)
    prize = bool(game.board.spaces[battle.place].resource)
    return _table(
        game.war,
        sides[0],
        tuple(battle.strengths[side] for side in sides),
        tuple(sum(each.amount for each in modifiers(game, side)) for side in sides),
        tuple(bool(game.fighting(side).army) for side in sides),
        prize or battle.place in game.position.capitals.values(),
    )


@lru_cache(maxsize=50_000)
def _table(
    war: War,
    side: Side,
    strengths: tuple[int, ...],
    added: tuple[int, ...],
    armies: tuple[bool, ...],
    prize: bool,
) -> Fight:
    place, enemy = _plain_space(war), enemy_of(side)
    battle = Battle(place, side, {side: strengths[0], enemy: strengths[1]})
    game = People(war, Position(1, {}, {enemy: place} if prize else {}, battle=battle))
    swing = (VICTORY_WILL - DEFEAT_WILL + FORTUNE_RISES) * (battle_size(game) == "large")
    rolls = (
        Counter(blow(game, who, face + plus) for face in range(1, 7)).items()
        for who, plus in zip((side, enemy), added, strict=True)
    )
    rows = []
    for (struck, n), (returned, m) in product(*rolls):
        game.set_battle(blows={side: struck, enemy: returned})
        won, lost, dealt = winner(game) == side, _inflicted(game, enemy), _inflicted(game, side)
        will = swing if won else -swing
        will += war.charts.army_loss[enemy] * (armies[1] and dealt == strengths[1])
        will -= war.charts.army_loss[side] * (armies[0] and lost == strengths[0])
        holds = lost < strengths[0] and (won or (dealt == strengths[1] and not prize))
        rows.append([n * m * figure for figure in (holds, lost, dealt, will)])
    return Fight(*(fsum(column) / 36 for column in zip(*rows, strict=True)))
