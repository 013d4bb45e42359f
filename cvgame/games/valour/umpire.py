"""What an umpire may overrule on the open table."""

from collections.abc import Iterator

from cvgame.engine import umpire
from cvgame.engine.frozen import replace
from cvgame.engine.poses import INCH
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import SIDE_NAMES, SIDES
from cvgame.engine.steps import Steps
from cvgame.engine.umpire import HOLDERS, TRACKS, Dial, Ruling, Subject, Umpire
from cvgame.engine.words import Words, t
from cvgame.games.valour.formations import FORMATION_NAMES
from cvgame.games.valour.leaders import no_spot
from cvgame.games.valour.morale import rout
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.travel import no_room


def _tracks(game: Valour) -> Iterator[Dial]:
    for side in SIDES:
        label = t("Defeats suffered by the {side}", side=SIDE_NAMES[side])
        yield Dial(side, label, game.position.defeats[side], 99)
    for index, goal in enumerate(game.battle.goals):
        yield umpire.holder(str(index), goal.name, game.position.holders[index])


def _dials(game: Valour, unit: Unit) -> Iterator[Dial]:
    if not unit.profile:
        return
    yield Dial("losses", t("Losses"), unit.losses, game.profile(unit).tenacity)
    yield Dial("facing", t("Facing, in degrees"), unit.facing, 359)
    formations = game.formations(unit)
    names = (FORMATION_NAMES[each] for each in formations)
    yield umpire.choice("formation", t("Formation"), formations.index(unit.formation), *names)
    if unit.id in game.position.units:
        yield umpire.flag("routed", t("Routed"), False)


def _barred(game: Valour) -> Words:
    position = game.position
    if position.tallies or position.targets:
        return umpire.IN_COMBAT
    return t("Finish the set-up first.") if position.phase == "deployment" else ""


class ValourUmpire(Umpire[Valour]):
    def subjects(self, game: Valour) -> Iterator[Subject]:
        position, barred = game.position, _barred(game)
        yield Subject(TRACKS, t("Tracks"), tuple(_tracks(game)))
        routed = (game[key] for key in position.routed if game[key].brigade in position.leaders)
        for unit in (*position.units.values(), *position.leaders.values(), *routed):
            place = None if unit.id in position.routed else game.place(unit)
            dials = tuple(_dials(game, unit))
            yield Subject(unit.id, game.name(unit), dials, unit.side, place, True, barred)

    def pivots(self, subject: Subject) -> tuple[str, ...]:
        """A leader, who has no dials, is named throughout his brigade's activation."""
        return (subject.id,) if subject.dials else ()

    def apply(self, game: Valour, ruling: Ruling) -> Steps:
        position, values = game.position, ruling.values
        if ruling.subject == TRACKS:
            holders = (
                HOLDERS[values[str(index)]] if str(index) in values else side
                for index, side in enumerate(position.holders)
            )
            defeats = {side: values.get(side, position.defeats[side]) for side in SIDES}
            game.set(holders=tuple(holders), defeats=defeats)
            return ()
        unit = game[ruling.subject]
        if values.get("routed"):
            rout(game, unit, "9.3", t("{name} routs.", name=game.name(unit)), tested=False)
            return ()
        if unit.id in position.routed and not ruling.place:
            raise Refusal("", t("Give a place for a piece that is off the map."))
        unit = replace(unit, losses=values.get("losses", unit.losses))
        if ruling.place or values.keys() - {"losses"}:
            unit = _posed(game, unit, ruling)
        game.put(unit)
        game.set(routed=tuple(key for key in position.routed if key != unit.id))
        return ()


def _posed(game: Valour, unit: Unit, ruling: Ruling) -> Unit:
    """It turns about its middle, and a place is where its middle is to be."""
    if unit.post and not ruling.place:
        raise Refusal("T.3.5", t("A garrison has no facing or formation; give it a place outside."))
    x, y = game.battle.board.centre(ruling.place or game.place(unit))
    posed = replace(unit, x=0, y=0, post="", facing=ruling.values.get("facing", unit.facing))
    if "formation" in ruling.values:
        posed = replace(posed, formation=game.formations(unit)[ruling.values["formation"]], files=0)
    middle = game.footprint(posed).middle
    posed = replace(posed, x=round(x * INCH - middle[0]), y=round(y * INCH - middle[1]))
    if refusal := (no_room if unit.profile else no_spot)(game, posed):
        raise refusal
    for leader in game.position.leaders.values():
        if unit.profile and game.gap(leader, posed) == 0:
            raise Refusal("6.3", t("It would be touching {name}.", name=game.name(leader)))
    return posed
