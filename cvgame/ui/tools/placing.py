"""Placing: click one of the lit places."""

from functools import partial

from cvgame.engine.offers import Place
from cvgame.engine.words import Words, t
from cvgame.ui.board.canvas import Spot
from cvgame.ui.board.lights import Lights
from cvgame.ui.tools.tool import Control, Desk, Tool

MOST_LISTED = 20


class Placing(Tool):
    def __init__(self, desk: Desk, offer: Place) -> None:
        super().__init__(desk)
        self._offer = offer

    def hint(self) -> Words:
        return t("Click a lit place.")

    def controls(self) -> list[Control]:
        offer, name = self._offer, self.desk.map.board.label
        if len(offer.places) > MOST_LISTED:
            return []
        answer = partial(self.desk.answer, offer)
        entries = tuple(
            Control(f"{offer.id}/{place}", name(place), partial(answer, place), places=(place,))
            for place in offer.places
        )
        return [Control(offer.id, offer.label, detail=offer.detail, entries=entries)]

    def places(self) -> list[str]:
        return list(self._offer.places)

    def lights(self) -> Lights:
        return Lights(places=dict.fromkeys(self._offer.places, ""))

    def click(self, spot: Spot) -> bool:
        if spot.pieces and spot.place not in self._offer.places:
            return False
        self.desk.answer(self._offer, spot.place)
        return True
