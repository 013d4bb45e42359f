"""Loading the owner's picture of a map, and pinning it to the board."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget

from cvgame.art.alignment import FEWEST, Alignment
from cvgame.art.picture import grain
from cvgame.art.scans import LONGEST_SIDE, MOST_MEGAPIXELS, decoded
from cvgame.content.faults import ContentError
from cvgame.content.files import MEGABYTE
from cvgame.engine.board import Point
from cvgame.engine.words import Words, say, t, tr
from cvgame.storage.scans import LARGEST_FILE, MOST_PICTURES, MOST_PINS, Pin, Scan, read_scan
from cvgame.ui import dialogs, theme
from cvgame.ui.board.canvas import Spot
from cvgame.ui.editor.easel import Pencil, Stroke
from cvgame.ui.editor.fields import button, named, row_of
from cvgame.ui.editor.frame import Page, causes
from cvgame.ui.editor.loupe import Loupe
from cvgame.ui.widgets import chooser, label

if TYPE_CHECKING:
    from cvgame.ui.editor.components import ComponentEditor

ASTRAY = 0.75
"""A point that bends the picture by more than this many hexes is worth a second look."""


class _Pinner(Pencil):
    def __init__(self, page: "PicturePage") -> None:
        self._page = page

    def strokes(self) -> Sequence[Stroke]:
        return [Stroke([pin.at]) for pin in self._page.pins]

    def click(self, spot: Spot) -> bool:
        if spot.place:
            self._page.pin(spot.place)
        return True

    def cancel(self) -> bool:
        self._page.pixel = None
        return True


class PicturePage(Page):
    width_wanted = 620

    def __init__(self, editor: "ComponentEditor") -> None:
        super().__init__("picture", t("Your picture"))
        self._editor, self.hand = editor, _Pinner(self)
        self.pixel: Point | None = None
        """Clicked in the picture, and waiting for its place."""
        self._which = named(chooser(""), t("Picture"), "picture/which")
        self._which.setPlaceholderText(tr("No picture yet"))
        self._which.activated.connect(self._turn)
        self._forget = button(t("Remove it"), self._remove, "picture/remove")
        load = button(t("Load a picture…"), self._choose, "picture/load")
        self._advice = label(italic=True)
        self._advice.setObjectName("picture/advice")
        self._advice.setMinimumHeight(self._advice.fontMetrics().lineSpacing() * 2 + 2)
        self.loupe = Loupe()
        self.loupe.clicked.connect(self._point)
        self._typed = named(QLineEdit(), t("Its number or name"), "picture/place")
        self._typed.setPlaceholderText(tr("Its number or name, then Enter"))
        self._typed.returnPressed.connect(self._named)
        self._list = named(QListWidget(), t("Points"), "picture/points")
        self._list.setFlow(QListWidget.Flow.LeftToRight)
        self._list.setWrapping(True)
        self._list.setSpacing(3)
        self._list.setFixedHeight(theme.px(60))
        self._unpin = button(t("Remove the point"), self._drop_pin, "picture/unpin")
        self.column.addWidget(row_of(self._which, self._forget, load))
        self.column.addWidget(self._advice, 0, Qt.AlignmentFlag.AlignTop)
        self.column.addWidget(self.loupe, 1)
        self.column.addWidget(row_of(self._typed, self._unpin))
        self.column.addWidget(self._list)

    @property
    def scan(self) -> Scan | None:
        scans, index = self._editor.work.scans, self._which.currentIndex()
        return scans[index] if 0 <= index < len(scans) else None

    @property
    def pins(self) -> tuple[Pin, ...]:
        return self.scan.pins if self.scan else ()

    def refresh(self) -> None:
        names = [scan.name for scan in self._editor.work.scans]
        if names != [self._which.itemText(n) for n in range(self._which.count())]:
            self._which.clear()
            self._which.addItems(names)
            self._which.setCurrentIndex(len(names) - 1)
        scan, board = self.scan, self._editor.board
        self.loupe.present(
            decoded(scan.name, scan.content) if scan else None,
            [(pin.pixel, pin.place) for pin in self.pins] + [(p, "?") for p in [self.pixel] if p],
        )
        self._list.clear()
        self._list.addItems([board.label(pin.place) for pin in self.pins])
        self._list.setCurrentRow(len(self.pins) - 1)
        self._which.setEnabled(scan is not None)
        self._forget.setEnabled(scan is not None)
        self._unpin.setEnabled(bool(self.pins))
        self._typed.setEnabled(self.pixel is not None)
        self._advice.setText(say(self._advise()))

    def _advise(self) -> Words:
        pins, board = self.pins, self._editor.board
        if self.scan is None:
            return t(
                "Load a scan or a photograph of your map, one sheet at a time if you like: PNG,"
                " JPEG or BMP, up to {mb} MB, {n} megapixels and {side} pixels a side.",
                mb=LARGEST_FILE // MEGABYTE,
                n=MOST_MEGAPIXELS,
                side=LONGEST_SIDE,
            )
        if self.pixel is not None:
            return t("Now click the same place on the map to the right, or type it below.")
        if len(pins) < FEWEST:
            return t(
                "Point {n} of {fewest}: in the picture, click the centre of a place that you know."
                " Choose places far apart. The wheel zooms.",
                n=len(pins) + 1,
                fewest=FEWEST,
            )
        try:
            misses = Alignment([pin.at for pin in pins], [pin.pixel for pin in pins]).misses
        except ContentError as error:
            return causes(error)
        if max(misses) > ASTRAY * grain(board):
            place = board.label(pins[misses.index(max(misses))].place)
            return t("Aligned, but the picture is bent to reach {place}: check it.", place=place)
        return t("Aligned. Add a point wherever it is off; a photograph needs four or more.")

    def _turn(self) -> None:
        self.pixel = None
        self._editor.refresh()

    def _choose(self) -> None:
        editor, kinds = self._editor, f"{tr('Pictures')} (*.png *.jpg *.jpeg *.bmp)"
        if len(editor.work.scans) >= MOST_PICTURES:
            editor.tell(t("A map takes at most {n} pictures.", n=MOST_PICTURES), warning=True)
            return
        title = t("Load a picture of the map")
        dialogs.choose_file(editor, title, kinds, editor.folder, self._load, saving=False)

    def _load(self, path: Path) -> None:
        with self._editor.explaining(t("The picture could not be loaded.")):
            scan = read_scan(path)
            decoded(scan.name, scan.content)
            self.pixel = None
            self._editor.picture((*self._editor.work.scans, scan))

    def _replace(self, *new: Scan) -> None:
        scans, index, self.pixel = self._editor.work.scans, self._which.currentIndex(), None
        self._editor.picture((*scans[:index], *new, *scans[index + 1 :]))

    def _remove(self) -> None:
        self._replace()

    def _point(self, pixel: QPointF) -> None:
        self.pixel = pixel.x(), pixel.y()
        self._editor.refresh()
        self._typed.setFocus()

    def _named(self) -> None:
        board, name = self._editor.board, self._typed.text()
        if place := board.find(name):
            self.pin(place)
        else:
            self._editor.tell(t("This map has no place called {name}.", name=name), warning=True)

    def pin(self, place: str) -> None:
        if self.scan is None or self.pixel is None:
            self._editor.tell(t("First click the place in your picture."), warning=True)
            return
        others = [pin for pin in self.pins if pin.place != place][: MOST_PINS - 1]
        pin = Pin(place, self._editor.board.centre(place), self.pixel)
        self._typed.clear()
        self.loupe.setFocus()
        self._replace(self.scan._replace(pins=(*others, pin)))

    def _drop_pin(self) -> None:
        if self.scan:
            kept = (pin for n, pin in enumerate(self.pins) if n != self._list.currentRow())
            self._replace(self.scan._replace(pins=tuple(kept)))
