import re
from string import Formatter

import pytest

from cvgame.content.catalogue import Catalogue
from cvgame.engine.french import FORMS
from tests.translations import merge

MEND = "python -m tests.translations.merge lists them, and --write makes room for their French"


@pytest.fixture(scope="module")
def french():
    return merge.translations()


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_message_can_be_extracted_and_has_its_values():
    assert len(merge.uses()) > 4000
    for use in merge.uses():
        assert None not in use.texts, f"{use.where}: only literals can be extracted"
        needed = set().union(*map(fields, use.texts))
        assert None in use.given or needed <= use.given, f"{use.where}: lacks {needed - use.given}"


def test_every_message_is_translated(french):
    assert [f"{use.where}: {use.key}" for use in merge.missing(french)] == [], MEND


def test_no_translation_is_obsolete(french):
    assert merge.obsolete(french) == [], MEND


def test_a_translation_has_its_messages_values_in_known_forms(french):
    for key, use in merge.wanted().items():
        for english, translated in zip((key, use.plural), french.get(key, ()), strict=False):
            assert fields(translated) == fields(english), translated
            forms = {form for _, _, form, _ in Formatter().parse(translated) if form}
            assert forms <= FORMS.keys(), translated


def test_no_line_can_break_before_french_punctuation(french):
    slips = re.compile(r" [:;?!»]|« |'|\w[;?!]")
    assert [form for forms in french.values() for form in forms if slips.search(form)] == []


def test_the_program_reads_the_catalogue_as_babel_does(french):
    assert Catalogue(merge.FRENCH.read_text(encoding="utf-8")).forms == french


def test_merging_adds_the_new_and_drops_the_obsolete(tmp_path, monkeypatch):
    source = [merge.Use("a.py:1", "t", ("Ford",), {}), merge.Use("a.py:2", "t", ("Dam",), {})]
    monkeypatch.setattr(merge, "uses", lambda: source)
    before = {"Ford": ["Gué"], "Moat": ["Douve"]}
    assert (merge.missing(before), merge.obsolete(before)) == ([source[1]], ["Moat"])
    merge.write(before, tmp_path / "fr.po")
    assert merge.translations(tmp_path / "fr.po") == {"Dam": [""], "Ford": ["Gué"]}
