"""Reading a printed sheet back."""

from pypdf import PdfReader

from cvgame.engine.words import say
from cvgame.sheets.printing import print_sheet
from tests.conformance.trial import actions


def printed(view, folder, paper="a4", sheet="setup", counter="1/2"):
    path = folder / "sheet.pdf"
    print_sheet(view, sheet, path, paper, counter)
    return PdfReader(path).pages


def placed(page):
    """Where each run of text begins, in points from the page's bottom left corner."""
    found = {}

    def visit(text, cm, tm, *_):
        x, y = tm[4:]
        at = (x * cm[0] + y * cm[2] + cm[4], x * cm[1] + y * cm[3] + cm[5])
        found.setdefault(" ".join(text.split()), at)

    page.extract_text(visitor_text=visit)
    return found


def text_of(*pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def with_cards_dealt(library):
    match = library.open("people/1861", 1)
    for _ in actions(match):
        if all(len(hand) == 4 for hand in match.view(None).scene.hands().values()):  # 3.2
            break
    return match


def squeezed(words):
    return "".join(say(words).split())
