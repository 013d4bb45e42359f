"""Forces to stand on the real map, and a game whose cards and dice the test gives."""

from dataclasses import replace

from cvgame.games.people.game import PeopleGame
from cvgame.games.people.position import Force, Will
from cvgame.games.people.rounds import Round
from cvgame.games.people.spaces import graph_board
from cvgame.games.people.turn import Turn
from cvgame.storage.library import Library
from tests.games.kit import Bench, launched

US, CS = "union", "confederate"
LIBRARY = Library({"people": PeopleGame()})
BOARD = graph_board()
OPS = {1: 50, 2: 91, 3: 48}
"""A card of each operations value that does nothing in an interrupt."""
SPARE = {US: 97, CS: 80}
_RULES = {}


def rules(scenario="campaign", **options):
    key = scenario, tuple(options.items())
    if key not in _RULES:
        _RULES[key] = LIBRARY.rules(f"people/{scenario}", options)
    return _RULES[key]


def at(name):
    """A space by its name, with its state if another shares it."""
    place = BOARD.find(name)
    assert place, name
    return place


def us(place, infantry=0, *generals, army="", elite=0):
    """The first general commands the army. A cavalry general brings 1 SP of his own."""
    return Force(
        US, at(place), infantry, generals, army, generals[0] if army and generals else "", elite
    )


def cs(place, infantry=0, *generals, army="", elite=0):
    return replace(us(place, infantry, *generals, army=army, elite=elite), side=CS)


def held(side, *places):
    """PC markers or forts, for the keywords of `play`."""
    return {at(place): side for place in places}


def position(*forces, options=(), **fields):
    """Spring 1862 on an empty map: no fort, no PC, 100 Will each, nobody due."""
    played = rules(**dict.fromkeys(options, "on"))
    generals = played.war.counters.generals
    blank = replace(
        played.begin()[0],
        turn=4,
        forces={},
        control={},
        forts={},
        due={},
        will={US: Will(100, False), CS: Will(100, True)},
        brigades={n: 1 for force in forces for n in force.generals if generals[n].cavalry},
    )
    game = played.referee(replace(blank, **fields))
    for force in forces:
        game.put(replace(force, generals=game.by_rank(force.generals)))
    return game


def play(*forces, first=US, hand=(48,), enemy=(), options=(), steps=None, **fields):
    """A strategy round of `first`, who holds `hand` and a spare card; or other `steps`."""
    second = CS if first == US else US
    hands = {first: (*hand, SPARE[first]), second: tuple(enemy)}
    game = position(*forces, options=options, **({"hands": hands, "phase": "strategy"} | fields))
    played = rules(**dict.fromkeys(options, "on"))
    return Game(played, game.position, (*(steps or ()), Round(first), Turn(5)))


def scenario(name, **options):
    played = rules(name, **options)
    return Game(played, *played.begin())


class Game(Bench):
    def __init__(self, played, start, steps):
        self.match = launched(played, start, steps)

    @property
    def step(self):
        return type(self.match.state.steps[-1]).__name__

    @property
    def will(self):
        """Both markers, as the rulebook writes them: "108-", "98+"."""
        wills = self.position.will[US], self.position.will[CS]
        return tuple(f"{will.points}{'+' if will.rising else '-'}" for will in wills)

    def force(self, place):
        return self.position.forces.get(at(place))

    def sp(self, place):
        force = self.force(place)
        return self.referee.sp(force) if force else 0

    def control(self, place):
        return self.referee.control(at(place))

    def offer(self, offer):
        return self.decision.offer(offer)

    def offered(self, offer):
        return any(each.id == offer for each in self.decision.open_offers)

    def pick(self, offer, *ids):
        return self.do(offer, tuple(map(str, ids)))

    def place(self, offer, *places):
        for place in places:
            self.do(offer, at(place))
        return self

    def site(self, *places):
        """Answer an event that asks for spaces."""
        for place in places:
            self.do(self.decision.open_offers[0].id, at(place))
        return self

    def roll(self, *faces):
        for face in faces:
            self.to_the_dice().do("roll", (face,))
        return self

    def draw(self, *things):
        for thing in things:
            self.do("draw", str(thing))
        return self

    def event(self, card):
        return self.pick("event", card)

    def ops(self, card=48):
        return self.pick("operations", card)

    def activate(self, piece, offer="activate"):
        """A general by name, an army by id, or a division by its space."""
        place = BOARD.find(piece)
        known = {choice.id for choice in self.offer(offer).among}
        key = piece if piece in known or not place else f"{self.decision.side}-{place}"
        return self.pick(offer, key).quietly()

    def sail(self, piece):
        return self.activate(piece, "sail")

    def move(self, *places):
        """Along these spaces; a single one is reached by the way that the window would show."""
        path = tuple(map(at, places))
        if len(path) == 1 and (route := self.offer("move").ways.reach().get(path[0])):
            path = route.path
        return self.do("move", path).quietly()

    def quietly(self):
        """Pass on every interrupt that the side could not have played anyway."""
        while self.decision and self.step == "Interrupt" and not self.offered("interrupt"):
            self.do("pass")
        return self

    def to_the_dice(self):
        """As `quietly`, and each army uses its best subordinates."""
        while self.quietly().decision and self.step == "ChooseStaff":
            self.match.act(self.decision.default_action())
        return self

    def drop(self, points):
        return self.do("drop", (points,))

    def take(self, points):
        return self.do("pick-up", (points,))

    def end(self):
        return self.do("end")

    def idle(self, until="Round"):
        """Default answers, up to a step."""
        while self.decision and self.step != until:
            self.match.act(self.decision.default_action())
        return self

    def reach(self, offer="move"):
        return set(self.offer(offer).ways.reach())

    def why_not(self, place, offer="move"):
        """The rule that keeps a move from a space."""
        return self.offer(offer).ways.why_not(at(place)).rule

    def modifiers(self):
        """Those of the roll that is asked for, by rule."""
        found = {}
        for modifier in self.to_the_dice().decision.chance.modifiers:
            found[modifier.rule] = found.get(modifier.rule, 0) + modifier.amount
        return found
