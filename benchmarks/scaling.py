"""What ten times the work costs."""
import json
from collections.abc import Callable
from functools import partial

import work
from measure import Job, costs, saved


def long_program(bambin: str, lines: int) -> Job:
    return work.run(bambin, f"long{lines}.scm", "(repeter 2 (tourner-droite))\n" * lines, 2 * lines)


def long_word(bambin: str, lines: int) -> Job:
    program = "(apprendre danse\n" + "(si oui (tourner-droite))\n" * lines + ") (danse)"
    return work.run(bambin, f"word{lines}.scm", program, lines)


def full_world(bambin: str, walls: int) -> Job:
    lines = (f"Wall {1 + 2 * (wall % 500)} {1 + wall // 500} N\n" for wall in range(walls))
    world = saved(f"walls{walls}.wld", "Robot 1 1 E 0\n" + "".join(lines))
    return Job([bambin, "show", world, "--json"], lambda output: len(json.loads(output)["world"]["walls"]) == walls)


def report(bambin: str) -> None:
    kinds: list[tuple[str, int, Callable[[int], Job]]] = [
        ("lines of a program", 20_000, partial(long_program, bambin)),
        ("lines of one taught word", 20_000, partial(long_word, bambin)),
        ("walls in a world", 20_000, partial(full_world, bambin)),
        ("actions", 4_000_000, partial(work.laps, bambin)),
        ("programs to grade", 100, partial(work.grade, bambin)),
    ]
    print("\n| work | once | ten times | time ratio |\n|---|---|---|---|")
    for name, size, job in kinds:
        small, large = costs(job(size), job(10 * size))
        print(f"| {size:,} {name} | {small} | {large} | {large.seconds / small.seconds:.1f}x |", flush=True)
