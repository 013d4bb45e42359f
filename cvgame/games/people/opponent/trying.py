"""Events, and the choices within them, tried with the real rules on imagined copies."""

from collections.abc import Iterator
from typing import Any, Final

from cvgame.engine.chance import Roll
from cvgame.engine.decisions import Action, Decision
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Option, Pick, Place, Share
from cvgame.engine.steps import Step, Steps
from cvgame.games.people.activation import Activate
from cvgame.games.people.opponent.operations import activations, campaign
from cvgame.games.people.opponent.outlook import Outlook, resized
from cvgame.games.people.position import Position
from cvgame.games.people.referee import People

VICTORY: Final = 500


class Trial:
    """`breadth` bounds the spaces that are tried for each choice."""

    def __init__(self, outlook: Outlook, breadth: int, generator: Generator) -> None:
        self.outlook, self.breadth, self.generator = outlook, breadth, generator

    def _shortlist(self, places: tuple[str, ...]) -> list[str]:
        outlook = self.outlook
        game, ground = outlook.game, outlook.ground

        def strength(place: str) -> float:
            force = outlook.forces.get(place)
            return game.sp(force) + 3 * len(force.generals) if force else 0

        def stake(place: str) -> float:
            worth = ground.prizes.get(place, ground.stakes[place]) + outlook.wards.get(place, 0)
            return worth + 0.1 * outlook.lure[place]

        ranked = (
            sorted(places, key=key, reverse=True)[: self.breadth] for key in (strength, stake)
        )
        return list(dict.fromkeys(place for best in ranked for place in best))

    def _gathering(self, offer: Share, place: str) -> tuple[int, ...]:
        """4.51: the SP that are least missed."""
        outlook, sent = self.outlook, [0] * len(offer.among)

        def cost(row: int) -> float:
            force = outlook.game.at(offer.among[row].id, outlook.side)
            now, then = (resized(force, force.infantry - sent[row] - n) for n in (0, 1))
            return outlook.gain({force.place: now}) - outlook.gain({force.place: then})

        force = outlook.game.at(place, outlook.side)
        room = outlook.game.charts.movement["army" if force.army else "corps"].strength
        for count in range(max(offer.least, min(offer.most, room - outlook.game.sp(force)))):
            rows = [row for row, portion in enumerate(offer.among) if sent[row] < portion.most]
            if rows:
                row = min(rows, key=cost)
                sent[row] += count < offer.least or cost(row) < outlook.sp_worth[outlook.side] + 0.6
        return tuple(sent)

    def _answers(self, decision: Decision) -> Iterator[Action]:
        side = decision.side
        for offer in decision.open_offers:
            if isinstance(offer, Place) and offer.id != "all":
                yield from (Action(side, offer.id, p) for p in self._shortlist(offer.places))
            elif isinstance(offer, Pick) and offer.least == 1:
                yield from (Action(side, offer.id, (choice.id,)) for choice in offer.among)
            elif isinstance(offer, Share) and offer.id == "gather":
                yield Action(side, offer.id, self._gathering(offer, decision.focus[0]))
            elif isinstance(offer, Option):
                yield Action(side, offer.id)

    def choose(self, position: Position, step: Step[Any], decision: Decision) -> Action:
        """The best answer, each being followed until the same kind of question comes again."""

        def worth(action: Action) -> float:
            game = People(self.outlook.game.war, position)
            following = step.answer(game, action.offer, action.answer)
            inner = Trial(self.outlook, 1, self.generator)
            return inner.run(game, tuple(s for s in following if type(s) is not type(step)))

        answers = list(self._answers(decision)) or [decision.default_action()]
        return answers[0] if len(answers) == 1 else max(answers, key=worth)

    def run(self, game: People, steps: Steps) -> float:
        """What the side gains by these steps. A move is weighed, not made."""
        outlook, pending, moves = self.outlook, list(reversed(steps)), 0.0
        while pending and game.verdict is None:
            step = pending.pop()
            if isinstance(step, Activate):
                same = game.position.forces is outlook.forces
                after = outlook if same else Outlook(game, outlook.side, outlook.careful)
                moves += campaign(activations(after, step.grant), step.grant.moves)
            elif (decision := step.ask(game)) is None:
                pending += reversed(step.run(game))
            elif chance := decision.chance:
                drawn: Any = chance.sample(self.generator)
                if isinstance(chance, Roll):
                    drawn = chance.read(chance.throw(drawn)).effect
                pending += reversed(step.answer(game, chance.id, drawn))
            else:
                ours = decision.side == outlook.side
                action = (
                    self.choose(game.position, step, decision)
                    if ours
                    else decision.default_action()
                )
                pending += reversed(step.answer(game, action.offer, action.answer))
        if game.verdict:
            return VICTORY if game.verdict.winner == outlook.side else -VICTORY
        return outlook.judge(game.position) + moves
