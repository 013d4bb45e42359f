"""The look of the window: warm paper or dark leather, and period lettering of any size.

The colours below change with the theme, so read them when they are used: `theme.INK`, never a
copy made at import or in a default argument. The window makes its screens anew after a change.
The map is paper in either theme, and what is drawn on it takes its colours from `MAP`.
"""

from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from cvgame.art.fonts import lettering
from cvgame.art.palette import SIDE_COLOURS
from cvgame.engine.sides import CONFEDERATE, UNION, Side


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
    "#675940",
    "#2b2218",
    "#8f2a1e",
    "#f5cf62",
    "#4a4033",
)
DARK = Colours(
    "#2c2721",
    "#221e19",
    "#40382c",
    "#665a43",
    "#c2b392",
    "#f0e7d2",
    "#f2a08c",
    "#5f4a10",
    "#171410",
)
CARD, PAGE, SHADE, RULE, FAINT, INK, RED, GOLD, BAIZE = LIGHT

SIDE_MARKS: dict[Side | None, str] = {UNION: "■", CONFEDERATE: "◇", None: "·"}
"""Beside whatever is in a side's colour. As on the counters, the Union is the solid one."""
_LIGHT_SIDES: dict[Side, str] = {UNION: "#9fc0f7", CONFEDERATE: "#f5a595"}

TEXT_SIZE = 16
_scale = 1.0
_worn: Colours | None = None

_SHEET = Template("""
QMainWindow::separator { background: $RULE; width: 3px; height: 3px; }
QMenuBar { background: $lintel; color: $ivory; }
QMenuBar::item { padding: 3px 11px; background: transparent; }
QMenuBar::item:selected { background: #5c503f; }
QMenu { background: $CARD; border: 1px solid $RULE; padding: 4px; }
QMenu::item { padding: ${line}px 22px ${line}px 12px; }
QMenu::item:selected { background: $SHADE; color: $INK; }
QMenu::item:disabled { color: $idle; }
QMenu::separator { height: 1px; background: $SHADE; margin: ${line}px 8px; }
QToolTip { background: $CARD; color: $INK; border: 1px solid $FAINT; padding: 4px; }
QPushButton { background: $CARD; border: 1px solid $FAINT; border-radius: 3px; padding: 4px 13px; }
QPushButton:hover, QPushButton:focus { background: $lit; border-color: $INK; }
QPushButton:pressed, QPushButton:checked { background: $SHADE; }
QPushButton[role="main"] { background: $wax; border-color: #5d1a12; color: $ivory; }
QPushButton[role="main"]:hover, QPushButton[role="main"]:focus { background: #a8382a; }
QPushButton[role="tab"] { background: transparent; border-color: $RULE; padding: 6px 6px; }
QPushButton[role="tab"]:hover, QPushButton[role="tab"]:focus { border-color: $INK; }
QPushButton[role="tab"]:checked { background: $INK; color: $CARD; }
QPushButton[role="link"] { background: transparent; border-color: transparent; color: $FAINT; }
QPushButton[role="link"]:hover { border-color: $FAINT; color: $INK; }
QPushButton[role="step"] { padding: 1px 0; min-width: ${step}px; }
QPushButton:disabled, QPushButton[role="barred"] {
    background: transparent; border-color: $RULE; color: $idle; }
QPushButton::menu-indicator { image: none; width: 0; }
QCheckBox:focus { background: $GOLD; }
QLabel[role="faint"] { color: $FAINT; }
QLabel[role="heading"] { color: $RED; }
QLabel[role="warning"] { color: $RED; }
QFrame[role="card"] { background: $CARD; border: 1px solid $FAINT; border-radius: 3px; }
QFrame[role="bar"] { background: $PAGE; border-bottom: 1px solid $FAINT; }
QTextBrowser, QListWidget { background: $CARD; border: 1px solid $CARD; }
QTextBrowser:focus, QListWidget:focus { border-color: $FAINT; }
QScrollArea { border: none; }
QTabBar::tab { background: $SHADE; color: $FAINT; padding: 4px 9px; border: none; }
QTabBar::tab:selected { background: $CARD; color: $RED; }
QTabBar::tab:focus { background: $GOLD; color: $INK; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $RULE; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
""")
_DARK_SHEET = """
QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked {
    border: 1px solid #c2b392; width: 12px; height: 12px; }
QRadioButton::indicator:unchecked { border-radius: 7px; }
QLineEdit { border: 1px solid #665a43; border-radius: 2px; padding: 2px; }
QLineEdit:focus { border-color: #c2b392; }
QAbstractSpinBox QLineEdit { border: none; padding: 0; }
QFileDialog QToolButton { background: #a89a7c; border-radius: 3px; padding: 2px; }
"""
"""Fusion's empty boxes and arrows are darker than the window, and cannot be seen on this one."""


def px(length: float) -> int:
    """A length in pixels that holds text, and so grows with it."""
    return round(length * _scale)


def font(size: float = TEXT_SIZE, *, bold: bool = False, italic: bool = False) -> QFont:
    """The window's lettering, at the size that the player chose."""
    return lettering(px(size), bold=bold, italic=italic)


def side_ink(side: Side | None) -> QColor:
    """A side's colour, to letter with on `CARD`."""
    if _worn is DARK:
        return QColor(_LIGHT_SIDES[side] if side else FAINT)
    return side_colour(side)


def side_colour(side: Side | None) -> QColor:
    """A side's colour, dark in either theme: for the map, and behind `MAP.CARD` lettering."""
    colour = QColor(SIDE_COLOURS[side] if side else MAP.FAINT)
    while colour.lightnessF() > 0.38:
        colour = colour.darker(110)
    return colour


def system_is_dark() -> bool:
    return QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark


def dress(application: QApplication, name: str = "system", percent: int = 100) -> bool:
    """Put on a theme and a size of text. False if they were on already."""
    global CARD, PAGE, SHADE, RULE, FAINT, INK, RED, GOLD, BAIZE, _scale, _worn
    dark = system_is_dark() if name == "system" else name == "dark"
    colours = DARK if dark else LIGHT
    if (colours, percent / 100) == (_worn, _scale):
        return False
    if _worn is None:
        application.setStyle("Fusion")
    CARD, PAGE, SHADE, RULE, FAINT, INK, RED, GOLD, BAIZE = _worn = colours
    _scale = percent / 100
    idle = "#998c72" if dark else "#7a6c53"
    palette = QPalette(QColor(SHADE if dark else CARD), QColor(PAGE))
    role = QPalette.ColorRole
    inks = (role.WindowText, role.Text, role.ButtonText, role.HighlightedText)
    for roles, colour in (
        (inks, INK),
        ((role.Base,), CARD),
        ((role.AlternateBase,), PAGE),
        ((role.Highlight,), GOLD),
        ((role.Link,), RED),
        ((role.PlaceholderText,), FAINT),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(idle))
    application.setPalette(palette)
    application.setFont(font())
    sheet = _SHEET.substitute(
        colours._asdict(),
        lintel=BAIZE if dark else INK,
        ivory=MAP.CARD,
        wax=MAP.RED,
        lit=SHADE if dark else "#fffdf5",
        idle=idle,
        step=px(28),
        line=3 if percent <= 100 else 1,
    )
    application.setStyleSheet(sheet + (_DARK_SHEET if dark else ""))
    return True
