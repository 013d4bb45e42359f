"""Work done by standing still: entrenching, repairing a bridge, making a wagon, devastating."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from cvgame.boards.hexboard import hexes_of, hexside
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Option
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.valley.activation import allowance
from cvgame.games.valley.engineering import BRIDGE_CREW, WORK, enemy_at_bridge, no_bridge_crew
from cvgame.games.valley.pools import free_number
from cvgame.games.valley.position import MP, Task, Unit, Works, numbered
from cvgame.games.valley.referee import Valley, ids, strength

REPAIR_TURNS = 3
RAIDERS = {"infantry": 10, "cavalry": 5}
RULES = {"entrench": "8.6", "repair": "8.5", "wagon": "9.2", "devastate": "12.0"}


class _Job(NamedTuple):
    task: Task
    label: Words
    detail: Words
    barred: Refusal | None = None
    points: int = MP


def task_orders(game: Valley, key: str, units: list[Unit]) -> list[Plan]:
    if units[0].id in game.activation.column:
        return []
    if not (commanders := [unit for unit in units if unit.is_commander and not unit.entrained]):
        return []
    still = [unit for unit in commanders if not unit.moved]
    begun = [task for task in game.position.tasks if task.place == units[0].place]
    plans = []
    for task, label, detail, barred, points in _jobs(game, still or commanders):
        rule = RULES[task.kind]
        if begun and any(replace(o, units=task.units) == task and at_work(game, o) for o in begun):
            continue
        if not still:
            barred = Refusal(rule, t("They have already moved this turn."))
        elif not barred and allowance(game, still) < points:
            barred = Refusal(rule, t("That needs {n} MP for the turn.", n=points // MP))
        offer = Option(
            ":".join(filter(None, (task.kind, key, task.bridge))),
            label,
            hexes_of(task.bridge) if task.bridge else (task.place,),
            rule=rule,
            detail=detail,
            menu=WORK,
            barred=barred,
            weight=60 if task.kind == "devastate" else 4,
        )
        plans.append(Plan(offer, partial(_declare, task, label)))
    return plans


def _jobs(game: Valley, units: list[Unit]) -> Iterator[_Job]:
    side, place = units[0].side, units[0].place
    if strength(units) and not game.entrenched(place, side):
        detail = t("Takes this turn and the next, without moving.")
        yield _Job(Task("entrench", side, place, ids(units)), t("Entrench"), detail)
    for other in game.terrain.bridges_at(place) if game.position.bridges else ():
        if (bridge := hexside(place, other)) in game.position.bridges:
            task = Task("repair", side, place, ids(units), bridge)
            label = t("Repair the bridge to {place}", place=game.label(other))
            detail = t("Takes three turns without moving, not always in a row.")
            yield _Job(task, label, detail, _cannot_repair(game, task, units))
    if "depot" in [unit.kind for unit in game.at(place, side)]:
        task = Task("wagon", side, place, ids(units))
        detail = t("It appears next turn, if a commander stays here.")
        yield _Job(task, t("Create a wagon"), detail, _no_wagon(game, task))
    if game.scenario.devastation and place in game.board.sites:
        task = Task("devastate", side, place, ids(units))
        label = t("Devastate {town}", town=game.board.sites[place].name)
        detail = t("Done at the end of the turn, if they neither move nor fight.")
        barred = _cannot_devastate(game, task, units)
        if _devastating(game, side):
            barred = Refusal("12.0", t("Each side devastates one town in a turn."))
        yield _Job(task, label, detail, barred, 2 * MP)


def _devastating(game: Valley, side: Side) -> bool:
    """Whether the side has begun on a town, and left enough men there to finish."""
    begun = (task for task in game.position.tasks if task.kind == "devastate" and task.side == side)
    return any(not _cannot_devastate(game, task, at_work(game, task)) for task in begun)


def _cannot_repair(game: Valley, task: Task, units: list[Unit]) -> Refusal | None:
    if all(unit.strength < BRIDGE_CREW for unit in units):
        return no_bridge_crew()
    if enemy_at_bridge(game, task.side, *hexes_of(task.bridge)):
        return Refusal("8.5", t("The enemy is at the bridge."))
    return None


def _no_wagon(game: Valley, task: Task) -> Refusal | None:
    if not any(unit.kind == "depot" and unit.is_source for unit in game.at(task.place, task.side)):
        return Refusal("8.9", t("A limbered depot gives no supply."))
    ordered = sum(other.kind == "wagon" and other.side == task.side for other in live_tasks(game))
    if free_number(game, task.side, "wagon", skip=ordered) is None:
        return Refusal("9.2", t("Every wagon counter is in play or due to arrive."))
    return None


def _cannot_devastate(game: Valley, task: Task, units: list[Unit]) -> Refusal | None:
    if task.place not in game.campaign.town_values[task.side]:
        return Refusal("12.0", t("This place is worth nothing to your side."))
    if task.place in game.position.devastated:
        return Refusal("12.0", t("It is already devastated."))
    if all(strength(u for u in units if u.kind == arm) < need for arm, need in RAIDERS.items()):
        return Refusal("12.0", t("Devastation needs 10 SP of infantry or 5 of cavalry."))
    return None


def _declare(task: Task, label: Words, game: Valley, answer: None) -> None:
    game.set(tasks=(*game.position.tasks, task))
    text = t("Work begins at {place}: {task}.", place=game.label(task.place), task=label)
    game.log("task", RULES[task.kind], text, task.side, pieces=task.units, places=(task.place,))


def at_work(game: Valley, task: Task) -> list[Unit]:
    """Those of a task's units that have stayed where they were."""
    units = game.find(task.units)
    return [unit for unit in units if not (unit.moved or unit.entrained or unit.withdrawing)]


def live_tasks(game: Valley) -> list[Task]:
    return [task for task in game.position.tasks if at_work(game, task)]


def keep_digging(game: Valley, units: list[Unit]) -> None:
    """8.6: those who began works last turn go on with them, unless they march."""
    side, place = units[0].side, units[0].place
    works = game.works(place, side)
    if works and any(unit.id in works.diggers and not unit.moved for unit in units):
        crew = ids(unit for unit in units if unit.is_commander)
        game.set(tasks=(*game.position.tasks, Task("entrench", side, place, crew)))


@stored("valley.finish-building")
class FinishBuilding(Step[Valley]):
    """The end of movement: works rise and bridges are mended."""

    def run(self, game: Valley) -> Steps:
        works = [each for each in game.position.works if not each.diggers]
        mended = []
        for task in live_tasks(game):
            units = at_work(game, task)
            if task.kind == "entrench" and strength(units):
                works.append(self._dig(game, task, [unit for unit in units if unit.strength]))
            repairing = task.kind == "repair" and task.bridge not in mended
            if repairing and not _cannot_repair(game, task, units):
                mended.append(task.bridge)
                self._mend(game, task)
        tasks = tuple(task for task in game.position.tasks if task.kind in ("wagon", "devastate"))
        game.set(works=tuple(works), tasks=tasks)
        return ()

    def _dig(self, game: Valley, task: Task, units: list[Unit]) -> Works:
        begun, where = game.works(task.place, task.side), game.label(task.place)
        if begun and any(unit.id in begun.diggers for unit in units):  # 8.6
            text, diggers = t("{place} is entrenched.", place=where), ids([])
        else:
            text, diggers = t("The works at {place} are half built.", place=where), ids(units)
        game.log("works", "8.6", text, task.side, places=(task.place,))
        return Works(task.place, task.side, diggers)

    def _mend(self, game: Valley, task: Task) -> None:
        bridges, where = dict(game.position.bridges), game.label(task.place)
        bridges[task.bridge] = turns = bridges[task.bridge] + 1
        text = t("The bridge at {place}: {n} of 3 turns of repair.", place=where, n=turns)
        if turns == REPAIR_TURNS:
            del bridges[task.bridge]
            text = t("The bridge at {place} is repaired.", place=where)
        game.set(bridges=bridges)
        game.log("bridge", "8.5", text, task.side, places=hexes_of(task.bridge))


def devastate_towns(game: Valley) -> None:
    """12.0, at the end of the turn. Wagon orders that still hold are kept for the next."""
    for task in live_tasks(game):
        units = [unit for unit in at_work(game, task) if not unit.fought]
        if task.kind != "devastate":
            continue
        town = game.board.sites[task.place].name
        if _cannot_devastate(game, task, units):
            game.log("task", "12.0", t("{town} is spared.", town=town), places=(task.place,))
            continue
        game.set(devastated=(*game.position.devastated, task.place))
        reason = t("{town} is devastated", town=town)
        if game.campaign.victory.levels:
            game.award(task.side, game.campaign.town_values[task.side][task.place], reason, "12.0")
        else:
            game.log("devastation", "12.0", reason, task.side, places=(task.place,))
    game.set(tasks=tuple(task for task in live_tasks(game) if task.kind == "wagon"))


def deliver_wagons(game: Valley) -> None:
    """9.2, in the Replacement Phase."""
    for task in game.position.tasks:
        number = free_number(game, task.side, "wagon")
        if number is not None:
            wagon = numbered(task.side, "wagon", number, task.place)
            game.put(wagon)
            text = t("{name} is ready at {place}.", name=wagon.name, place=game.label(task.place))
            game.log("supply", "9.2", text, task.side, pieces=(wagon.id,), places=(task.place,))
    game.set(tasks=())
