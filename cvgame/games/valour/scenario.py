"""2.1: a scenario's file. Its points are inches east and north of the south-west corner."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from cvgame.boards.table import LINES, Kind
from cvgame.content.schema import DataFile, Invalid, Model, Name, Prose, Source
from cvgame.engine.sides import UNION, Side
from cvgame.engine.words import t
from cvgame.games.valour.components import Formation, Inches, Label, Muster, Points

Along: TypeAlias = Annotated[float, Field(ge=0, le=240)]
Where: TypeAlias = tuple[Along, Along]
Round: TypeAlias = Annotated[int, Field(ge=1, le=99)]
TableSide: TypeAlias = Annotated[int, Field(ge=12, le=240)]

MOST_PLAYERS = 6


class Terrain(Model):
    """A line or a polygon by its `points`; or by `centre` and `size`, a rectangle or a hill."""

    kind: Kind
    name: Prose = ""
    points: tuple[Where, ...] = ()
    centre: Where | None = None
    size: tuple[Inches, Inches] | None = None
    facing: Annotated[int, Field(ge=0, le=359)] = 0
    """The degrees by which a rectangle or a hill is turned clockwise."""
    width: Inches | None = None
    high: bool = False
    defendable: bool = False

    @property
    def takes_garrison(self) -> bool:
        return self.defendable or self.kind == "building"

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        boxed = self.centre is not None and self.size is not None and not self.points
        if self.kind in LINES:
            if len(set(self.points)) < 2 or self.centre or self.size:
                raise Invalid(t("a {kind} is a line: give two or more 'points'", kind=self.kind))
        elif self.kind == "hill" or (self.takes_garrison and not self.points):
            if not boxed or min(self.size or ()) < 2:
                raise Invalid(t("give a 'centre', and a 'size' of at least 2 by 2"))
        elif not boxed and (len(set(self.points)) < 3 or self.centre or self.size):
            raise Invalid(t("give a 'centre' and a 'size', or three or more 'points'"))
        if self.facing and not boxed:
            raise Invalid(t("only terrain with a 'centre' and a 'size' has a 'facing'"))
        if self.defendable and self.kind not in ("wood", "building"):
            raise Invalid(t("only a wood or a building is defendable"))
        if self.high and self.kind not in ("fence", "hedge", "wall"):
            raise Invalid(t("only a fence, a hedge or a wall is high"))
        return self


class Objective(Model):
    """One that lies in defendable terrain is that terrain."""

    name: Prose
    at: Where
    held_by: Side | None = None


class Stand(Model):
    """Where a unit stands: the middle of its front, facing so many degrees from north."""

    at: Where
    facing: Annotated[int, Field(ge=0, le=359)] = 0
    formation: Formation | None = None
    files: Annotated[int, Field(ge=0, le=48)] = 0
    losses: Annotated[int, Field(ge=0, le=8)] = 0
    garrison: bool = False


class Contingent(Muster):
    at: Along | None = None
    """Where along its zone the ready layout puts it."""
    behind: Along = 0
    """And how far back from the zone's front edge."""
    round: Round | None = None
    entry: Where | None = None
    player: Annotated[int, Field(ge=1, le=MOST_PLAYERS)] | None = None
    """1.4: who commands it when its side has several players."""
    leader: Where | None = None
    stands: tuple[Stand, ...] = ()
    """One for each unit."""

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if (self.round is None) != (self.entry is None):
            raise Invalid(t("a reinforcement needs both 'round' and 'entry'"))
        return self


class Force(Model):
    sheet: Name
    """A shipped sheet, or the path of a file from the scenario's folder."""
    commander: Label
    zone: tuple[Where, Where]
    commander_at: Where | None = None
    defeats: Annotated[int, Field(ge=0, le=99)] = 0
    """Those that it has suffered already."""
    brigades: tuple[Contingent, ...]

    @property
    def placed(self) -> bool:
        """Everyone's place is given, so the army does not deploy."""
        present = (each for each in self.brigades if not each.round)
        return self.commander_at is not None and all(
            each.leader and len(each.stands) == len(each.units) for each in present
        )


class Scenario(DataFile):
    title: Prose
    date: Prose = ""
    summary: Prose = ""
    source: Source
    table: tuple[TableSide, TableSide]
    rounds: Round
    first: Literal["union", "confederate", "die"]
    points: Points
    """The most that a player's own army may cost."""
    terrain: Annotated[tuple[Terrain, ...], Field(max_length=200)] = ()
    objectives: Annotated[tuple[Objective, ...], Field(max_length=30)] = ()
    union: Force
    confederate: Force

    def force(self, side: Side) -> Force:
        return self.union if side == UNION else self.confederate
