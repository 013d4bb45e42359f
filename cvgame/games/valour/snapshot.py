"""Where an army stands, written into a scenario."""

from collections.abc import Iterator

from cvgame.content.drafting import given
from cvgame.engine.poses import INCH
from cvgame.engine.scribe import Snapshot
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, say, t
from cvgame.games.valour.battle import Battle, general_of
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour

EACH_UNITS = ("units", "figures", "stands")
"""A brigade's lists that have an item for each unit."""


def where(battle: Battle, x: float, y: float) -> list[float]:
    """A point in hundredths of an inch, as a file gives it."""
    return [round(x) / INCH, round(battle.board.depth * INCH - y) / INCH]


def _swapped(game: Valour, unit: Unit) -> bool:
    return unit.profile != game.battle.roster[unit.id].profile


def stand_of(game: Valour, unit: Unit) -> Json:
    return {"at": where(game.battle, unit.x, unit.y)} | given(
        facing=unit.facing,
        formation=unit.formation != game.formations(unit)[0] and unit.formation,
        files=not _swapped(game, unit) and unit.files,
        losses=unit.losses,
        garrison=bool(unit.post),
    )


def _some(entry: Json, indexes: list[int]) -> Json:
    """The brigade with only those units, and no place."""
    lists = {key: entry.get(key, ()) for key in ("units", "figures")}
    some = {key: [items[n] for n in indexes if n < len(items)] for key, items in lists.items()}
    placing = ("at", "behind", "round", "entry", "leader", "stands")
    return given(**entry | some | dict.fromkeys(placing))


def placed_force(game: Valour, side: Side, force: Json, past: int = 0) -> Json:
    """With everyone where he stands. What has yet to arrive comes `past` rounds sooner."""
    position, battle, brigades = game.position, game.battle, []
    own = (each for each in battle.brigades.values() if each.side == side)
    for brigade, entry in zip(own, force["brigades"], strict=True):
        present = [n for n, key in enumerate(brigade.units) if key in position.units]
        coming = [n for n, key in enumerate(brigade.units) if key in position.waiting]
        if present:
            leader = game[brigade.id]
            stands = [stand_of(game, game[brigade.units[n]]) for n in present]
            posed = {"leader": where(battle, leader.x, leader.y), "stands": stands}
            brigades.append(_some(entry, present) | posed)
        if coming:
            due = min(position.waiting[brigade.units[n]] for n in coming)
            name = say(t("{name}’s rear", name=brigade.name)) if present else brigade.name
            arrival = {"name": name, "round": max(1, due - past), "entry": entry["entry"]}
            if due <= battle.scenario.rounds:
                brigades.append(_some(entry, coming) | arrival)
    general = game[general_of(side)]
    rest = {key: value for key, value in force.items() if key != "brigades"}
    return rest | {"commander_at": where(battle, general.x, general.y), "brigades": brigades}


def _left_out(game: Valour) -> Iterator[Words]:
    position = game.position
    if any(position.hands.values()) or any(position.discards.values()):
        yield t("The fate cards are shuffled back into their decks.")
    if any(_swapped(game, unit) for unit in position.units.values()):
        yield t("Cavalry that has dismounted is mounted again.")
    if position.coveted:
        yield t("No objective is named by a Capture card any longer.")
    if position.routed:
        yield t("Routed units are left out; the defeats suffered so far stand.")


def snapshot(game: Valour, draft: Json) -> Snapshot:
    position = game.position
    past = position.round - 1
    for side in SIDES:
        draft[side] = placed_force(game, side, draft[side], past)
        draft[side] |= {"defeats": position.defeats[side]}
    draft["rounds"] = max(1, (position.last_round or draft["rounds"]) - past)
    if position.phase != "deployment":
        draft["first"] = position.active
    for objective, holder in zip(draft.get("objectives", ()), position.holders, strict=True):
        objective.pop("held_by", None)
        objective |= given(held_by=holder)
    return Snapshot(draft, tuple(_left_out(game)))
