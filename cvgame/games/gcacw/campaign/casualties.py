"""SJW adv 5.0: the death of a Confederate corps leader."""

from cvgame.engine.chance import Reading
from cvgame.engine.events import Throw
from cvgame.engine.frozen import replace
from cvgame.engine.sides import CONFEDERATE
from cvgame.engine.steps import Dice, Rolling, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.gcacw.campaign.campaign import campaign_of
from cvgame.games.gcacw.counters import LeaderCounter
from cvgame.games.gcacw.position import Ids, Leader
from cvgame.games.gcacw.referee import Gcacw, ids, obeys

RULE = "SJW adv 5.0"


def _successor(game: Gcacw, leader: Leader) -> LeaderCounter | None:
    return campaign_of(game).rosters[CONFEDERATE].leader(f"{leader.name} (Sub)")


def under_fire(game: Gcacw) -> Steps:
    combat = game.combat
    attackers = game.find(combat.attackers)
    exposed = [
        leader
        for leader in game.leaders(CONFEDERATE)
        if _successor(game, leader)
        and (
            leader.place == combat.target
            or any(unit.place == leader.place and obeys(unit, leader) for unit in attackers)
        )
    ]
    if combat.ones < 2 or not exposed:
        return ()
    best = max(leader.tactical or 0 for leader in exposed)
    return (LeaderHit(ids(leader for leader in exposed if (leader.tactical or 0) == best)),)


@stored("gcacw.leader-hit")
class LeaderHit(Rolling[Gcacw, bool]):
    leaders: Ids

    def dice(self, game: Gcacw) -> Dice:
        return Dice(CONFEDERATE, t("A corps leader under fire"), RULE)

    def read(self, game: Gcacw, throw: Throw) -> Reading[bool]:
        killed = throw.total % 2 == 0
        return Reading(killed, t("killed") if killed else t("unhurt"))

    def apply(self, game: Gcacw, effect: bool) -> Steps:
        return (LeaderKilled(self.leaders),) if effect else ()


@stored("gcacw.leader-killed")
class LeaderKilled(Rolling[Gcacw, int]):
    leaders: Ids

    def dice(self, game: Gcacw) -> Dice | None:
        return Dice(CONFEDERATE, t("Which leader falls?"), RULE) if self.leaders[1:] else None

    def read(self, game: Gcacw, throw: Throw) -> Reading[int]:
        index = (throw.total - 1) * len(self.leaders) // throw.sides
        return Reading(index, game.position.leaders[self.leaders[index]].name)

    def run(self, game: Gcacw) -> Steps:
        return self.apply(game, 0)

    def apply(self, game: Gcacw, effect: int) -> Steps:
        fallen = game.position.leaders[self.leaders[effect]]
        if successor := _successor(game, fallen):
            # He keeps the id, since the action that his predecessor led goes on.
            game.put(replace(successor.leader(CONFEDERATE, fallen.place), id=fallen.id))
        text = t("{name} is killed.", name=fallen.name)
        game.log("death", RULE, text, CONFEDERATE, places=(fallen.place,))
        return ()
