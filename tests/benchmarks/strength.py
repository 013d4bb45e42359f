"""How two players compare, over pairs of games with one seed and the sides swapped.

python -m tests.benchmarks.strength computer novice valley/port-republic valley/sigel --pairs 20
"""

import argparse
from collections import Counter

from cvgame import players
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES
from cvgame.games.registry import GAMES
from cvgame.players.autoplay import autoplay
from cvgame.storage.library import Library


def play(rules, seed, seats, thoughts):
    """The verdict. The first player's real decisions are timed into `thoughts`."""
    match = Match.start(rules, seed)
    seated = {side: players.make(who, side, seed, rules) for side, who in seats.items()}
    for timing in autoplay(match, seated):
        record = match.history[-1]
        if record.source == "player" and record.action.side == next(iter(seats)):
            thoughts.append(timing.thinking)
    return match.verdict


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player")
    parser.add_argument("rival")
    parser.add_argument("scenarios", nargs="+")
    parser.add_argument("--pairs", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    library, thoughts, total = Library(GAMES), [], 0
    for scenario in arguments.scenarios:
        rules, pairs, games = library.rules(scenario), 0, Counter()
        for seed in range(arguments.seed, arguments.seed + arguments.pairs):
            scores = []
            for own, other in (SIDES, SIDES[::-1]):
                verdict = play(
                    rules, seed, {own: arguments.player, other: arguments.rival}, thoughts
                )
                games[own] += verdict.winner == own
                scores.append(verdict.score)
            pairs += (scores[0] > scores[1]) + (scores[0] == scores[1]) / 2
        total += pairs
        won = ", ".join(f"{games[side]} as {side}" for side in SIDES)
        print(f"{scenario}: {pairs:g} of {arguments.pairs} pairs; games won: {won}", flush=True)
    thoughts.sort()
    print(f"all: {total / arguments.pairs / len(arguments.scenarios):.0%} of pairs")
    usual = thoughts[len(thoughts) * 95 // 100]
    print(f"thinking: 95% under {usual:.3f} s, most {thoughts[-1]:.3f} s")


if __name__ == "__main__":
    main()
