"""The Sudoku experiments. Each runs one race and gives its rows of the table."""

import math
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from . import checks, inputs
from .bench import Bench, Row, require
from .checks import LINE

MILLION = 1_000_000

# A short set is repeated until Gridsmith needs about this long for it.
LEAST_SECONDS = 0.3

SETS = ["easy", "17-clue", "minimal", "expert", "top1465", "hardest", "several-solutions"]


def long_enough(bench: Bench, puzzles: bytes) -> bytes:
    started = time.perf_counter()
    bench.ask("solve - --threads 1", puzzles)
    copies = math.ceil(LEAST_SECONDS / (time.perf_counter() - started))
    return inputs.repeated(bench, puzzles, copies * len(puzzles) // LINE)


def easy_million(bench: Bench) -> bytes:
    return inputs.repeated(bench, inputs.load(bench, "easy") or b"", MILLION)


def solve(name: str, bench: Bench) -> Iterator[Row]:
    if name == "easy":
        puzzles = easy_million(bench)
    elif once := inputs.load(bench, name):
        puzzles = long_enough(bench, once)
    else:
        return
    path, count = bench.write("input.txt", puzzles), len(puzzles) // LINE
    status, tally = (b"multiple", b"2") if "several" in name else (b"unique", b"1")
    statuses = bench.ask("solve - --format csv", puzzles).count(b",%s\n" % status)
    require(statuses == count, f"not every puzzle is {status.decode()}")

    def solved(output: Path) -> None:
        checks.solutions(output.read_bytes(), puzzles)

    def solved_or_counted(output: Path) -> None:
        text = output.read_bytes()
        if text != (tally + b"\n") * count:
            # Some programs write the puzzle and a comma before each solution.
            checks.solutions(re.sub(rb"(?m)^.{81},", b"", text), puzzles)

    ours = bench.ours("solve --threads 1", solved, path)
    portable = bench.ours("solve --threads 1", solved, path)
    portable.environment["GRIDSMITH_SIMD"] = "off"
    two_threads = bench.ours("solve --threads 2", solved, path)
    # The three write the same bytes, so one check serves them all.
    portable.accepted = two_threads.accepted = ours.accepted
    plain = bench.others("portable", solved_or_counted, input=path)
    peers = bench.others("solve", solved_or_counted, input=path) + plain
    bench.race(ours, portable, *[two_threads] * (name == "hardest"), *peers)
    require(len(ours.accepted) == 1, "the output depends on the kernel or the threads")
    yield Row(f"Solve {name} ({count:,})", ours, peers)
    yield Row(f"Solve {name}, portable kernel", portable, plain)
    if name == "hardest":
        ours.name = "one thread"
        yield Row("Solve hardest, two threads", two_threads, [ours])


def grid(bench: Bench) -> Iterator[Row]:
    puzzles = easy_million(bench)
    lines = bench.write("input.txt", puzzles)
    grids = bench.write("grids.txt", checks.as_grids(puzzles))

    def solved_as_lines(output: Path) -> None:
        checks.solutions(output.read_bytes(), puzzles)

    def solved_as_grids(output: Path) -> None:
        checks.solutions(checks.as_lines(output.read_bytes()), puzzles)

    line = bench.ours("solve --first --threads 1", solved_as_lines, lines)
    line.name = "lines to lines"
    from_lines = bench.ours("--threads 1 -s", solved_as_grids, lines)
    from_grids = bench.ours("--threads 1 -s", solved_as_grids, grids)
    from_grids.accepted = from_lines.accepted
    bench.race(line, from_lines, from_grids)
    yield Row("Solve easy with -s, lines to grids", from_lines, [line], as_share=True)
    yield Row("Solve easy with -s, grids to grids", from_grids, [line], as_share=True)


def shift(bench: Bench) -> Iterator[Row]:
    size = 163 * MILLION - 1

    def generated(output: Path) -> None:
        checks.distinct_boards(checks.as_lines(output.read_bytes()), MILLION)

    def written(output: Path) -> None:
        require(output.stat().st_size == size, "the file has the wrong size")

    ours = bench.ours(f"-c {MILLION}", generated)
    floor = bench.others("write", written, bytes=size)
    bench.race(ours, *floor)
    yield Row(f"-c {MILLION}, all cores", ours, floor, as_share=True)


def varied(bench: Bench) -> Iterator[Row]:
    def generated(output: Path) -> None:
        checks.distinct_boards(output.read_bytes(), MILLION)

    command = f"generate {MILLION} --seed 1 --format line --threads 1"
    ours = bench.ours(command, generated)
    peers = bench.others("boards", generated, count=MILLION)
    bench.race(ours, *peers)
    yield Row("A million varied boards", ours, peers)


def make_puzzles(bench: Bench) -> Iterator[Row]:
    def made(count: int, said: str, output: Path) -> None:
        text = output.read_bytes()
        require(len(set(text.split())) == count, f"not {count:,} different puzzles")
        checks.solutions(bench.ask("solve -", text), text)
        unique = bench.ask("solve - --format csv", text).count(b",unique\n")
        require(unique == count, "a puzzle has several solutions")
        if said:
            rows = bench.ask("rate -", text).decode().splitlines()
            rated = sum(said in row.split(",") for row in rows)
            require(rated == count, f"a puzzle is not rated as {said}")

    common = "--seed 1 --format line --threads 1"
    minimal = bench.ours(f"puzzles 30000 {common}", partial(made, 30_000, ""))
    levels = {
        level: bench.ours(f"puzzles 1000 --level {level} {common}", partial(made, 1_000, level))
        for level in ("easy", "medium", "hard", "expert")
    }
    x_wings = bench.ours(f"puzzles 100 --technique x-wing {common}", partial(made, 100, "X-wing"))
    peers = bench.others("puzzles", minimal.check, count=30_000)
    bench.race(minimal, *levels.values(), x_wings, *peers)
    yield Row("Make 30,000 minimal puzzles", minimal, peers)
    for level, ours in levels.items():
        job = f"Make 1,000 {level} puzzles, against 30,000 unrated"
        yield Row(job, ours, peers, as_share=True)
    job = "Make 100 puzzles that need an X-wing, against 30,000 unrated"
    yield Row(job, x_wings, peers, as_share=True)


def memory(bench: Bench) -> list[Row]:
    if not Path("/proc/self/status").exists():
        bench.notes.append("Peak memory is measured only on Linux.")
        return []
    puzzles = easy_million(bench)
    expected = bench.ask("solve -", puzzles)
    checks.solutions(expected, puzzles)
    peaks = []
    for millions in (1, 10):
        path = bench.write("input.txt", puzzles, copies=millions)
        peak = peak_memory([bench.program, "solve", path, "-o", bench.output])
        peaks.append(f"{peak / 1e6:.1f} MB for {millions} million puzzles")
        with bench.output.open("rb") as file:
            same = all(file.read(len(expected)) == expected for _ in range(millions))
            require(same and not file.read(1), "the solutions differ")
        bench.output.unlink()
        path.unlink()
    bench.notes.append(f"Peak memory, all cores: {', '.join(peaks)}.")
    return []


def peak_memory(command: list[Path | str]) -> int:
    """Read from /proc, since the figure from `wait4` would include this script's own."""
    peak = 0
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text(encoding="utf-8")
            if found := re.search(r"VmHWM:\s*(\d+) kB", status):
                peak = int(found[1]) * 1024
            time.sleep(0.002)
    require(process.returncode == 0, f"exit code {process.returncode}")
    return peak


EXPERIMENTS: dict[str, Callable[[Bench], Iterator[Row] | list[Row]]] = {
    **{name: partial(solve, name) for name in SETS},
    "grid": grid,
    "shift": shift,
    "varied": varied,
    "puzzles": make_puzzles,
    "memory": memory,
}
