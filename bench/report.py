"""Tables and charts of benchmark results."""

from __future__ import annotations

import html
import math
from collections.abc import Iterable, Mapping, Sequence

COLOURS = ["#d9480f", "#1971c2", "#2f9e44", "#868e96"]


def geometric_mean(values: Iterable[float]) -> float:
    logarithms = [math.log(value) for value in values]
    return math.exp(sum(logarithms) / len(logarithms))


def summary(title: str, ratios: Mapping[str, float]) -> str:
    """The geometric mean of our time over the peer's, with the worst case beside it."""
    mean, worst = geometric_mean(ratios.values()), max(ratios, key=ratios.__getitem__)
    return f"{title}: over {len(ratios)} rows, the geometric mean is {mean:.2f}, and {worst} is worst at {ratios[worst]:.2f}."


def cell(value: float | str | None) -> str:
    return f"{value:.3g}" if isinstance(value, float) else value or "–"


def table(rows: Mapping[str, Mapping[str, float | str]], columns: Sequence[str]) -> str:
    lines = [["case", *columns], ["---"] * (len(columns) + 1)]
    lines += [[case, *(cell(row.get(column)) for column in columns)] for case, row in rows.items()]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def chart(rows: Mapping[str, Mapping[str, float | str]], columns: Sequence[str], title: str) -> str:
    """An SVG with a bar for each time in ms. Each case has its own scale, so that its slowest bar is full."""
    shapes, y = [f'<text x="10" y="20" font-weight="bold">{html.escape(title)}</text>'], 36
    for case, row in rows.items():
        times = {column: time for column in columns if isinstance(time := row.get(column), float)}
        shapes.append(f'<text x="10" y="{y + 11}">{html.escape(case)}</text>')
        for column, time in times.items():
            width, colour = 380 * time / max(times.values()), COLOURS[columns.index(column) % len(COLOURS)]
            shapes.append(f'<rect x="160" y="{y}" width="{width:.0f}" height="13" fill="{colour}"/>')
            rounded = float(f"{time:.3g}")
            shapes.append(f'<text x="{166 + width:.0f}" y="{y + 11}">{rounded:,g} {html.escape(column)}</text>')
            y += 15
        y += 10
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{y}" font-family="sans-serif" font-size="12">'
    return "\n".join([head, '<rect width="100%" height="100%" fill="white"/>', *shapes, "</svg>\n"])
