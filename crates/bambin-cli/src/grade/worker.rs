//! A worker process, from both sides of its pipes.
//!
//! Each message is one line of JSON. The worker gets an assignment, then programs for it, then
//! maybe another assignment. It answers each program with a [`Mark`].

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, thread};

use bambin_classroom::{Assignment, Loss, Mark, Marker, Task, TextFile};
use serde::{Deserialize, Serialize};

use crate::failure::{Exit, Status};
use crate::files::Disk;
use crate::messages::language;
use crate::{json, memory};

/// What the author's and the pupil's interpreters may hold together.
const MEMORY: usize = 192 << 20;

#[derive(Serialize, Deserialize)]
enum Request {
    Assignment(Assignment),
    Program(TextFile),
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
            (Request::Assignment(assignment), marker) => {
                // What the last exercise holds must not count against the cap.
                *marker = None;
                *marker = Some(Marker::new(&assignment, Disk, language())?);
            }
            (Request::Program(program), Some(marker)) => {
                json::print(&marker.mark(&program.source()))?;
            }
            (Request::Program(_), None) => return Ok(Status::Unusable),
        }
    }
    Ok(Status::Success)
}

/// The parent's side. Dropping it ends the process.
pub struct Worker<'a> {
    /// The last one that it was sent.
    assignment: Option<&'a Assignment>,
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
        Ok(Self { assignment: None, process, requests, answers })
    }

    /// A dead worker shows when its answer is awaited.
    fn send(&self, request: &Request) {
        let line = serde_json::to_string(request).expect("a request is plain data");
        self.requests.send(line + "\n").ok();
    }

    /// After a loss, the worker is of no more use.
    pub fn grade(&mut self, task: &Task<'a>, deadline: Duration) -> Result<Mark, Loss> {
        let last = self.assignment.replace(task.assignment);
        if last.is_none_or(|last| !std::ptr::eq(last, task.assignment)) {
            self.send(&Request::Assignment(task.assignment.clone()));
        }
        self.send(&Request::Program(task.program.into()));
        match self.answers.recv_timeout(deadline) {
            Ok(line) => serde_json::from_str(&line).map_err(|_| Loss::Died),
            Err(RecvTimeoutError::Timeout) => Err(Loss::Late),
            Err(RecvTimeoutError::Disconnected) => Err(Loss::Died),
        }
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
