"""Running commands in alternation, and checking that each did its work."""
import resource
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROUNDS = 7


@dataclass(frozen=True)
class Job:
    command: list[str]
    # Gets the standard output. A job that skipped its work must not be timed.
    did_its_work: Callable[[str], bool]


@dataclass(frozen=True)
class Cost:
    seconds: float
    # Of the process and its workers together.
    processor_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds * 1000:,.1f} ms, {self.megabytes:.0f} MB"


def saved(name: str, text: str) -> str:
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return name


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds(job: Job) -> tuple[float, float]:
    """On the clock, and on the processors."""
    start, used = time.perf_counter(), processor_seconds()
    done = subprocess.run(job.command, capture_output=True, text=True)
    elapsed = time.perf_counter() - start
    if done.returncode != 0 or not job.did_its_work(done.stdout):
        raise SystemExit(f"{job.command} failed:\n{done.stdout[:500]}\n{done.stderr[:500]}")
    return elapsed, processor_seconds() - used


def megabytes(job: Job) -> float:
    """Through GNU time, since a child of Python starts with Python's own peak."""
    subprocess.run(["time", "-f", "%M", "-o", "peak", *job.command], capture_output=True, check=True)
    return int(Path("peak").read_text()) * 1024 / 1e6


def costs(*jobs: Job, rounds: int = ROUNDS) -> list[Cost]:
    """The median times of each job, and the peak memory of its largest process."""
    peaks = [megabytes(job) for job in jobs]
    runs = zip(*([seconds(job) for job in jobs] for _ in range(rounds)))
    medians = ([statistics.median(times) for times in zip(*run)] for run in runs)
    return [Cost(clock, processor, peak) for (clock, processor), peak in zip(medians, peaks)]
