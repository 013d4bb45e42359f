"""A stretch of play in figures, for the report and for the window's summaries."""

from cvgame.engine.chronicle import Summary
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, UNION
from cvgame.engine.words import Words, t, tn


def figures(summary: Summary) -> list[Words]:
    lines: list[Words] = [
        tn("The {side} moved {n} force.", "The {side} moved {n} forces.", n, side=SIDE_NAMES[side])
        for side, n in summary.movers.items()
        if n
    ]
    score, losses = summary.change
    if max(losses.values()) > 0:
        union, confederate = max(0, losses[UNION]), max(0, losses[CONFEDERATE])
        lines.append(t("Losses: Union {a}, Confederacy {b}.", a=union, b=confederate))
    if score:
        side = SIDE_NAMES[UNION if score > 0 else CONFEDERATE]
        if summary.in_points:
            lines.append(t("The score moved {n} towards the {side}.", n=abs(score), side=side))
        else:
            lines.append(t("The {side} came nearer to winning.", side=side))
    return lines
