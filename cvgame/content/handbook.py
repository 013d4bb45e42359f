"""A game's rules summary with the scenario in play, in one language: look-up and search."""

import re
from typing import NamedTuple

from cvgame.content.schema import words
from cvgame.content.teaching import aims_of, sections_in, summary_of, unaccented
from cvgame.engine.rules import About
from cvgame.engine.sides import SIDE_NAMES
from cvgame.engine.words import cited, say, tr

BRACKETS = re.compile(r"\(([^()]*\d[^()]*)\)")
MOST_NAMED = 3


class Article(NamedTuple):
    chapter: str
    sections: tuple[str, ...]
    title: str
    text: str
    """A line for each paragraph."""
    ruling: str = ""
    reconstructed: bool = False

    @property
    def numbers(self) -> str:
        if len(self.sections) > MOST_NAMED:
            return f"{self.sections[0]} – {self.sections[-1]}"
        return ", ".join(self.sections)


class Handbook:
    def __init__(self, about: About) -> None:
        self.title = say(about.game_title)
        summary = summary_of(about.game)
        self.note = say(words(summary.note)) if summary else ""
        self.articles = [
            Article(
                say(words(chapter.title)),
                entry.sections,
                say(words(entry.title)),
                say(words(entry.text)),
                say(words(entry.ruling)),
                (entry.origin or chapter.origin) == "reconstructed",
            )
            for chapter in (summary.chapters if summary else ())
            for entry in chapter.entries
        ]
        self._by_section = {s: article for article in self.articles for s in article.sections}
        self._scenario = _scenario(about)
        self.articles.append(self._scenario)
        quoted = (s for found in BRACKETS.findall(self._scenario.text) for s in sections_in(found))
        self._scenarios_own = {about.rule, *quoted}

    def at(self, citation: str) -> Article | None:
        """The article that covers a section, or the first of several."""
        section = next(iter(sections_in(citation)), "")
        if section in self._by_section:
            return self._by_section[section]
        return self._scenario if section and section in self._scenarios_own else None

    def has(self, section: str) -> bool:
        """Whether the summary itself, without the scenario, covers it."""
        return section in self._by_section

    def search(self, query: str) -> list[Article]:
        """Those with every word: first by section, then by title, then in the book's order."""
        wanted = terms(query)
        exact = [a for a in self.articles if " ".join(wanted) in map(unaccented, a.sections)]

        def holds(*texts: str) -> bool:
            whole = unaccented(" ".join(texts))
            return all(word in whole for word in wanted)

        found = [a for a in self.articles if holds(*a.sections, a.title, a.text, a.ruling)]
        return sorted(found, key=lambda each: (each not in exact, not holds(each.title)))


def terms(query: str) -> list[str]:
    typed = re.sub(r"[\u0300-\u036f§]", "", query)  # An accent may come apart from its letter.
    return unaccented(typed).split()


def _scenario(about: About) -> Article:
    aims = (
        tr("{side}: {aim}", side=SIDE_NAMES[side], aim=aim)
        for side, aim in aims_of(about.id).items()
    )
    options = (
        tr("Option: {name}. {detail}", name=cited(option.label, option.rule), detail=option.detail)
        for option in about.optional_rules
    )
    lines = (about.summary, *aims, *about.victory, *about.special_rules, *options)
    sections = tuple(sections_in(about.rule))
    return Article(tr("This scenario"), sections, say(about.title), "\n".join(map(say, lines)))
