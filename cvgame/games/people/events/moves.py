"""4.3, 4.5 and 6.1: events that set forces moving."""

from collections.abc import Callable
from typing import Any

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Option
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import UNION, Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.people.activation import Activate, can_activate
from cvgame.games.people.concentration import Concentrate, can_concentrate
from cvgame.games.people.deck import HandPull
from cvgame.games.people.events.effect import RULE, Effect, Played
from cvgame.games.people.events.navy import build_fleet, fleet_full
from cvgame.games.people.position import Grant
from cvgame.games.people.referee import People

_NO_BOATS = t("No force can make a naval move.")


def _granting(grant: Callable[[Played], Grant], unable: Words) -> Effect:
    return Effect(
        lambda played: (Activate(grant(played)),),
        lambda played: "" if can_activate(played.game, grant(played)) else unable,
    )


def _campaign(played: Played) -> Grant:
    return Grant(played.side, moves=played.entry.n, campaign=True)


def _belmont(played: Played) -> Grant:
    most = played.entry.n
    return Grant(played.side, kinds=("corps",), most=most, outside_armies=True, water=False)


def _admiral(played: Played) -> Grant:
    return Grant(played.side, land=False, guns=played.entry.bonus, landing=played.entry.bonus)


def _farragut(played: Played) -> Grant:
    return Grant(played.side, land=False, guns=played.entry.bonus, farragut=True)


def _red_river(played: Played) -> Grant:
    game, side, river = played.game, played.side, played.entry.river
    ports = (port for port in game.war.ports if river in game.board.spaces[port].rivers)
    wanted = tuple(port for port in ports if game.control(port) != side)
    return Grant(side, land=False, ports=wanted, compulsory=True)


def _river_closed(played: Played) -> Words:
    grant = _red_river(played)
    if grant.ports and can_activate(played.game, grant):
        return ""
    return t("No naval move can reach an enemy port on that river.")


def _forced_march(played: Played) -> Grant:
    goal, within = played.entry.place, played.entry.n
    return Grant(UNION, kinds=("army",), water=False, goal=goal, within=within, compulsory=True)


def _forward(played: Played) -> Steps:
    """4.26: from the Confederate hand, the march takes the place of the card that is pulled."""
    if played.side == UNION:
        return (Activate(_forced_march(played)),)
    played.game.set(forced=_forced_march(played))
    return (HandPull(UNION),)


def _no_army_near(played: Played) -> Words:
    if can_activate(played.game, _forced_march(played)):
        return ""
    entry = played.entry
    return t("No Union army within {n} spaces can march on {place}.", n=entry.n, place=entry.place)


def _concentrate(played: Played) -> Steps:
    """4.51: the Union's one concentration may use the B&O."""
    return (Concentrate(played.side, played.entry.n, played.entry.risk, played.side == UNION),)


def _no_attack(played: Played) -> Words:
    able = can_concentrate(played.game, played.side)
    return "" if able else t("None of your generals can attempt an attack.")


_NAVAL_MOVE = _granting(lambda played: Grant(played.side, land=False), _NO_BOATS)
_BOARD = {
    "fleet": (t("Raise the amphibious modifier"), Effect(build_fleet, fleet_full)),
    "sail": (t("Make a naval move"), _NAVAL_MOVE),
}


@stored("people.event-strategy-board")
class StrategyBoard(Step[People]):
    side: Side
    card: int

    def ask(self, game: People) -> Decision:
        played = Played(game, self.side, self.card)
        offers = tuple(
            Option(key, label, barred=Refusal(RULE, reason) if reason else None)
            for key, (label, effect) in _BOARD.items()
            for reason in [effect.unmet(played)]
        )
        return Decision(self.side, t("{card}: choose its effect.", card=played.title), RULE, offers)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        return _BOARD[offer][1].start(Played(game, self.side, self.card)) or ()


EFFECTS: dict[str, Effect] = {
    "campaign": _granting(_campaign, t("None of your forces can move.")),
    "belmont": _granting(_belmont, t("No general outside an army can move.")),
    "admiral": _granting(_admiral, _NO_BOATS),
    "farragut": _granting(_farragut, _NO_BOATS),
    "red_river": Effect(lambda played: (Activate(_red_river(played)),), _river_closed),
    "forward": Effect(_forward, _no_army_near),
    "concentration": Effect(_concentrate, _no_attack),
    "manassas": Effect(_concentrate, _no_attack),
    "strategy_board": Effect(
        lambda played: (StrategyBoard(played.side, played.card),),
        lambda played: fleet_full(played) and _NAVAL_MOVE.unmet(played),
    ),
}
