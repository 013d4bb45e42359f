from cvgame.content import language
from cvgame.engine.words import tr, trn

CATALOGUE = """\
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n > 1);\\n"

msgid "{name} marches."
msgstr "{name} se déplace."

msgid "{n} point"
msgid_plural "{n} points"
msgstr[0] "{n} point perdu"
msgstr[1] "{n} points perdus"
"""


def test_a_catalogue_translates_and_english_fills_its_gaps(tmp_path, monkeypatch):
    (tmp_path / "translations").mkdir()
    (tmp_path / "translations" / "fr.po").write_text(CATALOGUE, encoding="utf-8")
    monkeypatch.setattr(language, "ASSETS", tmp_path)
    monkeypatch.setattr(language, "_catalogue", language._catalogue.__wrapped__)
    language.use_language("fr")
    assert tr("{name} marches.", name="Ewell") == "Ewell se déplace."
    counted = [trn("{n} point", "{n} points", n) for n in (0, 1, 2)]
    assert counted == ["0 point perdu", "1 point perdu", "2 points perdus"]
    assert tr("Not there") == "Not there"
