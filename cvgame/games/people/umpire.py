"""What an umpire may overrule in For the People. Strategic Will changes only if he changes it."""

from collections.abc import Iterator, Mapping

from cvgame.engine import umpire
from cvgame.engine.frozen import replace
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side, enemy_of
from cvgame.engine.steps import Steps
from cvgame.engine.umpire import HOLDERS, TRACKS, Dial, Ruling, Subject, Umpire, flag
from cvgame.engine.words import t
from cvgame.games.people.position import Force, WillChange
from cvgame.games.people.referee import People, less, without
from cvgame.games.people.troops import join, take_command

_MOST_SP, _MOST_WILL, _MOST_LEVEL = 99, 999, 5
_SPACE = "space:"


def _tracks(game: People) -> Iterator[Dial]:
    position = game.position
    for side in SIDES:
        label = t("Strategic Will of the {side}", side=SIDE_NAMES[side])
        yield Dial(side, label, game.will(side), _MOST_WILL, 1)
    yield Dial("blockade", t("Blockade"), position.blockade, _MOST_LEVEL - position.intervention)
    yield Dial("amphibious", t("Amphibious"), position.amphibious, _MOST_LEVEL)


def _space(game: People, place: str) -> Iterator[Dial]:
    position = game.position
    control = umpire.holder("control", t("Control"), game.control(place))
    yield control._replace(least=game.war.homes[place] is not None)
    for side in SIDES:
        label = t("Infantry SP of the {side}", side=SIDE_NAMES[side])
        yield Dial(side, label, game.at(place, side).infantry, _MOST_SP)
    if place not in game.war.coastal_forts:
        yield umpire.holder("fort", t("Fort"), position.forts.get(place))
    if game.board.spaces[place].resource:
        yield flag("destroyed", t("Resource destroyed"), place in position.destroyed)


class PeopleUmpire(Umpire[People]):
    def subjects(self, game: People) -> Iterator[Subject]:
        position = game.position
        barred = (
            umpire.IN_COMBAT if position.battle else umpire.ON_THE_MOVE if position.march else ""
        )
        yield Subject(TRACKS, t("Tracks"), tuple(_tracks(game)))
        for force in position.forces.values():
            name = t("The whole force at {place}", place=force.place)
            yield Subject(force.place, name, (), force.side, force.place, True, barred)
            for general in force.generals:
                riders = position.brigades.get(general, 0)
                dials = (Dial("cavalry", t("Cavalry SP"), riders, 2, 1),) * bool(riders)
                yield Subject(general, general, dials, force.side, force.place, True, barred)
        for place in game.board.spaces:
            yield Subject(
                _SPACE + place, place, (*_space(game, place),), None, place, False, barred
            )

    def apply(self, game: People, ruling: Ruling) -> Steps:
        position, name, values = game.position, ruling.subject, ruling.values
        if name == TRACKS:
            _set_tracks(game, values)
        elif name.startswith(_SPACE):
            _set_space(game, name.removeprefix(_SPACE), values)
        elif ruling.place and name in position.forces:
            game.set(forces=without(position.forces, name))
            _arrive(game, replace(position.forces[name], place=ruling.place))
        elif force := game.force_of(name):
            if "cavalry" in values:
                game.set(brigades=position.brigades | {name: values["cavalry"]})
            if ruling.place:
                commander = "" if force.commander == name else force.commander
                _stand(
                    game, replace(force, generals=less(force.generals, name), commander=commander)
                )
                take_command(game, force.place, force.side)
                _arrive(game, Force(force.side, ruling.place, 0, (name,)))
        return ()


def _stand(game: People, force: Force) -> None:
    if force.army and not game.sp(force):
        raise Refusal("5.36", t("An army needs at least 1 SP."))
    elite = min(force.elite, game.sp(force))
    game.put(replace(force, spent=min(force.spent, force.infantry), elite=elite))


def _clear_of_enemy(game: People, side: Side, place: str) -> None:
    there = game.position.forces.get(place)
    if (there and there.side != side) or game.fort(place) == enemy_of(side):
        raise Refusal("", t("The enemy is in {place}.", place=place))


def _arrive(game: People, force: Force) -> None:
    _clear_of_enemy(game, force.side, force.place)
    if force.army and game.at(force.place, force.side).army:
        raise Refusal("5.24", t("Two armies cannot stay in one space."))
    join(game, force)


def _set_tracks(game: People, values: Mapping[str, int]) -> None:
    for side in (side for side in SIDES if side in values):
        position, total = game.position, values[side]
        change = WillChange(side, position.turn, total - game.will(side), total, umpire.GRANTED)
        will = position.will | {side: replace(position.will[side], points=total)}
        game.set(will=will, history=(*position.history, change))
    game.set(**{key: values[key] for key in ("blockade", "amphibious") if key in values})


def _set_space(game: People, place: str, values: Mapping[str, int]) -> None:
    position = game.position
    if "control" in values:
        side, markers = HOLDERS[values["control"]], without(position.control, place)
        game.set(
            control=markers if side in (None, game.war.homes[place]) else markers | {place: side}
        )
    if "fort" in values:
        side, forts = HOLDERS[values["fort"]], without(position.forts, place)
        game.set(forts=forts | {place: side} if side else forts)
    if "destroyed" in values:
        game.set(destroyed=(*less(position.destroyed, place), *[place] * values["destroyed"]))
    for each in sorted((side for side in SIDES if side in values), key=values.__getitem__):
        if values[each]:
            _clear_of_enemy(game, each, place)
        _stand(game, replace(game.at(place, each), infantry=values[each]))
