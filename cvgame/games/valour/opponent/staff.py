"""Each unit's order: the best of standing, rallying, assaulting and going somewhere better."""

from typing import Any, NamedTuple

from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action
from cvgame.engine.poses import Course, Pose, Posing, answer_of, course_of
from cvgame.engine.sides import Side
from cvgame.engine.words import Words, t
from cvgame.games.valour.action import needs_messenger
from cvgame.games.valour.assaults import never_assaults
from cvgame.games.valour.morale import Rally, may_rally
from cvgame.games.valour.moves import Licence, Umpire
from cvgame.games.valour.opponent.fights import LOSS, POINT, Fights
from cvgame.games.valour.opponent.odds import sixths
from cvgame.games.valour.opponent.prospects import Prospect, Prospects
from cvgame.games.valour.opponent.stances import Stances, entries
from cvgame.games.valour.opponent.tasks import Aim, Tasks
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.travel import Ruling, no_room, reach

_MOST_RULINGS = 10
_WORTH_MOVING = 12
_WORTH_ASSAULTING = LOSS // 2


class Order(NamedTuple):
    gain: int
    """Over standing fast."""
    advice: Advice


def _ordered(unit: Unit, course: Course, gain: int, reason: Words) -> Order:
    return Order(gain, Advice(Action(unit.side, unit.id, answer_of(course)), reason))


class Staff:
    """Serves one position."""

    def __init__(self, game: Valour, side: Side) -> None:
        self.game, self.side = game, side
        self.fights, self.tasks = Fights(game), Tasks(game, side)
        self.prospects = Prospects(game, self.fights, self.tasks)
        self._weighed: dict[tuple[str, Licence], tuple[Stances, list[Pose], Prospect]] = {}
        self._assaults: dict[str, Order | None] = {}

    def _placed(self, unit: Unit, pose: Pose) -> Unit:
        game = self.game
        post = next((key for key in game.ground.posts if game.post_spot(key) == pose[:2]), "")
        return game.posted(unit, post) if post else game.posed(unit, pose)

    def _weigh(self, unit: Unit, licence: Licence) -> tuple[Stances, list[Pose], Prospect]:
        if (unit.id, licence) not in self._weighed:
            game, aim = self.game, self.tasks.aim(unit)
            stances = Stances(Umpire(game, unit, licence), aim)
            poses = stances.all()
            places = [unit, *(self._placed(unit, pose) for pose in poses[1:])]
            prospect = self.prospects.weigh(unit, places, aim)
            if enemies := game.contacts(unit):
                fight = self.fights.melee(unit, enemies[0])
                prospect.worth[0] = prospect.task[0] + fight + min(0, fight) // 2
            self._weighed[unit.id, licence] = stances, poses, prospect
        return self._weighed[unit.id, licence]

    def hoped(self, unit: Unit, licence: Licence = "action") -> int:
        """What its best move would gain, before the umpire has seen it."""
        worth = self._weigh(unit, licence)[2].worth
        return int(worth.max() - worth[0])

    def _move(self, unit: Unit, licence: Licence, least: int) -> Order | None:
        stances, poses, prospect = self._weigh(unit, licence)
        gains, rulings = (prospect.worth - prospect.worth[0]).tolist(), 0
        for at in sorted(range(len(poses)), key=lambda at: -gains[at]):
            if gains[at] <= least or rulings == _MOST_RULINGS:
                break
            place = self._placed(unit, poses[at])
            if place.post or not no_room(self.game, place):
                rulings += 1
                if course := stances.course_to(poses[at]):
                    return _ordered(unit, course, gains[at], _why(prospect, at, stances.aim))
        return None

    def rally(self, unit: Unit) -> int:
        """What a rally test is worth."""
        if not (may_rally(self.game, unit) and self.tasks.replies):
            return 0
        shed = self.fights.worn(unit, unit.losses) - self.fights.worn(unit, unit.losses - 1)
        danger = max(0, int(self._weigh(unit, "action")[2].danger[0]))
        return (shed + danger // 5) * sixths(Rally(unit.id).dice(self.game).modifiers) // 6

    def reached(self, unit: Unit, gain: int) -> int:
        """6.2.2: what is left of a gain that waits on a messenger."""
        return gain // 2 if needs_messenger(self.game, unit) else gain

    def action_worth(self, unit: Unit) -> int:
        """What it gives up by firing a volley, apart from an assault."""
        return self.reached(unit, max(self.hoped(unit), self.rally(unit)))

    def assault_worth(self, unit: Unit) -> int:
        order = self.assault(unit)
        return self.reached(unit, max(0, order.gain)) if order else 0

    def assault(self, unit: Unit) -> Order | None:
        if unit.id not in self._assaults:
            self._assaults[unit.id] = self._assault(unit)
        return self._assaults[unit.id]

    def _assault(self, unit: Unit) -> Order | None:
        game = self.game
        if never_assaults(game, unit) or game.enemy_gap(unit) > reach(game, unit):
            return None
        assaults = Umpire(game, unit).assaults
        found = [
            self._charge(unit, ruling, self.fights.melee(ruling.unit, game[ruling.target or ""]))
            for ruling in assaults.due
        ]
        for enemy in () if found or assaults.forbidden else game.closest_enemies(unit)[:2]:
            if (friends := game.contacts(enemy)) and game.gap(unit, enemy) <= reach(game, unit):
                ruling = assaults.rule(enemy, (game.pose(unit),))
                if not ruling.refusal:
                    alone = self.fights.melee(friends[0], enemy)
                    helped = self.fights.melee(friends[0], enemy, (unit.id,))
                    led = self.fights.melee(ruling.unit, enemy, (friends[0].id,))
                    found.append(self._charge(unit, ruling, max(helped, led) - alone))
        return max(found, key=lambda order: order.gain, default=None)

    def _charge(self, unit: Unit, ruling: Ruling, fight: int) -> Order:
        """It is fired at afterwards only if the enemy is gone, and may then be worn."""
        game, aim, enemy = self.game, self.tasks.aim(unit), self.game[ruling.target or ""]
        after = self.prospects.weigh(unit, [ruling.unit], aim, enemy.id)
        worth = fight + int(after.task[0] + after.offence[0] // 3 - max(0, after.danger[0]) // 2)
        if fight > 0 and enemy.post and any(goal.post == enemy.post for goal in game.battle.goals):
            worth += POINT // 4
        gain = worth - int(self._weigh(unit, "action")[2].worth[0])
        reason = t("The odds favour an assault on {name}.", name=game.name(enemy))
        return _ordered(unit, (game.pose(ruling.unit),), gain, reason)

    def order(self, unit: Unit, licence: Licence = "action") -> Order:
        game = self.game
        best = _ordered(unit, (game.pose(unit),), 0, t("It is well placed where it is."))
        if licence == "action" and (gain := self.rally(unit)):
            rally = Action(unit.side, "rally", (unit.id,))
            best = Order(gain, Advice(rally, t("It has losses to shed.")))
        if licence != "move" and (order := self.assault(unit)):
            legal = not Umpire(game, unit, licence).rule(_course(order)).refusal
            if legal and order.gain > max(best.gain, _WORTH_ASSAULTING * (licence == "action")):
                best = order
        if licence != "assault":
            best = self._move(unit, licence, max(best.gain, _WORTH_MOVING)) or best
        return best

    def entry(self, offer: Posing) -> Advice | None:
        """11.0."""
        game = self.game
        gate = game.posed(game[offer.piece], offer.start)
        aim = self.tasks.aim(gate)
        poses = [offer.start, *entries(game, gate, Stances(Umpire(game, gate), aim))]
        prospect = self.prospects.weigh(gate, [game.posed(gate, pose) for pose in poses], aim)
        ranked = sorted(range(1, len(poses)), key=lambda at: -prospect.worth[at])
        roomy = [at for at in ranked if not no_room(game, game.posed(gate, poses[at]))]
        for at in roomy[: 3 * _MOST_RULINGS]:
            if not offer.ghost((poses[at],)).refusal:
                return _ordered(gate, (poses[at],), 0, _why(prospect, at, aim)).advice
        return None


def staff_for(game: Valour, side: Side) -> Staff:
    """The questions of one attack are asked of one position, which is weighed only once."""
    facts = game.battle.facts(game.position.units)
    staff: Staff | None = facts.get(("staff", side))
    if staff is None or staff.game.position != game.position:
        staff = facts["staff", side] = Staff(game, side)
    return staff


def _course(order: Order) -> Course:
    answer: Any = order.advice.action.answer
    return course_of(answer)


def _why(prospect: Prospect, at: int, aim: Aim) -> Words:
    """The part of a place's worth that it most gains by."""
    task, offence, danger = (
        each[at] - each[0] for each in (prospect.task, prospect.offence, prospect.danger)
    )
    if task >= max(offence, -danger):
        if aim.goal is None:
            return t("It closes with the enemy.")
        return t("It is wanted at an objective: {name}.", name=aim.goal.name)
    if prospect.covered[at]:
        return t("There it has cover from the enemy’s fire.")
    if offence >= -danger:
        return t("From there it can do the enemy most harm.")
    return t("It draws out of the worst danger.")
