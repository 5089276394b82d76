"""Grading a class on the whole built-in course, from a Moodle archive."""
import json
import zipfile
from pathlib import Path

from measure import Job, costs

PUPILS = 30
# One program in so many has a slip, which costs a film of its failing run.
SLIP_EVERY = 5
SLIP = "(prendre 'licorne)"


def grade(bambin: str, course: Path, pupils: int) -> Job:
    solutions = {path.name.removesuffix(".solution.scm"): path.read_text("utf-8") for path in sorted(course.glob("*.solution.scm"))}
    wanted = {}
    with zipfile.ZipFile(f"moodle{pupils}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for pupil in range(pupils):
            name, programs = f"Élève {pupil}", {}
            for rank, (exercise, solution) in enumerate(solutions.items()):
                passes = wanted[name, exercise] = (pupil + rank) % SLIP_EVERY != 0
                # No two texts are the same, since Bambin marks a text only once.
                programs[exercise] = f"; {name}\n" + (solution if passes else f"(tourner-droite) {SLIP}\n{solution}")
            hand_in = {"format": 1, "pupil": name, "course": "Le cours de Bambin", "programs": programs}
            archive.writestr(f"{name}_{pupil}_assignsubmission_file/{name}.bambin", json.dumps(hand_in))

    def marks_are_right(_: str) -> bool:
        rows = json.loads(Path(f"marks{pupils}/classe.json").read_text("utf-8"))["pupils"]
        return wanted == {(row["name"], exercise): cell["passed"] for row in rows for exercise, cell in row["exercises"].items()}

    return Job([bambin, "grade", "bambin:", f"moodle{pupils}.zip", "--out", f"marks{pupils}"], marks_are_right)


def report(bambin: str, course: Path) -> None:
    sizes = (PUPILS, 10 * PUPILS)
    small, large = costs(*(grade(bambin, course, pupils) for pupils in sizes), rounds=3)
    print("\n| pupils | clock | processor | peak memory |\n|---|---|---|---|")
    for pupils, cost in zip(sizes, (small, large)):
        print(f"| {pupils} | {cost.seconds:.1f} s | {cost.processor_seconds:.1f} s | {cost.megabytes:.0f} MB |")
    ratios = (large.seconds / small.seconds, large.processor_seconds / small.processor_seconds, large.megabytes / small.megabytes)
    print("| ratio | " + " | ".join(f"{ratio:.1f}x" for ratio in ratios) + " |", flush=True)
