"""7.4: what each side adds to its combat die."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil, floor

from cvgame.engine.events import Modifier
from cvgame.engine.scene import Preview
from cvgame.engine.sides import enemy_of
from cvgame.engine.words import Words, halves, signed, t
from cvgame.games.gcacw.combat.flanks import flank_figures, flank_modifier
from cvgame.games.gcacw.combat.strengths import (
    artillery_modifiers,
    defence_strength,
    defending_guns,
    guns,
)
from cvgame.games.gcacw.position import CV, Combat, Unit
from cvgame.games.gcacw.referee import Gcacw, obeys, title

ASSAULT = "assault"
ATTACK_NAMES = {
    "column": t("Column of route"),
    "hasty": t("Hasty"),
    "normal": t("Normal"),
    "prepared": t("Prepared"),
}


def sides_of(game: Gcacw, combat: Combat) -> tuple[list[Unit], list[Unit]]:
    return game.find(combat.attackers), game.at(combat.target, enemy_of(combat.side))


def _figure(strength: Fraction) -> str:
    return halves(int(strength * 2)) if strength.denominator <= 2 else f"{float(strength):g}"


def _ratio(game: Gcacw, attackers: Sequence[Unit], defenders: Sequence[Unit]) -> Modifier:
    attack, defence = Fraction(game.value(*attackers), CV), defence_strength(game, defenders)
    least, most = game.charts.modifiers.ratio
    if not (attack and defence):
        amount = most if attack else least
    else:
        amount = floor(attack / defence) - 1 if attack >= defence else 1 - ceil(defence / attack)
    reason = t("ratio, {a} to {d}", a=_figure(attack), d=_figure(defence))
    return Modifier(min(max(amount, least), most), reason, "7.4")


def _tactical(game: Gcacw, attackers: Sequence[Unit], defenders: Sequence[Unit]) -> Modifier:
    leading = [
        leader.tactical
        for leader in game.leaders(attackers[0].side)
        if any(unit.place == leader.place and obeys(unit, leader) for unit in attackers)
    ]
    holding = [each.defending for each in game.leaders(defenders[0].side, defenders[0].place)]
    attack = max(n for n in (*leading, *(u.tactical for u in attackers)) if n is not None)
    defence = max(n for n in (*holding, *(u.tactical for u in defenders)) if n is not None)
    return Modifier(attack - defence, t("tactical, {a} to {d}", a=attack, d=defence), "7.4")


def _manner(game: Gcacw, combat: Combat) -> Iterator[Modifier]:
    table, module = game.charts.modifiers, game.module
    for kind, attack in table.attacks.items():
        if kind == combat.kind:
            yield Modifier(attack.modifier, ATTACK_NAMES[kind], "7.1")
    if combat.kind == ASSAULT:
        yield Modifier(table.assault, t("assault"), "7.4")
        leader = game.position.leaders[combat.leader]
        company = [each.name for each in game.leaders(leader.side, leader.place)]
        if leader.name == module.inspiring:
            yield Modifier(table.inspired, leader.name, "7.4")
        elif module.inspiring_chief in company:
            yield Modifier(table.inspired, module.inspiring_chief, "7.4")


def attack_modifiers(game: Gcacw, combat: Combat, artillery: int) -> tuple[Modifier, ...]:
    attackers, defenders = sides_of(game, combat)
    batteries = t("artillery, {a} to {d}", a=guns(attackers), d=defending_guns(game, defenders))
    return (
        _ratio(game, attackers, defenders),
        _tactical(game, attackers, defenders),
        Modifier(artillery, batteries, "7.3"),
        flank_modifier(game, attackers, defenders),
        *_manner(game, combat),
        *([Modifier(game.charts.modifiers.rain, t("rain"), "12.0")] if game.raining else []),
        *game.hooks.modifiers(game, "attack", attackers),
    )


def _ground(game: Gcacw, origin: str, target: str) -> list[Modifier]:
    table, terrain, country = game.charts.modifiers, game.board.terrain, game.country
    heights = [Modifier(0, "")]
    if terrain[target] == "mountain":
        level = terrain[origin] == "mountain" or country.above(origin, target)
        amount = table.mountain_from_above if level else table.mountain
        heights.append(Modifier(amount, t("mountain"), "7.4"))
    if country.above(target, origin):
        heights.append(Modifier(table.ridge, t("ridge"), "7.4"))
    if terrain[target] == "hill":
        heights.append(Modifier(table.hill, t("hill"), "7.4"))
    found = [max(heights, key=lambda each: each.amount)]
    passage = game.terrain.steps(origin)[target]
    if passage.river:
        found.append(Modifier(table.river, t("river crossing"), "7.4"))
    elif passage.creek:
        found.append(Modifier(table.creek[game.raining], t("creek"), "7.4"))
    return [each for each in found if each.amount]


def total(modifiers: Sequence[Modifier]) -> int:
    return sum(each.amount for each in modifiers)


def defence_modifiers(game: Gcacw, combat: Combat) -> tuple[Modifier, ...]:
    """Against a grand assault, the ground is that of the easiest approach."""
    attackers, defenders = sides_of(game, combat)
    ground = min((_ground(game, unit.place, combat.target) for unit in attackers), key=total)
    return *ground, *game.hooks.modifiers(game, "defence", defenders)


class Forecast:
    """A combat as it stands before any die: the defender's modifiers count against it."""

    def __init__(self, game: Gcacw, combat: Combat) -> None:
        attackers, self.defenders = sides_of(game, combat)
        self.even, self.odd = artillery_modifiers(game, attackers, self.defenders)
        against = (
            Modifier(-each.amount, t("defender: {reason}", reason=each.reason), each.rule)
            for each in defence_modifiers(game, combat)
        )
        self.modifiers = (*attack_modifiers(game, combat, self.even), *against)
        self.flanks = flank_figures(game, self.defenders)

    def net(self, extra: int = 0) -> Words:
        even = total(self.modifiers) + extra
        if self.even == self.odd:
            return signed(even) if even else "0"
        low, high = sorted((even, even - self.even + self.odd))
        return t("{low} or {high}", low=signed(low), high=signed(high))

    @property
    def detail(self) -> Words:
        parts = tuple(
            t("{n} ({reason})", n=signed(each.amount), reason=each.reason)
            for each in self.modifiers
            if each.amount
        )
        return t("Net {net}: {parts}.", net=self.net(), parts=parts or t("no modifier"))

    def preview(self) -> Preview:
        lines: list[Words] = [t("Lit hexes are covered; each −1 lowers the flank bonus.")]
        if self.even != self.odd:
            lines.append(t("Artillery is {n} instead on an odd die.", n=signed(self.odd)))
        heading = t("Attack on {name}", name=title(self.defenders))
        return Preview(heading, self.flanks, self.modifiers, tuple(lines))
