"""Reading a printed sheet back."""

from pypdf import PdfReader

from cvgame.sheets.printing import print_sheet


def printed(view, folder, paper="a4"):
    path = folder / "sheet.pdf"
    print_sheet(view, "setup", path, paper)
    return PdfReader(path).pages


def text_of(*pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())
