from PySide6.QtGui import QAction, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QLabel, QTextEdit, QWidget

from cvgame.content.language import use_language
from tests.translations.english import english_in
from tests.ui.test_access import SMALL, cramped, played


def texts_of(window):
    texts = [
        each.text()
        for kind in (QLabel, QAbstractButton, QAction)
        for each in window.findChildren(kind)
    ]
    texts += [each.toPlainText() for each in window.findChildren(QTextEdit)]
    texts += [
        text for w in window.findChildren(QWidget) for text in (w.toolTip(), w.accessibleName())
    ]
    return [QTextDocumentFragment.fromHtml(text.replace("&&", "&")).toPlainText() for text in texts]


def test_the_window_is_french_and_fits_a_small_screen(sit, library):
    use_language("fr")
    user = sit(size=SMALL, language="fr", cover_secrets=False)
    assert english_in(texts_of(user.window)) == {}
    assert cramped(user.window) == []
    user.window.play(played(library, "people/1861", 20), {})
    user.settle()
    texts = texts_of(user.window)
    assert "Nouvelle partie…" in texts
    assert english_in(texts) == {}
    assert cramped(user.window) == []
