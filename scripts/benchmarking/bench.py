"""Running programs in turn, timing them, and holding each output to its check."""

import os
import re
import resource
import subprocess
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

ROLES = {
    "solve": "solve {input} into {output}, one thread, proving uniqueness",
    "portable": "the same, and be the yardstick of the portable kernel too",
    "boards": "write {count} random boards to {output}, one a line",
    "puzzles": "write {count} minimal puzzles to {output}, one a line",
    "sat": "print each puzzle's count of solutions in {input}, up to {limit}, first on its line",
    "killer": "the same, for killers",
    "variant": "the same, for the rule that the name of {input} ends in",
    "solo": "print {count} puzzles, one a line, for the {parameters} of Tatham's Solo",
    "count": "write the number of solutions of each line of {input} to {output}, one thread",
    "canonical": "write the minlex form of each line of {input} to {output}, one thread",
    "write": "write {bytes} bytes to {output}: the floor for any generator",
    "queens": "print the number of solutions for {n} queens, one thread",
    "halves": "the same, as a bare prototype of joining halves",
    "textbook": "the same, by plain backtracking on bit masks",
}

# A program that has taken this long in all gets no more runs.
PATIENCE_SECONDS = 10.0


class Invalid(Exception):
    """A program failed, or its output is wrong."""


def require(condition: bool, fault: str) -> None:
    if not condition:
        raise Invalid(fault)


@dataclass(frozen=True)
class Peer:
    role: str
    name: str
    command: list[str]


@dataclass
class Contender:
    """A command, the check of what it writes, and its times so far."""

    name: str
    command: list[str]
    check: Callable[[Path], None]
    is_ours: bool
    # Whether the result is on standard output rather than in the output file.
    prints: bool = False
    exit_code: int = 0
    environment: dict[str, str] = field(default_factory=dict)
    times: list[float] = field(default_factory=list)
    accepted: set[int] = field(default_factory=set)
    disqualified: bool = False

    @property
    def best(self) -> float:
        return min(self.times)


@dataclass(frozen=True)
class Row:
    job: str
    ours: Contender
    others: list[Contender]
    # Whether the ratio is a share of the other's time, rather than a speed-up.
    as_share: bool = False

    @property
    def rivals(self) -> list[Contender]:
        """Those with valid output, fastest first."""
        valid = (other for other in self.others if not other.disqualified)
        return sorted(valid, key=lambda other: other.best)

    @property
    def ratio(self) -> float | None:
        if not self.rivals:
            return None
        speed_up = self.rivals[0].best / self.ours.best
        return 1 / speed_up if self.as_share else speed_up


@dataclass
class Bench:
    program: Path
    folder: Path
    sets: Path | None
    variants: Path | None
    peers: list[Peer]
    runs: int
    disguise: bool
    cpu_time: bool
    baseline: Path | None
    notes: list[str] = field(default_factory=list)

    @property
    def output(self) -> Path:
        return self.folder / "output.txt"

    def ask(self, arguments: str, given: bytes = b"") -> bytes:
        """What Gridsmith prints. It is not timed."""
        command = [str(self.program), *arguments.split()]
        done = subprocess.run(command, input=given, capture_output=True, check=False)
        require(done.returncode == 0, f"{arguments}: {done.stderr.decode().strip()}")
        return done.stdout

    def write(self, name: str, data: bytes, copies: int = 1) -> Path:
        """An input file, synced so that writing it back disturbs no run."""
        path = self.folder / name
        with path.open("wb") as file:
            for _ in range(copies):
                file.write(data)
            file.flush()
            os.fsync(file.fileno())
        return path

    def ours(self, arguments: str, check: Callable[[Path], None], *paths: Path) -> Contender:
        command = [str(self.program), *arguments.split(), *map(str, paths)]
        command += ["-o", str(self.output)]
        return Contender("Gridsmith", command, check, is_ours=True)

    def others(self, role: str, check: Callable[[Path], None], **values: object) -> list[Contender]:
        return [
            Contender(
                peer.name,
                [word.format(output=self.output, **values) for word in peer.command],
                check,
                is_ours=False,
                prints=not any("{output}" in word for word in peer.command),
            )
            for peer in self.peers
            if peer.role == role
        ]

    def race(self, *contenders: Contender) -> None:
        """Runs them in turn, round after round, so that all meet the same noise."""
        for _ in range(self.runs):
            for contender in contenders:
                if contender.disqualified or sum(contender.times) > PATIENCE_SECONDS:
                    continue
                try:
                    self.run(contender)
                except (Invalid, OSError) as error:
                    if contender.is_ours:
                        raise Invalid(error) from error
                    contender.disqualified = True
                    self.notes.append(f"{contender.name} is left out once: {error}.")

    def run(self, contender: Contender) -> None:
        """Times the whole process, writing a new file, and then checks the file."""
        self.output.unlink(missing_ok=True)
        environment = {**os.environ, "GRIDSMITH_SIMD": "", **contender.environment}
        clock = children_time if self.cpu_time else time.perf_counter
        started = clock()
        done = subprocess.run(contender.command, env=environment, capture_output=True, check=False)
        contender.times.append(clock() - started)
        said = done.stderr.decode(errors="replace").strip()
        require(done.returncode == contender.exit_code, f"exit code {done.returncode}: {said}")
        # A SAT solver is not charged for turning the puzzles into clauses.
        if own := re.search(r"([\d.]+) s in the solver", said):
            contender.times[-1] = float(own[1])
        if contender.prints:
            self.output.write_bytes(done.stdout)
        # The same bytes need not be checked twice.
        digest = checksum(self.output)
        if digest not in contender.accepted:
            contender.check(self.output)
            contender.accepted.add(digest)
        self.output.unlink()


def children_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def checksum(path: Path) -> int:
    digest = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest = zlib.crc32(block, digest)
    return digest
