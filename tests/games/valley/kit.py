"""A made-up field, units to stand on it, and a game whose dice the test gives.

A hex is its row and its column. Most tests march east along row 30: 3005, 3006, 3007. The
neighbours of 3005 are 3106, 3006, 2905, 2904, 3004 and 3105, in directions 0 to 5.
"""

from dataclasses import replace
from functools import cache
from itertools import pairwise

from cvgame.boards.hexboard import HexBoard, plain
from cvgame.content.folders import ASSETS
from cvgame.content.loader import load
from cvgame.games.registry import GAMES
from cvgame.games.valley.campaign import Campaign
from cvgame.games.valley.components import Charts, Counters
from cvgame.games.valley.position import Position, Unit, Works, numbered
from cvgame.games.valley.rules import ValleyRules
from cvgame.games.valley.scenario import Scenario
from cvgame.games.valley.turn import Turn
from cvgame.storage.library import Library
from tests.games.kit import TurnBench, launched

US, CS = "union", "confederate"
EAST, WEST = 1, 4
CHARTS = load(ASSETS / "charts" / "valley.yaml", Charts)
COUNTERS = load(ASSETS / "counters" / "valley.yaml", Counters)
_COMMANDERS = {each.name: each for roster in COUNTERS.campaigns for each in roster.commanders}
_TOWNS = [*CHARTS.towns.values[US], *CHARTS.towns.values[CS], "Mechum's River Station"]
TOWNS = {name: f"40{column:02}" for column, name in enumerate(_TOWNS, 1)}
"""The towns that the charts name stand side by side on row 40."""


def row(first, last):
    """The hexes from one to another of the same row."""
    step = 1 if last >= first else -1
    return tuple(str(place) for place in range(int(first), int(last) + step, step))


def bank(column):
    """Every hexside between a column and the next to the east, from edge to edge."""
    rows = range(24, 48)
    sides = [(f"{r}{column:02}", f"{r}{column + 1:02}") for r in rows]
    return sides + [(f"{r}{column:02}", f"{s}{column + 1:02}") for r, s in pairwise(rows)]


def field(hills=(), mountains=(), bridges=(), **lines):
    """Clear ground, but for what is given. Routes are chains of hexes; waters are hexsides."""
    ground = dict.fromkeys(hills, "hill") | dict.fromkeys(mountains, "mountain")
    routes = {
        "road": ("road", ""),
        "pike": ("pike", ""),
        "b_and_o": ("railroad", "B&O"),
        "central": ("railroad", "Virginia Central"),
    }
    waters = {"river": ("river", ""), "potomac": ("river", "Potomac"), "creek": ("creek", "")}
    assert set(lines) <= {*routes, *waters}
    cells = {f"{r}{c:02}": (c, -r) for r in range(24, 48) for c in range(1, 23)}

    def drawn(kinds, key):
        return [
            {"kind": k, "name": n, key: lines[at]} for at, (k, n) in kinds.items() if at in lines
        ]

    return HexBoard(
        {
            "id": "field",
            "title": "A field",
            "provenance": {"origin": "reconstructed", "note": ""},
            "top": "pointy",
            "hexes": [[at, q, r, ground.get(at, "clear")] for at, (q, r) in cells.items()],
            "sites": [{"hex": at, "name": name, "kind": "town"} for name, at in TOWNS.items()],
            "routes": drawn(routes, "hexes"),
            "waters": drawn(waters, "sides"),
            "crossings": [{"kind": "bridge", "name": "", "between": pair} for pair in bridges],
        }
    )


OPEN_FIELD = field()


def unit(name, place, strength=10, **state):
    who = _COMMANDERS[name]
    facing = {"facing": WEST} if who.arm == "cavalry" else {}
    return Unit(plain(name), who.side, who.arm, place, strength, name, **(facing | state))


def detachment(side, place, strength, number=1, arm="infantry", **state):
    return replace(numbered(side, arm, number, place, strength), **state)


def wagon(side, place, number=1, **state):
    return replace(numbered(side, "wagon", number, place), **state)


def depot(side, place, number=1, **state):
    return replace(numbered(side, "depot", number, place), **state)


def play(*units, on=OPEN_FIELD, first=CS, options=(), reactions=False, rules=None, **position):
    """A turn on the field, at the first action phase; with `first=None`, at its very start.

    `rules` are keys of a scenario file, and the other keywords are fields of the position.
    """
    levels = [{"up_to": -1, "winner": CS}, {"up_to": 0, "winner": "draw"}, {"winner": US}]
    scenario = {
        "kind": "scenario",
        "game": "valley",
        "format": 1,
        "title": "A test",
        "campaign": "1862",
        "start": "1862-05-01",
        "turns": 30,
        "forces": [{"side": US, "place": "2401"}],
        "victory": {"levels": levels},
    }
    chosen = dict.fromkeys(options, "on")
    scenario = Scenario.model_validate(scenario | (rules or {}))
    campaign = Campaign(on, CHARTS, COUNTERS, scenario, chosen)
    start = Position({each.id: each for each in units}, **position)
    return Game(ValleyRules("test", campaign, {}, chosen), start, first, reactions)


def fight(*units, entrenched=None, supplied=(US, CS), **keywords):
    """The Combat Phase. The `supplied` sides have a depot south of the first unit."""
    place = units[0].place
    behind = {US: str(int(place) - 100), CS: str(int(place) - 101)}
    depots = [depot(side, behind[side], 9) for side in supplied]
    works = (Works(place, entrenched),) if entrenched else ()
    return play(*(replace(u, rolled=True) for u in units), *depots, works=works, **keywords)


@cache
def shipped(name, *options):
    return Library(GAMES).rules(f"valley/{name}", dict.fromkeys(options, "on"))


def scenario(name, *options, first=None, changes=None, **position):
    """A shipped scenario's set-up, with `changes` to some units, by id, and to the position."""
    rules = shipped(name, *options)
    start = rules.begin()[0]
    units = {i: replace(u, **(changes or {}).get(i, {})) for i, u in start.units.items()}
    return Game(rules, replace(start, **{"units": units} | position), first)


class Game(TurnBench):
    def __init__(self, rules, position, first=None, reactions=False):
        orders = ["face"] if reactions else ["face", "hold"]
        self.match = launched(rules, position, (Turn(position.turn),))
        for side in (US, CS):
            for order in orders:
                self.match.give_order(side, order)
        if first:
            self.open_turn(first)

    def __getitem__(self, name):
        return self.position.units[self._id(name)]

    def __contains__(self, name):
        return self._id(name) in self.position.units

    def _id(self, name):
        return name if "-" in name else plain(name)

    def points(self, side):
        return sum(award.points for award in self.position.awards if award.side == side)

    def effect(self, total):
        """What the roll that is asked for would do, if its dice came to that."""
        chance = self.decision.chance
        return chance.read(chance.throw(self.faces(total))).effect

    def open_turn(self, first=CS):
        self.idle(lambda game: "first" in game.offers)
        return self.do("first" if self.decision.side == first else "second")

    def next_turn(self, first=CS):
        return self.end_turn().open_turn(first)

    def choose(self, name):
        """Choose a stack to roll for; if the die for the phase is due, it is a 6."""
        if self.decision.chance:
            self.roll(6)
        among = self.decision.offer("command").among
        return self.do("command", (next(c.id for c in among if self[name].id in c.pieces),))

    def command(self, name, total=2):
        return self.choose(name).roll(total)

    def _mover(self, who):
        return f"move:{self[who].id}" if who else next(o for o in self.offers if "move:" in o)

    def ways(self, who=None):
        return self.decision.offer(self._mover(who)).ways

    def move(self, *path, who=None):
        return self.do(self._mover(who), path)

    def refused_move(self, *path, who=None):
        return self.refusal(self._mover(who), path)

    def cost(self, *path, who=None):
        return self.ways(who).cost(path) / 2

    def left(self, who=None):
        return self.ways(who).budget / 2

    def attack(self, option="assault", defence="stand", by=None):
        if by and self.decision.side != by:
            self.do("decline")
        return self.do("attack").do(option).do(defence)
