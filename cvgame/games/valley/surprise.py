"""14.2: a long march may surprise the enemy, and the battle is then fought at once."""

from cvgame.engine.chance import Reading
from cvgame.engine.events import Throw
from cvgame.engine.steps import Dice, Rolling, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.valley.battle import cannot_attack, open_battle
from cvgame.games.valley.position import MP, Ids
from cvgame.games.valley.referee import Valley

LONG_MARCH = 8 * MP


def chance_of_surprise(game: Valley, place: str) -> Steps:
    """For the column that has just entered the enemy's hex."""
    activation = game.activation
    units = [unit for unit in game.find(activation.column) if unit.is_commander]
    if not game.campaign.surprise or cannot_attack(units) or game.ratings(units[0]).initiative < 2:
        return ()
    far = activation.distance > LONG_MARCH
    return (Surprise(tuple(unit.id for unit in units), place),) if far else ()


@stored("valley.surprise")
class Surprise(Rolling[Valley, bool]):
    units: Ids
    place: str

    def _face(self, game: Valley) -> int:
        return game.ratings(game.find(self.units)[0]).initiative - 1

    def dice(self, game: Valley) -> Dice:
        leader = game.find(self.units)[0]
        label = t("Surprise by {name} (on exactly {n})", name=leader.name, n=self._face(game))
        return Dice(leader.side, label, "14.2", focus=(self.place,))

    def read(self, game: Valley, throw: Throw) -> Reading[bool]:
        surprised = throw.total == self._face(game)
        return Reading(surprised, t("surprise attack") if surprised else t("no surprise"))

    def apply(self, game: Valley, effect: bool) -> Steps:
        return open_battle(game, game.find(self.units), surprise=True) if effect else ()
