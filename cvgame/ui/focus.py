"""Where the keys go: the order of Tab, and the keys that a focused widget keeps for itself."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QCheckBox,
    QComboBox,
    QDockWidget,
    QTabBar,
    QTextBrowser,
    QWidget,
)

Key = Qt.Key
ENTER = (Key.Key_Return, Key.Key_Enter)
ARROWS = (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down)
PAGING = (Key.Key_PageUp, Key.Key_PageDown, Key.Key_Home, Key.Key_End)


def keeps(widget: QWidget | None, event: QKeyEvent) -> bool:
    """Whether a key is the focused widget's, though the window has a command for it."""
    if event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
        return False
    key = event.key()
    if key in ENTER:
        link = isinstance(widget, QTextBrowser) and widget.textCursor().hasSelection()
        return link or is_pressed_by_enter(widget)
    if key == Key.Key_Space:
        return isinstance(widget, QAbstractButton | QComboBox)
    if isinstance(widget, QAbstractButton):
        return key in ARROWS
    lists = QAbstractScrollArea | QAbstractSlider | QComboBox | QTabBar
    return isinstance(widget, lists) and key in (*ARROWS, *PAGING)


def is_pressed_by_enter(widget: QWidget | None) -> bool:
    """On a tick or a step of a form, Enter confirms the form."""
    if not isinstance(widget, QAbstractButton):
        return False
    return not isinstance(widget, QCheckBox) and widget.property("role") != "step"


def stops(part: QWidget) -> Iterator[QWidget]:
    """What Tab can reach there, in the order of reading."""
    if not part.isVisible() or not part.isEnabled():
        return
    if isinstance(part, QDockWidget) and part.x() < 0:
        return  # Qt moves a dock off the screen while another's tab is on top.
    if part.focusPolicy() & Qt.FocusPolicy.TabFocus and not part.focusProxy() and _leads(part):
        yield part
    inner = [each for each in part.children() if isinstance(each, QWidget) and not each.isWindow()]
    row: list[QWidget] = []
    for child in sorted(inner, key=QWidget.y):
        if row and child.y() > row[0].geometry().center().y():
            yield from _along(row)
            row = []
        row.append(child)
    yield from _along(row)


def _along(row: Sequence[QWidget]) -> Iterator[QWidget]:
    for widget in sorted(row, key=QWidget.x):
        yield from stops(widget)


def _leads(widget: QWidget) -> bool:
    """Of buttons that exclude each other, Tab takes the chosen one and arrows the rest."""
    if not isinstance(widget, QAbstractButton) or widget.isChecked():
        return True
    return not widget.autoExclusive() and widget.group() is None


def step(parts: Sequence[QWidget], forward: bool, *, whole: bool = False) -> bool:
    """Focus the next widget of some parts of a screen, or with `whole` the next part.

    Qt's own order is that of making, and buttons are made anew with each question.
    """
    part_of: dict[QWidget, QWidget] = {}
    for part in parts:
        for widget in stops(part):
            part_of.setdefault(widget, part)
    ring = list(part_of)[:: 1 if forward else -1]
    if not ring:
        return False
    here = parts[0].window().focusWidget()
    if here in part_of:
        after = ring.index(here) + 1
        ring = ring[after:] + ring[:after]
        ring = [each for each in ring if not whole or part_of[each] is not part_of[here]] or ring
    elif here is not None:
        ring = [each for each in ring if here.isAncestorOf(each)] or ring
    ring[0].window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    ring[0].setFocus(Qt.FocusReason.TabFocusReason)
    return True
