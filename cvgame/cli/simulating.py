"""`simulate`."""

import math
import re
import sys
from array import array
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from cvgame import players
from cvgame.cli.arguments import Arguments
from cvgame.cli.output import print_json, print_table
from cvgame.cli.targets import open_target
from cvgame.content.faults import ContentError, Fault
from cvgame.content.files import writing
from cvgame.engine.match import Match
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, SIDES, UNION, Side
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, say, t, tc, tr
from cvgame.players.autoplay import autoplay, branch
from cvgame.players.deeds import THINK
from cvgame.storage import incidents, saves
from cvgame.storage.library import Library


def simulate(library: Library, arguments: Arguments) -> int:
    series = _Series(arguments)
    opened, seats, saved = open_target(library, arguments)
    if arguments.save:
        _check_destination(arguments.save)
    first = opened.seed if arguments.seed is None else arguments.seed
    seeds = range(first, first + arguments.games)
    match = opened
    unit = say(tc("played", "game"))
    with tqdm(total=arguments.games, unit=unit, disable=None, leave=False) as bar:
        for seed in seeds:
            match = branch(opened, seed) if saved else Match.start(opened.rules, seed)
            series.play(match, len(opened.history) if saved else 0)
            bar.update()
    try:
        if arguments.save:
            saves.save(match, arguments.save, seats)
    finally:
        (print_json if arguments.json else _print_report)(series.report())
    return 0


def _check_destination(path: Path) -> None:
    """Before the games are played, so that their time is not wasted."""
    with writing(path):
        path.absolute().parent.stat()
        if path.is_dir() or (path.exists() and path.stat().st_size and not saves.is_save(path)):
            raise ContentError(Fault(t("this is not a save, so it is not overwritten"), path))


class _Series:
    def __init__(self, arguments: Arguments) -> None:
        self.who = dict.fromkeys(SIDES, "random") | arguments.seats
        self.limit = min(arguments.max_actions, sys.maxsize)
        self.games: list[Json] = []
        self.rules_used: Counter[str] = Counter()
        self.thinking, self.acting = array("d"), array("d")

    def seated(self, match: Match) -> dict[Side, players.Player]:
        seated = {}
        for side in SIDES:
            if (player := players.make(self.who[side], side, match.seed, match.rules)) is None:
                raise ContentError(Fault(t("a human needs the window; use `cvgame play`")))
            seated[side] = player
        return seated

    def play(self, match: Match, first_record: int) -> None:
        before, seated = len(self.acting), self.seated(match)
        try:
            for timing in islice(autoplay(match, seated), self.limit):
                self.thinking.append(timing.thinking)
                self.acting.append(timing.acting)
        except Exception as error:  # Even a refusal is the program's fault here, not the user's.
            where = f"{match.rules.about.id}, seed {match.seed}, action {len(match.history)}"
            if asked := match.decision:
                with suppress(Exception):
                    deed = (THINK, asked.side, self.who[asked.side])
                    path = incidents.record(match, self.who, [deed], error)
                    where += f'; cvgame reproduce "{path}"'
            raise RuntimeError(f"the rules failed in {where}") from error
        for record in match.history[first_record:]:
            self.rules_used.update(event.rule for event in record.events if event.rule)
        verdict = match.verdict
        self.games.append(
            {
                "seed": match.seed,
                "finished": verdict is not None,
                "winner": verdict.winner if verdict else None,
                "score": verdict.score if verdict else match.rules.score(match.state.position),
                "turns": match.view(None).scene.clock().turn,
                "actions": len(self.acting) - before,
                "digest": match.digest,
            }
        )

    def report(self) -> Json:
        seconds = sum(self.thinking) + sum(self.acting)
        return {
            "games": self.games,
            "rules_used": dict(sorted(self.rules_used.items(), key=lambda i: _in_order(i[0]))),
            "actions_per_second": round(len(self.acting) / seconds, 1) if seconds else 0.0,
            "action_ms_p99": _milliseconds(self.acting, 99),
            "think_ms_p95": _milliseconds(self.thinking, 95),
        }


def _in_order(section: str) -> tuple[int, str]:
    """9.2 comes before 10.1, and 10.11 before 10.2."""
    chapter = re.match(r"[0-9]+", section)
    return int(chapter[0]) if chapter else 0, section


def _milliseconds(seconds: Sequence[float], percentile: int) -> float:
    if not seconds:
        return 0.0
    return round(1000 * sorted(seconds)[math.ceil(len(seconds) * percentile / 100) - 1], 3)


def _print_report(report: Json) -> None:
    games = report["games"]
    winners: dict[str | None, Words] = {
        UNION: SIDE_NAMES[UNION],
        CONFEDERATE: SIDE_NAMES[CONFEDERATE],
        "draw": t("Draw"),
        None: t("Unfinished"),
    }
    print_table(
        (t("Seed"), t("Winner"), t("Score"), t("Turns"), t("Actions")),
        [(g["seed"], winners[g["winner"]], g["score"], g["turns"], g["actions"]) for g in games],
    )
    tally = Counter(game["winner"] for game in games)
    print()
    print(
        tr(
            "Union {union}, Confederacy {confederate}, drawn {drawn}, unfinished {unfinished}; "
            "{speed} actions a second",
            union=tally[UNION],
            confederate=tally[CONFEDERATE],
            drawn=tally["draw"],
            unfinished=tally[None],
            speed=round(report["actions_per_second"]),
        )
    )
