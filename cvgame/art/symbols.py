"""The symbols that counters, badges and markers can name. A new game adds its own here.

Each is SVG on a square of 100 by 100. It is outlined in dark ink unless it says otherwise, and
names the palette's colours as `$ink`, `$ivory`, `$gold`, `$alarm` and `$earth`. `$side` is the
colour of the side that it belongs to. `$device` on `$field` is light on dark for the Union and dark
on light for the Confederacy, as on the counters.
"""

import math
from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from cvgame.art.palette import ALARM, EARTH, GOLD, INK, IVORY, SIDE_COLOURS
from cvgame.art.strokes import kept, on_paper
from cvgame.engine.sides import CONFEDERATE, UNION, Side


def _disc(fill: str, drawing: str) -> str:
    return f'<circle cx="50" cy="50" r="46" fill="{fill}" stroke-width="6"/>{drawing}'


def _wheel(x: int, y: int, radius: int, width: int) -> str:
    spokes = "".join(
        f'<path d="M{-radius} 0H{radius}" transform="rotate({angle})"/>'
        for angle in range(0, 180, 45)
    )
    return (
        f'<g transform="translate({x} {y})" stroke-width="{width / 2}">'
        f'<circle r="{radius}" fill="$ivory" stroke-width="{width}"/>{spokes}</g>'
    )


def _barrel(x: int, y: int) -> str:
    return (
        f'<g transform="translate({x} {y})" stroke-width="2.5">'
        '<path d="M4 0H20Q27 15 20 30H4Q-3 15 4 0Z" fill="#c8964f"/>'
        '<path d="M1.5 9H22.5M1.5 21H22.5"/></g>'
    )


def _star(x: int, y: int, radius: int, fill: str = "$gold", width: float = 3) -> str:
    turns = ((step * math.pi / 5, radius * (0.42 if step % 2 else 1)) for step in range(10))
    points = " ".join(f"{x + r * math.sin(a):.1f},{y - r * math.cos(a):.1f}" for a, r in turns)
    return f'<polygon points="{points}" fill="{fill}" stroke-width="{width}"/>'


def _flag(drawing: str = "") -> str:
    return (
        '<path d="M16 12Q36 4 54 12T92 12V62Q72 70 54 62T16 62Z" fill="$field" stroke="$device"'
        f' stroke-width="5"/>{drawing}<path d="M15 7V94" stroke-width="7"/>'
    )


def _box(fill: str, drawing: str) -> str:
    return f'<rect x="4" y="19" width="92" height="62" fill="{fill}"/>{drawing}'


def _arrow(colour: str, angle: int) -> str:
    shape = f'<path d="M16 50L48 22V39H80V61H48V78Z" fill="{colour}" stroke="none"/>'
    return f'<g transform="rotate({angle} 50 50)">{shape}</g>'


_FLAME = (
    '<path d="M50 6C56 26 76 34 72 52C78 48 80 42 80 38C94 62 82 92 50 92C20 92 8 66 22 42'
    'C24 50 28 54 32 55C28 36 46 26 50 6Z" fill="#d1451f"/>'
    '<path d="M51 46C56 60 67 64 66 76C65 92 36 92 35 76C35 64 48 60 51 46Z" fill="$gold"'
    ' stroke="none"/>'
)
_CROSS = (
    '<path d="M28 28L72 72M72 28L28 72" stroke="$ivory" stroke-width="19"/>'
    '<path d="M28 28L72 72M72 28L28 72" stroke="$alarm" stroke-width="11"/>'
)
_SABRE = (
    '<path d="M27 67Q58 42 82 14Q70 48 33 74Z" fill="$ivory" stroke-width="3"/>'
    '<path d="M21 62L38 80M29 71L18 82" stroke-width="7"/>'
)
_SPADE = (
    '<g transform="rotate(40 50 50)"><path d="M50 18V52M41 18H59" stroke-width="8"/>'
    '<path d="M36 50H64V66Q62 80 50 86Q38 80 36 66Z" fill="$ink" stroke="none"/></g>'
)
_BAR = '<path d="M20 80L80 20" stroke="$alarm" stroke-width="11"/>'
_BOATS = "".join(
    f'<path d="M{x} 18Q{x + 11} 34 {x + 8} 50Q{x + 11} 66 {x} 82Q{x - 11} 66 {x - 8} 50'
    f'Q{x - 11} 34 {x} 18Z" fill="$earth" stroke-width="3"/>'
    for x in (28, 50, 72)
)
_PONTOON = _BOATS + '<rect x="10" y="40" width="80" height="20" fill="#e2c48b" stroke-width="4"/>'
_WAVES = '<path d="M16 70Q24 62 33 70T50 70T67 70T84 70" stroke="#2b5f7a" stroke-width="7"/>'
_STATION = '<path d="M50 18L84 46H74V74H26V46H16Z" fill="$ink" stroke="none"/>'
_BASTIONS = "M6 6L36 16L34 26H66L64 16L94 6L84 36L74 34V66L84 64L94 94L64 84L66 74H34L36 84L6 94"
_FORT = f'<path d="{_BASTIONS}L16 64L26 66V34L16 36Z" fill="$field" stroke-width="4"/>'
_PARAPET = "M6 66L26 52L50 26L74 52L94 66"

SYMBOLS: dict[str, str] = {
    # Counters. The arms wear their branch's colour.
    "infantry": '<rect x="4" y="19" width="92" height="62" fill="#d9e8f3"/>'
    '<path d="M4 19L96 81M96 19L4 81" stroke-width="6"/>',
    "cavalry": '<rect x="4" y="19" width="92" height="62" fill="#f5cb4a"/>'
    '<path d="M4 81L96 19V81Z" fill="$ink"/>'
    '<rect x="4" y="19" width="92" height="62" stroke="#f5cb4a" stroke-width="2"/>',
    "artillery": '<rect x="4" y="19" width="92" height="62" fill="#e58a78"/>'
    '<circle cx="50" cy="50" r="13" fill="$ink"/>',
    "wagon": '<g stroke-width="2.5"><path d="M84 62L99 68" stroke-width="3.5"/>'
    '<path d="M13 48L4 20Q10 13 20 17Q48 23 76 17Q86 13 92 20L83 48Z" fill="$ivory"/>'
    '<path d="M31 48L27 19M48 48V20M65 48L69 19" stroke-width="1.5"/>'
    '<path d="M8 46Q48 51 88 46L83 65H13Z" fill="#c8964f"/></g>'
    + _wheel(28, 69, 16, 4)
    + _wheel(71, 72, 13, 4),
    "depot": '<g stroke-width="2.5"><path d="M38 30V9"/><path d="M38 9H58L53 14L58 19H38Z"'
    ' fill="$gold"/><path d="M38 27L68 58V84H6V58Z" fill="$ivory"/>'
    '<path d="M37 46L47 84H27Z" fill="$ink"/><path d="M6 58H33M41 58H68" stroke-width="1.5"/></g>'
    + _barrel(72, 56)
    + _barrel(53, 58),
    "horse-artillery": _box(
        "#e58a78",
        '<path d="M4 81L96 19" stroke-width="6"/><circle cx="50" cy="50" r="14" fill="$ink"/>',
    ),
    "dismounted": _box("#f5cb4a", '<path d="M4 19L96 81M96 19L4 81" stroke-width="6"/>'),
    "leader": _star(50, 54, 47, width=4),
    "general": '<rect x="3" y="28" width="94" height="44" rx="4" fill="$ink" stroke="$gold"'
    ' stroke-width="7"/>' + _star(32, 51, 17, "$ivory", 0) + _star(68, 51, 17, "$ivory", 0),
    "army": '<path d="M14 12H94L72 38L94 64H14Z" fill="$ivory" stroke-width="4"/>'
    '<path d="M13 6V95" stroke="$gold" stroke-width="7"/>' + _star(44, 40, 21, "$side", 0),
    "pontoon-train": _PONTOON,
    "dummy": _disc(
        "$ivory",
        '<path d="M35 37C35 17 66 17 66 36C66 48 50 47 50 60M50 76V76.1" stroke-width="11"/>',
    ),
    # Badges. Each differs from the rest in shape, not in colour alone.
    "demoralised": _disc(
        "$alarm", '<path d="M50 22V54M50 76V76.1" stroke="$ivory" stroke-width="17"/>'
    ),
    "depleted": _disc(
        "#f0a13a",
        '<circle cx="50" cy="50" r="22" stroke-width="9"/>'
        '<path d="M26 74L74 26" stroke-width="9"/>',
    ),
    "limbered": _disc("#9ccb86", _wheel(50, 50, 28, 9)),
    "limbering": _disc(
        "$gold",
        '<path d="M31 24H69L31 76H69Z" stroke-width="7"/><path d="M50 54L66 76H34Z" fill="$ink"/>',
    ),
    "entrained": _disc(
        "$ivory",
        '<g fill="$ink" stroke="none"><path d="M18 28H42V44H58V36L53 24H75L70 36V44H76V58L86 70'
        'H18Z"/><circle cx="33" cy="70" r="11"/><circle cx="60" cy="73" r="8"/></g>',
    ),
    "withdrawing": _disc(
        "$ivory", '<path d="M16 50L48 22V39H80V61H48V78Z" fill="$ink" stroke="none"/>'
    ),
    "fixed": _disc(
        "$ivory",
        '<path d="M37 48V36C37 17 63 17 63 36V48" stroke-width="8"/>'
        '<rect x="27" y="45" width="46" height="33" rx="4" fill="$ink" stroke="none"/>',
    ),
    "working": _disc("#dcb983", _SPADE),
    "disordered": _disc("#f0a13a", '<path d="M18 60L33 32L47 68L62 30L82 62" stroke-width="10"/>'),
    "exhausted": _disc("#5d4a7a", _arrow("$ivory", -90)),
    "shaken": _disc(
        "$alarm", '<path d="M58 12L28 56H47L40 88L74 42H54Z" fill="$ivory" stroke="none"/>'
    ),
    "losses": _disc("$alarm", ""),
    "defeats": _disc("$ink", ""),
    "fired": '<path d="M26 78C2 78 0 48 22 45C18 20 48 12 58 30C74 18 94 34 84 50C102 60 94 80 74'
    ' 78Z" fill="$ivory" stroke-width="6"/>',
    "out-of-command": _disc("$ivory", _star(50, 52, 34, "$ink", 0) + _BAR),
    "unsupplied": _disc(
        "$ivory", f'<g transform="translate(24 18) scale(2.1)">{_barrel(0, 0)}</g>{_BAR}'
    ),
    "strategic": _disc(
        "#9ccb86", '<path d="M26 28L48 50L26 72M54 28L76 50L54 72" stroke-width="11"/>'
    ),
    "delayed": _disc("$gold", '<path d="M50 20V52L70 64" stroke-width="10"/>'),
    "charging": _disc("$alarm", _arrow("$ivory", 90)),
    "elite": _disc("$ink", _star(50, 52, 38, width=0)),
    "moved": _disc("#9ccb86", '<path d="M26 52L44 70L75 30" stroke-width="12"/>'),
    "queue": _disc("$gold", ""),
    "wounded": _disc("$ivory", '<path d="M50 24V76M24 50H76" stroke="$alarm" stroke-width="18"/>'),
    "hidden": _disc(
        "$ivory",
        '<path d="M14 50Q50 14 86 50Q50 86 14 50Z"/><circle cx="50" cy="50" r="11" fill="$ink"/>'
        + _BAR,
    ),
    "fatigue": _disc("$gold", ""),
    "flanks-refused": _disc("$ivory", '<path d="M20 68L33 38H67L80 68" stroke-width="12"/>'),
    "abatis": _disc(
        "#dcb983", '<path d="M18 70L44 30M18 30L44 70M56 70L82 30M56 30L82 70" stroke-width="8"/>'
    ),
    # Markers.
    "control": _flag(),
    "objective": _flag(_star(54, 38, 19, "$device", 0)),
    "capital": _disc("$field", _star(50, 52, 38, "$device", 0)),
    "fort": _FORT,
    "redoubt": '<path d="M50 6L92 36L76 88H24L8 36Z" fill="#c8964f"/>'
    '<path d="M50 28L71 43L63 70H37L29 43Z" fill="$earth" stroke-width="3"/>',
    "improved-position": f'<path d="{_PARAPET}" stroke-width="20"/>'
    f'<path d="{_PARAPET}" stroke="#dcb983" stroke-width="11"/>',
    "pontoon": _disc("#cfe3e8", _PONTOON),
    "ford-improved": _disc("#cfe3e8", _WAVES + '<path d="M30 38L45 52L70 22" stroke-width="10"/>'),
    "ford-work": _disc("#cfe3e8", _WAVES + _SPADE),
    "entry": _disc("$field", _arrow("$device", 180)),
    "exit": _disc(
        "$field", _arrow("$device", 180) + '<path d="M20 26V74" stroke="$device" stroke-width="8"/>'
    ),
    "balloon": '<path d="M32 56L43 82H57L68 56" stroke-width="3"/>'
    '<path d="M50 4C88 4 86 48 56 68H44C14 48 12 4 50 4Z" fill="$gold" stroke-width="4"/>'
    '<path d="M50 4Q30 30 46 68M50 4Q70 30 54 68" stroke-width="2"/>'
    '<rect x="41" y="81" width="18" height="14" fill="$earth" stroke-width="3"/>',
    "flank": _disc("#2b5f7a", ""),
    "station-damaged": _disc("$ivory", _STATION + _BAR),
    "station-destroyed": _disc("$ivory", _STATION + _CROSS),
    "ferry-destroyed": _disc("#cfe3e8", '<path d="M12 44H88L76 62H24Z" fill="$earth"/>' + _CROSS),
    "charge": '<path d="M96 50L50 14V35H6V65H50V86Z" fill="$alarm" stroke="$ivory"/>',
    "destroyed": _FLAME,
    "ironclad": _disc(
        "#cfe3e8",
        '<path d="M10 60H22L33 42H45V22H55V42H67L78 60H90L86 66H14Z" fill="$ink" stroke="none"/>'
        + _WAVES,
    ),
    "torpedoes": _disc(
        "#cfe3e8",
        '<path d="M50 16V84M16 50H84M27 27L73 73M73 27L27 73" stroke-width="7"/>'
        '<circle cx="50" cy="50" r="21" fill="$ink"/>',
    ),
    "hunley": _disc(
        "#cfe3e8",
        f'<g transform="translate(0 -38)">{_WAVES}</g><path d="M10 60H30M44 52V46M66 52V46"/>'
        '<ellipse cx="56" cy="60" rx="30" ry="10" fill="$ink" stroke="none"/>',
    ),
    "works": f'<path d="{_PARAPET}" stroke-width="20"/>'
    f'<path d="{_PARAPET}" stroke="#c8964f" stroke-width="11"/>',
    "digging": _disc("#dcb983", _SPADE),
    "bridge-destroyed": _disc(
        "$ivory", '<path d="M14 28L26 38H74L86 28M14 72L26 62H74L86 72" stroke-width="7"/>' + _CROSS
    ),
    "rail-cut": _disc(
        "$ivory",
        '<path d="M8 41H92M8 59H92M18 32V68M34 32V68M50 32V68M66 32V68M82 32V68"/>' + _CROSS,
    ),
    "devastated": _FLAME,
    "value": _disc("$ivory", ""),
    "battle": _disc("#e2603c", f'{_SABRE}<g transform="matrix(-1 0 0 1 100 0)">{_SABRE}</g>'),
}

FIGURED = {"losses": IVORY, "defeats": IVORY, "queue": INK, "fatigue": INK, "flank": IVORY}
"""Plain discs that carry their figure in the middle, with its colour."""

SYMBOLS["disorganized"] = SYMBOLS["disordered"]

_PLAIN = '<path d="M50 10L90 50L50 90L10 50Z" fill="$ivory" stroke-width="6"/>'
_COLOURS = {"ink": INK, "ivory": IVORY, "gold": GOLD, "alarm": ALARM, "earth": EARTH}
_SIDES = SIDE_COLOURS | {UNION: QColor("#2f62b5")}
_NOBODY = QColor("#8d8370")


@cache
def _renderer(symbol: str, side: Side | None) -> QSvgRenderer:
    own = _SIDES[side] if side else _NOBODY
    field, device = (IVORY, own) if side == CONFEDERATE else (own, IVORY)
    colours = _COLOURS | {"side": own, "field": field, "device": device}
    document = Template(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        '<g fill="none" stroke="$ink" stroke-width="5" stroke-linecap="round"'
        f' stroke-linejoin="round">{SYMBOLS.get(symbol, _PLAIN)}</g></svg>'
    ).substitute({name: colour.name() for name, colour in colours.items()})
    return QSvgRenderer(QByteArray(document.encode()))


def paint_symbol(painter: QPainter, rect: QRectF, symbol: str, side: Side | None = None) -> None:
    """A symbol that is not in the table is drawn as a plain lozenge."""
    with kept(painter):
        if on_paper(painter):  # Qt makes a bitmap of a translucent SVG
            painter.setOpacity(1)
        _renderer(symbol, side).render(painter, rect)
