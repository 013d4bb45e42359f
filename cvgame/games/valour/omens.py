"""The fate cards that are played between phases."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Choice
from cvgame.engine.plans import Plan, follow
from cvgame.engine.poses import INCH
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.valour.action import Breakthrough
from cvgame.games.valour.battle import Brigade
from cvgame.games.valour.fate import card_plan, card_question, may_hold
from cvgame.games.valour.fire import targets_of
from cvgame.games.valour.morale import Rally, may_rally
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour, ids

_ALL_OUT, _FLAG = 12 * INCH, 6 * INCH
Choices = tuple[Choice, ...]


class Omen(NamedTuple):
    card: str
    among: Callable[[Valour, Side], Choices | None]
    """What it may be played on: None if it needs nothing, and empty if it would do nothing."""
    effect: Callable[[Valour, str], Steps | None]


def _around(game: Valour, leader: Unit, reach: int) -> list[Unit]:
    return [unit for unit in game.army(leader.side) if game.gap(leader, unit) <= reach]


def _infantry(game: Valour, brigade: Brigade) -> list[Unit]:
    return [unit for unit in game.find(brigade.units) if game.profile(unit).arm == "infantry"]


def _confuse(game: Valour, _: str) -> None:
    position = game.position
    game.mark("confusion", position.active)
    late = {
        key: position.round + 1
        for key, due in position.waiting.items()
        if due <= position.round and game[key].side == position.active
    }
    game.set(waiting=position.waiting | late)


def _enemy_goals(game: Valour, side: Side) -> Choices:
    return tuple(
        Choice(str(index), goal.name, place=game.place_at(goal.at))
        for index, goal in enumerate(game.battle.goals)
        if game.position.holders[index] == enemy_of(side)
        and (side, index) not in game.position.coveted
    )


def _covet(game: Valour, index: str) -> None:
    game.set(coveted=(*game.position.coveted, (game.position.active, int(index))))


def _to_rally(game: Valour, leader: Unit) -> list[Unit]:
    return [unit for unit in _around(game, leader, _FLAG) if may_rally(game, unit)]


def _flags(game: Valour, side: Side) -> Choices:
    return game.choices(leader for leader in game.commanders(side) if _to_rally(game, leader))


def _rally(game: Valour, leader: str) -> Steps:
    return tuple(Rally(unit.id) for unit in _to_rally(game, game[leader]))


def _near_the_fight(game: Valour, side: Side) -> Choices:
    fighting = [unit for unit in game.army(side) if game.contacts(unit)]
    return game.choices(
        leader
        for leader in game.commanders(side)
        if any(game.gap(leader, unit) <= _ALL_OUT for unit in fighting)
    )


def _all_out(game: Valour, leader: str) -> None:
    game.mark("all out attack", *ids(_around(game, game[leader], _ALL_OUT)))


def _infantry_engaged(game: Valour, side: Side) -> Choices:
    brigades = game.brigades(side)
    return game.brigade_choices(b for b in brigades if any(map(game.contacts, _infantry(game, b))))


def _hold(game: Valour, brigade: str) -> None:
    game.mark("hold the line", *ids(_infantry(game, game.battle.brigades[brigade])))


def _yell(game: Valour, brigade: str) -> None:
    for unit in _infantry(game, game.battle.brigades[brigade]):
        game.mark("rebel yell", *ids(game.contacts(unit)))


def _threatened(game: Valour, side: Side) -> Choices:
    """Those that could be made to test their valour in this phase."""
    if game.position.phase == "fire":
        firing = any(targets_of(game, unit) for unit in game.army(game.position.active))
        return game.brigade_choices(game.brigades(side) if firing else ())
    brigades = game.brigades(side)
    return game.brigade_choices(b for b in brigades if any(map(game.contacts, game.find(b.units))))


def _stone_wall(game: Valour, brigade: str) -> None:
    game.mark("like a stone wall", *game.battle.brigades[brigade].units)


_STONE_WALL = Omen("like a stone wall", _threatened, _stone_wall)
_MOMENTS: dict[str, tuple[Words, tuple[Omen, ...]]] = {
    "enemy turn": (
        t("The enemy’s turn begins."),
        (Omen("confusion", lambda game, side: None, _confuse),),
    ),
    "fate": (
        t("Your fate phase."),
        (Omen("capture", _enemy_goals, _covet), Omen("rally round the flag", _flags, _rally)),
    ),
    "enemy fire": (t("The enemy’s fire phase begins."), (_STONE_WALL,)),
    "melee": (
        t("Your melee phase begins."),
        (
            Omen("all out attack", _near_the_fight, _all_out),
            Omen("rebel yell", _infantry_engaged, _yell),
        ),
    ),
    "enemy melee": (
        t("The enemy’s melee phase begins."),
        (Omen("hold the line", _infantry_engaged, _hold), _STONE_WALL),
    ),
    "after melee": (
        t("Your melee phase ends."),
        (
            Omen(
                "breakthrough",
                lambda game, side: game.brigade_choices(game.brigades(side)),
                lambda game, brigade: (Breakthrough(brigade),),
            ),
        ),
    ),
}


@stored("valour.omens")
class Omens(Step[Valour]):
    side: Side
    moment: str

    def _possible(self, game: Valour) -> list[tuple[Omen, Choices | None]]:
        omens = [omen for omen in _MOMENTS[self.moment][1] if may_hold(game, self.side, omen.card)]
        return [(omen, among) for omen in omens if (among := omen.among(game, self.side)) != ()]

    def _plans(self, game: Valour, possible: list[tuple[Omen, Choices | None]]) -> list[Plan]:
        plan = partial(card_plan, game, self.side)
        return [each for omen, among in possible for each in plan(omen.card, omen.effect, among)]

    def ask(self, game: Valour) -> Decision | None:
        if not (possible := self._possible(game)):
            return None
        prompt = t("{moment} Will you play a fate card?", moment=_MOMENTS[self.moment][0])
        return card_question(self.side, prompt, (p.offer for p in self._plans(game, possible)))

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        if offer == "pass":
            return ()
        return (*follow(self._plans(game, self._possible(game)), game, offer, answer), self)
