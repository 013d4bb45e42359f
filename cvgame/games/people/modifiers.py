"""6.41, 7.4 and 7.5: what each side adds to its roll in a battle."""

from collections.abc import Iterator
from itertools import combinations
from typing import Final

from cvgame.engine.events import Modifier
from cvgame.engine.sides import CONFEDERATE, UNION, Side, enemy_of
from cvgame.engine.words import Words, t
from cvgame.games.people.components import Columns
from cvgame.games.people.position import Ids, Size
from cvgame.games.people.referee import People, less
from cvgame.games.people.supply import in_supply

MOST_AMPHIBIOUS: Final = 3
BLIND: Final = 2
SIZES: Final[tuple[Size, ...]] = ("small", "medium", "large")
SIZE_NAMES: Final = {
    "small": t("Small battle"),
    "medium": t("Medium battle"),
    "large": t("Large battle"),
}


def columns(game: People, size: Size) -> Columns:
    table = game.charts.combat
    return {"small": table.small, "medium": table.medium, "large": table.large}[size]


def battle_size(game: People) -> Size:
    """7.31"""
    total = sum(game.battle.strengths.values())
    return next((size for size in SIZES if total <= columns(game, size).up_to), "large")


def leader(game: People, side: Side) -> str:
    battle = game.battle
    chosen = battle.led_by if side != battle.attacker else ""
    return chosen or game.commander(game.fighting(side))


def _rating(game: People, side: Side, name: str) -> int:
    if not name:
        return 0  # 5.28
    general = game.generals[name]
    return general.offence if side == game.battle.attacker else general.defence


def _scouts(game: People, side: Side) -> tuple[str, ...]:
    return () if side in game.battle.blind else game.cavalry(game.fighting(side))


def _armies_meet(game: People) -> bool:
    return all(game.fighting(side).army for side in (UNION, CONFEDERATE))


def _command(game: People, side: Side) -> int:
    """7.52: the commander's rating, less what the want of cavalry takes."""
    rating = _rating(game, side, leader(game, side))
    return max(0, rating - BLIND) if _armies_meet(game) and not _scouts(game, side) else rating


def staffs(game: People, side: Side) -> dict[int, Ids]:
    """7.42 to 7.44: each total that subordinates can add, highest first, and who gives it."""
    force = game.fighting(side)
    if not force.army:
        return {0: ()}
    outgeneralled = _armies_meet(game) and _command(game, UNION) < _command(game, CONFEDERATE)
    officers, scouts = less(game.officers(force), force.commander), _scouts(game, side)
    count = min(1 if side == UNION and outgeneralled else 2, len(officers) + bool(scouts))
    found: dict[int, Ids] = {}
    for names in combinations((*officers, *scouts), count):
        if sum(name in scouts for name in names) <= 1:
            found.setdefault(sum(_rating(game, side, name) for name in names), names)
    return dict(sorted(found.items(), reverse=True))


def _generals(game: People, side: Side) -> Iterator[Modifier]:
    name = leader(game, side)
    full = _rating(game, side, name)
    yield Modifier(full, name, "7.41")
    yield Modifier(_command(game, side) - full, t("no cavalry"), "7.52")
    for other in game.battle.staff.get(side) or next(iter(staffs(game, side).values())):
        yield Modifier(_rating(game, side, other), other, "7.42")


def _odds(game: People, side: Side) -> Modifier:
    """7.53"""
    strengths = game.battle.strengths
    ours, theirs = strengths[side], strengths[enemy_of(side)]
    if not theirs:
        return Modifier(4, t("empty fort"), "6.81")
    ratio = min(5, ours // theirs)
    return Modifier(ratio - 1 if ratio >= 3 else 0, t("odds of {n} to 1", n=ratio), "7.53")


def _amphibious(game: People, side: Side) -> Modifier:
    """6.41: the two sums are set against each other, and the greater keeps up to 3."""
    position, march, place = game.position, game.march, game.battle.place
    swept = march.grant.farragut and not march.swept
    defences: list[tuple[int, Words]] = [
        (2 * (game.fort(place) == CONFEDERATE), t("fort")),
        (2 * (place in position.ironclads), t("ironclad")),
        (place == position.hunley, t("the Hunley")),
        (place in position.torpedoes and not swept, t("torpedoes")),
    ]
    navy, shore = position.amphibious + march.grant.landing, sum(n for n, _ in defences)
    margin = navy - shore if side == UNION else shore - navy
    reason = t(
        "amphibious assault, navy {navy} against {shore}: {defences}",
        navy=navy,
        shore=shore,
        defences=tuple(name for n, name in defences if n) or t("no defences"),
    )
    return Modifier(max(0, min(MOST_AMPHIBIOUS, margin)), reason, "6.41")


def modifiers(game: People, side: Side) -> tuple[Modifier, ...]:
    battle = game.battle
    found = [*_generals(game, side), _odds(game, side)]
    if battle.amphibious:
        found.append(_amphibious(game, side))
    if side != battle.attacker:
        fortified = game.fort(battle.place) == side and not battle.amphibious
        found.append(Modifier(2 * fortified, t("fort"), "6.87"))
        found.append(Modifier(2 * battle.intercepted, t("interception"), "5.83"))
    found.append(Modifier(battle.elite.get(side, 0), t("elite units"), "7.51"))
    hungry = not in_supply(game, game.fighting(enemy_of(side)))
    found.append(Modifier(2 * hungry, t("enemy without a LOC"), "8.3"))
    found += [bonus for whose, bonus in battle.bonuses if whose == side]
    return tuple(modifier for modifier in found if modifier.amount)
