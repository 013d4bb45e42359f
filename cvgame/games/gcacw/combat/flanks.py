"""7.4 and 7.8: the flank bonus."""

from collections.abc import Sequence
from typing import NamedTuple

from cvgame.engine.events import Modifier
from cvgame.engine.sides import enemy_of
from cvgame.engine.words import t
from cvgame.games.gcacw.combat.strengths import defence_strength, in_redoubt
from cvgame.games.gcacw.position import CV, Unit
from cvgame.games.gcacw.referee import Gcacw

COVERING_SHARE = 4
"""Those who cover a hex need one part in so many of the defence's strength."""


class Cover(NamedTuple):
    place: str | None
    """None is off the map."""
    weak: bool
    """It is covered, but lowers the bonus."""


def covered(game: Gcacw, defenders: Sequence[Unit]) -> list[Cover]:
    """Which of the six hexes around the defenders are covered."""
    target, side = defenders[0].place, defenders[0].side
    terrain, enemy = game.terrain, enemy_of(side)
    attackers = game.stacks(enemy)
    needed = defence_strength(game, defenders) * CV / COVERING_SHARE
    covers = []
    for place in game.board.grid.around[target]:
        if place is None or place not in terrain.steps(target):
            covers.append(Cover(place, True))
            continue
        posts = [h for h in game.country.neighbours(place) if h in attackers]
        reaching = {h: terrain.zone(h)[place] for h in posts if place in terrain.zone(h)}
        near = (unit for post in (place, *reaching) for unit in game.troops(post, enemy))
        steady = [unit for unit in near if not unit.demoralized]
        if not steady or game.value(*steady) < needed:
            continue
        friends = game.troops(place, side)
        empty = not friends and not game.troops(place, enemy)
        thin = empty and not any(reaching[unit.place] for unit in steady)
        covers.append(Cover(place, thin or any(not unit.demoralized for unit in friends)))
    return covers


def flank_figures(game: Gcacw, defenders: Sequence[Unit]) -> dict[str, str]:
    """The covered hexes as they are shown on the map."""
    return {c.place: "−1" if c.weak else "" for c in covered(game, defenders) if c.place}


def flank_modifier(game: Gcacw, attackers: Sequence[Unit], defenders: Sequence[Unit]) -> Modifier:
    table, covers = game.charts.modifiers, covered(game, defenders)
    bonus = {5: table.five_hexes, 6: table.six_hexes}.get(len(covers), 0)
    bonus = max(0, bonus - min(table.most_deducted, sum(cover.weak for cover in covers)))
    reason = t("flank, {n} hexes covered", n=len(covers))
    horse = game.value(*(unit for unit in defenders if unit.kind == "cavalry"))
    if in_redoubt(game, defenders[0]):
        bonus, reason = bonus // 2, t("{flank}, halved by the redoubt", flank=reason)
    elif all(unit.kind == "cavalry" for unit in attackers) and 2 * horse > game.value(*defenders):
        bonus, reason = bonus // 2, t("{flank}, halved between cavalry", flank=reason)
    foot = [unit for unit in defenders if unit.kind == "infantry"]
    if foot and all(unit.refused for unit in foot):
        return Modifier(table.refused[bonus >= table.six_hexes], t("flanks refused"), "7.8")
    return Modifier(bonus, reason, "7.4")
