"""Events that kill, wound or dismiss a general."""

from typing import Any

from cvgame.engine.chance import Draw, Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Throw
from cvgame.engine.offers import Choice, Pick
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.people.deck import title
from cvgame.games.people.events.effect import RULE, Effect, Played, Siting
from cvgame.games.people.position import Force, Ids
from cvgame.games.people.referee import People, less
from cvgame.games.people.troops import kill, remove_general


def _subordinates(force: Force) -> Ids:
    return less(force.generals, force.commander) if force.army else ()


@stored("people.event-fate")
class RollFate(Rolling[People, bool]):
    """The general dies on the card's figure or less. With `wounds`, he is otherwise wounded."""

    side: Side
    card: int
    general: str
    wounds: bool

    def dice(self, game: People) -> Dice:
        force = game.force_of(self.general)
        label = t(
            "{card}: {name} is killed on {n} or less",
            card=title(game, self.card),
            name=self.general,
            n=game.cards[self.card].n,
        )
        return Dice(self.side, label, RULE, focus=(force.place,) if force else ())

    def read(self, game: People, throw: Throw) -> Reading[bool]:
        if throw.total <= game.cards[self.card].n:
            return Reading(True, t("killed"))
        return Reading(False, t("wounded") if self.wounds else t("he escapes"))

    def apply(self, game: People, effect: bool) -> Steps:
        if effect:
            kill(game, self.general, RULE)
        elif self.wounds:
            text = t("{name} is wounded, and returns next turn.", name=self.general)
            game.log("loss", RULE, text, enemy_of(self.side))
            remove_general(game, self.general, 1)
        return ()


@stored("people.event-victim")
class DrawVictim(Step[People]):
    side: Side
    card: int
    place: str

    def ask(self, game: People) -> Decision:
        prompt = t("Draw one of the army’s subordinates by lot.")
        among = _subordinates(game.at(self.place, enemy_of(self.side)))
        offer = Draw("draw", prompt, among, rule=RULE)
        return Decision(self.side, prompt, RULE, (offer,), focus=(self.place,))

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        return (RollFate(self.side, self.card, answer, True),)


@stored("people.event-costly-mistake")
class ChooseArmy(Siting):
    nowhere = t("No enemy army has 2 or more subordinates.")

    def prompt(self, played: Played) -> Words:
        return t("choose an enemy army.")

    def fault(self, played: Played, place: str) -> Words:
        enough = len(_subordinates(played.game.at(place, enemy_of(self.side)))) >= 2
        return "" if enough else t("It needs an enemy army with 2 or more subordinates.")

    def settle(self, played: Played, place: str) -> Steps:
        return (DrawVictim(self.side, self.card, place),)


def _choices(forces: dict[str, Force]) -> tuple[Choice, ...]:
    return tuple(
        Choice(name, t("{name} ({place})", name=name, place=force.place), (name,))
        for name, force in forces.items()
    )


def _raiders(played: Played) -> dict[str, Force]:
    game, enemy = played.game, enemy_of(played.side)
    return {name: f for f in game.forces(enemy) if not f.army for name in game.cavalry(f)}


def _officers(played: Played) -> dict[str, Force]:
    game = played.game
    return {name: force for force in game.forces(played.side) for name in game.officers(force)}


@stored("people.event-ambush")
class Ambush(Step[People]):
    side: Side
    card: int

    def ask(self, game: People) -> Decision:
        played = Played(game, self.side, self.card)
        offer = Pick("general", played.title, _choices(_raiders(played)), rule=RULE)
        prompt = t("{card}: choose an enemy cavalry brigade.", card=played.title)
        return Decision(self.side, prompt, RULE, (offer,))

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        return (RollFate(self.side, self.card, answer[0], False),)


@stored("people.event-dismissal")
class Dismiss(Step[People]):
    side: Side
    card: int

    def ask(self, game: People) -> Decision:
        played = Played(game, self.side, self.card)
        offer = Pick("general", played.title, _choices(_officers(played)), rule="5.64")
        prompt = t("{card}: choose the general who leaves the game.", card=played.title)
        return Decision(self.side, prompt, "5.64", (offer,))

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        game.log("command", "5.64", t("{name} leaves the game.", name=answer[0]), self.side)
        remove_general(game, answer[0], None)
        return ()


EFFECTS: dict[str, Effect] = {
    "costly_mistake": ChooseArmy.effect(),
    "ambush": Effect(
        lambda played: (Ambush(played.side, played.card),),
        lambda played: "" if _raiders(played) else t("No enemy cavalry is away from its armies."),
    ),
    "dismissal": Effect(
        lambda played: (Dismiss(played.side, played.card),),
        lambda played: "" if _officers(played) else t("You have no infantry general on the map."),
    ),
}
