"""A small fight of each game, a moment before the answer that commits to it."""

from typing import NamedTuple

from cvgame.engine.decisions import Action
from cvgame.engine.foresight import foresee
from cvgame.engine.match import Match, Record
from cvgame.engine.poses import answer_of
from cvgame.engine.words import say
from cvgame.engine.work import finish
from tests.games.gcacw import kit as gcacw
from tests.games.glory import kit as glory
from tests.games.people import kit as people
from tests.games.valley import kit as valley
from tests.games.valour import kit as valour

US, CS = "union", "confederate"
DUEL = {"Blue guns a": "F3010", "Grey guns a": "F3013"}


class Fight(NamedTuple):
    match: Match
    offer: str
    answer: object = None

    @property
    def action(self):
        return Action(self.match.decision.side, self.offer, self.answer)

    def outlook(self):
        return finish(foresee(self.match.view(self.action.side), self.action))

    def cases(self):
        """Each case's label, with its chances by name."""
        return {
            say(case.label): {say(k.label): p for k, p in case.chances.items() if p}
            for case in self.outlook().cases
        }


def valley_battle(option="assault"):
    game = valley.fight(valley.unit("Ewell", "3005", 7), valley.unit("Banks", "3005", 6))
    return Fight(game.do("attack").match, option)


def gcacw_assault():
    hood, kemper = gcacw.cs("Hood", gcacw.NORTH, 9), gcacw.cs("Kemper", gcacw.NORTH, 11)
    chief, foe = gcacw.cs_leader("Longstreet", gcacw.NORTH), gcacw.us("Augur", gcacw.HERE, 8)
    game = gcacw.play(hood, kemper, chief, foe).do("assault", (f"{chief.id}:{gcacw.NORTH}",))
    return Fight(game.do("all").match, f"attack:{gcacw.HERE}")


def match_of(play):
    return Match(play.rules, 0, [Record(None, "start", (), play.match.state)])


def glory_charge():
    units = {"Blue a": "F3010", "Blue b": "F3010", "Grey a": "F3011"}
    return Fight(match_of(glory.field(units).to_moves().do("done")), "charge", ("F3011",))


def glory_shot():
    play = glory.field(DUEL)
    return Fight(match_of(play.do("battery", ("Blue guns a",))), "target", "F3013")


def people_battle(enemy=(47,), north=5, south=2):
    forces = people.us("Washington", north, "Banks"), people.cs("Manassas", south)
    game = people.play(*forces, enemy=enemy).ops().activate("Banks")
    return Fight(game.match, "move", (people.at("Manassas"),))


def valour_volley(*cards):
    table = valour.Table(valour.us(50, 50), valour.cs(50, 56, losses=2)).hold(CS, *cards)
    table.start("fire")
    while "fire" not in table.offers:
        table.take("pass")
    return Fight(table.match, "fire", (table.id("c1"),))


def valour_assault(*cards):
    table = valour.Table(valour.us(50, 50), valour.cs(50, 55, losses=2)).hold(CS, *cards)
    table.start("action", "melee")
    if table.match.decision.chance:
        table.roll(6)
    return Fight(table.match, table.id("u1"), answer_of([table.pose("u1", 50, 55)]))


def with_every_option(match):
    """The kits leave out the options that are off, which the window reads."""
    rules = match.rules
    rules.options = {o.id: o.values[0] for o in rules.about.optional_rules} | dict(rules.options)
    return match
