"""`corrections`, `ratings` and `schema`."""

import sys

from cvgame.cli.arguments import Arguments
from cvgame.cli.output import print_json, print_table
from cvgame.content.faults import ContentError, Fault
from cvgame.content.files import write_bytes
from cvgame.content.json_schemas import json_schemas, schema_text
from cvgame.content.ownership import described
from cvgame.content.ratings_csv import ratings_csv
from cvgame.engine.stored import Json
from cvgame.engine.words import say, t, tr, trn
from cvgame.storage.corrections import Kept, corrections_folder, keep
from cvgame.storage.library import Library


def corrections(library: Library, arguments: Arguments) -> int:
    store, name = library.corrections, arguments.name
    if arguments.deed in ("on", "off"):
        if arguments.deed == "on":
            _verify(library, store.find(name))
        name = store.switch(name, arguments.deed == "on").stem
        print(tr("{name}: {state}", name=name, state=store.find(name).state))
    elif arguments.deed == "export":
        store.export(name, arguments.output)
    elif arguments.deed == "import":
        name = store.bring_in(arguments.file)
        print(tr("Imported as '{name}', and switched on.", name=name))
    elif arguments.deed == "show":
        _verify(library, kept := store.find(name))
        print("\n".join(map(described, library.marks(kept))))
    else:
        _list(library, arguments.json)
    return 0


def _verify(library: Library, kept: Kept) -> None:
    if kept.correction is None:
        raise ContentError(*kept.faults)
    library.verify(kept.correction)


def _list(library: Library, as_json: bool) -> None:
    found = library.corrections.all()
    if as_json:
        print_json([_listed(kept) for kept in found])
        return
    rows = [
        (
            kept.name,
            *((c.game, len(c.changes), kept.state, c.title) if c else ("", "", kept.state, "")),
        )
        for kept in found
        for c in [kept.correction]
    ]
    if rows:
        print_table((t("Correction"), t("Game"), t("Values"), t("State"), t("Title")), rows)
    print(tr("Corrections are kept in {folder}", folder=str(corrections_folder())))
    print(tr("Your own scenarios are kept in {folder}", folder=str(library.own_folder())))
    for fault in (fault for kept in found for fault in kept.faults):
        print(fault, file=sys.stderr)


def _listed(kept: Kept) -> Json:
    correction = kept.correction
    return {
        "name": kept.name,
        "path": str(kept.path),
        "on": kept.on,
        "game": correction and correction.game,
        "title": correction and correction.title,
        "values": len(correction.changes) if correction else 0,
        "faults": [
            {"path": str(f.path), "line": f.line, "cause": say(f.cause)} for f in kept.faults
        ],
    }


def ratings(library: Library, arguments: Arguments) -> int:
    if arguments.deed == "export":
        write_bytes(arguments.output, ratings_csv(library.data(arguments.game)))
        return 0
    name, marks = library.import_ratings(arguments.game, arguments.file)
    for mark in marks:
        print(described(mark))
    if marks:
        count = len(marks)
        print(
            trn(
                "{n} rating is corrected in '{name}'.",
                "{n} ratings are corrected in '{name}'.",
                count,
                name=name,
            )
        )
    else:
        print(tr("Every rating in the file is already so."))
    return 0


def schemas(library: Library, arguments: Arguments) -> int:
    if arguments.output.is_file():
        raise ContentError(Fault(t("there is no such folder"), arguments.output))
    for name, schema in json_schemas(library.boxes()).items():
        print(keep(arguments.output / f"{name}.json", schema_text(schema)))
    return 0
