"""3.1 and 14.2: the rolls that open a turn."""

from cvgame.engine.chance import Reading
from cvgame.engine.events import Cell, Modifier, Throw
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, UNION, Side
from cvgame.engine.steps import Dice, Rolling, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.glory.components import WEATHERS, Weather
from cvgame.games.glory.referee import Glory, d10

WEATHER_NAMES: dict[Weather, Words] = {
    "clear": t("clear"),
    "overcast": t("overcast"),
    "light rain": t("light rain"),
    "heavy rain": t("heavy rain"),
}
GROUND_NAMES = (t("good"), t("fair"), t("bad"))
HOOKER_MOVED = -2


@stored("glory.roll-weather")
class RollWeather(Rolling[Glory, Weather]):
    def dice(self, game: Glory) -> Dice | None:
        rolled = game.battle.uses("weather") and game.position.turn > 1  # B11
        return d10(UNION, t("The weather"), "14.2") if rolled else None

    def read(self, game: Glory, throw: Throw) -> Reading[Weather]:
        now = game.position.weather
        rolls = enumerate(game.charts.weather[now].rolls)
        column = next(i for i, most in rolls if most is not None and throw.total <= most)
        cell = Cell("weather", WEATHERS.index(now), column + 1)
        return Reading(WEATHERS[column], WEATHER_NAMES[WEATHERS[column]], cell)

    def apply(self, game: Glory, effect: Weather) -> Steps:
        before, shifted = game.ground, game.position.ground + game.charts.weather[effect].shift
        game.set(weather=effect, ground=max(1, min(game.charts.ground.most, shifted)))
        if game.ground != before:
            game.log(
                "ground", "14.1", t("The ground is now {state}.", state=GROUND_NAMES[game.ground])
            )
        return ()


def _given(game: Glory) -> Side | None:
    position = game.position
    hurt = position.hooker_out >= position.turn  # B16
    return CONFEDERATE if hurt else game.battle.special(position.turn).initiative


def _take(game: Glory, side: Side | None) -> Steps:
    game.set(initiative=side)
    if side is None:
        game.log("initiative", "3.1", t("Nobody has the initiative."))
    else:
        game.log(
            "initiative", "3.1", t("The {side} has the initiative.", side=SIDE_NAMES[side]), side
        )
    return ()


@stored("glory.roll-initiative")
class RollInitiative(Rolling[Glory, int]):
    side: Side = UNION
    to_beat: int = 0

    def dice(self, game: Glory) -> Dice | None:
        if _given(game):
            return None
        position, side = game.position, self.side
        moved = side == UNION and 0 < position.hooker_moved == position.turn - 1
        modifiers = (
            Modifier(game.battle.scenario.initiative_bonus.get(side, 0), t("generalship"), "3.1"),
            Modifier(HOOKER_MOVED * moved, t("Hooker moved"), "B16"),
        )
        return d10(side, t("The {side}’s initiative", side=SIDE_NAMES[side]), "3.1", modifiers)

    def read(self, game: Glory, throw: Throw) -> Reading[int]:
        return Reading(throw.total, str(throw.total))

    def run(self, game: Glory) -> Steps:
        return _take(game, _given(game))

    def apply(self, game: Glory, effect: int) -> Steps:
        if self.side == UNION:
            return (RollInitiative(CONFEDERATE, effect),)
        if effect == self.to_beat:
            return _take(game, None)
        return _take(game, CONFEDERATE if effect > self.to_beat else UNION)
