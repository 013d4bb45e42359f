"""Checking the optional rules that somebody has asked for."""

from collections.abc import Iterable, Mapping

from cvgame.content.faults import ContentError, Fault, unknown
from cvgame.engine.rules import SWITCH, OptionalRule
from cvgame.engine.words import t

_SWITCHES = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}


def settle_options(rules: Iterable[OptionalRule], asked: Mapping[str, str]) -> dict[str, str]:
    """The value of every optional rule; those left out take their defaults."""
    known = {rule.id: rule for rule in rules}
    chosen = {rule.id: rule.values[0] for rule in known.values()}
    for name, written in asked.items():
        if name not in known:
            cause = t(
                "{fault} (this scenario has: {names})",
                fault=unknown(t("option"), name, known),
                names=tuple(known) or t("none"),
            )
            raise ContentError(Fault(cause))
        values, value = known[name].values, written.casefold()
        if set(values) == set(SWITCH):
            value = _SWITCHES.get(value, value)
        if value not in values:
            cause = t("option '{name}' is one of: {values}", name=name, values=values)
            raise ContentError(Fault(cause))
        chosen[name] = value
    return chosen
