"""This build against an earlier release: the same commands, which must write the same bytes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from . import inputs, sudoku
from .bench import Bench, Row, checksum, require
from .checks import LINE, as_grids


def against(bench: Bench, job: str, arguments: str, *paths: Path) -> Iterator[Row]:
    checksums: set[int] = set()

    def same(output: Path) -> None:
        checksums.add(checksum(output))
        require(len(checksums) == 1, "the two programs write different bytes")

    ours = bench.ours(f"{arguments} --threads 1", same, *paths)
    command = [str(bench.baseline), *ours.command[1:]]
    earlier = replace(ours, name="baseline", command=command, times=[], accepted=set())
    bench.race(ours, earlier)
    yield Row(job, ours, [earlier])


def solve(name: str, bench: Bench) -> Iterator[Row]:
    if once := inputs.load(bench, name):
        puzzles = sudoku.long_enough(bench, once)
        # A difference of 5% shows only in runs of a good part of a second.
        copies = 1 if name == "hardest" else 6
        path = bench.write("input.txt", puzzles, copies)
        job = f"Solve {name} ({copies * len(puzzles) // LINE:,})"
        yield from against(bench, job, "solve", path)


def plain(bench: Bench) -> Iterator[Row]:
    """Easy puzzles, so that reading is as large a part of the time as it gets."""
    lines = inputs.repeated(bench, sudoku.easy_million(bench), 3 * sudoku.MILLION)
    for layout, text in (("line", lines), ("grid", as_grids(lines))):
        path = bench.write("input.txt", text)
        yield from against(bench, f"Solve a `{layout}` file (3,000,000)", "solve", path)


def rate(bench: Bench) -> Iterator[Row]:
    for name, count in (("minimal", 2_000), ("expert", 400)):
        puzzles = inputs.repeated(bench, inputs.load(bench, name) or b"", count)
        path = bench.write("input.txt", puzzles)
        yield from against(bench, f"Rate {count:,} {name} puzzles", "rate", path)
    if bench.sets and (path := bench.sets / "rated.tsv").exists():
        yield from against(bench, "Rate rated.tsv", "rate", path)


def commands(*lines: str) -> Callable[[Bench], Iterator[Row]]:
    return lambda bench: (row for line in lines for row in against(bench, f"`{line}`", line))


EXPERIMENTS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    **{name: partial(solve, name) for name in ("easy", "minimal", "expert", "hardest")},
    "plain": plain,
    "shift": commands("generate 5000000 --kind shift --seed 1"),
    "varied": commands("generate 1000000 --seed 1 --format line"),
    **{f"queens-{n}": commands(f"queens {n} --count") for n in (17, 18, 19, 20)},
    "listing": commands("queens 15", "queens 15 --format columns"),
    "rate": rate,
    "puzzles": commands(
        "puzzles 10000 --seed 1",
        *(f"puzzles 1000 --level {level} --seed 1" for level in ("easy", "hard", "expert")),
    ),
}
