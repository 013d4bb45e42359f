"""The odds that a player is shown, against 20,000 seeded fights in each game."""

from collections import Counter
from dataclasses import replace
from math import sqrt

import pytest

from cvgame.engine.decisions import Action
from cvgame.engine.door import carry_out
from cvgame.engine.generator import Generator
from cvgame.engine.stored import digest
from cvgame.engine.words import say
from cvgame.games.people.deck import title
from cvgame.games.valley.odds import BattleOdds
from cvgame.games.valley.reckoning import Host, Reckoner
from cvgame.games.valley.stance import stance_of
from tests.games import fights
from tests.games.fights import CS, US, Fight
from tests.games.gcacw import kit as gcacw
from tests.games.gcacw.campaign.test_fog import hide
from tests.games.people import kit as people
from tests.games.valley import kit as valley

FIGHTS = 20_000
ERRORS = 4
"""A true chance lies within so many standard errors in all but one test in 15,000."""


class Field:
    """Fights go through the real door, with dice from a seed.

    A step sees only a roll's effect, so where an effect has led before is remembered.
    """

    def __init__(self, fight, judge, replies):
        self.rules, self.judge, self.replies, self.known = fight.match.rules, judge, replies, {}
        self.first = self.after(fight.match.moment, fight.action)

    def after(self, moment, action):
        """What the judge says, or the next roll with room for what follows it."""
        while True:
            moment = carry_out(self.rules, moment, action).moment
            if (result := self.judge(moment.state)) is not None:
                return result
            asked = moment.decision
            if asked.chance:
                return self.known.setdefault(
                    digest(replace(moment.state, dice=0)), [moment, {}, {}]
                )
            reply = next((each for each in self.replies if each[0] in _ids(asked)), None)
            action = Action(asked.side, *reply) if reply else asked.default_action()

    def fight(self, generator):
        at = self.first
        while isinstance(at, list):
            moment, by_faces, by_effect = at
            side, roll = moment.decision.side, moment.decision.chance
            faces = roll.sample(generator)
            faces = tuple(sorted(faces)) if roll.pool else faces
            if faces not in by_faces:
                effect = roll.read(roll.throw(faces)).effect
                if effect not in by_effect:
                    by_effect[effect] = self.after(moment, Action(side, roll.id, faces))
                by_faces[faces] = by_effect[effect]
            at = by_faces[faces]
        return at


def _ids(asked):
    return [offer.id for offer in asked.open_offers]


def pending(state, name):
    return [step for step in state.steps if type(step).__name__ == name]


def asking(state):
    return type(state.steps[-1]).__name__


def judge_valley(state):
    position = state.position
    if position.battle and asking(state) != "Retreat":
        return None
    label = {
        (): "Both stay",
        (US,): "Defender retreats",
        (CS,): "Attacker retreats",
        (CS, US): "Both retreat",
    }[tuple(sorted(step.side for step in pending(state, "Retreat")))]
    return label, position.losses.get(US, 0), position.losses.get(CS, 0)


def judge_gcacw(state):
    position, lost = state.position, state.position.losses
    if asking(state) == "Retreat":
        code = position.combat.defender_result
        what = "is routed" if "R" in code else "retreats" if "r" in code else "holds"
        return f"Defender {what}", lost.get(US, 0), lost.get(CS, 0)
    return ("It never starts", 0, 0) if position.combat is None else None


def judge_glory(state):
    position = state.position
    if position.charge or asking(state) in ("NameAttackers", "ChargeStep"):
        return None
    units = [position.units[name] for name in ("Blue a", "Blue b", "Grey a")]
    harm = [unit.disordered if unit.place else 2 for unit in units]
    label = (
        "Both sides stand" if units[0].place == units[1].place == "F3010" else "Attackers fall back"
    )
    return "The hex is taken" if units[2].place != "F3011" else label, harm[0] + harm[1], harm[2]


def judge_people(state):
    position = state.position
    if asking(state) == "Retreat" or not (position.battle or asking(state) == "Interrupt"):
        lost = position.losses.get(US, 0), position.losses.get(CS, 0)
        held = position.forces.get(people.at("Manassas"))
        beaten = asking(state) == "Retreat" or held is None or held.side == US
        label = "Defender retreats" if beaten else "Attacker retreats"
        label = "Defender is destroyed" if lost[1] == 2 else label
        return label, *lost
    return None


def judge_valour(state):
    if asking(state) not in ("Stop", "Fortitude") and state.steps:
        return None
    ours, theirs = (state.position.units.get(f"{side}-1-1") for side in (US, CS))
    label = "Defender routs" if theirs is None else "Both stand" if ours else "Attacker routs"
    return label, ours.losses if ours else 4, theirs.losses - 2 if theirs else 2


SIGEL = next(n for n, card in people.position().cards.items() if card.event == "sigel")
GAMES = {
    "valley": (fights.valley_battle, "Stand", judge_valley, [("stand",)]),
    "gcacw": (fights.gcacw_assault, "", judge_gcacw, [("all",)]),
    "glory": (fights.glory_charge, "", judge_glory, [("all",)]),
    "people": (
        lambda: fights.people_battle((SIGEL,)),
        say(title(people.position(), SIGEL)),
        judge_people,
        [("interrupt", (str(SIGEL),))],
    ),
    "valour": (
        lambda: fights.valour_assault("deadly attack"),
        "Deadly Attack",
        judge_valour,
        [("deadly attack",)],
    ),
}


def disagreements(case, results):
    found = []
    chances = {say(prospect.label): chance for prospect, chance in case.chances.items()}
    counts = Counter(label for label, *_ in results)
    for label in {*chances, *counts}:
        chance = chances.get(label, 0)
        if abs(counts[label] / FIGHTS - chance) > ERRORS * sqrt(chance * (1 - chance) / FIGHTS):
            found.append((label, chance, counts[label] / FIGHTS))
    for index, side in enumerate((US, CS), 1):
        mean = sum(result[index] for result in results) / FIGHTS
        spread = sqrt(sum((result[index] - mean) ** 2 for result in results) / FIGHTS)
        if abs(mean - case.losses[side]) > ERRORS * spread / sqrt(FIGHTS):
            found.append((side, case.losses[side], mean))
    return found


@pytest.mark.parametrize("game", GAMES)
def test_the_odds_agree_with_20_000_seeded_fights(game):
    make, secret, judge, replies = GAMES[game]
    fight, generator = make(), Generator.seeded(1862)
    cases = {say(case.label): case for case in fight.outlook().cases}
    field = Field(fight, judge, replies)
    results = [field.fight(generator) for _ in range(FIGHTS)]
    case = cases.pop(secret)
    assert sum(chance > 0.01 for chance in case.chances.values()) >= 2
    assert disagreements(case, results) == []
    # The comparison can fail: two points of chance, or another secret choice, are found out.
    likeliest = max(case.chances, key=case.chances.get)
    wrong = case._replace(chances=case.chances | {likeliest: case.chances[likeliest] - 0.02})
    assert all(disagreements(each, results) for each in (wrong, *list(cases.values())[:1]))


def test_a_valley_skirmish_has_the_odds_of_its_two_dice():
    """Ashby hits on 5 or 6 and Hatch on 6; one loss in five then breaks on 4 or more."""
    game = valley.fight(valley.unit("Ashby", "3005", 5), valley.unit("Hatch", "3005", 5))
    hatch, ashby = 1 / 3 * 1 / 2, 1 / 6 * 1 / 2
    assert Fight(game.match, "attack").cases()[""] == pytest.approx(
        {
            "Defender retreats": hatch * (1 - ashby),
            "Both stay": (1 - hatch) * (1 - ashby),
            "Both retreat": hatch * ashby,
            "Attacker retreats": (1 - hatch) * ashby,
        }
    )


def test_a_pitched_battle_is_fought_until_somebody_breaks():
    cases = fights.valley_battle("pitched").cases()
    assert "Both stay" in cases["Stand"] and "Both stay" not in cases["Pitched Battle"]
    assert sum(cases["Pitched Battle"].values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("attack", "defence", "rounds"), [("assault", "stand", 2), ("pitched", "pitched", None)]
)
def test_the_computer_reckons_the_same_battle(attack, defence, rounds):
    match = fights.valley_battle().match
    game = match.rules.referee(match.state.position)
    shown = Counter()
    for ending, chance in BattleOdds(game).endings(attack, defence).items():
        shown[tuple(lot.lost for lot in ending), tuple(lot.broken for lot in ending)] += chance
    hosts = [
        Host(stance_of(game, side)._replace(option=option), game.battle.force(side).strength)
        for side, option in ((CS, attack), (US, defence))
    ]
    reckoned = Reckoner(game.charts).battle(*hosts, rounds)
    assert sum(abs(shown[key] - reckoned.get(key, 0)) for key in {*shown, *reckoned}) < 0.002


def test_a_small_battle_is_won_on_3_pairs_of_rolls():
    """No modifiers: only a 4, 5 or 6 against a 1 wins for the attacker."""
    assert fights.people_battle((), north=2).cases()[""]["Defender retreats"] == pytest.approx(
        3 / 36
    )


def test_the_odds_betray_no_sealed_option():
    outlooks = []
    for option in ("probe", "pitched"):
        match = fights.valley_battle().match
        match.act(Action(CS, option))
        outlooks.append(Fight(match, "stand").outlook())
    assert outlooks[0] == outlooks[1]
    assert [say(case.label) for case in outlooks[0].cases] == ["Probe", "Assault", "Pitched Battle"]


@pytest.mark.parametrize(
    ("make", "hands"),
    [
        (fights.people_battle, [[(SIGEL,)], [(47,)]]),
        (fights.valour_volley, [["inspiration"], ["confusion"]]),
    ],
)
def test_the_odds_betray_no_card(make, hands):
    one, other = (make(*hand).outlook() for hand in hands)
    assert one == other and len(one.cases) > 1


def test_a_force_marker_has_a_case_for_each_force_that_it_may_hide():
    """Whichever division hides there, the Union sees only that it is one of infantry."""

    def outlook(hidden, other):
        game = hide()
        referee = game.referee
        referee.update([game[hidden]], place="N3720")
        referee.update([game[other]], place="N4318")
        referee.update([game["Ricketts"]], place="N3721")
        game = gcacw.Game(game.match.rules, referee.position, US).march("Ricketts").roll(1)
        return Fight(game.match, "attack:N3720").outlook()

    one, other = outlook("Taliaferro", "A.P. Hill"), outlook("A.P. Hill", "Taliaferro")
    assert one == other
    assert {say(case.label) for case in one.cases} == {"Taliaferro", "Ewell (B)", "A.P. Hill"}


def test_a_long_march_shows_the_roll_for_its_strain():
    """5.1: a Confederate marches a die and 1; a fourth fatigue level makes the march extended."""
    tired = gcacw.cs("Hood", gcacw.HERE, fatigue=3)
    outlook = Fight(gcacw.play(tired).match, "activate", (tired.id,)).outlook()
    movement, strain = outlook.cases
    assert [say(each.label) for each in movement.chances] == [f"{n} MP" for n in range(2, 8)]
    assert [say(each.label) for each in strain.chances] == ["no effect", "disorganized"]
