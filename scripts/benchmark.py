#!/usr/bin/env python3
"""Times Gridsmith beside any other programs, checks every output, and prints a table.

docs/performance.md explains the method.
"""

import argparse
import shlex
import sys
import tempfile
from pathlib import Path

from benchmarking import (
    baseline,
    canonical,
    counting,
    grading,
    patterns,
    queens,
    reading,
    sudoku,
    variants,
)
from benchmarking.bench import ROLES, Bench, Invalid, Peer, Row
from benchmarking.report import chart, table

EXPERIMENTS = {
    **sudoku.EXPERIMENTS,
    **counting.EXPERIMENTS,
    **canonical.EXPERIMENTS,
    **patterns.EXPERIMENTS,
    **reading.EXPERIMENTS,
    **grading.EXPERIMENTS,
    **variants.EXPERIMENTS,
    **queens.EXPERIMENTS,
}

EPILOG = "\n".join(
    [
        "roles, and what their commands must do:",
        *(f"  {role:9} {duty}" for role, duty in ROLES.items()),
        "",
        "examples:",
        "  scripts/benchmark.py --baseline ~/gridsmith-0.1.0/gridsmith-cli",
        "  scripts/benchmark.py --rows easy minimal --peer 'solve:mine=./mine {input} {output}'",
    ]
)


def peer(text: str) -> Peer:
    label, _, command = text.partition("=")
    role, _, name = label.partition(":")
    if role not in ROLES or not name or not command:
        raise argparse.ArgumentTypeError(
            f"expected ROLE:NAME=COMMAND, with a role from {', '.join(ROLES)}"
        )
    return Peer(role, name, shlex.split(command))


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    built = Path(__file__).parent.parent / "target/release/gridsmith-cli"
    add("--program", type=Path, default=built, help="default: the release build")
    add(
        "--baseline",
        type=Path,
        metavar="PROGRAM",
        help="time against this earlier gridsmith-cli instead of peers",
    )
    add(
        "--rows",
        nargs="+",
        metavar="ROW",
        help=f"any of {', '.join(EXPERIMENTS)}; with --baseline, {', '.join(baseline.EXPERIMENTS)}",
    )
    add(
        "--sets",
        type=Path,
        metavar="FOLDER",
        help="take puzzles from FOLDER/easy.txt and so on, 81 characters a line",
    )
    add(
        "--variants",
        type=Path,
        metavar="FOLDER",
        help="take other sizes and rules from FOLDER/killer-tarek.txt and so on",
    )
    add(
        "--peer",
        type=peer,
        action="append",
        default=[],
        metavar="ROLE:NAME=COMMAND",
        help="a program to compare with; may be repeated",
    )
    add("--runs", type=int, default=5, help="runs of each program (default: 5)")
    add("--disguise", action="store_true", help="shuffle and relabel the puzzles")
    add("--cpu-time", action="store_true", help="time the processor, not the clock")
    add("--chart", type=Path, metavar="FILE", help="also draw the table as SVG")
    add("--scratch", type=Path, metavar="FOLDER", help="where to write; needs 3 GB")
    options = parser.parse_args()
    if not options.program.is_file():
        parser.error(f"there is no {options.program}; run `cargo build --release`")
    if options.baseline and not options.baseline.is_file():
        parser.error(f"there is no {options.baseline}")
    if options.baseline and options.peer:
        parser.error("--baseline cannot be combined with --peer")
    options.experiments = baseline.EXPERIMENTS if options.baseline else EXPERIMENTS
    options.rows = options.rows or list(options.experiments)
    if unknown := [name for name in options.rows if name not in options.experiments]:
        parser.error(f"there is no row {unknown[0]}; choose from {', '.join(options.experiments)}")
    for folder in (options.sets, options.variants):
        if folder and not folder.is_dir():
            parser.error(f"there is no folder {folder}")
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    return options


def main() -> int:
    options = arguments()
    rows: list[Row] = []
    failed = False
    with tempfile.TemporaryDirectory(dir=options.scratch) as folder:
        bench = Bench(
            program=options.program.resolve(),
            folder=Path(folder).resolve(),
            sets=options.sets,
            variants=options.variants,
            peers=options.peer,
            runs=options.runs,
            disguise=options.disguise,
            cpu_time=options.cpu_time,
            baseline=options.baseline and options.baseline.resolve(),
        )
        for name in options.rows:
            print(f"{name}...", file=sys.stderr)
            try:
                rows.extend(options.experiments[name](bench))
            except Invalid as error:
                bench.notes.append(f"The {name} rows FAILED: {error}.")
                failed = True
    print(table(rows), *bench.notes, sep="\n\n")
    if options.chart:
        options.chart.write_text(chart(rows), encoding="utf-8")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
