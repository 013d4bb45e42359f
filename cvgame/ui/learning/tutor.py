"""What the coach says. It reads only the present, so nothing that a player does can derail it."""

from dataclasses import dataclass
from typing import NamedTuple

from cvgame.content.handbook import Handbook
from cvgame.content.schema import words
from cvgame.content.teaching import Lesson, aims_of
from cvgame.engine.decisions import Decision
from cvgame.engine.stored import stored_name
from cvgame.engine.words import Words, t
from cvgame.ui.sitting import Sitting

WELCOME, CLOSING, WAITING = "welcome", "closing", "waiting"


class Tip(NamedTuple):
    id: str
    """One of the three above, or the name of the step that asks."""
    title: Words
    text: Words
    do: Words = ""
    point: tuple[str, ...] = ()


@dataclass(slots=True)
class Tutor:
    lesson: Lesson
    turn: int
    """The turn that is coached."""
    guided: bool
    """It is the lesson's own game, not another that a player wants explained."""
    welcomed: bool = False

    def tip(self, sitting: Sitting, book: Handbook) -> Tip:
        decision = sitting.decision
        if sitting.past:
            text = t("This is an earlier moment of the game. Nothing here can be changed.")
            return Tip(WAITING, t("Looking back"), text, t("Press Esc to return to the game."))
        if sitting.view.verdict or sitting.view.scene.clock().turn > self.turn:
            return self._closing(sitting)
        if self.guided and not self.welcomed:
            do = t("The blue-green ring shows where to act, but every legal move is yours to make.")
            return Tip(WELCOME, t("Welcome"), words(self.lesson.welcome), do)
        if decision is not None:
            return self._question(stored_name(sitting.view.state.steps[-1]), decision, book)
        if sitting.awaited:
            return Tip(WAITING, t("The other player"), t("The table is covered for a secret."))
        text = t(
            "The log records each step, and its § opens the rule. "
            "You will be asked whenever you have a choice."
        )
        do = t("Press P to go on.") if sitting.paused else t("Watch, or press J to skip ahead.")
        return Tip(WAITING, t("The enemy acts"), text, do)

    def _question(self, step: str, decision: Decision, book: Handbook) -> Tip:
        if topic := self.lesson.by_step.get(step):
            title, text, do = map(words, (topic.title, topic.text, topic.do))
            return Tip(step, title, text, do, topic.point)
        # A rare question has no topic of its own, and is explained by its rule.
        article = book.at(decision.rule)
        title = article.title if article else t("Your decision")
        text = article.text.partition("\n")[0] if article else decision.prompt
        if decision.chance:
            return Tip(step, title, text, t("Press Space."), ("any",))
        do = t("Answer as the bar asks. Q gives a hint.")
        return Tip(step, title, text, do, ("form", "hand", "map"))

    def _closing(self, sitting: Sitting) -> Tip:
        side = sitting.commander or self.lesson.side
        aim = aims_of(sitting.match.rules.about.id).get(side, "")
        if sitting.view.verdict:
            return Tip(CLOSING, t("Game over"), t("The Help menu offers this lesson again."))
        text = words(self.lesson.closing) if self.guided else t("That turn is over.")
        do = t("Your aim: {aim}", aim=aim) if aim else t("S shows the victory conditions.")
        return Tip(CLOSING, t("What to aim for"), text, do)
