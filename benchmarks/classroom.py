"""Grading a class on the whole built-in course, from a Moodle archive."""
import json
import zipfile
from pathlib import Path

from measure import Job, costs

PUPILS = 30
# One program in so many has a slip, which costs a film of its failing run.
SLIP_EVERY = 5
SLIP = "(prendre 'licorne)"


def grade(bambin: str, course: Path, pupils: int, same_text: bool) -> Job:
    solutions = {path.name.removesuffix(".solution.scm"): path.read_text("utf-8") for path in sorted(course.glob("*.solution.scm"))}
    wanted = {}
    with zipfile.ZipFile(f"moodle{pupils}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for pupil in range(pupils):
            name, programs = f"Élève {pupil}", {}
            for rank, (exercise, solution) in enumerate(solutions.items()):
                passes = wanted[name, exercise] = (rank if same_text else pupil + rank) % SLIP_EVERY != 0
                # Bambin marks a text only once, and flags those who share a comment.
                programs[exercise] = f"; {'au tableau' if same_text else name}\n" + (solution if passes else f"(tourner-droite) {SLIP}\n{solution}")
            hand_in = {"format": 1, "pupil": name, "course": "Le cours de Bambin", "programs": programs}
            archive.writestr(f"{name}_{pupil}_assignsubmission_file/{name}.bambin", json.dumps(hand_in))

    def marks_are_right(_: str) -> bool:
        rows = json.loads(Path(f"marks{pupils}/classe.json").read_text("utf-8"))["pupils"]
        return wanted == {(row["name"], exercise): cell["passed"] for row in rows for exercise, cell in row["exercises"].items()}

    return Job([bambin, "grade", "bambin:", f"moodle{pupils}.zip", "--out", f"marks{pupils}"], marks_are_right)


def report_megabytes(pupils: int) -> float:
    return sum(path.stat().st_size for path in Path(f"marks{pupils}").rglob("*") if path.is_file()) / 1e6


def report(bambin: str, course: Path) -> None:
    sizes = (PUPILS, 10 * PUPILS)
    print("\n| texts | pupils | clock | processor | peak memory | reports |\n|---|---|---|---|---|---|")
    for texts, same_text in (("all different", False), ("all the same", True)):
        measured = costs(*(grade(bambin, course, pupils, same_text) for pupils in sizes), rounds=3)
        small, large = ((cost.seconds, cost.processor_seconds, cost.megabytes, report_megabytes(pupils)) for pupils, cost in zip(sizes, measured))
        for pupils, (clock, processor, memory, reports) in zip(sizes, (small, large)):
            print(f"| {texts} | {pupils} | {clock:.1f} s | {processor:.1f} s | {memory:.0f} MB | {reports:.1f} MB |")
        print("| | ratio | " + " | ".join(f"{more / less:.1f}x" for less, more in zip(small, large)) + " |", flush=True)
