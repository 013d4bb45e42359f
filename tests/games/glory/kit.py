"""Small made-up battles on open ground, and the shipped ones rearranged, with typed dice."""

from dataclasses import replace
from functools import cache

from cvgame.boards.hexboard import HexBoard
from cvgame.content.folders import ASSETS
from cvgame.content.loader import load
from cvgame.content.shipped import compiled_map
from cvgame.games.glory.activation import PlayMarker
from cvgame.games.glory.battle import Battle
from cvgame.games.glory.components import Charts, Counters
from cvgame.games.glory.game import GloryGame
from cvgame.games.glory.position import Unit
from cvgame.games.glory.rules import GloryRules
from cvgame.games.glory.scenario import Scenario
from cvgame.storage.library import Library
from tests.games.kit import Bench, Stop, launched

NE, E, SE, SW, W, NW = range(6)
LIBRARY = Library({"glory": GloryGame()})
CHARTS = load(ASSETS / "charts" / "glory.yaml", Charts)
SOURCE = {"origin": "reconstructed"}


class Play(Bench):
    def __init__(self, rules, position, *steps):
        self.rules, self.events = rules, []
        self.start(*steps, position=position)

    def start(self, *steps, position=None, **changes):
        position = replace(position or self.position, **changes)
        self.match = launched(self.rules, position, (*steps, Stop()), 0)
        self.events += self.match.history[0].events
        return self

    def marker(self, marker, **changes):
        return self.start(PlayMarker(marker), activation=None, **changes)

    def change(self, unit, **changes):
        """Rearrange a unit. Whatever was under way is dropped."""
        troops = self.game.troops[unit]
        before = self.position.units.get(unit) or Unit(unit, troops.side, troops.arm)
        changes = {"box": "", **changes} if changes.get("place") else changes
        return self.start(units=self.position.units | {unit: replace(before, **changes)})

    @property
    def game(self):
        return self.rules.referee(self.position)

    @property
    def offers(self):
        """The barred ones too."""
        return [offer.id for offer in self.decision.offers]

    def __getitem__(self, unit):
        return self.position.units[unit]

    def view(self, side):
        return self.match.view(side)

    def do(self, offer, answer=None):
        super().do(offer, answer)
        self.events += self.match.history[-1].events
        return self

    def finish(self):
        """Do nothing more under this marker."""
        while not self.over:
            self.do("rest") if "rest" in self.offers else self.default()
        return self

    def to_moves(self, command=None):
        if "command" in self.offers:
            self.do("command", (command,))
        return self.do("done") if "battery" in self.offers else self

    def reach(self, unit):
        offered = f"move:{unit}" in self.offers
        reach = self.decision.offer(f"move:{unit}").ways.reach() if offered else {}
        return {place: int(route.cost) for place, route in reach.items()}

    def move(self, unit, *path):
        return self.do(f"move:{unit}", path)

    def charge(self, place):
        """End the moves, charge one hex with all who can, and begin to resolve it."""
        self.to_moves().do("done").do("charge", (place,))
        if "all" in self.offers:
            self.do("all")
        return self.do("done") if "charge" in self.offers else self


@cache
def _open_ground():
    rows = compiled_map("glory")["hexes"]
    return [row[:3] for row in rows if "F22" <= row[0] < "F39" and "02" <= row[0][3:] <= "24"]


def board(ground=None, levels=None, routes=None, waters=None, crossings=None, edges=None):
    ground, levels = ground or {}, levels or {}

    def each(things, key):
        return [{"kind": kind, "name": kind, key: at} for kind, at in (things or {}).items()]

    return HexBoard(
        {
            "id": "test",
            "title": "test",
            "provenance": SOURCE | {"note": ""},
            "top": "pointy",
            "hexes": [[*r, ground.get(r[0], "clear"), levels.get(r[0], 0)] for r in _open_ground()],
            "sites": [],
            "routes": each(routes, "hexes"),
            "waters": each(waters, "sides"),
            "crossings": each(crossings, "between"),
            "edges": each(edges, "sides"),
        }
    )


def _counter(name, arm, strength=5, cohesion=6, guns=None, **more):
    name, _, part = name.partition(" ")
    ratings = {"good": [strength, cohesion], "disordered": [(strength + 1) // 2, cohesion - 1]}
    return {"name": name, "part": part, "arm": arm, "guns": guns, **ratings, **more}


def _army(side, colour):
    units = [
        _counter(f"{colour} a", "infantry"),
        _counter(f"{colour} b", "infantry", 4),
        _counter(f"{colour}2 a", "infantry"),
        _counter(f"{colour}Guard a", "infantry", 5, 7),
        _counter(f"{colour}Guard b", "infantry", 5, 7),
        _counter(f"{colour}Militia", "infantry", 4, 4),
        _counter(colour, "cavalry", 4),
        *(_counter(f"{colour} {part}", "artillery", 2, 6, "L") for part in "abc"),
        _counter(f"{colour}Whitworth", "artillery", 1, 6, "L", long_range=True),
    ]
    return {
        "id": f"{colour} Corps",
        "side": side,
        "commands": [{"id": colour, "range": 5, "units": units}],
    }


COUNTERS = Counters.model_validate(
    {
        "kind": "counters",
        "game": "glory",
        "source": SOURCE,
        "battles": {"chancellorsville": [_army("union", "Blue"), _army("confederate", "Grey")]},
    }
)


def field(units, *, disordered=(), scenario=None, position=None, options=None, **terrain):
    """The Union's first phase. Blue faces west and Grey east, unless a facing is given."""
    setup = []
    for name, where in units.items():
        place, *facing = where.split()
        facing = facing or ["W" if "Blue" in name else "E"]
        setup.append({"units": [name], "at": [place], "facing": facing})
    data = {
        "kind": "scenario", "game": "glory", "title": "", "rule": "S", "summary": "",
        "source": SOURCE, "battle": "chancellorsville", "sheets": ["F"], "date": "1863-05-01",
        "time": "1100", "turns": 20, "setup": setup, "victory": {},
    }  # fmt: skip
    scenario = Scenario.model_validate(data | (scenario or {}))
    battle = Battle(board(**terrain), CHARTS, COUNTERS, scenario, options or {})
    rules = GloryRules("test", battle, None, {})
    play = Play(rules, replace(rules.begin()[0], **(position or {})))
    for unit in disordered:
        play.change(unit, disordered=True)
    return play.marker("union 1")


@cache
def _rules(name, options):
    return LIBRARY.rules(f"glory/{name}", dict.fromkeys(options, "on"))


def shipped(name, *options):
    rules = _rules(name, options)
    return Play(rules, rules.begin()[0])
