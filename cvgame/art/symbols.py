"""The symbols that counters, badges and markers can name. A new game adds its own here.

Each is SVG on a square of 100 by 100. It is outlined in dark ink unless it says otherwise, and
names the palette's colours as `$ink`, `$ivory`, `$gold`, `$alarm` and `$earth`.
"""

from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from cvgame.art.palette import ALARM, EARTH, GOLD, INK, IVORY
from cvgame.art.strokes import kept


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
    # Markers.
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

_PLAIN = '<path d="M50 10L90 50L50 90L10 50Z" fill="$ivory" stroke-width="6"/>'
_COLOURS = {"ink": INK, "ivory": IVORY, "gold": GOLD, "alarm": ALARM, "earth": EARTH}


@cache
def _renderer(symbol: str) -> QSvgRenderer:
    document = Template(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        '<g fill="none" stroke="$ink" stroke-width="5" stroke-linecap="round"'
        f' stroke-linejoin="round">{SYMBOLS.get(symbol, _PLAIN)}</g></svg>'
    ).substitute({name: colour.name() for name, colour in _COLOURS.items()})
    return QSvgRenderer(QByteArray(document.encode()))


def paint_symbol(painter: QPainter, rect: QRectF, symbol: str) -> None:
    """A symbol that is not in the table is drawn as a plain lozenge."""
    with kept(painter):
        _renderer(symbol).render(painter, rect)
