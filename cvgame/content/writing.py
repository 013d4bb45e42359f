"""YAML for people to read, which the loader reads back the same."""

from typing import Any

import yaml

from cvgame.engine.stored import Json


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def yaml_text(data: Json) -> str:
    """A row of plain values stands on one line, but each key at the top has its own."""
    style: dict[str, Any] = {"Dumper": _Dumper, "allow_unicode": True, "sort_keys": False}
    lines = []
    for key, value in data.items():
        flow = None if isinstance(value, dict | list | tuple) else False
        lines.append(yaml.dump({key: value}, default_flow_style=flow, width=100, **style))
    return "".join(lines)
