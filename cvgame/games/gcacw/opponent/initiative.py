"""What the computer does with the initiative: the action that gains most for its fatigue."""

from collections.abc import Iterator
from dataclasses import replace
from math import fsum

from cvgame.engine.advice import Advice
from cvgame.engine.offers import Move, Pick
from cvgame.engine.words import Words, t
from cvgame.games.gcacw.campaign.campaign import scenario_of
from cvgame.games.gcacw.campaign.rail import RailWays
from cvgame.games.gcacw.combat.assault import FAILING_DIE
from cvgame.games.gcacw.combat.attack import targets
from cvgame.games.gcacw.combat.modifiers import ASSAULT
from cvgame.games.gcacw.eligibility import at_call, bar_unit, unit_limit
from cvgame.games.gcacw.leaders import CHIEFS, in_radius
from cvgame.games.gcacw.opponent.chores import march_on
from cvgame.games.gcacw.opponent.fights import chances, moved, size_up
from cvgame.games.gcacw.opponent.goals import RAIDS
from cvgame.games.gcacw.opponent.judgement import Judgement
from cvgame.games.gcacw.opponent.manoeuvres import Manoeuvre, Manoeuvres
from cvgame.games.gcacw.opponent.roads import FAR, pace
from cvgame.games.gcacw.position import Combat, Ids, Leader, Unit
from cvgame.games.gcacw.referee import ids

Proposal = tuple[float, Advice]
ENOUGH_UNITS = 4
"""Once so many have been weighed, the best action found is taken."""
WORTH_A_TRAIN = 12
STALLED = 0.05


def reason_for(judge: Judgement, unit: Unit, found: Manoeuvre) -> Words:
    game, name, task = judge.game, unit.name, judge.tasks.get(unit.id)
    if found.fight:
        chance, place = round(100 * chances(game, found.fight).retreat), game.label(found.target)
        if game.veiled(found.fight.defenders):
            return t("{name} should try the force marker at {place}.", name=name, place=place)
        return t("{name} has a {n}% chance of carrying {place}.", name=name, n=chance, place=place)
    if found.pins:
        return t("{name} covers the enemy’s flank for another unit’s attack.", name=name)
    if judge.scores(unit, found.place) > 0:
        return t("{name} scores at {place}.", name=name, place=game.label(found.place))
    if judge.hunger(unit, found.place) < judge.hunger(unit, unit.place):
        return t("{name} will be in supply at {place}.", name=name, place=game.label(found.place))
    if task and judge.pull(unit, found.place) > judge.pull(unit, unit.place):
        post = game.label(task.goal.place)
        if task.goal.duty == "river":
            return t("{name} should hold the river crossing at {place}.", name=name, place=post)
        if task.goal.duty == "depot":
            return t("{name} should guard the depot at {place}.", name=name, place=post)
        place = min(sorted(task.goal.hexes), key=lambda p: game.board.grid.distance(p, unit.place))
        return t("{name} is making for {place}.", name=name, place=game.label(place))
    return t("{name} is safer at {place}.", name=name, place=game.label(found.place))


def outlook(moves: Manoeuvres, unit: Unit, leader: Leader | None) -> Manoeuvre:
    """What a middling march would gain, less its fatigue."""
    judge, game = moves.judge, moves.game
    task, points = judge.tasks.get(unit.id), pace(game, unit, led=leader is not None)
    found = moves.best(unit, moves.reach(unit, points), points, [leader] if leader else ())
    if task and found.gain < STALLED and not unit.fatigue and judge.now.cost(unit, task.goal) > 1:
        # 6.4: only a good roll may get it past friends on the road.
        more = points + 2
        lucky = moves.best(unit, moves.reach(unit, more), more, [leader] if leader else ())
        if lucky.gain / 3 > found.gain:
            found = lucky._replace(gain=lucky.gain / 3)
    if task and task.goal.kind == "exit" and unit.place in task.goal.hexes:
        found = Manoeuvre(task.stake, unit.place)
    if (survival := judge.survival(unit)) < 1:
        # Only a march that scores is worth the risk of melting away on the road.
        scoring = (task and task.goal.kind == "exit") or judge.scores(unit, found.place) > 0
        found = found._replace(gain=found.gain * survival if scoring else 0)
    return found._replace(gain=found.gain - judge.weariness(unit))


def _marches(moves: Manoeuvres) -> Iterator[Proposal]:
    judge, game = moves.judge, moves.game
    now, pick = judge.now, judge.now.offers.get("activate")
    if not isinstance(pick, Pick):
        return
    able = [choice.id for choice in pick.among]
    chiefs = [each for each in game.leaders(now.side) if each.id in able]
    chiefs.sort(key=lambda each: -(each.tactical or 0))
    commands = [(chief, at_call(game, chief, "activate")) for chief in chiefs]
    led = {unit.id for _, units in commands for unit in units}
    groups: list[tuple[Leader | None, list[Unit]]] = [*commands]
    groups += [(None, [unit]) for unit in game.find(able) if unit.id not in led]
    distance, enemies = game.board.grid.distance, game.stacks(now.enemy)

    def urgency(group: tuple[Leader | None, list[Unit]]) -> int:
        unit = max(group[1], key=game.value)
        apart = min((distance(unit.place, place) for place in enemies), default=0)
        return apart + 2 * unit.fatigue - unit.manpower // 4

    weighed: dict[str, Manoeuvre] = {}
    proposed = False
    for leader, units in sorted(groups, key=urgency):
        if proposed and len(weighed) >= ENOUGH_UNITS:
            return
        for unit in units:
            if unit.id not in weighed:
                weighed[unit.id] = outlook(moves, unit, leader)
        going = [unit for unit in units if weighed[unit.id].gain > 0]
        going.sort(key=lambda unit: -weighed[unit.id].gain)
        if going:
            first, most = going[0], unit_limit(game, leader, len(going)) if leader else 1
            rest = fsum(weighed[unit.id].gain for unit in going[1:most])
            reason, proposed = reason_for(judge, first, weighed[first.id]), True
            advice = now.advise(pick.id, reason, ((leader or first).id,))
            yield weighed[first.id].gain + 0.6 * rest, advice


def _grand(judge: Judgement, origin: str, target: str) -> tuple[float, Ids]:
    """The chance of a grand assault, and who would join a middling one."""
    game = judge.game
    for chief in game.leaders(judge.now.side):
        near = in_radius(game, chief) if chief.rank in CHIEFS else []
        if any(unit.place == origin for unit in near):
            able = [u for u in near if u.place != origin and target in targets(game, u)]
            able = [unit for unit in able if not bar_unit(game, unit, "assault")]
            places = [*dict.fromkeys(unit.place for unit in able)][: chief.command_value // 2]
            return min(1, (chief.command_value - 1) / 6), ids(u for u in able if u.place in places)
    return 0, ()


def _assaults(judge: Judgement) -> Iterator[Proposal]:
    now, game, pick = judge.now, judge.game, judge.now.offers.get("assault")
    for choice in pick.among if isinstance(pick, Pick) else ():
        leader = game.position.leaders[choice.id.partition(":")[0]]
        units = sorted(game.find(choice.pieces), key=game.value, reverse=True)
        units = units[: unit_limit(game, leader, len(units))]
        command = leader.command_value - game.module.district_assault * (leader.rank == "district")
        sizes = [min(len(units), command - die) for die in range(1, FAILING_DIE) if die < command]
        copy = moved(game, units[0], units[0].place, [leader])
        for target in targets(game, units[0]):
            if all(each.kind == "cavalry" for each in game.at(target, now.enemy)):
                continue
            going = [unit for unit in units if target in targets(game, unit)]
            worth, (chance, joiners) = 0.0, _grand(judge, units[0].place, target)
            for size in dict.fromkeys(sizes):
                party = ids(going[:size])
                combat = Combat(now.side, party, units[0].place, target, ASSAULT, leader.id)
                alone = together = judge.worth(size_up(copy, combat))
                if joiners:
                    together = judge.worth(
                        size_up(copy, replace(combat, attackers=party + joiners))
                    )
                worth += (alone + chance * (together - alone)) * sizes.count(size) / 6
            worth -= 0.5 * fsum(map(judge.weariness, units)) + 0.1
            place = game.label(target)
            reason = t("An assault on {place} is worth its cost.", place=place)
            yield worth, now.advise("assault", reason, (choice.id,))


def _burnings(judge: Judgement) -> Iterator[Proposal]:
    now, pick = judge.now, judge.now.offers.get("burn")
    for unit in judge.game.find(each.id for each in pick.among) if isinstance(pick, Pick) else ():
        fires = (g for g in now.goals if g.kind in RAIDS and unit.place in g.hexes)
        if points := fsum(goal.points for goal in fires if now.serves(unit, goal)):
            advice = now.advise("burn", t("Burning this station scores."), (unit.id,))
            yield 2 * points - 0.1 * unit.fatigue, advice


def _trains(judge: Judgement) -> Iterator[Proposal]:
    now, game = judge.now, judge.game
    for key, offer in now.offers.items():
        verb, _, name = key.partition(":")
        if verb == "alight":
            yield 0.01, now.advise(key, t("It will go on by road."))
        if verb not in ("rail", "embark") or name not in judge.tasks:
            continue
        unit = game.position.units[name]
        service = next(each for each in scenario_of(game).rail if each.side in (None, now.side))
        routes = (offer.ways if isinstance(offer, Move) else RailWays(game, unit, service)).reach()
        costs = now.costs(unit, judge.tasks[name].goal)
        end = min(routes, key=lambda place: costs.get(place, FAR), default=unit.place)
        saved = costs.get(unit.place, FAR) - costs.get(end, FAR)
        if saved >= WORTH_A_TRAIN:
            reason = t("The train saves {name} {n} MP of marching.", name=unit.name, n=saved)
            yield saved / 5, now.advise(key, reason, routes[end].path if verb == "rail" else None)


def use_initiative(judge: Judgement) -> Advice:
    proposals = [*_burnings(judge), *_assaults(judge), *_trains(judge)]
    proposals += _marches(Manoeuvres(judge))
    if entry := march_on(judge.now):
        proposals.append((1.0, entry))
    rest = judge.now.advise("pass", t("No action is worth its fatigue: better to rest and dig."))
    return max([(0.0, rest), *proposals], key=lambda each: each[0])[1]
