"""Events that bring new SP and elite units, or send SP by rail."""

from collections.abc import Iterable
from typing import Final

from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import UNION, enemy_of
from cvgame.engine.steps import Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.people.control import no_recruits
from cvgame.games.people.events.effect import RULE, Effect, Played, Siting
from cvgame.games.people.position import Force
from cvgame.games.people.supply import in_supply, railhead
from cvgame.games.people.troops import add_sp, join, room, tidy

MOST_ELITE: Final = 2


class _Mustering(Siting):
    __slots__ = ()
    nowhere = t("No space can take the new SP.")

    def _points(self, played: Played) -> int:
        return self.left if played.entry.spread == "together" else 1

    def prompt(self, played: Played) -> Words:
        if self._points(played) == self.left:
            return t("place {n} SP.", n=self.left)
        return t("place 1 SP ({n} left).", n=self.left)

    def unfit(self, played: Played, place: str) -> Refusal | None:
        return no_recruits(played.game, self.side, place)

    def fault(self, played: Played, place: str) -> Words:
        game, spaces = played.game, played.game.board.spaces
        if refusal := self.unfit(played, place):
            return refusal.reason
        if room(game, self.side, place) < self._points(played):
            return t("A coastal fort holds only 1 Confederate SP.")
        if played.entry.spread == "apart":
            if game.holder(spaces[place].state) != self.side:
                return t("You do not control that state.")
            if any(spaces[other].state == spaces[place].state for other in self.chosen):
                return t("Each SP goes to a different state.")
        return ""

    def settle(self, played: Played, place: str) -> Steps | None:
        points = self._points(played)
        add_sp(played.game, self.side, place, points, RULE)
        return () if points == self.left else None


@stored("people.event-muster")
class Muster(_Mustering):
    pass


@stored("people.event-runners")
class LandSupplies(_Mustering):
    def candidates(self, played: Played) -> Iterable[str]:
        return played.game.open_ports()


@stored("people.event-recognition")
class MusterUnsupplied(_Mustering):
    def unfit(self, played: Played, place: str) -> Refusal | None:
        return no_recruits(played.game, self.side, place, loc=False)


@stored("people.event-kansas")
class MusterInNeutral(_Mustering):
    def unfit(self, played: Played, place: str) -> Refusal | None:
        game = played.game
        if game.control(place) == enemy_of(self.side) or place in game.hostile(self.side):
            return Refusal(RULE, t("The enemy has SP, a fort or a PC marker there."))
        return None


@stored("people.event-volunteers")
class CallVolunteers(_Mustering):
    def candidates(self, played: Played) -> Iterable[str]:
        """The first SP that goes to an invaded state names that state."""
        board, capital = played.game.board, played.game.position.capitals.get(self.side)
        named = [board.spaces[place].state for place in self.chosen if place != capital]
        spaces = [place for state in named[:1] or _invaded(played) for place in board.states[state]]
        return dict.fromkeys([*spaces, *([capital] if capital else [])])


def _invaded(played: Played) -> list[str]:
    game = played.game
    forces = (force for force in game.forces(enemy_of(played.side)) if game.sp(force))
    entered = {game.board.spaces[force.place].state for force in forces}
    return [state for state in played.entry.states if state in entered]


@stored("people.event-elite")
class RaiseElite(Siting):
    nowhere = t("None of your stacks is in supply.")

    def prompt(self, played: Played) -> Words:
        return t("choose the stack that the elite unit joins.")

    def fault(self, played: Played, place: str) -> Words:
        game, force = played.game, played.game.at(place, self.side)
        if not game.sp(force):
            return t("You have no SP there.")
        return "" if in_supply(game, force) else t("That stack is out of supply.")

    def settle(self, played: Played, place: str) -> None:
        force = played.game.at(place, self.side)
        played.game.update(force, elite=force.elite + 1)
        played.tell(t("An elite unit joins the stack at {place}.", place=place), place)


@stored("people.event-entrain")
class Entrain(Siting):
    to: str = ""
    optional = True

    def prompt(self, played: Played) -> Words:
        return t("choose an SP to send to {place} ({n} left).", place=self.to, n=self.left)

    def fault(self, played: Played, place: str) -> Words:
        game, force = played.game, played.game.at(place, self.side)
        if not force.infantry:
            return t("You have no infantry there.")
        if force.army and game.sp(force) == 1:
            return t("An army keeps its last SP.")
        if self.to not in railhead(game, self.side, place):
            return t("No railroad of yours leads from there to {place}.", place=self.to)
        return ""

    def settle(self, played: Played, place: str) -> None:
        game = played.game
        force = game.at(place, self.side)
        staying = force.infantry - 1
        left = game.update(force, infantry=staying, spent=min(force.spent, staying))
        elite = 0 if game.sp(left) else left.elite
        tidy(game, left)
        join(game, Force(self.side, self.to, 1, elite=elite))
        text = t("1 SP goes by rail from {start} to {end}.", start=place, end=self.to)
        played.tell(text, place, self.to)


@stored("people.event-western-bloc")
class ChooseRailhead(Siting):
    nowhere = t("None of your infantry can make that journey by rail.")

    def prompt(self, played: Played) -> Words:
        return t("choose where the SP are to go.")

    def candidates(self, played: Played) -> Iterable[str]:
        return [place for state in played.entry.to for place in played.game.board.states[state]]

    def _entrain(self, place: str) -> Entrain:
        return Entrain(self.side, self.card, self.left, (), place)

    def fault(self, played: Played, place: str) -> Words:
        return "" if self._entrain(place).sites(played) else t("No SP can get there by rail.")

    def settle(self, played: Played, place: str) -> Steps:
        return (self._entrain(place),)


def _all_elite(played: Played) -> Words:
    units = sum(force.elite for force in played.game.all_forces() if force.side == played.side)
    return t("Both your elite units are in play.") if units >= MOST_ELITE else ""


def _ports_closed(played: Played) -> Words:
    return "" if played.game.open_ports() else t("No blockade-runner port is open.")


def _no_invasion(played: Played) -> Words:
    return "" if _invaded(played) else t("No Confederate SP is in a Northern state.")


def _union_only(played: Played) -> Words:
    return "" if played.side == UNION else t("The Confederacy plays it only as an interrupt.")


EFFECTS: dict[str, Effect] = {
    "muster": Muster.effect(),
    "sigel": Muster.effect(_union_only),
    "runners": LandSupplies.effect(_ports_closed),
    "recognition": MusterUnsupplied.effect(),
    "kansas": MusterInNeutral.effect(),
    "volunteers": CallVolunteers.effect(_no_invasion),
    "elite": RaiseElite.effect(_all_elite),
    "western_bloc": ChooseRailhead.effect(),
}
