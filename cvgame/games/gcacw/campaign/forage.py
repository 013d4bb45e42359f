"""AGA adv 8.4 and SJW adv 9.4: foraging."""

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.offers import Choice, Option, Pick
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.gcacw.campaign.campaign import campaign_of, county, note_today, today
from cvgame.games.gcacw.campaign.counts import is_ringed
from cvgame.games.gcacw.position import Ids, Unit
from cvgame.games.gcacw.referee import Gcacw

DISPERSAL = "dispersal"
MOST_FATIGUE = 2


def forage_rule(game: Gcacw) -> str:
    return "AGA adv 8.4" if game.hooks.module == "aga" else "SJW adv 9.4"


def _dispersal(game: Gcacw) -> bool:
    return game.hooks.options.get(DISPERSAL) == "on"


@stored("gcacw.foragers")
class Foragers(Step[Gcacw]):
    """It costs nothing, so all try; but under dispersal their order is a choice."""

    side: Side

    def _able(self, game: Gcacw) -> list[Unit]:
        busy = (*game.position.worked, *today(game).foragers)
        hungry = (unit for unit in game.army(self.side) if unit.unsupplied)
        return [unit for unit in hungry if unit.fatigue <= MOST_FATIGUE and unit.id not in busy]

    def ask(self, game: Gcacw) -> Decision | None:
        able = self._able(game)
        if len(able) < 2 or not _dispersal(game):
            return None
        among = tuple(Choice(unit.id, unit.name, (unit.id,)) for unit in able)
        offers = (Pick("forage", t("Forage"), among), Option("all", t("All the rest")))
        prompt = t("Choose the next unit to forage.")
        return Decision(self.side, prompt, forage_rule(game), offers, default="all")

    def run(self, game: Gcacw) -> Steps:
        return tuple(Forage(unit.id) for unit in self._able(game))

    def answer(self, game: Gcacw, offer: str, answer: Ids) -> Steps:
        return self.run(game) if offer == "all" else (Forage(answer[0]), self)


@stored("gcacw.forage")
class Forage(Rolling[Gcacw, bool]):
    unit: str

    def _value(self, game: Gcacw) -> int:
        unit = game.position.units[self.unit]
        return campaign_of(game).module_tables.forage_value(unit.side, county(game, unit.place))

    def dice(self, game: Gcacw) -> Dice:
        unit, rule = game.position.units[self.unit], forage_rule(game)
        foes = game.army(enemy_of(unit.side))
        ringed = game.hooks.module == "aga" and is_ringed(game, unit.place, foes)
        crowd = sum(
            other.side == unit.side
            and other.kind == unit.kind == "infantry"
            and game.board.grid.distance(other.place, unit.place) <= 1
            for other in game.find(today(game).foragers)
        )
        modifiers = (
            Modifier(unit.fatigue, t("fatigue"), rule),
            Modifier(int(ringed), t("surrounded"), rule),
            Modifier(crowd * _dispersal(game), t("earlier foragers"), rule),
        )
        label = t("{name} forages, on {n} or less", name=unit.name, n=self._value(game))
        return Dice(unit.side, label, rule, 1, modifiers, (unit.place,))

    def read(self, game: Gcacw, throw: Throw) -> Reading[bool]:
        fed = throw.total <= self._value(game)
        return Reading(fed, t("in supply") if fed else t("still out of supply"))

    def apply(self, game: Gcacw, effect: bool) -> Steps:
        game.update(game.find([self.unit]), unsupplied=not effect)
        note_today(game, foragers=(*today(game).foragers, self.unit))
        return ()
