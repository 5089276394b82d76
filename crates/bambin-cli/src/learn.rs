//! `bambin learn`.

mod lesson;
mod progress;

use std::io::{self, BufRead};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use bambin::exercise::Exercise;
use bambin_messages::{key, message};
use bambin_worlds::COURSE;
use clap::Args;

use self::lesson::Lesson;
use self::progress::Progress;
use crate::console::ConsoleOptions;
use crate::exercises::player::Player;
use crate::failure::{Exit, Failure, Status};
use crate::messages::{language, say};
use crate::output;
use crate::problem::Problem;

/// How often the pupil's file is read. Unlike a watcher, this works on a school's network drive.
const POLL: Duration = Duration::from_millis(200);

#[derive(Args)]
pub struct Learn {
    #[arg(value_name = "N")]
    number: Option<usize>,
    #[arg(short, long, alias = "dossier", value_name = "DIR", default_value = "cours-bambin")]
    dir: PathBuf,
    #[arg(long, alias = "liste")]
    list: bool,
}

/// The pupil at the keyboard.
struct Session {
    progress: Progress,
    typed: Receiver<String>,
    player: Player,
}

impl Learn {
    pub fn execute(self) -> Exit {
        let progress = Progress::load(&self.dir)?;
        if self.list {
            output::print(&list(&progress)?)?;
            return Ok(Status::Success);
        }
        let mut next = match self.number {
            Some(number) => Some(rank_of(number)?),
            None => progress.first_to_do(0),
        };
        let mut session = Session {
            progress,
            typed: keyboard(),
            player: Player::new(&ConsoleOptions::default()),
        };
        while let Some(rank) = next {
            next = session.work_on(Lesson::open(rank, &self.dir)?)?;
        }
        let is_finished = session.progress.first_to_do(0).is_none();
        output::print(&format!(
            "\n{}\n",
            say(if is_finished { key!("learn-finished") } else { key!("learn-goodbye") })
        ))?;
        Ok(Status::Success)
    }
}

impl Session {
    /// Returns the rank of the lesson to open next, or nothing to leave.
    fn work_on(&mut self, mut lesson: Lesson) -> Result<Option<usize>, Failure> {
        let mut is_stale = true;
        loop {
            if lesson.refresh()? || is_stale {
                is_stale = false;
                if lesson.is_passed() {
                    self.progress.complete(lesson.name())?;
                }
                lesson.show(&self.progress, true)?;
            }
            let line = match self.typed.recv_timeout(POLL) {
                Ok(line) => line.trim().to_lowercase(),
                Err(RecvTimeoutError::Timeout) if !self.player.interruption().is_cancelled() => {
                    continue;
                }
                Err(_) => return Ok(None),
            };
            match line.as_str() {
                "q" | "quitter" | "quit" => return Ok(None),
                "" if self.progress.is_done(lesson.name()) => {
                    return Ok(self.progress.first_to_do(lesson.rank));
                }
                "i" | "indice" | "h" | "hint" => {
                    self.progress.reveal_hint(lesson.name(), lesson.hint_count())?;
                    is_stale = true;
                }
                "c" | "consigne" | "t" | "task" => lesson.show(&self.progress, false)?,
                "r" | "revoir" | "replay" => {
                    lesson.replay(&mut self.player)?;
                    lesson.prompt(&self.progress)?;
                }
                "l" | "liste" | "list" => {
                    output::print(&list(&self.progress)?)?;
                    lesson.prompt(&self.progress)?;
                }
                "" => is_stale = true,
                question if question.trim_start_matches('(').starts_with("aide") => {
                    lesson.explain(question)?;
                    lesson.prompt(&self.progress)?;
                }
                other => {
                    match other.parse().map(rank_of) {
                        Ok(Ok(rank)) => return Ok(Some(rank)),
                        Ok(Err(problem)) => problem.report(),
                        Err(_) => lesson.redirect()?,
                    }
                    lesson.prompt(&self.progress)?;
                }
            }
        }
    }
}

fn keyboard() -> Receiver<String> {
    let (sender, typed) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
    });
    typed
}

fn rank_of(number: usize) -> Result<usize, Problem> {
    let unknown = || Problem::new("usage", message!("learn-no-such", count = COURSE.len()));
    number.checked_sub(1).filter(|rank| *rank < COURSE.len()).ok_or_else(unknown)
}

fn list(progress: &Progress) -> Result<String, Failure> {
    let mut text = String::new();
    for (lesson, number) in COURSE.iter().zip(1..) {
        let sign = if progress.is_done(lesson.name) { '✓' } else { ' ' };
        text += &format!(
            "  {sign} {number:2}. {}\n",
            Exercise::parse(lesson.exercise)?.title(language())
        );
    }
    let message = message!("learn-score", done = progress.count(), count = COURSE.len());
    Ok(format!("{text}{}\n", say(message)))
}
