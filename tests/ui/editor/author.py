"""A player at work in an editor, with only a mouse and a keyboard."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QListWidget, QWidget

from tests.ui.driver import LEFT, Driver

SCENARIO, POSITION = "Edit this scenario", "Make a scenario of this position"
COMPONENTS, PICTURE = "Correct the map", "Use your own picture"


class Author(Driver):
    def __init__(self, user, line):
        user.menu("Edit", line)
        user.settle()
        self.editor = next(
            w for w in user.window.children() if hasattr(w, "easel") and w.isVisible()
        )
        self.told = user.dialog().text() if user.dialog() is not self.editor else ""
        if self.told:
            user.dialog().accept()
        super().__init__(user.qtbot, self.editor)

    @property
    def map(self):
        return self.editor.easel

    @property
    def message(self):
        return self.editor.message.text()

    @property
    def data(self):
        return self.editor.draft.data

    @property
    def changes(self):
        return dict(self.editor.work.correction.changes)

    def places(self):
        return {piece.id: piece.place for piece in self.map.pieces if piece.place}

    def widget(self, name):
        found = [each for each in self.editor.findChildren(QWidget, name) if each.isVisible()]
        assert len(found) == 1, f"there are {len(found)} of {name}"
        return found[0]

    def page(self, name):
        self.press(f"page/{name}")

    def type(self, name, text):
        field = self.widget(name)
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()

    def select(self, name, words):
        box = self.widget(name)
        assert isinstance(box, QComboBox)
        index = next(n for n in range(box.count()) if box.itemText(n).startswith(words))
        box.setCurrentIndex(index)
        box.activated.emit(index)
        self.settle()

    def line(self, name, words):
        """Click the first line of a list that has those words."""
        lines = self.widget(name)
        assert isinstance(lines, QListWidget)
        found = lines.findItems(words, Qt.MatchFlag.MatchExactly)
        found = found or lines.findItems(words, Qt.MatchFlag.MatchContains)
        lines.scrollToItem(found[0])
        QTest.mouseClick(lines.viewport(), LEFT, pos=lines.visualItemRect(found[0]).center())
        self.settle()

    def tool(self, words):
        self.line("tools", words)

    def see(self, *places):
        self.map.show_places(places)

    def trace(self, *points):
        """Drag through points of the board."""
        self.see(*(self.map.board.place_at(point) for point in points))
        self.stroke([self.pixel_at(*point) for point in points])

    def over(self, *places):
        self.trace(*map(self.map.board.centre, places))

    def cell(self, row, column):
        table = self.editor.page.table
        rows = [table.verticalHeaderItem(n).text() for n in range(table.rowCount())]
        columns = [table.horizontalHeaderItem(n).text() for n in range(table.columnCount())]
        line = next(n for n, name in enumerate(rows) if name.endswith(row))
        return table.item(line, columns.index(column))

    def enter(self, row, column, text):
        table, item = self.editor.page.table, self.cell(row, column)
        table.scrollToItem(item)
        QTest.mouseClick(table.viewport(), LEFT, pos=table.visualItemRect(item).center())
        self.key("F2")
        QTest.keyClicks(table.focusWidget(), text)
        self.key("Return")
        self.settle()

    def pin(self, pixel):
        loupe = self.widget("picture/loupe")
        QTest.mouseClick(loupe, LEFT, pos=QPoint(loupe.to_screen(QPointF(*pixel)).toPoint()))
        self.settle()

    def name_file(self, path):
        super().name_file(path)
        if self.dialog() is self.editor:
            self.activate()

    def answer(self, name):
        """In the question that is open."""
        self.press(name, self.dialog())
