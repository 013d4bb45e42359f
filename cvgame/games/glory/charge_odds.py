"""9.3 to 9.7: the modifiers of defensive fire and of a charge, and the charge table."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from cvgame.engine.chance import Reading
from cvgame.engine.events import Cell, Modifier
from cvgame.engine.words import Words, t
from cvgame.games.glory.gunnery import range_modifier
from cvgame.games.glory.position import BAD, Unit
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.terrain import ROUTES, WATERS

Result: TypeAlias = Literal["routed", "repulsed", "stand-off", "driven", "broken"]

RESULTS: dict[Result, Words] = {
    "routed": t("the attackers are disordered and retreat"),
    "repulsed": t("the attackers retreat and check cohesion"),
    "stand-off": t("a stand-off"),
    "driven": t("the defenders retreat and check cohesion"),
    "broken": t("the defenders are disordered and retreat"),
}
MOST_COHESION = 3
_WORKS = t("improved position or embankment")


def read_charge(game: Glory, total: int) -> Reading[Result]:
    table = game.charts.charge
    row = sum(total >= n for n in (table.repulsed, table.stand_off, table.driven, table.broken))
    result = tuple(RESULTS)[row]
    return Reading(result, RESULTS[result], Cell("charge", row, 1))


def _sheltered(game: Glory, place: str, against: str, attackers: Sequence[Unit]) -> bool:
    return game.protected(place, against) or game.embanked(place, [a.place for a in attackers])


def volley_modifiers(
    game: Glory, firer: Unit, target: Unit, attackers: Sequence[Unit]
) -> Iterator[Modifier]:
    """9.3."""
    strength, musketry = game.strength(firer), game.charts.musketry
    if firer.is_battery:
        yield Modifier(strength + (range_modifier(game, firer, 1) or 0), t("canister"), "9.3")
    elif firer.on_foot:
        yield Modifier(musketry[min(strength, len(musketry)) - 1], t("musketry"), "9.3")
    if _sheltered(game, firer.place, target.place, attackers):
        yield game.modifier("volley works", _WORKS, "9.3")
    if game.land.walled(firer.place, target.place):
        yield game.modifier("volley wall", t("stone wall"), "9.3")
    if game.land.covered(target.place):
        yield game.modifier("volley cover", t("target in woods or town"), "9.3")
    if target.mounted:
        yield game.modifier("volley mounted", t("target mounted"), "9.3")


def odds(game: Glory, attack: int, defence: int) -> Modifier:
    """9.5, and the first turn of Jackson's attack."""
    counted = attack
    rounds_up = game.battle.special(game.position.turn).round_up
    if rounds_up and attack > defence and 2 * (attack % defence) > defence:
        counted = (attack // defence + 1) * defence
    rows = game.charts.odds
    a, d, amount = next(
        (row for row in reversed(rows) if counted * row[1] >= defence * row[0]), rows[0]
    )
    ratio = f"{a}-{d}" if a else t("under {a}-{d}", a=rows[1][0], d=rows[1][1])
    reason = t("{attack} against {defence}, {ratio}", attack=attack, defence=defence, ratio=ratio)
    return Modifier(amount, reason, "9.5")


def _approach(
    game: Glory, attacker: Unit, place: str, attackers: Sequence[Unit]
) -> Iterator[Modifier]:
    here = attacker.place
    features, crossing = game.board.features(here, place), game.terrain.crossing(here, place)
    if game.board.level[place] > game.board.level[here]:
        yield game.modifier("uphill", t("uphill"), "9.6")
    if features & WATERS or (crossing and game.ground == BAD):
        yield game.modifier("crossing", t("across water"), "9.6")
    elif "stream" in features and not (crossing or features & ROUTES):
        yield game.modifier("stream", t("across a stream"), "9.6")
    if game.land.walled(here, place):
        yield game.modifier("wall", t("stone wall"), "9.6")
    if _sheltered(game, place, here, attackers):
        yield game.modifier("works", _WORKS, "9.6")


def best_approach(game: Glory, attackers: Sequence[Unit], place: str) -> list[Modifier]:
    """9.6: the ground counts from whichever hex suits the attacker best."""
    ways = (list(_approach(game, attacker, place, attackers)) for attacker in attackers)
    return max(ways, key=lambda way: (sum(each.amount for each in way), not through_works(way)))


def through_works(approach: Sequence[Modifier]) -> bool:
    return any(modifier.reason == _WORKS for modifier in approach)


def charge_modifiers(
    game: Glory, attackers: Sequence[Unit], defenders: Sequence[Unit]
) -> Iterator[Modifier]:
    place = defenders[0].place
    brigades = [unit for unit in defenders if unit.is_brigade]
    defence = sum(map(game.strength, brigades)) or 1
    yield odds(game, sum(map(game.strength, attackers)), defence)
    edge = max(map(game.cohesion, attackers)) - max(map(game.cohesion, brigades or defenders))
    yield Modifier(max(-MOST_COHESION, min(MOST_COHESION, edge)), t("cohesion"), "9.6")
    frontal = {game.faces(defenders[0], attacker.place) for attacker in attackers}
    if frontal == {False}:
        yield game.modifier("flank", t("flank"), "9.6")
    elif False in frontal:
        yield game.modifier("front and flank", t("front and flank"), "9.6")
    if all(unit.disordered for unit in defenders):
        yield game.modifier("disordered", t("defenders disordered"), "9.6")
    if any(unit.strategic for unit in defenders):
        yield game.modifier("strategic", t("defenders in column"), "B10")
    steady = any(unit.on_foot and not unit.disordered for unit in defenders)
    if steady and any(unit.mounted for unit in attackers):
        yield game.modifier("mounted", t("horse against steady infantry"), "9.6")
    if game.land.covered(place):
        yield game.modifier("cover", t("woods or town"), "9.6")
    if game.night:
        yield game.modifier("night", t("night"), "13.2")
    yield from best_approach(game, attackers, place)
