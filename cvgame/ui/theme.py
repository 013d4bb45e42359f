"""The look of the window: warm paper or dark leather, and period lettering of any size.

The colours below change with the theme, so read them when they are used: `theme.INK`, never a
copy made at import or in a default argument. The window makes its screens anew after a change.
The map is paper in either theme, and what is drawn on it takes its colours from `MAP`.
"""

from string import Template
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from cvgame.art.fonts import lettering
from cvgame.art.palette import SIDE_COLOURS
from cvgame.engine.sides import Side


class Colours(NamedTuple):
    CARD: str
    """Behind text. `PAGE` and `SHADE` set parts of it off, and `RULE` draws lines."""
    PAGE: str
    SHADE: str
    RULE: str
    FAINT: str
    INK: str
    RED: str
    GOLD: str
    """Behind text that is lit."""
    BAIZE: str


LIGHT = MAP = Colours(
    "#faf5e6",
    "#f1e8d1",
    "#e4d7b8",
    "#bfae87",
    "#75664d",
    "#2b2218",
    "#8f2a1e",
    "#f5cf62",
    "#4a4033",
)
CARD, PAGE, SHADE, RULE, FAINT, INK, RED, GOLD, BAIZE = LIGHT

TEXT_SIZE = 16
_scale = 1.0

_SHEET = Template("""
QMainWindow::separator { background: $rule; width: 1px; height: 1px; }
QMenuBar { background: $ink; color: $card; }
QMenuBar::item { padding: 3px 11px; background: transparent; }
QMenuBar::item:selected { background: $baize; }
QMenu { background: $card; border: 1px solid $rule; padding: 4px; }
QMenu::item { padding: 4px 22px 4px 12px; }
QMenu::item:selected { background: $shade; color: $ink; }
QMenu::item:disabled { color: #94866b; }
QMenu::separator { height: 1px; background: $shade; margin: 4px 8px; }
QToolTip { background: $card; color: $ink; border: 1px solid $faint; padding: 4px; }
QPushButton { background: $card; border: 1px solid $faint; border-radius: 3px; padding: 4px 13px; }
QPushButton:hover, QPushButton:focus { background: #fffdf5; border-color: $ink; }
QPushButton:pressed, QPushButton:checked { background: $shade; }
QPushButton[role="main"] { background: $red; border-color: #5d1a12; color: $card; }
QPushButton[role="main"]:hover, QPushButton[role="main"]:focus { background: #a8382a; }
QPushButton[role="tab"] { background: transparent; border-color: $rule; padding: 6px 6px; }
QPushButton[role="tab"]:hover, QPushButton[role="tab"]:focus { border-color: $ink; }
QPushButton[role="tab"]:checked { background: $ink; color: $card; }
QPushButton[role="step"] { padding: 1px 0; min-width: 28px; }
QPushButton:disabled, QPushButton[role="barred"] {
    background: transparent; border-color: $rule; color: #94866b; }
QPushButton::menu-indicator { image: none; width: 0; }
QLabel[role="faint"] { color: $faint; }
QLabel[role="heading"] { color: $red; }
QLabel[role="warning"] { color: $red; }
QFrame[role="card"] { background: $card; border: 1px solid $faint; border-radius: 3px; }
QFrame[role="bar"] { background: $page; border-bottom: 1px solid $faint; }
QTextBrowser, QListWidget { background: $card; border: none; }
QScrollArea { border: none; }
QTabBar::tab { background: $shade; color: $faint; padding: 4px 11px; border: none; }
QTabBar::tab:selected { background: $card; color: $red; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $rule; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
""")


def px(length: float) -> int:
    """A length in pixels that holds text, and so grows with it."""
    return round(length * _scale)


def font(size: float = TEXT_SIZE, *, bold: bool = False, italic: bool = False) -> QFont:
    """The window's lettering, at the size that the player chose."""
    return lettering(px(size), bold=bold, italic=italic)


def side_ink(side: Side | None) -> QColor:
    """A side's colour, to letter with on `CARD`."""
    return side_colour(side)


def side_colour(side: Side | None) -> QColor:
    """A side's colour, dark in either theme: for the map, and behind `MAP.CARD` lettering."""
    colour = QColor(SIDE_COLOURS[side] if side else FAINT)
    while colour.lightnessF() > 0.38:
        colour = colour.darker(110)
    return colour


def dress(application: QApplication) -> None:
    if application.styleSheet():
        return
    application.setStyle("Fusion")
    palette = QPalette(QColor(CARD), QColor(PAGE))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.HighlightedText), INK),
        ((role.Base,), CARD),
        ((role.AlternateBase,), PAGE),
        ((role.Highlight,), GOLD),
        ((role.Link,), RED),
        ((role.PlaceholderText,), FAINT),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    application.setPalette(palette)
    application.setFont(lettering(TEXT_SIZE))
    application.setStyleSheet(
        _SHEET.substitute(
            card=CARD, page=PAGE, shade=SHADE, rule=RULE, faint=FAINT, ink=INK, red=RED, baize=BAIZE
        )
    )
