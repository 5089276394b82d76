//! One exercise of the course, the pupil's file for it, and its screen.

use std::io;
use std::path::{Path, PathBuf};

use bambin::exercise::{Checker, Report, Run};
use bambin::{Error, Interpreter, Language, Source};
use bambin_messages::{key, message, printable};
use bambin_worlds::COURSE;

use super::progress::Progress;
use crate::exercises::feedback::Feedback;
use crate::exercises::player::Player;
use crate::failure::Failure;
use crate::messages::{language, say};
use crate::problem::Problem;
use crate::{exercises, files, output, terminal};

const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

pub struct Lesson {
    pub rank: usize,
    checker: Checker,
    path: PathBuf,
    program: Option<Source>,
    /// There is none while the file is still the starter.
    report: Option<Report>,
}

impl Lesson {
    /// Creates the pupil's file, unless it is there.
    pub fn open(rank: usize, folder: &Path) -> Result<Self, Failure> {
        let (name, text) = (COURSE[rank].name, COURSE[rank].exercise);
        let checker = exercises::checker(&Source::new(name, text))?;
        let path = folder.join(format!("{name}.scm"));
        files::create_folder(folder)?;
        let starter = checker.exercise().starter(language());
        files::create(&[(&path, starter)])?;
        Ok(Self { rank, checker, path, program: None, report: None })
    }

    pub fn name(&self) -> &'static str {
        COURSE[self.rank].name
    }

    pub fn is_passed(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.passed)
    }

    pub fn hint_count(&self) -> usize {
        self.checker.exercise().hints(language()).len()
    }

    /// Checks the file if it has changed, and says whether there is anything new to show.
    pub fn refresh(&mut self) -> Result<bool, Failure> {
        let program = match files::read(&self.path) {
            Ok(program) if Some(&program) != self.program.as_ref() => program,
            Err(Problem::Library(error)) => {
                let refusal = Some(Report::refusal(error, language()));
                self.program = None;
                return Ok(std::mem::replace(&mut self.report, refusal.clone()) != refusal);
            }
            // An editor may remove the file for an instant while it saves.
            _ => return Ok(false),
        };
        let starters: Vec<&str> = Language::ALL
            .iter()
            .map(|language| self.checker.exercise().starter(*language))
            .collect();
        self.report = if starters.contains(&program.text()) {
            None
        } else {
            Some(self.checker.check(&program)?)
        };
        self.program = Some(program);
        Ok(true)
    }

    /// The task, then the verdict if there is one and it is wanted.
    pub fn show(&mut self, progress: &Progress, with_verdict: bool) -> Result<(), Failure> {
        let exercise = self.checker.exercise().clone();
        let mut screen = Feedback::default();
        let (number, title) = (self.rank + 1, exercise.title(language()));
        screen.heading(&say(message!("learn-heading", number, count = COURSE.len(), title)));
        screen.prose(exercise.instructions(language()));
        screen.prose(&exercise.rules(language()).join("\n"));
        let run = self.run()?;
        match self.report.as_ref().filter(|_| with_verdict) {
            Some(report) if report.passed => {
                screen.worlds(&[(say(message!("world-end")), &run.end)]);
                screen.verdict(report, None);
            }
            Some(report) => screen.verdict(report, report.first_failure().map(|_| &run)),
            None => {
                let title = say(message!("learn-world", worlds = *exercise.seeds().end()));
                screen.worlds(&[(title, run.trace.start())]);
                let goals =
                    exercise.goals(language()).into_iter().map(|goal| format!("  ○ {goal}"));
                screen.verbatim(&goals.collect::<Vec<_>>().join("\n"));
                // Some starters hold a slip to mend, and its message is the lesson.
                if let (None, Some(error)) = (&self.report, &run.trial.error) {
                    screen.prose(&say(message!("learn-starter-fails")));
                    screen.error(error);
                }
                screen.prose(&say(message!("learn-file", file = &*self.path)));
            }
        }
        let hints = exercise.hints(language()).into_iter().take(progress.hints_shown(self.name()));
        for (hint, number) in hints.zip(1_usize..).filter(|_| !self.is_passed()) {
            let label = message!("learn-hint", number, count = self.hint_count());
            screen.prose(&format!("{} {hint}", say(label)));
        }
        let opening = if terminal::is_capable(&io::stdout()) { CLEAR_SCREEN } else { "\n" };
        output::print(&format!("{opening}{}", screen.finish()))?;
        Ok(self.prompt(progress)?)
    }

    /// For a pupil who types their program at the prompt.
    pub fn redirect(&self) -> Result<(), Problem> {
        let mut answer = Feedback::default();
        answer.prose(&say(message!("learn-not-here", file = &*self.path)));
        output::print(&answer.finish())
    }

    pub fn prompt(&self, progress: &Progress) -> Result<(), Problem> {
        let keys = if progress.is_done(self.name()) {
            key!("learn-keys-done")
        } else {
            key!("learn-keys")
        };
        output::print(&format!("\n{} > ", say(keys)))
    }

    /// Answers `(aide)` and `(aide mot)`, to which messages send the pupil, brackets or not.
    pub fn explain(&self, question: &str) -> Result<(), Problem> {
        let exercise = self.checker.exercise().clone();
        let builder = Interpreter::builder().language(language());
        let mut helper = builder.allow(move |word| exercise.allows(word)).build();
        match helper.run(format!("({})", question.replace(['(', ')'], " ").trim())) {
            Ok(_) => output::print(&printable(&helper.take_output())),
            Err(error) => output::print(&error.draw(terminal::has_colour(&io::stdout()))),
        }
    }

    /// The trial of the first world that fails, or else of the first world.
    fn run(&mut self) -> Result<Run, Error> {
        let seed =
            self.report.as_ref().and_then(Report::first_failure).map_or(1, |trial| trial.seed);
        self.checker.replay(self.program.clone().unwrap_or_else(|| "".into()), seed)
    }

    pub fn replay(&mut self, player: &mut Player) -> Result<(), Failure> {
        let run = self.run()?;
        player.play(&run)?;
        let error = run.trial.error.map(|error| error.draw(terminal::has_colour(&io::stdout())));
        Ok(output::print(&error.unwrap_or_default())?)
    }
}
