"""Who can take a seat: a person, or a player that the program provides."""

from collections.abc import Callable
from typing import Final

from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import Side
from cvgame.engine.words import Text, t
from cvgame.players.player import Player
from cvgame.players.simple import IdlePlayer, RandomPlayer

__all__ = ["HUMAN", "NAMES", "WHO", "Player", "make"]

HUMAN: Final = "human"

_PLAYERS: Final[dict[str, Callable[[Side, int], Player]]] = {
    "random": RandomPlayer,
    "idle": IdlePlayer,
}
WHO: Final = (HUMAN, *_PLAYERS)
NAMES: Final[dict[str, Text]] = {HUMAN: t("Human"), "random": t("Random"), "idle": t("Idle")}


def make(who: str, side: Side, seed: int) -> Player | None:
    """None for a person. Raises a `Refusal` for a player that is not in `WHO`."""
    if who not in WHO:
        reason = t("the '{who}' player is not available; choose from {known}", who=who, known=WHO)
        raise Refusal("", reason)
    return None if who == HUMAN else _PLAYERS[who](side, seed)
