"""Checks of whole files that share nothing with any solver.

A million boards are too many for a Python loop. So the same cell of every board is
sliced out as one huge integer, with a byte for each board, and all are tested at once.
"""

from collections.abc import Callable
from functools import reduce
from itertools import pairwise
from operator import or_
from pathlib import Path

from .bench import require

LINE = 82
UNITS = [
    *([row * 9 + i for i in range(9)] for row in range(9)),
    *([i * 9 + column for i in range(9)] for column in range(9)),
    *([box // 3 * 27 + box % 3 * 3 + i // 3 * 9 + i % 3 for i in range(9)] for box in range(9)),
]


def table(value: Callable[[int], int]) -> bytes:
    return bytes(map(value, range(256)))


BIT_OF_1_TO_8 = table(lambda byte: 1 << byte - 49 if byte in b"12345678" else 0)
ONES_IF_9 = table(lambda byte: 255 * (byte == ord("9")))
ONES_IF_GIVEN = table(lambda byte: 255 * (byte in b"123456789"))
ONE_IF_QUEEN = table(lambda byte: byte == ord("X"))


def number(column: bytes) -> int:
    return int.from_bytes(column, "little")


def boards(text: bytes, count: int) -> None:
    """`text` is `count` valid completed boards, one a line."""
    require(len(text) == count * LINE, f"not {count:,} lines of 81 characters")
    require(text[81::LINE] == b"\n" * count, "a line has the wrong length")
    full = number(b"\xff" * count)
    columns = [text[cell::LINE] for cell in range(81)]
    for digits in (BIT_OF_1_TO_8, ONES_IF_9):
        cells = [number(column.translate(digits)) for column in columns]
        for unit in UNITS:
            seen = reduce(or_, (cells[cell] for cell in unit))
            require(seen == full, "a board is not valid")


def distinct_boards(text: bytes, count: int) -> None:
    boards(text, count)
    require(len(set(text.split())) == count, "a board repeats")


def solutions(text: bytes, puzzles: bytes) -> None:
    boards(text, len(puzzles) // LINE)
    for cell in range(81):
        givens = puzzles[cell::LINE]
        changed = number(givens) ^ number(text[cell::LINE])
        require(not changed & number(givens.translate(ONES_IF_GIVEN)), "a given changed")


def as_grids(lines: bytes) -> bytes:
    count = len(lines) // LINE
    grids = bytearray((b"0 0 0 0 0 0 0 0 0\n" * 9 + b"\n") * count)
    for cell in range(81):
        grids[2 * cell :: 163] = lines[cell::LINE].replace(b".", b"0")
    return bytes(grids[:-1])


def as_lines(grids: bytes) -> bytes:
    """Completed boards in the `grid` format, which must be exact, as lines."""
    count = (len(grids) + 1) // 163
    require(len(grids) + 1 == count * 163, "not a whole number of grids")
    lines = bytearray(b"\n" * LINE * count)
    for cell in range(81):
        lines[cell::LINE] = grids[2 * cell :: 163]
    require(as_grids(bytes(lines)) == grids, "not in the grid format")
    return bytes(lines)


def queens_listing(path: Path, n: int, total: int) -> None:
    """The file is `total` solutions as boards, in rising order, and their sum."""
    size = n * (2 * n + 1) + 1
    last = b""
    with path.open("rb") as file:
        for done in range(0, total, 20_000):
            count = min(20_000, total - done)
            found = [last, *queens_columns(file.read(count * size), n, count)]
            require(all(a < b for a, b in pairwise(found)), "not in rising order")
            last = found[-1]
        require(file.read() == b"sum=%d\n" % total, "the sum is wrong")


def queens_columns(text: bytes, n: int, count: int) -> list[bytes]:
    """The columns of each of `count` boards, which must be solutions."""
    empty = (b"0 " * n + b"\n") * n + b"\n"
    require(text.replace(b"X", b"0") == empty * count, "not in the board format")
    ones = number(b"\x01" * count)
    taken: dict[tuple[str, int], int] = {}
    columns = bytearray(n * count)
    for row in range(n):
        place = 0
        for column in range(n):
            square = text[row * (2 * n + 1) + 2 * column :: len(empty)]
            queen = number(square.translate(ONE_IF_QUEEN))
            place += column * queen
            lines = {"-": row, "|": column, "/": row + column, "\\": row - column}
            for line in lines.items():
                require(not taken.get(line, 0) & queen, "two queens attack each other")
                taken[line] = taken.get(line, 0) | queen
        require(taken["-", row] == ones, "a row has no queen")
        columns[row::n] = place.to_bytes(count, "little")
    return [bytes(columns[board * n : board * n + n]) for board in range(count)]
