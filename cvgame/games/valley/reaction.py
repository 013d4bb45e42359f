"""6.21: reaction in the middle of an enemy's move."""

from collections.abc import Collection
from typing import Any, NamedTuple

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.events import Throw
from cvgame.engine.offers import Option, Path
from cvgame.engine.plans import Plan
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, halves, t
from cvgame.games.valley.activation import StandDown, activate, points_left, set_out
from cvgame.games.valley.engineering import burnings, train_orders
from cvgame.games.valley.groups import Orders, group_moves
from cvgame.games.valley.position import Ids, Unit
from cvgame.games.valley.referee import Valley, title
from cvgame.games.valley.travel import travel

NEVER_REACT = StandingOrder("hold", t("Never react"))
REACTION_POINTS = 4


class Watch(NamedTuple):
    place: str
    force: list[Unit]
    zone: Collection[str]


def watchers(game: Valley, path: Path) -> list[Watch]:
    """The forces that may react to the column's entering some hex of a path."""
    if game.position.holding:
        return []
    mover, column = game.activation.side, game.activation.column
    zone_of, watches = game.terrain.reaction_zone, []
    for place, force in game.roster(enemy_of(mover)).reacting.items():
        zone = zone_of(place, game.ratings(force[0]).initiative)
        if zone.keys().isdisjoint(path):
            continue
        if not any(unit.strength and unit.id not in column for unit in game.at(place, mover)):
            watches.append(Watch(place, force, zone))
    return watches


@stored("valley.offer-reaction")
class OfferReaction(Step[Valley]):
    units: Ids
    entered: str
    otherwise: Steps = ()
    """What follows unless the roll succeeds."""

    def ask(self, game: Valley) -> Decision | None:
        force = game.find(self.units)
        if game.position.holding or not force:
            return None
        leader = force[0]
        prompt = t(
            "The enemy enters {place}. Will {name} try to react?",
            place=game.label(self.entered),
            name=leader.name,
        )
        label = t("React (on {n} or less)", n=game.ratings(leader).initiative)
        offers = (
            Option("react", label, (leader.place,), rule="6.21", weight=6),
            Option("hold", t("Hold"), rule="6.21"),
            Option(
                "hold-all",
                t("Hold for the rest of this move"),
                rule="6.21",
                detail=t("None of your commanders is asked again until this stack has finished."),
            ),
        )
        focus = (leader.place, self.entered)
        return Decision(
            leader.side, prompt, "6.21", offers, default="hold", focus=focus, order=NEVER_REACT.id
        )

    def run(self, game: Valley) -> Steps:
        return self.otherwise

    def answer(self, game: Valley, offer: str, answer: Any) -> Steps:
        if offer == "react":
            return (ReactionRoll(self.units, self.otherwise),)
        game.set(holding=offer == "hold-all")
        return self.otherwise


@stored("valley.reaction-roll")
class ReactionRoll(Rolling[Valley, bool]):
    units: Ids
    otherwise: Steps = ()

    def dice(self, game: Valley) -> Dice:
        leader = game.find(self.units)[0]
        need = game.ratings(leader).initiative
        label = t("{name}’s reaction (on {n} or less)", name=leader.name, n=need)
        return Dice(leader.side, label, "6.21", focus=(leader.place,))

    def read(self, game: Valley, throw: Throw) -> Reading[bool]:
        reacts = throw.total <= game.ratings(game.find(self.units)[0]).initiative
        return Reading(reacts, t("reacts") if reacts else t("does not react"))

    def apply(self, game: Valley, effect: bool) -> Steps:
        if not effect:
            return self.otherwise
        activate(game, game.find(self.units), REACTION_POINTS, reaction=True)
        return React(self.units[0]), StandDown()


@stored("valley.react")
class React(Orders):
    """The commander moves with as much of his force as he likes, and may burn bridges (8.5)."""

    leader: str
    rule = "6.21"

    def prompt(self, game: Valley, units: list[Unit]) -> Words:
        left = halves(points_left(game, units))
        return t("React with {name}: {left} MP left.", name=title(units), left=left)

    def plans(self, game: Valley, key: str, units: list[Unit]) -> list[Plan]:
        def go(game: Valley, group: Ids, path: Path) -> Steps:
            set_out(game, game.find(group))
            while path:
                path = travel(game, path)
            return ()

        moves = [] if units[0].entrained else group_moves(game, key, units, go, self.leader)
        trains = train_orders(game, key, units) if units[0].entrained else []
        return [*moves, *burnings(game, key, units), *trains]
