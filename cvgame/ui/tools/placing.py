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
        self._over: Spot | None = None

    def hint(self) -> Words:
        return t("Click a lit place.")

    def controls(self) -> list[Control]:
        offer, name = self._offer, self.desk.map.board.label
        if len(offer.places) > MOST_LISTED:
            return []
        answer = partial(self.desk.answer, offer)
        entries = tuple(
            Control(
                f"{offer.id}/{place}",
                name(place),
                partial(answer, place),
                places=(place,),
                preview=partial(self.foresee, offer, place),
                intent=(offer.id, place),
            )
            for place in offer.places
        )
        return [Control(offer.id, offer.label, detail=offer.detail, entries=entries)]

    def places(self) -> list[str]:
        return list(self._offer.places)

    def lights(self) -> Lights:
        offer, over = self._offer, self._over
        figures = offer.figures or {}
        lights = Lights(places={place: figures.get(place, "") for place in offer.places})
        place = over.place if over else None
        if place is not None and place in lights.places:
            lights.preview, lights.intents = self.foresee(offer, place), ((offer.id, place),)
        elif over and place and place != offer.origin and (over.pieces or offer.origin):
            refusal = offer.why_not(place) if offer.why_not else None
            lights.tag, lights.wrong = str(refusal or ""), True
        lights.preview = lights.preview or self.foresee(offer)
        if offer.origin:
            targets = (self.desk.map.stack(each) for each in offer.places)
            lights.pieces = frozenset(piece.id for stack in targets for piece in stack)
        if offer.origin and place:
            lights.line = (offer.origin, place)
        return lights

    def hover(self, spot: Spot | None) -> None:
        self._over = spot

    def click(self, spot: Spot) -> bool:
        if spot.pieces and spot.place not in self._offer.places:
            why_not = self._offer.why_not
            if why_not and spot.place and (refusal := why_not(spot.place)):
                self.desk.refuse(refusal)
            return False
        self.desk.answer(self._offer, spot.place)
        return True
