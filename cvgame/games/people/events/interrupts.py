"""4.25: events that are played in the course of a move or a battle."""

from collections.abc import Iterable, Iterator

from cvgame.boards.search import spread
from cvgame.engine.events import Modifier
from cvgame.engine.sides import CONFEDERATE, UNION, enemy_of
from cvgame.engine.steps import Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.people.control import build_fort, no_fort
from cvgame.games.people.events.effect import Played, Reaction, Siting
from cvgame.games.people.interception import Intercept, can_intercept, interceptors, within_reach
from cvgame.games.people.modifiers import battle_size
from cvgame.games.people.position import Window
from cvgame.games.people.war import ROADS
from cvgame.games.people.waters import barrier


def _enemy_moves(played: Played) -> bool:
    march = played.game.march
    return march.force.side != played.side and not march.void


def _enemy_marches(played: Played) -> bool:
    return _enemy_moves(played) and not played.game.march.by_water


def _cancel(played: Played) -> None:
    played.game.set_march(void=True)


def _mud(played: Played) -> None:
    played.game.set_march(allowance=played.entry.n, by_rail=False)
    played.tell(t("The move may go only {n} space.", n=played.entry.n))


def _far_from_home(played: Played) -> bool:
    game = played.game
    return _enemy_marches(played) and game.war.homes[game.march.origin] != game.march.force.side


def _cut_off(played: Played) -> None:
    played.game.set_march(cut_off=True)
    played.tell(t("The moving force is out of supply until its move ends."))


def _lost_order(played: Played) -> None:
    played.game.set_march(sure=True)


@stored("people.event-manassas")
class RushToBattle(Siting):
    def prompt(self, played: Played) -> Words:
        return t("choose the force that intercepts at {place}.", place=played.game.march.entering)

    def candidates(self, played: Played) -> Iterable[str]:
        game, march = played.game, played.game.march
        closed = game.hostile(self.side) | {march.force.place}

        def sources(place: str) -> Iterator[str]:
            for link in game.board.land[place]:
                passable = link.kind in ROADS and not barrier(game, self.side, link.back())
                if passable and link.end not in closed:
                    yield link.end

        near = spread([march.entering], sources, played.entry.reach)
        return [place for place, links in near.items() if links]

    def fault(self, played: Played, place: str) -> Words:
        able = can_intercept(played.game, played.game.at(place, self.side))
        return "" if able else t("No force there can intercept.")

    def settle(self, played: Played, place: str) -> Steps:
        return (Intercept(place),)


def _can_rush(played: Played) -> bool:
    game, march = played.game, played.game.march
    if (
        march.intercepted
        or not _enemy_marches(played)
        or march.entering in game.hostile(played.side)
    ):
        return False
    return bool(RushToBattle.of(played).sites(played))


@stored("people.event-cigars")
class FindOrders(RushToBattle):
    """A force that no roll would bring there is never offered one, so the card comes first."""

    def candidates(self, played: Played) -> Iterable[str]:
        hopeful = interceptors(played.game)
        return [force.place for force in within_reach(played.game) if force not in hopeful]


def _hopeless(played: Played) -> bool:
    return _enemy_moves(played) and bool(FindOrders.of(played).sites(played))


def _bonus(played: Played) -> None:
    modifier = Modifier(played.entry.bonus, played.title, "4.25")
    played.game.set_battle(bonuses=(*played.game.battle.bonuses, (played.side, modifier)))


def _no_union_army(played: Played) -> bool:
    return played.side == CONFEDERATE and not played.game.fighting(UNION).army


def _enemy_has_cavalry(played: Played) -> bool:
    force = played.game.fighting(enemy_of(played.side))
    return bool(force.army and played.game.cavalry(force))


def _blind(played: Played) -> None:
    played.game.set_battle(blind=(*played.game.battle.blind, enemy_of(played.side)))
    played.tell(t("The enemy army fights without its cavalry generals."))


def _can_dig(played: Played) -> bool:
    game, side, battle = played.game, played.side, played.game.battle
    if battle.attacker == side or game.march.by_water or not game.sp_at(battle.place, side):
        return False
    return no_fort(game, side, battle.place) is None


def _dig(played: Played) -> None:
    build_fort(played.game, played.side, played.game.battle.place)


REACTIONS: dict[str, dict[Window, Reaction]] = {
    "haversacks": {"activation": Reaction(_enemy_moves, _cancel)},
    "quaker_guns": {"activation": Reaction(_enemy_marches, _cancel)},
    "mud_march": {"activation": Reaction(_enemy_marches, _mud)},
    "guerrillas": {"activation": Reaction(_far_from_home, _cut_off)},
    "manassas": {"entry": Reaction(_can_rush, lambda played: (RushToBattle.of(played),))},
    "three_cigars": {
        "entry": Reaction(_hopeless, lambda played: (FindOrders.of(played),)),
        "interception": Reaction(_enemy_moves, _lost_order),
    },
    "sigel": {"battle": Reaction(_no_union_army, _bonus)},
    "big_bethel": {"battle": Reaction(lambda played: battle_size(played.game) == "small", _bonus)},
    "detach_cavalry": {"battle": Reaction(_enemy_has_cavalry, _blind)},
    "fortified_lines": {"battle": Reaction(_can_dig, _dig)},
}
