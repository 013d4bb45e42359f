"""What the table's bar asks, and the buttons that it shows."""

from functools import partial
from typing import TYPE_CHECKING

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Offer
from cvgame.engine.sides import SIDE_NAMES
from cvgame.engine.words import Words, t
from cvgame.ui.sitting import Sitting
from cvgame.ui.tools.tool import Control
from cvgame.ui.umpiring import PROMPT

if TYPE_CHECKING:
    from cvgame.ui.table import Table


def prompt(table: "Table", decision: Decision | None, engaged: Offer | None) -> None:
    if decision is not None and table.question is not None:
        rule = engaged.rule if engaged and engaged.rule else decision.rule
        standing = [] if engaged else _standing(table.sitting, decision)
        controls = table.question.controls() + standing
        table.bar.ask(decision.prompt, rule, controls, table.question.hint())
    elif table.umpiring:
        table.bar.ask(PROMPT, "", table.tool.controls(), table.tool.hint())
    else:
        table.bar.ask(_waiting_words(table), "", _waiting_controls(table), table.strip.note())


def _standing(sitting: Sitting, decision: Decision) -> list[Control]:
    """A button for the standing order that would answer this question."""
    give = partial(sitting.give_order, decision.side, decision.order, True)
    return [
        Control(
            "standing-order",
            t("Stop asking"),
            give,
            detail=t("{order}. Game > Standing orders cancels it.", order=order.label),
        )
        for order in sitting.match.rules.standing_orders
        if order.id == decision.order
    ]


def _waiting_words(table: "Table") -> Words:
    if awaited := table.sitting.awaited:
        return t("Hand the table to the {side}.", side=SIDE_NAMES[awaited])
    return table.strip.words(table.bar.prompt)


def _waiting_controls(table: "Table") -> list[Control]:
    if table.verdict is not None:
        return [
            Control("verdict", t("Show the verdict"), table.verdict.show),
            *table.strip.controls(),
            Control("new-game", t("New game"), table.left.emit),
        ]
    return [] if table.sitting.awaited else table.strip.controls()
