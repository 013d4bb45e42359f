"""The toy game's data, board and scene."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

from cvgame.boards.hexboard import HexBoard
from cvgame.content.faults import ContentError, Fault, unknown
from cvgame.content.loader import Document
from cvgame.content.schema import DataFile, Model, Name, Prose, words
from cvgame.engine.decisions import Action, StandingOrder
from cvgame.engine.match import Match
from cvgame.engine.rules import About, OptionalRule, Rules
from cvgame.engine.scene import Clock, Counter, Piece, Scene
from cvgame.engine.sides import Side
from cvgame.players import make
from cvgame.storage.library import Library
from tests.toy.steps import PLANS, QUIET, Position, ToyReferee, Turn, Unit, margin

FOLDER = Path(__file__).parent / "scenarios"
FORD = FOLDER / "toy" / "ford.yaml"
JEERS = OptionalRule("jeers", "Jeers", "2", "The other side may jeer at a march.")
MAP = {
    "id": "toy",
    "title": "A field",
    "provenance": {"origin": "reconstructed", "note": ""},
    "top": "pointy",
    "hexes": [[f"0{q}0{r}", q, r, "clear"] for q in (1, 2, 3, 4) for r in (1, 2, 3)],
    "sites": [{"hex": "0202", "name": "Côte d'Or", "kind": "town", "aliases": ["Goldhill"]}],
    "routes": [{"kind": "road", "name": "", "hexes": ["0102", "0202", "0302"]}],
    "waters": [{"kind": "river", "name": "Run", "sides": [["0202", "0302"], ["0201", "0301"]]}],
    "crossings": [{"kind": "ford", "name": "", "between": ["0302", "0202"]}],
}


class Entry(Model):
    name: Name
    side: Side
    at: Name
    strength: int


class Scenario(DataFile):
    kind: Literal["scenario"]
    title: Prose
    turns: int
    units: tuple[Entry, ...]


class ToyScene(Scene):
    def __init__(self, position):
        self.position = position

    def clock(self):
        return Clock(max(1, self.position.turn), "", "")

    def pieces(self):
        return tuple(
            Piece(name, name, u.side, "infantry", u.place, u.strength, Counter("infantry", name))
            for name, u in self.position.units.items()
        )

    def markers(self):
        return ()

    panels = arrivals = markers

    def ground(self, place):
        return ("Clear",)


class ToyRules(Rules):
    standing_orders = (StandingOrder(QUIET, "Never jeer"),)

    def __init__(self, scenario_id, data, options):
        self.data, self.options = data, {"jeers": "off", **options}
        self.scenario = card = Scenario.model_validate(data["scenario"])
        self.board = HexBoard(data["map"])
        title = words(card.title)
        self.about = About(
            scenario_id, "toy", "Toy", title, "1", "", card.turns, "", (), (), (), (JEERS,)
        )

    def begin(self):
        units = {u.name: Unit(u.side, u.at, u.strength) for u in self.scenario.units}
        return Position(units), (Turn(),)

    def referee(self, position):
        return ToyReferee(self, position)

    def scene(self, position, side):
        return ToyScene(position)

    def charts(self):
        return ()

    def score(self, position):
        return margin(position)

    def awards(self, position):
        return ()

    def faults(self, position):
        places = [unit.place for unit in position.units.values()]
        return [f"two units in {place}" for place in places if places.count(place) > 1]

    def hidden(self, position, side):
        return frozenset(f"plan:{owner}" for owner in position.plans if owner != side)

    def redact(self, position, side):
        plans = {owner: plan if owner == side else "" for owner, plan in position.plans.items()}
        return replace(position, plans=plans)

    def imagine(self, position, side, generator):
        plans = {owner: plan or generator.choice(PLANS) for owner, plan in position.plans.items()}
        return replace(position, plans=plans)


class Toy:
    id = "toy"
    title = "Toy"

    def gather(self, path):
        return {"scenario": Document(path).parse(Scenario).model_dump(mode="json"), "map": MAP}

    def check(self, path, kind):
        raise ContentError(Fault(unknown("kind", kind, ["scenario"]), path))

    def open(self, scenario_id, data, options):
        for name in options.keys() - {JEERS.id}:
            raise ContentError(Fault(unknown("option", name, [JEERS.id])))
        return ToyRules(scenario_id, data, options)


GAMES = {"toy": Toy()}
LIBRARY = Library(GAMES, FOLDER)


def start(seed=1, **options):
    return LIBRARY.open("toy/ford", seed, options)


def act(match: Match, offer, answer=None):
    match.act(Action(match.decision.side, offer, answer))
    return match


def in_battle(attacker="hold", defender="hold", seed=1):
    """Blue has marched up to Grey and attacked; the first roll is next."""
    match = act(act(start(seed), "march:Blue", ("0201",)), "attack:Blue:Grey")
    return act(act(match, attacker), defender)


def play(match: Match, actions=10_000):
    """Random play, which depends only on the match's seed and length."""
    for _ in range(actions):
        if match.decision is None:
            break
        player = make("random", match.decision.side, match.seed)
        player.cue(len(match.history))
        match.act(player.choose(match.view(player.side)))
    return match
