"""One whole seeded game, with random options and players, disturbed by undo and by reloading."""

from collections import Counter
from typing import NamedTuple

from cvgame import players
from cvgame.engine.generator import Generator
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES
from cvgame.games.registry import GAMES
from cvgame.storage import saves
from tests.conformance import audits
from tests.conformance.trial import ENDLESS

TABLES = (
    *[("random", "random")] * 25,
    ("computer", "random"),
    ("random", "computer"),
    ("novice", "random"),
    ("random", "novice"),
    ("computer", "computer"),
)
UNDO_EVERY, AUDIT_EVERY = 30, 100
FIRST_RELOAD = 400
"""A reload costs as much as the game is long, so each comes several times later than the last."""


class Ordeal(NamedTuple):
    """Everything here follows from the scenario and the seed."""

    scenario: str
    seed: int
    options: dict
    seats: dict

    @classmethod
    def drawn(cls, library, scenario, seed):
        generator = Generator.seeded(seed, stream=-2)
        seats = dict(zip(SIDES, generator.choice(TABLES), strict=True))
        offered = library.rules(scenario).about.optional_rules
        return cls(scenario, seed, {o.id: generator.choice(o.values) for o in offered}, seats)

    def play(self, library, folder):
        """Returns what was done, and how often each section was cited in the log."""
        match = Match.start(library.rules(self.scenario, self.options), self.seed)
        generator, done = Generator.seeded(self.seed, stream=-3), Counter()
        seated = {s: players.make(who, s, self.seed, match.rules) for s, who in self.seats.items()}
        reload_at = 1 + generator.below(FIRST_RELOAD)
        while decision := match.decision:
            assert done["actions"] < ENDLESS, "an endless game"
            player = seated[decision.side]
            player.cue(done["actions"])
            match.act(player.choose(match.view(decision.side)))
            done["actions"] += 1
            audits.last_action(match)
            if generator.below(UNDO_EVERY) == 0:
                done["undos"] += _undo(match, 1 + generator.below(3))
            if match.decision and generator.below(AUDIT_EVERY) == 0:
                generator.choice(audits.AUDITS)(match, generator)
                done["audits"] += 1
            if done["actions"] == reload_at:
                match = _reloaded(match, folder / "soak.cvgame")
                reload_at *= 4 + generator.below(5)
                done["reloads"] += 1
        cited = (event.rule for record in match.history for event in record.events)
        return done, Counter(filter(None, cited))


def _undo(match, most):
    undone = 0
    while undone < most and match.undoer:
        match.undo()
        audits.last_action(match)
        undone += 1
    return undone


def _reloaded(match, path):
    saves.save(match, path, {})
    loaded = saves.load(path, GAMES).match
    assert (loaded.digest, len(loaded.history)) == (match.digest, len(match.history))
    # A save forgets a choice that was taken back, so undo may reach further, but never less far.
    assert match.undoer in (None, loaded.undoer)
    return loaded
