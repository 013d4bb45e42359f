"""The standing orders. Each answers questions that would otherwise come at every turn."""

from typing import Final

from cvgame.engine.decisions import StandingOrder
from cvgame.engine.words import t

LET_MOVE: Final = StandingOrder("let-move", t("Never interrupt a move as it is declared"))
LET_ENTER: Final = StandingOrder("let-enter", t("Never interrupt a move on its way"))
LET_ROLL: Final = StandingOrder("let-roll", t("Never play a card on an interception"))
LET_FIGHT: Final = StandingOrder("let-fight", t("Never play a card in a battle"))
NEVER_INTERCEPT: Final = StandingOrder("never-intercept", t("Never intercept"))
STAND: Final = StandingOrder("stand", t("Never retreat before combat"))
USE_ELITE: Final = StandingOrder("use-elite", t("Always commit elite units"))
BEST_STAFF: Final = StandingOrder("best-staff", t("Always use the best subordinates"))
SPARE_CAVALRY: Final = StandingOrder("spare-cavalry", t("Take losses from infantry first"))
ANY_RETREAT: Final = StandingOrder("any-retreat", t("Retreat to the suggested space"))
UNION_FIRST: Final = StandingOrder("union-first", t("Never open a turn with a campaign card"))
BEST_ORDER: Final = StandingOrder("will-order", t("Take changes of Will in the best order"))

STANDING_ORDERS: Final = (
    LET_MOVE,
    LET_ENTER,
    LET_ROLL,
    LET_FIGHT,
    NEVER_INTERCEPT,
    STAND,
    USE_ELITE,
    BEST_STAFF,
    SPARE_CAVALRY,
    ANY_RETREAT,
    UNION_FIRST,
    BEST_ORDER,
)
