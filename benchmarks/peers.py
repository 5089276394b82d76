"""The same work in Bambin and in a peer."""
import subprocess
import sys
from pathlib import Path

import work
from measure import Cost, Job, costs, saved

STANFORDKAREL = "stanfordkarel==0.2.7"
REKAREL = "@rekarel/core@3.0.1"

# `next` is the quickest way to drive this runtime: `step` also stops at each line.
REKAREL_DRIVER = """const { compile, World } = require(process.argv[2]);
const world = new World(10, 10);
world.maxInstructions = Infinity;
world.rotate("ESTE");
world.runtime.load(compile(require("fs").readFileSync(process.argv[3], "utf8"), false)[0]);
while (world.runtime.next());
const { error, moveCount, turnLeftCount } = world.runtime.state;
console.log(error ?? moveCount + turnLeftCount);"""

STANFORDKAREL_DRIVER = """from stanfordkarel.karel_program import KarelProgram
karel = KarelProgram("one.w")
karel.move()
print(karel.avenue)"""

FOLLOWER = """(placer-tortue 0 9 est)
(apprendre tourner-a-droite (repeter 3 (tourner-gauche)))
(apprendre longer
  (si (peut-aller? droite) (tourner-a-droite))
  (tant-que (pas (peut-avancer?)) (tourner-gauche))
  (avancer))
(repeter 3600000 (longer))"""

KAREL_FOLLOWER = """class program {
  void turnright() { iterate (3) turnleft(); }
  void follow() { if (rightIsClear) turnright(); while (frontIsBlocked) turnleft(); move(); }
  program() { iterate (3600000) follow(); }
}"""

KAREL_LAPS = "class program { program() { iterate (100000) iterate (4) { iterate (9) move(); turnleft(); } } }"


FIB = "(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))) (display (fib 30))"

# `factor` is x, or else the variable `turn`, which makes the procedure a closure.
LISTS = """(define (build n) (let loop ((i 0) (list '())) (if (= i n) list (loop (+ i 1) (cons i list)))))
(define (sum list) (if (null? list) 0 (+ (car list) (sum (cdr list)))))
(do ((turn 0 (+ turn 1))
     (total 0 (+ total (sum (map (lambda (x) (* x {factor})) (build 1000))))))
    ((= turn 2000) (display total)))"""


def install(folder: Path) -> None:
    subprocess.run([sys.executable, "-m", "venv", folder / "python"], check=True)
    subprocess.run([folder / "python/bin/pip", "install", "--quiet", STANFORDKAREL], check=True)
    subprocess.run(["npm", "install", "--silent", "--prefix", folder, REKAREL], check=True)


def row(name: str, ours: Cost, peer: str, theirs: Cost) -> None:
    print(f"| {name} | {ours} | `{peer}`: {theirs} | {theirs.seconds / ours.seconds:,.1f}x |", flush=True)


def report(bambin: str, folder: Path) -> None:
    install(folder)

    def rekarel(name: str, program: str, actions: int) -> Job:
        library = str(folder / "node_modules/@rekarel/core/dist/index.js")
        command = ["node", saved("driver.cjs", REKAREL_DRIVER), library, saved(name, program)]
        return Job(command, lambda output: output.strip() == str(actions))

    saved("one.w", "Dimension: (10, 10)\nKarel: (1, 1); east\n")
    python = str(folder / "python/bin/python")
    stanford = Job([python, saved("one.py", STANFORDKAREL_DRIVER)], lambda output: output.strip() == "2")

    print("| work | Bambin | peer | ratio |\n|---|---|---|---|")
    ours, theirs = costs(work.laps(bambin, 4_000_000), rekarel("laps.java", KAREL_LAPS, 4_000_000))
    row("4 million actions round the board", ours, "@rekarel/core", theirs)
    follower = work.run(bambin, "follower.scm", FOLLOWER, 3_999_999)
    ours, theirs = costs(follower, rekarel("follower.java", KAREL_FOLLOWER, 3_999_999))
    row("a wall follower, 4 million actions", ours, "@rekarel/core", theirs)
    ours, theirs = costs(work.run(bambin, "one.scm", "(avancer)", 1), stanford)
    row("cold start of a one-line program", ours, "stanfordkarel", theirs)
    ours, one = costs(work.grade(bambin, 100), stanford)
    trials = 100 * work.TRIALS
    row("grading 100 programs on 20 worlds", ours, "stanfordkarel", Cost(one.seconds * trials, one.processor_seconds * trials, one.megabytes))
    for name, program, printed in [
        ("`(fib 30)`", FIB, 832_040),
        ("building, mapping and summing 2,000 lists of 1,000", LISTS.format(factor="x"), 665_667_000_000),
        ("the same, mapping a closure", LISTS.format(factor="turn"), 998_500_500_000),
    ]:
        beside_guile(bambin, name, program, printed)


def beside_guile(bambin: str, name: str, program: str, printed: int) -> None:
    """Without its compiler, Guile interprets the program."""
    file = saved("plain.scm", program)
    commands = [bambin, "run", file], ["guile", "--no-auto-compile", file]
    ours, theirs = costs(*(Job(command, lambda output: output.strip() == str(printed)) for command in commands))
    row(name, ours, "guile", theirs)
