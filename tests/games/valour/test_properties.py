"""Seeded random games: nothing overlaps, and the table may be mirrored or turned.

CVGAME_SEEDS=20 plays that many games of every scenario.
"""

import os
from dataclasses import replace
from itertools import combinations

import pytest
import shapely
from shapely import affinity

from cvgame.engine.decisions import Action
from cvgame.engine.door import carry_out, resume
from cvgame.engine.events import log_line
from cvgame.engine.generator import Generator
from cvgame.engine.match import Match
from cvgame.engine.poses import Pose, Posing, answer_of, course_of
from cvgame.engine.refusal import Refusal
from cvgame.games.registry import GAMES
from tests.conformance.trial import actions
from tests.games.valour.kit import CS, LIBRARY, US

SOAK = int(os.environ.get("CVGAME_SEEDS", 0))
OBSTACLES = [
    {"kind": "river", "points": [[0, 12], [30, 19], [48, 17]], "width": 1},
    {"kind": "wall", "points": [[36, 24], [44, 26]], "high": True},
    {"kind": "hill", "centre": [10, 12], "size": [14, 8]},
]


def reopened(name, change):
    data = LIBRARY.rules(f"valour/{name}").data
    scenario = change(data["scenario"])
    return GAMES["valour"].open(name, data | {"scenario": scenario}, {})


def rough_crossroads():
    return reopened("crossroads", lambda s: s | {"terrain": [*s["terrain"], *OBSTACLES]})


def drawn(base):
    """From the scene alone, so that the rules' own geometry is not trusted."""
    x, y = base.centre
    if base.figures in ("leader", "general"):
        return shapely.Point(x, y).buffer(base.width / 2 - 0.02)
    wide, deep = base.width / 2 - 0.02, base.depth / 2 - 0.02
    return affinity.rotate(shapely.box(x - wide, y - deep, x + wide, y + deep), base.facing)


def assert_tidy(rules, position, closed):
    afield = {k for k, each in (position.units | position.leaders).items() if not each.post}
    pieces = [piece for piece in rules.scene(position, None).pieces() if piece.id in afield]
    bases = [drawn(base) for piece in pieces for base in piece.stand.bases]
    assert shapely.box(*rules.board.bounds()).covers(bases).all()
    assert not closed.intersects(bases).any()
    assert not any(one.intersects(other) for one, other in combinations(bases, 2))


def wild(offer, generator):
    """A course that no thought has gone into."""
    (x, y, *_), formations = offer.start, len(offer.formations)
    pose = Pose(x + generator.between(-900, 900), y + generator.between(-900, 900), 0)
    facing = generator.choice((offer.start.facing, generator.below(360)))
    return answer_of([pose._replace(facing=facing, formation=generator.below(formations))])


def wild_game(rules, seed):
    """Each action with its outcome or its refusal. Half the courses tried are wild ones."""
    moment, generator = Match.start(rules, seed).moment, Generator.seeded(seed, 9)
    while decision := moment.decision:
        offers = decision.open_offers
        offer = generator.weighted(offers, [each.weight for each in offers])
        untamed = isinstance(offer, Posing) and generator.below(2)
        answer = wild(offer, generator) if untamed else offer.sample(generator)
        action = Action(decision.side, offer.id, answer)
        try:
            outcome = carry_out(rules, moment, action)
        except Refusal as refusal:
            assert untamed
            yield moment, action, refusal
        else:
            yield moment, action, outcome
            moment = outcome.moment


@pytest.mark.parametrize("seed", range(SOAK or 5))
def test_no_legal_sequence_overlaps_leaves_the_table_or_enters_closed_ground(seed):
    rules = rough_crossroads()
    roads = shapely.box(22.5, 0, 25.5, 36) | shapely.box(0, 16.5, 48, 19.5)
    river = shapely.LineString([(0, 24), (30, 17), (48, 19)]).buffer(0.5) - roads
    posts = shapely.box(6.5, 11, 11.5, 15) | shapely.box(36, 20.5, 42, 25.5)
    closed, moves = river | posts | shapely.LineString([(36, 12), (44, 10)]), 0
    for moment, _, outcome in wild_game(rules, seed):
        if not isinstance(outcome, Refusal):
            position, before = outcome.moment.state.position, moment.state.position
            if (position.units, position.leaders) != (before.units, before.leaders):
                assert_tidy(rules, position, closed)
                moves += 1
    assert moves > 20


class Mirror:
    def __init__(self, width, depth):
        self.width, self.depth = width, depth

    def sizes(self, pair):
        return pair

    def point(self, x, y):
        return [round(self.width - x, 2), y]

    def pose(self, x, y, facing):
        return self.width * 100 - x, y, -facing % 360


class QuarterTurn(Mirror):
    def sizes(self, pair):
        return pair[::-1]

    def point(self, x, y):
        return [y, round(self.width - x, 2)]

    def pose(self, x, y, facing):
        return self.depth * 100 - y, x, (facing + 90) % 360


def moved(data, how, key=""):
    """A scenario's data, with every point of it moved."""
    if isinstance(data, dict):
        return {name: moved(item, how, name) for name, item in data.items()}
    if not isinstance(data, list):
        return data
    if key in ("table", "size"):
        return how.sizes(data)
    if data and isinstance(data[0], int | float):
        return how.point(*data)
    return [moved(item, how) for item in data]


def twin_state(state, how):
    def twin(pieces):
        poses = {key: how.pose(each.x, each.y, each.facing) for key, each in pieces.items()}
        return {k: replace(pieces[k], x=x, y=y, facing=f) for k, (x, y, f) in poses.items()}

    def twin_step(step):
        if hasattr(step, "deed"):
            return replace(step, deed=twin_step(step.deed))
        return (
            replace(step, course=twin_course(step.course, how)) if hasattr(step, "course") else step
        )

    position = state.position
    position = replace(position, units=twin(position.units), leaders=twin(position.leaders))
    return replace(state, position=position, steps=tuple(map(twin_step, state.steps)))


def twin_course(answer, how):
    return answer_of(Pose(*how.pose(*pose[:3]), pose.formation) for pose in course_of(answer))


def without_facing(state):
    """A commander has no front, and one who comes on takes any."""
    leaders = {key: replace(each, facing=0) for key, each in state.position.leaders.items()}
    return replace(state, position=replace(state.position, leaders=leaders))


@pytest.mark.parametrize("kind", [Mirror, QuarterTurn])
@pytest.mark.parametrize(
    ("name", "seed"),
    [(name, seed) for name, n in (("rough", 3), ("kernstown", 1)) for seed in range(SOAK or n)],
)
def test_a_mirrored_or_turned_table_plays_the_same(name, seed, kind):
    rules = rough_crossroads() if name == "rough" else LIBRARY.rules(f"valour/{name}")
    how = kind(*rules.data["scenario"]["table"])
    twin = GAMES["valour"].open(
        name, rules.data | {"scenario": moved(rules.data["scenario"], how)}, {}
    )
    other = None
    for moment, action, outcome in wild_game(rules, seed):
        other = other or resume(twin, twin_state(moment.state, how))
        assert [o.id for o in other.decision.open_offers] == [
            o.id for o in moment.decision.open_offers
        ]
        if isinstance(moment.decision.offer(action.offer), Posing):
            action = replace(action, answer=twin_course(action.answer, how))
        elif action.offer in ("back", "march"):
            # These buttons prefer one hand to the other, so give the twin the same course.
            offer = moment.decision.offers[0]
            action = Action(action.side, offer.id, twin_course(offer.default(), how))
        if isinstance(outcome, Refusal):
            with pytest.raises(Refusal) as caught:
                carry_out(twin, other, action)
            assert caught.value.rule == outcome.rule
            continue
        _, events, other = carry_out(twin, other, action)
        assert list(map(log_line, events)) == list(map(log_line, outcome.events))
        assert without_facing(other.state) == without_facing(twin_state(outcome.moment.state, how))
    assert other.state.verdict is not None


@pytest.mark.parametrize(
    ("name", "games"), [("crossroads", 6), ("kernstown", 2), ("cedar-mountain", 1)]
)
def test_random_games_end_in_a_verdict_with_fire_melees_and_routs(name, games):
    seen = set()
    for seed in range(SOAK or games):
        match = LIBRARY.open(f"valour/{name}", seed)
        for _ in actions(match, 5000):
            pass
        assert match.verdict.winner in (US, CS, "draw")
        assert match.rules.faults(match.state.position) == []
        seen |= {event.kind for _, event in match.events(None)}
    assert seen >= {"fire", "melee", "rout", "defeat", "objective"}
