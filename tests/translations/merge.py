"""Compare the French catalogue with the source: `python -m tests.translations.merge [--write]`."""

import argparse
import ast
import re
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

import cvgame
from cvgame.content.folders import ASSETS
from cvgame.engine.words import CONTEXT

FRENCH = ASSETS / "translations" / "fr.po"
HEADER = """\
# French for cvgame. See "Translations" in docs/development.md.
msgid ""
msgstr ""
"Language: fr\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\\n"

"""
LITERALS = {"t": 1, "tr": 1, "tc": 2, "tn": 2, "trn": 2}


class Use(NamedTuple):
    """A call that marks a message. A text that is not a literal is None."""

    where: str
    marker: str
    texts: tuple
    given: frozenset

    @property
    def key(self):
        return CONTEXT.join(self.texts) if self.marker == "tc" else self.texts[0]

    @property
    def plural(self):
        return self.texts[1] if self.marker.endswith("n") else ""


@cache
def uses():
    found = []
    root = Path(cvgame.__file__).parent
    for path in sorted(root.rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        if path.name == "words.py":
            source = re.sub(r"say\(tn?\(.*\)\)", "None", source)  # `tr` and `trn` themselves
        elif "engine.words" not in source:
            continue
        for node in ast.walk(ast.parse(source)):
            marker = isinstance(node, ast.Call) and getattr(node.func, "id", None)
            if marker in LITERALS:
                literals = node.args[: LITERALS[marker]]
                texts = tuple(a.value if isinstance(a, ast.Constant) else None for a in literals)
                given = {word.arg for word in node.keywords}
                given |= {"n"} if marker.endswith("n") else set()
                where = f"{path.relative_to(root)}:{node.lineno}"
                found.append(Use(where, marker, texts, frozenset(given)))
    return found


def wanted():
    """A use of each message, by its key; one with a plural, if there is any."""
    return {use.key: use for use in sorted(uses(), key=lambda use: bool(use.plural))}


def translations(path=FRENCH):
    """Each message's French forms, as Babel reads them."""
    with path.open("rb") as file:
        return {
            CONTEXT.join(
                filter(None, (each.context, each.id[0] if each.pluralizable else each.id))
            ): (list(each.string) if each.pluralizable else [each.string])
            for each in read_po(file)
            if each.id
        }


def missing(french):
    return [
        use
        for key, use in wanted().items()
        if len([form for form in french.get(key, ()) if form]) != 1 + bool(use.plural)
    ]


def obsolete(french):
    return sorted(french.keys() - wanted().keys())


def write(french, path=FRENCH):
    """The source's messages in alphabetical order, with the French that there is."""
    catalog = Catalog()
    for key, use in sorted(wanted().items(), key=lambda item: (item[0].casefold(), item[0])):
        sense, _, message = key.rpartition(CONTEXT)
        one, many, *_ = *french.get(key, ()), "", ""
        entry = ((message, use.plural), (one, many)) if use.plural else (message, one)
        catalog.add(*entry, context=sense or None).flags.clear()
    written = BytesIO()
    write_po(written, catalog, width=0, omit_header=True)
    path.write_text(HEADER + written.getvalue().decode().strip() + "\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="add the new, and drop the obsolete")
    french = translations()
    arguments = parser.parse_args()
    for use in missing(french):
        print(f"missing   {use.where}: {use.key!r}")
    for key in obsolete(french):
        print(f"obsolete  {key!r}: {french[key]}")
    if arguments.write:
        write(french)
    return int(bool(missing(french) or (obsolete(french) and not arguments.write)))


if __name__ == "__main__":
    raise SystemExit(main())
