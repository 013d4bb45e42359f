"""JSON Schemas for text editors, made from the models. They describe a file's plain spelling."""

import json
from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from cvgame.content.box import Box
from cvgame.content.corrections import KIND, Heading
from cvgame.engine.stored import Json

_TEXT = {"type": ["string", "number"]}
_SWITCH = {"enum": [True, False, "yes", "no"]}


class _Generator(GenerateJsonSchema):
    def str_schema(self, schema: Any) -> Json:
        """An editor takes 2207 for a number, where we read text."""
        return super().str_schema(schema) | _TEXT

    def bool_schema(self, schema: Any) -> Json:
        return dict(_SWITCH)

    def literal_schema(self, schema: Any) -> Json:
        words = [*schema["expected"]]
        return {"enum": words + [int(w) for w in words if isinstance(w, str) and w.isdecimal()]}

    def function_before_schema(self, schema: Any) -> Json:
        """A list that is tidied first may be written as its one item."""
        found = super().function_before_schema(schema)
        item = found.get("items") or found.get("prefixItems", [None])[0]
        return {"anyOf": [found, item]} if item else found

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _of(model: type[BaseModel], kind: str, game: str) -> Json:
    schema = model.model_json_schema(schema_generator=_Generator)
    schema["properties"] |= {"kind": {"const": kind}, "game": {"const": game}}
    return {"$schema": _Generator.schema_dialect} | schema | {"title": f"cvgame: {game} {kind}"}


def _table(keys: Json, closed: bool = True) -> Json:
    """Names, each with some of these keys."""
    entry = {"type": "object", "properties": keys, "additionalProperties": not closed}
    return {"type": "object", "additionalProperties": entry}


def _correction(box: Box) -> Json:
    """The names within a section depend on the data, so only `cvgame check` knows them."""
    schema = _of(Heading, KIND, box.game)
    sections: Json = {section: {"type": "object"} for section in box.sections}
    ratings: Json = {rating.key: {} for table in box.ratings for rating in table.ratings}
    sections["ratings"] = _table(ratings, closed=False)
    if palette := box.palette:
        keys = {"terrain": {"enum": [*palette.terrains]}, "site": {"enum": [*palette.sites]}}
        levels = {"level": {"enum": [*palette.levels]}} if palette.levels else {}
        sections["hexes"] = _table(keys | levels | {"name": _TEXT}, closed=False)
        sections["hexsides"] = _table({k: {"anyOf": [_SWITCH, _TEXT]} for k in palette.side_kinds})
    if box.link_kinds:
        kinds: Json = dict.fromkeys(box.link_kinds, _SWITCH)
        sections["links"] = _table(kinds | {"river": {}, "bars": {"type": "array"}})
    schema["properties"] |= sections
    schema["patternProperties"] = {f"^({'|'.join(box.sections)}) / ": {}}
    return schema


def json_schemas(boxes: Iterable[Box]) -> dict[str, Json]:
    """For each kind of file that an owner writes, by "game-kind"."""
    found = {}
    for box in boxes:
        found[f"{box.game}-scenario"] = _of(box.scenario, "scenario", box.game)
        found[f"{box.game}-{KIND}"] = _correction(box)
        for kind, model in box.owners_files.items():
            found[f"{box.game}-{kind}"] = _of(model, kind, box.game)
    return found


def schema_text(schema: Json) -> str:
    return json.dumps(schema, indent=1, ensure_ascii=False, sort_keys=True) + "\n"
