"""PyInstaller's recipe for the standalone bundle. `start.py --bundle` runs it."""

import re
import shutil
import sys
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

HERE = Path(SPECPATH)
ROOT = HERE.parent
sys.path.insert(0, str(ROOT))

from cvgame import __version__
from cvgame.art.icon import icon_image
from cvgame.content.language import LANGUAGES
from cvgame.storage.saves import SUFFIX

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
SAVE_TYPE = "org.cvgame.save"

# What our libraries would import if it were there, and the checks' environment holds.
UNUSED_MODULES = [
    "_pytest",
    "curses",
    "hypothesis",
    "mypy",
    "pkg_resources",
    "pygments",
    "pytest",
    "readline",
    "rich",
    "setuptools",
    "ssl",
    "tkinter",
    "PySide6.QtNetwork",
]
UNUSED_QT = re.compile(
    r"Qt6?(Egl|Network|Pdf|Qml|Quick|VirtualKeyboard)"
    r"|plugins/(egldevice|generic|networkinformation|tls|wayland-graphics|xcbgl)"
    r"|plugins/.*q(eglfs|gtk3|linuxfb|minimal|pdf|tvirtualkeyboard|vkkhr|vnc)"
    rf"|translations/(?!qtbase_({'|'.join(LANGUAGES)})\.qm).*\.qm"
)
# Libraries that a Linux desktop may lack. Its own fonts, printing and graphics serve it best.
CARRIED = ["libxcb-*", "libxkbcommon*", "libbz2*", "libcrypto*", "libffi*", "liblzma*"]
NOTICE = re.compile(r"[^/]+\.dist-info/(METADATA|LICEN|licenses/)")


def our_modules():
    """Games are imported by name, and a step is known to saves once its module is imported."""
    files = sorted(path.relative_to(ROOT) for path in (ROOT / "cvgame").rglob("*.py"))
    names = (".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)
    return [name for name in names if not name.endswith("__main__")]


def notices(requirements, seen):
    """The metadata and licence files of some packages, and of all that they need."""
    for need in map(Requirement, requirements):
        if need.name.lower() in seen or (need.marker and not need.marker.evaluate({"extra": ""})):
            continue
        seen.add(need.name.lower())
        package = metadata.distribution(need.name)
        for file in package.files or ():
            if NOTICE.match(file.as_posix()):
                yield str(file.locate()), str(Path("licences", *file.parent.parts))
        yield from notices(package.requires or (), seen)


def data():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    garamond = metadata.distribution("fontpkg-eb-garamond").locate_file("fontpkg_eb_garamond")
    return [
        (str(ROOT / "assets"), "cvgame/assets"),
        (str(ROOT / "scenarios"), "cvgame/scenarios"),
        (str(garamond / "files"), "fontpkg_eb_garamond/files"),
        *notices(project["dependencies"], set()),
    ]


def icon(suffix, size):
    path = Path(workpath) / f"cvgame{suffix}"
    if not icon_image(size).save(str(path)):
        sys.exit(f"Qt could not write {path}")
    return str(path)


def used(entries):
    return [entry for entry in entries if not UNUSED_QT.search(Path(entry[0]).as_posix())]


found = Analysis(
    [str(HERE / "launch.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*our_modules(), "shapely"],
    datas=data(),
    excludes=UNUSED_MODULES,
)
if not (WINDOWS or MACOS):
    found.exclude_system_libraries(CARRIED)
modules = PYZ(found.pure)


def program(name, console):
    picture = icon(".ico", 256) if WINDOWS else None
    settings = {"name": name, "console": console, "icon": picture, "upx": False}
    return EXE(modules, found.scripts, exclude_binaries=True, **settings)


# A Windows program either always has a console or never has one.
programs = [program("cvgame", console=not MACOS)]
programs += [program("cvgame-window", console=False)] if WINDOWS else []
folder = COLLECT(*programs, used(found.binaries), used(found.datas), name="cvgame", upx=False)

if MACOS:
    BUNDLE(
        folder,
        name="cvgame.app",
        icon=icon(".icns", 1024),
        bundle_identifier="org.cvgame.cvgame",
        version=__version__,
        info_plist={
            "CFBundleLocalizations": list(LANGUAGES),
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "cvgame save",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [SAVE_TYPE],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": SAVE_TYPE,
                    "UTTypeDescription": "cvgame save",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX[1:]]},
                }
            ],
        },
    )
else:
    top = Path(DISTPATH) / "cvgame"
    shutil.copy(ROOT / "LICENSE", top)
    if WINDOWS:
        shutil.copy(HERE / "desktop" / "register.cmd", top)
    else:
        shutil.copy(HERE / "desktop" / "register.sh", top)
        (top / "desktop").mkdir()
        for name in ("cvgame.desktop", "cvgame.xml"):
            shutil.copy(HERE / "desktop" / name, top / "desktop")
        shutil.copy(ROOT / "assets" / "icon.svg", top / "desktop" / "cvgame.svg")
