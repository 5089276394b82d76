//! Sharing the tasks out among workers, and replacing those that die.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use bambin_classroom::{Loss, Mark, Task};
use bambin_messages::message;
use indicatif::{ProgressBar, ProgressStyle};

use super::worker::Worker;
use crate::messages::say;
use crate::problem::{Problem, reason};

pub struct Pool {
    pub size: usize,
    /// It replaces each task's own.
    pub deadline: Option<Duration>,
}

impl Pool {
    /// Returns what `keep` makes of each task's rank and outcome, in the order of the tasks.
    ///
    /// It only fails if no process can be started, or if `keep` does.
    pub fn grade<Kept: Send>(
        &self,
        tasks: &[Task<'_>],
        keep: impl Fn(usize, Result<Mark, Loss>) -> Result<Kept, Problem> + Sync,
    ) -> Result<Vec<Kept>, Problem> {
        let style = ProgressStyle::with_template("{msg} {wide_bar:.green} {pos}/{len}");
        let bar =
            ProgressBar::new(tasks.len() as u64).with_message(say(message!("grade-progress")));
        bar.set_style(style.expect("the template is valid"));
        bar.tick();
        let next = AtomicUsize::new(0);
        let lane = || {
            let (mut idle, mut marks) = (None, Vec::new());
            loop {
                let rank = next.fetch_add(1, Ordering::Relaxed);
                let Some(task) = tasks.get(rank) else { return Ok(marks) };
                let mut worker = idle.take().map_or_else(start, Ok)?;
                let outcome = worker.grade(task, self.deadline.unwrap_or(task.deadline));
                idle = outcome.is_ok().then_some(worker);
                marks.push((rank, keep(rank, outcome)?));
                bar.inc(1);
            }
        };
        let lanes: Result<Vec<_>, Problem> = thread::scope(|scope| {
            let lanes: Vec<_> =
                (0..self.size.min(tasks.len())).map(|_| scope.spawn(lane)).collect();
            lanes.into_iter().map(|lane| lane.join().expect("a lane does not panic")).collect()
        });
        bar.finish_and_clear();
        let mut marks: Vec<(usize, Kept)> = lanes?.into_iter().flatten().collect();
        marks.sort_by_key(|(rank, _)| *rank);
        Ok(marks.into_iter().map(|(_, mark)| mark).collect())
    }
}

fn start<'a>() -> Result<Worker<'a>, Problem> {
    Worker::start().map_err(|cause| {
        Problem::new("worker-died", message!("worker-not-started", cause = reason(&cause)))
    })
}
