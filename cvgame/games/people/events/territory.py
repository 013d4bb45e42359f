"""Events that place and remove PC markers, or build forts."""

from collections.abc import Iterable, Iterator
from typing import Any, Final

from cvgame.boards.search import spread
from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Option
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import UNION, Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.people.control import build_fort, no_fort, set_control
from cvgame.games.people.events.effect import RULE, Effect, Played, Siting
from cvgame.games.people.events.politics import sway
from cvgame.games.people.referee import People
from cvgame.games.people.war import ROADS

WILSONS_TURN: Final = 12


def _no_marker(played: Played, place: str, burning: bool = False) -> Words:
    """11.3 D: why an event cannot put a PC in a space."""
    game, side, enemy = played.game, played.side, enemy_of(played.side)
    if game.control(place) == side:
        return t("You control that space already.")
    if game.sp_at(place, enemy) or game.fort(place) == enemy:
        return t("The enemy has SP or a fort there.")
    if game.position.capitals.get(enemy) == place:
        return t("No event can take a capital.")
    if side != UNION:
        return ""
    if game.board.spaces[place].resource and place not in game.position.destroyed:
        return "" if burning else t("No event can destroy a resource space.")
    if game.fort(game.war.guards.get(place, place)) == enemy:
        return t("No event can take a port whose coastal fort would fall with it.")
    return ""


class _Marking(Siting):
    __slots__ = ()
    optional = True
    nowhere = t("No space there can take a PC marker.")

    def prompt(self, played: Played) -> Words:
        return t("place a PC marker ({n} left).", n=self.left)

    def fault(self, played: Played, place: str) -> Words:
        return _no_marker(played, place)

    def settle(self, played: Played, place: str) -> None:
        set_control(played.game, place, self.side, "11.3")


@stored("people.event-control")
class PlaceMarkers(_Marking):
    pass


@stored("people.event-unionists")
class RallyUnionists(_Marking):
    def candidates(self, played: Played) -> Iterable[str]:
        return [p for p in played.spaces() if "pro_union" in played.game.board.spaces[p].traits]


def _wilson(game: People) -> bool:
    """5.67E"""
    return game.option("generals") and game.position.turn >= WILSONS_TURN


@stored("people.event-raid")
class Raid(_Marking):
    start: str = ""

    def candidates(self, played: Played) -> Iterable[str]:
        game, hostile = played.game, played.game.hostile(self.side)
        kinds = (*ROADS, "river", *(["dotted"] if _wilson(game) else []))

        def exits(place: str) -> Iterator[str]:
            links = (*game.board.land[place], *game.board.water[place])
            return (link.end for link in links if link.kind in kinds)

        return spread([self.start], exits, played.entry.reach, stops=hostile)

    def fault(self, played: Played, place: str) -> Words:
        return _no_marker(played, place, _wilson(played.game))


@stored("people.event-raider")
class ChooseRaider(Siting):
    nowhere = t("None of your cavalry brigades can reach a space to take.")

    def prompt(self, played: Played) -> Words:
        return t("choose the cavalry brigade that rides.")

    def _raid(self, place: str) -> Raid:
        return Raid(self.side, self.card, self.left, (), place)

    def fault(self, played: Played, place: str) -> Words:
        if not played.game.cavalry(played.game.at(place, self.side)):
            return t("You have no cavalry brigade there.")
        return "" if self._raid(place).sites(played) else t("It can reach no space to take.")

    def settle(self, played: Played, place: str) -> Steps:
        return (self._raid(place),)


@stored("people.event-mosby")
class RemoveMarker(Siting):
    nowhere = t("No enemy PC marker there is unguarded.")

    def prompt(self, played: Played) -> Words:
        return t("choose the PC marker to remove.")

    def fault(self, played: Played, place: str) -> Words:
        game, enemy = played.game, enemy_of(self.side)
        if game.position.control.get(place) != enemy:
            return t("The enemy has no PC marker there.")
        return t("SP or a fort guard it.") if game.sp_at(place, enemy) or game.fort(place) else ""

    def settle(self, played: Played, place: str) -> None:
        set_control(played.game, place, None, RULE)


@stored("people.event-forts")
class BuildForts(Siting):
    nowhere = t("You cannot build a fort anywhere.")

    def prompt(self, played: Played) -> Words:
        return t("build a fort ({n} left).", n=self.left)

    def fault(self, played: Played, place: str) -> Words:
        refusal = no_fort(played.game, self.side, place)
        return refusal.reason if refusal else ""

    def settle(self, played: Played, place: str) -> None:
        build_fort(played.game, self.side, place)


@stored("people.event-will-or-control")
class WillOrControl(Step[People]):
    side: Side
    card: int

    def ask(self, game: People) -> Decision:
        played = Played(game, self.side, self.card)
        reason = EFFECTS["control"].unmet(played)
        offers = (
            Option("will", t("Lower the enemy’s Strategic Will")),
            Option(
                "control", t("Place PC markers"), barred=Refusal(RULE, reason) if reason else None
            ),
        )
        return Decision(self.side, t("{card}: choose its effect.", card=played.title), RULE, offers)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        played = Played(game, self.side, self.card)
        if offer == "control":
            return (PlaceMarkers.of(played),)
        sway(played)
        return ()


def _riots(played: Played) -> None:
    if _no_marker(played, played.entry.place):
        sway(played)
    else:
        set_control(played.game, played.entry.place, played.side, "11.3")


def _anarchy(played: Played) -> None:
    for place in played.spaces():
        if place in played.game.position.control:
            set_control(played.game, place, None, RULE)


def _settled(played: Played) -> Words:
    game = played.game
    held = tuple(game.state_name(state) for state in played.entry.states if game.holder(state))
    return t("{state} has already taken a side.", state=held) if held else ""


EFFECTS: dict[str, Effect] = {
    "control": PlaceMarkers.effect(),
    "unionists": RallyUnionists.effect(),
    "grierson": ChooseRaider.effect(),
    "mosby": RemoveMarker.effect(),
    "forts": BuildForts.effect(),
    "will_or_control": Effect(lambda played: (WillOrControl(played.side, played.card),)),
    "riots": Effect(_riots),
    "anarchy": Effect(_anarchy, _settled),
}
