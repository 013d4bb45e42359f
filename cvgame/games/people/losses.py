"""5.54 and 9: losses that the owner shares between his infantry and his cavalry."""

from typing import Any

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Option, Portion, Share
from cvgame.engine.sides import Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.people.orders import SPARE_CAVALRY
from cvgame.games.people.position import Force, Ids
from cvgame.games.people.referee import People
from cvgame.games.people.troops import attrition, infantry_first, remove_sp


def which_losses(game: People, force: Force, points: int, rule: str) -> Decision | None:
    """The question, if the loss can be taken in more than one way."""
    cavalry = game.cavalry(force)
    if not 0 < points < game.sp(force) or len(cavalry) + bool(force.infantry) < 2:
        return None
    among = (
        Portion("infantry", t("Infantry SP"), force.infantry),
        *(Portion(name, name, game.position.brigades[name], piece=name) for name in cavalry),
    )
    offers = (
        Option("infantry", t("Infantry first"), weight=30),
        Share("share", t("Choose the losses"), among, points, points, menu=t("Other")),
    )
    prompt = t("You lose {n} SP at {place}.", n=points, place=force.place)
    return Decision(force.side, prompt, rule, offers, focus=(force.place,), order=SPARE_CAVALRY.id)


def chosen_losses(game: People, force: Force, points: int, shares: Any) -> tuple[int, Ids]:
    """An answer to `which_losses`, as `weaken` takes it."""
    if shares is None:
        return infantry_first(game, force, points)
    riders = zip(game.cavalry(force), shares[1:], strict=True)
    return shares[0], tuple(name for name, lost in riders for _ in range(lost))


@stored("people.lose")
class Lose(Step[People]):
    """A loss outside battle, by the force in `place` or else by the one that is moving."""

    side: Side
    points: int
    rule: str
    place: str = ""

    def _force(self, game: People) -> Force:
        return game.at(self.place, self.side) if self.place else game.march.force

    def ask(self, game: People) -> Decision | None:
        return which_losses(game, self._force(game), self.points, self.rule)

    def run(self, game: People) -> Steps:
        return self.answer(game, "infantry", None)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        force = self._force(game)
        remove_sp(game, force, *chosen_losses(game, force, self.points, answer), rule=self.rule)
        return ()


def wear(game: People, force: Force, supplied: bool) -> Steps:
    """9.1 and 9.2: one force's attrition, then its foraging if it has no LOC."""
    first = attrition(game.sp(force))
    second = 0 if supplied else attrition(game.sp(force) - first)
    losses = (first, "9.1"), (second, "9.2")
    return tuple(Lose(force.side, points, rule, force.place) for points, rule in losses if points)
