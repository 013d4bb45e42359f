"""AGA adv 11.0: night marches."""

from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Option
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t, tn
from cvgame.games.gcacw.campaign import limits
from cvgame.games.gcacw.campaign.campaign import Piece, infantry, note, note_today, record, today
from cvgame.games.gcacw.campaign.morale import army_at, army_named, army_title, key_of
from cvgame.games.gcacw.campaign.record import WEARY, NightMarch
from cvgame.games.gcacw.campaign.scenario import Army
from cvgame.games.gcacw.cycle import ChooseAction
from cvgame.games.gcacw.hooks import Deed
from cvgame.games.gcacw.position import Unit
from cvgame.games.gcacw.referee import Gcacw

ATTEMPT, RULE = "AGA adv 11.1", "AGA adv 11.2"
SUCCEEDS_ON = 4
NO_NIGHT_MARCH = StandingOrder("no-night-march", t("Never attempt a night march"))
BY_NIGHT = Refusal(RULE, t("A night march allows only leader activations, and no fighting."))


def tonight(game: Gcacw) -> NightMarch | None:
    """The night march whose free initiative is being played."""
    day = today(game)
    return day.nights[0] if day.marching_by_night else None


def change_night(game: Gcacw, **changes: Any) -> None:
    first, *rest = today(game).nights
    note_today(game, nights=(replace(first, **changes), *rest))


def order_night_march(game: Gcacw, army: Army, rested_only: bool = False) -> None:
    march = NightMarch(key_of(army), army.night_initiatives, rested_only)
    nights = sorted(
        (*today(game).nights, march), key=lambda n: bool(army_named(game, n.army).where)
    )
    note_today(game, nights=tuple(nights))
    note(game, night_marched=(*record(game).night_marched, key_of(army)))


def bar_by_night(game: Gcacw, night: NightMarch, piece: Piece, deed: Deed) -> Refusal | None:
    if deed in ("march", "assault", "burn", "cavalry-retreat"):
        return BY_NIGHT
    if deed != "activate" or not isinstance(piece, Unit):
        return None
    army = army_at(game, piece.side, piece.place)
    if army is None or key_of(army) != night.army:
        return Refusal(RULE, t("Another army is making this night march."))
    if piece.id in night.moved:
        return Refusal(RULE, t("A unit marches only once by night."))
    if night.rested_only and WEARY in piece.tags:
        return Refusal(ATTEMPT, t("Only the units that rested yesterday march tonight."))
    return None


def bar_night_step(
    game: Gcacw, night: NightMarch, unit: Unit, before: str, place: str
) -> Refusal | None:
    zones = game.zones(enemy_of(unit.side))
    if place in zones and before in zones:
        return Refusal(RULE, t("By night no unit steps from one enemy zone to another."))
    if place in zones and night.contact not in ("", place):
        return Refusal(RULE, t("A night march enters only one hex in an enemy zone."))
    return None


@stored("gcacw.consider-night-march")
class ConsiderNightMarch(Step[Gcacw]):
    army: str

    def ask(self, game: Gcacw) -> Decision | None:
        army = army_named(game, self.army)
        forestalled = any(army_named(game, n.army).id == army.id for n in today(game).nights)
        units = [
            unit
            for unit in infantry(game, army.side)
            if army_at(game, unit.side, unit.place) is army
            and not limits.bar(game, unit, "activate")
        ]
        if forestalled or self.army in record(game).night_marched or not units:
            return None
        offers = [Option("no", t("No"), weight=30), Option("all", t("Attempt it"), rule=ATTEMPT)]
        if any(WEARY not in unit.tags for unit in units):
            offers.append(Option("rested", t("Attempt it with rested units (−1)"), rule=ATTEMPT))
        prompt = t("Attempt the one night march of the {army}?", army=army_title(army))
        return Decision(army.side, prompt, ATTEMPT, tuple(offers), order=NO_NIGHT_MARCH.id)

    def answer(self, game: Gcacw, offer: str, answer: None) -> Steps:
        return () if offer == "no" else (AttemptNightMarch(self.army, offer == "rested"),)


@stored("gcacw.attempt-night-march")
class AttemptNightMarch(Rolling[Gcacw, bool]):
    army: str
    rested: bool

    def dice(self, game: Gcacw) -> Dice:
        army = army_named(game, self.army)
        modifiers = (
            Modifier(army.night_modifier, army_title(army), ATTEMPT),
            Modifier(int(today(game).paralysed == army.side), t("command paralysis"), ATTEMPT),
            Modifier(-self.rested, t("rested units"), ATTEMPT),
        )
        return Dice(army.side, t("Night march"), ATTEMPT, 1, modifiers)

    def read(self, game: Gcacw, throw: Throw) -> Reading[bool]:
        marches = throw.total <= SUCCEEDS_ON
        return Reading(marches, t("success") if marches else t("failure"))

    def apply(self, game: Gcacw, effect: bool) -> Steps:
        if effect:
            order_night_march(game, army_named(game, self.army), self.rested)
        return ()


@stored("gcacw.night-initiative")
class NightInitiative(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        night = today(game).nights[0]
        army = army_named(game, night.army)
        text = tn(
            "Night march of the {army}: {n} free initiative left.",
            "Night march of the {army}: {n} free initiatives left.",
            night.initiatives,
            army=army_title(army),
        )
        game.log("night", RULE, text, army.side)
        change_night(game, initiatives=night.initiatives - 1)
        note_today(game, marching_by_night=True)
        return (ChooseAction(army.side, free=True), Dawn())


@stored("gcacw.dawn")
class Dawn(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        nights = tuple(night for night in today(game).nights if night.initiatives > 0)
        note_today(game, nights=nights, marching_by_night=False)
        return ()
