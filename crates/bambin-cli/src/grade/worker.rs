//! A worker process, from both sides of its pipes.
//!
//! Each message is one line of JSON. The worker gets the exercise, then programs, and answers each
//! program with a [`Mark`].

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, thread};

use bambin::Source;
use bambin_messages::{MessageKey, key};
use serde_json::{Value, json};

use super::mark::{Mark, Standing};
use crate::failure::{Exit, Status};
use crate::messages::language;
use crate::problem::Problem;
use crate::{exercises, json, memory};

/// What the author's and the pupil's interpreters may hold together.
const MEMORY: usize = 192 << 20;

/// The worker's own side.
pub fn serve() -> Exit {
    memory::cap_above(MEMORY);
    let (sender, sources) = mpsc::channel();
    // The pipe closes however the parent ends, even in the middle of a program.
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            let Ok((name, text)) = serde_json::from_str::<(String, String)>(&line) else { break };
            sender.send(Source::new(name, text)).ok();
        }
        std::process::exit(0);
    });
    let Ok(exercise) = sources.recv() else { return Ok(Status::Unusable) };
    let mut checker = exercises::checker(&exercise)?;
    for program in sources {
        // If the cap on memory ends the process, its error is the answer.
        json::expect_answer("");
        json::print(&Mark::of(&mut checker, &program))?;
    }
    Ok(Status::Success)
}

/// The parent's side. Dropping it ends the process.
pub struct Worker {
    process: Child,
    requests: Sender<String>,
    answers: Receiver<String>,
}

impl Worker {
    pub fn start(exercise: &Source) -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.args(["grade-worker", "--lang", language().tag()]);
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (mut input, output) =
            process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        let ((requests, waiting), (sender, answers)) = (mpsc::channel::<String>(), mpsc::channel());
        // Each pipe has its thread, so that a hung worker can block neither a write nor a read.
        thread::spawn(move || waiting.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let worker = Self { process, requests, answers };
        worker.send(exercise);
        Ok(worker)
    }

    /// A dead worker shows when its answer is awaited.
    fn send(&self, source: &Source) {
        self.requests.send(format!("{}\n", json!([source.name(), source.text()]))).ok();
    }

    /// `Err` is the mark of a program that the worker did not survive.
    pub fn grade(&self, program: &Source, deadline: Duration) -> Result<Mark, Box<Mark>> {
        let lost = |code, key: MessageKey| {
            let problem =
                Problem::Own { code, message: key.into(), file: Some(program.name().to_owned()) };
            Mark::without_trial(Standing::Ungraded, &problem)
        };
        self.send(program);
        let line = match self.answers.recv_timeout(deadline) {
            Err(RecvTimeoutError::Timeout) => {
                return Err(lost("time-limit", key!("worker-late")).into());
            }
            answer => answer.unwrap_or_default(),
        };
        serde_json::from_str(&line).map_err(|_| {
            let answer: Value = serde_json::from_str(&line).unwrap_or_default();
            Box::new(match &answer["error"] {
                Value::Null => lost("worker-died", key!("worker-died")),
                error => Mark::without_trial(Standing::Failed, error),
            })
        })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
