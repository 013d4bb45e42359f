"""`reproduce`."""

import traceback

from cvgame.cli.arguments import Arguments
from cvgame.content.faults import ContentError, Fault
from cvgame.engine.sides import SIDES
from cvgame.engine.words import t, tr
from cvgame.players import deeds
from cvgame.storage import incidents, records
from cvgame.storage.library import Library

FAILS_AGAIN = 1


def reproduce(library: Library, arguments: Arguments) -> int:
    match, done = incidents.load(arguments.file, library.games)
    if not all(deed and deed[0] in deeds.NAMES for deed in done):
        raise ContentError(Fault(t("this save records no error"), arguments.file))
    known = len(match.history)
    try:
        for deed in done:
            deeds.perform(match, deed)
        records.history(match, min(known, len(match.history)) - 1)
        for side in (None, *SIDES):
            view = match.view(side)
            records.try_out(view, match.history[known - 1 :])
            view.scene.panels()
    except Exception:  # Even a refusal: the computer chose what the rules forbid.
        traceback.print_exc()
        return FAILS_AGAIN
    print(tr("The error did not come again."))
    return 0
