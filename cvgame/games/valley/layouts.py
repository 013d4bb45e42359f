"""The charts' headings in the editor."""

from cvgame.content.layouts import Layout, counted, fixed, ranges
from cvgame.engine.words import t

_RATINGS = tuple(t("Command {n}", n=n) for n in range(1, 5))

LAYOUTS = (
    Layout(
        ("charts", "terrain"),
        t("Terrain effects"),
        t("Movement points for infantry, cavalry, and wagons or depots. A dash bars the way."),
    ),
    Layout(
        ("charts", "command", "rows"),
        t("Command Table"),
        t("The lowest and the highest roll that give each row’s movement points."),
        columns=fixed(t("Movement points"), *_RATINGS, t("Wagons"), t("Depots")),
        spans=True,
    ),
    Layout(
        ("charts", "options", "rounds"),
        t("Combat options"),
        t("Rounds, with the attacker’s option on the left. An empty cell is unlimited."),
    ),
    Layout(
        ("charts", "commitment", "rows"),
        t("Commitment Table"),
        t("Per cent, with the roll on the left."),
        counted(0),
        fixed(*_RATINGS),
    ),
    Layout(
        ("charts", "combat", "rows"),
        t("Combat Results Table"),
        t("Losses inflicted, with the roll on the left and the strength above."),
        counted(0),
        lambda charts: ranges(charts["combat"]["columns"]),
    ),
    Layout(("charts", "combat"), t("Combat columns"), t("The least strength of each column.")),
    Layout(
        ("charts", "excess"),
        t("Excess losses"),
        t("The least modified roll for one, two, three and four more losses."),
    ),
    Layout(("charts", "years"), t("Initiative and cavalry zones"), t("Each ring’s cost.")),
    Layout(("charts", "lincoln", "boxes"), t("Lincoln track"), rows=counted(0)),
    Layout(("charts", "lincoln", "towns"), t("Lincoln track’s towns")),
    Layout(("charts", "lincoln"), t("Lincoln track’s events")),
    Layout(
        ("charts", "towns", "values"),
        t("Towns’ values"),
        t("What each side scores for devastation."),
    ),
)
