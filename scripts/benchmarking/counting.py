"""Counting all the solutions of puzzles that have many."""

from collections.abc import Iterator
from pathlib import Path

from . import inputs
from .bench import Bench, Row, require

TABLE = "solution-counts.tsv"


def counts(bench: Bench) -> Iterator[Row]:
    """The table has a heading, and then a puzzle and its known count on each line."""
    if not bench.sets or not (bench.sets / TABLE).exists():
        bench.notes.append(f"No {TABLE} was given with --sets.")
        return
    rows = [line.split() for line in (bench.sets / TABLE).read_bytes().splitlines()[1:]]
    known = sorted(int(count) for _, count in rows)
    puzzles = b"".join(puzzle + b"\n" for puzzle, _ in rows)
    path = bench.write("input.txt", inputs.repeated(bench, puzzles, len(rows)))

    # Sorted, since disguising shuffles the puzzles.
    def one_a_line(output: Path) -> None:
        require(sorted(map(int, output.read_bytes().split())) == known, "the counts differ")

    def last_column(output: Path) -> None:
        found = [int(row.split(b",")[-1]) for row in output.read_bytes().splitlines()[1:]]
        require(sorted(found) == known, "the counts differ")

    ours = bench.ours("count --threads 1", last_column, path)
    peers = bench.others("count", one_a_line, input=path)
    bench.race(ours, *peers)
    yield Row(f"Count the solutions of {len(rows)} puzzles ({sum(known):,})", ours, peers)


EXPERIMENTS = {"count": counts}
