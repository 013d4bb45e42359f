"""Who wins when the computer plays itself.

python -m tests.benchmarks.balance valley/port-republic valley/sigel --games 20
"""

from collections import Counter

from tests.benchmarks.bouts import Bouts, parser_for


def main():
    arguments = parser_for(__doc__, "--games", 12).parse_args()
    bouts = Bouts(arguments)
    for scenario in arguments.scenarios:
        verdicts = [
            bouts.play(scenario, seed, union="computer", confederate="computer")
            for seed in bouts.seeds
        ]
        won = Counter(verdict.winner for verdict in verdicts)
        tally = ", ".join(f"{each} {won[each]}" for each in ("union", "draw", "confederate"))
        print(f"{scenario}: {tally}; scores {[each.score for each in verdicts]}", flush=True)
    bouts.report_pace()


if __name__ == "__main__":
    main()
