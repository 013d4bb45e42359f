"""The one typeface of maps, counters and sheets."""

from functools import cache

import fontpkg_eb_garamond as garamond  # type: ignore[import-untyped]
from PySide6.QtGui import QFont, QFontDatabase

from cvgame.art.headless import ensure_application


@cache
def family() -> str:
    ensure_application()
    for path in sorted((garamond.ROOT / "files").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
    return str(garamond.FAMILY)


def lettering(pixel_size: int, *, italic: bool = False, bold: bool = False) -> QFont:
    """Unhinted, so that it keeps its proportions under a scaled painter. Figures are lining."""
    font = QFont(family())
    font.setPixelSize(pixel_size)
    font.setItalic(italic)
    if bold:  # `setBold` would only smear the regular weight of a variable font
        font.setVariableAxis(QFont.Tag("wght"), 700)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font
