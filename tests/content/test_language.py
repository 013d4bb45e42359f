import ast
from pathlib import Path
from string import Formatter

import cvgame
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


def messages():
    """Each call that marks a message: where it is, its templates, and the values that it gives."""
    for path in Path(cvgame.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = isinstance(node, ast.Call) and getattr(node.func, "id", None)
            if name in ("t", "tr", "tn", "trn") and path.name != "words.py":
                plural = name.endswith("n")
                given = {word.arg for word in node.keywords} | ({"n"} if plural else set())
                yield f"{path.name}:{node.lineno}", node.args[: 1 + plural], given


def test_every_message_can_be_extracted_and_has_its_values():
    found = list(messages())
    assert found
    for where, templates, given in found:
        for template in templates:
            assert isinstance(template, ast.Constant), f"{where}: Babel reads only literals"
            needed = {field for _, field, _, _ in Formatter().parse(template.value) if field}
            assert None in given or needed <= given, f"{where}: lacks {needed - given}"
