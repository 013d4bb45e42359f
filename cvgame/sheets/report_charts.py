"""The report's charts, as SVG."""

import math
from collections.abc import Sequence
from html import escape
from itertools import count
from typing import NamedTuple

from cvgame.engine.luck import Tally
from cvgame.engine.words import Value, Words, say, t

WIDTH, HEIGHT = 480, 250
LEFT, RIGHT, TOP, FOOT = 44, 14, 26, 40
MOST_TICKS = 6
MOST_LABELS = 14


class Series(NamedTuple):
    name: Words
    style: str
    """A class of the report's style sheet."""
    values: Sequence[int]
    """At the start, and at the end of each turn."""


def text(words: Value) -> str:
    return escape(say(words))


def line_chart(
    title: Words, turns: Sequence[int], lines: Sequence[Series], ends: Sequence[Words] = ()
) -> str:
    """`ends` name the top and the bottom of the scale."""
    values = [value for line in lines for value in line.values]
    ticks = _ticks(min(0, *values), max(0, *values))

    def x(index: int) -> float:
        return round(LEFT + index * (WIDTH - LEFT - RIGHT) / len(turns), 1)

    def y(value: int) -> float:
        part = (ticks[-1] - value) / (ticks[-1] - ticks[0])
        return round(TOP + part * (HEIGHT - TOP - FOOT), 1)

    parts = []
    for tick in ticks:
        style = "grid" if tick else "axis"
        parts.append(f'<path class="{style}" d="M{LEFT} {y(tick)}H{WIDTH - RIGHT}"/>')
        parts.append(_label(LEFT - 7, y(tick) + 4, str(tick).replace("-", "−"), "end"))
    names: list[Value] = [t("Start"), *turns]
    for index in range(0, len(names), math.ceil(len(names) / MOST_LABELS)):
        parts.append(_label(x(index), HEIGHT - FOOT + 18, names[index]))
    parts.append(_label(WIDTH - RIGHT, HEIGHT - 4, t("Turn"), "end"))
    for end, level in zip(ends, (TOP - 9, HEIGHT - 4), strict=False):
        parts.append(_label(LEFT, level, end, "start"))
    for number, line in enumerate(lines):
        points = [(x(index), y(value)) for index, value in enumerate(line.values)]
        path = " ".join(f"{a},{b}" for a, b in points)
        parts.append(f'<g class="{line.style}"><polyline class="line" points="{path}"/>')
        parts += [
            f'<circle cx="{a}" cy="{b}" r="3"><title>{value}</title></circle>'
            for (a, b), value in zip(points, line.values, strict=True)
        ]
        if len(lines) > 1:
            left = LEFT + 130 * number
            parts.append(f'<path class="line" d="M{left} {TOP - 14}h26"/>')
            parts.append(_label(left + 32, TOP - 9, line.name, "start"))
        parts.append("</g>")
    return _chart(title, HEIGHT, parts)


def bar_chart(tally: Tally) -> str:
    """The count of each face, with a dashed line at what is expected."""
    height, top, foot = 150, 22, 128
    pitch, unit = WIDTH / len(tally.faces), (foot - top) / max(tally.counts)
    parts = []
    for index, (face, times) in enumerate(zip(tally.faces, tally.counts, strict=True)):
        box = f"M{(index + 0.2) * pitch:.1f} {foot}v{-times * unit:.1f}h{pitch * 0.6:.1f}V{foot}z"
        parts.append(f'<path class="bar {tally.side}" d="{box}"/>')
        parts.append(_label((index + 0.5) * pitch, top - 8, f"×{times}"))
        parts.append(_label((index + 0.5) * pitch, foot + 17, face))
    parts.append(f'<path class="axis fair" d="M0 {foot - tally.expected * unit:.1f}H{WIDTH}"/>')
    return _chart(tally.title, height, parts)


def _ticks(least: int, most: int) -> range:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if most - least <= step * (MOST_TICKS - 1))
    return range(least // step * step, max(most, least + 1) + step, step)


def _label(x: float, y: float, words: Value, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{text(words)}</text>'


def _chart(title: Words, height: int, parts: Sequence[str]) -> str:
    head = f'<svg viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{text(title)}">'
    return f"<h3>{text(title)}</h3>{head}{''.join(parts)}</svg>"
