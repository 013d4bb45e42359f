"""What the models of data files are made of."""

import re
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, field_validator, model_validator

from cvgame.engine.scene import Origin, Provenance
from cvgame.engine.words import Wording, Words, say, t

FORMAT = 1


class Invalid(ValueError):
    """Raise it in a validator to give a cause that can be translated."""

    def __init__(self, cause: Words) -> None:
        super().__init__(say(cause))
        self.cause = cause


class Stray(NamedTuple):
    """Replaces the value of an unknown key, to carry the known keys to the message."""

    known: tuple[str, ...]


def folded(word: object) -> str:
    """A key or keyword without its case, and with one spelling of the gaps between words."""
    return re.sub(r"(?<=.)[\s_-]+", "_", str(word).strip().casefold()).removeprefix("+")


class Model(BaseModel):
    """Keys and keywords may be in any letter case. An unknown key is refused."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        serialize_by_alias=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        fields = _fields(cls)
        tidy: dict[str, Any] = {}
        for written, value in data.items():
            field = fields.get(written) or fields.get(folded(written))
            if field is None:
                tidy[written] = Stray(tuple(dict.fromkeys(key for key, _ in fields.values())))
            elif field[0] in tidy:
                raise Invalid(t("'{key}' is given twice", key=field[0]))
            else:
                tidy[field[0]] = _respell(field[1], value) if field[1] else value
        return tidy


@cache
def _fields(model: type[BaseModel]) -> dict[str, tuple[str, Any]]:
    """Each spelling's key, with its type if there are keywords in it."""
    fields: dict[str, tuple[str, Any]] = {}
    for name, field in model.model_fields.items():
        key = field.alias or name
        entry = (key, field.annotation if _has_keywords(field.annotation) else None)
        fields |= {folded(key): entry, key: entry, name: entry}
    return fields


def _has_keywords(kind: Any) -> bool:
    return get_origin(kind) is Literal or any(map(_has_keywords, get_args(kind)))


def _respell(kind: Any, value: Any) -> Any:
    """The value with each keyword spelled as its `Literal` has it."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        if not isinstance(value, str | int) or value in parts:
            return value
        return next((word for word in parts if folded(word) == folded(value)), value)
    if origin is Annotated:
        return _respell(parts[0], value)
    if origin in (Union, UnionType):
        for part in parts:
            value = value if part is NoneType else _respell(part, value)
    elif isinstance(value, dict) and len(parts) == 2 and origin is not tuple:
        tidy = {_respell(parts[0], key): _respell(parts[1], item) for key, item in value.items()}
        if len(tidy) < len(value):
            raise Invalid(t("a key is given twice among {keys}", keys=tuple(map(str, value))))
        return tidy
    elif isinstance(value, list | tuple) and (len(parts) == 1 or ... in parts):
        return [_respell(parts[0], item) for item in value]
    elif isinstance(value, list | tuple) and origin is tuple and len(parts) == len(value):
        return [_respell(part, item) for part, item in zip(parts, value, strict=True)]
    return value


def _as_text(value: Any) -> Any:
    return str(value) if type(value) is int else value


Name: TypeAlias = Annotated[str, BeforeValidator(_as_text)]
"""Text, even when it is written as 2207, 0110 or no."""


class Bilingual(Model):
    en: Name
    fr: Name = ""


Prose: TypeAlias = Name | Bilingual


def words(prose: Prose) -> Words:
    return Wording(prose.en, prose.fr) if isinstance(prose, Bilingual) else prose


class Source(Model):
    """Where a table, a set of ratings or a map came from."""

    origin: Origin
    note: Prose = ""

    def provenance(self, subject: Words) -> Provenance:
        return Provenance(subject, self.origin, words(self.note))


class DataFile(Model):
    """The keys that every data file begins with."""

    kind: str
    game: str
    format: int = FORMAT

    @field_validator("kind", "game")
    @classmethod
    def _lower(cls, word: str) -> str:
        return word.casefold()

    @field_validator("format")
    @classmethod
    def _known_format(cls, number: int) -> int:
        if not 1 <= number <= FORMAT:
            raise Invalid(t("this cvgame reads format {known}, not {n}", known=FORMAT, n=number))
        return number
