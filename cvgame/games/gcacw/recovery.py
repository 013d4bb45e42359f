"""8.0 and 9.0: the Recovery Phase, and digging in."""

from collections.abc import Iterator
from typing import Any

from cvgame.boards.hexboard import hexside
from cvgame.content.schema import words
from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Choice, Offer, Option, Pick
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.gcacw.crossings import Job, WorkOnCrossing, jobs
from cvgame.games.gcacw.eligibility import unit_choice
from cvgame.games.gcacw.position import MOST_FATIGUE, Ids, Unit
from cvgame.games.gcacw.referee import Gcacw, ids, names

ONLY_ENTRENCH = StandingOrder("only-entrench", t("In Recovery, only entrench or forage"))
RESTED, WORN, RECOVERED = 1, 3, 3


@stored("gcacw.recovery-phase")
class RecoveryPhase(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        game.set(phase="recovery", worked=())
        game.log("phase", "8.0", t("Recovery Phase"))
        spent = [unit for unit in game.position.units.values() if unit.fatigue > MOST_FATIGUE]
        game.update(spent, fatigue=MOST_FATIGUE)  # AGA adv 10.4
        return *(Work(side) for side in SIDES), Forage(), Recover()


def can_entrench(game: Gcacw, unit: Unit) -> bool:
    levels = game.charts.works.levels
    return (
        unit.kind == "infantry"
        and not unit.demoralized
        and unit.works < len(levels)
        and unit.fatigue <= levels[unit.works].fatigue
        and game.board.terrain[unit.place] != "swamp"
        and game.hooks.bar(game, unit, "entrench") is None
    )


def works_name(game: Gcacw, level: int) -> Words:
    return words(game.charts.works.levels[level - 1].name)


@stored("gcacw.work")
class Work(Step[Gcacw]):
    """Step 1. All who can dig and have no other job do it, but the hungry would rather forage."""

    side: Side
    tried: Ids = ()
    fasting: Ids = ()
    """The units that dig though they are out of supply."""

    def _free(self, game: Gcacw) -> list[Unit]:
        return [unit for unit in game.army(self.side) if unit.id not in game.position.worked]

    def _jobs(self, game: Gcacw) -> dict[str, Job]:
        return {job.id: job for unit in self._free(game) for job in jobs(game, unit, self.tried)}

    def _hungry(self, game: Gcacw) -> list[Unit]:
        able = (unit for unit in self._free(game) if unit.unsupplied and can_entrench(game, unit))
        return [unit for unit in able if unit.id not in self.fasting]

    def _diggers(self, game: Gcacw) -> list[Unit]:
        hungry = self._hungry(game)
        return [u for u in self._free(game) if can_entrench(game, u) and u not in hungry]

    def _offers(self, game: Gcacw) -> Iterator[Offer]:
        for key, job in self._jobs(game).items():
            places = (job.unit.place, job.far)
            detail = t("The unit does not entrench.")
            yield Option(
                key,
                job.label(game),
                places,
                rule="10.1",
                detail=detail,
                menu=t("Bridges"),
                weight=2,
            )
        if hungry := tuple(map(unit_choice, self._hungry(game))):
            detail = t("A unit that is out of supply forages unless it is told to dig.")
            yield _several("dig", t("Entrench instead of foraging"), hungry, "8.0", detail)
        refused = tuple(unit_choice(unit) for unit in game.army(self.side) if unit.refused)
        if refused:
            yield _several("unrefuse", t("Stop refusing flanks"), refused, "7.8", "")

    def ask(self, game: Gcacw) -> Decision | None:
        offers = tuple(self._offers(game))
        if not offers:
            return None
        diggers = self._diggers(game)
        label = t("Entrench and recover") if diggers else t("Recover")
        done = Option("done", label, rule="9.0", detail=names(diggers), weight=30)
        prompt = t("Recovery: give any orders first. The other units in supply dig in if they can.")
        return Decision(
            self.side, prompt, "8.0", (done, *offers), default="done", order=ONLY_ENTRENCH.id
        )

    def run(self, game: Gcacw) -> Steps:
        diggers = self._diggers(game)
        game.put(*(replace(unit, works=unit.works + 1) for unit in diggers))
        game.set(worked=game.position.worked + ids(diggers))
        for level in sorted({unit.works + 1 for unit in diggers}):
            who = names(unit for unit in diggers if unit.works + 1 == level)
            text = t("Entrenching, {works}: {units}.", works=works_name(game, level), units=who)
            game.log("works", "9.0", text, self.side)
        return ()

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        if offer == "done":
            return self.run(game)
        if offer == "dig":
            return (replace(self, fasting=self.fasting + answer),)
        if offer == "unrefuse":
            game.update(game.find(answer), refused=False)
            return (self,)
        task, kind, unit, far = self._jobs(game)[offer]
        game.set(worked=(*game.position.worked, unit.id))
        tried = (*self.tried, hexside(unit.place, far))
        return WorkOnCrossing(task, kind, unit.id, far), replace(self, tried=tried)


def _several(key: str, label: Words, among: tuple[Choice, ...], rule: str, detail: Words) -> Pick:
    return Pick(key, label, among, most=len(among), rule=rule, detail=detail, menu=t("More"))


@stored("gcacw.forage-step")
class Forage(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        return game.hooks.forage(game)


def recovered(game: Gcacw, unit: Unit) -> Unit:
    """Steps 3 to 7."""
    rested = unit.fatigue <= RESTED
    green = game.module.green_cavalry and unit.kind == "cavalry"  # AGA 2.2
    return replace(
        unit,
        disorganized=unit.unsupplied or (unit.disorganized and (green or not rested)),
        exhausted=unit.fatigue >= WORN or (unit.exhausted and not rested),
        fatigue=max(0, unit.fatigue - RECOVERED),
        demoralized=max(0, unit.demoralized - 1),
    )


@stored("gcacw.recover")
class Recover(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        for side in SIDES:
            units = [unit for unit in game.army(side) if not game.hooks.bar(game, unit, "recover")]
            pairs = [(unit, recovered(game, unit)) for unit in units]
            game.put(*(after for _, after in pairs))
            changes = (
                (t("Organized again"), [a for a, b in pairs if a.disorganized > b.disorganized]),
                (
                    t("Disorganized by want"),
                    [a for a, b in pairs if a.disorganized < b.disorganized],
                ),
                (t("Exhausted"), [a for a, b in pairs if a.exhausted < b.exhausted]),
                (t("No longer exhausted"), [a for a, b in pairs if a.exhausted > b.exhausted]),
                (t("Rallied"), [a for a, b in pairs if a.demoralized and not b.demoralized]),
            )
            for change, who in changes:
                if who:
                    text = t("{change}: {units}.", change=change, units=names(who))
                    game.log("recovery", "8.0", text, side)
        game.set(worked=())
        return ()
