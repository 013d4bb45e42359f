"""11.0: reinforcements march on from the table's edge."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from cvgame.boards.shapes import offset, relative, stepped
from cvgame.engine.decisions import Decision
from cvgame.engine.frozen import replace
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Option
from cvgame.engine.poses import INCH, Course, Pose, answer_of, course_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.valour.battle import Battle, Brigade
from cvgame.games.valour.detours import Detours
from cvgame.games.valour.leaders import beside
from cvgame.games.valour.posing import Ride, carry_out, posing
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.travel import (
    KEEP_OFF,
    Ruling,
    barred_way,
    cannot_reform,
    measure,
    no_room,
    pinning,
    reach,
    square_stands,
    too_far,
    too_near,
)

_FRONTAGE = 6 * INCH


def gate(battle: Battle, brigade: Brigade) -> Pose:
    """Its point on the edge, facing inward."""
    x, y = battle.spot(brigade.orders.entry or (0, 0))
    _, _, east, south = battle.ground.box
    return Pose(x, y, 0 if y == south else 180 if y == 0 else 270 if x == east else 90)


def due(game: Valour, brigade: Brigade) -> list[Unit]:
    waiting, now = game.position.waiting, game.position.round
    return [game[key] for key in brigade.units if waiting.get(key, now + 1) <= now]


class Entrance:
    def __init__(self, game: Valour, unit: Unit) -> None:
        self.game, self.gate = game, gate(game.battle, game.battle.brigades[unit.brigade])
        formations = game.formations(unit)
        self.column = formations.index("march column") if "march column" in formations else 0
        self.unit = game.posed(unit, self.gate._replace(formation=self.column))

    def rule(self, course: Course) -> Ruling:
        game, after = self.game, self.game.posed(self.unit, course[-1])
        reformed = after.formation != self.unit.formation
        column = self.column if reformed else course[-1].formation
        marching = game.posed(self.unit, self.gate._replace(formation=column))
        poses = [pose._replace(formation=column) for pose in course]
        if reformed:
            poses[-1] = poses[-1]._replace(facing=[self.gate, *poses][-2].facing)
        allowed = reach(game, self.unit, 1 if reformed else 2)
        fault = no_room(game, after) or next(
            (too_near(game, e) for e in pinning(game, after)), None
        )
        if reformed and not fault:
            halted = game.posed(after, poses[-1])
            fault = cannot_reform(game, halted, after, entering=True)
        if after.formation == "square":
            fault = square_stands()
        rulings = []
        for aside in (max(-_FRONTAGE, min(_FRONTAGE, relative(self.gate, course[0])[0])), 0):
            start = Pose(*offset(self.gate, aside, 0), self.gate.facing, column)
            travel = measure(game, marching, (start, *poses), entering=True)
            refusal = too_far(travel, allowed, "11.0")
            refusal = refusal or barred_way(game, after, travel, (), entering=True)
            rulings.append(Ruling("enter", after, fault or refusal, travel, allowed, reformed))
        return min(rulings, key=lambda ruling: (ruling.refusal is not None, ruling.travel.used))

    def _courses(self) -> list[Course]:
        """Straight in, as far as it can, nearest to its point first."""
        step, depth = 3 * INCH, self.game.battle.layout(self.unit).depth
        aheads = range(reach(self.game, self.unit, 2), depth - 1, -step)
        return [
            (Pose(*offset(self.gate, aside, ahead), self.gate.facing, self.column),)
            for ahead in (*aheads, depth)
            for aside in sorted(range(-_FRONTAGE, _FRONTAGE + 1, step), key=abs)
        ]

    def least(self) -> Course | None:
        courses = self._courses()
        courses += [(pose._replace(formation=0),) for (pose,) in courses]
        roomy = (c for c in courses if not no_room(self.game, self.game.posed(self.unit, c[0])))
        tries = chain(roomy, self._detours())
        return next((course for course in tries if not self.rule(course).refusal), None)

    def _detours(self) -> Iterator[Course]:
        """Ways that slant, wheel or wind to any patch of ground with room."""
        game, gate = self.game, self.gate
        asides = range(-_FRONTAGE, _FRONTAGE + 1, _FRONTAGE // 2)
        starts = [Pose(*offset(gate, aside, 0), gate.facing) for aside in asides]
        for turn in (0, -90, 90, -45, 45):
            facings = gate.facing, (gate.facing + turn) % 360
            allowed = reach(game, self.unit, 2)
            detours = Detours(game, self.unit, allowed, (), facings, entering=True)
            for way in detours.ways(starts, detours.nooks(facings[1], KEEP_OFF)):
                yield tuple(pose._replace(formation=self.column) for pose in way)

    def whims(self, generator: Generator) -> Iterator[Course]:
        for (pose,) in generator.sample(self._courses(), 4):
            pose = stepped(pose, generator.below(360), generator.below(2 * INCH))
            yield (pose._replace(formation=generator.choice((0, self.column))),)

    def zone(self) -> tuple[int, int, int, int]:
        corners = offset(self.gate, -_FRONTAGE, 0), offset(self.gate, _FRONTAGE, INCH)
        xs, ys = map(sorted, zip(*corners, strict=True))
        return xs[0], ys[0], xs[1], ys[1]


@stored("valour.arrive")
class Arrive(Step[Valour]):
    """The brigade's next unit comes on."""

    brigade: str
    led_on: bool = False
    """Its leader has just come on too, and rides once all the units have."""

    def _entrance(self, game: Valour) -> Entrance | None:
        units = due(game, game.battle.brigades[self.brigade])
        return Entrance(game, units[0]) if units else None

    def ask(self, game: Valour) -> Decision | None:
        entrance = self._entrance(game)
        if entrance is None or (least := entrance.least()) is None:
            return None
        unit, zone = entrance.unit, entrance.zone()
        offers = (
            posing(game, unit, entrance.rule, entrance.whims, least=least, zone=zone, rule="11.0"),
            Option("march", t("March straight on"), weight=2),
        )
        prompt = t("Bring on {name}: two moves, or one and a reform.", name=game.name(unit))
        prompt = game.addressed(prompt, unit)
        return Decision(
            unit.side, prompt, "11.0", offers, focus=(game.place_at(entrance.gate[:2]),)
        )

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        entrance = self._entrance(game)
        assert entrance is not None
        ruling = entrance.rule(course_of(answer or answer_of(entrance.least() or ())))
        unit = ruling.unit
        game.set(waiting={k: v for k, v in game.position.waiting.items() if k != unit.id})
        game.mark("acted", unit.id)
        following = carry_out(game, ruling)
        if self.brigade in game.position.leaders:
            return (*following, self)
        game.put(beside(game, replace(game[self.brigade], facing=unit.facing), unit))
        game.mark("tried", self.brigade)
        return (*following, replace(self, led_on=True))

    def run(self, game: Valour) -> Steps:
        if (entrance := self._entrance(game)) is None:
            return (Ride(self.brigade),) if self.led_on else ()
        unit, position = entrance.unit, game.position
        game.set(waiting=position.waiting | {unit.id: position.round + 1})
        text = t("{name} has no room to enter, and waits a turn.", name=game.name(unit))
        game.log("delay", "11.0", text, unit.side)
        return (self,)
