"""The charts' headings in the editor."""

from cvgame.content.layouts import Layout, ranges, wording
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, signed, t


def _results(role: str, title: Words) -> Layout:
    return Layout(
        ("charts", "results", role, "rows"),
        title,
        t("The differential is on the left, and the combat value above."),
        lambda charts: [
            signed(charts["results"][role]["first"] + n).replace("+0", "0") for n in range(100)
        ],
        lambda charts: ranges(charts["results"][role]["columns"]),
    )


def _levels(charts: Json) -> list[Words]:
    return [wording(level["name"]) for level in charts["works"]["levels"]]


LAYOUTS = (
    Layout(
        ("charts", "movement"),
        t("Movement"),
        t("Movement points when dry, then in rain. An empty cell is entered only by a route."),
    ),
    Layout(
        ("charts", "marches"),
        t("Marches"),
        t("An extended march has a modifier for each fatigue from 1 to 4; a dash is no roll."),
    ),
    Layout(("charts", "marches", "extended"), t("Extended march")),
    Layout(("charts", "marches", "force"), t("Force march")),
    _results("defender", t("Combat results: defender")),
    _results("attacker", t("Combat results: attacker")),
    Layout(("charts", "results"), t("Combat results: columns and fatigue")),
    Layout(
        ("charts", "artillery", "rows"),
        t("Artillery"),
        t("The modifier on an even die and on an odd one, from each column’s difference."),
    ),
    Layout(("charts", "artillery"), t("Artillery columns")),
    Layout(("charts", "modifiers", "attacks"), t("March attacks"), t("Costs are movement points.")),
    Layout(("charts", "modifiers"), t("Combat modifiers")),
    Layout(
        ("charts", "strengths"),
        t("Disorganized strengths"),
        t("The combat value for manpower 1 to 18."),
    ),
    Layout(("charts", "retreats"), t("Retreats")),
    Layout(("charts", "works", "levels"), t("Entrenchments"), rows=_levels),
    Layout(("charts", "engineering"), t("Engineering"), t("A roll succeeds at or under it.")),
    Layout(("charts", "modules"), t("Each module’s own rules")),
    Layout(("advanced", "aga", "events"), t("Random events, 1861")),
    Layout(("advanced", "sjw", "events"), t("Random events, 1862")),
    *(
        Layout(("advanced", module, key), title)
        for module, year in (("aga", "1861"), ("sjw", "1862"))
        for key, title in (
            ("attach", t("Attachments, {year}", year=year)),
            ("keep_together", t("Detachments that stay together, {year}", year=year)),
            ("forage", t("Forage, {year}", year=year)),
        )
    ),
    Layout(("advanced", "aga"), t("The advanced game, 1861")),
    Layout(("advanced", "sjw"), t("The advanced game, 1862")),
)
