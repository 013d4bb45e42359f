"""2.1.1 and 10.0: objectives, and the score."""

from collections.abc import Iterator

from cvgame.boards.shapes import Footprint, gap
from cvgame.engine.poses import INCH
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, SIDES, UNION, Side, Winner, enemy_of
from cvgame.engine.verdict import Award, Verdict, victory_name
from cvgame.engine.words import t
from cvgame.games.valour.battle import Goal
from cvgame.games.valour.referee import Valour

CONTROL = 6 * INCH


def _claimant(game: Valour, goal: Goal) -> Side | None:
    if goal.post:
        garrison = game.garrison(goal.post)
        return garrison.side if garrison else None
    point = Footprint((goal.at,))
    union, confederate = (
        sum(gap(point, game.footprint(unit)) <= CONTROL for unit in game.army(side))
        for side in SIDES
    )
    return None if union == confederate else UNION if union > confederate else CONFEDERATE


def claim_objectives(game: Valour) -> None:
    holders = list(game.position.holders)
    for index, goal in enumerate(game.battle.goals):
        if (side := _claimant(game, goal)) and side != holders[index]:
            holders[index] = side
            text = t(
                "The {side} takes an objective: {name}.", side=SIDE_NAMES[side], name=goal.name
            )
            game.log("objective", "2.1.1", text, side, places=(game.place_at(goal.at),))
    game.set(holders=tuple(holders))


def awards(game: Valour) -> Iterator[Award]:
    position = game.position
    for side in SIDES:
        for index, goal in enumerate(game.battle.goals):
            if position.holders[index] == side and (side, index) in position.coveted:
                yield Award(side, 2, t("{name}, named by Capture", name=goal.name))
            elif position.holders[index] == side:
                yield Award(side, 1, goal.name)
        if defeats := position.defeats[enemy_of(side)]:
            yield Award(side, defeats, t("Defeats inflicted"))


def points(game: Valour, side: Side) -> int:
    return sum(award.points for award in awards(game) if award.side == side)


def score(game: Valour) -> int:
    return points(game, UNION) - points(game, CONFEDERATE)


def verdict(game: Valour) -> Verdict:
    margin = score(game)
    winner: Winner = UNION if margin > 0 else CONFEDERATE if margin < 0 else "draw"
    reason = t(
        "Objectives held and defeats inflicted: Union {union}, Confederacy {confederate}.",
        union=points(game, UNION),
        confederate=points(game, CONFEDERATE),
    )
    return Verdict(winner, victory_name(winner), margin, reason, "10.0", tuple(awards(game)))
