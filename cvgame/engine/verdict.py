"""How a game ended."""

from collections.abc import Iterable, Iterator

from cvgame.engine.sides import CONFEDERATE, UNION, Side, Winner
from cvgame.engine.stored import stored
from cvgame.engine.words import Text, Words, t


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


_VICTORIES: dict[tuple[str, str | None], Text] = {
    (UNION, None): t("Union victory"),
    (UNION, "marginal"): t("Marginal Union victory"),
    (UNION, "substantial"): t("Substantial Union victory"),
    (UNION, "decisive"): t("Decisive Union victory"),
    (UNION, "crushing"): t("Crushing Union victory"),
    (CONFEDERATE, None): t("Confederate victory"),
    (CONFEDERATE, "marginal"): t("Marginal Confederate victory"),
    (CONFEDERATE, "substantial"): t("Substantial Confederate victory"),
    (CONFEDERATE, "decisive"): t("Decisive Confederate victory"),
    (CONFEDERATE, "crushing"): t("Crushing Confederate victory"),
}


def victory_name(winner: Winner, degree: str | None = None) -> Text:
    return t("Draw") if winner == "draw" else _VICTORIES[winner, degree]


def with_award(awards: Iterable[Award], award: Award) -> tuple[Award, ...]:
    """Points for one reason are kept on one line of the score."""
    lines = {(each.side, each.reason): each.points for each in awards}
    lines[award.side, award.reason] = lines.get((award.side, award.reason), 0) + award.points
    return tuple(Award(side, points, reason) for (side, reason), points in lines.items())


def bands(tops: Iterable[int | None]) -> Iterator[Words]:
    """Rising victory levels in words, given the most that each holds; None for the last."""
    least: int | None = None
    for top in tops:
        if top is None:
            yield t("any") if least is None else t("{n} or more", n=least)
            return
        if least is None:
            yield t("{n} or less", n=top)
        else:
            yield str(least) if least == top else t("{a} to {b}", a=least, b=top)
        least = top + 1
