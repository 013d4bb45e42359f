"""What every game's scribe does with a scenario's data."""

from cvgame.content.faults import ContentError, Fault
from cvgame.content.schema import FORMAT, DataFile
from cvgame.engine.stored import Json
from cvgame.engine.words import Words


def drafted(file: DataFile) -> Json:
    """Without its defaults, as somebody would write it."""
    data = file.model_dump(mode="json", exclude_defaults=True)
    return {"kind": file.kind, "game": file.game, "format": FORMAT} | data


def given(**values: Json) -> dict[str, Json]:
    """Those that are not empty, zero or false."""
    return {key: value for key, value in values.items() if value}


def refused(cause: Words) -> ContentError:
    return ContentError(Fault(cause))
