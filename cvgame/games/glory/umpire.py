"""What an umpire may overrule in Across the Rappahannock."""

from collections.abc import Iterator

from cvgame.engine import umpire
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Steps
from cvgame.engine.umpire import TRACKS, Dial, Ruling, Subject, Umpire, flag
from cvgame.engine.words import Words, t
from cvgame.games.glory.engineering import AdvanceWork
from cvgame.games.glory.names import called
from cvgame.games.glory.occupation import relocate, take_off
from cvgame.games.glory.position import Box, Unit
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.stacking import no_room

_BOXES: dict[Box, Words] = {
    "": t("on the map"),
    "withdrawn": t("withdrawn"),
    "recovery": t("recovering"),
    "eliminated": t("eliminated"),
}


def _dials(game: Glory, unit: Unit) -> Iterator[Dial]:
    if unit.fights:
        yield flag("disordered", t("Disordered"), unit.disordered)
        yield umpire.facing(game.board, unit.facing)
        yield umpire.choice("box", t("State"), list(_BOXES).index(unit.box), *_BOXES.values())


def _barred(game: Glory) -> Words:
    position = game.position
    if position.charge or (position.activation and position.activation.charges):
        return umpire.IN_COMBAT
    return t("Finish the set-up first.") if position.phase == "setup" else ""


class GloryUmpire(Umpire[Glory]):
    def subjects(self, game: Glory) -> Iterator[Subject]:
        position, barred = game.position, _barred(game)
        ground = Dial("ground", t("Ground"), position.ground, game.charts.ground.most, 1)
        yield Subject(TRACKS, t("Tracks"), (*umpire.grants(position.awards), ground))
        for unit in position.units.values():
            if unit.box in _BOXES:
                dials = tuple(_dials(game, unit))
                yield Subject(
                    unit.id, called(unit.id), dials, unit.side, unit.place or None, True, barred
                )

    def docket(self, game: Glory, pending: Steps) -> list[Subject]:
        """Work advances at the end of every activation, for whoever is then at it."""
        return super().docket(game, tuple(s for s in pending if not isinstance(s, AdvanceWork)))

    def apply(self, game: Glory, ruling: Ruling) -> Steps:
        position, values = game.position, ruling.values
        if ruling.subject == TRACKS:
            ground = values.get("ground", position.ground)
            game.set(awards=umpire.granted(position.awards, values), ground=ground)
            return ()
        if "disordered" in values:
            game.update([game.unit(ruling.subject)], disordered=bool(values["disordered"]))
        unit = game.unit(ruling.subject)
        if values.get("box"):
            take_off(game, unit, list(_BOXES)[values["box"]])
        elif ruling.place:
            _put(game, unit, ruling.place, values.get("facing"))
        elif not unit.place and values.keys() - {"disordered"}:
            raise Refusal("", t("Give a place for a piece that is off the map."))
        elif "facing" in values:
            game.turn_stack(unit.side, unit.place, values["facing"])
        return ()


def _put(game: Glory, unit: Unit, place: str, facing: int | None) -> None:
    """It keeps its facing, or takes that of the stack which it joins."""
    if game.at(place, enemy_of(unit.side)):
        raise Refusal("6.1", t("The enemy is in {place}.", place=game.label(place)))
    if refusal := no_room(game, unit, place):
        raise refusal
    facing = game.line(unit.side).get(place, [unit])[0].facing if facing is None else facing
    logged = len(game.events)
    relocate(game, unit, (place,), facing, "", "")
    game.events[logged:] = [event for event in game.events[logged:] if event.text]
