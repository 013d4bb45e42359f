"""The player's preferences. A broken file never stops the program, and is never thrown away."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import yaml
from pydantic import Field, ValidationError

from cvgame.content.faults import ContentError, Fault
from cvgame.content.files import write_bytes, writing
from cvgame.content.loader import Document
from cvgame.content.schema import Model, folded
from cvgame.storage.home import settings_folder

TEXT_SIZES = (90, 100, 115, 130, 150)
"""Those of the menu, in percent. The file may give any between them."""


class _File(Model):
    format: Literal[1] = 1
    language: Literal["system", "en", "fr"] = "system"
    auto_roll: bool = False
    typed_dice: bool = False
    animate: bool = True
    show_odds: bool = True
    warn_undone: bool = True
    speed: Literal["slow", "normal", "fast"] = "normal"
    summaries: bool = True
    cover_secrets: bool = True
    paper: Literal["a4", "letter"] = "a4"
    folder: str = ""
    window: dict[str, str] = {}  # noqa: RUF012 (pydantic copies defaults)
    theme: Literal["system", "light", "dark"] = "system"
    text_size: int = Field(100, ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])
    recent: list[str] = []  # noqa: RUF012


@dataclass(slots=True)
class Settings:
    """Change the fields, then `save`."""

    language: str = "system"
    auto_roll: bool = False
    typed_dice: bool = False
    animate: bool = True
    show_odds: bool = True
    warn_undone: bool = True
    speed: str = "normal"
    summaries: bool = True
    cover_secrets: bool = True
    paper: str = "a4"
    folder: str = ""
    """Where a file was last opened or saved."""
    window: dict[str, str] = field(default_factory=dict)
    """Whatever the window wants to remember, such as its geometry."""
    theme: str = "system"
    text_size: int = 100
    recent: list[str] = field(default_factory=list)
    """The files last opened or saved, newest first."""
    faults: tuple[Fault, ...] = ()
    """What was wrong with the file. The settings that were right are kept."""

    @staticmethod
    def path() -> Path:
        return settings_folder() / "settings.yaml"

    @classmethod
    def load(cls) -> "Settings":
        settings, data = cls(), None
        try:
            document = Document(cls.path())
            data = document.data
            document.parse(_File)
        except ContentError as error:
            if not isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                settings.faults = error.faults
        for key, value in data.items() if isinstance(data, dict) else ():
            with suppress(ValidationError):
                if (name := folded(key)) != "format":
                    setattr(settings, name, getattr(_File.model_validate({key: value}), name))
        return settings

    def save(self) -> None:
        """Raises `ContentError` if it cannot. A file with faults is first set aside."""
        path = self.path()
        values = {name: getattr(self, name) for name in _File.model_fields if name != "format"}
        text = yaml.safe_dump(_File(**values).model_dump(), sort_keys=False, allow_unicode=True)
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            if self.faults and path.exists():
                path.replace(path.with_name(f"settings-faulty-{secrets.token_hex(3)}.yaml"))
        write_bytes(path, text.encode())
        self.faults = ()
