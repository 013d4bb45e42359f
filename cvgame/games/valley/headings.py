"""What the editor's grids call the keys of the game's files."""

from cvgame.content.layouts import HEADINGS as COMMON
from cvgame.engine.words import Words, t
from cvgame.games.valley.combat_options import OPTION_NAMES

HEADINGS: dict[str, Words] = {
    **COMMON,
    **OPTION_NAMES,
    "clear": t("Clear"),
    "road": t("Road or railroad"),
    "pike": t("Valley Pike"),
    "hill": t("Hill or mountain"),
    "up": t("Up a slope"),
    "down": t("Down a slope"),
    "steep": t("Mountainside"),
    "creek": t("Creek"),
    "rolls": t("Rolls"),
    "initiative": t("Initiative"),
    "command": t("Command"),
    "zones": t("Cavalry zone"),
    "union_stacks": t("Union stacks a turn"),
    "union_bonus": t("More Union stacks a phase"),
    "points": t("Victory points"),
    "recall": t("Recall"),
    "reserve": t("Reserve"),
    "replacements": t("Replacements"),
    "bridge": t("Bridge destroyed"),
    "depot": t("Depot captured"),
    "minor_victory": t("Minor victory"),
    "major_victory": t("Major victory"),
    "raid": t("Raid"),
    "retirement": t("Retirement"),
    "north_of": t("North of row"),
    "railroads": t("Railroad"),
    "detachment": t("Detachment"),
    "limits": t("Counters a side"),
    "detachments": t("Detachments"),
    "wagons": t("Wagons"),
    "campaigns": t("Campaign"),
    "spring 1864": t("Spring 1864"),
    "summer 1864": t("Summer 1864"),
}
