"""A position in play, written down as a scenario."""

from collections.abc import Iterator

from cvgame.boards.hexboard import hexes_of
from cvgame.content.drafting import given
from cvgame.engine.scribe import Snapshot
from cvgame.engine.sides import SIDES, Side, enemy_of
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.scenario import ALWAYS, COMPASS
from cvgame.games.glory.victory import banked, losses

ONE_ENDING = t("The players can no longer choose the last day.")


def _setup(game: Glory) -> list[Json]:
    entries: dict[tuple[str, str, bool, str], Json] = {}
    for unit in game.position.units.values():
        if unit.place:
            stack = game.line(unit.side).get(unit.place, ())
            facing = [COMPASS[each.facing] for each in stack[:1]]
            held = unit.held if unit.held == "until approached" or game.position.turn == 1 else ""
            new: Json = {"units": [], "at": [unit.place]}
            new |= given(facing=facing, held=held, disordered=unit.disordered)
            entry: Json = entries.setdefault((unit.side, unit.place, unit.disordered, held), new)
            entry["units"].append(unit.id)
    return [entries[key] for key in sorted(entries)]


def _reinforcements(game: Glory, written: list[Json], past: int) -> Iterator[Json]:
    """Those who were marching round the map come back by the way that they left."""
    units = game.position.units
    for each in written:
        listed = map(units.get, game.roster.select(each["units"]))
        if coming := [u.id for u in listed if u and u.box == "waiting" and not u.entry]:
            yield each | {"turn": max(1, each["turn"] - past), "units": coming}
    for unit in units.values():
        if unit.box == "waiting" and unit.entry:
            yield {"turn": 1, "units": [unit.id], "at": [unit.entry]}
    for march in game.position.marches:
        yield {"turn": 2, "units": list(march.units), "at": [march.left_by]}


def _left_out(game: Glory, past: int) -> Iterator[Words]:
    position = game.position
    units = position.units.values()
    if past >= position.turn:
        yield t("A scenario cannot start at night, so it starts at dawn.")
    if any(unit.box in ("withdrawn", "recovery", "eliminated", "exited") for unit in units):
        yield t("Units that were withdrawn, eliminated or gone are left out; their points stand.")
        if game.battle.scenario.victory.losses == "break ties":
            yield t("The losses so far no longer break a tie.")
    if game.battle.scenario.endings:
        yield ONE_ENDING
    if position.turn > 1 and any(unit.held == "first phase" for unit in units):
        yield t("Units that were held for the first phase are free to move.")
    if position.balloon_from or position.served:
        yield t("The balloon can rise again, and reserve batteries may serve any division.")
    if position.marches:
        yield t("Troops that were marching off the map come back where they left it.")
    if position.fordings or any(unit.work or unit.strategic or unit.dismounted for unit in units):
        yield t("Unfinished work is lost, cavalry is mounted, and nobody is in strategic movement.")
    if position.turn > 1 and game.battle.stakes:
        yield t("An empty objective is no longer held by the last side that occupied it.")
    if game.battle.scenario.sedgwick and position.turn > 1:
        yield t("Hooker is unhurt, and Sedgwick and his wings are free of their orders.")


def _scored(game: Glory, side: Side) -> int:
    """All but the objectives, which are judged at the end."""
    counted = game.battle.scenario.victory.losses in ("withdrawn", "eliminated")
    points = sum(award.points for award in banked(game) if award.side == side)
    return points + (losses(game, enemy_of(side)) if counted else 0)


def snapshot(game: Glory, draft: Json) -> Snapshot:
    battle, position = game.battle, game.position
    first = next(n for n in range(position.turn, position.turn + 99) if not battle.is_night(n))
    past = first - 1

    def chosen(entries: list[Json]) -> list[Json]:
        """The options are settled as they were in the game."""
        return [each for each in entries if battle.holds(each.pop("when", ALWAYS))]

    works: dict[str, list[str]] = {}
    for place, facing in position.works.items():
        works.setdefault(COMPASS[facing], []).append(place)
    commands: dict[str, list[str]] = {}
    for unit, command in position.assigned.items():
        commands.setdefault(command, []).append(unit)
    fords = {battle.side_named(each.name): each.name for each in game.board.crossings}
    bridges = [each.between for each in game.board.crossings if each.kind == "bridge"]
    ends = [end for between in bridges for end in between]
    for key in ("goals", "sudden"):
        draft["victory"][key] = chosen(draft["victory"].get(key, []))
    draft["victory"]["scored"] = given(**{side: _scored(game, side) for side in SIDES})
    draft |= {
        "endings": {},
        "date": str(battle.day(first)),
        "time": battle.time(first),
        "turns": max(1, battle.turns + position.overtime - past),
        "ground": position.ground,
        "weather": position.weather,
        "options": [],
        "rules": {rule: ALWAYS for rule in draft.get("rules", ()) if battle.uses(rule)},
        "special_turns": [
            each | {"turn": each["turn"] - past}
            for each in chosen(draft.get("special_turns", []))
            if each["turn"] > past
        ],
        "setup": _setup(game),
        "assignments": [{"units": units, "to": [to]} for to, units in commands.items()],
        "reinforcements": [*_reinforcements(game, chosen(draft.get("reinforcements", [])), past)],
        "works": works,
        "pontoons": [list(hexes_of(side)) for side in position.pontoons],
        "pontoon_area": None,
        "improved_fords": [fords[side] for side in position.improved if side in fords],
        # A hex names every bridge that ends in it.
        "blown_bridges": [min(hexes_of(side), key=ends.count) for side in position.blown],
        "victory": given(**draft["victory"]),
    }
    if position.turn > 1:
        rules = {rule: when for rule, when in draft["rules"].items() if rule != "slow-sedgwick"}
        draft |= {"notes": [], "first_markers": [], "sedgwick": None, "rules": rules}
    kept = {key: draft[key] for key in ("rule", "summary", "victory")}
    return Snapshot(given(**draft) | kept, tuple(_left_out(game, past)))
