"""A decision as the player meets it: one tool in hand, the cards, and buttons for the rest."""

from collections.abc import Sequence
from functools import partial

from cvgame.engine.chance import Chance, Roll
from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Face, Move, Offer, Option, Pick, Place, Share
from cvgame.engine.poses import Posing
from cvgame.engine.scene import CALL_TIME
from cvgame.engine.words import Words, say, t, tr
from cvgame.ui.board.lights import Lights
from cvgame.ui.tools.facing import Facing
from cvgame.ui.tools.moving import Moving
from cvgame.ui.tools.naming import Naming
from cvgame.ui.tools.picking import PickingOne, PickingSeveral
from cvgame.ui.tools.placing import Placing
from cvgame.ui.tools.rolling import Rolling, Typing
from cvgame.ui.tools.sharing import Sharing
from cvgame.ui.tools.tool import Control, Desk, Tool
from cvgame.ui.tools.wheeling import Wheeling

DEFAULT_KEY = "D"
NUMBER_KEYS = "123456789"


class Buttons(Tool):
    """For a decision that has only buttons. If just one has a preview, it is shown unasked."""

    def __init__(self, desk: Desk, offers: Sequence[Offer]) -> None:
        super().__init__(desk)
        self._foreseen = [offer for offer in offers if offer.preview and not offer.menu]
        self._intents = tuple((offer.id, None) for offer in offers if not offer.menu)

    def lights(self) -> Lights:
        preview = self.foresee(self._foreseen[0]) if len(self._foreseen) == 1 else None
        return Lights(preview=preview, intents=self._intents)


class Question:
    """The first open offer that is more than a button leads; `engaged` is taken up instead."""

    def __init__(
        self,
        desk: Desk,
        decision: Decision,
        cards: frozenset[str],
        *,
        typed_dice: bool,
        engaged: Offer | None = None,
    ) -> None:
        self._desk = desk
        self.decision = decision
        self.engaged = engaged
        self._on_cards = [offer for offer in decision.offers if _cards_of(offer, cards)]
        self._off_the_bar = {CALL_TIME, *(offer.id for offer in self._on_cards)}
        self.playable = frozenset(
            card for o in self._on_cards if o.barred is None for card in _cards_of(o, cards)
        )
        """The cards of the hand that some open offer uses."""
        offers = [offer for offer in decision.open_offers if offer.id not in self._off_the_bar]
        leading = (o for o in offers if not isinstance(o, Option) and not _menu(o))
        lead = engaged or next(leading, None)
        self._in_hand = {lead.id} if lead else set()
        faces = list({o.place: o for o in offers if isinstance(o, Face)}.values())
        turning = len(faces) > 1 if isinstance(lead, Face) else bool(faces) and lead is None
        if engaged is None and (isinstance(lead, Move) or turning):
            moves = [o for o in offers if isinstance(o, Move) and not _menu(o)]
            columns = [o for o in offers if isinstance(o, Move) and _is_column(desk, o)]
            self._in_hand = {offer.id for offer in (*moves, *faces)}
            self.tool: Tool = Moving(desk, moves, faces, columns)
        elif engaged is None and isinstance(lead, Posing):
            poses = [o for o in decision.offers if isinstance(o, Posing) and not o.menu]
            self._in_hand = {offer.id for offer in poses}
            self.tool = Wheeling(desk, poses)
        elif isinstance(lead, Roll) and typed_dice:
            self.tool = Typing(desk, lead)
        elif isinstance(lead, Chance) and typed_dice and lead.named():
            self.tool = Naming(desk, lead)
        else:
            self.tool = _tool(desk, lead) if lead else Buttons(desk, offers)
        if isinstance(lead, Pick):
            self.playable |= cards.intersection(choice.id for choice in lead.among)

    @property
    def default(self) -> Option | None:
        """The button that does least, where the rules name one."""
        for offer in self.decision.open_offers:
            if offer.id == self.decision.default and isinstance(offer, Option):
                return offer
        return None

    def holds(self, offer: Offer) -> bool:
        return offer.id in self._in_hand

    def hint(self) -> Words:
        if self._desk.map.reticle.out:
            cards = t("Tab goes to a card, and Space plays it.") if self.playable else ""
            return self.tool.key_hint() or cards
        return self.tool.hint() or (t("Click a lit card.") if self.playable else "")

    def uses(self, card: str) -> list[Control]:
        """What can be done with a card of the hand, and what cannot."""
        found = []
        for offer in self._on_cards:
            if offer.card or not isinstance(offer, Pick):
                found += [self._control(offer)] if offer.card == card else []
                continue
            name, among = f"{offer.id}/{card}", any(choice.id == card for choice in offer.among)
            refusal = offer.barred if among else offer.why_not(card) if offer.why_not else None
            if refusal is not None:
                refuse = partial(self._desk.refuse, refusal)
                found.append(Control(name, offer.label, refuse, barred=refusal))
            elif among:
                run = partial(self._desk.answer, offer, (card,))
                preview = partial(self.tool.foresee, offer, card)
                found.append(
                    Control(name, offer.label, run, detail=_detail(offer), preview=preview)
                )
        # A game may bar a use twice: in its offer, and again on the card.
        told = {(say(each.label), str(each.barred or each.id)): each for each in found}
        return list(told.values())

    def controls(self) -> list[Control]:
        controls = self.tool.controls()
        listed = isinstance(self.tool, PickingOne) and not any(each.entries for each in controls)
        numbers = iter(NUMBER_KEYS if listed or not self._in_hand else "")
        if listed:
            controls = [each._replace(key=next(numbers)) for each in controls]
        if self.engaged is not None:
            back = partial(self._desk.engage, None)
            return [*controls, Control("back", t("Back"), back, tr("Esc"))]
        menus: dict[str, list[Control]] = {}
        last = []
        for offer in self.decision.offers:
            if self.holds(offer) or offer.id in self._off_the_bar:
                continue
            control = self._control(offer)
            if menu := _menu(offer):
                menus.setdefault(say(menu), []).append(control)
            elif (self._in_hand or self._on_cards) and offer is self.default:
                last.append(control._replace(key=DEFAULT_KEY))
            elif isinstance(offer, Move) and offer.barred and isinstance(self.tool, Moving):
                continue
            else:
                controls.append(control._replace(key="" if offer.barred else next(numbers, "")))
        controls += [Control(name, name, entries=tuple(each)) for name, each in menus.items()]
        # The default leads, so that it is in the same place whatever else is offered.
        return last + controls

    def _control(self, offer: Offer) -> Control:
        desk, detail = self._desk, _detail(offer)
        if offer.barred is not None:
            run = partial(desk.refuse, offer.barred)
            return Control(offer.id, offer.label, run, barred=offer.barred)
        if isinstance(offer, Option):
            take = partial(desk.answer, offer, None)
            preview = partial(self.tool.foresee, offer) if offer.preview else None
            return Control(
                offer.id,
                offer.label,
                take,
                detail=detail,
                places=offer.places,
                preview=preview,
                intent=(offer.id, None),
            )
        words = t("{offer}…", offer=offer.label)
        places = (offer.start,) if isinstance(offer, Move) else ()
        return Control(offer.id, words, partial(desk.engage, offer), detail=detail, places=places)


def _cards_of(offer: Offer, hand: frozenset[str]) -> frozenset[str]:
    """The cards of the hand on which the offer is made, in place of a button."""
    if offer.card:
        return hand & {offer.card}
    if isinstance(offer, Pick) and offer.least == offer.most == 1:
        named = frozenset(choice.id for choice in offer.among)
        return named if named <= hand else frozenset()
    return frozenset()


def _menu(offer: Offer) -> Words:
    column = isinstance(offer, Move) and offer.column
    return offer.menu or (t("Send a whole command") if column else "")


def _is_column(desk: Desk, move: Move) -> bool:
    here = {piece.id for piece in desk.map.stack(move.start)}
    return move.column or bool(move.menu and not here.issuperset(move.pieces))


def _detail(offer: Offer) -> Words:
    if offer.rule and say(offer.detail):
        return t("{reason} (rule {rule})", reason=offer.detail, rule=offer.rule)
    return offer.detail


def _tool(desk: Desk, offer: Offer) -> Tool:
    match offer:
        case Move():
            return Moving(desk, [offer])
        case Posing():
            return Wheeling(desk, [offer])
        case Pick(least=1, most=1):
            return PickingOne(desk, offer)
        case Pick():
            return PickingSeveral(desk, offer)
        case Place():
            return Placing(desk, offer)
        case Face():
            return Facing(desk, offer)
        case Share():
            return Sharing(desk, offer)
        case Chance():
            return Rolling(desk, offer)
    raise TypeError(f"the window has no tool for {type(offer).__name__}")
