"""Weighing a battle by fighting it, many times over, under the real rules."""

from typing import Any

from cvgame.engine.rules import Rules
from cvgame.engine.sides import Side, enemy_of
from cvgame.games.valley.aftermath import must_retreat
from cvgame.games.valley.combat_options import RevealOptions, allowed_options
from cvgame.games.valley.opponent.situation import STRENGTH_POINT, Situation
from cvgame.games.valley.position import Battle
from cvgame.games.valley.referee import Valley
from cvgame.games.valley.rounds import Commit, FightRound
from cvgame.players.planning import trials

TRIALS = 14
WAGON = 0.25
"""The cost of a pitched battle's extra chance of emptying a wagon."""


def _result(battle: Battle, side: Side, victory: float, ground: float) -> float:
    own, enemy = battle.force(side), battle.force(enemy_of(side))
    beaten, beats = must_retreat(own, enemy), must_retreat(enemy, own)
    leaves = beaten or own.option == "withdraw"
    drives = beats or enemy.option == "withdraw"
    won = (beats and not leaves) - (beaten and not drives)
    worth = (0 if battle.skirmish else victory * won) + ground * (drives - leaves)
    worth += STRENGTH_POINT * (enemy.lost - own.lost) + 0.4 * (enemy.broken - own.broken)
    return worth - WAGON * (own.option == "pitched" and bool(own.wagon))


def weigh(
    rules: Rules[Any], situation: Situation, game: Valley, ground: float, seed: int
) -> dict[str, float]:
    """Each of our options in the game's battle, against an enemy who may choose any of his."""
    side, battle = situation.side, game.battle

    def fight(own: str, other: str) -> float:
        trial = Valley(game.campaign, game.position)
        trial.set_force(side, option=own)
        trial.set_force(enemy_of(side), option=other)
        opening = () if battle.skirmish else (RevealOptions(), Commit(side), Commit(enemy_of(side)))
        ends = trials(rules, trial.position, (*opening, FightRound()), TRIALS, seed)
        return sum(_result(end.battle, side, situation.victory, ground) for end in ends) / TRIALS

    if battle.skirmish:
        return {"": fight("", "")}
    replies = allowed_options(game, enemy_of(side))
    # The middling reply is the likeliest, and the one tried: all nine pairs take too long.
    reply = next((each for each in ("stand", "assault") if each in replies), replies[0])
    return {own: fight(own, reply) for own in allowed_options(game, side)}
