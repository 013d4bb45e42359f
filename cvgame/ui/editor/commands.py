"""Opening the editors, and playing on the owner's picture."""

from functools import partial
from typing import TYPE_CHECKING, Any

from cvgame.content.files import read_text
from cvgame.content.loader import LARGEST_FILE
from cvgame.content.writing import yaml_text
from cvgame.engine.rules import Rules
from cvgame.engine.stored import Json
from cvgame.engine.words import say, t, tr
from cvgame.storage.library import OWN
from cvgame.storage.scans import has_scans
from cvgame.ui import dialogs
from cvgame.ui.board.scans import SETTING, lay_picture, wants_picture
from cvgame.ui.commands import Command, Menus
from cvgame.ui.editor.frame import Editor
from cvgame.ui.editor.scenario import ScenarioEditor, drafted, scribe_of
from cvgame.ui.table import Table

if TYPE_CHECKING:
    from cvgame.ui.window import Window

_CANNOT = t("The editor could not be opened.")


def add_commands(menus: Menus) -> None:
    window = menus.window

    def possible() -> bool:
        about = window.playing.sitting.match.rules.about if window.playing else None
        about = about or (window.start.briefing.about if window.start else None)
        return about is not None and hasattr(window.library.games.get(about.game), "scribe")

    menus.add(
        "edit",
        Command("edit-scenario", t("Edit this scenario…"), partial(edit, window), (), possible),
        menus.play(
            "edit-position",
            t("Make a scenario of this position…"),
            partial(_from_position, window),
            when=lambda _: possible(),
        ),
        None,
        Command(
            "edit-components",
            t("Correct the map, ratings and charts…"),
            partial(correct, window),
            enabled=possible,
        ),
        Command(
            "edit-picture",
            t("Use your own picture of the map…"),
            partial(correct, window, "picture"),
            enabled=possible,
        ),
    )
    menus.add(
        "view",
        menus.play(
            "picture",
            t("Your picture of the map"),
            partial(_toggle_picture, window),
            when=lambda table: has_scans(table.map.board.id),
            checked=lambda table: has_scans(table.map.board.id) and wants_picture(window.settings),
        ),
    )


def _chosen(window: "Window") -> Rules[Any]:
    """The scenario on the table, or else the one chosen on the start screen, without options."""
    if window.playing is None:
        assert window.start and window.start.briefing.about
        return window.library.rules(window.start.briefing.about.id)
    rules = window.playing.sitting.match.rules
    if window.library.path_of(rules.about.id):
        return window.library.rules(rules.about.id)
    return window.library.games[rules.about.game].open(rules.about.id, rules.data, {})


def _open(window: "Window", editor: Editor) -> None:
    """The game waits meanwhile."""
    if (table := window.playing) and not table.sitting.paused:
        table.sitting.pause(True)
        editor.finished.connect(lambda _: table.sitting.pause(False))
    editor.folder = window.files.folder()
    editor.finished.connect(lambda _: _closed(window, editor))
    editor.open()


def _closed(window: "Window", editor: Editor) -> None:
    if window.start is not None and editor.wrote:
        window.start.reload()
        if isinstance(editor, ScenarioEditor) and window.playing is None:
            _choose(window, editor)
    if window.table and not isinstance(editor, ScenarioEditor):
        show_picture(window, window.table)


def _write(window: "Window", text: str, origin: Rules[Any]) -> ScenarioEditor:
    editor = ScenarioEditor(window, window.library, drafted(window.library, text), origin)
    editor.played.connect(partial(_play, window, editor))
    _open(window, editor)
    return editor


def _text(rules: Rules[Any], draft: Json, title: str) -> str:
    """The copy is the owner's, and cites no section of the book."""
    source = {"origin": "owner", "note": tr("Made from {title}.", title=rules.about.title)}
    return yaml_text(
        draft | {"title": title, "source": source} | dict.fromkeys({"rule"} & {*draft}, "")
    )


def edit(window: "Window", page: str = "pieces") -> None:
    """One of the owner's is opened as it is, with its comments; one of ours is copied."""
    with window.files.explaining(_CANNOT):
        rules = _chosen(window)
        if rules.about.id.startswith(OWN) and (path := window.library.path_of(rules.about.id)):
            editor = _write(window, read_text(path, LARGEST_FILE), rules)
            editor.scenario = rules.about.id
        elif scribe := scribe_of(window.library, rules):
            title = tr("{title}, my version", title=rules.about.title)
            editor = _write(window, _text(rules, scribe.fresh(), title), rules)
        else:
            return
        editor.turn_to(page)


def _from_position(window: "Window", table: Table) -> None:
    """Only what the player at the screen may know."""
    view = table.sitting.view
    with window.files.explaining(t("This position cannot be made a scenario.")):
        if scribe := scribe_of(window.library, view.rules):
            draft, left_out = scribe.snapshot(view.state.position)
            turn = view.scene.clock().turn
            title = tr("{title}, from turn {n}", title=view.rules.about.title, n=turn)
            editor = _write(window, _text(view.rules, draft, title), view.rules)
            editor.corrector.hide()
            editor.drafts.saved = None
            lines = (
                t("The scenario starts this turn again, from where everyone stands."),
                *left_out,
            )
            dialogs.inform(editor, "\n\n".join(map(say, lines)))


def correct(window: "Window", page: str = "") -> None:
    from cvgame.ui.editor.components import ComponentEditor  # It brings numpy, which is slow.

    with window.files.explaining(_CANNOT):
        editor = ComponentEditor(window, window.library, _chosen(window))
        editor.terrain_wanted.connect(partial(edit, window, "terrain"))
        _open(window, editor)
        if page:
            editor.turn_to(page)


def _choose(window: "Window", editor: ScenarioEditor) -> None:
    if window.start and editor.scenario:
        window.start.choose(editor.draft.view.rules.about.game, editor.scenario)


def _play(window: "Window", editor: ScenarioEditor) -> None:
    """On the start screen, where the players are chosen."""
    window.show_start()
    _choose(window, editor)


def show_picture(window: "Window", table: Table) -> None:
    with window.files.explaining(t("Your picture of the map cannot be shown.")):
        lay_picture(table.map, window.settings)


def _toggle_picture(window: "Window", table: Table) -> None:
    window.settings.window[SETTING] = "no" if wants_picture(window.settings) else "yes"
    window.keep_settings()
    show_picture(window, table)
