"""The table in play: the bar, the map and the docks, kept in step with a sitting."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QVBoxLayout, QWidget

from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action
from cvgame.engine.events import Event
from cvgame.engine.offers import Answer, Offer
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import Words, say, t, tr
from cvgame.ui import dialogs, focus, placards, prompting, theme
from cvgame.ui.bar import Bar, menu_of
from cvgame.ui.board.inset import Inset
from cvgame.ui.board.mapview import MapView
from cvgame.ui.board.viewpoints import Viewpoints
from cvgame.ui.docks.shelf import Shelf
from cvgame.ui.forecast import Forecast
from cvgame.ui.hand import HandOfCards
from cvgame.ui.hints import hint_of
from cvgame.ui.inspector import Inspector
from cvgame.ui.learning.coach import Coach
from cvgame.ui.learning.reader import look_up
from cvgame.ui.narrator import Narrator
from cvgame.ui.oddsmaker import Oddsmaker
from cvgame.ui.overlays import Overlays
from cvgame.ui.replay.strip import Strip
from cvgame.ui.screens import Cover, Notice, VerdictCard
from cvgame.ui.sitting import Sitting
from cvgame.ui.timekeeper import Timekeeper
from cvgame.ui.tools.question import Question
from cvgame.ui.tools.rolling import Rolling
from cvgame.ui.tools.tool import Control, Desk, Tool
from cvgame.ui.umpiring import Overruling, Umpiring
from cvgame.ui.widgets import discard


class Table(QWidget):
    changed = Signal()
    left = Signal()
    """The player asks for a new game."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        sitting.setParent(self)
        self.bar = Bar()
        self.map = MapView(sitting.match.rules.board)
        self.inset = Inset(self.map, self.map)
        self.inset.wanted = sitting.settings.window.get("inset") != "no"
        self.inspector = Inspector(self.map)
        self.narrator = Narrator(sitting, self.map)
        self.forecast = Forecast(self.map)
        self.hand = HandOfCards(self.map)
        self.timekeeper = Timekeeper(sitting, self.bar.phase)
        self.strip = Strip(sitting, self.map)
        self.bar.top.addWidget(self.strip.hint, 0, Qt.AlignmentFlag.AlignTop)
        self.menu: QMenu | None = None
        self._viewpoints = Viewpoints(self.map, partial(self.show_forces, glide=False))
        self.notice = Notice(self.map, self.look_up)
        self.coach = Coach(self)
        self.cover = Cover(self.map, sitting.take_seat)
        self.verdict: VerdictCard | None = None
        self.form: QWidget | None = None
        self.question: Question | None = None
        self.umpiring: Umpiring | None = None
        self.overlays = Overlays(sitting, self.map)
        self.oddsmaker = Oddsmaker(self)
        self._desk = Desk(
            self.map, self._answer, self._refuse, self._refresh, self._ask, self._pop_up
        )
        self.tool = Tool(self._desk)
        self._framed = False

        self._frame = QMainWindow(self)
        self._frame.setWindowFlags(Qt.WindowType.Widget)
        middle = QWidget()
        column = QVBoxLayout(middle)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.map, 1)
        column.addWidget(self.hand)
        column.addWidget(self.strip)
        self._frame.setCentralWidget(middle)
        self._frame.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.shelf = Shelf(self._frame, sitting)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.bar)
        layout.addWidget(self.coach)
        layout.addWidget(self._frame, 1)

        self.map.installEventFilter(self)
        self.map.hovered.connect(self._inspect)
        self.map.relit.connect(self._forecast)
        self.oddsmaker.changed.connect(self._forecast)
        self.oddsmaker.changed.connect(self.map.track)
        self.hand.taken.connect(self._take_card)
        self.hand.turned.connect(sitting.turn_cards)
        self.bar.pointed.connect(self._point_out)
        self.bar.cited.connect(self.look_up)
        self.shelf.log.cited.connect(self.look_up)
        for page in (self.shelf.log, self.shelf.records.page):
            page.place_clicked.connect(self.show_place)
        self.shelf.dice.luck.clicked.connect(lambda: self.strip.commanded.emit("luck"))
        self.shelf.log.moment_clicked.connect(self.strip.reel.go)
        sitting.changed.connect(self._present)
        sitting.advised.connect(self._show_hint)
        sitting.refused.connect(self._refuse)
        self._present([])

    def carry_on(self, old: "Table") -> None:
        """Show what the table showed that this one replaces."""
        self.overlays.toggle(*old.overlays.chosen)
        self.coach.engage(old.coach.tutor)
        if old.umpiring:
            self.umpiring = old.umpiring
            self._ask(None)
        if old._framed:
            self._framed = True
            QTimer.singleShot(0, self, partial(self.map.camera.look, *old.map.camera.goal))
        (self.form or self.map).setFocus()

    @property
    def rule_in_question(self) -> str:
        """That of the refusal on show, of the log's line in hand, or of the question."""
        return self.notice.rule or self.shelf.log.rule or self.bar.section

    def look_up(self, section: str) -> None:
        look_up(self, self.sitting.match.rules.about, section)

    def confirm(self) -> None:
        if self.sitting.awaited:
            self.sitting.take_seat()
        elif self.coach.welcoming:
            self.coach.begin()
        else:
            self.tool.confirm()

    def roll(self) -> None:
        if isinstance(self.tool, Rolling):
            self.tool.roll()
        else:
            self.map.reticle.click()

    def take_default(self) -> None:
        if self.question and self.question.default and not self.question.engaged:
            self._answer(self.question.default, None)

    def press_key(self, key: str) -> None:
        for control in self.bar.controls:
            if control.key == key and control.run:
                control.run()
                return

    def cancel(self) -> None:
        self.notice.hide()
        self.map.let_go()
        self.map.point_out(())
        if self.verdict is not None:
            self.verdict.hide()
        if self.map.fanned:
            self.map.fan(None)
        elif self.map.put_away() or self.strip.cancel() or self.tool.cancel():
            pass
        elif self.question and self.question.engaged:
            self._ask(None)
        (self.form or self.map).setFocus()
        self.map.track()
        self._refresh()

    def turn(self, steps: int) -> None:
        self.tool.turn(steps)
        self._refresh()

    def nudge(self, right: int, down: int, degrees: int) -> None:
        self.tool.nudge(right, down, degrees)
        self._refresh()

    def reform(self, frontage: bool = False) -> None:
        self.tool.reform(frontage)

    def survey(self) -> None:
        if not self.map.survey_pointed():
            self.tell(t("Point at a piece that has a range, and press V."), warning=False)

    def show_next(self, way: int = 1) -> None:
        self.map.reticle.visit(self.tool.places() or self._forces(), way)

    def next_part(self) -> None:
        focus.step(self._parts, True, whole=True)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return focus.step(self._parts, forward)

    @property
    def _parts(self) -> list[QWidget]:
        return [self.map, self.hand, self.strip, self.bar, self.coach, *self.shelf.parts, self]

    def show_place(self, place: str) -> None:
        camera = self.map.camera
        camera.look(self.map.extent([place], 0).center(), camera.goal[1], glide=True)
        self.map.point_out([place])

    def show_forces(self, *, glide: bool = True) -> None:
        self.map.frame([*self.map.focus, *self.tool.places(), *self._forces()], glide=glide)

    def toggle_counters(self) -> None:
        self.map.counters_hidden = not self.map.counters_hidden
        self.map.update()
        if self.map.counters_hidden:
            self.tell(t("The counters are hidden. Press H to see them again."), warning=False)
        else:
            self.notice.hide()

    def tell(self, words: Words, *, warning: bool = True, rule: str = "") -> None:
        colour = theme.MAP.RED if warning else theme.MAP.INK
        self.notice.tell(words, self.map.width(), colour, rule)
        placards.arrange(self)

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._open)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.shelf.fit(self.width())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            placards.arrange(self)
        return False

    def _open(self) -> None:
        if not self._framed:
            self._framed = True
            self.show_forces(glide=False)
            (self.form or self.map).setFocus()

    def _forces(self) -> list[str]:
        """Where the pieces stand: the acting side's first, and the strongest first."""
        view = self.sitting.view
        pieces = sorted(view.pieces, key=lambda piece: (piece.side != view.to_act, -piece.strength))
        return list(dict.fromkeys(piece.place for piece in pieces if piece.place))

    def _answer(self, offer: Offer, answer: Answer) -> bool:
        view, asked = self.sitting.view, self.sitting.decision
        if asked and self.sitting.settings.warn_undone:
            action = Action(asked.side, offer.id, answer)
            if words := view.rules.undone(view.state.position, view.state.steps[-1], action):
                dialogs.ask(self, words, t("Go on anyway"), partial(self._give, offer, answer))
                return False
        return self._give(offer, answer)

    def _give(self, offer: Offer, answer: Answer) -> bool:
        secret = self.sitting.view.secret_choice and len(self.sitting.humans) > 1
        self.coach.answered()
        taken = self.sitting.answer(offer, answer)
        if taken and secret and self.bar.rect().contains(self.bar.mapFromGlobal(QCursor.pos())):
            # Where the pointer rests would tell the other player which button it was.
            QCursor.setPos(self.bar.side.mapToGlobal(self.bar.side.rect().center()))
        if taken and self.map.pressing:
            self.sitting.roll_now()
        return taken

    def _refuse(self, refusal: Refusal) -> None:
        self.tell(str(refusal), rule=refusal.rule)

    def _present(self, events: Sequence[Event]) -> None:
        sitting, view, pace = self.sitting, self.sitting.view, self.sitting.pace
        self.notice.hide()
        self.map.camera.smooth, self.map.marches.slowness = pace.animated, pace.slowness
        self._viewpoints.change(view.side, private=sitting.private_map)
        if sitting.awaited:  # Where it rests would tell the other player what was done.
            self.map.reticle.put_away()
        self.narrator.report(events)
        self.map.present(view, events)
        self.map.focus = sitting.decision.focus if sitting.decision else ()
        self.overlays.lay()
        self.shelf.present(events)
        self.bar.announce(view.to_act, view.scene.clock(), view.rules.about.turns)
        if sitting.past:
            self.bar.side.setText(tr("Replay"))
        self.timekeeper.present(view.scene.clock())
        self.cover.hide()
        placards.show_verdict(self)
        self._ask(None)
        self._follow(events)
        if sitting.decision:
            self.map.reticle.catch_up()
        self.strip.present(events)
        self.cover.present(sitting.awaited)
        self.inset.update()
        self.inspector.hide()
        if not sitting.autosaved:
            self.tell(t("Autosave is failing: save the game yourself."))
        sitting.play_on_after(max(self.map.marches.remaining_ms, self.strip.summary.remaining_ms))
        self.changed.emit()

    def _show_hint(self, advice: Advice) -> None:
        hint = hint_of(self.sitting.view, advice)
        self.map.point_out((), hint)
        self.map.reveal(list(hint.places))

    def _take_card(self, card: str, at: QPoint) -> None:
        if self.question is None or self.tool.take_card(card):
            return
        uses = self.question.uses(card)
        if len(uses) > 1:
            self._pop_up(uses, at)
        elif uses and uses[0].run:
            uses[0].run()
        else:
            self.tell(t("That card cannot be played now."))

    def _pop_up(self, entries: Sequence[Control], above: QPoint | None = None) -> None:
        self.menu = menu_of(entries, self, self._point_out, self.look_up)
        self.menu.aboutToHide.connect(lambda: self.hand.raised.lift(None))
        if above is None:
            self.menu.popup(self.map.mapToGlobal((self.map.pointer or QPointF()).toPoint()))
        else:
            self.menu.popup(above - QPoint(0, self.menu.sizeHint().height()))

    def _forecast(self) -> None:
        placards.show_forecast(self)
        self.hand.light(self.map.lights.chosen)

    def _ask(self, engaged: Offer | None) -> None:
        if self.umpiring and self.umpiring.over:
            self.umpiring = None
        decision, settings = None if self.umpiring else self.sitting.decision, self.sitting.settings
        self.question = self.oddsmaker.pointed = None
        self.map.setFocus()  # Or each button that goes would pass the focus to the next.
        if decision is not None:
            typed = settings.typed_dice and not settings.auto_roll
            hand = self.sitting.view.scene.hands().get(decision.side, ())
            cards = frozenset(card.id for card in hand if card)
            self.question = Question(self._desk, decision, cards, typed_dice=typed, engaged=engaged)
        self.hand.present(self.sitting, self.question.playable if self.question else frozenset())
        if self.menu is not None:
            discard(self.menu)
            self.menu = None
        idle = Overruling(self._desk, self.umpiring) if self.umpiring else Tool(self._desk)
        self.tool = self.map.hand = self.question.tool if self.question else idle
        placards.show_form(self)
        prompting.prompt(self, decision, engaged)
        (self.form or self.map).setFocus()
        self.map.point_out(())
        self.map.relight()
        placards.arrange(self)
        if self.map.reticle.out:
            if origin := self.tool.origin():
                self.map.reticle.go(origin)
            self.map.track()
        self.narrator.ask(self.bar.prompt.text())
        self.coach.present()

    def _refresh(self) -> None:
        self.bar.hint.setText(say((self.question or self.tool).hint()))
        self.map.relight()

    def _follow(self, events: Sequence[Event]) -> None:
        if not self._framed or self.map.pressing or self.umpiring:
            return
        moves = [event.places for event in events if event.kind == "move" and event.places]
        if self.map.focus:
            self.map.reveal(self.map.focus)
        elif places := self.tool.places():
            self.map.reveal(places, every=False)
        elif moves:
            self.map.reveal(moves[-1][::-1], every=self.sitting.decision is None)

    def _point_out(self, control: Control | None) -> None:
        places = control.places if control else ()
        self.oddsmaker.pointed = control.intent if control else None
        self.map.point_out(places, control.preview() if control and control.preview else None)
        self.map.reveal(places, every=False)

    def _inspect(self, place: str | None) -> None:
        self.bar.hint.setText(say((self.question or self.tool).hint()))
        placards.show_inspector(self, place)

    @property
    def verdict_shown(self) -> bool:
        return self.verdict is not None and self.verdict.isVisible()
