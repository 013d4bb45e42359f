"""A decision as the player meets it: one tool in hand, and a button for every other offer."""

from functools import partial

from cvgame.engine.chance import Chance, Roll
from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Face, Move, Offer, Option, Pick, Place, Share
from cvgame.engine.words import Words, say, t, tr
from cvgame.ui.tools.facing import Facing
from cvgame.ui.tools.moving import Moving
from cvgame.ui.tools.picking import PickingOne, PickingSeveral
from cvgame.ui.tools.placing import Placing
from cvgame.ui.tools.rolling import Rolling, Typing
from cvgame.ui.tools.sharing import Sharing
from cvgame.ui.tools.tool import Control, Desk, Tool

DEFAULT_KEY = "D"
NUMBER_KEYS = "123456789"


class Question:
    """The first open offer that is more than a button leads; `engaged` is taken up instead."""

    def __init__(
        self, desk: Desk, decision: Decision, *, typed_dice: bool, engaged: Offer | None = None
    ) -> None:
        self._desk = desk
        self.decision = decision
        self.engaged = engaged
        leading = (o for o in decision.open_offers if not isinstance(o, Option) and not o.menu)
        lead = engaged or next(leading, None)
        self._in_hand: list[Offer] = [lead] if lead else []
        if isinstance(lead, Move) and engaged is None:
            moves = [o for o in decision.open_offers if isinstance(o, Move) and not o.menu]
            self._in_hand = list(moves)
            self.tool: Tool = Moving(desk, moves)
        elif isinstance(lead, Roll) and typed_dice:
            self.tool = Typing(desk, lead)
        else:
            self.tool = _tool(desk, lead)

    @property
    def default(self) -> Option | None:
        """The button that does least, where the rules name one."""
        for offer in self.decision.open_offers:
            if offer.id == self.decision.default and isinstance(offer, Option):
                return offer
        return None

    def holds(self, offer: Offer) -> bool:
        return any(offer.id == each.id for each in self._in_hand)

    def controls(self) -> list[Control]:
        controls = self.tool.controls()
        if self.engaged is not None:
            back = partial(self._desk.engage, None)
            return [*controls, Control("back", t("Back"), back, tr("Esc"))]
        others = [offer for offer in self.decision.offers if not self.holds(offer)]
        numbers = iter("" if self._in_hand else NUMBER_KEYS)
        menus: dict[str, list[Control]] = {}
        last = []
        for offer in others:
            control = self._control(offer)
            if offer.menu:
                menus.setdefault(say(offer.menu), []).append(control)
            elif self._in_hand and offer is self.default:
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
            return Control(offer.id, offer.label, take, detail=detail, places=offer.places)
        words = t("{offer}…", offer=offer.label)
        return Control(offer.id, words, partial(desk.engage, offer), detail=detail)


def _detail(offer: Offer) -> Words:
    if offer.rule and say(offer.detail):
        return t("{reason} (rule {rule})", reason=offer.detail, rule=offer.rule)
    return offer.detail


def _tool(desk: Desk, offer: Offer | None) -> Tool:
    match offer:
        case Move():
            return Moving(desk, [offer])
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
        case None:
            return Tool(desk)
    raise TypeError(f"the window has no tool for {type(offer).__name__}")
