"""What a side may expect of an answer: the odds of the fight or the roll that it leads to."""

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from typing import Any

from cvgame.engine.chance import Roll
from cvgame.engine.decisions import Action
from cvgame.engine.door import Moment, carry_out
from cvgame.engine.odds import by_default, is_over, rehearse, sequel, walking
from cvgame.engine.outlook import Case, Die, Fate, Outlook, Prospect, case_of
from cvgame.engine.refusal import Refusal
from cvgame.engine.rules import Rules
from cvgame.engine.steps import State
from cvgame.engine.view import View, imagine
from cvgame.engine.words import Words
from cvgame.engine.work import Work


def foresee(view: View, action: Action) -> Work[Outlook | None]:
    """None unless chance follows. It is reckoned on an imagined state, so it holds no secret."""
    rules, moment = view.rules, imagine(view, 0)
    if moment.decision is None:
        return None
    if (chance := moment.decision.chance) is not None:
        return (yield from of_rolls([chance])) if isinstance(chance, Roll) else None
    yield
    try:
        if moment.decision.offer(action.offer).barred:
            return None
        fight = yield from rules.fight(moment, action)
        return fight or (yield from _risks(rules, moment, action))
    except Refusal:
        # The answer is not legal, or needs a card that an onlooker's view does not show.
        return None


def _risks(rules: Rules[Any], moment: Moment, action: Action) -> Work[Outlook | None]:
    """The side's own next roll, and the one after it if that comes however the first falls."""
    moment = rehearse(rules, *sequel(rules, moment, action))
    while moment.decision and moment.decision.secret and not moment.decision.chance:
        yield
        moment = carry_out(rules, moment, by_default(moment)).moment
    if (first := _roll_of(moment, action)) is None:
        return None
    following = []
    for fall in (yield from first.falls()):
        yield
        after = carry_out(rules, moment, Action(action.side, first.id, fall.faces)).moment
        if (second := _roll_of(after, action)) is None:
            return (yield from of_rolls([first]))
        following.append(second)
    same = len({(roll.label, roll.modifiers) for roll in following}) == 1
    return (yield from of_rolls([first, *following[:same]]))


def _roll_of(moment: Moment, action: Action) -> Roll | None:
    asked = moment.decision
    own = asked is not None and asked.side == action.side
    return asked.chance if asked and own and isinstance(asked.chance, Roll) else None


def roll_case(roll: Roll) -> Work[Case]:
    chances: dict[Prospect, float] = {}
    for fall in (yield from roll.falls()):
        prospect = Prospect(fall.reading.words)
        chances[prospect] = chances.get(prospect, 0) + float(fall.chance)
    return Case("", chances, group=roll.label)


def of_rolls(rolls: Sequence[Roll]) -> Work[Outlook]:
    cases = []
    for roll in rolls:
        cases.append((yield from roll_case(roll)))
    dice = tuple(Die(roll.label, roll.modifiers) for roll in rolls if roll.modifiers)
    return Outlook("", tuple(cases), dice)


class Rehearsal:
    """A fight, played down every branch once for each case.

    `fate` is as `walk`'s result, and must decide a rehearsal that is over. The rolls of the
    `shown` steps are noted, as they are first met in the first case.
    """

    def __init__(
        self,
        rules: Rules[Any],
        fate: Callable[[State], Fate | None],
        prospects: Sequence[Prospect],
        shown: tuple[type, ...] = (),
        gist: Callable[[State], Hashable] | None = None,
    ) -> None:
        self._rules, self._fate, self._prospects = rules, fate, prospects
        self._shown, self._gist = shown, gist
        self._dice: dict[Hashable, Die] = {}
        self.met: dict[Hashable, Any] = {}
        """The position in which each of those steps was met."""
        self.cases: list[Case] = []

    def play(
        self, start: Moment, choose: Callable[[Moment], Action] = by_default, label: Words = ""
    ) -> Work[None]:
        fate = self._fate(start.state)
        fates = {fate: Fraction(1)} if fate else {}
        if fate is None:
            assert not is_over(start.state)
            more: dict[str, Any] = {"gist": self._gist, "meet": self._meet}
            odds = walking(self._rules, start, self._fate, choose, negligible=Fraction(), **more)
            fates = (yield from odds).chances
        ranked = sorted(fates, key=lambda fate: (self._prospects.index(fate.prospect), fate.losses))
        shares = ((fate, float(fates[fate])) for fate in ranked)
        self.cases.append(case_of(label, shares, self._prospects))

    def outlook(self, title: Words, measure: Words, *notes: Words) -> Outlook:
        return Outlook(title, tuple(self.cases), tuple(self._dice.values()), measure, notes)

    def _meet(self, moment: Moment) -> None:
        step, asked = moment.state.steps[-1], moment.decision
        noted = asked and not self.cases and isinstance(step, self._shown)
        if asked and noted and isinstance(roll := asked.chance, Roll):
            self._dice.setdefault(step, Die(roll.label, roll.modifiers))
            self.met.setdefault(step, moment.state.position)
