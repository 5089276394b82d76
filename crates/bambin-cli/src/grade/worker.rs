//! A worker process, from both sides of its pipes.
//!
//! Each message is one line of JSON. The worker gets an exercise, then programs for it, then maybe
//! another exercise. It answers each program with a [`Mark`].

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, thread};

use bambin::Source;
use bambin_classroom::{Mark, Marker, Standing};
use bambin_messages::{MessageKey, key};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::failure::{Exit, Status};
use crate::messages::language;
use crate::problem::Problem;
use crate::{exercises, json, memory};

/// What the author's and the pupil's interpreters may hold together.
const MEMORY: usize = 192 << 20;

/// The name and the text of a source.
type Text = (String, String);

/// An exercise, and how its programs are marked.
#[derive(Clone, Serialize, Deserialize)]
pub struct Setting {
    exercise: Text,
    /// The first unseen seed, and the solution.
    unseen: Option<(u64, Option<Text>)>,
    /// For each program.
    #[serde(skip)]
    deadline: Duration,
}

#[derive(Serialize, Deserialize)]
enum Request {
    Setting(Setting),
    Program(Text),
}

fn text(source: &Source) -> Text {
    (source.name().to_owned(), source.text().to_owned())
}

fn source((name, text): Text) -> Source {
    Source::new(name, text)
}

impl Setting {
    pub fn new(exercise: &Source, deadline: Duration) -> Self {
        Self { exercise: text(exercise), unseen: None, deadline }
    }

    pub fn with_unseen_worlds(self, first: u64, solution: Option<&Source>) -> Self {
        Self { unseen: Some((first, solution.map(text))), ..self }
    }

    fn into_marker(self) -> Result<Marker, bambin::Error> {
        let marker = Marker::new(exercises::checker(&source(self.exercise))?, language());
        Ok(match self.unseen {
            Some((first, solution)) => {
                marker.with_unseen_worlds(first, solution.map(source).as_ref())
            }
            None => marker,
        })
    }
}

/// The worker's own side.
pub fn serve() -> Exit {
    memory::cap_above(MEMORY);
    let (sender, requests) = mpsc::channel::<Request>();
    // The pipe closes however the parent ends, even in the middle of a program.
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            let Ok(request) = serde_json::from_str(&line) else { break };
            sender.send(request).ok();
        }
        std::process::exit(0);
    });
    let mut marker = None;
    for request in requests {
        match (request, &mut marker) {
            (Request::Setting(setting), marker) => {
                // What the last exercise holds must not count against the cap.
                *marker = None;
                *marker = Some(setting.into_marker()?);
            }
            (Request::Program(program), Some(marker)) => {
                // If the cap on memory ends the process, its error is the answer.
                json::expect_answer("");
                json::print(&marker.mark(&source(program)))?;
            }
            (Request::Program(_), None) => return Ok(Status::Unusable),
        }
    }
    Ok(Status::Success)
}

/// The parent's side. Dropping it ends the process.
pub struct Worker<'a> {
    /// The last one that it was sent.
    setting: Option<&'a Setting>,
    process: Child,
    requests: Sender<String>,
    answers: Receiver<String>,
}

impl<'a> Worker<'a> {
    pub fn start() -> io::Result<Self> {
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
        Ok(Self { setting: None, process, requests, answers })
    }

    /// A dead worker shows when its answer is awaited.
    fn send(&self, request: &Request) {
        let line = serde_json::to_string(request).expect("a request is plain data");
        self.requests.send(line + "\n").ok();
    }

    /// `Err` is the mark of a program that the worker did not survive.
    pub fn grade(&mut self, setting: &'a Setting, program: &Source) -> Result<Mark, Box<Mark>> {
        let lost = |code, key: MessageKey| {
            let problem =
                Problem::Own { code, message: key.into(), file: Some(program.name().to_owned()) };
            Mark::without_trial(Standing::Ungraded, &problem)
        };
        if self.setting.replace(setting).is_none_or(|last| !std::ptr::eq(last, setting)) {
            self.send(&Request::Setting(setting.clone()));
        }
        self.send(&Request::Program(text(program)));
        let line = match self.answers.recv_timeout(setting.deadline) {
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

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
