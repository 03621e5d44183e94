"""Filling patterns of clues."""

import random
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .bench import Bench, Row, require

# The side, the clues, and how many puzzles to make.
JOBS = [(9, 30, 100), (9, 26, 100), (9, 24, 100), (9, 22, 100), (16, 100, 10), (25, 300, 2)]


def symmetric(side: int, clues: int) -> str:
    """The first random half-turn pattern with at least half its share of clues in every line."""
    draw, cells = random.Random(1), side * side
    while True:
        half = draw.sample(range(cells // 2), clues // 2)
        chosen = {*half, *(cells - 1 - cell for cell in half)}
        marks = "".join("x" if cell in chosen else "." for cell in range(cells))
        rows = [marks[start : start + side] for start in range(0, cells, side)]
        columns = [marks[start::side] for start in range(side)]
        if all(2 * side * line.count("x") >= clues for line in rows + columns):
            return marks


def filled(bench: Bench, marks: str, count: int, output: Path) -> None:
    text = output.read_bytes()
    puzzles = set(text.decode().split())
    require(len(puzzles) == count, f"not {count} different puzzles")
    require({re.sub(r"[^.]", "x", it) for it in puzzles} == {marks}, "a clue is out of place")
    unique = bench.ask("solve - --format csv", text).count(b",unique\n")
    require(unique == count, "a puzzle has several solutions")


def fill(bench: Bench) -> Iterator[Row]:
    for side, clues, count in JOBS:
        marks = symmetric(side, clues)
        path = bench.write("pattern.txt", marks.encode())
        command = f"puzzles {count} --seed 1 --format line --threads 1 --pattern"
        ours = bench.ours(command, partial(filled, bench, marks, count), path)
        bench.race(ours)
        job = f"Fill a {side}×{side} pattern of {clues} clues {count} times"
        yield Row(job, ours, [])


EXPERIMENTS = {"patterns": fill}
