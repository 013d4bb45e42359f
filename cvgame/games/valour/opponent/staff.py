"""The computer's plan: an objective for each unit that one is worth, and the order that follows."""

from functools import cached_property

from cvgame.boards.shapes import Footprint, gap, stepped
from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action
from cvgame.engine.poses import INCH, Pose
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.words import Words, t
from cvgame.games.valour.assaults import never_assaults
from cvgame.games.valour.battle import Goal
from cvgame.games.valour.components import Formation
from cvgame.games.valour.morale import may_rally
from cvgame.games.valour.moves import Licence, Umpire
from cvgame.games.valour.opponent.fights import LOSS, Fights
from cvgame.games.valour.opponent.marches import (
    march,
    nearest_enemy,
    occupation,
    posed,
    towards,
    wheel,
)
from cvgame.games.valour.opponent.novice import site
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour, ids, stance
from cvgame.games.valour.sight import sees
from cvgame.games.valour.travel import KEEP_OFF, reach
from cvgame.players.planning import assign

_PACE = 10 * INCH
"""A turn's march, with the usual delays."""
_CONTESTING = 12 * INCH
_WORTH_ASSAULTING = LOSS // 2
_DEPLOY_AT = 20 * INCH


class Staff:
    """Serves one decision."""

    def __init__(self, game: Valour, side: Side) -> None:
        self.game, self.side, self.fights = game, side, Fights(game)
        position = game.position
        self.turns = (position.last_round or game.battle.scenario.rounds) - position.round + 1
        """Its own that are left, this one included."""
        self._assaults: dict[str, tuple[int, Pose | None]] = {}

    def distance(self, unit: Unit, goal: Goal) -> int:
        aim, within = site(self.game, goal)
        return max(0, gap(self.game.footprint(unit), aim) - within)

    def _marches(self, unit: Unit, goal: Goal) -> int:
        """The turns that it needs to claim the objective."""
        pace = max(_PACE, reach(self.game, unit))
        entering = bool(goal.post) and unit.post != goal.post
        return -(-self.distance(unit, goal) // pace) + entering

    @cached_property
    def tasks(self) -> dict[str, Goal]:
        game, side, goals = self.game, self.side, self.game.battle.goals
        position, enemies = game.position, game.army(enemy_of(side))
        replies = self.turns - (side != position.first)
        rivals = [sum(self.distance(e, goal) <= _CONTESTING for e in enemies) for goal in goals]
        menaced = [any(self._marches(e, g) <= min(2, replies) for e in enemies) for g in goals]

        def worth(key: str, index: int, crew: list[str]) -> int:
            unit, goal, ours = game[key], goals[index], position.holders[index] == side
            marches, arm = self._marches(unit, goal), game.profile(unit).arm
            holder = game.garrison(goal.post) if goal.post else None
            if marches > self.turns or (ours and not menaced[index]):
                return 0
            if holder and holder.side == side:
                return 2000 * (holder.id == key)
            if arm == "artillery" and (self.turns > 2 or holder):
                return 0
            if len(crew) > (0 if goal.post and not holder else rivals[index]):
                return 0
            stake = 1000 + 300 * any(each == index for _, each in position.coveted)
            stake -= 400 * bool(holder) + 60 * rivals[index] + 200 * game.shaken(unit)
            stake = stake * 2 // (2 + len(crew))
            return stake * 2 * _PACE // (2 * _PACE + self.distance(unit, goal))

        given = assign(ids(game.army(side)), range(len(goals)), worth)
        return {key: goals[index] for key, index in given.items()}

    def haste(self, unit: Unit) -> int:
        """What a march towards its objective is worth in this turn."""
        goal = self.tasks.get(unit.id)
        if goal is None or not (marches := self._marches(unit, goal)):
            return 0
        if goal.post and self.game.garrison(goal.post):
            return LOSS * (marches > 1)
        if self.turns <= marches + 1:
            return 5 * LOSS
        return 3 * LOSS if goal.post else LOSS

    def action_worth(self, unit: Unit) -> int:
        """What it gives up by firing a volley, apart from an assault."""
        rally = LOSS if self.game.shaken(unit) else LOSS // 2 * bool(unit.losses)
        return max(self.haste(unit), rally)

    def assault(self, unit: Unit) -> tuple[int, Pose | None]:
        """Its best, with what that is worth."""
        if unit.id not in self._assaults:
            self._assaults[unit.id] = self._assault(unit)
        return self._assaults[unit.id]

    def _assault(self, unit: Unit) -> tuple[int, Pose | None]:
        game, best = self.game, (0, None)
        if never_assaults(game, unit) or game.enemy_gap(unit) > reach(game, unit):
            return best
        assaults, found = Umpire(game, unit).assaults, []
        for ruling in assaults.due:
            enemy = game[ruling.target or ""]
            prize = any(goal.post and goal.post == enemy.post for goal in game.battle.goals)
            worth = self.fights.melee(ruling.unit, enemy) + LOSS * prize
            found.append((worth, game.pose(ruling.unit)))
        enemy = game.closest_enemies(unit)[0]
        if not (found or assaults.forbidden) and (friends := game.contacts(enemy)):
            ruling = assaults.rule(enemy, (stance(unit)._replace(formation=game.pose(unit)[3]),))
            if not ruling.refusal:
                alone = self.fights.melee(friends[0], enemy)
                helped = self.fights.melee(friends[0], enemy, (unit.id,))
                found.append((helped - alone, game.pose(ruling.unit)))
        return max(found, default=best)

    def _formation(self, unit: Unit, distance: int) -> Formation:
        """A column for a long march out of danger, and else a line."""
        game, arm = self.game, self.game.profile(unit).arm
        far = distance > 8 * INCH and game.enemy_gap(unit) > _DEPLOY_AT
        if arm == "artillery":
            return "line" if unit.formation != "line" and not far else "march column"
        return "attack column" if far and arm == "infantry" and self.turns > 1 else "line"

    def order(self, unit: Unit, licence: Licence = "action") -> Advice:
        game, umpire = self.game, Umpire(self.game, unit, licence)
        stand = Advice(posed(unit, umpire.start), t("It is well placed where it is."))
        if enemies := game.contacts(unit):
            losing = not unit.post and self.fights.melee(unit, enemies[0]) < -2 * LOSS
            if losing and (course := next(umpire.retreats(), None)):
                return Advice(posed(unit, course[-1]), t("It would lose this melee."))
            return stand
        haste = self.haste(unit)
        if licence != "move":
            worth, pose = self.assault(unit)
            least = max(_WORTH_ASSAULTING * (licence == "action"), haste - LOSS)
            if pose and worth > least and not umpire.rule((pose,)).refusal:
                return Advice(posed(unit, pose), t("The odds favour an assault."))
        if licence == "assault":
            return stand
        rallies = licence == "action" and may_rally(game, unit)
        rally = Advice(Action(unit.side, "rally", (unit.id,)), t("It has losses to shed."))
        if game.shaken(unit) and haste <= LOSS:
            move = None if unit.id in self.tasks else self._withdraw(umpire)
        else:
            move = self._manoeuvre(umpire)
        if move:
            return Advice(posed(unit, move[0]), move[1])
        return rally if rallies else stand

    def _withdraw(self, umpire: Umpire) -> tuple[Pose, Words] | None:
        game, unit = self.game, umpire.unit
        enemy = nearest_enemy(game, unit)
        if not enemy or unit.post or game.gap(unit, enemy) > reach(game, enemy):
            return None
        rear = stepped(umpire.start, towards(game, umpire.start, enemy) + 180, 20 * INCH)
        pose = march(umpire, Footprint((rear[:2],)), 0, "line")
        return (pose, t("It is shaken, and draws back from an assault.")) if pose else None

    def _manoeuvre(self, umpire: Umpire) -> tuple[Pose, Words] | None:
        game, unit = self.game, umpire.unit
        goal, enemy = self.tasks.get(unit.id), nearest_enemy(game, unit)
        if goal and self._marches(unit, goal):
            distance = self.distance(unit, goal)
            pose = occupation(umpire, goal.post) if goal.post else None
            if not pose and distance:
                formation = self._formation(unit, distance)
                pose = march(umpire, *site(game, goal), formation, hurry=True)
            if pose:
                return pose, t("It is wanted at an objective: {name}.", name=goal.name)
        if enemy is None or (goal and unit.post):
            return None
        profile = game.profile(unit)
        seen = self._in_range(unit, max(profile.range * INCH, reach(game, unit)))
        if seen or goal or (unit.losses and profile.arm != "artillery"):
            pose = wheel(umpire, seen or enemy)
            return (pose, t("It deploys to face the enemy.")) if pose else None
        stop = 12 * INCH if profile.arm == "artillery" else KEEP_OFF + 3 * INCH
        formation = self._formation(unit, game.gap(unit, enemy) - stop)
        pose = march(umpire, game.footprint(enemy), stop, formation, hurry=True)
        pose = pose or wheel(umpire, enemy)
        return (pose, t("It closes with {name}.", name=game.name(enemy))) if pose else None

    def _in_range(self, unit: Unit, limit: int) -> Unit | None:
        """One of the nearest enemies that it could see by turning."""
        game = self.game
        for enemy in game.closest_enemies(unit)[:3]:
            if game.gap(unit, enemy) <= limit:
                facing = towards(game, (unit.x, unit.y), enemy)
                turned = unit if unit.post else game.posed(unit, Pose(unit.x, unit.y, facing))
                if sees(game, turned, enemy):
                    return enemy
        return None

    def close_for_surprise(self, unit: Unit) -> Advice:
        game, umpire = self.game, Umpire(self.game, unit, "move")
        enemy = game.closest_enemies(unit)[0]
        pose = march(umpire, game.footprint(enemy), KEEP_OFF + 2 * INCH, "line") or umpire.start
        return Advice(posed(unit, pose), t("It closes with {name}.", name=game.name(enemy)))
