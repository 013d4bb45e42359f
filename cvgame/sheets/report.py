"""After the battle: a game told in one HTML file, which fetches nothing and runs nothing."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from string import Template

from cvgame import players
from cvgame.art import palette
from cvgame.content.files import write_bytes
from cvgame.engine import luck
from cvgame.engine.chronicle import Chronicle, Turn, highlights
from cvgame.engine.events import Event, log_line
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.verdict import Award
from cvgame.engine.words import Value, Words, language, say, t
from cvgame.sheets.page import ORIGINS
from cvgame.sheets.report_charts import Series, bar_chart, line_chart, text
from cvgame.sheets.report_maps import Maps
from cvgame.sheets.report_text import figures

MOST_RETOLD = 8
"""Of a turn's notable events; its whole log is folded away below them."""

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_STYLE = Template("""
body { margin: 0 auto; padding: 2em 1.5em; max-width: 62em; background: $paper; color: $ink;
  font: 17px/1.4 "EB Garamond", Garamond, Georgia, serif; font-variant-numeric: lining-nums;
  overflow-wrap: anywhere; }
header, .verdict { text-align: center; }
h1 { margin: .1em 0; font-size: 2.5em; font-weight: normal; }
h2 { margin: 1.5em 0 .5em; border-bottom: 1px solid $line; font-size: 1.5em; font-weight: normal;
  font-variant: small-caps; break-after: avoid; }
h3 { margin: .7em 0 .3em; font-size: 1.05em; }
p { margin: .3em 0; }
.verdict { margin: 1.2em 0; padding: .7em; border: 3px double $line; background: $ivory; }
.level { font-size: 2em; }
.faint, footer, summary { color: $faint; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(19em, 1fr)); gap: 0 2.5em; }
.union { color: $union; }
.confederate { color: $confederate; }
table { width: 100%; border-collapse: collapse; }
td, th { padding: .15em .4em; border-bottom: 1px solid $line; text-align: left; }
tr > :last-child { text-align: right; white-space: nowrap; }
ul { margin: .4em 0; padding-left: 1.2em; }
li span { color: $ink; }
summary { cursor: pointer; }
footer { font-size: .85em; }
svg { display: block; width: 100%; break-inside: avoid; }
svg.kept { width: 0; height: 0; }
svg.map { margin: .5em 0; border: 1px solid $faint; }
text { fill: $faint; font-size: 14px; }
circle, .bar { fill: currentColor; }
.line { fill: none; stroke: currentColor; stroke-width: 2.2; }
.confederate .line, .fair { stroke-dasharray: 6 4; }
.grid { stroke: $line; stroke-width: .6; }
.axis { stroke: $ink; }
""").substitute(
    {side: colour.name() for side, colour in palette.SIDE_COLOURS.items()},
    paper=palette.PAPER.name(),
    ivory=palette.IVORY.name(),
    ink=palette.INK.name(),
    faint=palette.FAINT_INK.name(),
    line=palette.HAIRLINE.name(),
)


def write_report(match: Match, seats: Mapping[Side, str], side: Side | None, path: Path) -> None:
    """It holds only that side's secrets. Raises `ContentError` if it cannot be written."""
    chronicle, about = Chronicle(match), match.rules.about
    turns = chronicle.turns()
    body = (
        _header(match, seats, side),
        _verdict(chronicle, side),
        _charts(chronicle, turns, side),
        _turns(chronicle, turns, side),
        _dice(chronicle.seen(0, len(match.history), side)),
        _sources(match),
    )
    page = (
        f'<!DOCTYPE html>\n<html lang="{language()}"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"{_tag('title', about.title)}<style>{_STYLE}</style></head>\n<body>"
    )
    write_bytes(path, "\n".join((page, *body, "</body></html>\n")).encode(errors="replace"))


def _tag(name: str, words: Value, style: str = "") -> str:
    styled = f' class="{style}"' if style else ""
    return f"<{name}{styled}>{text(words)}</{name}>"


def _pair(halves: Iterable[str]) -> str:
    return f'<div class="pair">{"".join(f"<div>{half}</div>" for half in halves)}</div>'


def _header(match: Match, seats: Mapping[Side, str], side: Side | None) -> str:
    rules, about = match.rules, match.rules.about
    sat = ((each, seats.get(each, players.HUMAN)) for each in SIDES)
    lines: list[Words] = [
        t("{side}: {player}", side=SIDE_NAMES[each], player=players.NAMES.get(who, who))
        for each, who in sat
        if who != players.HUMAN
    ]
    lines += [
        t("{option}: {value}", option=option.label, value=option.name_of(value))
        for option in about.optional_rules
        if (value := rules.options[option.id]) != option.values[0]
    ]
    if side is not None:
        lines.append(t("As the {side} saw it", side=SIDE_NAMES[side]))
    parts = (
        _tag("p", about.game_title, "faint"),
        _tag("h1", about.title),
        _tag("p", about.dates),
        _tag("p", " · ".join(map(say, lines)), "faint"),
    )
    return f"<header>{''.join(parts)}</header>"


def _verdict(chronicle: Chronicle, side: Side | None) -> str:
    match, verdict = chronicle.match, chronicle.match.verdict
    if verdict is None:
        view = chronicle.view(len(match.history) - 1, side)
        reason: Words = t("It stands at turn {turn}.", turn=view.scene.clock().turn)
        level = _tag("p", t("The game is not finished"), "level")
        awards = match.rules.awards(view.state.position)
    else:
        reason, awards = verdict.reason, verdict.awards
        if verdict.rule:
            reason = t("{reason} (rule {rule})", reason=reason, rule=verdict.rule)
        level = _tag("p", verdict.level, f"level {text(verdict.winner)}")
    accounts = _pair(_account(awards, each) for each in SIDES) if awards else ""
    return f'<div class="verdict">{level}{_tag("p", reason)}</div>{accounts}'


def _account(awards: Sequence[Award], side: Side) -> str:
    own = [award for award in awards if award.side == side]
    rows = [_tag("td", award.reason) + _tag("td", award.points) for award in own]
    rows.append(_tag("th", t("Total")) + _tag("th", sum(award.points for award in own)))
    table = "".join(f"<tr>{row}</tr>" for row in rows)
    return f"{_tag('h3', SIDE_NAMES[side], side)}<table>{table}</table>"


def _charts(chronicle: Chronicle, turns: Sequence[Turn], side: Side | None) -> str:
    numbers = [turn.number for turn in turns]
    standings = [chronicle.standing(index, side) for index in (0, *(each.last for each in turns))]
    score = Series(t("Score"), "score", [each.score for each in standings])
    losses = [Series(SIDE_NAMES[s], s, [each.losses[s] for each in standings]) for s in SIDES]
    ends = t("↑ Better for the Union"), t("↓ Better for the Confederacy")
    rules = chronicle.match.rules
    lost = line_chart(rules.loss_measure or t("Losses"), numbers, losses)
    if not rules.counts_points:
        return _tag("h2", t("Losses")) + _pair([lost])
    scored = line_chart(t("Score"), numbers, [score], ends)
    return _tag("h2", t("Score and losses")) + _pair((scored, lost))


def _turns(chronicle: Chronicle, turns: Sequence[Turn], side: Side | None) -> str:
    views = [chronicle.view(index, side) for index in (0, *(turn.last for turn in turns))]
    maps = Maps(chronicle.match.rules.board, views)
    key = t(
        "Each later map shows the end of a turn. Arrows are its moves, solid for the Union and "
        "dashed for the Confederacy, and stars are its fights."
    )
    parts = [
        maps.ground(),
        _tag("h2", t("The start")),
        _tag("p", chronicle.match.rules.about.summary),
        maps.picture(t("The start"), views[0], views[0], ()),
        _tag("p", key, "faint"),
    ]
    for turn, before, view in zip(turns, views, views[1:], strict=False):
        clock, events = before.scene.clock(), _events(chronicle, turn, side)
        title = t("Turn {turn}", turn=turn.number)
        if clock.turn == turn.number and say(clock.date):
            title = t("Turn {turn}: {date}", turn=turn.number, date=clock.date)
        parts += [
            _tag("h2", title),
            _tag("p", " ".join(map(say, figures(chronicle.summary(turn.first, turn.last, side))))),
            maps.picture(title, view, before, events),
            _list(highlights(events, MOST_RETOLD)),
            f"<details>{_tag('summary', t('The whole log of this turn'))}{_list(events)}</details>",
        ]
    return "\n".join(parts)


def _events(chronicle: Chronicle, turn: Turn, side: Side | None) -> list[Event]:
    """The record in which one turn gives way to the next is shared out at the heading."""

    def halves(index: int) -> tuple[list[Event], list[Event]]:
        events = chronicle.seen(index, index, side)
        headings = [at for at, event in enumerate(events) if event.kind == "turn"]
        cut = headings[-1] if index and headings else 0
        return events[:cut], events[cut:]

    events = chronicle.seen(turn.first, turn.last, side)
    goes_on = turn != chronicle.turns()[-1]
    end = len(events) - (len(halves(turn.last)[1]) if goes_on else 0)
    return events[len(halves(turn.first)[0]) : end]


def _list(events: Iterable[Event]) -> str:
    lines = (
        f'<li class="{text(event.side or "")}">{_tag("span", log_line(event))} '
        f"{_tag('small', event.rule and f'§{event.rule}', 'faint')}</li>"
        for event in events
    )
    return f"<ul>{''.join(lines)}</ul>"


def _dice(events: Sequence[Event]) -> str:
    charts = [
        bar_chart(tally) + _tag("p", " ".join(map(say, tally.findings)))
        for tally in luck.tallies(events)
    ]
    note = luck.taken_back(events) if charts else t("No dice have been rolled yet.")
    return _tag("h2", t("Dice")) + _pair(charts) + _tag("p", note, "faint")


def _sources(match: Match) -> str:
    about = match.rules.about
    lines = (
        _tag("p", t("{subject}: {origin}. {note}", subject=subject, origin=ORIGINS[origin], note=n))
        for subject, origin, n in about.provenance
    )
    title = _tag("h2", t("Where it comes from"))
    return f"{title}<footer>{''.join(lines)}{_tag('p', about.credits)}</footer>"
