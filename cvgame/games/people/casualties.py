"""7.7: generals who fall in battle."""

from typing import Any, Final

from cvgame.engine.chance import Draw, Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Throw
from cvgame.engine.sides import SIDE_NAMES, Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.people.modifiers import leader
from cvgame.games.people.position import Ids
from cvgame.games.people.referee import People, less
from cvgame.games.people.supply import in_supply

SAFE_ODDS: Final = 3


def _exposed(game: People, side: Side) -> Ids:
    """7.73: the commander falls only when alone, or when a concentration card says so."""
    generals = game.fighting(side).generals
    if side == game.battle.attacker and game.march.reckless:
        return generals
    return less(generals, leader(game, side)) or generals


@stored("people.casualties")
class Casualties(Step[People]):
    def run(self, game: People) -> Steps:
        battle = game.battle
        if not any(blow.deadly for blow in battle.blows.values()):
            return ()
        rolls = []
        for side in (battle.attacker, enemy_of(battle.attacker)):
            enemy = enemy_of(side)
            overwhelming = battle.strengths[side] >= SAFE_ODDS * battle.strengths[enemy]
            # 7.71, 7.72
            if _exposed(game, side) and not overwhelming and in_supply(game, game.fighting(enemy)):
                rolls.append(CasualtyRoll(side))
        return tuple(rolls)


@stored("people.casualty-roll")
class CasualtyRoll(Rolling[People, bool]):
    side: Side

    def _fatal(self, game: People) -> int:
        return 3 if game.battle.blows[self.side].deadly else 1

    def dice(self, game: People) -> Dice:
        label = t(
            "The {side} loses a general (on {n} or less)",
            side=SIDE_NAMES[self.side],
            n=self._fatal(game),
        )
        return Dice(self.side, label, "7.73", focus=(game.battle.place,))

    def read(self, game: People, throw: Throw) -> Reading[bool]:
        falls = throw.total <= self._fatal(game)
        return Reading(falls, t("a general falls") if falls else t("all are unhurt"))

    def apply(self, game: People, effect: bool) -> Steps:
        return (WhoFalls(self.side),) if effect else ()


@stored("people.who-falls")
class WhoFalls(Step[People]):
    side: Side

    def ask(self, game: People) -> Decision | None:
        names = _exposed(game, self.side)
        if len(names) == 1:
            return None
        prompt = t("A lot decides which general has fallen.")
        return Decision(self.side, prompt, "7.73", (Draw("draw", prompt, names, rule="7.73"),))

    def run(self, game: People) -> Steps:
        return self.answer(game, "draw", _exposed(game, self.side)[0])

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        game.set_battle(fallen=(*game.battle.fallen, answer))
        return ()
