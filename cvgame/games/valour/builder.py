"""1.4 and 1.5: the army sheets, and the armies that players make from them and keep."""

import re
from contextlib import suppress
from pathlib import Path

import yaml
from pydantic import ValidationError

from cvgame.content.faults import ContentError, Fault, unknown
from cvgame.content.files import read_bytes, write_bytes, writing
from cvgame.content.loader import LARGEST_FILE, Document, load
from cvgame.content.respelling import leniently
from cvgame.content.schema import FORMAT, words
from cvgame.engine.armies import Army, ArmySheet, Brigade, Recruit
from cvgame.engine.sides import SIDES
from cvgame.engine.words import Words, t
from cvgame.games.valour.box import BOX
from cvgame.games.valour.briefing import OWN_ARMY
from cvgame.games.valour.chart_cards import PROFILE_COLUMNS, profile_cells
from cvgame.games.valour.checks import army_faults, cost
from cvgame.games.valour.components import GAME, MOST_POINTS, SavedArmy, Sheet
from cvgame.storage.corrections import present
from cvgame.storage.home import data_folder


def _armies_folder() -> Path:
    return data_folder() / "armies"


def _sheets_folder() -> Path:
    return data_folder() / "army-sheets"


def _key(name: str) -> str:
    """A name as a file's stem and an option's value."""
    return re.sub(r"[\W_]+", "-", name.casefold()).strip("-")


def known_sheets() -> dict[str, Sheet]:
    """The shipped ones as corrected, and those of the player's that can be read."""
    found: dict[str, Sheet] = {side: present(BOX).parts[side] for side in SIDES}
    for path in sorted(_sheets_folder().glob("*.yaml")):
        with suppress(ContentError):
            found.setdefault(_key(path.stem), load(path, Sheet))
    return found


def read_army(path: Path) -> tuple[SavedArmy, Sheet]:
    return leniently(_read_army, Document(path))


def _read_army(document: Document) -> tuple[SavedArmy, Sheet]:
    army, sheets = document.parse(SavedArmy), known_sheets()
    if army.sheet not in sheets:
        raise ContentError(document.fault(("sheet",), unknown(t("sheet"), army.sheet, sheets)))
    document.report(army_faults(sheets[army.sheet], army))
    return army, sheets[army.sheet]


def saved_armies() -> dict[str, tuple[SavedArmy, Sheet]]:
    """Those that can be fielded; `cvgame check` says what is wrong with any other."""
    found = {}
    for path in sorted(_armies_folder().glob("*.yaml")):
        with suppress(ContentError):
            found[_key(path.stem)] = read_army(path)
    return found


def _keep(path: Path, content: bytes) -> Path:
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_bytes(path, content)
    return path


def _described(key: str, sheet: Sheet) -> ArmySheet:
    recruits = tuple(
        Recruit(
            unit,
            words(profile.name),
            profile.points,
            profile_cells(profile),
            profile.counts,
            profile.count,
        )
        for unit, profile in sheet.units.items()
        if profile.points
    )
    provenance = sheet.source.provenance(words(sheet.title))
    return ArmySheet(key, words(sheet.title), sheet.side, PROFILE_COLUMNS, recruits, provenance)


def _as_data(army: Army) -> dict[str, object]:
    brigades = [
        {"name": each.name.strip(), "units": list(each.units)}
        | ({"figures": list(each.figures)} if each.figures else {})
        for each in army.brigades
    ]
    names = {"name": army.name.strip(), "commander": army.commander.strip()}
    heading = {"kind": "army", "game": GAME, "format": FORMAT}
    return {**heading, **names, "sheet": army.sheet, "limit": army.limit, "brigades": brigades}


class Builder:
    def sheets(self) -> tuple[ArmySheet, ...]:
        return tuple(_described(key, sheet) for key, sheet in known_sheets().items())

    def add_sheet(self, path: Path) -> ArmySheet:
        sheet, key = load(path, Sheet), _key(path.stem)
        key = f"own-{key}" if key in ("", *SIDES) else key
        _keep(_sheets_folder() / f"{key}.yaml", read_bytes(path, LARGEST_FILE))
        return _described(key, sheet)

    def points(self, army: Army) -> int:
        sheet = known_sheets().get(army.sheet)
        return sum(cost(sheet, brigade.units) for brigade in army.brigades) if sheet else 0

    def faults(self, army: Army) -> list[Words]:
        sheets = known_sheets()
        if army.sheet not in sheets:
            return [unknown(t("sheet"), army.sheet, sheets)]
        if not 1 <= army.limit <= MOST_POINTS:
            return [t("the limit is from 1 to {n} points", n=MOST_POINTS)]
        try:
            saved = SavedArmy.model_validate(_as_data(army))
        except ValidationError:
            return [t("the army, its commander and each brigade need a name of 1 to 60 letters")]
        found = [cause for _, cause in army_faults(sheets[army.sheet], saved)]
        if _key(army.name) in ("", OWN_ARMY):
            found.append(t("an army cannot be named “{name}”", name=army.name))
        namesake = saved_armies().get(_key(army.name))
        if namesake and namesake[0].name != saved.name:
            found.append(t("that name is too like “{name}”", name=namesake[0].name))
        return found

    def armies(self) -> tuple[Army, ...]:
        return tuple(
            Army(
                army.name,
                army.sheet,
                army.limit,
                army.commander,
                tuple(Brigade(each.name, each.units, each.figures) for each in army.brigades),
            )
            for army, _ in saved_armies().values()
        )

    def save(self, army: Army) -> Path:
        if faults := self.faults(army):
            raise ContentError(*map(Fault, faults))
        text = yaml.safe_dump(_as_data(army), allow_unicode=True, sort_keys=False)
        return _keep(_armies_folder() / f"{_key(army.name)}.yaml", text.encode())
