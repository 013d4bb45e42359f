"""13.2, 14.7, 15.7, 17.2 and 17.3: who has won."""

from typing import Final

from cvgame.engine.sides import CONFEDERATE, UNION, Winner
from cvgame.engine.words import Words, t
from cvgame.games.people.politics import invaded
from cvgame.games.people.referee import People

ELECTION_WILL: Final = 50


def judge_turn(game: People) -> None:
    """End the game, if the end of this turn ends it."""
    turn, ending = game.position.turn, game.war.ending
    if game.will(CONFEDERATE) >= 2 * game.will(UNION):
        game.declare(CONFEDERATE, t("Confederate Strategic Will is double the Union’s."), "17.21")
    elif turn == game.charts.election and game.will(UNION) < ELECTION_WILL:
        game.declare(CONFEDERATE, t("Lincoln loses the election: Union Will is under 50."), "17.21")
    elif turn >= ending.turn:
        test = {"border": _border, "will": _will, "states": _states}[ending.test]
        game.declare(*test(game), ending.rule)


def _standing(game: People) -> Words:
    return t(
        "Strategic Will stands at {union} for the Union and {confederate} for the Confederacy.",
        union=game.will(UNION),
        confederate=game.will(CONFEDERATE),
    )


def _border(game: People) -> tuple[Winner, Words]:
    ending = game.war.ending
    union = all(game.holder(state) == UNION for state in ending.union_states)
    union |= game.will(CONFEDERATE) < ending.confederate_will_below
    south = all(game.holder(state) == CONFEDERATE for state in ending.confederate_states)
    south |= game.will(UNION) < ending.union_will_below
    won = {
        side: tuple(game.state_name(s) for s in ending.union_states if game.holder(s) == side)
        for side in (UNION, CONFEDERATE)
    }
    reason = t(
        "Border states: {union} for the Union; {confederate} for the Confederacy. {will}",
        union=won[UNION] or t("none"),
        confederate=won[CONFEDERATE] or t("none"),
        will=_standing(game),
    )
    return "draw" if union == south else UNION if union else CONFEDERATE, reason


def _will(game: People) -> tuple[Winner, Words]:
    ending = game.war.ending
    if game.lead >= ending.union_lead:
        return UNION, _standing(game)
    return CONFEDERATE if game.lead <= ending.confederate_up_to else "draw", _standing(game)


def _states(game: People) -> tuple[Winner, Words]:
    ending = game.war.ending
    won, lost = list(game.position.states.values()).count(UNION), len(invaded(game))
    bonus = max(0, game.lead) // ending.lead_per_state
    reason = t(
        "The Union needs {needed} states. It holds {won}, counts {bonus} more for its lead in Will,"
        " and {lost} fewer for Northern states invaded.",
        needed=ending.states,
        won=won,
        bonus=bonus,
        lost=lost,
    )
    return UNION if won + bonus - lost >= ending.states else CONFEDERATE, reason
