"""AGA adv 6.0: who controls each county."""

from collections.abc import Iterable

from cvgame.boards.search import spread
from cvgame.engine.sides import CONFEDERATE, SIDES, UNION, Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.gcacw.campaign.campaign import campaign_of, county, infantry, note, record
from cvgame.games.gcacw.referee import Gcacw, district

GARRISON, OCCUPATION, PATTERSONS_OCCUPATION = 2, 10, 20


def holds_seat(game: Gcacw, side: Side, name: str) -> bool:
    seat = game.board.seats.get(name, "")
    return any(u.kind == "infantry" and u.manpower >= GARRISON for u in game.at(seat, side))


def occupies(game: Gcacw, side: Side, name: str) -> bool:
    if not holds_seat(game, side, name):
        return False
    units = [unit for unit in game.army(side) if county(game, unit.place) == name]
    total = sum(unit.manpower for unit in units)
    pattersons = sum(u.manpower for u in units if side == UNION and district(u) == "P")
    others = total - pattersons
    # Only as many of Patterson's men need be counted as leave them fewer than half.
    return others + min(pattersons, others - 1) >= OCCUPATION or total >= PATTERSONS_OCCUPATION


def controller(game: Gcacw, name: str) -> Side:
    for side in SIDES:
        if occupies(game, side, name):
            return side
    return UNION if name in campaign_of(game).tables.union_counties else CONFEDERATE


def chain_is_broken(game: Gcacw, side: Side, names: Iterable[str]) -> bool:
    """AGA adv 12.0: a southern county is held without held counties back to Fairfax."""
    board, chain = game.board, campaign_of(game).tables.county_chain
    held = {name for name in board.seats if holds_seat(game, side, name)}
    southern = held.intersection(names)
    if not southern:
        return False
    if _invests(game, side, chain[-1]):
        held.add(chain[-1])
    if not held.issuperset(chain):
        return True
    borders: dict[str, set[str]] = {name: set() for name in held}
    for place, name in board.county.items():
        if name in held:
            borders[name] |= held & {county(game, p) for p in board.grid.neighbours(place)}
    return not southern.issubset(spread(chain, borders.__getitem__))


def _invests(game: Gcacw, side: Side, name: str) -> bool:
    """Ten points in the county, a unit next to its seat and another at Bristoe Station."""
    units = [unit for unit in game.army(side) if county(game, unit.place) == name]
    seat = game.board.seats.get(name)
    return (
        seat is not None
        and sum(unit.manpower for unit in units) >= OCCUPATION
        and any(game.board.grid.distance(unit.place, seat) == 1 for unit in units)
        and any(unit.place == game.board.find("Bristoe Station") for unit in units)
    )


def in_union_hands(game: Gcacw, place: str) -> bool:
    """As the last County Control Phase found it."""
    return county(game, place) in record(game).union_counties


def has_infantry_in(game: Gcacw, side: Side, name: str) -> bool:
    return any(county(game, unit.place) == name for unit in infantry(game, side))


@stored("gcacw.county-control")
class CountyControl(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        names = sorted(set(game.board.county.values()))
        held = tuple(name for name in names if controller(game, name) == UNION)
        before = record(game).union_counties
        note(game, union_counties=held)
        for name in names if game.position.turn > 1 else ():
            if (name in held) != (name in before):
                side = enemy_of(UNION if name in before else CONFEDERATE)
                game.log(
                    "county", "AGA adv 6.0", t("{name} County changes hands.", name=name), side
                )
        return ()
