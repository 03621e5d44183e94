"""Sets of puzzles: read from a folder or made by Gridsmith, and perhaps disguised."""

import random

from .bench import Bench, require
from .checks import LINE

# The public lists (17-clue, top1465, hardest) cannot be made here.
RECIPES = {
    "easy": "puzzles 5000 --level easy --clues 32-36",
    "minimal": "puzzles 10000",
    "expert": "puzzles 1000 --level expert",
    "several-solutions": "puzzles 10000",
}


def load(bench: Bench, name: str) -> bytes | None:
    """A set as lines of 81 characters, if it is given or can be made."""
    if bench.sets and (path := bench.sets / f"{name}.txt").exists():
        lines = path.read_bytes().replace(b"0", b".").split()
        well_formed = all(len(line) == 81 for line in lines)
        require(bool(lines) and well_formed, f"{path} is not 81 characters a line")
    elif name in RECIPES:
        lines = bench.ask(f"{RECIPES[name]} --seed 1 --format line").split()
        if name == "several-solutions":
            # A minimal puzzle has several solutions once any clue is gone.
            lines = [line.replace(bytes([max(line)]), b".", 1) for line in lines]
    else:
        bench.notes.append(f"No {name}.txt was given with --sets.")
        return None
    return b"\n".join(lines) + b"\n"


def repeated(bench: Bench, puzzles: bytes, count: int) -> bytes:
    """The set over and over, to `count` puzzles."""
    text = (puzzles * -(-count * LINE // len(puzzles)))[: count * LINE]
    if not bench.disguise:
        return text
    chance = random.Random(1)
    step = 500 * LINE
    blocks = (disguised(text[at : at + step], chance) for at in range(0, len(text), step))
    lines = b"".join(blocks).splitlines(keepends=True)
    chance.shuffle(lines)
    return b"".join(lines)


def disguised(puzzles: bytes, chance: random.Random) -> bytes:
    """The same puzzles, with digits relabelled, lines reordered and perhaps transposed."""

    def order() -> list[int]:
        thirds = chance.sample(range(3), 3)
        return [3 * third + i for third in thirds for i in chance.sample(range(3), 3)]

    rows, columns = order(), order()
    down, across = chance.choice([(9, 1), (1, 9)])
    moved = bytearray(puzzles)
    for cell in range(81):
        source = rows[cell // 9] * down + columns[cell % 9] * across
        moved[cell::LINE] = puzzles[source::LINE]
    labels = bytes(chance.sample(b"123456789", 9))
    return bytes(moved).translate(bytes.maketrans(b"123456789", labels))
