"""A player who has no mouse."""

import math

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cvgame.engine.offers import path_and_facing
from cvgame.engine.poses import INCH
from tests.ui.driver import Driver


class Typist(Driver):
    def tab_to(self, widget):
        self.until(widget.hasFocus, "Tab")

    def press(self, name, within=None):
        self.tab_to(self.button(name, within))
        self.key("Space")

    def _take_line(self, menu, action):
        for _ in menu.actions():
            if menu.activeAction() is not action:
                QTest.keyClick(menu, Qt.Key.Key_Down)
        assert menu.activeAction() is action
        QTest.keyClick(menu, Qt.Key.Key_Return)
        self.settle()

    def _drop_down(self, menu):
        self.tab_to(menu.parent())
        self.key("Return")
        assert QApplication.activePopupWidget() is menu

    @property
    def at(self):
        return self.map.reticle.stop

    def walk(self, x, y):
        """By the arrows, as near as they lead."""
        been = set()
        while self.at is None or (
            self.at.point not in been and math.dist(self.at.point, (x, y)) > 0.75
        ):
            right, down = (x - self.at.point[0], y - self.at.point[1]) if self.at else (1, 0)
            been.add(self.at and self.at.point)
            across = abs(right) > abs(down)
            self.key(("Left", "Right")[right > 0] if across else ("Up", "Down")[down > 0])

    def go(self, place, key):
        """The arrows for what is near, and the key that visits each in turn for the rest."""
        goal = self.map.board.centre(place)
        if self.at is not None and math.dist(self.at.point, goal) < 8:
            self.walk(*goal)
        self.until(lambda: self.at and self.at.place == place, key, 400)

    def take_counter(self, place, piece):
        self.go(place, "N")
        self.key("O")
        self.until(lambda: self.map.spot(self.map.pointer).pieces == (piece,), "Right")
        self.key("Space")

    def _place(self, offer, place):
        if self.offers(f"{offer.id}/{place}") and self.map.open_table:
            self.choose(f"{offer.id}/{place}")
        else:
            self.go(place, "N")
            self.key("Return")

    def _face(self, offer, direction):
        if self.map.lights.compass is None:
            self.go(offer.place, "N")
            self.key("R")
        self.until(lambda: self.map.lights.compass[2] == direction, "R")
        self.key("Return")

    def _move(self, offer, answer):
        path, facing = path_and_facing(answer)
        wanted = frozenset(offer.pieces)
        if self.offers(offer.id):
            self.choose(offer.id)
        elif self.map.lights.chosen != wanted and len(wanted) == 1:
            self.take_counter(offer.start, offer.pieces[0])
        elif self.map.lights.chosen != wanted:
            self.go(offer.start, "N")
            self.key("Space")
        self.until(lambda: not self.table.bar.isAncestorOf(QApplication.focusWidget()), "F6")
        self.tab_to(self.map)
        self.go(path[-1], "E")
        if self.map.lights.path != (offer.start, *path):
            for place in path[:-1]:
                self.go(place, "E")
                self.key("W")
            self.go(path[-1], "E")
        if facing is not None:
            self.until(lambda: self.map.lights.heading[1] == facing, "R")
        self.key("Return")

    def _pick_one(self, offer, choice, places, here):
        if not self.map.open_table and sum(bool(here & set(c.pieces)) for c in offer.among) == 1:
            self.go(places[0], "N")
            self.key("Space")
        else:
            self.choose(f"{offer.id}/{choice.id}")

    def _take_up(self, offer):
        if self.offers(offer.id):
            self.choose(offer.id)
            self.tab_to(self.map)
        else:
            self.until(lambda: self.at and self.at.piece == offer.piece, "N")
            self.key("Space")

    def _reform(self, tool, formation):
        for _ in tool.held.formations:
            for key in ("G", *["Shift+G"] * len(tool.held.formations)):
                if tool.pose.formation != formation:
                    self.key(key)

    def _bring(self, tool, pose):
        if math.dist(pose[:2], tool.pose[:2]) > 3 * INCH:
            self.walk(pose.x / INCH, pose.y / INCH)
            spot = self.map.spot(self.map.pointer)
            if (
                not spot.pieces
                and math.dist(self.at.point, (tool.pose.x / INCH, tool.pose.y / INCH)) > 9
            ):
                self.key("Space")
        self._nudge(tool, pose)
