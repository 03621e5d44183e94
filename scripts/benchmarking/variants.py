"""Other sizes and rules: solving public sets, making puzzles, and the slowest classic puzzle."""

import csv
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from . import checks, inputs
from .bench import Bench, Row, require

SLOWEST = Path(__file__).parents[2] / "tests/fixtures/slowest.txt"


@dataclass(frozen=True)
class Set:
    role: str
    # The set is cut or repeated to this many puzzles.
    count: int | None = None
    options: str = ""


SETS = {
    "16x16-tarek-tough": Set("sat"),
    "16x16-blue": Set("sat"),
    "25x25-lloyd-45": Set("sat", options="--first"),
    "killer-tarek": Set("killer"),
    "killer-extreme": Set("killer"),
    "killer-mathemagic": Set("killer", count=3),
    "andoku-x": Set("variant", count=20_000, options="--rules x"),
    "andoku-windoku": Set("variant", count=20_000, options="--rules windoku"),
    "andoku-jigsaw": Set("variant", count=20_000),
}


@dataclass(frozen=True)
class Order:
    options: str
    count: int
    solo: str
    solo_count: int


ORDERS = {
    "hard X": Order("--rules x --level hard", 100, "3x3xda", 100),
    "hard jigsaw": Order("--rules jigsaw --level hard", 40, "9jda", 40),
    "hard 16×16": Order("--size 16 --level hard", 40, "4x4di", 40),
    "expert killer": Order("--rules killer --level expert", 20, "3x3kadu", 20),
    "25×25": Order("--size 25", 2, "4x4di", 40),
}


def lines(path: Path, count: int | None) -> list[str]:
    once = path.read_text(encoding="utf-8").splitlines()
    return [once[index % len(once)] for index in range(count or len(once))]


def solve(name: str, bench: Bench) -> Iterator[Row]:
    if not bench.variants or not (given := bench.variants / f"{name}.txt").exists():
        bench.notes.append(f"No {name}.txt was given with --variants.")
        return
    chosen = SETS[name]
    puzzles = lines(given, chosen.count)
    # The name tells a peer the rule that the lines cannot show.
    path = bench.write(given.name, "".join(f"{line}\n" for line in puzzles).encode())
    limit = 1 if "--first" in chosen.options else 2

    def solved(output: Path) -> None:
        if (known := given.with_suffix(".solutions")).exists():
            found = [line for line in lines(output, None) if not line.startswith("#")]
            require(found == lines(known, chosen.count), "a solution is wrong")
        else:
            bench.ask(f"check {output} --against {path}")

    def counted(output: Path) -> None:
        counts = [line.split()[0] for line in lines(output, None)]
        require(counts == ["1"] * len(puzzles), "a count is wrong")

    ours = bench.ours(f"solve --format line --threads 1 {chosen.options}", solved, path)
    peers = bench.others(chosen.role, counted, input=path, limit=limit)
    bench.race(ours, *peers)
    yield Row(f"Solve {name} ({len(puzzles):,})", ours, peers)


def make(name: str, bench: Bench) -> Iterator[Row]:
    order = ORDERS[name]

    def made(output: Path) -> None:
        results = csv.DictReader(bench.ask(f"solve {output} --format csv").decode().splitlines())
        unique = {row["puzzle"] for row in results if row["status"] == "unique"}
        require(len(unique) == order.count, "not every puzzle is new and has one solution")

    def listed(output: Path) -> None:
        require(len(lines(output, None)) == order.solo_count, "the count is wrong")

    ours = bench.ours(f"puzzles {order.count} {order.options} --seed 1 --threads 1", made)
    peers = bench.others("solo", listed, count=order.solo_count, parameters=order.solo)
    bench.race(ours, *peers)
    job = f"Make {order.count} {name} puzzles, against {order.solo_count} of `{order.solo}`"
    yield Row(job, ours, peers)


def make_all(bench: Bench) -> Iterator[Row]:
    for name in ORDERS:
        yield from make(name, bench)


def slowest(bench: Bench) -> Iterator[Row]:
    """The worst of the puzzles that were bred to be slow, each timed alone."""
    if not (puzzles := inputs.load(bench, "top1465")):
        return

    def solved(output: Path) -> None:
        checks.solutions(output.read_bytes(), puzzles)

    def decided(output: Path) -> None:
        verdicts = (",none\n", ",multiple\n")
        require(output.read_text(encoding="utf-8").endswith(verdicts), "it has another status")

    whole = bench.ours("solve --threads 1", solved, bench.write("input.txt", puzzles))
    whole.name = "all of top1465"
    bred = [line for line in lines(SLOWEST, None) if not line.startswith("#")]
    each = [bench.ours(f"solve {puzzle} --format csv --threads 1", decided) for puzzle in bred]
    # The first has no solution, and the rest have several.
    each[0].exit_code = 1
    bench.race(whole, *each)
    worst = max(each, key=lambda contender: contender.best)
    yield Row("Solve the slowest 9×9 puzzle found", worst, [whole], as_share=True)


EXPERIMENTS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    **{name: partial(solve, name) for name in SETS},
    "make-variants": make_all,
    "slowest": slowest,
}
