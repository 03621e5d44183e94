"""The results as a Markdown table and as an SVG chart."""

import math
from html import escape

from .bench import Row


def seconds(time: float) -> str:
    return f"{time * 1000:.0f} ms" if time < 1 else f"{time:.2f} s"


def times(ratio: float) -> str:
    return f"{ratio:.{2 if ratio < 10 else 1}f} ×"


def table(rows: list[Row]) -> str:
    lines = [["Job", "Gridsmith", "Against", "Ratio"], ["---"] * 4]
    for row in rows:
        unit = "the time" if row.as_share else "as fast"
        rivals = ", ".join(f"{rival.name} {seconds(rival.best)}" for rival in row.rivals)
        ratio = f"{times(row.ratio)} {unit}" if row.ratio else ""
        lines.append([row.job, seconds(row.ours.best), rivals, ratio])
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def chart(rows: list[Row]) -> str:
    """A bar for each speed-up over another program, on a logarithmic scale."""
    bars = [
        (f"{row.job}, against {row.rivals[0].name}", row.ratio)
        for row in rows
        if row.ratio and not row.as_share and not row.rivals[0].is_ours
    ]
    ratios = [ratio for _, ratio in bars]
    least, most = min([0.5, *ratios]) / 1.1, max([2, *ratios])
    left, span, top, pitch = 420, 380, 64, 24
    width, bottom = left + span + 70, top + pitch * len(bars)

    def x(ratio: float) -> float:
        return round(left + span * math.log(ratio / least, most / least), 1)

    def text(x: float, y: float, words: str, style: str) -> str:
        return f'<text x="{x}" y="{y}" {style}>{escape(words)}</text>'

    muted = 'fill="#5B6472"'
    shapes = [
        '<rect width="100%" height="100%" rx="8" fill="#FFFFFF"/>',
        text(16, 28, "How many times as fast", 'font-size="16" font-weight="600"'),
        text(16, 48, "Whole process, one thread.", muted),
    ]
    for mark in (m for m in (1, 2, 5, 10, 20, 50, 100) if m <= most):
        shapes += [
            f'<path d="M{x(mark)} {top}V{bottom}" stroke="#D9DDE3"/>',
            text(x(mark), bottom + 18, f"{mark} ×", f'text-anchor="middle" {muted}'),
        ]
    for place, (job, ratio) in enumerate(bars):
        y = top + pitch * place + pitch // 2
        end = max(x(ratio), x(1))
        shapes += [
            text(left - 8, y + 4, job, 'text-anchor="end"'),
            f'<path d="M{x(1)} {y}H{x(ratio)}" stroke="#7FA6FF" stroke-width="14"/>',
            text(end + 6, y + 4, times(ratio), 'font-weight="600"'),
        ]
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {bottom + 32}" '
        'font-family="Inter, sans-serif" font-size="12" fill="#1B1F27">'
    )
    return "\n".join([opening, *shapes, "</svg>\n"])
