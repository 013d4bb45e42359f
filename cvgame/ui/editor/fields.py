"""A widget for each kind of field that holds one value."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from cvgame.boards.table import OpenTable
from cvgame.engine.board import Board
from cvgame.engine.forms import Field, Flag, Line, Names, Number, Select, Where
from cvgame.engine.stored import Json
from cvgame.engine.words import Wording, Words, say, t, tr
from cvgame.ui.widgets import Button, caption, chooser, tip

W = TypeVar("W", bound=QWidget)
Change = Callable[[Json], object]

_SNAP = 1.0
"""On an open table, a click within so many inches of an edge is on it."""


class Pointer(Protocol):
    """What a form needs of the map."""

    @property
    def board(self) -> Board: ...

    def ask_place(self, words: Words, then: Callable[[str], object]) -> None: ...


class Control(NamedTuple):
    widget: QWidget
    show: Callable[[Json], object]


class _Unwheeled(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The wheel scrolls the form, and changes no value that passes under it."""
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False


def named(widget: W, words: Words, name: str) -> W:
    """A click moves the focus to it, so that what was being typed is handed over first."""
    widget.setObjectName(name)
    widget.setAccessibleName(say(words))
    widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    if isinstance(widget, QComboBox | QDoubleSpinBox):
        widget.installEventFilter(_Unwheeled(widget))
    return widget


def button(words: Words, run: Callable[[], object], name: str, role: str = "") -> Button:
    return named(Button(words, run, role=role), words, name)


def row_of(*widgets: QWidget) -> QWidget:
    """The first takes the room that is left."""
    holder = QWidget()
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(4)
    for index, widget in enumerate(widgets):
        row.addWidget(widget, int(index == 0))
    return holder


def in_words(field: Field, value: Json) -> str:
    if isinstance(field, Select):
        return say(field.choices.get(value, str(value)))
    if isinstance(value, dict) and "en" in value:
        return say(Wording(str(value["en"]), str(value.get("fr", ""))))
    if isinstance(value, dict):
        return ", ".join(f"{name} {number}" for name, number in value.items())
    if isinstance(value, list):
        return (", " if isinstance(field, Where) else "; ").join(in_words(field, v) for v in value)
    return "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)


def _typed(field: Field, name: str, change: Callable[[str], object]) -> tuple[QLineEdit, Change]:
    line = named(QLineEdit(), field.label, name)
    shown = ""

    def show(value: Json) -> None:
        nonlocal shown
        line.setText(shown := in_words(field, value))
        line.setCursorPosition(0)
        line.setToolTip(tip(shown))

    def finished() -> None:
        nonlocal shown
        if line.text() != shown:
            shown = line.text()
            change(shown.strip())

    line.editingFinished.connect(finished)
    return line, show


def _on_map(field: Field, name: str, pointer: Pointer, then: Callable[[str], object]) -> Button:
    ask = partial(pointer.ask_place, field.label, then)
    made = button(t("Map"), ask, f"{name}/map")
    made.setAccessibleName(tr("{field}: click it on the map", field=field.label))
    made.setToolTip(tip(made.accessibleName()))
    return made


def _line(field: Line, name: str, change: Change) -> Control:
    line, show = _typed(field, name, lambda text: change(text or None))
    line.setPlaceholderText(say(field.hint))
    return Control(line, show)


def _where(field: Where, name: str, change: Change, pointer: Pointer) -> Control:
    def typed(text: str) -> None:
        if isinstance(pointer.board, OpenTable) and text:
            change([part.strip() for part in text.split(",")])
        else:
            change(text or None)

    def clicked(place: str) -> None:
        if not isinstance(table := pointer.board, OpenTable):
            change(place)
            return
        along = zip(map(float, place.split(",")), (table.width, table.depth), strict=True)
        change(
            [0 if n < _SNAP else end if n > end - _SNAP else round(n * 2) / 2 for n, end in along]
        )

    line, show = _typed(field, name, typed)
    return Control(row_of(line, _on_map(field, name, pointer, clicked)), show)


def adder(words: Words, name: str, choices: Mapping[str, Words], add: Change) -> QComboBox:
    """A list from which each choice is added to something."""
    box = named(chooser(words), words, name)
    box.setPlaceholderText(tr("Add…"))
    for key, text in choices.items():
        box.addItem(say(text), key)
    box.setCurrentIndex(-1)
    box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + 30)

    def taken(index: int) -> None:
        box.setCurrentIndex(-1)
        add(box.itemData(index))

    box.activated.connect(taken)
    return box


def _names(field: Names, name: str, change: Change, pointer: Pointer) -> Control:
    def split(text: str) -> list[str]:
        return [part.strip() for part in text.split(";") if part.strip()]

    def add(key: str) -> None:
        change(list(dict.fromkeys([*split(line.text()), key])))

    line, show = _typed(field, name, lambda text: change(split(text) or None))
    line.setPlaceholderText(tr("none"))
    if field.choices:
        column = QVBoxLayout(holder := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(line)
        column.addWidget(adder(field.label, f"{name}/add", field.choices, add))
        return Control(holder, show)
    return Control(row_of(line, _on_map(field, name, pointer, add)), show)


def _number(field: Number, name: str, change: Change) -> Control:
    box = named(QDoubleSpinBox(decimals=field.decimals), field.label, name)
    box.setKeyboardTracking(False)
    blank = field.least - 1 if field.blank else None
    box.setRange(field.least if blank is None else blank, field.most)
    box.setSpecialValueText(say(field.blank))

    def show(value: Json) -> None:
        absent = (field.default or 0) if blank is None else blank
        box.blockSignals(True)
        box.setValue(value if isinstance(value, int | float) else absent)
        box.blockSignals(False)

    def changed(value: float) -> None:
        change(None if value in (blank, field.default) else value if field.decimals else int(value))

    box.valueChanged.connect(changed)
    return Control(box, show)


def _flag(field: Flag, name: str, change: Change) -> Control:
    box = named(QCheckBox(caption(field.label)), field.label, name)
    box.clicked.connect(lambda ticked: change(ticked or None))
    return Control(box, lambda value: box.setChecked(bool(value)))


def _select(field: Select, name: str, change: Change) -> Control:
    box, keys = named(chooser(field.label), field.label, name), list(field.choices)
    box.addItems([say(words) for words in field.choices.values()])

    def show(value: Json) -> None:
        value = field.default if value is None else value
        box.setPlaceholderText(in_words(field, value) if value is not None else "")
        box.setCurrentIndex(keys.index(value) if value in keys else -1)

    box.activated.connect(lambda n: change(None if keys[n] == field.default else keys[n]))
    return Control(box, show)


def control(field: Field, name: str, change: Change, pointer: Pointer) -> Control:
    match field:
        case Line():
            return _line(field, name, change)
        case Where():
            return _where(field, name, change, pointer)
        case Names():
            return _names(field, name, change, pointer)
        case Number():
            return _number(field, name, change)
        case Flag():
            return _flag(field, name, change)
        case Select():
            return _select(field, name, change)
    raise TypeError(f"no control for a {type(field).__name__}")
