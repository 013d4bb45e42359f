"""The charts' headings in the editor."""

from cvgame.content.layouts import Layout, counted, titled
from cvgame.engine.words import t

LAYOUTS = (
    Layout(
        ("charts", "combat"),
        t("Combat Results Table"),
        t("Each side’s losses on the enemy’s rolls of 1 to 10. A star wins a tie."),
    ),
    Layout(("charts", "turns"), t("Turns"), rows=counted(1)),
    Layout(("charts", "states"), t("States"), rows=titled("states")),
    Layout(("charts", "movement"), t("Movement")),
    Layout(("charts", "recruiting"), t("Reinforcements")),
    Layout(("charts", "waters"), t("Waters")),
    Layout(("charts", "endings"), t("Victory")),
    Layout(("counters", "armies"), t("Armies"), rows=titled("armies")),
    Layout(("cards", "cards"), t("Cards"), rows=titled("cards", "title")),
)
