"""What every game's kit is built on: a position, some steps, and dice that the test gives."""

import pytest

from cvgame.engine.decisions import Action, Decision
from cvgame.engine.door import launch
from cvgame.engine.match import Match, Record
from cvgame.engine.offers import Option
from cvgame.engine.refusal import Refusal
from cvgame.engine.steps import Step
from cvgame.engine.stored import stored
from cvgame.engine.words import say


@stored("test.stop")
class Stop(Step):
    """Follows the steps under test, and keeps the game waiting."""

    def ask(self, game):
        return Decision("union", "Stop", "stop", (Option("stop", "Stop"),))


def launched(rules, position, steps, dice=1):
    events, moment = launch(rules, position, steps, dice)
    return Match(rules, 0, [Record(None, "start", events, moment.state)])


def refused(act, *arguments):
    """The section under which something is refused."""
    with pytest.raises(Refusal) as caught:
        act(*arguments)
    assert say(caught.value.reason)
    return caught.value.rule


class Bench:
    """A `match`, with a short way to say each thing that a player sees and does."""

    @property
    def position(self):
        return self.match.state.position

    @property
    def referee(self):
        return self.match.rules.referee(self.position)

    @property
    def decision(self):
        return self.match.decision

    @property
    def asked(self):
        """Who must decide, and under which section."""
        return self.decision.side, self.decision.rule

    @property
    def prompt(self):
        return say(self.decision.prompt)

    @property
    def over(self):
        return self.decision.rule == "stop"

    @property
    def offers(self):
        return [offer.id for offer in self.decision.open_offers]

    @property
    def modifier(self):
        """The sum of what will be added to the roll that is asked for."""
        return sum(each.amount for each in self.decision.chance.modifiers)

    def do(self, offer, answer=None):
        self.match.act(Action(self.decision.side, offer, answer))
        assert self.match.rules.faults(self.position) == []
        return self

    def default(self):
        action = self.decision.default_action()
        return self.do(action.offer, action.answer)

    def refusal(self, offer, answer=None):
        """The section under which an action is refused."""
        before = self.match.state
        rule = refused(self.do, offer, answer)
        assert self.match.state == before
        return rule

    def faces(self, total):
        return (total,) if self.decision.chance.dice == 1 else (total // 2, total - total // 2)

    def roll(self, *totals):
        """Answer the next rolls, each with the sum of its dice."""
        for total in totals:
            self.do("roll", self.faces(total))
        return self


class TurnBench(Bench):
    """For tests that let whole turns go by, and read the log."""

    def events(self, kind):
        return [event for _, event in self.match.events(None) if event.kind == kind]

    def log(self, kind):
        return [say(event.text) for event in self.events(kind)]

    def idle(self, until):
        """Do the least that is allowed, with every roll a 2, until a condition holds."""
        for _ in range(2000):
            if self.decision is None or until(self):
                return self
            self.roll(2) if self.decision.chance else self.default()
        raise AssertionError("the condition never held")

    def end_turn(self):
        turn = self.position.turn
        return self.idle(lambda game: game.position.turn > turn)

    def retreat(self, *path):
        return self.do("retreat", path or self.decision.offer("retreat").default())
