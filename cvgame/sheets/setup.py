"""The set-up sheet: all that is needed to lay out a position on the table."""

from itertools import groupby

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cvgame.art.counters import paint_counter
from cvgame.art.markers import paint_token
from cvgame.art.palette import HAIRLINE, SIDE_COLOURS
from cvgame.art.strokes import kept, pen
from cvgame.engine.kit import Kit
from cvgame.engine.rules import SWITCH, OptionalRule
from cvgame.engine.scene import Arrival, Marker, Piece, Table
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.view import View
from cvgame.engine.words import Words, cited, say, signed, t, tn, tr
from cvgame.sheets.blocks import (
    BOX,
    SIDE_HEAD,
    Entry,
    bullets,
    entries,
    paragraph,
    section,
    side_headed,
    subheading,
    track,
)
from cvgame.sheets.flow import Strip, depth
from cvgame.sheets.page import ORIGINS
from cvgame.sheets.plan import plans
from cvgame.sheets.tables import table
from cvgame.sheets.text import BODY, FINE_PRINT, SMALL, STRONG, SUBTITLE, TITLE

_TOKEN = 20
_FEW_PLACES = 12
_STATE = SMALL._replace(italic=True, colour=BODY.colour)
_MANY = 60
"""A side with more pieces than this is listed in three columns."""


def setup_sheet(view: View, width: float, height: float) -> list[Strip]:
    """The first page is the title and the map; the lists follow."""
    about = view.rules.about
    opening = _opening(view, width)
    room = height - depth(opening) - 9
    return [
        *opening,
        *plans(view, width, room if room > height / 2 else height - 9, height),
        *section(t("Preparation"), width, _preparations(view, width)),
        *(strip for side in SIDES for strip in _forces(view, side, width)),
        *section(t("Markers"), width, _markers(view, width)),
        *section(t("Cards in hand"), width, bullets(_hands(view), width)),
        *section(t("Arrivals and withdrawals"), width, _arrivals(view, width)),
        *section(t("Tracks"), width, _tracks(view, width)),
        *section(t("Points scored"), width, bullets(_awards(view), width)),
        *section(t("Special rules"), width, bullets(about.special_rules, width)),
        *section(t("Optional rules"), width, bullets(_options(view), width)),
        *section(t("Victory"), width, bullets(about.victory, width)),
        *section(t("Sources"), width, _sources(view, width)),
    ]


def _joined(*parts: Words) -> str:
    return " · ".join(filter(None, map(say, parts)))


def _with(words: Words, detail: Words) -> str:
    """Add a detail, unless the game's own words have given it."""
    return _joined(words, "" if say(detail) in say(words) else detail)


def _opening(view: View, width: float) -> list[Strip]:
    about, clock = view.rules.about, view.scene.clock()
    rule = t("rule {rule}", rule=about.rule) if about.rule else ""
    facts = _joined(about.dates, tn("{n} turn", "{n} turns", about.turns), rule)
    now = _joined(
        t("Position on turn {turn}", turn=view.kit.turn(clock.turn)),
        clock.date,
        view.verdict.level if view.verdict else clock.phase,
        t("as the {side} sees it", side=SIDE_NAMES[view.side]) if view.side else "",
        t("Map: {map}", map=view.rules.board.title),
    )
    return [
        *paragraph(about.title, width, TITLE, before=0),
        *paragraph(facts, width, SUBTITLE, before=0),
        *paragraph(about.summary, width, before=4),
        *paragraph(now, width, SMALL, before=4),
        *paragraph(" ".join(map(say, view.kit.remarks())), width, SMALL, before=0),
    ]


def _preparations(view: View, width: float) -> list[Strip]:
    return [strip for each in view.kit.preparations() for strip in _table(each, width)]


def _table(shown: Table, width: float) -> list[Strip]:
    if shown.rows:
        return table(shown.title, shown.columns, [row.cells for row in shown.rows], width)
    return subheading(shown.title, width) + paragraph(shown.empty, width) if shown.empty else []


def _hands(view: View) -> list[Words]:
    lines: list[Words] = []
    for side, hand in view.scene.hands().items():
        known = tuple(_joined(card.number or card.figure, card.title) for card in hand if card)
        unseen = tn("{n} card, face down", "{n} cards, face down", len(hand))
        if hand:
            lines.append(t("{side}: {cards}", side=SIDE_NAMES[side], cards=known or unseen))
    return lines


def _forces(view: View, side: Side, width: float) -> list[Strip]:
    """By command, and within a command by place, the top of each stack first."""
    due = {piece.id for arrival in view.scene.arrivals() for piece in arrival.pieces}
    commands: dict[str, dict[str | None, list[Piece]]] = {}
    for piece in view.pieces:
        if piece.side == side and (piece.place is not None or piece.id not in due):
            places = commands.setdefault(say(view.kit.command(piece)), {})
            places.setdefault(piece.place, []).append(piece)
    columns = 3 if sum(piece.side == side for piece in view.pieces) > _MANY else 2
    strips = []
    others = t("Other forces") if len(commands) > 1 else ""
    for command, places in sorted(commands.items(), key=lambda each: not each[0]):
        ordered = sorted(places, key=lambda place: place is None)
        listed = [_piece(view.kit, piece) for place in ordered for piece in places[place]]
        strips += subheading(command or others, width) + entries(listed, width, columns, BOX)
    return section(SIDE_NAMES[side], width, strips, SIDE_COLOURS[side])


def _piece(kit: Kit, piece: Piece, where: Words = "") -> Entry:
    piece = piece.laid_out()

    def picture(painter: QPainter, box: QRectF) -> None:
        with kept(painter):
            painter.setPen(pen(HAIRLINE, 0.5))
            painter.drawRect(box)
        paint_counter(painter, box.adjusted(2, 2, -2, -2), piece)

    counter = piece.counter
    states = [badge.label for badge in counter.badges]
    if counter.spent:
        states.append(t("Spent"))
    if counter.pips and counter.pips.level:
        states.insert(0, f"{say(counter.pips.label)} {counter.pips.level}")
    facing: Words = ""
    if piece.stand is not None:
        facing = _facing(piece.stand.pose.facing)
    elif piece.facing is not None:
        facing = _facing(kit.board.bearing(piece.facing))
    strength = tr("strength {strength}", strength=counter.strength).replace(
        " ", "\N{NO-BREAK SPACE}"
    )
    # A leader may wear his stack's strength, which is not his own.
    own = counter.strength and (piece.strength or not counter.strength.isdigit())
    ratings = (f"{say(name)}\N{NO-BREAK SPACE}{figure}" for name, figure in counter.ratings)
    place = kit.whereabouts(piece.place) if piece.place else t("Off the map")
    return Entry(
        picture,
        [
            (where or place, STRONG),
            (say((piece.name, strength) if own else piece.name), BODY),
            (_joined(*ratings), SMALL._replace(size=8.6)),
            (
                _joined(*(state[:1].upper() + state[1:] for state in map(say, states))),
                _STATE,
            ),
            (facing, _STATE),
        ],
    )


def _facing(bearing: float) -> Words:
    winds = (
        t("Faces north"),
        t("Faces north-east"),
        t("Faces east"),
        t("Faces south-east"),
        t("Faces south"),
        t("Faces south-west"),
        t("Faces west"),
        t("Faces north-west"),
    )
    return winds[round(bearing / 45) % 8]


def _markers(view: View, width: float) -> list[Strip]:
    """An entry for each kind of marker, with all its places."""
    kinds: dict[Marker, list[Words]] = {}
    label = view.kit.whereabouts
    for marker in view.scene.markers():
        where: Words = label(marker.place)
        if marker.beside:
            where = t("between {one} and {other}", one=where, other=label(marker.beside))
        if marker.facing is not None:
            where = cited(where, say(_facing(view.rules.board.bearing(marker.facing))).lower())
        kinds.setdefault(marker._replace(place="", beside=None, facing=None), []).append(where)
    ordered = sorted(kinds, key=lambda k: (k.symbol, k.side or "", len(k.figure), k.figure))
    few = [_marker(kind, kinds[kind]) for kind in ordered if len(kinds[kind]) <= _FEW_PLACES]
    many = [_marker(kind, kinds[kind]) for kind in ordered if len(kinds[kind]) > _FEW_PLACES]
    return entries(few, width, 2, _TOKEN) + entries(many, width, 1, _TOKEN)


def _marker(kind: Marker, places: list[Words]) -> Entry:
    """Its places are in order; those written "town, state", by state."""
    names = sorted(map(say, places), key=lambda name: name.split(", ")[::-1])
    name = _with(kind.label, SIDE_NAMES[kind.side] if kind.side else "")
    return Entry(
        lambda painter, box: paint_token(painter, box, kind),
        [(name, STRONG), (_joined(*names), BODY._replace(size=9.5))],
    )


def _arrivals(view: View, width: float) -> list[Strip]:
    strips = []
    for turn, due in groupby(view.scene.arrivals(), key=lambda arrival: arrival.turn):
        events = [s for each in due for s in _arrival(view.kit, each, width - SIDE_HEAD)]
        strips += side_headed(t("Turn {turn}", turn=view.kit.turn(turn)), width, events)
    return strips


def _arrival(kit: Kit, arrival: Arrival, width: float) -> list[Strip]:
    where = kit.whereabouts(arrival.place) if arrival.place else ""
    text = t("{side}: {event}", side=SIDE_NAMES[arrival.side], event=arrival.text)
    if not arrival.pieces:
        return paragraph(_with(text, where), width, before=1)
    lines = [strip._replace(leads=True) for strip in paragraph(text, width, before=1)]
    listed = [_piece(kit, each, where) for each in arrival.pieces]
    return lines + entries(listed, width, 2, BOX, ruled=False)


def _tracks(view: View, width: float) -> list[Strip]:
    return [strip for each in view.kit.tracks() for strip in track(each, width)]


def _awards(view: View) -> list[Words]:
    awards = view.verdict.awards if view.verdict else view.rules.awards(view.state.position)
    return [
        t(
            "{side} {points}: {reason}",
            side=SIDE_NAMES[a.side],
            points=signed(a.points),
            reason=a.reason,
        )
        for a in awards
    ]


def _options(view: View) -> list[Words]:
    rules = view.rules
    return [_option(rule, rules.options[rule.id]) for rule in rules.about.optional_rules]


def _option(rule: OptionalRule, value: str) -> Words:
    name = f"{say(rule.label)} ({rule.rule})" if rule.rule else rule.label
    if value == SWITCH[0]:
        return t("{option}: not in play.", option=name)
    setting = t("in play") if value == SWITCH[1] else rule.name_of(value)
    return t("{option}: {setting}. {detail}", option=name, setting=setting, detail=rule.detail)


def _sources(view: View, width: float) -> list[Strip]:
    notes = (
        t("{subject}. {origin}. {note}", subject=subject, origin=ORIGINS[origin], note=note)
        for subject, origin, note in view.rules.about.provenance
    )
    strips = [strip for note in notes for strip in paragraph(note, width, FINE_PRINT, before=1.5)]
    return [strip._replace(leads=True) for strip in strips]
