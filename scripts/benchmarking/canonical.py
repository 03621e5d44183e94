"""Canonical forms of puzzles and of completed boards."""

import random
from collections.abc import Iterator
from pathlib import Path

from . import inputs
from .bench import Bench, Row, require
from .checks import LINE

# How many puzzles of each set to time.
COUNTS = {"17-clue": 200_000, "minimal": 200_000, "boards": 30_000}


def race(bench: Bench, name: str, puzzles: bytes) -> Row:
    """Every program must write the forms that Gridsmith gives to disguised copies."""
    copies = inputs.disguised(puzzles, random.Random(2))
    forms = bench.ask("canonical -", copies).split()
    require(len(forms) * LINE == len(puzzles), "not a form for each puzzle")
    for form, puzzle in zip(forms, puzzles.split(), strict=True):
        require(form.count(b".") == puzzle.count(b"."), "a form has other clues than its puzzle")
        require(form <= puzzle, "a puzzle sorts before its form")

    def canonical(output: Path) -> None:
        require(output.read_bytes().replace(b"0", b".").split() == forms, "the forms differ")

    path = bench.write("input.txt", puzzles)
    ours = bench.ours("canonical --threads 1", canonical, path)
    peers = bench.others("canonical", canonical, input=path)
    bench.race(ours, *peers)
    return Row(f"Canonical forms of {name} ({len(forms):,})", ours, peers)


def canonical_forms(bench: Bench) -> Iterator[Row]:
    for name, count in COUNTS.items():
        if name == "boards":
            yield race(bench, name, bench.ask(f"generate {count} --seed 1 --format line"))
        elif once := inputs.load(bench, name):
            yield race(bench, name, inputs.repeated(bench, once, count))


EXPERIMENTS = {"canonical": canonical_forms}
