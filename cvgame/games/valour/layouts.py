"""The charts' headings in the editor."""

from cvgame.content.layouts import Layout
from cvgame.engine.sides import SIDE_NAMES
from cvgame.engine.words import t

LAYOUTS = (
    Layout(("charts", "moves"), t("Moves"), t("In inches.")),
    Layout(("charts", "bases"), t("Bases"), t("Width and depth, in inches.")),
    *(
        Layout((side, "fate"), t("{side}: fate cards", side=name))
        for side, name in SIDE_NAMES.items()
    ),
)
