"""What scenarios and the advanced games do to the initiative roll."""

from collections.abc import Mapping

from cvgame.engine.chance import Reading
from cvgame.engine.events import Throw
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, SIDES, UNION, Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.gcacw.campaign.campaign import happenings, note_today, scenario_of, today
from cvgame.games.gcacw.campaign.limits import awaits, release_on
from cvgame.games.gcacw.campaign.night import NightInitiative
from cvgame.games.gcacw.cycle import ChooseAction
from cvgame.games.gcacw.referee import Gcacw

LOST_SIXES, WINS_TO_DUSK, FIRST_SHORT_DAY, DAY_ENDS_ON = 2, 2, 3, 2


def given_initiative(game: Gcacw) -> Steps | None:
    if today(game).nights:
        return (NightInitiative(),)
    for each in happenings(game, "alone"):
        return (ChooseAction(each.side or UNION),)
    for each in happenings(game, "first_initiative"):
        if not today(game).begun:
            return (FirstInitiative(each.side or UNION, each.rule),)
    return None


def may_end_early(game: Gcacw) -> bool:
    """SJW adv 3.0."""
    position = game.position
    return (
        "cycle_end" in scenario_of(game).advanced
        and position.turn >= FIRST_SHORT_DAY
        and all(side in position.acted for side in SIDES)
    )


def dice_matter(game: Gcacw) -> bool:
    """Whether the roll can do more than choose between the sides."""
    dusk = any(happenings(game, "dusk")) and not today(game).dark
    return may_end_early(game) or dusk or awaits(game, "paralysis")


def after_the_roll(game: Gcacw, winner: Side, dice: Mapping[Side, int]) -> Steps | None:
    day = today(game)
    if may_end_early(game) and dice[UNION] == dice[CONFEDERATE] == 1:
        return (Nightfall(),)
    paralysed = game.hooks.module == "aga" and day.paralysed == winner
    if paralysed and dice[winner] == 6 and day.sixes < LOST_SIXES:
        return (Dither(winner),)
    for each in happenings(game, "dusk"):
        if winner == each.side and not day.dark:
            return (Dusk(winner, dice[UNION] == dice[CONFEDERATE], each.rule),)
    return None


@stored("gcacw.first-initiative")
class FirstInitiative(Step[Gcacw]):
    side: Side
    rule: str

    def run(self, game: Gcacw) -> Steps:
        note_today(game, begun=True)
        text = t("The {side} has the first initiative.", side=SIDE_NAMES[self.side])
        game.log("initiative", self.rule, text, self.side)
        return (ChooseAction(self.side),)


@stored("gcacw.dither")
class Dither(Step[Gcacw]):
    """AGA adv 2.0: a paralysed side loses its first two wins with a 6."""

    side: Side

    def run(self, game: Gcacw) -> Steps:
        note_today(game, sixes=today(game).sixes + 1)
        enemy = enemy_of(self.side)
        text = t("Command paralysis gives the initiative to the {side}.", side=SIDE_NAMES[enemy])
        game.log("initiative", "AGA adv 2.0", text, enemy)
        if today(game).sixes == LOST_SIXES:
            release_on(game, self.side, "paralysis")
        return (ChooseAction(enemy),)


@stored("gcacw.dusk")
class Dusk(Step[Gcacw]):
    side: Side
    tie: bool
    rule: str

    def run(self, game: Gcacw) -> Steps:
        wins = today(game).wins + 1
        note_today(game, wins=wins, dark=wins > WINS_TO_DUSK and self.tie)
        if wins == WINS_TO_DUSK:
            game.log("night", self.rule, t("It is dusk: the next tie brings the night."))
        if today(game).dark:
            game.log("night", self.rule, t("Night falls: infantry can no longer be attacked."))
        return (ChooseAction(self.side),)


@stored("gcacw.nightfall")
class Nightfall(Rolling[Gcacw, bool]):
    def dice(self, game: Gcacw) -> Dice:
        return Dice(CONFEDERATE, t("Does the day end?"), "SJW adv 3.0")

    def read(self, game: Gcacw, throw: Throw) -> Reading[bool]:
        ends = throw.total <= DAY_ENDS_ON
        return Reading(ends, t("the action cycle ends") if ends else t("the day goes on"))

    def apply(self, game: Gcacw, effect: bool) -> Steps:
        game.set(cycle_over=effect)
        return () if effect else (ChooseAction(CONFEDERATE),)
