"""How a large game grows: `python -m tests.benchmarks.growth`.

Seeded random play of the largest scenario, in processor time. It prints the memory used with the
whole history, and what an action costs with ten times the history and ten times the pieces.
"""

import argparse
import gc
import resource
import sys
from itertools import count
from statistics import mean
from time import process_time

from cvgame.content.shipped import hex_board
from cvgame.engine.match import Match
from cvgame.games.glory.battle import Battle
from cvgame.games.glory.rules import GloryRules
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from tests.benchmarks.actions import play
from tests.benchmarks.largest import SCENARIO

LONGEST = {"ending": "6-may"}
TIMES = 10
REPLAYED = 2000
ROUNDS, ROUND = 20, 200
"""Two games take turns, so that a busy machine slows both alike."""


class Collector:
    """The time that Python's garbage collector takes, which grows with all that is kept."""

    def __init__(self):
        self.seconds = 0.0

    def __call__(self, phase, _):
        self.seconds += process_time() * (1 if phase == "stop" else -1)


def largest():
    return Library(GAMES).rules(SCENARIO, LONGEST)


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def long_game(rules, seed, actions):
    """The match, and the collector's time for an action in its first tenth and in all of it."""
    match, collector = Match.start(rules, seed), Collector()
    gc.callbacks.append(collector)
    acting = play(match, actions // TIMES).acting
    early = collector.seconds / len(acting)
    acting += play(match, actions - len(acting)).acting
    gc.callbacks.remove(collector)
    megabytes = peak_megabytes()
    p99 = sorted(acting)[len(acting) * 99 // 100]
    print(f"{len(acting)} actions: mean {1000 * mean(acting):.2f} ms, 99% {1000 * p99:.1f} ms")
    print(f"memory: {megabytes:.0f} MB at the most, with {len(match.history)} records")
    return match, (early, collector.seconds / len(acting))


def history(match, collecting):
    """The game's last actions are taken again, after all its history and after a tenth of it."""
    cut = len(match.history) - min(REPLAYED, len(match.history) // 2)
    pasts = match.history[cut - cut // TIMES : cut], match.history[:cut]
    matches = [Match(largest(), match.seed, past) for past in pasts]
    records, seconds = match.history[cut:], [0.0, 0.0]
    gc.disable()
    for number, record in enumerate(records):
        for index in (0, 1) if number % 2 else (1, 0):
            each, began = matches[index], process_time()
            each.act(record.action)
            each.view(each.decision and each.decision.side)
            seconds[index] += process_time() - began
    gc.enable()
    costs = [spent / len(records) + more for spent, more in zip(seconds, collecting, strict=True)]
    compare("records", [len(past) for past in pasts], costs)


def thinned(rules):
    """The same scenario with the counters of only one command in ten, and no sudden victory."""
    battle, numbers = rules.battle, count(5)  # From 5, both sides keep some troops.

    def thin(command):
        bare = command.model_copy(update={"units": (), "range": None})
        return bare if next(numbers) % TIMES else command

    armies = tuple(
        corps.model_copy(update={"commands": tuple(map(thin, corps.commands))})
        for corps in battle.counters.battles[battle.scenario.battle]
    )
    counters = battle.counters.model_copy(update={"battles": {battle.scenario.battle: armies}})
    board = hex_board("glory", rules.data["map"])
    victory = battle.scenario.victory.model_copy(update={"sudden": ()})
    scenario = battle.scenario.model_copy(update={"victory": victory})
    small = Battle(board, battle.charts, counters, scenario, battle.options)
    return GloryRules(SCENARIO, small, rules.data, rules.options)


def pieces(rules, seed):
    matches = [Match.start(each, seed) for each in (thinned(rules), rules)]
    sizes, acting = [len(match.state.position.units) for match in matches], ([], [])
    for _ in range(ROUNDS):
        for match, times in zip(matches, acting, strict=True):
            times.extend(play(match, ROUND).acting)
    compare("pieces", sizes, [mean(times) for times in acting])


def compare(what, sizes, costs):
    both = "; ".join(f"{n}, {1000 * cost:.3f} ms" for n, cost in zip(sizes, costs, strict=True))
    ratios = f"{sizes[1] / sizes[0]:.1f} times as many cost {costs[1] / costs[0]:.2f} times as much"
    print(f"{what}: {both}: {ratios}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    history(*long_game(largest(), arguments.seed, arguments.actions))
    pieces(largest(), arguments.seed)


if __name__ == "__main__":
    main()
