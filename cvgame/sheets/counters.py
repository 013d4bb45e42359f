"""All that is cut out: counters, paper bases for miniatures, and cards nine to a page."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from cvgame.art.cards import CARD, paint_card, paint_card_back
from cvgame.art.counters import paint_counter
from cvgame.art.markers import paint_token
from cvgame.art.palette import HAIRLINE, INK, IVORY, SPENT_UNIFORMS, UNIFORMS
from cvgame.art.strokes import hundredths, inscribe, inscription_width, kept, pen
from cvgame.art.table.stands import is_commander, paint_base
from cvgame.engine.kit import Deck, Flat, Tray
from cvgame.engine.scene import Marker, Piece
from cvgame.engine.view import View
from cvgame.engine.words import say, t
from cvgame.sheets.cutouts import OVERHEAD, Batch, leaves
from cvgame.sheets.flow import Strip
from cvgame.sheets.page import INCH

_BLEED = 3.0
"""Colour beyond the cut, since no printer turns a sheet over exactly."""
_BLED = QMarginsF(_BLEED, _BLEED, _BLEED, _BLEED)
_CARD_HEIGHT = 2.8 * INCH
"""The most at which three rows fit on Letter, with the page's header and ruler."""
_TAG = 7.5


def counters_sheet(view: View, width: float, height: float, size: float) -> list[Strip]:
    kit = view.kit
    pieces = [*(_tray(tray, size) for tray in kit.trays()), *_flats(kit.flats())]
    decks = (leaves([_deck(deck, height)], width, height) for deck in kit.decks())
    return leaves(pieces, width, height) + [page for deck in decks for page in deck]


def _tray(tray: Tray, size: float) -> Batch:
    faces = [
        (partial(_paint_chit, front), partial(_paint_chit, back or front))
        for front, back, copies in tray.chits
        for _ in range(copies)
    ]
    return Batch(tray.title, QSizeF(size, size), _BLEED, faces)


def _paint_chit(chit: Piece | Marker, painter: QPainter, box: QRectF) -> None:
    if isinstance(chit, Piece):
        uniform = (SPENT_UNIFORMS if chit.counter.spent else UNIFORMS)[chit.side]
        painter.fillRect(box + _BLED, uniform.face)
        paint_counter(painter, box, chit)
        return
    face, ink, _ = UNIFORMS[chit.side] if chit.side else (IVORY, INK, INK)
    painter.fillRect(box + _BLED, face)
    label = say(chit.label)
    lines = _halved(label[:1].upper() + label[1:])
    with hundredths(painter, box):
        painter.setPen(pen(HAIRLINE, 1))
        painter.setBrush(IVORY)
        side = 66 if len(lines) == 1 else 56
        if chit.side:
            painter.drawRoundedRect(QRectF(50 - side / 2, 5, side, side), 8, 8)
        else:
            painter.drawRoundedRect(QRectF(1, 1, 98, 98), 7, 7)
        paint_token(painter, QRectF(53 - side / 2, 8, side - 6, side - 6), chit)
        for index, line in enumerate(reversed(lines)):
            inscribe(painter, QRectF(5, 81 - 16 * index, 90, 11), line, ink)


def _halved(label: str) -> list[str]:
    """On two lines, if one would be squeezed."""
    parts = label.split()
    if len(parts) < 2 or inscription_width(label, 11) < 100:
        return [label]
    splits = ([" ".join(parts[:n]), " ".join(parts[n:])] for n in range(1, len(parts)))
    return min(splits, key=lambda lines: max(map(len, lines)))


def _flats(flats: Sequence[Flat]) -> Iterator[Batch]:
    sizes: dict[tuple[float, float], list[Flat]] = {}
    for flat in flats:
        sizes.setdefault((flat.base.width, flat.base.depth), []).append(flat)
    for (wide, deep), alike in sizes.items():
        title = t("Bases of {wide}″ by {deep}″", wide=f"{wide:g}", deep=f"{deep:g}")
        faces = [(partial(_paint_flat, f), partial(_paint_underside, f.piece)) for f in alike]
        yield Batch(title, QSizeF(wide, deep) * INCH, _BLEED, faces)


def _paint_flat(flat: Flat, painter: QPainter, box: QRectF) -> None:
    piece, base, flag = flat
    with kept(painter):
        painter.setClipRect(box + _BLED)
        painter.translate(box.center())
        painter.scale(INCH, INCH)
        paint_base(painter, base, piece.side, shadow=False, flag=flag)
    name = say(piece.counter.title)
    wide = min(inscription_width(name, _TAG - 3) + 6, box.width() * 0.6 + 14)
    rise = _TAG + (0.12 * box.height() if is_commander(base) else 0)
    tag = QRectF(box.center().x() - wide / 2, box.bottom() - rise, wide, _TAG)
    painter.fillRect(tag, UNIFORMS[piece.side].band)
    inscribe(painter, tag.adjusted(2, 1.5, -2, -1.5), name, IVORY)


def _paint_underside(piece: Piece, painter: QPainter, box: QRectF) -> None:
    side = min(box.width(), box.height(), INCH) - 2 * _BLEED
    face = QRectF(0, 0, side, side)
    face.moveCenter(box.center())
    paint_counter(painter, face, piece)


def _deck(deck: Deck, height: float) -> Batch:
    size = CARD * (min(_CARD_HEIGHT, (height - OVERHEAD) / 3) / CARD.height())
    back = partial(paint_card_back, side=deck.side)
    return Batch(deck.title, size, 0, [(partial(paint_card, card=c), back) for c in deck.cards])
