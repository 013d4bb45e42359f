"""A bare table 100 inches square, units to stand on it, and a game whose dice the test gives.

Points are inches east and north. A unit's point is the middle of its front. Union units face north
and are u1, u2...; Confederates face south and are c1, c2... A line is 7.2 wide and 1.6 deep.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path

from cvgame.boards.shapes import offset
from cvgame.content.folders import ASSETS
from cvgame.content.loader import load
from cvgame.engine.decisions import Action
from cvgame.engine.poses import Pose, answer_of
from cvgame.games.registry import GAMES
from cvgame.games.valour.attacks import Attack, value
from cvgame.games.valour.battle import Battle
from cvgame.games.valour.briefing import about
from cvgame.games.valour.components import Charts, Sheet
from cvgame.games.valour.leaders import free_spot
from cvgame.games.valour.moves import Umpire
from cvgame.games.valour.position import Position
from cvgame.games.valour.rules import ValourRules
from cvgame.games.valour.scenario import Scenario
from cvgame.games.valour.turn import Phase
from cvgame.storage.library import Library
from tests.games.kit import Stop, launched, refused

US, CS = "union", "confederate"
NORTH, EAST, SOUTH, WEST = 0, 90, 180, 270
COLUMN, MARCH = "attack column", "march column"
FRENCH = Path(__file__).with_name("french.yaml")
CHARTS = load(ASSETS / "charts" / "valour.yaml", Charts)
LIBRARY = Library(GAMES)


@cache
def _sheet(side):
    sheet = load(ASSETS / "armies" / f"valour-{side}.yaml", Sheet)
    french = {"french": load(FRENCH, Sheet).units["line"]}
    return sheet.model_copy(update={"units": sheet.units | french})


def us(x, y, profile="seasoned", facing=NORTH, brigade=1, **more):
    return US, brigade, profile, (x, y, facing), more


def cs(x, y, profile="seasoned", facing=SOUTH, brigade=1, **more):
    return CS, brigade, profile, (x, y, facing), more


def line(kind, *points, **more):
    return {"kind": kind, "points": points, **more}


def area(kind, x, y, wide, deep, **more):
    return {"kind": kind, "centre": (x, y), "size": (wide, deep), **more}


def spot(x, y, facing=NORTH):
    return Pose(round(x * 100), round((100 - y) * 100), facing)


class Table:
    """Each leader stands 6 inches behind his first unit, and the army commanders in the corners."""

    def __init__(
        self, *units, terrain=(), objectives=(), arrivals=(), options=None, figures=(), **position
    ):
        self.ids, forces = {}, {}
        for side in (US, CS):
            brigades = {}
            own = [unit for unit in units if unit[0] == side]
            for number, (_, brigade, profile, *_) in enumerate(own, 1):
                brigades.setdefault(brigade, []).append(profile)
                self.ids[f"{side[0]}{number}"] = f"{side}-{brigade}-{len(brigades[brigade])}"
            rolls = [{"name": f"{side}{n}", "units": each} for n, each in brigades.items()]
            if figures and side == US:
                rolls[0]["figures"] = figures
            forces[side] = {"sheet": side, "commander": side, "zone": [[0, 0], [100, 20]]}
            forces[side]["brigades"] = rolls + list(arrivals if side == US else ())
        scenario = Scenario.model_validate(
            {"kind": "scenario", "game": "valour", "title": "Test", "table": (100, 100)}
            | {"source": {"origin": "reconstructed"}, "rounds": 3, "first": US, "points": 999}
            | {"terrain": list(terrain), "objectives": list(objectives), **forces}
        )
        battle = Battle("test", scenario, CHARTS, {US: _sheet(US), CS: _sheet(CS)}, options or {})
        self.rules = ValourRules(about("test", battle, ()), battle, {}, {})
        waiting = {k: b.orders.round for b in battle.brigades.values() for k in b.units}
        waiting = {key: due for key, due in waiting.items() if due}
        holders = tuple(each.held_by for each in scenario.objectives)
        game = self.rules.referee(Position({}, {}, waiting, holders=holders, phase="action"))
        ordered = sorted(units, key=lambda unit: unit[0] == CS)
        for key, (*_, pose, more) in zip(self.ids.values(), ordered, strict=True):
            unit = replace(game.posed(game[key], spot(*pose)), **more)
            post = game.ground.post_at((unit.x, unit.y))
            game.put(game.posted(unit, post) if post else unit)
        for brigade in (*game.brigades(US), *game.brigades(CS)):
            behind = Pose(*offset(game.pose(game[brigade.units[0]]), 0, -600), 0)
            game.put(free_spot(game, game[brigade.id], behind))
        game.put(game.posed(game["union-commander"], spot(1, 1)))
        game.put(game.posed(game["confederate-commander"], spot(99, 99)))
        self.position, self.match = replace(game.position, **position), None
        assert self.rules.faults(self.position) == []

    @property
    def game(self):
        return self.rules.referee(self.match.state.position if self.match else self.position)

    def id(self, name):
        return self.ids.get(name, name)

    def __getitem__(self, name):
        return self.game[self.id(name)]

    def change(self, **changes):
        self.position = replace(self.position, **changes)
        return self

    def stand(self, leader, x, y):
        game = self.game
        game.put(game.posed(game[leader], spot(x, y)))
        self.position = game.position
        return self

    def hold(self, side, *cards):
        return self.change(hands=self.position.hands | {side: cards})

    def lose(self, *names):
        keys = tuple(map(self.id, names))
        units = {key: unit for key, unit in self.position.units.items() if key not in keys}
        return self.change(units=units, routed=keys)

    # Questions

    def dice(self, lead, target, *supports, **more):
        attack = Attack(self.id(lead), self.id(target), tuple(map(self.id, supports)), **more)
        return value(self.game, attack).dice

    def pose(self, name, x, y, facing=None, formation=None, files=0):
        unit = self[name]
        index = self.game.arrays(unit).index((formation or unit.formation, files))
        return spot(x, y, unit.facing if facing is None else facing)._replace(formation=index)

    def ruling(self, name, *where, via=(), licence="action"):
        course = (*(self.pose(name, *point) for point in via), self.pose(name, *where))
        return Umpire(self.game, self[name], licence).rule(course)

    def verdict(self, name, *where, **more):
        """The kind of action if it is legal, and otherwise the rule that forbids it."""
        ruling = self.ruling(name, *where, **more)
        return ruling.refusal.rule if ruling.refusal else ruling.kind

    # Play

    def start(self, *steps):
        steps = [Phase(step) if isinstance(step, str) else step for step in steps]
        self.match = launched(self.rules, self.position, (*steps, Stop()), 0)
        return self

    @property
    def asked(self):
        return self.match.decision.rule

    @property
    def offers(self):
        return [offer.id for offer in self.match.decision.open_offers]

    def among(self, offer):
        names = {key: name for name, key in self.ids.items()}
        return [names.get(c.id, c.id) for c in self.match.decision.offer(offer).among]

    def take(self, offer, answer=None):
        self.match.act(Action(self.match.decision.side, self.id(offer), answer))
        assert self.rules.faults(self.match.state.position) == []
        return self

    def pick(self, offer, *names):
        return self.take(offer, tuple(map(self.id, names)))

    def roll(self, *faces):
        return self.take("roll", faces)

    def move(self, name, *where):
        return self.take(name, answer_of([self.pose(name, *where)]))

    def volley(self, lead, target, *supports, way="volley"):
        self.pick("fire", target)
        if self.asked == "5.1":
            self.pick(way, lead)
        return self.pick("support", *supports) if self.asked == "8.2.1" else self

    @property
    def rolling(self):
        """The number of dice, and what is added to each."""
        roll = self.match.decision.chance
        return roll.dice, sum(modifier.amount for modifier in roll.modifiers)

    def routed(self, name):
        return self.id(name) in self.game.position.routed

    def refusal(self, act, *arguments):
        return refused(act, *arguments)


def locked(mine=None, theirs=None, *others, **more):
    """u1 and c1 front to front at y = 50, given what differs from two seasoned lines."""
    return Table(us(50, 50, **mine or {}), cs(50, 50.03, **theirs or {}), *others, **more)
