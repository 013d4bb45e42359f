"""A gettext catalogue, read straight from its `.po` source so that no built file can fall behind.

Babel takes half a second over one of this size, at every start; this reads only what is needed.
"""

import gettext
import json
import re

from cvgame.engine.words import CONTEXT

_LINE = re.compile(r'^(msg\S+) (".*")$', re.MULTILINE)
_WRAP = re.compile(r'"[ \t]*\n"')
_PLURAL = re.compile(r"plural=([^;\n]+)")


class Catalogue(gettext.NullTranslations):
    def __init__(self, source: str) -> None:
        super().__init__()
        lines = _LINE.findall(_WRAP.sub("", source))
        texts = json.loads(f"[{','.join(text for _, text in lines)}]", strict=False)
        self.forms: dict[str, list[str]] = {}
        context = message = ""
        for (keyword, _), text in zip(lines, texts, strict=True):
            if keyword == "msgctxt":
                context = text + CONTEXT
            elif keyword == "msgid":
                context, message = "", context + text
            elif keyword != "msgid_plural":
                self.forms.setdefault(message, []).append(text)
        rule = _PLURAL.search(self.forms.pop("", [""])[0])
        self._form = gettext.c2py(rule[1] if rule else "n != 1")

    def gettext(self, message: str) -> str:
        return self.forms.get(message, [""])[0] or message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms, form = self.forms.get(msgid1, []), self._form(n)
        return (forms[form] if form < len(forms) else "") or super().ngettext(msgid1, msgid2, n)
