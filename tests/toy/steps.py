"""The rules of a tiny game for testing the shared layers.

1. Each turn the Union, then the Confederacy, marches a unit up to two hexes, attacks or passes.
   A side may march twice before it must attack or pass.
2. After a march the other side may jeer, which does nothing.
3. In an attack both sides secretly charge or hold. The attacker rolls a die, +1 if it charged and
   -1 if the defender did: on 5 or more the defender loses a point, on 2 or less the attacker does,
   and otherwise it rolls again.
4. The stronger side after the last turn wins.
"""

from dataclasses import field, replace

from cvgame.boards.search import cheapest
from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Event, Modifier
from cvgame.engine.offers import Move, Option, Route, Ways
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, UNION, enemy_of
from cvgame.engine.steps import Dice, Referee, Rolling, Step
from cvgame.engine.stored import stored
from cvgame.engine.verdict import Verdict

QUIET = "never-jeer"
PLANS = ("hold", "charge")


@stored("toy.unit")
class Unit:
    side: str
    place: str
    strength: int


@stored("toy.position")
class Position:
    units: dict[str, Unit]
    turn: int = 0
    plans: dict[str, str] = field(default_factory=dict)


def margin(position):
    return sum(u.strength if u.side == UNION else -u.strength for u in position.units.values())


class ToyReferee(Referee):
    def __init__(self, rules, position):
        super().__init__(position)
        self.rules = rules
        self.grid = rules.board.grid

    def change(self, **fields):
        self.position = replace(self.position, **fields)

    def put(self, name, **fields):
        """A unit that changes goes to the end, so that the order of the dict matters."""
        units = dict(self.position.units)
        unit = replace(units.pop(name), **fields)
        self.change(units=units | {name: unit} if unit.strength else units)


class Marches(Ways):
    def __init__(self, game, start):
        self.grid, self.start = game.grid, start
        self.taken = {unit.place for unit in game.position.units.values()}

    def exits(self, place):
        return [(other, 1) for other in self.grid.neighbours(place) if other not in self.taken]

    def reach(self, via=()):
        found = cheapest((self.start, *via)[-1], self.exits, 2 - len(via))
        return {p: Route(via + found.path(p), str(cost)) for p, cost in found.costs.items() if cost}

    def price(self, path):
        steps = zip((self.start, *path), path, strict=False)
        if len(path) > 2 or any((there, 1) not in self.exits(here) for here, there in steps):
            raise self.why_not(path[-1])
        return f"{len(path)} of 2"

    def why_not(self, place, via=()):
        return Refusal("1", "A march is at most two empty hexes.")


@stored("toy.turn")
class Turn(Step):
    def run(self, game):
        if game.position.turn == game.rules.about.turns:
            score = margin(game.position)
            winner = UNION if score > 0 else CONFEDERATE if score < 0 else "draw"
            game.end(Verdict(winner, f"Result: {winner}", score, "Time is up.", "4"))
            return ()
        game.change(turn=game.position.turn + 1)
        game.log("turn", "1", f"Turn {game.position.turn}")
        return (Act(UNION), Act(CONFEDERATE), Turn())


@stored("toy.act")
class Act(Step):
    side: str
    marches: int = 2

    def ask(self, game):
        units = game.position.units
        offers = [Option("pass", "Pass", weight=2)]
        for name, unit in units.items():
            if unit.side != self.side:
                continue
            if (ways := Marches(game, unit.place)).reach():
                tired = None if self.marches else Refusal("1", "A side marches only twice.")
                offers.append(Move(f"march:{name}", name, (name,), unit.place, ways, barred=tired))
            offers += [
                Option(f"attack:{name}:{other}", f"{name} attacks {other}", weight=30)
                for other, enemy in units.items()
                if enemy.side != self.side and game.grid.distance(unit.place, enemy.place) == 1
            ]
        return Decision(self.side, "March, attack or pass.", "1", tuple(offers))

    def answer(self, game, offer, answer):
        verb, *names = offer.split(":")
        if verb == "march":
            game.put(names[0], place=answer[-1])
            game.log(
                "move", "1", f"{names[0]} marches.", self.side, pieces=(*names,), places=answer
            )
            return (Jeer(enemy_of(self.side)), Act(self.side, self.marches - 1))
        if verb == "attack":
            return (Plan(self.side), Plan(enemy_of(self.side)), Reveal(*names))
        return ()


@stored("toy.jeer")
class Jeer(Step):
    side: str

    def ask(self, game):
        if game.rules.options["jeers"] == "off":
            return None
        offers = (Option("jeer", "Jeer"), Option("quiet", "Keep quiet"))
        return Decision(self.side, "Jeer?", "2", offers, default="quiet", order=QUIET)

    def answer(self, game, offer, answer):
        if offer == "jeer":
            game.log("jeer", "2", "A jeer goes up.", self.side)
        return ()


@stored("toy.plan")
class Plan(Step):
    side: str

    def ask(self, game):
        offers = tuple(Option(plan, plan.title()) for plan in PLANS)
        return Decision(self.side, "Charge or hold?", "3", offers, secret=True)

    def answer(self, game, offer, answer):
        game.change(plans=game.position.plans | {self.side: offer})
        event = Event("plan", "3", f"Will {offer}.", self.side)
        game.events.append(replace(event, secret_of=self.side, cover="Has a plan."))
        return ()


@stored("toy.reveal")
class Reveal(Step):
    attacker: str
    defender: str

    def run(self, game):
        side, plans = game.position.units[self.attacker].side, game.position.plans
        game.change(plans={})
        bonus = PLANS.index(plans[side]) - PLANS.index(plans[enemy_of(side)])
        return (Round(self.attacker, self.defender, bonus),)


@stored("toy.round")
class Round(Rolling):
    attacker: str
    defender: str
    bonus: int = 0

    def dice(self, game):
        side = game.position.units[self.attacker].side
        return Dice(side, "Combat", "3", modifiers=(Modifier(self.bonus, "charge"),))

    def read(self, game, throw):
        loser = self.defender if throw.total >= 5 else self.attacker if throw.total <= 2 else None
        return Reading(loser, f"{loser} loses a point" if loser else "again")

    def apply(self, game, effect):
        if effect is None:
            return (self,)
        game.put(effect, strength=game.position.units[effect].strength - 1)
        return ()
