"""Names for screen readers, sides without colour, themes, text sizes, language and memory."""

import gettext

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QAccessible, QColor, QImage, QPainter, qGray
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialogButtonBox,
    QLabel,
    QPushButton,
    QScrollArea,
    QWidget,
)

from cvgame import players
from cvgame.art.cards import paint_card, paint_card_back
from cvgame.art.counters import paint_counter
from cvgame.art.markers import paint_token
from cvgame.art.marks import paint_mark
from cvgame.art.table.stands import paint_tag
from cvgame.content.language import use_language
from cvgame.engine.scene import Marker, Overlay
from cvgame.engine.sides import SIDES
from cvgame.engine.words import language, speak
from cvgame.storage import saves
from cvgame.storage.settings import Settings
from cvgame.ui import focus, looks, narrator, theme
from cvgame.ui.application import open_window
from tests.ui.driver import Driver
from tests.ui.valley import choosing_a_stack, commanding, place_of

SMALL = (1280, 720)


@pytest.fixture(autouse=True)
def _plain_again(qapp):
    yield
    use_language("en")
    looks.put_on(Settings())


def played(library, scenario, actions):
    match = library.open(scenario, 2, {})
    chance = {side: players.make("random", side, 2) for side in SIDES}
    while len(match.history) < actions or match.decision.chance:
        match.act(chance[match.decision.side].choose(match.view(match.decision.side)))
    return match


def nameless(top):
    """Whatever takes the focus or a click, as a screen reader is told of it."""
    widgets = {*focus.stops(top), *(b for b in top.findChildren(QAbstractButton) if b.isVisible())}
    assert widgets
    return [
        (type(each).__name__, each.objectName())
        for each in widgets
        if not each.accessibleName()
        and not QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name)
    ]


@pytest.mark.parametrize("scenario", ["valley/port-republic", "people/1861"])
def test_every_widget_of_the_table_has_a_name(sit, library, scenario):
    user = sit(played(library, scenario, 20), cover_secrets=False)
    for dock in user.table.shelf.docks.values():
        dock.raise_()
        user.settle()
        assert any(map(dock.isAncestorOf, focus.stops(user.window)))
        assert nameless(user.window) == []
    unnamed = QPushButton(user.table.bar)
    unnamed.show()
    assert nameless(user.window) == [("QPushButton", "")]


def test_every_widget_of_the_start_screen_and_the_army_builder_has_a_name(sit):
    user = sit()
    assert nameless(user.window) == []
    user.press("game/valour")
    assert nameless(user.window) == []
    user.press("builder")
    assert nameless(user.dialog()) == []


@pytest.mark.parametrize("key", ["F1", "Ctrl+F", "Ctrl+P", "Y"])
def test_what_a_key_opens_has_names_too(sit, library, key):
    user = sit(commanding(library), cover_secrets=False)
    user.key(key)
    for top in filter(QWidget.isVisible, QApplication.topLevelWidgets()):
        assert nameless(top) == []
        if top is not user.window:
            top.close()


def test_the_map_says_what_is_under_the_cursor(sit, library, monkeypatch):
    heard = []
    monkeypatch.setattr(narrator, "announce", lambda _, text: heard.append(text))
    user = sit(choosing_a_stack(library))
    place = place_of(user.match, "jackson")
    while user.map.reticle.stop is None or user.map.reticle.stop.place != place:
        user.key("N")
    told = QAccessible.queryAccessibleInterface(user.map).text(QAccessible.Text.Description)
    assert told == heard[-1]
    assert told.startswith(user.map.board.label(place))
    assert "Jackson, Confederacy, can be chosen" in told
    user.key("Space")
    assert any(user.table.bar.prompt.text().rstrip(".") in text for text in heard[-3:])


def greys(paint):
    image = QImage(40, 40, QImage.Format.Format_RGB32)
    image.fill(QColor(theme.MAP.PAGE))
    with QPainter(image) as painter:
        paint(painter)
    return pixels(image)


def pixels(image):
    return [qGray(image.pixel(x, y)) for x in range(image.width()) for y in range(image.height())]


def unlike(first, second):
    """The pixels that differ plainly in a grey print."""
    return sum(abs(a - b) > 70 for a, b in zip(first, second, strict=True))


def test_the_sides_differ_in_grey(qapp, library):
    piece, box = commanding(library).view(None).pieces[0], QRectF(0, 0, 40, 40)

    card = next(c for c in played(library, "people/1861", 20).view("union").scene.hands()["union"])
    top = QRectF(-200, 0, 240, 336)

    def token(symbol):
        return lambda painter, side: paint_token(painter, box, Marker(symbol, "", "", side=side))

    pictures = {
        "counter": lambda painter, side: paint_counter(painter, box, piece._replace(side=side)),
        "dot": lambda painter, side: paint_mark(painter, box.center(), 12, side),
        "tag": lambda it, side: paint_tag(it, piece._replace(side=side), box.center(), 24),
        "card": lambda painter, side: paint_card(
            painter, top.translated(0, -50), card._replace(side=side)
        ),
        "back": lambda painter, side: paint_card_back(
            painter, QRectF(-100, -40, 240, 336), side, "7"
        ),
        **{
            symbol: token(symbol)
            for symbol in ("control", "value", "objective", "capital", "fort", "entry", "exit")
        },
    }
    alike = [
        name
        for name, paint in pictures.items()
        if unlike(*(greys(lambda it, s=side, p=paint: p(it, s)) for side in SIDES)) < 100
    ]
    assert alike == []


def test_overlays_the_log_and_the_bar_tell_the_sides_by_shape(sit, library, monkeypatch):
    user = sit(played(library, "valley/port-republic", 20), cover_secrets=False)
    assert user.table.bar.mark.text() == theme.SIDE_MARKS[user.match.decision.side]
    lines = user.table.shelf.log.toPlainText().splitlines()
    assert {theme.SIDE_MARKS[side] for side in SIDES} <= {line[:1] for line in lines}
    monkeypatch.setattr(theme, "side_colour", lambda _: QColor("black"))
    place, pictures = place_of(user.match, "jackson"), []
    user.map.counters_hidden = True
    user.see(place)
    for side in SIDES:
        user.map.overlays = (Overlay("zone", "", side, {place: ""}),)
        around = QRect(user.pixel(place) - QPoint(40, 40), user.pixel(place) + QPoint(40, 40))
        pictures.append(pixels(user.map.grab().toImage().copy(around)))
    assert unlike(*pictures) > 40


def contrast(first, second):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("name", ["light", "dark"])
def test_text_stands_out_in_each_theme(qapp, name):
    theme.dress(qapp, name)
    inks = (theme.INK, theme.FAINT, theme.RED, *map(theme.side_ink, SIDES))
    papers = (theme.CARD, theme.PAGE, theme.SHADE)
    assert min(contrast(ink, paper) for ink in inks for paper in papers) >= 4.5
    assert contrast(theme.INK, theme.GOLD) >= 4.5


def is_dark(widget):
    return widget.grab().toImage().pixelColor(widget.width() - 3, 2).lightness() < 100


def test_the_theme_follows_the_system_until_one_is_chosen(sit, library, monkeypatch):
    user = sit(commanding(library))
    assert not is_dark(user.table.bar)
    monkeypatch.setattr(theme, "system_is_dark", lambda: True)
    QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    user.settle()
    assert is_dark(user.table.bar)
    user.menu("Settings", "Theme", "Light")
    assert not is_dark(user.table.bar)
    assert Settings.load().theme == "light"


def test_text_grows_by_a_key_and_the_choices_made_stay(sit):
    user = sit()
    chosen = user.window.start.cards[1].objectName()
    user.press(chosen)
    user.window.start.briefing.findChild(QWidget, "seat/union").setCurrentIndex(1)
    seats, before = user.window.start.briefing.seats, user.button("begin").font().pixelSize()
    user.key("Ctrl+=")
    briefing = user.window.start.briefing
    assert user.button("begin").font().pixelSize() > before
    assert (briefing.about.id, briefing.seats) == (chosen, seats)
    assert Settings.load().text_size == 115


class Longer(gettext.NullTranslations):
    def gettext(self, message):
        return message + (" nnnn" * len(message))[: -(-len(message) * 3 // 10)]

    def ngettext(self, singular, plural, n):
        return self.gettext(singular if n == 1 else plural)


def cramped(window):
    """The labels and buttons that are cut short, or that stick out of what holds them."""
    found = []
    for widget in (*window.findChildren(QLabel), *window.findChildren(QPushButton)):
        if not widget.isVisible() or not widget.text():
            continue
        wraps = isinstance(widget, QLabel) and widget.wordWrap()
        width = 0 if wraps else widget.sizeHint().width()
        height = widget.heightForWidth(widget.width()) if wraps else widget.sizeHint().height()
        scrolls = any(area.isAncestorOf(widget) for area in window.findChildren(QScrollArea))
        inside = scrolls or widget.parentWidget().rect().contains(widget.geometry())
        if widget.width() < width or widget.height() < height or not inside:
            found.append(widget.text())
    return found


@pytest.mark.parametrize("size", [100, 150])
def test_longer_and_larger_text_fits_a_small_window(sit, library, size):
    speak("en", Longer())
    user = sit(size=SMALL, text_size=size, cover_secrets=False)
    assert cramped(user.window) == []
    for scenario in ("valley/port-republic", "people/1861"):
        user.window.play(played(library, scenario, 20), {})
        user.activate()
        user.settle()
        assert user.window.size().toTuple() == SMALL
        assert cramped(user.window) == []
        assert user.map.width() >= 800
        assert user.map.height() >= 300


def test_the_language_is_switched_in_the_middle_of_a_game(sit, library):
    user = sit(choosing_a_stack(library), cover_secrets=False)
    match, state, title = user.match, user.match.state, user.window.windowTitle()
    user.key("+")
    camera = user.map.camera.goal
    user.menu("Settings", "Language", "Français")
    assert (language(), Settings.load().language) == ("fr", "fr")
    assert (user.match, user.match.state, user.map.camera.goal) == (match, state, camera)
    assert user.window.windowTitle() != title
    qts_own = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert qts_own.buttons()[0].text() == "Annuler"
    known = len(match.history)
    user.click(place_of(match, "jackson"))
    assert len(match.history) == known + 1


def test_a_change_of_theme_lifts_no_cover(sit, library):
    user = sit(played(library, "people/1861", 20))
    if not user.table.cover.isVisible():
        user.key("K")
    user.menu("Settings", "Theme", "Dark")
    assert user.table.cover.isVisible()
    assert user.table.hand.tops == []


def test_the_window_comes_back_as_it_was_left(sit, library, qtbot):
    user = sit(commanding(library), size=(950, 700))
    dock = user.table.shelf.docks["charts"]
    dock.parentWidget().resizeDocks([dock], [420], Qt.Orientation.Horizontal)
    user.key("C", "I", "Z")
    assert user.map.width() == 950
    user.window.close()
    again = Driver(qtbot, open_window(library, commanding(library), {}))
    qtbot.addWidget(again.window)
    again.window.resize(950, 700)  # The offscreen platform's screen is narrower.
    again.settle()
    assert (again.window.height(), again.map.width(), again.table.inset.wanted) == (700, 950, False)
    again.key("Z")
    dock = again.table.shelf.docks["charts"]
    assert (dock.width(), dock.x()) == (420, 950 - 420)


def test_recent_games_are_listed_newest_first(sit, library, tmp_path):
    first, second = (tmp_path / f"{name} & co.cvgame" for name in ("first", "second"))
    for path in (first, second):
        saves.save(commanding(library), path, {})
    user = sit(recent=[str(second), str(first), str(tmp_path / "gone.cvgame")])
    user.menu("File", "Recent games", "first && co")
    assert user.window.files.path == first
    assert Settings.load().recent[:2] == [str(first), str(second)]
    user.menu("File", "Recent games", "gone")
    assert "could not be opened" in user.dialog().text()
