"""What the benchmarks of the opponents share: playing games, and timing the thought in them."""

import argparse
from time import process_time

from cvgame import players
from cvgame.engine.match import Match
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library


def parser_for(doc, count, default, *leading):
    parser = argparse.ArgumentParser(description=doc)
    for name in leading:
        parser.add_argument(name)
    parser.add_argument("scenarios", nargs="+")
    parser.add_argument(count, type=int, default=default, dest="count", help="for each scenario")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true", help="print each game's verdict")
    return parser


class Bouts:
    """Times are processor time, so that a busy machine gives the same figures."""

    def __init__(self, arguments, timed="computer"):
        self.seeds = range(arguments.seed, arguments.seed + arguments.count)
        self.verbose = arguments.verbose
        self.timed = timed
        self.library = Library(GAMES)
        self.thoughts = []

    def play(self, scenario, seed, **seats):
        rules = self.library.rules(scenario)
        match = Match.start(rules, seed)
        seated = {side: players.make(who, side, seed, rules) for side, who in seats.items()}
        while decision := match.decision:
            player = seated[decision.side]
            player.cue(len(match.history))
            view, began = match.view(player.side), process_time()
            action = player.choose(view)
            if seats[player.side] == self.timed and not decision.chance:
                self.thoughts.append(process_time() - began)
            match.act(action)
        verdict = match.verdict
        if self.verbose:
            print(f"  {scenario} seed {seed} {seats}: {verdict.winner} {verdict.score}", flush=True)
        return verdict

    def report_pace(self):
        thoughts = sorted(self.thoughts)
        usual = thoughts[len(thoughts) * 95 // 100]
        print(f"thinking: 95% under {usual:.3f} s, most {thoughts[-1]:.3f} s")
        print(f"processor time: {process_time():.0f} s")
