"""The sequence of play and the game's tables, from the data that its rules use."""

from cvgame.engine.scene import Chart
from cvgame.engine.view import View
from cvgame.engine.words import cited, t
from cvgame.sheets.blocks import paragraph
from cvgame.sheets.flow import Strip
from cvgame.sheets.page import ORIGINS
from cvgame.sheets.tables import table
from cvgame.sheets.text import HEADING, SMALL, TITLE, Style

_NOTE = Style(9)


def charts_sheet(view: View, width: float, height: float) -> list[Strip]:
    title = paragraph(view.rules.about.game_title, width, TITLE, before=0)
    charts = view.rules.owned.marked(view.rules.charts())
    return (
        title
        + _sequence(view, width)
        + [strip for chart in charts for strip in _chart(chart, width)]
    )


def _sequence(view: View, width: float) -> list[Strip]:
    rows = [
        (t("{n}. {phase}", n=number, phase=name), summary, rule)
        for number, (name, rule, summary) in enumerate(view.kit.sequence(), 1)
    ]
    columns = (t("Phase"), t("In brief"), t("Section"))
    return table(t("Sequence of play"), columns, rows, width, style=HEADING) if rows else []


def _chart(chart: Chart, width: float) -> list[Strip]:
    """Its notes and its origin stay with its last row."""
    strips = [
        *table(cited(chart.title, chart.rule), chart.columns, chart.rows, width, style=HEADING),
        *(strip for note in chart.notes for strip in paragraph(note, width, _NOTE, before=2)),
        *paragraph(ORIGINS[chart.origin], width, SMALL._replace(italic=True), before=2),
    ]
    first, *rest, last = strips
    rows = [index for index, strip in enumerate(rest) if strip.reminder]
    tail = rows[-1] if rows else 0
    rest[tail:] = [strip._replace(leads=True) for strip in rest[tail:]]
    return [first._replace(before=12), *rest, last]
