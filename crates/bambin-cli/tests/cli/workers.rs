//! Grading when processes die. The workers are found through Linux's `/proc`.

use std::process::Child;
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::json;

use crate::call::{Call, bambin};
use crate::check::{EXERCISE, SOLUTION};
use crate::grade::{notes, verdicts};

/// The first program keeps the only worker busy for minutes.
fn class() -> Call {
    let exercise = EXERCISE.replace("(essais 3)", "(essais 3) (temps-max 60)");
    bambin()
        .file("e.scm", exercise)
        .file("c/a.scm", "(tant-que oui 1)")
        .file("c/b.scm", SOLUTION)
        .file("c/c.scm", "(repeter 5 (avancer))")
}

fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

/// The fields of a process's status that follow its name: its state, its parent, and so on.
fn status(process: i32) -> Option<Vec<String>> {
    let line = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    Some(line.rsplit_once(") ")?.1.split(' ').map(str::to_owned).collect())
}

/// Starts grading, and waits until the worker has computed for a fifth of a second.
fn start(call: &Call) -> (Child, i32) {
    let grader = call.command("grade e.scm c --out n --jobs 1").spawn().unwrap();
    let is_busy_child = |fields: Vec<String>| {
        fields[1] == grader.id().to_string() && fields[11].parse::<u32>().unwrap() > 20
    };
    let worker = wait_for(|| {
        let mut processes = fs::read_dir("/proc")
            .ok()?
            .flatten()
            .filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        processes.find(|process| status(*process).is_some_and(is_busy_child))
    });
    (grader, worker)
}

fn signal(process: i32, signal: i32) {
    // SAFETY: it takes no pointer, and the process is one that this test started.
    assert_eq!(unsafe { libc::kill(process, signal) }, 0);
}

#[test]
fn a_killed_worker_costs_one_verdict() {
    let call = class();
    let (mut grader, worker) = start(&call);
    signal(worker, libc::SIGKILL);
    assert!(grader.wait().unwrap().success());
    assert_eq!(
        verdicts(&call),
        json!([["a.scm", 0, "worker-died"], ["b.scm", 3, null], ["c.scm", 1, null]])
    );
    assert_eq!(notes(&call)["submissions"][0]["graded"], false);
    assert!(call.read("n/index.html").contains("arrêtée brutalement"));
}

#[test]
fn a_worker_past_its_deadline_is_replaced() {
    let call = class();
    call.run("grade e.scm c --out n --jobs 1 --deadline 5").status(0);
    assert_eq!(
        verdicts(&call),
        json!([["a.scm", 0, "time-limit"], ["b.scm", 3, null], ["c.scm", 1, null]])
    );
}

#[test]
fn an_interrupted_run_leaves_the_old_report_and_no_worker() {
    for interruption in [libc::SIGTERM, libc::SIGKILL] {
        let call = class().file("n/notes.json", "old");
        let (mut grader, worker) = start(&call);
        signal(grader.id() as i32, interruption);
        assert!(!grader.wait().unwrap().success());
        wait_for(|| status(worker).is_none_or(|fields| fields[0] == "Z").then_some(()));
        assert_eq!(
            (fs::read_dir(call.path("n")).unwrap().count(), call.read("n/notes.json")),
            (1, "old".to_owned())
        );
    }
}
