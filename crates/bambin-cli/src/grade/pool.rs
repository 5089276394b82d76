//! Sharing the programs out among workers, and replacing those that die.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use bambin::Source;
use bambin_messages::message;
use indicatif::{ProgressBar, ProgressStyle};

use super::folder::Program;
use super::mark::{Mark, Standing, beginning};
use super::worker::Worker;
use crate::messages::say;
use crate::problem::{Problem, reason};

/// The page shows no more of a program, in characters.
const LONGEST_CODE: usize = 50_000;

pub struct Pool<'a> {
    pub exercise: &'a Source,
    pub size: usize,
    /// For each program.
    pub deadline: Duration,
}

impl Pool<'_> {
    /// The marks, in the order of the programs. It only fails if no process can be started.
    pub fn grade(&self, programs: &[Program]) -> Result<Vec<Mark>, Problem> {
        let style = ProgressStyle::with_template("{msg} {wide_bar:.green} {pos}/{len}");
        let bar =
            ProgressBar::new(programs.len() as u64).with_message(say(message!("grade-progress")));
        bar.set_style(style.expect("the template is valid"));
        bar.tick();
        let next = AtomicUsize::new(0);
        let lane = || {
            let (mut worker, mut marks) = (None, Vec::new());
            loop {
                let rank = next.fetch_add(1, Ordering::Relaxed);
                let Some(program) = programs.get(rank) else { return Ok(marks) };
                marks.push((
                    rank,
                    Mark { file: program.name.clone(), ..self.mark(program, &mut worker)? },
                ));
                bar.inc(1);
            }
        };
        let lanes: Result<Vec<_>, Problem> = thread::scope(|scope| {
            let lanes: Vec<_> =
                (0..self.size.min(programs.len())).map(|_| scope.spawn(lane)).collect();
            lanes.into_iter().map(|lane| lane.join().expect("a lane does not panic")).collect()
        });
        bar.finish_and_clear();
        let mut marks: Vec<(usize, Mark)> = lanes?.into_iter().flatten().collect();
        marks.sort_by_key(|(rank, _)| *rank);
        Ok(marks.into_iter().map(|(_, mark)| mark).collect())
    }

    fn mark(&self, program: &Program, idle: &mut Option<Worker>) -> Result<Mark, Problem> {
        let source = match program.read() {
            Ok(source) => Source::new(&program.name, source.text()),
            Err(problem) => return Ok(Mark::without_trial(Standing::Failed, &problem)),
        };
        let worker =
            idle.take().map_or_else(|| Worker::start(self.exercise), Ok).map_err(|cause| {
                Problem::new("worker-died", message!("worker-not-started", cause = reason(&cause)))
            })?;
        let mark = worker.grade(&source, self.deadline).inspect(|_| *idle = Some(worker));
        Ok(Mark {
            code: Some(beginning(source.text(), LONGEST_CODE)),
            ..mark.unwrap_or_else(|lost| *lost)
        })
    }
}
