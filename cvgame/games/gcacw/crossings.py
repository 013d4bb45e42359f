"""10.0: building, destroying and repairing bridges and ferries."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from cvgame.boards.hexboard import hexside
from cvgame.engine.chance import Reading
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Option
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, UNION, enemy_of
from cvgame.engine.steps import Dice, Rolling, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.gcacw.position import CV, Ids, Pontoon, Unit
from cvgame.games.gcacw.referee import Gcacw, district
from cvgame.games.gcacw.terrain import MAJOR, RIVER, crossing_id

PRINTED_PONTOON = "pontoon bridge"
_KINDS = {"bridge": t("bridge"), "ferry": t("ferry"), "pontoon": t("pontoon bridge")}
"""Those that can be destroyed."""
_NAMES = _KINDS | {"ford": t("ford"), "dam": t("dam")}


def crossing_name(game: Gcacw, kind: str, far: str) -> Words:
    return t("the {crossing} to {place}", crossing=_NAMES[kind], place=game.label(far))


def _floats(game: Gcacw, kind: str, a: str, b: str) -> bool:
    """SJW adv 7.0: Chatham Bridge is a Union pontoon, though the map prints it."""
    return kind == "pontoon" or (kind == "bridge" and PRINTED_PONTOON in game.board.features(a, b))


def _take_down(game: Gcacw, kind: str, a: str, b: str, for_good: bool) -> None:
    if kind != "pontoon":
        game.set(destroyed=(*game.position.destroyed, crossing_id(kind, a, b)))
        return
    pontoons = game.position.pontoons
    gone = next(each for each in pontoons if each.hexside == hexside(a, b) and not each.destroyed)
    kept = tuple(each for each in pontoons if each is not gone)
    game.set(pontoons=(*kept, replace(gone, destroyed=True)) if for_good else kept)


def demolition_plans(game: Gcacw, unit: Unit) -> Iterator[Plan]:
    cost = game.charts.engineering.demolition_cost[
        "cavalry" if unit.kind == "cavalry" else "infantry"
    ]
    for far in game.country.neighbours(unit.place):
        if RIVER not in game.board.features(unit.place, far):
            continue
        for kind in game.terrain.crossings(unit.place, far):
            if kind in _KINDS:
                option = Option(
                    f"destroy:{kind}:{far}",
                    t("Destroy {what} ({n} MP)", what=crossing_name(game, kind, far), n=cost),
                    (unit.place, far),
                    rule="10.2",
                    menu=t("More"),
                    barred=_bar_demolition(game, unit, cost),
                    weight=2,
                )
                yield Plan(option, partial(_demolish, kind, far, cost))


def _bar_demolition(game: Gcacw, unit: Unit, cost: int) -> Refusal | None:
    if game.march.demolished:
        return Refusal("10.2", t("A unit tries one demolition in a march."))
    if unit.demoralized:
        return Refusal("11.0", t("A demoralized unit does no work on crossings."))
    if game.in_enemy_zone(unit):
        return Refusal("10.2", t("Nothing is destroyed from an enemy zone of control."))
    if game.march.points < cost:
        return Refusal("10.2", t("That takes {n} MP; {left} left.", n=cost, left=game.march.points))
    return None


def _demolish(kind: str, far: str, cost: int, game: Gcacw, answer: None) -> Steps:
    game.spend(cost)
    game.set_march(demolished=True)
    return (Demolish(kind, far),)


@stored("gcacw.demolish")
class Demolish(Rolling[Gcacw, bool]):
    kind: str
    far: str

    def dice(self, game: Gcacw) -> Dice | None:
        unit, table = game.position.units[game.march.unit], game.charts.engineering
        if _floats(game, self.kind, unit.place, self.far):
            return None
        modifiers: tuple[Modifier, ...]
        if self.kind == "ferry":
            southern, mounted = unit.side == CONFEDERATE, unit.kind == "cavalry"
            modifiers = (
                Modifier(table.confederate_ferry * southern, t("Confederate"), "10.2"),
                Modifier(game.module.cavalry_ferry * mounted, t("cavalry"), "AGA 10.2"),
            )
        else:
            major = MAJOR in game.board.features(unit.place, self.far)
            modifiers = (Modifier(table.major_bridge * major, t("major river"), "10.2"),)
        what = crossing_name(game, self.kind, self.far)
        label = t("Destroying {what} ({n} or less)", what=what, n=table.demolition)
        return Dice(unit.side, label, "10.2", 1, modifiers, (unit.place, self.far))

    def run(self, game: Gcacw) -> Steps:
        return self.apply(game, True)

    def read(self, game: Gcacw, throw: Throw) -> Reading[bool]:
        done = throw.total <= game.charts.engineering.demolition
        return Reading(done, t("destroyed") if done else t("it stands"))

    def apply(self, game: Gcacw, effect: bool) -> Steps:
        unit = game.position.units[game.march.unit]
        if effect:
            _take_down(game, self.kind, unit.place, self.far, for_good=True)
            what = crossing_name(game, self.kind, self.far)
            text = t("{name} destroys {what}.", name=unit.name, what=what)
            game.log("crossing", "10.2", text, unit.side, places=(unit.place, self.far))
        return ()


class Job(NamedTuple):
    """Work on a river hexside in the Recovery Phase."""

    task: str
    """build, repair or dismantle."""
    kind: str
    unit: Unit
    far: str

    @property
    def id(self) -> str:
        return f"{self.task}:{self.kind}:{self.unit.id}:{self.far}"

    def label(self, game: Gcacw) -> Words:
        name, what = self.unit.name, crossing_name(game, self.kind, self.far)
        if self.task == "build":
            return t("{name}: bridge the river to {place}", name=name, place=game.label(self.far))
        if self.task == "repair":
            return t("{name}: repair {what}", name=name, what=what)
        return t("{name}: dismantle {what}", name=name, what=what)


def jobs(game: Gcacw, unit: Unit, tried: Ids) -> Iterator[Job]:
    """10.1 and 10.3. `tried` are the hexsides that have had their one attempt."""
    table, place = game.charts.engineering, unit.place
    fit = unit.fatigue <= table.builder_fatigue and game.value(unit) >= table.builder_value * CV
    if (
        unit.kind != "infantry"
        or unit.demoralized
        or not fit
        or game.hooks.bar(game, unit, "engineer")
    ):
        return
    for far in game.country.neighbours(place):
        side = hexside(place, far)
        if RIVER not in game.board.features(place, far) or side in tried:
            continue
        if game.at(far, enemy_of(unit.side)):
            continue
        standing = game.terrain.crossings(place, far)
        for kind in ("bridge", "ferry"):
            ours = unit.side == UNION or not _floats(game, kind, place, far)
            if crossing_id(kind, place, far) in game.position.destroyed and ours:
                yield Job("repair", kind, unit, far)
        if "bridge" in standing and unit.side == UNION and _floats(game, "bridge", place, far):
            yield Job("dismantle", "bridge", unit, far)
        laid = ((p.hexside, p.side) for p in game.position.pontoons if not p.destroyed)
        if (side, unit.side) in laid:
            yield Job("dismantle", "pontoon", unit, far)
        if not {"bridge", "dam", "pontoon"} & set(standing) and _has_boats(game, unit, far):
            yield Job("build", "pontoon", unit, far)


def _has_boats(game: Gcacw, unit: Unit, far: str) -> bool:
    """AGA 10.0 and SJW adv 7.0."""
    train = game.module.trains[unit.side]
    major = MAJOR in game.board.features(unit.place, far)
    limit = train.major if major else train.minor
    used = sum(p.side == unit.side and p.major == major for p in game.position.pontoons)
    if (limit is not None and used >= limit) or train.district not in ("", district(unit)):
        return False
    return not major or train.major_river in ("", game.country.river_name(unit.place, far))


@stored("gcacw.work-on-crossing")
class WorkOnCrossing(Rolling[Gcacw, bool]):
    task: str
    kind: str
    unit: str
    far: str

    def _major(self, game: Gcacw) -> bool:
        return MAJOR in game.board.features(game.position.units[self.unit].place, self.far)

    def _needed(self, game: Gcacw) -> int:
        table = game.charts.engineering
        return table.major if self._major(game) else table.minor

    def dice(self, game: Gcacw) -> Dice | None:
        if self.task == "dismantle":
            return None
        unit = game.position.units[self.unit]
        rule = "10.3" if self.task == "repair" else "10.1"
        job = Job(self.task, self.kind, unit, self.far).label(game)
        rain = Modifier(game.charts.engineering.rain * game.raining, t("rain"), "12.0")
        label = t("{job} ({n} or less)", job=job, n=self._needed(game))
        return Dice(unit.side, label, rule, 1, (rain,), (unit.place, self.far))

    def run(self, game: Gcacw) -> Steps:
        unit = game.position.units[self.unit]
        _take_down(game, self.kind, unit.place, self.far, for_good=False)
        what = crossing_name(game, self.kind, self.far)
        text = t("{name} dismantles {what}.", name=unit.name, what=what)
        game.log("crossing", "10.1", text, unit.side, places=(unit.place, self.far))
        return ()

    def read(self, game: Gcacw, throw: Throw) -> Reading[bool]:
        done = throw.total <= self._needed(game)
        return Reading(done, t("done") if done else t("not done"))

    def apply(self, game: Gcacw, effect: bool) -> Steps:
        unit, position = game.position.units[self.unit], game.position
        if effect and self.task == "build":
            pontoon = Pontoon(hexside(unit.place, self.far), unit.side, self._major(game))
            game.set(pontoons=(*position.pontoons, pontoon))
        elif effect:
            mended = crossing_id(self.kind, unit.place, self.far)
            game.set(destroyed=tuple(each for each in position.destroyed if each != mended))
        return ()
