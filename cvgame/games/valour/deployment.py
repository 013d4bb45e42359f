"""2.1: a ready layout for each army, which its player may then adjust."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any

from cvgame.boards.shapes import Footprint, gap, inside, offset, relative
from cvgame.engine.decisions import Decision
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Option
from cvgame.engine.poses import INCH, Course, Pose, course_of
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.valour.battle import Battle, Brigade, general_of
from cvgame.games.valour.formations import hundredths
from cvgame.games.valour.leaders import make_way, set_down
from cvgame.games.valour.moves import cannot_occupy
from cvgame.games.valour.placings import stand_placed
from cvgame.games.valour.posing import posing
from cvgame.games.valour.position import Position, Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.travel import Ruling, no_ground, no_room
from cvgame.games.valour.whims import nudges

_INTERVAL = 120
"""Wide enough that neighbours do not mask each other's fire."""


class NoRoom(Exception):
    def __init__(self, side: Side) -> None:
        self.side = side


class _Zone:
    """Seen from the middle of its front edge."""

    def __init__(self, game: Valour, side: Side) -> None:
        self.game, self.side, self.box = game, side, game.battle.zone(side)
        left, top, right, bottom = self.box
        middle = Pose((left + right) // 2, (top + bottom) // 2, game.battle.forward(side))
        self.half, ahead = map(abs, relative(middle, (left, top)))
        self.front, self.depth = Pose(*offset(middle, 0, ahead), middle.facing), 2 * ahead
        standing = (*game.position.units.values(), *game.position.leaders.values())
        placed = game.battle.scenario.force(enemy_of(side)).placed
        self.taken: list[Footprint] = [game.footprint(each) for each in standing if placed]

    def anchors(self, brigades: list[Brigade]) -> Iterator[int]:
        for number, brigade in enumerate(brigades):
            if (at := brigade.orders.at) is None:
                yield self.half * (2 * number + 1) // len(brigades) - self.half
            else:
                yield relative(self.front, self.game.battle.spot((at, at)))[0]

    def place(self, unit: Unit, right: int, back: int = 0) -> None:
        """As near as can be to that point, and rather beside it than behind."""
        game, back = self.game, min(back, self.depth)
        right = max(-self.half, min(self.half, right))
        for x, y in _nearby(2 * self.half, self.depth):
            if abs(right + x) > self.half or not 0 <= back + y <= self.depth:
                continue
            after = game.posed(unit, Pose(*offset(self.front, right + x, -back - y), self.front[2]))
            footprint = game.footprint(after)
            if not inside(footprint, self.box):
                continue
            crowded = any(gap(footprint, other) < _INTERVAL - 10 for other in reversed(self.taken))
            if not crowded and not no_ground(game, after):
                self.taken.append(footprint)
                game.put(after)
                return
        raise NoRoom(self.side)

    def fill(self) -> None:
        battle = self.game.battle
        own = [b for b in battle.brigades.values() if b.side == self.side and not b.orders.round]
        anchors = list(self.anchors(own))
        for brigade, anchor in zip(own, anchors, strict=True):
            units = [battle.roster[key] for key in brigade.units]
            widths = [battle.layout(unit).width + _INTERVAL for unit in units]
            left = anchor - sum(widths) // 2
            for unit, width in zip(units, widths, strict=True):
                self.place(unit, left + width // 2, hundredths(brigade.orders.behind))
                left += width
        for brigade, anchor in zip(own, anchors, strict=True):
            self.place(battle.roster[brigade.id], anchor, hundredths(brigade.orders.behind + 4))
        behind = 11 * INCH
        self.place(
            battle.roster[general_of(self.side)], sum(anchors) // len(anchors or [0]), behind
        )


@lru_cache(maxsize=8)
def _nearby(width: int, depth: int) -> list[tuple[int, int]]:
    across, along = (range(-(n // INCH) * INCH, n + 1, INCH) for n in (width, depth))
    return sorted(((x, y) for x in across for y in along), key=lambda p: abs(p[0]) + 2 * abs(p[1]))


def ready_position(battle: Battle) -> Position:
    """Raises `NoRoom` if an army does not fit in its zone."""
    scenario = battle.scenario
    waiting = {
        key: brigade.orders.round
        for brigade in battle.brigades.values()
        if brigade.orders.round
        for key in brigade.units
    }
    holders = tuple(objective.held_by for objective in scenario.objectives)
    defeats = {side: scenario.force(side).defeats for side in SIDES}
    game = Valour(battle, Position({}, {}, waiting, holders=holders, defeats=defeats))
    stand_placed(game)
    for side in SIDES:
        if not scenario.force(side).placed:
            _Zone(game, side).fill()
    return game.position


def deploy(game: Valour, unit: Unit, course: Course) -> Ruling:
    if not unit.profile:
        ruling = set_down(game, unit, course[-1])
    elif post := game.ground.post_at(course[-1][:2]):
        turned = replace(unit, facing=course[-1].facing)
        ruling = Ruling("occupy", game.posted(turned, post), cannot_occupy(game, unit, post))
    else:
        after = game.posed(unit, course[-1])
        ruling = Ruling("deploy", after, no_room(game, after))
    if not inside(game.footprint(ruling.unit), game.battle.zone(unit.side)):
        refusal = Refusal("2.1", t("All of it must be inside the deployment zone."))
        return ruling._replace(refusal=refusal)
    return ruling


@stored("valour.deploy")
class Deploy(Step[Valour]):
    side: Side

    def ask(self, game: Valour) -> Decision:
        zone, pieces = (
            game.battle.zone(self.side),
            game.army(self.side) + game.commanders(self.side),
        )
        offers = [
            posing(
                game,
                each,
                partial(deploy, game, each),
                partial(nudges, game, each),
                zone=zone,
                weight=1,
            )
            for each in pieces
        ]
        done = Option("done", t("Ready"), weight=max(1, len(offers) // 3))
        prompt = t("Your army is drawn up. Drag anyone to change that, and then press Ready.")
        focus = game.focus(*pieces)
        return Decision(self.side, prompt, "2.1", (*offers, done), default="done", focus=focus)

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        if offer == "done":
            text = t("The {side} has deployed.", side=SIDE_NAMES[self.side])
            game.log("deployment", "2.1", text, self.side)
            return ()
        game.put((ruling := deploy(game, game[offer], course_of(answer))).unit)
        if ruling.unit.profile:
            make_way(game, ruling)
        return (self,)
