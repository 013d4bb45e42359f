"""The charts' headings in the editor."""

from cvgame.content.layouts import Layout, counted, fixed
from cvgame.engine.words import t, tc

LAYOUTS = (
    Layout(
        ("charts", "movement"),
        t("Terrain effects"),
        t("Movement points on good, fair and bad ground. A dash bars the way."),
        columns=fixed(t("On foot"), t("Mounted"), t("On wheels")),
        spans=True,
    ),
    Layout(("charts", "allowances"), t("Movement allowances")),
    Layout(("charts", "fire"), t("Fire results"), t("The least total for each result.")),
    Layout(
        ("charts", "ranges"),
        t("Artillery ranges"),
        t("The modifier for each type of gun at 1, 2, 3… hexes."),
    ),
    Layout(("charts", "musketry"), t("Musketry"), t("The modifier for a strength of 1, 2, 3…")),
    Layout(
        ("charts", "odds"),
        tc("ratio", "Odds"),
        t("The first row also takes anything worse."),
        counted(1),
        fixed(t("Attack"), t("Defence"), t("Modifier")),
    ),
    Layout(("charts", "charge"), t("Charge results"), t("The least total for each result.")),
    Layout(("charts", "modifiers"), t("Modifiers")),
    Layout(
        ("charts", "weather"),
        t("Weather"),
        t("The highest roll that gives each weather, with the last turn’s on the left."),
        columns=fixed(t("Clear"), t("Overcast"), t("Light rain"), t("Heavy rain"), t("Shift")),
    ),
    Layout(("charts", "ground"), t("Ground track"), t("The box in which each condition begins.")),
    Layout(("charts", "entries"), t("Entries")),
    Layout(("counters", "battles", "fredericksburg"), t("Corps at Fredericksburg")),
    Layout(("counters", "battles", "chancellorsville"), t("Corps at Chancellorsville")),
)
