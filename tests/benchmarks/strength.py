"""How two players compare, over pairs of games with one seed and the sides swapped.

python -m tests.benchmarks.strength computer novice valley/port-republic valley/sigel --pairs 20
"""

from collections import Counter

from cvgame.engine.sides import SIDES
from tests.benchmarks.bouts import Bouts, parser_for


def main():
    arguments = parser_for(__doc__, "--pairs", 10, "player", "rival").parse_args()
    bouts, total = Bouts(arguments, arguments.player), 0
    for scenario in arguments.scenarios:
        pairs, games = 0, Counter()
        for seed in bouts.seeds:
            scores = []
            for own, other in (SIDES, SIDES[::-1]):
                seats = {own: arguments.player, other: arguments.rival}
                verdict = bouts.play(scenario, seed, **seats)
                games[own] += verdict.winner == own
                scores.append(verdict.score)
            pairs += (scores[0] > scores[1]) + (scores[0] == scores[1]) / 2
        total += pairs
        won = ", ".join(f"{games[side]} as {side}" for side in SIDES)
        print(f"{scenario}: {pairs:g} of {arguments.count} pairs; games won: {won}", flush=True)
    played = arguments.count * len(arguments.scenarios)
    print(f"all: {total:g} of {played} pairs, {total / played:.0%}")
    bouts.report_pace()


if __name__ == "__main__":
    main()
