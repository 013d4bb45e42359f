"""The colours of a printed wargame."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from cvgame.engine.sides import CONFEDERATE, UNION, Side

PAPER = QColor("#f3ead3")
IVORY = QColor("#fffaf0")
INK = QColor("#26201a")
FAINT_INK = QColor("#665c4e")
HAIRLINE = QColor("#b5a98f")
GOLD = QColor("#e9b93c")
ALARM = QColor("#b3261e")
EARTH = QColor("#7a4e24")
SHADOW = QColor(30, 20, 10, 90)

SIDE_COLOURS: dict[Side, QColor] = {UNION: QColor("#24467f"), CONFEDERATE: QColor("#a5352b")}
"""For text, tints and outlines. Both are dark: never let them alone tell the sides apart."""


class Uniform(NamedTuple):
    """A counter's colours: its face, what is printed on that, and the band behind its name."""

    face: QColor
    ink: QColor
    band: QColor


# The Union is light on dark and the Confederacy dark on light, which needs no colour to see.
UNIFORMS: dict[Side, Uniform] = {
    UNION: Uniform(QColor("#2c5291"), IVORY, QColor("#172c55")),
    CONFEDERATE: Uniform(QColor("#c6c2b6"), INK, QColor("#922b23")),
}
SPENT_UNIFORMS: dict[Side, Uniform] = {
    UNION: Uniform(QColor("#6882b0"), IVORY, QColor("#566c96")),
    CONFEDERATE: Uniform(QColor("#e9e6dd"), QColor("#625b51"), QColor("#a86660")),
}


def mixed(under: QColor, over: QColor, share: float) -> QColor:
    """Opaque. A PDF holds a translucent line as its outline, which is many times larger."""
    pairs = ((getattr(under, part)(), getattr(over, part)()) for part in ("red", "green", "blue"))
    return QColor(*(round(a + (b - a) * share) for a, b in pairs))


def faded(colour: QColor, opacity: float) -> QColor:
    thin = QColor(colour)
    thin.setAlphaF(opacity)
    return thin
