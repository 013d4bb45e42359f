"""5.2 and 5.6: creating an army, and relieving its commander."""

from functools import partial
from typing import Any, Final

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Choice, Option, Pick, Place
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import signed, t
from cvgame.games.people.position import Force, Ids
from cvgame.games.people.referee import People, less
from cvgame.games.people.strategic import lines_to
from cvgame.games.people.supply import in_supply
from cvgame.games.people.troops import appoint

ARMY_SP: Final = 5
SLIGHT: Final = 2
"""The Will that it costs to pass over a general."""


def _free_markers(game: People, side: Side) -> list[str]:
    used = (*game.position.disbanded, *(force.army for force in game.armies(side)))
    return [
        key
        for key, army in game.war.counters.armies.items()
        if army.side == side and key not in used
    ]


def _no_army(game: People, side: Side, place: str) -> Refusal | None:
    force = game.at(place, side)
    if force.army:
        return Refusal("5.24", t("There is an army there already."))
    if not game.officers(force) or game.sp(force) < ARMY_SP:
        return Refusal("5.21", t("An army needs 5 SP and a general who is not cavalry."))
    if game.control(place) != side:
        return Refusal("5.21", t("An army is formed in a space that you control."))
    if not in_supply(game, force):
        return Refusal("5.21", t("An army is formed of SP that have a LOC."))
    return None


def _slighted(game: People, force: Force) -> Ids:
    """5.22: the generals outside armies who outrank the senior man of a stack."""
    rank = game.generals[game.officers(force)[0]].political
    others = (name for f in game.forces(force.side) if not f.army for name in f.generals)
    return tuple(name for name in others if game.generals[name].political > rank)


def creation_plan(game: People, side: Side, ops: int) -> Plan:
    sites = [force for force in game.forces(side) if not _no_army(game, side, force.place)]
    barred = None
    if ops < 2:
        barred = Refusal("5.21", t("It takes a card of 2 or 3."))
    elif not _free_markers(game, side):
        barred = Refusal("5.21", t("No army marker is free."))
    elif not sites:
        barred = Refusal("5.21", t("No controlled space has a general and 5 SP with a LOC."))
    offer = Place(
        "army",
        t("Create an army"),
        tuple(force.place for force in sites),
        partial(_no_army, game, side),
        {force.place: signed(-SLIGHT) for force in sites if _slighted(game, force)},
        rule="5.21",
        detail=t("It costs 2 Will if a general outside the armies outranks its commander."),
        barred=barred,
    )
    return Plan(offer, lambda game, place: (CreateArmy(side, place),))


@stored("people.create-army")
class CreateArmy(Step[People]):
    side: Side
    place: str

    def _peers(self, game: People) -> Ids:
        names = game.officers(game.at(self.place, self.side))
        rank = game.generals[names[0]].political
        return tuple(name for name in names if game.generals[name].political == rank)

    def ask(self, game: People) -> Decision | None:
        if len(peers := self._peers(game)) == 1:
            return None
        prompt = t("These generals are equal in rank. Who commands the army?")
        offers = tuple(Option(name, name) for name in peers)
        return Decision(self.side, prompt, "5.22", offers, focus=(self.place,))

    def run(self, game: People) -> Steps:
        return self.answer(game, self._peers(game)[0], None)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        force, armies = game.at(self.place, self.side), game.war.counters.armies
        slighted, distances = _slighted(game, force), game.war.distances(self.place)
        marker = min(
            _free_markers(game, self.side), key=lambda key: distances.get(armies[key].theatre, 99)
        )
        force = game.update(force, army=marker)
        text = t("The {army} is formed at {place}.", army=game.title(force), place=self.place)
        game.log("command", "5.21", text, self.side, places=(self.place,))
        if slighted:
            game.change_will(self.side, -SLIGHT, t("Passed over: {names}", names=slighted), "5.22")
        appoint(game, force, offer)
        return ()


def relief_cost(game: People, army: Force) -> int:
    """5.61: half, rounded up, after a large battle lost."""
    value = game.generals[army.commander].political if army.commander else 0
    return (value + 1) // 2 if army.army in game.position.routed else value


def _passed_over(game: People, army: Force, successor: str) -> Ids:
    rank = game.generals[successor].political
    return tuple(
        n for n in less(army.generals, army.commander) if game.generals[n].political > rank
    )


def _total_cost(game: People, army: Force, successor: str) -> int:
    return relief_cost(game, army) + SLIGHT * len(_passed_over(game, army, successor))


def relief_plan(game: People, side: Side) -> Plan:
    among = tuple(
        Choice(
            name,
            t(
                "{name} replaces {old} ({cost} Will)",
                name=name,
                old=army.commander,
                cost=signed(-_total_cost(game, army, name)),
            ),
            (name,),
        )
        for army in game.armies(side)
        for name in less(game.officers(army), army.commander)
    )
    none = Refusal("5.61", t("A commander gives way to another infantry general of his army."))
    offer = Pick(
        "relieve",
        t("Relieve a commander"),
        among,
        why_not=lambda _: none,
        rule="5.61",
        detail=t("Choose his successor. It costs his political value in Will."),
        menu=t("Generals"),
        barred=None if among else none,
        weight=1,
    )
    return Plan(offer, _relieve)


def _replace(game: People, army: Force, successor: str) -> None:
    old, passed = army.commander, _passed_over(game, army, successor)
    game.change_will(army.side, -relief_cost(game, army), t("{name} is relieved", name=old), "5.61")
    reason = t("Passed over: {names}", names=passed)
    game.change_will(army.side, -SLIGHT * len(passed), reason, "5.61")
    generals = game.by_rank(dict.fromkeys((*less(army.generals, old), successor)))
    appoint(game, game.update(army, generals=generals), successor)


def _relieve(game: People, answer: Ids) -> Steps:
    army = game.force_of(answer[0])
    assert army is not None
    _replace(game, army, answer[0])
    return (Reassign(army.commander, army.place),)


@stored("people.reassign")
class Reassign(Step[People]):
    """5.62 to 5.64: what becomes of a relieved commander."""

    general: str
    start: str = ""
    """The army from which he may be transferred."""

    def _posts(self, game: People) -> list[Force]:
        side = game.generals[self.general].side
        if not self.start or not in_supply(game, game.at(self.start, side)):
            return []
        others = (army for army in game.armies(side) if army.place != self.start)
        return [a for a in others if in_supply(game, a) and self.start in lines_to(game, a)]

    def ask(self, game: People) -> Decision:
        offers = [
            Option("demote", t("Demote him"), rule="5.63", detail=t("He comes back next turn.")),
            Option("retire", t("Retire him"), rule="5.64", detail=t("He leaves the game.")),
        ]
        for army in self._posts(game):
            cost = signed(-_total_cost(game, army, self.general))
            label = t("Give him the {army} ({cost} Will)", army=game.title(army), cost=cost)
            offers.append(
                Option(f"transfer:{army.place}", label, (army.place,), rule="5.62", weight=2)
            )
        prompt = t("What becomes of {name}?", name=self.general)
        return Decision(game.generals[self.general].side, prompt, "5.61", tuple(offers))

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        name, side = self.general, game.generals[self.general].side
        if offer == "demote":
            game.set(due=game.position.due | {name: game.position.turn + 1})
            game.log(
                "command", "5.63", t("{name} is demoted, and returns next turn.", name=name), side
            )
        elif offer == "retire":
            game.log("command", "5.64", t("{name} leaves the game.", name=name), side)
        else:
            army = game.at(offer.partition(":")[2], side)
            _replace(game, army, name)
            return (Reassign(army.commander),) if army.commander else ()
        return ()
