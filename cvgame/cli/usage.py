"""argparse's own words, from our catalogue: Python ships no translation of them."""

import argparse

from cvgame.engine.words import Text, say, t


def _worded() -> dict[str, Text]:
    """By argparse's message. Its own placeholders pass through ours, for it to fill."""
    return {
        "usage: ": t("usage: "),
        "positional arguments": t("positional arguments"),
        "options": t("options"),
        "show this help message and exit": t("show this help message and exit"),
        "show program's version number and exit": t("show program's version number and exit"),
        "expected one argument": t("expected one argument"),
        "unrecognized arguments: %s": t("unrecognized arguments: {names}", names="%s"),
        "the following arguments are required: %s": t(
            "the following arguments are required: {names}", names="%s"
        ),
        "argument %(argument_name)s: %(message)s": t(
            "argument {name}: {cause}", name="%(argument_name)s", cause="%(message)s"
        ),
        "invalid choice: %(value)r (choose from %(choices)s)": t(
            "invalid choice: {value} (choose from {known})", value="%(value)r", known="%(choices)s"
        ),
    }


def translate_argparse() -> None:
    worded = _worded()
    vars(argparse)["_"] = lambda message: say(worded[message]) if message in worded else message
