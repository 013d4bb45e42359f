"""The hand of cards, below the map. Only the tops show; the card pointed at is raised whole."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QFocusEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from cvgame.art.cards import CARD, paint_card, paint_card_back
from cvgame.engine.scene import Card
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import say, tr, trn
from cvgame.ui import theme
from cvgame.ui.sitting import Sitting
from cvgame.ui.widgets import discard, ring_focus, tip

HEIGHT = 84
WIDEST, BACK, GAP = 156, 46, 6
RIM = 3


class Raised(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.card: Card | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def lift(self, card: Card | None, x: int = 0) -> None:
        self.card, over = card, self.parentWidget()
        self.setVisible(card is not None)
        if over is not None:
            size = (CARD * theme.px(100) / 100).toSize()
            tallest = min(size.height(), over.height() - 2 * GAP)
            self.setFixedSize(size * (tallest / size.height()))
            left = max(0, min(x - self.width() // 2, over.width() - self.width()))
            self.move(left, over.height() - self.height() - GAP)
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.card is not None:
            with QPainter(self) as painter:
                paint_card(painter, QRectF(self.rect()), self.card)


class CardTop(QAbstractButton):
    def __init__(self, parent: QWidget, card: Card, raised: Raised, *, playable: bool) -> None:
        super().__init__(parent)
        self.card, self.playable, self.chosen = card, playable, False
        self._raised = raised
        self.setObjectName(f"card/{card.id}")
        self.setAccessibleName(say(card.title))
        state = tr("It can be played.") if playable else ""
        self.setAccessibleDescription(f"{state} {say(card.text)} {say(card.barred)}".strip())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if playable:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._raised.lift(self.card, self.geometry().center().x())

    def leaveEvent(self, event: QEvent) -> None:
        """It stays raised while its menu is open."""
        if QApplication.activePopupWidget() is None:
            self._raised.lift(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.update()
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._raised.lift(self.card, self.geometry().center().x())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.update()
        self._raised.lift(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width() - 2 * RIM
        top = RIM + (0 if self.chosen else 4 if self.playable else 10)
        rect = QRectF(RIM, top, width, width * CARD.height() / CARD.width())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.chosen or self.playable:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor("white" if self.chosen else theme.MAP.GOLD))
                painter.drawRoundedRect(rect.adjusted(-RIM, -RIM, RIM, RIM), 9, 9)
            paint_card(painter, rect, self.card)
        ring_focus(self)


class Backs(QAbstractButton):
    """A hand lying face down, with the number of its cards."""

    def __init__(self, parent: QWidget, side: Side, count: int) -> None:
        super().__init__(parent)
        self.side, self.count = side, count
        self.setObjectName(f"backs/{side}")
        words = trn("{side}: {n} card", "{side}: {n} cards", count, side=SIDE_NAMES[side])
        self.setAccessibleName(words)
        self.setToolTip(tip(words))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.count else 0.4)
            paint_card_back(painter, QRectF(0, 10, BACK, BACK * 1.4), self.side, str(self.count))


class HandOfCards(QWidget):
    taken = Signal(str, QPoint)
    """A card's id, and the point of the screen at its foot."""
    turned = Signal()
    """The player asks to see a hand that lies face down."""

    def __init__(self, canvas: QWidget) -> None:
        super().__init__()
        self.raised = Raised(canvas)
        self.tops: list[CardTop] = []
        self.backs: list[Backs] = []
        self.advice = ""
        self._shown: object = None
        self.setFixedHeight(HEIGHT)
        self.setAccessibleName(tr("Hand of cards"))
        self.hide()

    def present(self, sitting: Sitting, playable: frozenset[str]) -> None:
        view = sitting.view
        hands = view.scene.hands()
        shown = (hands, view.side, playable, sitting.can_turn_cards, view.to_act)
        if shown == self._shown:
            return
        self._shown = shown
        for button in (*self.tops, *self.backs):
            discard(button)
        self.raised.lift(None)
        own = [card for card in hands.get(view.side, ()) if card] if view.side else []
        self.tops = [CardTop(self, c, self.raised, playable=c.id in playable) for c in own]
        self.backs = [
            Backs(self, side, len(hands.get(side, ()))) for side in SIDES if side != view.side
        ]
        for top in self.tops:
            top.clicked.connect(partial(self._take, top))
        self.advice = tr("No cards in hand.") if view.side and not own else ""
        for back in self.backs:
            if back.side == view.to_act and back.count and sitting.can_turn_cards:
                back.clicked.connect(self.turned)
                back.setCursor(Qt.CursorShape.PointingHandCursor)
                self.advice = tr("The cards lie face down. Press K to look at yours.")
        # Once out, it stays, so that the map does not jump when the last card is played.
        if any(hands.values()):
            self.show()
        self._arrange()
        self.update()

    def light(self, chosen: frozenset[str]) -> None:
        for top in self.tops:
            if top.chosen != (top.card.id in chosen):
                top.chosen = not top.chosen
                top.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.BAIZE))
            painter.setPen(QColor(theme.MAP.SHADE))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.advice)

    def _take(self, top: CardTop) -> None:
        self.taken.emit(top.card.id, top.mapToGlobal(QPoint(0, top.height())))

    def _arrange(self) -> None:
        right = self.width()
        for back in reversed(self.backs):
            right -= BACK + GAP
            back.setGeometry(right, 0, BACK, HEIGHT)
            back.show()
        pitch = min(WIDEST, (right - 2 * GAP) // max(1, len(self.tops)))
        for index, top in enumerate(self.tops):
            top.setGeometry(GAP + index * pitch, 2, pitch - 1, HEIGHT - 2)
            top.show()
