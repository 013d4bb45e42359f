"""6.7 and 10.53: the blockade, the amphibious modifier and the Confederacy's naval weapons."""

from collections.abc import Iterable
from typing import Final

from cvgame.engine.sides import CONFEDERATE, UNION
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.people.control import set_control
from cvgame.games.people.events.effect import Effect, Played, Siting
from cvgame.games.people.position import Ids, Position
from cvgame.games.people.referee import less

HIGHEST_LEVEL: Final = 5
MOST_IRONCLADS: Final = 3
MOST_TORPEDOES: Final = 6


def tightest_blockade(position: Position) -> int:
    """4.42"""
    return HIGHEST_LEVEL - position.intervention


def move_blockade(played: Played, levels: int) -> None:
    game = played.game
    level = max(0, min(game.position.blockade + levels, tightest_blockade(game.position)))
    game.set(blockade=level)
    game.log("event", "10.53", t("The blockade stands at {n}.", n=level), played.side)


def _blockade(played: Played) -> None:
    move_blockade(played, played.entry.n)


def _blockade_full(played: Played) -> Words:
    position = played.game.position
    full = position.blockade >= tightest_blockade(position)
    return t("The blockade can rise no further.") if full else ""


def _fort_lies_open(played: Played) -> bool:
    """6.85"""
    game, fort = played.game, played.entry.place
    held = game.sp_at(fort, CONFEDERATE) or fort in game.position.ironclads
    return not held and game.control(fort) != UNION


def _ship_island(played: Played) -> None:
    _blockade(played)
    if _fort_lies_open(played):
        set_control(played.game, played.entry.place, UNION, "6.85")


def build_fleet(played: Played) -> None:
    game = played.game
    level = min(game.position.amphibious + played.entry.n, HIGHEST_LEVEL)
    game.set(amphibious=level)
    game.log("event", "6.41", t("The amphibious modifier stands at +{n}.", n=level), played.side)


def fleet_full(played: Played) -> Words:
    full = played.game.position.amphibious >= HIGHEST_LEVEL
    return t("The amphibious modifier can rise no further.") if full else ""


class _Arming(Siting):
    __slots__ = ()
    nowhere = t("None of your ports can take it.")

    def candidates(self, played: Played) -> Iterable[str]:
        return played.game.war.ports

    def armed(self, position: Position) -> Ids:
        return ()

    def fault(self, played: Played, place: str) -> Words:
        game = played.game
        if game.control(place) != self.side or place in game.hostile(self.side):
            return t("It needs a port that you control, free of the enemy.")
        return t("That port has one already.") if place in self.armed(game.position) else ""


@stored("people.event-ironclad")
class LaunchIronclad(_Arming):
    def prompt(self, played: Played) -> Words:
        return t("choose a port for the ironclad.")

    def armed(self, position: Position) -> Ids:
        return position.ironclads

    def settle(self, played: Played, place: str) -> None:
        played.game.set(ironclads=(*played.game.position.ironclads, place))
        played.tell(t("An ironclad guards {place}.", place=place), place)


@stored("people.event-torpedoes")
class LayTorpedoes(_Arming):
    optional = True

    def prompt(self, played: Played) -> Words:
        return t("choose a port for torpedoes ({n} left).", n=self.left)

    def armed(self, position: Position) -> Ids:
        return position.torpedoes

    def fault(self, played: Played, place: str) -> Words:
        return _all_torpedoes(played) or _Arming.fault(self, played, place)

    def settle(self, played: Played, place: str) -> None:
        played.game.set(torpedoes=(*played.game.position.torpedoes, place))
        played.tell(t("Torpedoes guard {place}.", place=place), place)


@stored("people.event-hunley")
class LaunchHunley(_Arming):
    def prompt(self, played: Played) -> Words:
        return t("choose a port for the submarine.")

    def settle(self, played: Played, place: str) -> None:
        played.game.set(hunley=place)
        played.tell(t("The Hunley guards {place}.", place=place), place)


@stored("people.event-monitor")
class SinkIronclad(Siting):
    nowhere = t("No Confederate ironclad is in play.")

    def prompt(self, played: Played) -> Words:
        return t("choose the ironclad to sink.")

    def fault(self, played: Played, place: str) -> Words:
        return "" if place in played.game.position.ironclads else t("There is no ironclad there.")

    def settle(self, played: Played, place: str) -> None:
        played.game.set(ironclads=less(played.game.position.ironclads, place))
        played.tell(t("The ironclad at {place} is sunk.", place=place), place)


def _all_ironclads(played: Played) -> Words:
    full = len(played.game.position.ironclads) >= MOST_IRONCLADS
    return t("All three ironclads are in play.") if full else ""


def _all_torpedoes(played: Played) -> Words:
    full = len(played.game.position.torpedoes) >= MOST_TORPEDOES
    return t("All six torpedo markers are in play.") if full else ""


def _hunley_afloat(played: Played) -> Words:
    return t("The Hunley is already in play.") if played.game.position.hunley else ""


EFFECTS = {
    "blockade": Effect(_blockade, _blockade_full),
    "ship_island": Effect(
        _ship_island, lambda played: "" if _fort_lies_open(played) else _blockade_full(played)
    ),
    "amphibious": Effect(build_fleet, fleet_full),
    "ironclad": LaunchIronclad.effect(_all_ironclads),
    "torpedoes": LayTorpedoes.effect(_all_torpedoes),
    "hunley": LaunchHunley.effect(_hunley_afloat),
    "monitor": SinkIronclad.effect(),
}
