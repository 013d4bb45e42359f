"""A position in play, written down as a scenario."""

from collections.abc import Iterator

from cvgame.boards.hexboard import HexBoard, hexes_of, plain
from cvgame.content.drafting import given
from cvgame.engine.scribe import Snapshot
from cvgame.engine.sides import SIDES, enemy_of
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t
from cvgame.games.valley.position import Unit
from cvgame.games.valley.referee import Valley
from cvgame.games.valley.victory import margin

SCHEDULES = ("drafts", "withdrawals", "successions", "delays")


def enlist(entry: Json, kind: str, commander: str, strength: int) -> None:
    if commander:
        entry.setdefault("commanders", {})[commander] = strength
    elif kind in ("wagon", "depot"):
        entry[f"{kind}s"] = entry.get(f"{kind}s", 0) + 1
    else:
        entry.setdefault("detachments", []).append({"arm": kind, "strength": strength})


def forget_the_absent(draft: Json, board: HexBoard) -> Json:
    """Without the special rules of commanders and depots that are not there in time for them."""
    forces = draft["forces"]
    comes = {plain(name): e.get("turn", 0) for e in forces for name in e.get("commanders", ())}
    for key in SCHEDULES:
        draft[key] = [
            each
            for each in draft.get(key, ())
            if plain(each["commander"]) in comes
            and comes[plain(each["commander"])] < each.get("turn", 1000)
        ]
    reserve = draft.get("lincoln", {}).get("reserve")
    if reserve and not {plain(reserve["on_one"]), plain(reserve["otherwise"])} <= set(comes):
        del draft["lincoln"]["reserve"]
    depots = {board.find(e["place"]) for e in forces if e.get("depots") and not e.get("turn")}
    if "evacuation" in draft and board.find(draft["evacuation"]["depot"]) not in depots:
        del draft["evacuation"]
    return given(**draft)


def _stand(game: Valley, unit: Unit) -> str:
    """No set-up has a contested hex, so the side that came later steps back."""
    there = {side: [u for u in game.army(side) if u.place == unit.place] for side in SIDES}
    came = {side: min((u.entered for u in units), default=0) for side, units in there.items()}
    if not all(there.values()) or min(SIDES, key=came.__getitem__) == unit.side:
        return unit.place
    grid, enemy = game.board.grid, {each.place for each in game.army(enemy_of(unit.side))}
    beside = {other for place in enemy - {unit.place} for other in grid.neighbours(place)}
    free = (at for at, ground in game.board.terrain.items() if ground != "mountain")
    return min(
        (at for at in free if at not in enemy),
        key=lambda at: (grid.distance(at, unit.place), at in beside, at != unit.came_from),
    )


def _forces(game: Valley, past: int, coming: int) -> tuple[list[Json], bool]:
    """And whether any unit found no counter."""
    position, campaign, limits = game.position, game.campaign, game.campaign.counters.limits
    listed = [(0, _stand(game, unit), unit) for unit in position.units.values()]
    for each in campaign.contingents:
        listed += [(each.turn - past, each.place, u) for u in each.units if each.turn >= coming]
    for out in campaign.scenario.withdrawals:
        away = position.away.get(campaign.unit_id(out.commander))
        if away and out.returns and coming <= out.returns.turn <= campaign.turns:
            listed.append((out.returns.turn - past, campaign.hex(out.returns.place), away))
    entries: dict[tuple[str, int, str, bool], Json] = {}
    counters: list[tuple[str, str]] = []
    crowded = False
    dug = {(works.side, works.place) for works in position.works if not works.diggers}
    for turn, place, unit in listed:
        if unit.is_detachment or unit.kind == "wagon":
            counters.append((unit.side, "wagon" if unit.kind == "wagon" else ""))
            most = limits.wagons if unit.kind == "wagon" else limits.detachments
            if counters.count(counters[-1]) > most:
                crowded = True
                continue
        new = given(
            side=unit.side,
            place=place,
            turn=turn,
            entrenched=not turn and (unit.side, place) in dug,
            demoralised=unit.demoralised,
        )
        entry = entries.setdefault((unit.side, turn, place, unit.demoralised), new)
        enlist(entry, unit.kind, unit.commander, unit.strength)
    return [entries[key] for key in sorted(entries)], crowded


def _left_out(game: Valley, crowded: bool) -> Iterator[Words]:
    position = game.position
    units = position.units.values()
    if any(_stand(game, unit) != unit.place for unit in units):
        yield t("In each contested hex, the side that came later has stepped back.")
    if any(unit.depleted or unit.limbered or unit.changing or unit.entrained for unit in units):
        yield t("Wagons are full again, depots are unlimbered, and nobody is on a train.")
    if position.tasks or any(position.bridges.values()) or any(w.diggers for w in position.works):
        yield t("Unfinished work is lost.")
    if any(unit.kind == "cavalry" for unit in units):
        yield t("Cavalry chooses its facing anew.")
    campaign = game.campaign
    if campaign.scenario.extension and campaign.turns == campaign.scenario.turns:
        yield t("The optional extension is left out, with the arrivals in it.")
    if crowded:
        yield t("Arrivals for which there are too few detachment or wagon counters are left out.")
    if campaign.victory.levels and margin(game):
        yield t("The victory levels are moved by the points already scored.")


def snapshot(game: Valley, draft: Json) -> Snapshot:
    position, campaign = game.position, game.campaign
    past, coming = position.turn - 1, position.turn + (position.phase != "setup")

    def later(entry: Json, key: str = "turn") -> Json:
        return entry | {key: max(1, entry[key] - past)} if key in entry else entry

    def pending(key: str, flag: str = "") -> list[Json]:
        """Those still to come, and those whose commander bears that flag of them."""
        marked = {unit.id for unit in position.units.values() if flag and getattr(unit, flag)}
        return [
            later(each)
            for each in draft.get(key, ())
            if each.get("turn", 0) <= campaign.turns
            if each.get("turn", coming) >= coming or plain(each["commander"]) in marked
        ]

    if draft.pop("extension", None) and campaign.turns != campaign.scenario.turns:
        draft.pop("end", None)
    drafts = enumerate(draft.get("drafts", ()))
    forces, crowded = _forces(game, past, coming)
    draft |= {
        "start": str(campaign.day(position.turn)),
        "turns": campaign.turns - past,
        "forces": forces,
        "drafts": [
            later(each)
            for index, each in drafts
            if index not in position.drafted and each["turn"] <= campaign.turns
        ],
        "withdrawals": [
            each | given(returns=later(each.get("returns", {})))
            for each in pending("withdrawals", "withdrawing")
        ],
        "successions": pending("successions"),
        "delays": pending("delays", "fixed"),
        "cautions": [
            later(each, "through_turn")
            for each in draft.get("cautions", ())
            if each["through_turn"] > past
        ],
        "devastated": list(position.devastated),
        "cut_rails": list(position.cuts),
        "destroyed_bridges": [list(hexes_of(side)) for side in position.bridges],
        "victory": campaign.victory.model_dump(mode="json", exclude_defaults=True),
    }
    for level in draft["victory"].get("levels", ())[:-1]:
        level["up_to"] -= margin(game)
    for each in draft["withdrawals"]:
        if each.get("returns", {}).get("turn", 1000) <= each["turn"]:
            del each["returns"]
    if lincoln := draft.get("lincoln"):
        spent = [each for each in position.spent if each in ("raid", "retirement", "depot")]
        reserve = "reserve" not in position.spent and later(lincoln.get("reserve", {}), "from_turn")
        draft["lincoln"] = {"box": position.lincoln} | given(spent=spent, reserve=reserve)
    if "evacuation" in draft:
        prizes = (_stand(game, unit) for unit in position.units.values() if unit.prize)
        draft["evacuation"]["depot"] = next(prizes, "")
    draft = forget_the_absent(later(draft, "replacements_from"), game.board)
    return Snapshot(draft, tuple(_left_out(game, crowded)))
