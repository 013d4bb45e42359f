"""How a game ended."""

from cvgame.engine.sides import Side, Winner
from cvgame.engine.stored import stored
from cvgame.engine.words import Words


@stored("award")
class Award:
    """One line of the score."""

    side: Side
    points: int
    reason: Words


@stored("verdict")
class Verdict:
    winner: Winner
    level: Words
    """The result in the game's own terms, such as "Marginal Union victory"."""
    score: int
    """Higher when the Union did better; a win always outranks a loss."""
    reason: Words
    rule: str = ""
    awards: tuple[Award, ...] = ()
