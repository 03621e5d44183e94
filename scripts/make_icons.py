#!/usr/bin/env python3
"""Draws the icon, a queen on a Sudoku box, for each platform. It needs `pip install pillow`."""

from pathlib import Path

from PIL import Image, ImageDraw

FOLDER = Path(__file__).resolve().parent.parent / "assets/icon"
SIDE = 2048
BLUE, PALER_BLUE, WHITE = "#2F5FD0", "#3F6FDE", "#FFFFFF"
PEARLS = [(0.17, 0.31), (0.33, 0.22), (0.5, 0.18), (0.67, 0.22), (0.83, 0.31)]


def on_queen(*points: tuple[float, float]) -> list[tuple[float, float]]:
    """Maps the queen's own square, as the window draws her, to the middle of the icon."""
    return [((0.1 + 0.8 * x) * SIDE, (0.09 + 0.8 * y) * SIDE) for x, y in points]


def draw_icon() -> Image.Image:
    icon = Image.new("RGB", (SIDE, SIDE), BLUE)
    draw = ImageDraw.Draw(icon)
    edges = [SIDE * (0.04 + 0.92 * third / 3) for third in range(4)]
    for row, column in [(0, 1), (1, 0), (1, 2), (2, 1)]:
        draw.rectangle([edges[column], edges[row], edges[column + 1], edges[row + 1]], PALER_BLUE)

    for place, (x, y) in enumerate(PEARLS):
        foot = 0.28 + 0.07 * place
        spike = on_queen((x - 0.012, y), (x + 0.012, y), (foot + 0.16, 0.63), (foot, 0.63))
        draw.polygon(spike, WHITE)
        draw.ellipse(on_queen((x - 0.05, y - 0.05), (x + 0.05, y + 0.05)), WHITE)
    draw.polygon(on_queen((0.277, 0.62), (0.723, 0.62), (0.69, 0.725), (0.31, 0.725)), WHITE)
    draw.rounded_rectangle(on_queen((0.24, 0.755), (0.76, 0.85)), 0.03 * SIDE, WHITE)

    outline = Image.new("L", icon.size)
    corners = [edges[0], edges[0], edges[3], edges[3]]
    ImageDraw.Draw(outline).rounded_rectangle(corners, 0.2 * SIDE, 255)
    icon.putalpha(outline)
    return icon


def main() -> None:
    icon = draw_icon()
    small = icon.resize((256, 256), Image.Resampling.LANCZOS)
    small.save(FOLDER / "gridsmith.png", optimize=True)
    small.save(FOLDER / "gridsmith.ico")
    icon.resize((1024, 1024), Image.Resampling.LANCZOS).save(FOLDER / "gridsmith.icns")


if __name__ == "__main__":
    main()
