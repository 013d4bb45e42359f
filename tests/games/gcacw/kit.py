"""A made-up field, pieces to stand on it, and a game whose dice the test gives.

A hex is its column and its row, to 2020. Most tests march south down column 10. Clockwise from the
north, the neighbours of 1010 are 1009, 1110, 1111, 1011, 0911 and 0910.
"""

from dataclasses import replace
from datetime import date, timedelta
from functools import cache

from cvgame.boards.hexboard import HexBoard
from cvgame.content.folders import ASSETS
from cvgame.content.loader import load
from cvgame.engine.rules import About
from cvgame.engine.verdict import Verdict
from cvgame.engine.words import say
from cvgame.games.gcacw.components import Charts
from cvgame.games.gcacw.counters import Counters
from cvgame.games.gcacw.cycle import ActionCycle, ChooseAction
from cvgame.games.gcacw.hooks import Hooks
from cvgame.games.gcacw.position import Leader, Position, Unit
from cvgame.games.gcacw.recovery import RecoveryPhase
from cvgame.games.gcacw.rules import GcacwRules
from cvgame.games.gcacw.turn import EndTurn, NextTurn, Turn
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from tests.games.kit import TurnBench, launched

US, CS = "union", "confederate"
CHARTS = load(ASSETS / "charts" / "gcacw.yaml", Charts)
COUNTERS = load(ASSETS / "counters" / "gcacw.yaml", Counters)
HERE, NORTH, NE, SE, SOUTH, SW, NW = "1010", "1009", "1110", "1111", "1011", "0911", "0910"
CELLS = {f"{c:02}{r:02}": (c, r - (c + 1) // 2) for c in range(1, 21) for r in range(1, 21)}
ROUTES = ("road", "pike", "trail", "railroad")
WATERS = {"creek": "creek", "river": "minor river", "major": "major river"}
CROSSINGS = {"ford": "ford", "bridge": "bridge", "ferry": "ferry", "chatham": "pontoon bridge"}


def column(first, last):
    """The hexes from one to another of the same column."""
    step = 1 if last >= first else -1
    return tuple(f"{place:04}" for place in range(int(first), int(last) + step, step))


def field(ridge=(), zones=None, names=None, river_name="Rappahannock", **parts):
    """Clear ground, but for what is given.

    A terrain's keyword takes hexes, a route's a chain of hexes, and a water's or a crossing's
    hexsides. A ridge's hexsides name the higher hex first.
    """
    lines = {*ROUTES, *WATERS, *CROSSINGS}
    ground = {at: kind for kind, hexes in parts.items() if kind not in lines for at in hexes}
    return HexBoard(
        {
            "id": "field",
            "title": "A field",
            "provenance": {"origin": "reconstructed", "note": ""},
            "top": "flat",
            "hexes": [[at, q, r, ground.get(at, "clear")] for at, (q, r) in CELLS.items()],
            "sites": [{"hex": at, "name": n, "kind": "town"} for n, at in (names or {}).items()],
            "routes": [{"kind": k, "name": "", "hexes": parts[k]} for k in ROUTES if k in parts],
            "waters": [
                {"kind": kind, "name": river_name, "sides": parts[key]}
                for key, kind in WATERS.items()
                if key in parts
            ],
            "crossings": [
                {"kind": kind, "name": "", "between": pair}
                for key, kind in CROSSINGS.items()
                for pair in parts.get(key, ())
            ],
            "edges": [{"kind": "ridge", "name": "", "sides": ridge}],
            "zones": [{"name": name, "hexes": hexes} for name, hexes in (zones or {}).items()],
        }
    )


OPEN_FIELD = field()
ROAD = field(road=column("1001", "1020"))


def _finder(module, side, kind):
    roster = COUNTERS.modules[module][side]
    if kind == "leader":
        return lambda name, place, **state: replace(
            roster.leader(name).leader(side, place), **state
        )
    return lambda name, place, manpower=6, **state: replace(
        roster.unit(name).unit(side, place, manpower), **state
    )


us, cs = _finder("sjw", US, "unit"), _finder("sjw", CS, "unit")
us_leader, cs_leader = _finder("sjw", US, "leader"), _finder("sjw", CS, "leader")
us61, cs61 = _finder("aga", US, "unit"), _finder("aga", CS, "unit")
us61_leader, cs61_leader = _finder("aga", US, "leader"), _finder("aga", CS, "leader")


class Plain(Hooks):
    """The base rules alone, for five turns."""

    def __init__(self, board, module):
        super().__init__(board, CHARTS, COUNTERS, module)
        self.about = About("test", "gcacw", "", "A test", "", "", 5, "", (), (), ())
        self.options = {}

    def begin(self):
        return Position({}, {}), ()

    def day(self, turn):
        return date(1862, 8, 1) + timedelta(turn)

    def score(self, game):
        return 0

    def awards(self, game):
        return ()

    def verdict(self, game):
        return Verdict("draw", "Draw", 0, "")


def play(*pieces, on=OPEN_FIELD, module="sjw", first=CS, steps=None, hooks=Plain, **position):
    """A turn on the field, with the initiative given to `first`; with None, at its very start.

    The other keywords are fields of the position.
    """
    units = {each.id: each for each in pieces if isinstance(each, Unit)}
    leaders = {each.id: each for each in pieces if isinstance(each, Leader)}
    return Game(
        GcacwRules(hooks(on, module), {}), Position(units, leaders, **position), first, steps
    )


def recover(*pieces, **keywords):
    """The Recovery Phase, and then the next turn."""
    return play(*pieces, steps=(RecoveryPhase(), EndTurn(), NextTurn()), **keywords)


@cache
def shipped(name, *options):
    """Each option is "name" or "name=value"."""
    chosen = {key: value or "on" for key, _, value in (each.partition("=") for each in options)}
    return Library(GAMES).rules(f"gcacw/{name}", chosen)


def scenario(name, *options, first=None, changes=None, steps=None, **position):
    """A shipped set-up, with `changes` to some pieces, by id, and to the position."""
    rules = shipped(name, *options)
    start, opening = rules.begin()
    game = rules.referee(start)
    for key, fields in (changes or {}).items():
        game.update([start.units.get(key) or start.leaders[key]], **fields)
    if steps is None and first is None and "turn" not in position:
        steps = opening
    return Game(rules, replace(game.position, **position), first, steps)


class Game(TurnBench):
    def __init__(self, rules, position, first=None, steps=None):
        if steps is None and first:
            rest = (ActionCycle(), RecoveryPhase(), EndTurn(), NextTurn())
            position, steps = replace(position, phase="actions"), (ChooseAction(first), *rest)
        self.match = launched(rules, position, steps or (Turn(position.turn),))

    def _find(self, name):
        """By id or by name; "Gen. Name" is the leader where a unit has his name too."""
        units, leaders = self.position.units.values(), self.position.leaders.values()
        pieces = leaders if name.startswith("Gen. ") else (*units, *leaders)
        return next((p for p in pieces if name.removeprefix("Gen. ") in (p.id, p.name)), None)

    def __getitem__(self, name):
        piece = self._find(name)
        assert piece is not None, f"{name} is not on the map"
        return piece

    def __contains__(self, name):
        return self._find(name) is not None

    def choices(self, offer):
        return [choice.id for choice in self.decision.offer(offer).among]

    @property
    def modifiers(self):
        """Each by the words of its reason that come before a comma."""
        return {say(m.reason).split(",")[0]: m.amount for m in self.decision.chance.modifiers}

    @property
    def left(self):
        return self.position.activation.march.points

    @property
    def marching(self):
        return self.referee.marcher is not None

    @property
    def ways(self):
        return next(o.ways for o in self.decision.open_offers if o.id in ("march", "retreat"))

    def pick(self, offer, *names):
        return self.do(offer, tuple(self[name].id for name in names))

    def why_not(self, offer, name):
        """The section that keeps a piece out of a pick."""
        assert self[name].id not in self.choices(offer)
        return self.decision.offer(offer).why_not(self[name].id).rule

    def initiative(self, side):
        """Go on until that side chooses an action, giving it the dice."""
        for _ in range(20):
            self.idle(lambda game: game.decision.rule in ("4.2", "4.3"))
            if self.decision.chance:
                self.roll(5 if self.decision.side == side else 2)
            elif self.decision.side == side:
                return self
            else:
                self.do("pass")
        raise AssertionError(f"the {side} never has the initiative")

    def march(self, name, roll=6):
        """Activate a unit alone, and roll its allowance."""
        return self.pick("activate", name).roll(roll)

    def lead(self, leader, *names, roll=6):
        """Activate a leader with those units, or with all, and roll the allowance."""
        self.pick("activate", f"Gen. {leader}")
        if not self.decision.chance:
            self.pick("units", *names) if names else self.do("all")
        return self.roll(roll)

    def move(self, *path):
        return self.do("march", path)

    def cost(self, *path):
        return self.ways.cost(path)

    def attack(self, target=HERE, kind="normal"):
        return self.do(f"attack:{target}").do(kind)

    def assault(self, leader, place=NORTH, target=HERE):
        """With every unit there, up to the assault roll."""
        self.do("assault", (f"{self[f'Gen. {leader}'].id}:{place}",))
        if "all" in self.offers:
            self.do("all")
        return self.do(f"attack:{target}")
