"""8.1 to 8.3: how many dice an attack rolls, and what is added to each."""

from collections.abc import Iterator
from typing import NamedTuple

from cvgame.engine.events import Modifier, Throw
from cvgame.engine.poses import INCH
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, cited, halves, listed, t, tn
from cvgame.games.valour.position import Ids, Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.sight import HEAVY_COVER, cover, in_arc, sheltered, sighting
from cvgame.games.valour.specials import CARDS, SPECIALS

MOST_SUPPORTS = 3
SHORT_RANGE = 12 * INCH
_SKIRMISH_RANGE = 6 * INCH


@stored("valour.attack")
class Attack:
    lead: str
    target: str
    supports: Ids = ()
    melee: bool = False
    skirmish: bool = False


class Value(NamedTuple):
    """An attack value with its arithmetic."""

    printed: int
    halvings: tuple[Words, ...] = ()
    bonuses: tuple[tuple[int, Words], ...] = ()
    """In halves."""

    @property
    def dice(self) -> int:
        """1.0.1: halve once, add, round down, and never go below 1."""
        start = self.printed * (1 if self.halvings else 2)
        return max(1, (start + sum(amount for amount, _ in self.bonuses)) // 2)

    def in_words(self) -> Words:
        parts: list[Words] = [t("value {n}", n=self.printed)]
        if self.halvings:
            parts.append(t("halved for {reasons}", reasons=self.halvings))
        for amount, reason in self.bonuses:
            figure = ("+" if amount > 0 else "−") + halves(abs(amount))
            parts.append(t("{figure} for {reason}", figure=figure, reason=reason))
        return tn("{n} die: {sum}", "{n} dice: {sum}", self.dice, sum=listed(parts))


def successes(throw: Throw, needed: int = 4) -> list[bool]:
    """1.0.2: a natural 6 always succeeds, and a natural 1 never does."""
    added = sum(modifier.amount for modifier in throw.modifiers)
    return [face == 6 or (face != 1 and face + added >= needed) for face in throw.faces]


def fire_range(game: Valour, unit: Unit, skirmish: bool) -> int:
    """0 if it cannot fire in that way."""
    profile = game.profile(unit)
    if profile.has("carbines"):
        return SHORT_RANGE if skirmish else 0
    if skirmish:
        return (
            profile.range * INCH + _SKIRMISH_RANGE
            if profile.has("skirmishers") and profile.range
            else 0
        )
    return profile.range * INCH


def _canister(game: Valour, unit: Unit, target: Unit) -> bool:
    close = game.profile(unit).has("canister") and game.gap(unit, target) <= SHORT_RANGE
    return close and in_arc(game, unit, target)


def value(game: Valour, attack: Attack) -> Value:
    lead, target = game[attack.lead], game[attack.target]
    profile = game.profile(lead)
    if attack.melee and game.formed(lead, "march column"):
        return Value(1)  # 8.1.1
    if not attack.melee and profile.has("carbines"):
        return Value(1)
    halvings = (_melee_halvings if attack.melee else _fire_halvings)(game, attack, lead, target)
    bonuses = [*(_melee_bonuses if attack.melee else _fire_bonuses)(game, attack, lead, target)]
    if not in_arc(game, target, lead):
        bonuses.append((2, cited(t("enfilade"), "8.1.5")))
    if _canister(game, lead, target):
        bonuses.append((4, SPECIALS["canister"].name))
    for unit in game.find(attack.supports):
        dice = 2 if attack.melee and not game.formed(unit, "open order") else 1
        reason = t("{name} in support", name=game.battle.titles[unit.id])
        rule = "8.2.2" if attack.melee else "8.2.1"
        bonuses.append((dice * (4 if _canister(game, unit, target) else 2), cited(reason, rule)))
    return Value(profile.melee if attack.melee else profile.fire, tuple(halvings), tuple(bonuses))


def _fire_halvings(game: Valour, attack: Attack, lead: Unit, target: Unit) -> Iterator[Words]:
    if game.formed(lead, "attack column"):
        yield cited(t("attack column"), "8.1.1")
    if game.formed(lead, "square"):
        yield t("square")
    if game.formed(lead, "open order") and game.battle.layout(lead).ranks > 2:
        yield t("deep open order")
    if sighting(game, lead, target).masked:
        yield cited(t("a masked target"), "8.1.4")
    if lead.post and game.profile(lead).arm == "infantry":
        yield cited(t("a garrison"), "T.3.5")
    if attack.skirmish:
        yield t("skirmishing")


def _fire_bonuses(game: Valour, _: Attack, lead: Unit, target: Unit) -> Iterator[tuple[int, Words]]:
    guns = game.profile(lead).arm == "artillery"
    if guns and game.formed(target, "march column", "attack column", "square"):
        yield 2, cited(t("a dense target"), "8.1.3")
    if game.marked("directed fire"):
        yield 2, CARDS["directed fire"].name
    if guns and game.marked("massed guns"):
        yield 2, CARDS["massed guns"].name


def _melee_halvings(game: Valour, _: Attack, lead: Unit, target: Unit) -> Iterator[Words]:
    if not in_arc(game, lead, target):
        yield cited(t("being outflanked"), "8.1.6")
    if (lead.post or target.post) and game.profile(lead).arm != "infantry":
        yield cited(t("defendable terrain"), "T.3.5")


def _melee_bonuses(
    game: Valour, _: Attack, lead: Unit, target: Unit
) -> Iterator[tuple[int, Words]]:
    profile = game.profile(lead)
    on_foot = profile.arm == "infantry"
    if on_foot and profile.fire and game.formed(lead, "line") and in_arc(game, lead, target):
        yield profile.fire, cited(t("line"), "8.1.2")
    if on_foot and lead.post:
        yield 2, cited(t("a garrison"), "T.3.5")
    if game.formed(lead, "square"):
        yield 2, t("square")
    if game.formed(lead, "open order") and not sheltered(game, lead, target):
        yield -2, t("open order")
    for card in ("all out attack", "hold the line"):
        if lead.id in game.marked(card):
            yield 2, CARDS[card].name


def hit_modifiers(game: Valour, attack: Attack) -> tuple[Modifier, ...]:
    units, found = game.find((attack.lead, *attack.supports)), []
    if not any(unit.losses for unit in units):
        found.append(Modifier(1, t("no losses"), "8.3"))
    if any(map(game.shaken, units)):
        found.append(Modifier(-1, t("shaken"), "8.3"))
    if not attack.melee and (grade := cover(game, units[0], game[attack.target])):
        reason = t("heavy cover") if grade == HEAVY_COVER else t("light cover")
        found.append(Modifier(-grade, reason, "T.2.2"))
    return tuple(found)


def rerolls_ones(game: Valour, attack: Attack) -> Words:
    """The name of the special rule that lets it, if any."""
    lead = game[attack.lead]
    rules = {
        "elan": attack.melee,
        "disciplined musketry": game.formed(lead, "line"),
        "accurate": not attack.melee and game.gap(lead, game[attack.target]) > SHORT_RANGE,
    }
    own = (rule for rule in game.profile(lead).rules if rules.get(rule))
    return next((SPECIALS[rule].name for rule in own), "")
