//! Sharing the programs out among workers, and replacing those that die.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use bambin::Source;
use bambin_classroom::{Mark, Standing};
use bambin_messages::message;
use indicatif::{ProgressBar, ProgressStyle};

use super::worker::{Setting, Worker};
use crate::messages::say;
use crate::problem::{Problem, reason};

pub struct Pool {
    pub size: usize,
}

impl Pool {
    /// Marks the program that `job` gives for each rank, and returns what `keep` makes of the
    /// marks, in that order. Jobs that share their setting should follow one another.
    ///
    /// It only fails if no process can be started, or if `keep` does.
    pub fn grade<'a, Kept: Send>(
        &self,
        count: usize,
        job: impl Fn(usize) -> (&'a Setting, Result<Source, Problem>) + Sync,
        keep: impl Fn(Mark) -> Result<Kept, Problem> + Sync,
    ) -> Result<Vec<Kept>, Problem> {
        let style = ProgressStyle::with_template("{msg} {wide_bar:.green} {pos}/{len}");
        let bar = ProgressBar::new(count as u64).with_message(say(message!("grade-progress")));
        bar.set_style(style.expect("the template is valid"));
        bar.tick();
        let next = AtomicUsize::new(0);
        let lane = || {
            let (mut worker, mut marks) = (None, Vec::new());
            loop {
                let rank = next.fetch_add(1, Ordering::Relaxed);
                if rank >= count {
                    return Ok(marks);
                }
                let (setting, program) = job(rank);
                marks.push((rank, keep(mark(setting, program, &mut worker)?)?));
                bar.inc(1);
            }
        };
        let lanes: Result<Vec<_>, Problem> = thread::scope(|scope| {
            let lanes: Vec<_> = (0..self.size.min(count)).map(|_| scope.spawn(lane)).collect();
            lanes.into_iter().map(|lane| lane.join().expect("a lane does not panic")).collect()
        });
        bar.finish_and_clear();
        let mut marks: Vec<(usize, Kept)> = lanes?.into_iter().flatten().collect();
        marks.sort_by_key(|(rank, _)| *rank);
        Ok(marks.into_iter().map(|(_, mark)| mark).collect())
    }
}

fn mark<'a>(
    setting: &'a Setting,
    program: Result<Source, Problem>,
    idle: &mut Option<Worker<'a>>,
) -> Result<Mark, Problem> {
    let program = match program {
        Ok(program) => program,
        Err(problem) => return Ok(Mark::without_trial(Standing::Failed, &problem)),
    };
    let mut worker = idle.take().map_or_else(Worker::start, Ok).map_err(|cause| {
        Problem::new("worker-died", message!("worker-not-started", cause = reason(&cause)))
    })?;
    let mark = worker.grade(setting, &program).inspect(|_| *idle = Some(worker));
    Ok(mark.unwrap_or_else(|lost| lost.with_code(&program)))
}
