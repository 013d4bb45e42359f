"""4.24: events that remove the enemy's SP."""

from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.steps import Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.people.events.effect import Effect, Played, Siting
from cvgame.games.people.losses import wear
from cvgame.games.people.supply import in_supply
from cvgame.games.people.troops import attrition, remove_sp


@stored("people.event-losses")
class RemoveInfantry(Siting):
    nowhere = t("The enemy has no infantry that it could remove.")

    def chooser(self, played: Played) -> Side:
        return played.entry.chooser or self.side

    def prompt(self, played: Played) -> Words:
        if self.chooser(played) == self.side:
            return t("choose where the enemy loses 1 SP ({n} left).", n=self.left)
        return t("choose where you lose 1 SP ({n} left).", n=self.left)

    def fault(self, played: Played, place: str) -> Words:
        game, force = played.game, played.game.at(place, enemy_of(self.side))
        if not force.infantry:
            return t("There is no infantry there to lose.")
        if played.entry.spread == "apart" and place in self.chosen:
            return t("Each SP comes from a different space.")
        if played.entry.event == "dysentery" and game.sp(force) < 2:
            return t("It strikes only a stack of 2 or more SP.")
        return ""

    def settle(self, played: Played, place: str) -> None:
        remove_sp(played.game, played.game.at(place, enemy_of(self.side)), 1, rule="4.24")


@stored("people.event-haversacks")
class Starve(Siting):
    nowhere = t("No enemy stack is large enough to suffer attrition.")

    def prompt(self, played: Played) -> Words:
        return t("choose the stack that suffers attrition.")

    def fault(self, played: Played, place: str) -> Words:
        loss = attrition(played.game.sp_at(place, enemy_of(self.side)))
        return "" if loss else t("Attrition strikes only an enemy stack of 3 or more SP.")

    def settle(self, played: Played, place: str) -> Steps:
        game, force = played.game, played.game.at(place, enemy_of(self.side))
        return wear(game, force, in_supply(game, force))


EFFECTS: dict[str, Effect] = {
    "losses": RemoveInfantry.effect(),
    "dysentery": RemoveInfantry.effect(),
    "haversacks": Starve.effect(),
}
