"""8.0 and 8.3: a march, hex by hex under the enemy's eyes."""

from cvgame.engine.chance import Reading
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.offers import Path
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.valley.activation import set_out
from cvgame.games.valley.position import Ids
from cvgame.games.valley.reaction import OfferReaction, watchers
from cvgame.games.valley.referee import Valley, ids
from cvgame.games.valley.surprise import chance_of_surprise
from cvgame.games.valley.travel import travel


def march(units: Ids, path: Path) -> Steps:
    return BreakAway(units), SetOut(units, path)


@stored("valley.break-away")
class BreakAway(Rolling[Valley, bool]):
    """8.3: one test frees the whole stack; after a failure none of it moves."""

    units: Ids

    def _initiatives(self, game: Valley) -> tuple[int, int]:
        side, place = game.activation.side, game.activation.origin
        first = game.find(self.units)[0]
        own = first if first.withdrawing else game.senior(place, side)
        enemy = game.senior(place, enemy_of(side))
        return game.ratings(own).initiative, game.ratings(enemy).initiative

    def dice(self, game: Valley) -> Dice | None:
        activation, place = game.activation, game.find(self.units)[0].place
        if activation.free or not game.engaged(activation.side, place):
            return None
        own, enemy = self._initiatives(game)
        modifiers = (
            Modifier(int(enemy > own), t("enemy has more initiative"), "8.3"),
            Modifier(-(enemy < own), t("enemy has less initiative"), "8.3"),
        )
        label = t("Leaving the enemy’s hex (on {n} or less)", n=own)
        return Dice(activation.side, label, "8.3", 1, modifiers, (place,))

    def read(self, game: Valley, throw: Throw) -> Reading[bool]:
        free = throw.total <= self._initiatives(game)[0]
        return Reading(free, t("breaks away") if free else t("held fast"))

    def apply(self, game: Valley, effect: bool) -> Steps:
        if effect:
            game.set_activation(free=True)
        else:
            game.set_activation(waiting=(), column=(), chosen=())
        return ()


@stored("valley.set-out")
class SetOut(Step[Valley]):
    units: Ids
    path: Path

    def run(self, game: Valley) -> Steps:
        activation = game.activation
        if self.units[0] not in activation.waiting + activation.column:
            return ()
        set_out(game, game.find(self.units))
        return (March(self.path, game.position.moves),)


@stored("valley.march")
class March(Step[Valley]):
    path: Path
    moves: int
    """The position's count when the path was last known to be clear."""

    def run(self, game: Valley) -> Steps:
        activation = game.activation
        if game.position.units.keys().isdisjoint(activation.column):
            return ()
        if game.position.moves != self.moves:
            game.log("halt", "6.21", t("The march pauses: the enemy has reacted."), activation.side)
            return ()
        watches = watchers(game, self.path)
        rest = travel(game, self.path, {at for watch in watches for at in watch.zone})
        place = self.path[len(self.path) - len(rest) - 1]
        watches = watches and watchers(game, (place,))  # Some may have been captured.
        forces = {watch.place: ids(watch.force) for watch in watches}
        surprise: Steps = ()
        if game.engaged(activation.side, place):  # 8.3: the move ends, whatever the enemy does
            surprise = chance_of_surprise(game, place)
            game.set_activation(column=())
        # 14.2: only a reaction by the defenders themselves prevents a surprise.
        reactions = [
            OfferReaction(force, place, surprise if origin == place else ())
            for origin, force in forces.items()
        ]
        onward = (March(rest, game.position.moves),) if rest else ()
        return *reactions, *(() if place in forces else surprise), *onward
