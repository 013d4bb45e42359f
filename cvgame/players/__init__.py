"""Who can take a seat: a person, or a player that the program provides."""

from collections.abc import Callable
from typing import Any, Final

from cvgame.engine.refusal import Refusal
from cvgame.engine.rules import Rules
from cvgame.engine.sides import Side
from cvgame.engine.words import Text, t
from cvgame.players.advised import AdvisedPlayer
from cvgame.players.player import Player
from cvgame.players.simple import IdlePlayer, RandomPlayer

__all__ = ["HUMAN", "NAMES", "WHO", "Player", "available", "make"]

HUMAN: Final = "human"

_PLAYERS: Final[dict[str, Callable[[Side, int], Player]]] = {
    "random": RandomPlayer,
    "idle": IdlePlayer,
}
NAMES: Final[dict[str, Text]] = {
    HUMAN: t("Human"),
    "computer": t("Computer"),
    "novice": t("Novice"),
    "random": t("Random"),
    "idle": t("Idle"),
}
WHO: Final = tuple(NAMES)


def available(rules: Rules[Any] | None) -> tuple[str, ...]:
    """Who can play a game: the computer and the novice only if it provides them."""
    return (HUMAN, *(rules.opponents if rules else ()), *_PLAYERS)


def make(who: str, side: Side, seed: int, rules: Rules[Any] | None = None) -> Player | None:
    """None for a person. Raises a `Refusal` for a player that is not `available`."""
    if who not in (known := available(rules)):
        reason = t(
            "the '{who}' player is not available in this game; choose from {known}",
            who=who,
            known=known,
        )
        raise Refusal("", reason)
    if rules and who in rules.opponents:
        return AdvisedPlayer(side, seed, rules.opponents[who])
    return None if who == HUMAN else _PLAYERS[who](side, seed)
