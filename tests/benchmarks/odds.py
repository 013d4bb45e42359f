"""The processor time that odds and overlays take, and their longest stretch without a pause."""

import gc
from itertools import pairwise
from time import process_time

from cvgame.engine.foresight import foresee
from cvgame.engine.poses import answer_of
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from tests.games import fights
from tests.games.fights import CS, Fight
from tests.games.glory import kit as glory
from tests.games.valley import kit as valley
from tests.games.valour import kit as valour

MAPS = ("valley/sheridan", "gcacw/aga-7", "glory/fredericksburg", "people/1864", "valour/kernstown")


def timed(work):
    """In milliseconds: all of it, and the longest piece."""
    marks = [process_time()]
    marks += [process_time() for _ in work]
    marks.append(process_time())
    longest = max(b - a for a, b in pairwise(marks))
    return round(1000 * (marks[-1] - marks[0])), round(1000 * longest)


def big_battle():
    game = valley.fight(valley.unit("Jackson", "3005", 34), valley.unit("Banks", "3005", 38))
    return Fight(game.do("attack").match, "pitched")


def big_charge():
    units = dict.fromkeys(("Blue a", "Blue b"), "F3010") | {"Blue2 a": "F3012 E"}
    units |= {"BlueGuard a": "F3012 E", "Grey a": "F3011", "Grey b": "F3011"}
    return Fight(fights.match_of(glory.field(units).to_moves().do("done")), "charge", ("F3011",))


def big_melee():
    table = valour.Table(valour.us(50, 50, "veteran"), valour.cs(50, 55, "veteran"))
    table.hold(CS, "confusion").start("action").roll(6)
    return Fight(table.match, table.id("u1"), answer_of([table.pose("u1", 50, 55)]))


def main():
    gc.disable()
    for make in (big_battle, fights.gcacw_assault, big_charge, fights.people_battle, big_melee):
        fight = make()
        print(make.__name__, *timed(foresee(fight.match.view(fight.action.side), fight.action)))
    for scenario in MAPS:
        overlays = Library(GAMES).open(scenario, 1).view(None).scene.overlays()
        times = [(timed(each.draw()), each.id) for each in overlays if each.draw]
        print(scenario, "slowest", max(times), "longest piece", max(t[1] for t, _ in times))


if __name__ == "__main__":
    main()
