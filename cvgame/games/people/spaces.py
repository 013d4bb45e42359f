"""The map's file, and the board that it describes."""

from functools import cache
from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import Field

from cvgame.boards.graph import WATER, GraphBoard, Link, Space
from cvgame.content.faults import unknown
from cvgame.content.folders import ASSETS
from cvgame.content.loader import Findings, load
from cvgame.content.schema import DataFile, Model, Name, Prose, Source, words
from cvgame.content.shipped import shared_board
from cvgame.engine.scene import Origin
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t

Trait: TypeAlias = Literal[
    "coastal_port",
    "river_port",
    "coastal_fort",
    "pro_union",
    "north_edge",
    "mississippi",
    "shenandoah",
    "union_capital_site",
    "confederate_capital_site",
]
LinkKind: TypeAlias = Literal["road", "rail", "late_rail", "dotted", "b_and_o", "river"]
LINK_KINDS: tuple[str, ...] = get_args(LinkKind)
Zone: TypeAlias = Literal["north_atlantic", "south_atlantic", "east_gulf", "west_gulf"]
Hundredths: TypeAlias = Annotated[int, Field(ge=0, le=20_000)]

MAP_FILE = ASSETS / "maps" / "people.yaml"

LEGEND: dict[str, Words] = {
    "road": t("Road"),
    "rail": t("Railroad"),
    "late_rail": t("Railroad yet to be built"),
    "dotted": t("Dotted connection"),
    "b_and_o": t("Baltimore & Ohio Railroad"),
    "river": t("Navigable river"),
    "coastal_port": t("Coastal port"),
    "river_port": t("River port"),
    "coastal_fort": t("Coastal fort"),
    "pro_union": t("Pro-Union space"),
    "north_edge": t("Railroad to the north"),
    "mississippi": t("Counts for the Mississippi bonus"),
    "shenandoah": t("Shenandoah Valley"),
    "union_capital_site": t("Fit for the Union’s capital"),
    "confederate_capital_site": t("Fit for the Confederacy’s capital"),
    "north_atlantic": t("North Atlantic"),
    "south_atlantic": t("South Atlantic"),
    "east_gulf": t("East Gulf"),
    "west_gulf": t("West Gulf"),
}


class SpaceEntry(Model):
    at: tuple[Hundredths, Hundredths]
    traits: tuple[Trait, ...] = ()
    rivers: tuple[Name, ...] = ()
    resource: Annotated[int, Field(ge=0, le=99)] = 0
    zone: Zone | None = None
    guards: Name = ""
    origin: Origin = "reconstructed"


class LinkEntry(Model):
    joins: tuple[Name, Name]
    kind: LinkKind
    river: Name = ""
    bars: tuple[Name, ...] = ()
    origin: Origin = "reconstructed"


class Spaces(DataFile):
    title: Prose
    subtitle: Prose = ""
    source: Source
    size: tuple[Hundredths, Hundredths]
    spaces: dict[Name, SpaceEntry] = Field(min_length=1)
    links: tuple[LinkEntry, ...]


def space_faults(file: Spaces) -> Findings:
    for place, space in file.spaces.items():
        if not all(place.rpartition(", ")):
            yield ("spaces", place), t("write a space with its state, as in 'Richmond, VA'")
        if space.at[0] > file.size[0] or space.at[1] > file.size[1]:
            yield ("spaces", place, "at"), t("{place} lies off the sheet", place=place)
        if space.guards and space.guards not in file.spaces:
            yield ("spaces", place, "guards"), unknown(t("space"), space.guards, file.spaces)
    seen = set()
    for n, link in enumerate(file.links):
        for end in link.joins:
            if end not in file.spaces:
                yield ("links", n, "joins"), unknown(t("space"), end, file.spaces)
        key = (*sorted(link.joins), link.river)
        if key in seen or link.joins[0] == link.joins[1]:
            yield ("links", n), t("these spaces are already joined")
        seen.add(key)
        if not set(link.bars) <= set(link.joins):
            yield ("links", n, "bars"), t("a crossing bar lies at an end of its link")
        if (link.kind == WATER) != bool(link.river):
            yield ("links", n), t("a river link names its river, and no other link does")


def graph_board(kept: Json = None) -> GraphBoard:
    """The board that a game `kept`, or else the shipped one."""
    return shared_board(_shipped_map() if kept is None else kept, _board)


@cache
def _shipped_map() -> Json:
    return load(MAP_FILE, Spaces).model_dump(mode="json", exclude_defaults=True)


def _board(data: Json) -> GraphBoard:
    file = Spaces.model_validate(data)
    title = words(file.title)
    return GraphBoard(
        file.game,
        title,
        file.source.provenance(title),
        (file.size[0] / 100, file.size[1] / 100),
        (_space(place, entry) for place, entry in file.spaces.items()),
        (Link(*link.joins, link.kind, link.river, link.bars) for link in file.links),
        subtitle=words(file.subtitle),
        backdrop="people-backdrop",
        legend=LEGEND,
    )


def _space(place: str, entry: SpaceEntry) -> Space:
    name, _, state = place.rpartition(", ")
    at = entry.at[0] / 100, entry.at[1] / 100
    traits = frozenset(entry.traits)
    return Space(
        place, name, state, at, traits, entry.rivers, entry.resource, entry.zone or "", entry.guards
    )
