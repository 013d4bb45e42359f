"""A game that shows and asks whatever a test likes. Its position counts the answers given."""

from dataclasses import replace

from cvgame.engine.match import Match
from cvgame.engine.rules import About, Rules
from cvgame.engine.scene import Clock, Scene
from cvgame.engine.sides import SIDES
from cvgame.engine.steps import Referee, Step
from cvgame.engine.stored import stored
from tests.art.made_up import BOARD


@stored("test.window.count")
class Count:
    answers: int = 0
    blind: tuple = ()
    guessed: bool = False


@stored("test.window.script")
class Script(Step):
    def ask(self, game):
        return game.ask(game.position)

    def answer(self, game, offer, answer):
        game.set(answers=game.position.answers + 1)
        return (self,)


class Stage(Scene):
    def __init__(self, rules, position):
        self._rules, self._position = rules, position

    def clock(self):
        return Clock(1, "Today", "Testing", self._rules.minutes)

    def pieces(self):
        pieces = self._rules.pieces
        return tuple(
            piece
            for piece in pieces
            if not (piece.kind == "hidden" and piece.side in self._position.blind)
        )

    def markers(self):
        return ()

    panels = arrivals = markers

    def ground(self, place):
        return ()

    def survey(self, piece):
        return self._rules.surveys.get(piece)

    def hands(self):
        hands = self._rules.hands(self._position)
        blind = self._position.blind
        return {s: tuple(None if s in blind else c for c in hands.get(s, ())) for s in SIDES}


class MadeUp(Rules):
    about = About("made/up", "made", "Made up", "Made up", "", "", 1, "", (), (), ())

    def __init__(self, ask, pieces=(), *, board=BOARD, hands=None, surveys=None, minutes=0):
        self.ask, self.pieces, self.board, self.minutes = ask, pieces, board, minutes
        self.secrets = hands is not None
        self.hands, self.surveys = hands or (lambda _: {}), surveys or {}
        self.data, self.options = {}, {}

    def begin(self):
        return Count(), (Script(),)

    def referee(self, position):
        game = Referee(position)
        game.ask = self.ask
        return game

    def scene(self, position, side):
        return Stage(self, position)

    def charts(self):
        return ()

    def score(self, position):
        return 0

    def awards(self, position):
        return ()

    def faults(self, position):
        return []

    def hidden(self, position, side):
        return frozenset(other for other in SIDES if other != side and self.secrets)

    def redact(self, position, side):
        return replace(position, blind=tuple(other for other in SIDES if other != side))

    def imagine(self, position, side, generator):
        return replace(position, blind=(), guessed=True)


def match_of(ask, *args, **more):
    return Match.start(MadeUp(ask, *args, **more), 1)


def last(user):
    action = user.match.history[-1].action
    return action and (action.offer, action.answer)
