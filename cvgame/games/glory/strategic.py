"""B10: choosing, at the start of a turn, who uses strategic movement."""

from typing import Any

from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.offers import Choice, Offer, Option, Pick
from cvgame.engine.sides import Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.glory.arrivals import in_play, whereabouts
from cvgame.games.glory.command import out_of_command
from cvgame.games.glory.names import called
from cvgame.games.glory.occupation import stop_work
from cvgame.games.glory.position import Unit
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.restraint import restraint
from cvgame.games.glory.terrain import ROADS

SAME_COLUMNS = StandingOrder("same-columns", t("Leave strategic movement as it is each turn"))


def _commands(game: Glory, side: Side) -> dict[str, list[Unit]]:
    found: dict[str, list[Unit]] = {}
    for unit in game.position.units.values():
        if unit.side == side and in_play(game, unit):
            found.setdefault(game.command_of(unit).id, []).append(unit)
    return found


def _eligible(game: Glory, command_id: str, units: list[Unit]) -> list[Unit]:
    """Units off the roads could not move at all, so they are left as they are."""
    command, battle = game.roster.commands[command_id], game.battle
    barred = battle.special(game.position.turn).no_new_columns == command.corps.side
    if barred or command.kind == "headquarters" or command.corps.id in battle.scenario.no_strategic:
        return []
    ready = [
        unit
        for unit in units
        if not unit.strategic
        and restraint(game, unit) in ("", "errand")
        and (not unit.place or game.land.routes(unit.place) & ROADS)
        and not game.near_enemy(unit.side, whereabouts(game, unit))
    ]
    adrift = out_of_command(game, command, units) if ready else ()
    return [unit for unit in ready if unit.id not in adrift]


def end_stacked_columns(game: Glory) -> None:
    """A unit may begin in a stack only by leaving it; a battery's counters count as one."""
    for unit in game.find(game.activation.units):
        if not (unit.strategic and unit.place and unit.fights):
            continue
        battery = game.troops[unit.id].brigade if unit.is_battery else None
        friends = (u for u in game.at(unit.place, unit.side) if u.fights and u.id != unit.id)
        if any(game.troops[friend.id].brigade != battery for friend in friends):
            game.update([unit], strategic=False)
            text = t(
                "{name} leaves strategic movement: it is still in a stack.", name=called(unit.id)
            )
            game.tell("strategic", "B10", text, unit)


@stored("glory.overtaken")
class EndColumnsNearTheEnemy(Step[Glory]):
    def run(self, game: Glory) -> Steps:
        for unit in game.position.units.values():
            if (
                unit.strategic
                and in_play(game, unit)
                and game.near_enemy(unit.side, whereabouts(game, unit))
            ):
                game.update([unit], strategic=False)
                text = t(
                    "{name} leaves strategic movement: the enemy is near.", name=called(unit.id)
                )
                game.tell("strategic", "B10", text, unit)
        return ()


@stored("glory.choose-columns")
class ChooseColumns(Step[Glory]):
    side: Side

    def ask(self, game: Glory) -> Decision | None:
        if not game.battle.uses("strategic"):
            return None
        offers: list[Offer] = []
        free: list[Unit] = []
        for command, units in _commands(game, self.side).items():
            title = game.roster.commands[command].title
            for deed, menu, chosen in (
                ("form", t("Begin strategic movement"), _eligible(game, command, units)),
                ("end", t("End strategic movement"), [unit for unit in units if unit.strategic]),
            ):
                free += chosen
                if chosen:
                    label = t(
                        "{name}: {n} of {all}", name=called(title), n=len(chosen), all=len(units)
                    )
                    places = tuple(whereabouts(game, unit) for unit in chosen)
                    weight = 1 if deed == "form" else 4
                    key = f"{deed}:{command}"
                    offers.append(Option(key, label, places, rule="B10", menu=menu, weight=weight))
        if not offers:
            return None
        among = tuple(
            Choice(unit.id, called(unit.id), (unit.id,) if unit.place else ()) for unit in free
        )
        detail = t("Each unit picked begins strategic movement, or ends it.")
        label = t("Choose single units")
        offers.append(
            Pick("units", label, among, 1, len(among), rule="B10", detail=detail, weight=0)
        )
        prompt = t("Commands on a road and clear of the enemy may use strategic movement.")
        done = Option("done", t("Go on"), weight=20)
        return Decision(self.side, prompt, "B10", (done, *offers), order=SAME_COLUMNS.id)

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer == "done":
            return ()
        if offer == "units":
            for unit in map(game.unit, answer):
                _change(game, unit.id, [unit], begin=not unit.strategic)
            return (self,)
        deed, _, command = offer.partition(":")
        units, begin = _commands(game, self.side)[command], deed == "form"
        _change(game, command, _eligible(game, command, units) if begin else units, begin=begin)
        return (self,)


def _change(game: Glory, name: str, units: list[Unit], *, begin: bool) -> None:
    if begin:
        for unit in units:
            stop_work(game, unit)
        text = t("{name} begins strategic movement.", name=called(name))
    else:
        text = t("{name} ends strategic movement.", name=called(name))
    game.update(units, strategic=begin)
    game.tell("strategic", "B10", text, *units)
