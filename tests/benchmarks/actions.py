"""The speed of the rules: `python -m tests.benchmarks.actions [SCENARIO or GAME]...`.

Seeded random games. The rate is in processor time, and counts the players' choosing too. The mean
and the 99th percentile are of one action with the next decision and view, by the wall's clock,
which is the quicker to read. A view holds the side's position and question; it describes its
counters only when asked, as `--pieces` does. The collector is set as `cvgame simulate` sets it.
"""

import argparse
import cProfile
import gc
import math
import pstats
from itertools import count
from time import perf_counter, process_time
from typing import NamedTuple

from cvgame.cli.main import HURRIED
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES
from cvgame.engine.stored import digest
from cvgame.games.registry import GAMES
from cvgame.players import make
from cvgame.storage.library import Library


class Run(NamedTuple):
    seconds: float
    acting: list[float]
    digests: tuple[str, ...] = ()


def play(match, most, pieces=False):
    """At most so many random actions."""
    players = {side: make("random", side, match.seed) for side in SIDES}
    acting, began = [], process_time()
    view = match.decision and match.view(match.decision.side)
    while match.decision and len(acting) < most:
        player = players[view.side]
        player.cue(len(match.history))
        action = player.choose(view)
        chosen = perf_counter()
        match.act(action)
        view = match.view(match.decision and match.decision.side)
        if pieces:
            view.pieces  # noqa: B018
        acting.append(perf_counter() - chosen)
    return Run(process_time() - began, acting)


def series(rules, actions, first_seed, profile, pieces=False):
    """One game after another, until so many actions have been taken."""
    runs, seeds = [], count(first_seed)
    while left := actions - sum(len(run.acting) for run in runs):
        match = Match.start(rules, next(seeds))
        run = profile.runcall(play, match, left, pieces) if profile else play(match, left, pieces)
        events = tuple(record.events for record in match.history)
        runs.append(run._replace(digests=(digest((match.state, events)),)))
    return together(runs)


def together(runs):
    return Run(
        sum(run.seconds for run in runs),
        [seconds for run in runs for seconds in run.acting],
        tuple(each for run in runs for each in run.digests),
    )


def report(name, run):
    times = sorted(1000 * seconds for seconds in run.acting)
    p99 = times[math.ceil(len(times) * 0.99) - 1]
    figures = f"{len(times) / run.seconds:10.0f}{sum(times) / len(times):9.3f}{p99:9.2f}"
    print(f"{name:34}{len(times):8}{figures}  {digest(run.digests)[:8]}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["valley", "people"])
    parser.add_argument("--actions", type=int, default=10_000, help="for each scenario")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--pieces", action="store_true", help="describe every counter in each view")
    parser.add_argument("--profile", metavar="FILE", help="write a profile there; play is slower")
    arguments = parser.parse_args()
    gc.set_threshold(HURRIED["simulate"])
    library, profile = Library(GAMES), arguments.profile and cProfile.Profile()
    print(f"{'':34}{'actions':>8}{'a second':>10}{'mean ms':>9}{'99% ms':>9}  digest")
    for name in arguments.names:
        runs = []
        for scenario in [each for each in library.files() if each.startswith(f"{name}/")] or [name]:
            rules = library.open(scenario, 0).rules
            runs.append(series(rules, arguments.actions, arguments.seed, profile, arguments.pieces))
            report(scenario, runs[-1])
        if len(runs) > 1:
            report(name, together(runs))
    if profile:
        pstats.Stats(profile).dump_stats(arguments.profile)


if __name__ == "__main__":
    main()
