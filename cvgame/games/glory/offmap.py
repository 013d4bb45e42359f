"""7.6 and B17: leaving the map, for victory points or for a secret march round it."""

from typing import Any

from cvgame.engine.decisions import Decision
from cvgame.engine.events import Event
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Offer, Option
from cvgame.engine.sides import Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.verdict import Award, with_award
from cvgame.engine.words import Words, t, tn
from cvgame.games.glory.names import called
from cvgame.games.glory.occupation import take_off
from cvgame.games.glory.position import BAD, March, Unit
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.restraint import restraint


def entry_name(game: Glory, place: str) -> Words:
    return t("entry {id} ({place})", id=game.battle.entries[place].id, place=place)


def turns_needed(game: Glory, start: str, end: str) -> int:
    """14.4."""
    entries = game.battle.entries
    return max(1, abs(entries[start].position - entries[end].position))


def destinations(game: Glory, march: March) -> list[str]:
    on_errand = any(game.unit(unit).errand for unit in march.units)
    return [
        place
        for place, entry in game.battle.entries.items()
        if entry.side == march.side
        and place != march.left_by
        and (not on_errand or place in game.land.north)
    ]


def edge_of(game: Glory, place: str) -> str:
    return f"{place[0]} {game.battle.entries[place].edge}"


def may_leave(game: Glory, unit: Unit) -> bool:
    battle = game.battle
    entry = battle.entries.get(unit.place)
    if entry and entry.side == unit.side:
        is_hooker = game.command_of(unit).kind == "headquarters"
        others = destinations(game, March(unit.side, "", (unit.id,), unit.place, 0, ""))
        return bool(others) and not is_hooker and restraint(game, unit) != "partial"
    return (unit.side, unit.place) in battle.exits


def leave(game: Glory, unit: Unit) -> Steps:
    text = t(
        "{name} leaves the map by {place}.", name=called(unit.id), place=game.label(unit.place)
    )
    game.tell("exit", "7.6", text, unit)
    game.has_acted(unit)
    if way_out := game.battle.exits.get((unit.side, unit.place)):
        points = game.troops[unit.id].good[0] * way_out.points // way_out.per
        if points := points // 2 if unit.disordered else points:
            award = Award(unit.side, points, t("Troops that left by {place}", place=unit.place))
            game.set(awards=with_award(game.position.awards, award))
        take_off(game, unit, "exited")
        return ()
    command, turn = game.command_of(unit).id, game.position.turn
    for index, march in enumerate(game.position.marches):
        if (march.command, march.left_by, march.left_on) == (command, unit.place, turn):
            take_off(game, unit, "marching")
            set_march(game, index, replace(march, units=(*march.units, unit.id)))
            return ()
    take_off(game, unit, "marching")
    return (ChooseDestination(March(unit.side, command, (unit.id,), unit.place, turn, "")),)


def set_march(game: Glory, index: int, *marches: March) -> None:
    """Replace a march, or with none given, end it."""
    before = game.position.marches
    game.set(marches=(*before[:index], *marches, *before[index + 1 :]))


@stored("glory.choose-destination")
class ChooseDestination(Step[Glory]):
    march: March

    def ask(self, game: Glory) -> Decision:
        march = self.march
        offers = tuple(
            Option(
                f"to:{place}",
                tn(
                    "To {entry}: {n} turn",
                    "To {entry}: {n} turns",
                    turns_needed(game, march.left_by, place),
                    entry=entry_name(game, place),
                ),
                (place,),
                rule="B17",
                menu=t("Destination"),
            )
            for place in destinations(game, march)
        )
        prompt = t("Choose in secret where {name} will return.", name=called(march.command))
        return Decision(march.side, prompt, "B17", offers, secret=True, focus=(march.left_by,))

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        march = replace(self.march, destination=offer.removeprefix("to:"))
        game.set(marches=(*game.position.marches, march))
        name, entry = march.command, entry_name(game, march.destination)
        text = t("{name} marches for {entry}.", name=called(name), entry=entry)
        cover = t("{name} marches off, nobody knows where.", name=called(name))
        game.events.append(
            Event("march", "B17", text, march.side, secret_of=march.side, cover=cover)
        )
        return ()


def advance_marches(game: Glory, side: Side) -> None:
    """When the side's strategic marker is drawn."""
    for index, march in enumerate(game.position.marches):
        if march.side != side or march.left_on == game.position.turn:
            continue
        if game.ground == BAD:
            text = t("{name}’s march is stuck in the mud.", name=called(march.command))
        else:
            set_march(game, index, replace(march, progress=march.progress + 1))
            text = t(
                "{name}’s march reaches box {n}.", name=called(march.command), n=march.progress + 1
            )
        game.log("march", "B17", text, side)


@stored("glory.check-marches")
class CheckMarches(Step[Glory]):
    """Asked whether or not a march is complete, since silence would tell how far it goes."""

    side: Side

    def ask(self, game: Glory) -> Decision | None:
        own = {
            i: m for i, m in enumerate(game.position.marches) if m.side == self.side and m.progress
        }
        if not own:
            return None
        offers: list[Offer] = [Option("wait", t("Stay off the map"), rule="B17")]
        for index, march in own.items():
            place, name = march.destination, march.command
            if not place or march.progress < turns_needed(game, march.left_by, place):
                continue
            label = t("{name} arrives at {entry}", name=called(name), entry=entry_name(game, place))
            offers.append(Option(f"arrive:{index}", label, (place,), rule="B17", weight=30))
            barred = game.roster.commands[name].corps.id in game.battle.scenario.no_strategic
            if game.near_enemy(self.side, place):
                label = t("{name} marches on elsewhere", name=called(name))
                offers.append(Option(f"divert:{index}", label, (place,), rule="B17"))
            elif game.battle.uses("strategic") and not barred:
                label = t("{name} arrives in strategic movement", name=called(name))
                offers.append(Option(f"column:{index}", label, (place,), rule="B17"))
        prompt = t("Marches that are complete may arrive this turn, or wait.")
        return Decision(self.side, prompt, "B17", tuple(offers), secret=True)

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer == "wait":
            return ()
        deed, index = offer.split(":")
        march = game.position.marches[int(index)]
        place, side = march.destination, march.side
        set_march(game, int(index))
        text = t(
            "{name} has reached {entry}.", name=called(march.command), entry=entry_name(game, place)
        )
        game.log("march", "B17", text, side, places=(place,))
        onward = March(side, march.command, march.units, place, game.position.turn, "")
        if deed == "divert":
            return (ChooseDestination(onward), self)
        units = map(game.unit, march.units)
        game.update(units, box="waiting", entry=place, strategic=deed == "column")
        return (self,)
