"""The reader's containers: a table against plain lines, and the memory of one long JSON value."""

from collections.abc import Callable, Iterator
from pathlib import Path

from . import checks
from .bench import Bench, Row
from .sudoku import easy_million, peak_memory


def table(bench: Bench) -> Iterator[Row]:
    puzzles = easy_million(bench)
    pairs = zip(puzzles.split(), bench.ask("solve -", puzzles).split(), strict=True)
    rows = b"".join(b"%d,%s,%s\n" % (number, *pair) for number, pair in enumerate(pairs, 1))

    def solved(output: Path) -> None:
        checks.solutions(output.read_bytes(), puzzles)

    lines = bench.ours("solve --threads 1", solved, bench.write("input.txt", puzzles))
    lines.name = "the same as lines"
    path = bench.write("input.csv", b"id,puzzle,solution\n" + rows)
    csv = bench.ours("solve --threads 1", solved, path)
    bench.race(lines, csv)
    yield Row("Solve easy from CSV with a solution column", csv, [lines], as_share=True)


def json_memory(bench: Bench) -> list[Row]:
    if not Path("/proc/self/status").exists():
        bench.notes.append("Peak memory is measured only on Linux.")
        return []
    puzzles = easy_million(bench)
    row = "[" + ",".join(["%s"] * 9) + "]"
    record = '{"puzzle":[' + ",".join([row] * 9) + "]}"
    records = (record % tuple(puzzle) for puzzle in puzzles.decode().replace(".", "0").split())
    path = bench.write("input.json", f"[{','.join(records)}]".encode())
    peak = peak_memory([bench.program, "solve", path, "-o", bench.output])
    checks.solutions(bench.output.read_bytes(), puzzles)
    path.unlink()
    bench.notes.append(f"Peak memory for a million puzzles as minified JSON: {peak / 1e6:.1f} MB.")
    return []


EXPERIMENTS: dict[str, Callable[[Bench], Iterator[Row] | list[Row]]] = {
    "csv": table,
    "json-memory": json_memory,
}
