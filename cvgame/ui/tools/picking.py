"""Picking: one thing with a click, or several with ticks."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from cvgame.engine.offers import Choice, Pick
from cvgame.engine.words import Words, say, t, tn
from cvgame.ui.board.canvas import Spot
from cvgame.ui.board.lights import Lights
from cvgame.ui.tools.form import Form
from cvgame.ui.tools.tool import Control, Desk, Tool
from cvgame.ui.widgets import Button, caption

MOST_BUTTONS = 5


class Picking(Tool):
    def __init__(self, desk: Desk, pick: Pick) -> None:
        super().__init__(desk)
        self.pick = pick
        self._over: Spot | None = None

    def hover(self, spot: Spot | None) -> None:
        self._over = spot

    def places(self) -> list[str]:
        found = (place for choice in self.pick.among for place in self._places_of(choice))
        return list(dict.fromkeys(found))

    def lights(self) -> Lights:
        among = self.pick.among
        pointed = self._choices_at(self._over) if self._over else []
        preview = self.foresee(self.pick, pointed[0].id) if len(pointed) == 1 else None
        return Lights(
            places={choice.place: "" for choice in among if choice.place and not choice.pieces},
            pieces=frozenset(piece for choice in among for piece in choice.pieces),
            preview=preview or self.foresee(self.pick),
            intents=((self.pick.id, (pointed[0].id,)),) if len(pointed) == 1 else (),
            tag=say(pointed[0].label) if len(pointed) == 1 else "",
        )

    def _places_of(self, choice: Choice) -> tuple[str, ...]:
        if choice.place:
            return (choice.place,)
        pieces = self.desk.map.pieces if choice.pieces else ()
        return tuple(each.place for each in pieces if each.place and each.id in choice.pieces)

    def _choices_at(self, spot: Spot) -> list[Choice]:
        among = self.pick.among
        hit = [choice for choice in among if set(choice.pieces) & set(spot.pieces)]
        if spot.fanned:
            return sorted(hit, key=lambda choice: len(choice.pieces))[:1]
        return hit or [choice for choice in among if choice.place and choice.place == spot.place]

    def _explain(self, spot: Spot) -> None:
        why_not = self.pick.why_not
        if why_not is None:
            return
        refusal = why_not(spot.pieces[0]) if spot.pieces else None
        places = any(choice.place and not choice.pieces for choice in self.pick.among)
        if refusal := refusal or (why_not(spot.place) if places and spot.place else None):
            self.desk.refuse(refusal)


class PickingOne(Picking):
    def hint(self) -> Words:
        if not self.places():
            return ""
        return t("Click what is lit on the map. N shows each in turn.")

    def controls(self) -> list[Control]:
        pick = self.pick
        entries = [self._control(choice) for choice in pick.among]
        if len(entries) <= MOST_BUTTONS and not self.places():
            return entries
        return [Control(pick.id, pick.label, detail=pick.detail, entries=tuple(entries))]

    def _control(self, choice: Choice) -> Control:
        return Control(
            f"{self.pick.id}/{choice.id}",
            choice.label,
            partial(self.desk.answer, self.pick, (choice.id,)),
            places=self._places_of(choice),
            preview=partial(self.foresee, self.pick, choice.id),
            intent=(self.pick.id, (choice.id,)),
        )

    def press(self, spot: Spot) -> bool:
        """Counters answer as they are pressed, so that the same gesture can go on to move them."""
        if not spot.pieces:
            return False
        choices = self._choices_at(spot)
        if len(choices) == 1:
            self.desk.answer(self.pick, (choices[0].id,))
        elif not choices:
            self._explain(spot)
        return len(choices) == 1

    def click(self, spot: Spot) -> bool:
        choices = self._choices_at(spot)
        if len(choices) == 1 and not spot.pieces:
            self.desk.answer(self.pick, (choices[0].id,))
        elif not choices and not spot.pieces:
            self._explain(spot)
        elif len(choices) > 1 and (spot.fanned or self.desk.map.open_table or not spot.pieces):
            self.desk.pop_up([self._control(choice) for choice in choices])
            return True
        return len(choices) == 1


class PickingSeveral(Picking):
    def __init__(self, desk: Desk, pick: Pick) -> None:
        super().__init__(desk, pick)
        self._form = Form(pick, self.confirm)
        self._boxes: dict[str, QCheckBox] = {}
        for choice in pick.among:
            box = self._boxes[choice.id] = QCheckBox(caption(choice.label))
            box.setObjectName(f"{pick.id}/{choice.id}")
            box.toggled.connect(lambda: self._review())
            self._form.add_row(box)
        if pick.most >= len(pick.among) > 2:
            self._form.foot.insertWidget(0, Button(t("All"), self._tick_all, name="all"))
        self._form.review(self._ticked, self._count())

    def _tick_all(self) -> None:
        for box in self._boxes.values():
            box.setChecked(True)

    def hint(self) -> Words:
        return t("Tick them on the card, or click them on the map.")

    def key_hint(self) -> Words:
        return t("Tab goes down the card, Space ticks, and Enter confirms.")

    def form(self) -> QWidget:
        return self._form

    def lights(self) -> Lights:
        lights = super().lights()
        ticked = [choice for choice in self.pick.among if choice.id in self._ticked]
        lights.chosen = frozenset(each for choice in ticked for each in (choice.id, *choice.pieces))
        places = (choice.place for choice in ticked if choice.place and not choice.pieces)
        lights.places = {**lights.places, **dict.fromkeys(places, "✓")}
        lights.intents = ((self.pick.id, self._ticked),)
        return lights

    def take_card(self, card: str) -> bool:
        if card in self._boxes:
            self._boxes[card].toggle()
        return card in self._boxes

    def click(self, spot: Spot) -> bool:
        choices = self._choices_at(spot)
        if len(choices) == 1:
            self._boxes[choices[0].id].toggle()
        elif not choices:
            self._explain(spot)
        return len(choices) == 1

    def confirm(self) -> None:
        self.desk.answer(self.pick, self._ticked)

    @property
    def _ticked(self) -> tuple[str, ...]:
        return tuple(choice for choice, box in self._boxes.items() if box.isChecked())

    def _count(self) -> Words:
        return tn("{n} chosen.", "{n} chosen.", len(self._ticked))

    def _review(self) -> None:
        self._form.review(self._ticked, self._count())
        self.desk.refresh()
