"""What an umpire may overrule in the Valley."""

from collections.abc import Iterator

from cvgame.engine import umpire
from cvgame.engine.frozen import replace
from cvgame.engine.steps import Steps
from cvgame.engine.umpire import TRACKS, Dial, Ruling, Subject, Umpire, flag
from cvgame.engine.words import Words, t
from cvgame.games.valley.occupation import settle
from cvgame.games.valley.position import Unit, Works
from cvgame.games.valley.referee import Valley
from cvgame.games.valley.zones import ChooseFacing

_MOST_STRENGTH = 199
_FLAGS = ("demoralised", "depleted")


def _dials(game: Valley, unit: Unit) -> Iterator[Dial]:
    if unit.is_commander:
        yield Dial("strength", t("Strength"), unit.strength, _MOST_STRENGTH, unit.is_detachment)
        yield flag("demoralised", t("Demoralised"), unit.demoralised)
    else:
        yield flag("depleted", t("Depleted"), unit.depleted)
    if unit.strength:
        yield flag("entrenched", t("Entrenched"), game.entrenched(unit.place, unit.side))
    if unit.facing is not None:
        yield umpire.facing(game.board, unit.facing)


def _barred(game: Valley, unit: Unit) -> Words:
    position = game.position
    if position.battle:
        return umpire.IN_COMBAT
    moving = any(unit.id in (*each.waiting, *each.column) for each in position.activations)
    return umpire.ON_THE_MOVE if moving else ""


class ValleyUmpire(Umpire[Valley]):
    def subjects(self, game: Valley) -> Iterator[Subject]:
        position = game.position
        tracks = list(umpire.grants(position.awards))
        if position.lincoln is not None:
            last = len(game.charts.lincoln.boxes) - 1
            tracks.append(Dial("lincoln", t("Lincoln’s box"), position.lincoln, last))
        yield Subject(TRACKS, t("Tracks"), tuple(tracks))
        for unit in position.units.values():
            dials, barred = tuple(_dials(game, unit)), _barred(game, unit)
            yield Subject(unit.id, unit.name, dials, unit.side, unit.place, True, barred)

    def docket(self, game: Valley, pending: Steps) -> list[Subject]:
        """Cavalry can choose its facing wherever it then stands."""
        return super().docket(game, tuple(s for s in pending if not isinstance(s, ChooseFacing)))

    def apply(self, game: Valley, ruling: Ruling) -> Steps:
        position, values = game.position, ruling.values
        if ruling.subject == TRACKS:
            lincoln = values.get("lincoln", position.lincoln)
            game.set(awards=umpire.granted(position.awards, values), lincoln=lincoln)
            return ()
        before = position.units[ruling.subject]
        unit = replace(
            before,
            strength=values.get("strength", before.strength),
            facing=values.get("facing", before.facing),
        )
        if ruling.place:
            game.set(moves=position.moves + 1)
            unit = replace(unit, place=ruling.place, entrained=False, entered=game.position.moves)
        if ruling.place or not unit.strength:
            game.set(tasks=tuple(task for task in position.tasks if unit.id not in task.units))
        game.put(unit)
        game.update([unit], **{key: bool(values[key]) for key in _FLAGS if key in values})
        if "entrenched" in values:
            others = [w for w in position.works if w != game.works(unit.place, unit.side)]
            game.set(works=(*others, *[Works(unit.place, unit.side)] * values["entrenched"]))
        settle(game, *dict.fromkeys((before.place, unit.place)))
        return ()
