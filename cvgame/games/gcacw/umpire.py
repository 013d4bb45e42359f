"""What an umpire may overrule in a Great Campaigns game. Hidden units are beyond his sight."""

from collections.abc import Iterator
from typing import Any

from cvgame.content.schema import words
from cvgame.engine import umpire
from cvgame.engine.frozen import replace
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import SIDE_NAMES, SIDES, enemy_of
from cvgame.engine.steps import Steps
from cvgame.engine.umpire import HOLDERS, TRACKS, Dial, Ruling, Subject, Umpire, flag
from cvgame.engine.words import Words, t
from cvgame.games.gcacw.campaign import fog
from cvgame.games.gcacw.campaign.campaign import campaign_of, note, record
from cvgame.games.gcacw.campaign.counts import control_of
from cvgame.games.gcacw.leaders import Regroup, attended
from cvgame.games.gcacw.position import MOST_FATIGUE, Leader, Unit
from cvgame.games.gcacw.referee import Gcacw

_MOST_MANPOWER = 99
_FLAGS = ("disorganized", "exhausted", "unsupplied")


def _dials(game: Gcacw, unit: Unit) -> Iterator[Dial]:
    yield Dial("manpower", t("Manpower"), unit.manpower, _MOST_MANPOWER)
    yield Dial("fatigue", t("Fatigue"), unit.fatigue, MOST_FATIGUE)
    yield flag("disorganized", t("Disorganized"), unit.disorganized)
    yield flag("exhausted", t("Exhausted"), unit.exhausted)
    yield Dial("demoralized", t("Demoralized"), unit.demoralized, 2)
    yield flag("unsupplied", t("Out of supply"), unit.unsupplied)
    if unit.kind != "artillery":
        levels = (words(level.name) for level in game.charts.works.levels)
        yield umpire.choice("works", t("Entrenchment"), unit.works, t("none"), *levels)


def _barred(game: Gcacw, piece: Unit | Leader) -> Words:
    if game.position.combat:
        return umpire.IN_COMBAT
    action = game.position.activation
    acting = (action.leader, *action.waiting) if action else ()
    marching = (action.march.unit, *action.march.escort) if action and action.march else ()
    return umpire.ON_THE_MOVE if piece.id in (*acting, *marching) else ""


def _leader_is_seen(game: Gcacw, leader: Leader) -> bool:
    return not game.veiled(game.at(leader.place, leader.side))


class GcacwUmpire(Umpire[Gcacw]):
    def subjects(self, game: Gcacw) -> Iterator[Subject]:
        position, campaign = game.position, campaign_of(game)
        if not fog.hiding(campaign):
            losses = (
                Dial(side, t("Losses of the {side} that score", side=SIDE_NAMES[side]), lost, 999)
                for side in SIDES
                for lost in [record(game).losses.get(side, 0)]
            )
            yield Subject(TRACKS, t("Tracks"), tuple(losses))
            for place in sorted(campaign.objectives):
                control = umpire.holder("control", t("Control"), control_of(game, place))
                yield Subject(place, game.label(place), (control._replace(least=1),), place=place)
        fallen = {unit.id: unit for unit in position.eliminated}
        for unit in (fallen | position.units).values():
            if not game.veiled([unit]) and (unit.manpower or not fog.hiding(campaign)):
                at, dials = unit.place if unit.manpower else None, tuple(_dials(game, unit))
                yield Subject(unit.id, unit.name, dials, unit.side, at, True, _barred(game, unit))
        for leader in position.leaders.values():
            if _leader_is_seen(game, leader):
                name, barred = t("{name} (leader)", name=leader.name), _barred(game, leader)
                yield Subject(leader.id, name, (), leader.side, leader.place, True, barred)

    def pivots(self, subject: Subject) -> tuple[str, ...]:
        """Outside a combat and a march, every step looks its units up afresh."""
        return ()

    def apply(self, game: Gcacw, ruling: Ruling) -> Steps:
        position, values, place = game.position, ruling.values, ruling.place
        if place and place not in game.country.area:
            raise Refusal("", t("{place} is out of play.", place=game.label(place)))
        if ruling.subject == TRACKS:
            note(game, losses=record(game).losses | dict(values))
        elif "control" in values:
            note(game, control=record(game).control | {ruling.subject: HOLDERS[values["control"]]})
        elif place and (leader := position.leaders.get(ruling.subject)):
            if not attended(game, leader, place) or game.veiled(game.at(place, leader.side)):
                raise Refusal("6.3", t("A leader stands with a unit of his command."))
            game.update([leader], place=place)
        else:
            return _rule_on_unit(game, ruling)
        return ()


def _rule_on_unit(game: Gcacw, ruling: Ruling) -> Steps:
    position, place = game.position, ruling.place
    unit = position.units.get(ruling.subject)
    if unit is None:
        if not place:
            raise Refusal("", t("Give a place for a piece that is off the map."))
        unit = next(replace(u, manpower=1) for u in position.eliminated if u.id == ruling.subject)
        game.set(eliminated=tuple(each for each in position.eliminated if each.id != unit.id))
    if place and game.at(place, enemy_of(unit.side)):
        raise Refusal("6.2", t("The enemy is in {place}.", place=game.label(place)))
    game.put(unit)
    if place:
        game.shift([unit], [], place)
    changes: dict[str, Any] = {k: bool(v) if k in _FLAGS else v for k, v in ruling.values.items()}
    game.update([unit], **changes)
    unit = game.position.units[unit.id]
    if not unit.manpower:
        game.remove(unit)
        game.set(eliminated=(*game.position.eliminated, unit))
    elif place:
        return (*game.hooks.entered(game, [unit], place, "retreat"), Regroup())
    return (Regroup(),)
