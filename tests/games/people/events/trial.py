"""One event, played on a scenario's set-up."""

from dataclasses import replace
from functools import cache

import pytest

from cvgame.content.folders import SCENARIOS
from cvgame.engine import door
from cvgame.engine.decisions import Action
from cvgame.engine.words import say
from cvgame.games.people import events
from cvgame.games.people.game import PeopleGame
from cvgame.games.people.position import Force, Play
from tests.games.kit import Stop

U, C = "union", "confederate"
TESTED = set()


def cards(*numbers):
    """Runs a test for each of these cards."""
    TESTED.update(numbers)
    return pytest.mark.parametrize("card", numbers)


def card_rows(names, *rows):
    TESTED.update(row[0] for row in rows)
    return pytest.mark.parametrize(f"card,{names}", rows)


@cache
def _rules(scenario, options):
    game = PeopleGame()
    data = game.gather(SCENARIOS / "people" / f"{scenario}.yaml")
    return game.open(f"people/{scenario}", data, dict.fromkeys(options, "on"))


class Trial:
    def __init__(self, scenario="1861", options=(), **changes):
        self.rules = _rules(scenario, options)
        self.game = self.rules.referee(replace(self.rules.begin()[0], phase="strategy", **changes))
        self.moment, self.log = None, []

    @property
    def position(self):
        return self.game.position

    @property
    def decision(self):
        return self.moment.decision

    @property
    def over(self):
        return self.decision.rule == "stop"

    @property
    def sites(self):
        return set(self.decision.offer("space").places)

    def stand(self, side, place, infantry=0, *generals, **more):
        """Put a force in a space, taking its generals and its army from wherever they were."""
        game = self.game
        for force in game.all_forces():
            if set(generals) & set(force.generals) or force.army == more.get("army"):
                kept = tuple(name for name in force.generals if name not in generals)
                game.update(force, generals=kept, army="", commander="")
        riders = {name: 1 for name in generals if game.generals[name].cavalry}
        if "army" in more:
            more["commander"] = generals[0]
        force = Force(side, place, infantry, game.by_rank(generals), **more)
        game.set(
            forces=self.position.forces | {place: force},
            brigades=self.position.brigades | riders,
            due={name: turn for name, turn in self.position.due.items() if name not in generals},
        )
        return self

    def mark(self, side, *places):
        self.game.set(control=self.position.control | dict.fromkeys(places, side))
        return self

    def sp(self, place):
        return self.game.sp_at(place, U) + self.game.sp_at(place, C)

    def barred(self, side, card):
        refusal = events.barred(self.game, side, card)
        return say(refusal.reason) if refusal else ""

    def play(self, side, card):
        assert self.barred(side, card) == ""
        self.game.set(play=Play(side, card, True), played=(*self.position.played, card))
        return self.run(*events.start(self.game, side, card))

    def run(self, *steps):
        logged, self.moment = door.launch(self.rules, self.position, (*steps, Stop()), 1)
        return self._took(logged)

    def act(self, offer, answer=None):
        action = Action(self.decision.side, offer, answer)
        _, logged, self.moment = door.carry_out(self.rules, self.moment, action)
        return self._took(logged)

    def _took(self, logged):
        self.log += logged
        self.game = self.rules.referee(self.moment.state.position)
        return self

    def choose(self, *places):
        for place in places:
            self.act("space", place)
        return self

    def roll(self, face):
        return self.act("roll", (face,))

    def choices(self, offer="activate"):
        return {choice.id for choice in self.decision.offer(offer).among}

    def reach(self):
        return set(self.decision.offer("move").ways.reach())

    def march(self, piece, *path, how="activate"):
        """Activate a piece, and send it along a path if one is given."""
        self.act(how, (piece,))
        return self.act("move", path) if path else self

    def modifiers(self):
        """What is added to the roll that is asked for, by reason."""
        return {say(each.reason): each.amount for each in self.decision.chance.modifiers}
