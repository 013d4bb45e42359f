"""How often the computer beats a player who does nothing, on each side.

python -m tests.benchmarks.idle valley/port-republic valley/sigel --games 5
"""

from cvgame.engine.sides import SIDES, enemy_of
from tests.benchmarks.bouts import Bouts, parser_for


def main():
    parser = parser_for(__doc__, "--games", 5)
    parser.add_argument("--side", choices=SIDES, help="the computer's only side")
    arguments = parser.parse_args()
    bouts = Bouts(arguments)
    for scenario in arguments.scenarios:
        for side in [arguments.side] if arguments.side else SIDES:
            seats = {side: "computer", enemy_of(side): "idle"}
            verdicts = [bouts.play(scenario, seed, **seats) for seed in bouts.seeds]
            won = sum(verdict.winner == side for verdict in verdicts)
            scores = [verdict.score for verdict in verdicts]
            print(f"{scenario} as {side}: {won} of {len(verdicts)}; scores {scores}", flush=True)
    bouts.report_pace()


if __name__ == "__main__":
    main()
