"""An owner's corrections to the links between spaces."""

from collections.abc import Iterable

from cvgame.boards.graph import WATER, GraphBoard
from cvgame.content.corrections import Change
from cvgame.content.faults import unknown
from cvgame.content.hexfixes import switch, switch_or_name, two_ends
from cvgame.content.naming import choose, matching
from cvgame.content.overlay import Mark, Overlay, as_tree
from cvgame.content.schema import Invalid
from cvgame.content.tree import Node
from cvgame.engine.stored import Json
from cvgame.engine.words import t
from cvgame.games.people.spaces import LINK_KINDS, graph_board

_BARS = "bars"


def relink(overlay: Overlay, changes: Iterable[Change]) -> None:
    """Two spaces have at most one link by land, and one for each river."""
    links: list[Json] = [link | {"line": 0} for link in overlay.data["links"]]
    faults, refused = overlay.faults, set()
    # What goes is taken first, and bars are put on the links that are left.
    ordered = sorted(changes, key=lambda c: (c.address[-1].casefold() == _BARS, not _is_off(c)))
    for change in faults.each(ordered):
        line = change.lines[min(1, len(change.lines) - 1)]
        try:
            if len(change.address) != 3:
                raise Invalid(t("expected two spaces with a dash, then the kinds of their links"))
            if change.address[1] in refused:
                continue
            refused.add(change.address[1])
            ends = _ends(overlay, change.address[1])
            refused.remove(change.address[1])
            line = change.lines[-1]
            kind = choose(t("key"), change.address[2], (*LINK_KINDS, _BARS))
            faults.claim((frozenset(ends), kind), change)
            before, after = _fix(overlay, links, ends, kind, change.node._replace(line=line))
            overlay.marks.append(Mark(("links", " - ".join(ends), kind), before, after))
        except Invalid as error:
            faults.add(error.cause, line)
    overlay.put(("links",), Node([as_tree(link, link.pop("line")) for link in links], 0))


def _is_off(change: Change) -> bool:
    return str(change.node.value).casefold() in ("no", "false", "off")


def _space(overlay: Overlay, name: str) -> str | None:
    """It may be one that this correction adds, or a shipped one without its state."""
    found = matching(name, overlay.keys(("spaces",)))
    shipped: GraphBoard = graph_board()
    return found[0] if len(found) == 1 else shipped.find(name)


def _ends(overlay: Overlay, name: str) -> tuple[str, str]:
    if ends := two_ends(name, lambda end: _space(overlay, end)):
        return ends
    if len(parts := name.split(" - ")) != 2:
        raise Invalid(t("expected two spaces with a dash, then the kinds of their links"))
    wrong = next(part for part in parts if _space(overlay, part) is None)
    raise Invalid(unknown(t("space"), wrong, overlay.data["spaces"]))


def _fix(
    overlay: Overlay, links: list[Json], ends: tuple[str, str], kind: str, node: Node
) -> tuple[Json, Json]:
    joining = [link for link in links if set(link["joins"]) == set(ends)]
    by_land = [link for link in joining if link["kind"] != WATER]
    new = {"joins": list(ends), "kind": kind, "origin": "owner", "line": node.line}
    if kind == _BARS:
        if not by_land:
            raise Invalid(t("a crossing bar needs a link by land"))
        written = (
            node.plain() if isinstance(node.value, list) else [node.plain()] * bool(node.value)
        )
        before, bars = by_land[0].get(_BARS), [_space(overlay, str(n)) or n for n in written]
        by_land[0].update(bars=bars, line=node.line)
        return before, bars
    old = [link for link in joining if link["kind"] == kind]
    value = switch_or_name(node) if kind == WATER else switch(node)
    if kind == WATER and value is True:
        raise Invalid(t("a river link names its river, and no other link does"))
    if isinstance(value, str):
        rivers = {link["river"] for link in overlay.data["links"] if link["river"]}
        new["river"] = value = choose(t("river"), value, rivers)
    elif value and by_land:
        old, new[_BARS] = by_land, by_land[0].get(_BARS, [])
    links[:] = [link for link in links if link not in old] + [new] * bool(value)
    return any(link["kind"] == kind for link in joining), value
