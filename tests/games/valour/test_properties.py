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
from cvgame.games.valour.formations import LIMBERS
from tests.conformance.trial import actions
from tests.games.valour.kit import CS, LIBRARY, US

SOAK = int(os.environ.get("CVGAME_SEEDS", 0))
OBSTACLES = [
    {"kind": "river", "points": [[0, 12], [30, 19], [48, 17]], "width": 1},
    {"kind": "wall", "points": [[36, 24], [44, 26]], "high": True},
    {"kind": "hill", "centre": [10, 12], "size": [14, 8]},
    {"kind": "building", "centre": [31, 12], "size": [4, 3], "facing": 30},
    {"kind": "wood", "points": [[15, 22], [20, 23], [19, 27], [16, 26]], "defendable": True},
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
    posts |= affinity.rotate(shapely.box(29, 22.5, 33, 25.5), 30)
    posts |= shapely.Polygon([(15, 14), (20, 13), (19, 9), (16, 10)])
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

    def angle(self, facing):
        return -facing % 360

    def limber(self, place):
        """One on the right goes to the left."""
        hand, gap = LIMBERS[place][1:]
        return [each[1:] for each in LIMBERS].index((-hand, gap))


class QuarterTurn(Mirror):
    def angle(self, facing):
        return facing

    def limber(self, place):
        return place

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
        return how.angle(data) if key == "facing" else data
    if key in ("table", "size"):
        return how.sizes(data)
    if data and isinstance(data[0], int | float):
        return how.point(*data)
    return [moved(item, how) for item in data]


def twin_state(game, state, how):
    def twin(unit):
        x, y, facing = how.pose(unit.x, unit.y, unit.facing)
        files = how.limber(unit.files) if is_battery(game, unit.id) else unit.files
        return replace(unit, x=x, y=y, facing=facing, files=files)

    def twin_step(step):
        if hasattr(step, "deed"):
            return replace(step, deed=twin_step(step.deed))
        if hasattr(step, "course"):
            return replace(step, course=twin_course(game, step.unit, step.course, how))
        return step

    position = state.position
    units, leaders = (
        {k: twin(u) for k, u in each.items()} for each in (position.units, position.leaders)
    )
    position = replace(position, units=units, leaders=leaders)
    return replace(state, position=position, steps=tuple(map(twin_step, state.steps)))


def is_battery(game, key):
    return bool(game[key].profile) and game.profile(game[key]).arm == "artillery"


def twin_course(game, key, answer, how):
    def array(index):
        if not is_battery(game, key):
            return index
        formation, place = game.arrays(game[key])[index]
        return game.arrays(game[key]).index((formation, how.limber(place)))

    return answer_of(Pose(*how.pose(*pose[:3]), array(pose[3])) for pose in course_of(answer))


def handless(events):
    """The log, without which hand a limber is on."""
    return [log_line(event).replace("the left", "the right") for event in events]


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
    other, game = None, rules.referee(rules.setup)
    for moment, action, outcome in wild_game(rules, seed):
        other = other or resume(twin, twin_state(game, moment.state, how))
        assert [o.id for o in other.decision.open_offers] == [
            o.id for o in moment.decision.open_offers
        ]
        if isinstance(moment.decision.offer(action.offer), Posing):
            action = replace(action, answer=twin_course(game, action.offer, action.answer, how))
        elif action.offer in ("back", "march"):
            # These buttons prefer one hand to the other, so give the twin the same course.
            offer = moment.decision.offers[0]
            action = Action(
                action.side, offer.id, twin_course(game, offer.id, offer.default(), how)
            )
        if isinstance(outcome, Refusal):
            with pytest.raises(Refusal) as caught:
                carry_out(twin, other, action)
            assert caught.value.rule == outcome.rule
            continue
        _, events, other = carry_out(twin, other, action)
        assert handless(events) == handless(outcome.events)
        assert without_facing(other.state) == without_facing(
            twin_state(game, outcome.moment.state, how)
        )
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
