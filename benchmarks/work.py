"""The jobs that `bambin` is given."""
import json
from pathlib import Path

from measure import Job, saved

TRIALS = 20

EXERCISE = f"""(exercice (format 1) (titre "Le champ") (essais {TRIALS})
  (preparer (set! limite-x (+ 6 (hasard 5))) (creer-monde) (creer-objet radis)
            (repeter 4 (poser-dans-le-monde (hasard limite-x) 0 radis)))
  (but "Le champ est vide" (= 0 (compter-dans-le-monde radis))))"""

SOLUTION = """(apprendre arracher (tant-que (objet-ici? radis) (prendre radis)))
(arracher)
(tant-que (peut-avancer?) (avancer) (arracher))"""


def run(bambin: str, name: str, program: str, actions: int, *flags: str) -> Job:
    command = [bambin, "run", saved(name, program), "--json", "--max-actions", "0", *flags]
    return Job(command, lambda output: json.loads(output)["actions"] == actions)


def laps(bambin: str, actions: int) -> Job:
    """Round the edge of the board, turning left, since that is Karel's only turn."""
    program = f"(placer-tortue 0 9 est) (repeter {actions // 40} (repeter 4 (repeter 9 (avancer)) (tourner-gauche)))"
    return run(bambin, f"laps{actions}.scm", program, actions)


def grade(bambin: str, pupils: int) -> Job:
    for pupil in range(pupils):
        saved(f"class{pupils}/{pupil}.scm", f"(define numero {pupil})\n{SOLUTION}")

    def all_passed(_: str) -> bool:
        marks = json.loads(Path("marks/notes.json").read_text())["submissions"]
        return [mark["trials_passed"] for mark in marks] == [TRIALS] * pupils

    return Job([bambin, "grade", saved("champ.scm", EXERCISE), f"class{pupils}", "--out", "marks"], all_passed)
