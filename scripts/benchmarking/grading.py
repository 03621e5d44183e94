"""Grading a class: sixty large files in one call, against a call for each."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from .bench import Bench, Contender, Row, require
from .sudoku import peak_memory

FILES = 60
BOARDS = 1_000_000
TASK = f"check --count {BOARDS} --corner 5 --strict --format csv"


def grade(bench: Bench) -> Iterator[Row]:
    source = bench.write("input.txt", bench.ask(f"generate {BOARDS} --corner 5 --seed 1"))
    folder = bench.folder / "class"
    folder.mkdir()
    paths = [folder / f"s{number:02}.txt" for number in range(1, FILES + 1)]
    for path in paths:
        os.link(source, path)

    def all_pass(output: Path) -> None:
        rows = [row for row in output.read_text().splitlines() if not row.startswith("file,")]
        require(rows == [f"{path},pass,{BOARDS},0," for path in paths], "a row is wrong")

    together = bench.ours(TASK, all_pass, folder)
    loop = f'for file; do "$0" {TASK} "$file" || exit; done'
    command = ["sh", "-c", loop, str(bench.program), *map(str, paths)]
    singly = Contender("one by one", command, all_pass, is_ours=True, prints=True)
    bench.race(singly, together)
    if Path("/proc/self/status").exists():
        one, all_files = (
            peak_memory([bench.program, *TASK.split(), path, "-o", bench.output]) / 1e6
            for path in (paths[0], folder)
        )
        bench.notes.append(
            f"Peak memory of check: {one:.1f} MB for one file of a million boards, "
            f"{all_files:.1f} MB for {FILES}."
        )
    for path in [source, *paths]:
        path.unlink()
    yield Row(f"Grade {FILES} files of a million boards", together, [singly], as_share=True)


EXPERIMENTS: dict[str, Callable[[Bench], Iterator[Row] | list[Row]]] = {"grade": grade}
