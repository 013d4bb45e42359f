"""AGA adv 5.0: the three-month men go home."""

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Option, Portion, Share
from cvgame.engine.sides import UNION
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.gcacw.campaign.campaign import added, infantry, note, record, scenario_of, today
from cvgame.games.gcacw.leaders import Regroup
from cvgame.games.gcacw.position import Unit
from cvgame.games.gcacw.referee import Gcacw, district

RULE = "AGA adv 5.0"
COMPENSATION = "compensation"
RESERVES, MOST_RESERVES, STAYING = "4-V", 2, 2


@stored("gcacw.discharges")
class Discharges(Step[Gcacw]):
    def _leaving(self, game: Gcacw) -> dict[str, int]:
        turn, schedules = game.position.turn, scenario_of(game).discharges
        return {each.command: each.turns[turn] for each in schedules if turn in each.turns}

    def ask(self, game: Gcacw) -> Decision | None:
        leaving = self._leaving(game)
        if len(leaving) < 2 or not today(game).staying:
            return None
        offers = tuple(Option(name, t("District {name}", name=name)) for name in leaving)
        return Decision(UNION, t("Which district keeps two points of its men?"), RULE, offers)

    def run(self, game: Gcacw) -> Steps:
        return self.answer(game, next(iter(self._leaving(game)), ""), None)

    def answer(self, game: Gcacw, offer: str, answer: None) -> Steps:
        steps, credits = [], {each.command: each.credit for each in scenario_of(game).discharges}
        for name, points in self._leaving(game).items():
            points = max(0, points - STAYING * (today(game).staying and name == offer))
            if game.hooks.options.get(COMPENSATION) == "on":
                kept = record(game)
                earned = kept.attrition.get(name, 0) // 3 * credits[name]
                saved = min(points, earned - kept.credited.get(name, 0))
                note(game, credited=added(kept.credited, name, saved))
                points -= saved
            steps.append(MusterOut(name, points))
        return tuple(steps)


@stored("gcacw.muster-out")
class MusterOut(Step[Gcacw]):
    """The 4th Division's share is settled first, since it gives only two points in a game."""

    command: str
    points: int
    reserves: bool = True

    def _share(self, game: Gcacw) -> tuple[list[Unit], int, int]:
        everyone = [unit for unit in infantry(game, UNION) if district(unit) == self.command]
        units = [unit for unit in everyone if (unit.command == RESERVES) == self.reserves]
        most = min(self.points, sum(unit.manpower for unit in units))
        if not self.reserves:
            return units, most, most
        most = min(most, MOST_RESERVES - record(game).reserves_discharged)
        others = sum(unit.manpower for unit in everyone if unit.command != RESERVES)
        return units, min(most, max(0, self.points - others)), most

    def ask(self, game: Gcacw) -> Decision | None:
        units, least, most = self._share(game)
        if not most:
            return None
        among = tuple(Portion(u.id, u.name, min(most, u.manpower), piece=u.id) for u in units)
        prompt = t("District {name} sends {n} manpower home.", name=self.command, n=self.points)
        if self.reserves:
            prompt = t("{text} Take up to {n} from the 4th Division.", text=prompt, n=most)
        return Decision(UNION, prompt, RULE, (Share("home", t("Send home"), among, least, most),))

    def run(self, game: Gcacw) -> Steps:
        return self.answer(game, "", ())

    def answer(self, game: Gcacw, offer: str, answer: tuple[int, ...]) -> Steps:
        kept = record(game)
        for unit, points in zip(self._share(game)[0], answer, strict=False):
            game.lose(unit, points, "other")
        if sum(answer):
            game.log("discharge", RULE, t("{n} manpower goes home.", n=sum(answer)), UNION)
        taken = kept.reserves_discharged + sum(answer) * self.reserves
        note(game, attrition=kept.attrition, reserves_discharged=taken)
        rest = MusterOut(self.command, self.points - sum(answer), reserves=False)
        return (rest,) if self.reserves else (Regroup(),)
