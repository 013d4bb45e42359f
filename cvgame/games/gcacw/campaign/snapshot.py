"""A position in play, written down as a scenario."""

from collections.abc import Iterator
from typing import get_args

from cvgame.boards.hexboard import hexes_of, plain
from cvgame.content.drafting import drafted, given, refused
from cvgame.content.schema import Model
from cvgame.engine.frozen import replace
from cvgame.engine.scribe import Snapshot
from cvgame.engine.sides import SIDES, enemy_of
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t
from cvgame.games.gcacw.campaign.arrivals import NEVER, due
from cvgame.games.gcacw.campaign.campaign import Piece, campaign_of, is_hidden, parent_of, record
from cvgame.games.gcacw.campaign.counts import control_of
from cvgame.games.gcacw.campaign.record import DUMMY, EMBARKED, Record
from cvgame.games.gcacw.campaign.scenario import Works
from cvgame.games.gcacw.campaign.secrets import MARKER, SECRET
from cvgame.games.gcacw.campaign.victory import floors, total
from cvgame.games.gcacw.campaign.vocabulary import ALWAYS, Who
from cvgame.games.gcacw.position import Leader, Unit
from cvgame.games.gcacw.referee import Gcacw, obeys

_MOST_MANPOWER = 18
_OF_PIECES = ("limits", "happenings", "rail", "exits", "supplied")


def _parts(value: Json) -> Iterator[dict[str, Json]]:
    """Every mapping in it."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for item in [*(value.values() if isinstance(value, dict) else value)]:
            yield from _parts(item)


def forget_the_absent(draft: Json) -> Json:
    """Without the names of pieces that are not there, and the rules that named only those."""
    known = {plain(entry["name"]) for side in SIDES for entry in draft[side]}

    def applies(rule: Json) -> bool:
        for part in _parts(rule):
            for key in {"names", "but"} & set(part):
                part[key] = [name for name in part[key] if plain(name) in known]
        return all(part.get("names", True) for part in _parts(rule))

    for key in _OF_PIECES:
        draft[key] = list(filter(applies, draft.get(key, ())))
    for key in ("attaching", "massed", "posture_eases"):
        draft[key] = draft.get(key) if applies(draft.get(key)) else None
    for army in draft.get("armies", ()):
        army["shifts"] = list(filter(applies, army.get("shifts", ())))
    for way in draft.get("arrivals", ()):
        if not applies(way.get("after")):
            del way["after"]
    draft["victory"]["lines"] = list(filter(applies, draft["victory"]["lines"])) or [{"points": 0}]
    return given(**draft)


def _pieces(game: Gcacw) -> list[Piece]:
    """Each detachment is back with its parent, or stands for it."""
    position, printed = game.position, campaign_of(game).printed
    units: dict[str, Unit] = {}
    real = (unit for unit in position.units.values() if DUMMY not in unit.tags)
    for unit in sorted(real, key=lambda unit: parent_of(unit) != unit.id):
        parent = printed.get(key := parent_of(unit))
        if host := units.get(key):
            manpower = min(_MOST_MANPOWER, host.manpower + unit.manpower)
            units[key] = replace(host, manpower=manpower, artillery=host.artillery + unit.artillery)
        elif isinstance(parent, Unit):
            units[key] = replace(unit, id=key, name=parent.name, command=parent.command)
    waiting = list(record(game).waiting.values())
    coming = [each for each in waiting if isinstance(each, Unit)]
    leaders = []
    for leader in position.leaders.values():
        if posts := [unit.place for unit in units.values() if obeys(unit, leader)]:
            nearest = min(posts, key=lambda post: game.board.grid.distance(post, leader.place))
            leaders.append(replace(leader, place=nearest))
    leaders += [w for w in waiting if isinstance(w, Leader) and any(obeys(u, w) for u in coming)]
    return [*leaders, *units.values(), *coming]


def _entry(game: Gcacw, piece: Piece) -> Json:
    campaign = campaign_of(game)
    way = "" if piece.place else campaign.arrival_of[piece.id].id
    if isinstance(piece, Leader):
        return given(name=piece.name, hex=piece.place, arrives=way)
    roster = campaign.rosters[piece.side]
    counter = roster.unit(piece.name, piece.kind)
    assert counter is not None
    return given(
        name=piece.name,
        arm=piece.kind if counter is not roster.unit(piece.name) else "",
        manpower=min(_MOST_MANPOWER, piece.manpower),
        hex=piece.place,
        arrives=way,
        fatigue=piece.fatigue,
        exhausted=piece.exhausted,
        disorganized=piece.disorganized,
        demoralized=piece.demoralized,
        works=get_args(Works)[piece.works - 1] if piece.works else "",
        also_under=next((each for each in piece.also if each not in counter.also), ""),
        embarked=EMBARKED in piece.tags,
    ) | ({} if piece.artillery == counter.artillery else {"artillery": piece.artillery})


def _paired(value: object, data: Json) -> Iterator[tuple[Model, Json]]:
    """Every model in a value, with its data."""
    if isinstance(value, Model):
        yield value, data
        for name, item in value:
            if (key := type(value).model_fields[name].alias or name) in data:
                yield from _paired(item, data[key])
    elif isinstance(value, tuple):
        for item, part in zip(value, data, strict=True):
            yield from _paired(item, part)


def _name_the_bound(game: Gcacw, draft: Json) -> None:
    """Who started where, and who has been freed, can only be said by name now."""
    campaign, freed = campaign_of(game), record(game).freed
    limits = {id(limit): str(n) for n, limit in enumerate(campaign.scenario.limits)}
    for model, part in list(_paired(campaign.scenario, draft)):
        part.pop("only", None)
        part.pop("without", None)
        number = limits.get(id(model))
        loosened = any(each.partition(":")[0] == number for each in freed)
        if isinstance(model, Who) and (part.pop("starts_in", None) or loosened):
            bound = campaign.among(model, campaign.printed.values())
            part["names"] = [
                each.name for each in bound if not {number, f"{number}:{each.id}"} & set(freed)
            ]


def _shift_turns(game: Gcacw, draft: Json) -> None:
    past, kept = game.position.turn - 1, record(game)
    for key in ("limits", "happenings", "rail"):
        draft[key] = [e for e in draft.get(key, ()) if e.get("turns", ALWAYS)[1] > past]
    if "attaching" in draft and draft["attaching"]["turns"][1] <= past:
        del draft["attaching"]
    for each in (
        *draft["limits"],
        *draft["happenings"],
        *draft["rail"],
        draft.get("attaching", {}),
    ):
        if span := each.get("turns"):
            each["turns"] = [max(1, span[0] - past), span[1] - past]
    for part in _parts(draft):
        if "from_turn" in part:
            part["from_turn"] = max(1, part["from_turn"] - past)
    draft["supplied"] = [e for e in draft.get("supplied", ()) if e.get("turn", 1) > past]
    for each in (*draft.get("depots", ()), *draft["supplied"]):
        for key in {"turn", "short_on", "traced_on"} & set(each):
            each[key] = max(0, each[key] - past)
    draft["supply_turns"] = [turn - past for turn in draft.get("supply_turns", ()) if turn > past]
    for each in draft.get("discharges", ()):
        turns = each["turns"].items()
        each["turns"] = {str(int(turn) - past): n for turn, n in turns if int(turn) > past}
    ways = campaign_of(game).arrival_of
    for way in draft.get("arrivals", ()):
        turns = [due(game, p) for p in kept.waiting.values() if ways[p.id].id == way["id"]]
        if turns and max(turns) < NEVER and "after" in way:
            del way["after"]
        if "after" not in way:
            first = way.get("turn", 1) if way.get("rolled") or not turns else min(turns)
            way["turn"] = max(1, first - past)
    used = {ways[key].id for key in kept.waiting}
    draft["arrivals"] = [way for way in draft.get("arrivals", ()) if way["id"] in used]
    for way in draft["arrivals"]:
        if way.get("follows", way["id"]) not in used:
            del way["follows"]


def _scored(game: Gcacw) -> int:
    """The points that come from what has happened, not from where the pieces stand."""
    kept = record(game)
    blank = Record(control=kept.control, objective=kept.objective, posture=kept.posture)
    blank = replace(blank, union_counties=kept.union_counties)
    return total(game) - total(Gcacw(game.hooks, replace(game.position, campaign=blank, losses={})))


def _victory(game: Gcacw, draft: Json) -> None:
    victory, kept, past = draft["victory"], record(game), game.position.turn - 1
    scored = _scored(game)
    if kept.objective:
        victory["levels"] = [{"floors": floors(game)}]
        victory["objective"] |= {"among": [kept.objective], "turn": 1}
    elif "objective" in victory and victory["objective"]["turn"]:
        victory["objective"]["turn"] = max(1, victory["objective"]["turn"] - past)
    for level in victory["levels"]:
        level["floors"] = [floor - scored for floor in level["floors"]]
    if kept.control:
        side, places = victory["side"], sorted(campaign_of(game).objectives)
        held = [place for place in places if control_of(game, place) == side]
        draft["control"] = given(side=enemy_of(side), but=held)


def _left_out(game: Gcacw) -> Iterator[Words]:
    position, kept = game.position, record(game)
    units = position.units.values()
    if any(parent_of(unit) != unit.id for unit in units):
        yield t("Detachments have rejoined their units.")
    if any(map(is_hidden, units)):
        yield t("Hidden units are revealed, and dummies are left out.")
    if position.pontoons or "damaged" in position.stations.values():
        yield t("Pontoons are left out, and damaged stations are whole.")
    if any(unit.unsupplied or unit.refused for unit in units):
        yield t("Nobody is out of supply, and no flank is refused.")
    if any(not each.startswith("bridge:") for each in position.destroyed):
        yield t("Destroyed ferries are whole again.")
    places = {each.id: each.place for each in _pieces(game)}
    if any(places.get(each.id) != each.place for each in position.leaders.values()):
        yield t("A leader who was alone has joined his nearest unit, or is left out.")
    if kept.exited:
        yield t("Units that have left the map are left out.")
    if kept.detours or any(kept.attrition.values()):
        yield t("Arrivals choose their way anew, and past losses no longer spare any discharge.")
    lasting = position.rains or kept.morale or kept.panics or kept.panic_points
    if position.turn > 1 and (lasting or campaign_of(game).scenario.advanced):
        yield t("Rain, morale, panic, county control and the effects of events start afresh.")
    if _scored(game):
        yield t("The victory levels are moved by the points already scored.")


def snapshot(game: Gcacw) -> Snapshot:
    campaign, position, kept = campaign_of(game), game.position, record(game)
    if kept.objective == SECRET or any(MARKER in unit.tags for unit in position.units.values()):
        raise refused(t("That would show the Confederacy’s hidden forces."))
    draft = drafted(campaign.scenario)
    _name_the_bound(game, draft)
    _shift_turns(game, draft)
    _victory(game, draft)
    pieces = _pieces(game)
    wrecks = (each.partition(":") for each in position.destroyed)
    draft |= {side: [_entry(game, p) for p in pieces if p.side == side] for side in SIDES} | {
        "start": str(campaign.day(position.turn)),
        "turns": max(1, campaign.scenario.turns - position.turn + 1),
        "variants": [],
        "redoubts": [given(hex=place, side=side) for place, side in position.redoubts.items()],
        "depots": [
            depot
            for depot in draft.get("depots", ())
            if campaign.hex(depot.get("hex", "")) not in kept.lost_depots
        ],
        "destroyed_stations": [p for p, state in position.stations.items() if state == "destroyed"],
        "destroyed_bridges": [[*hexes_of(side)] for kind, _, side in wrecks if kind == "bridge"],
    }
    return Snapshot(forget_the_absent(draft), tuple(_left_out(game)))
