"""1.4 and 2.2: several players on a side. The first is its commander-in-chief."""

from collections.abc import Iterator, Mapping

from cvgame.content.faults import ContentError, Fault
from cvgame.engine.rules import OptionalRule
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import Words, t
from cvgame.games.valour.scenario import MOST_PLAYERS, Contingent, Scenario

CHIEF = 1


def players_option(side: Side) -> str:
    return f"{side}-players"


def player_options(brigades: Mapping[Side, int]) -> Iterator[OptionalRule]:
    """Given the brigades of the largest army that each side could field."""
    detail = t("They share the brigades, and each question names the player who answers it.")
    for side in SIDES:
        if (most := min(MOST_PLAYERS, brigades[side])) > 1:
            label = t("Players of the {side}", side=SIDE_NAMES[side])
            values = tuple(str(n) for n in range(1, most + 1))
            yield OptionalRule(players_option(side), label, "2.2", detail, values)


def without_lone_players(options: Mapping[str, str]) -> dict[str, str]:
    """A save may say "1" for an option that only an army since deleted gave rise to."""
    lone = [(players_option(side), "1") for side in SIDES]
    return dict(pair for pair in options.items() if pair not in lone)


def check_players(scenario: Scenario, chosen: Mapping[str, str]) -> None:
    for side in SIDES:
        if int(chosen.get(players_option(side), 1)) > max(1, len(scenario.force(side).brigades)):
            cause = t("that army has fewer brigades than players (1.4)")
            raise ContentError(Fault(t("{side}: {cause}", side=SIDE_NAMES[side], cause=cause)))


def player_of(orders: Contingent, number: int, players: int) -> int:
    """The one that the scenario names, if so many play; else the brigades are dealt in turn."""
    if orders.player and orders.player <= players:
        return orders.player
    return (number - 1) % players + 1


def player_name(player: int) -> Words:
    if player == CHIEF:
        return t("Player 1, the commander-in-chief")
    return t("Player {n}", n=player)
