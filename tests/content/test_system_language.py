import plistlib

import pytest

from cvgame.cli.main import main
from cvgame.content.language import system_language
from cvgame.engine.words import language
from cvgame.storage.settings import Settings
from tests.toy.game import LIBRARY

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@pytest.fixture(autouse=True)
def _no_language(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    for variable in VARIABLES:
        monkeypatch.delenv(variable, raising=False)


@pytest.mark.parametrize(
    ("variables", "wanted"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "de:fr:en"}, "fr"),
        ({"LANG": "de_DE"}, "en"),
        ({"LANG": "frr_DE"}, "en"),
    ],
)
def test_the_system_says_its_language(monkeypatch, variables, wanted):
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    assert system_language() == wanted


def test_a_macintosh_keeps_it_in_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    file = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["fr-FR", "en"]}))
    assert system_language() == "fr"


def test_the_flag_outranks_the_setting_and_the_setting_the_system(monkeypatch):
    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
    spoken = []
    for setting, line in (("system", "list"), ("en", "list"), ("en", "list --lang fr")):
        Settings(language=setting).save()
        main(line.split(), LIBRARY)
        spoken.append(language())
    assert spoken == ["fr", "en", "fr"]
