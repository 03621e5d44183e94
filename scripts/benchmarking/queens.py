"""The queens experiments. Each runs one race and gives its rows of the table."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from . import checks
from .bench import Bench, Row, require

# OEIS A000170.
PUBLISHED = {15: 2_279_184, 17: 95_815_104, 18: 666_090_624, 19: 4_968_057_848}


def counted(n: int, output: Path) -> None:
    numbers = re.findall(rb"\d+", re.sub(rb"[,']", b"", output.read_bytes()))
    require(PUBLISHED[n] in map(int, numbers), f"the count for N = {n} is wrong")


def count(n: int, bench: Bench) -> Iterator[Row]:
    check = partial(counted, n)
    ours = bench.ours(f"queens {n} --count --threads 1", check)
    two_threads = bench.ours(f"queens {n} --count --threads 2", check)
    peers = bench.others("queens", check, n=n)
    halves = bench.others("halves", check, n=n)
    bench.race(ours, *[two_threads] * (n == 18), *peers, *halves)
    job = f"Count queens, N = {n}"
    yield Row(job, ours, peers)
    if halves:
        yield Row(job, ours, halves, as_share=True)
    if n == 18:
        ours.name = "one thread"
        yield Row(f"{job}, two threads", two_threads, [ours])


def listing(bench: Bench) -> Iterator[Row]:
    listed = partial(checks.queens_listing, n=15, total=PUBLISHED[15])
    ours = bench.ours("queens 15", listed)
    counters = bench.others("textbook", partial(counted, 15), n=15)
    bench.race(ours, *counters)
    job = "List N = 15, all cores, against only counting"
    yield Row(job, ours, counters, as_share=True)


EXPERIMENTS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    **{f"queens-{n}": partial(count, n) for n in (17, 18, 19)},
    "listing": listing,
}
