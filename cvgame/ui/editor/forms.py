"""A form that a game describes. A list shows a line for each row, and opens one row at a time."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from cvgame.engine.forms import (
    Field,
    Flag,
    Form,
    Group,
    Keys,
    Number,
    Rows,
    Select,
    Tally,
    value_at,
)
from cvgame.engine.stored import Json
from cvgame.engine.words import say, t, tr
from cvgame.ui import theme
from cvgame.ui.editor.fields import Pointer, adder, button, control, in_words, named, row_of
from cvgame.ui.widgets import Button, caption, discard, frame, label, tip


class _Part(NamedTuple):
    """One line of the form. While these stay the same, so do the widgets, and the focus."""

    kind: str
    field: Field
    keys: Keys
    inside: "tuple[_Part, ...]" = ()


def summary(fields: Sequence[Field], data: Json) -> str:
    parts = []
    for field in fields:
        value = value_at(data, field.keys)
        if value in (None, [], {}, ""):
            continue
        if isinstance(field, Flag):
            text = say(field.label)
        elif isinstance(field, Group):
            text = tr("{key}: {cause}", key=field.label, cause=summary(field.fields, value))
        elif isinstance(field, Rows):
            rows = "; ".join(summary(field.fields, each) for each in value)
            text = tr("{key}: {cause}", key=field.label, cause=rows)
        elif isinstance(field, Number):
            text = f"{say(field.label)} {in_words(field, value)}"
        else:
            text = in_words(field, value)
        parts.append(text)
    return " · ".join(parts) or tr("See the Text page")


class _RowButton(Button):
    """Its words are cut to its width."""

    words = ""

    def write(self, words: str) -> None:
        self.words = words
        self.setAccessibleName(words)
        self.setToolTip(tip(words))
        sign = "▾" if self.isChecked() else "▸"
        room = self.width() - theme.px(30)
        cut = self.fontMetrics().elidedText(f"{sign} {words}", Qt.TextElideMode.ElideRight, room)
        self.setText(caption(cut))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(60), self.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.write(self.words)


class FormView(QScrollArea):
    def __init__(self, change: Callable[[Keys, Json], object], pointer: Pointer) -> None:
        """`change` is given None for a value that is to go."""
        super().__init__()
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._change, self._pointer = change, pointer
        self._form: Form | None = None
        self._data: Json = None
        self._parts: tuple[_Part, ...] | None = None
        self._shows: list[tuple[Keys, Callable[[Json], object]]] = []
        self._open: dict[Keys, int] = {}
        """The row of each list that is open."""

    def present(self, form: Form | None, data: Json) -> None:
        self._form, self._data = form, data
        parts = tuple(self._plan(form.fields, form.at)) if form else ()
        if parts != self._parts:
            self._parts = parts
            self._build(parts)
        for keys, show in self._shows:
            show(value_at(data, keys))

    def _plan(self, fields: Sequence[Field], at: Keys) -> Iterator[_Part]:
        for field in fields:
            keys = (*at, *field.keys)
            value = value_at(self._data, keys)
            if isinstance(field, Rows):
                yield _Part("heading", field, keys)
                for index, row in enumerate(value or ()):
                    if field.shown(row):
                        inside = field.fields if self._open.get(keys) == index else ()
                        plan = tuple(self._plan(inside, (*keys, index)))
                        yield _Part("row", field, (*keys, index), plan)
            elif isinstance(field, Tally):
                yield _Part("tally", field, keys)
                for name in value or ():
                    yield _Part("count", Number(name, name), (*keys, name))
            elif isinstance(field, Group):
                inside = field.fields if field.new is None or value is not None else ()
                yield _Part("group", field, keys, tuple(self._plan(inside, keys)))
            else:
                yield _Part("value", field, keys)

    def _build(self, parts: tuple[_Part, ...]) -> None:
        scrolled, focus = self.verticalScrollBar().value(), self.focusWidget()
        name = focus.objectName() if focus and focus.hasFocus() else ""
        if (old := self.takeWidget()) is not None:
            for each in old.findChildren(QWidget):
                each.blockSignals(True)
            old.setParent(self)
            discard(old)
        self._shows = []
        sheet = QWidget()
        column = QVBoxLayout(sheet)
        column.setContentsMargins(0, 0, 6, 0)
        column.addLayout(self._grid(parts))
        column.addStretch(1)
        self.setWidget(sheet)
        self.verticalScrollBar().setValue(scrolled)
        if name and (again := sheet.findChild(QWidget, name)):
            again.setFocus()

    def _grid(self, parts: Sequence[_Part]) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(4)
        grid.setColumnStretch(0, 2)
        grid.setColumnStretch(1, 3)
        for part in parts:
            name = "/".join(map(str, part.keys))
            line = grid.rowCount()
            widgets = self._widgets(part, name)
            for column, widget in enumerate(widgets):
                grid.addWidget(widget, line, column, 1, 3 - len(widgets))
            if part.inside:
                card = frame("card")
                card.setLayout(inner := self._grid(part.inside))
                inner.setContentsMargins(8, 6, 6, 6)
                grid.addWidget(card, line + 1, 0, 1, 2)
        return grid

    def _widgets(self, part: _Part, name: str) -> tuple[QWidget, ...]:
        field, keys, change = part.field, part.keys, partial(self._change, part.keys)
        if isinstance(field, Rows) and part.kind == "row":
            return (row_of(self._row(field, part, name), self._remover(keys, name)),)
        if isinstance(field, Rows):
            add = button(t("Add"), partial(self._add, field, keys), f"{name}/add")
            add.setAccessibleName(tr("{field}: add one", field=field.label))
            return (row_of(label(field.label, bold=True), *([add] * (field.new is not None))),)
        if isinstance(field, Tally):
            choices = {each: each for each in field.names}
            box = adder(field.label, name, choices, lambda key: self._change((*keys, key), 1))
            return label(field.label), box
        if isinstance(field, Group) and field.new is None:
            return (label(field.label, bold=True),)
        if isinstance(field, Group):
            new = field.new
            switch = Flag(field.key, field.label)
            widget, show = control(switch, name, lambda on: change(on and new), self._pointer)
            self._shows.append((keys, lambda value: show(value is not None)))
            return (widget,)
        widget, show = control(field, name, change, self._pointer)
        self._shows.append((keys, show))
        if part.kind == "count":
            widget = row_of(widget, self._remover(keys, name))
        return (widget,) if isinstance(field, Flag) else (label(field.label), widget)

    def _row(self, field: Rows, part: _Part, name: str) -> QWidget:
        lone = field.fields[0]
        if isinstance(lone, Select) and not lone.keys:
            widget, show = control(lone, name, partial(self._change, part.keys), self._pointer)
            self._shows.append((part.keys, show))
            return widget
        made = named(_RowButton("", partial(self._toggle, part.keys)), field.label, name)
        made.setCheckable(True)
        made.setChecked(bool(part.inside))
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        made.setStyleSheet("QPushButton { text-align: left; }")
        self._shows.append((part.keys, lambda row: made.write(summary(field.fields, row))))
        return made

    def _remover(self, keys: Keys, name: str) -> Button:
        made = button("×", partial(self._remove, keys), f"{name}/remove", "step")
        made.setAccessibleName(tr("Remove"))
        made.setToolTip(tip(t("Remove")))
        return made

    def _toggle(self, keys: Keys) -> None:
        if self._open.pop(keys[:-1], None) != keys[-1] and isinstance(keys[-1], int):
            self._open[keys[:-1]] = keys[-1]
        self.present(self._form, self._data)

    def _add(self, field: Rows, keys: Keys) -> None:
        rows = list(value_at(self._data, keys) or ())
        index = max(0, len(rows) - field.before_last)
        rows.insert(index, field.new)
        if field.fields[0].keys:
            self._open[keys] = index
        self._change(keys, rows)

    def _remove(self, keys: Keys) -> None:
        self._open.pop(keys[:-1], None)
        last = len(value_at(self._data, keys[:-1])) == 1
        self._change(keys[:-1] if last else keys, None)
