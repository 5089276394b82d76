//! The teacher's desk: her course, the exercises that she draws, and the marks of her class.

mod binder;
mod draft;
mod grading;
mod handout;
mod inbox;
mod opening;
mod soundness;
mod survey;
#[cfg(test)]
mod tests;
mod zip;

use bambin::{Error, Language};
use bambin_classroom::{Assignment, Draft, Grading, TextFile, Texts};
use serde::{Deserialize, Serialize};

use self::binder::Binder;
use self::draft::Preview;
use self::grading::{Class, ClassReport, Marking, Outcome, Task};
use self::inbox::{Base64, Inbox};
use self::opening::OpenedCourse;
use self::soundness::Soundness;
use self::survey::{Listing, Supplies};

/// A `name` is that of an exercise in a plan: a file of the binder, or `bambin:ID`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "job", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DeskCall {
    Supplies,
    Survey {
        binder: Binder,
    },
    Verify {
        binder: Binder,
        name: String,
    },
    /// Gives the binder without that file and its solution.
    Delete {
        binder: Binder,
        name: String,
    },
    /// Gives the title, as every system accepts it in a file's name.
    Stem {
        binder: Binder,
    },
    /// Gives the course's folder, solutions included, as an archive.
    Pack {
        binder: Binder,
    },
    /// Gives the files that pupils get.
    Handout {
        binder: Binder,
    },
    Sheets {
        binder: Binder,
    },
    /// Gives the draft of an exercise, unless the form could not write that text again.
    Reopen {
        binder: Binder,
        name: String,
    },
    Preview {
        draft: Draft,
    },
    /// Writes an exercise and its solution in the binder, under a new name if there is none.
    File {
        binder: Binder,
        name: Option<String>,
        draft: Draft,
    },
    /// Adds a part of a file to the inbox, and tells whether the rest is wanted.
    Receive {
        path: String,
        part: Base64,
        is_first: bool,
    },
    /// Tells whether the inbox holds a course or a part of one, and not the work of pupils.
    HoldsCourse,
    /// Empties the inbox into a new binder, or into this one if it only holds loose files.
    Open {
        binder: Binder,
    },
    /// Empties the inbox, and keeps the class whose work it held.
    Collect {
        binder: Binder,
    },
    /// Gives the outcome of one task. It is asked of a worker that may be lost.
    Mark {
        assignment: Assignment,
        files: Texts,
        program: TextFile,
    },
    /// Takes one outcome for each task, in their order.
    Conclude {
        outcomes: Vec<Outcome>,
    },
    Report {
        path: String,
    },
    /// Gives every report of the class, as an archive.
    Reports,
}

/// The answer to the job of the same name.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "job", content = "value", rename_all = "camelCase")]
pub enum DeskAnswer {
    Supplies(Supplies),
    Survey(Vec<Listing>),
    Verify(Soundness),
    Delete(Binder),
    Stem(String),
    Pack(Base64),
    Handout(Texts),
    Sheets(String),
    Reopen(Option<Draft>),
    Preview(Preview),
    File(Binder),
    Receive(bool),
    HoldsCourse(bool),
    Open(OpenedCourse),
    Collect(Vec<Task>),
    Mark(Outcome),
    Conclude(ClassReport),
    Report(Base64),
    Reports(Base64),
}

/// What a worker holds between two jobs.
#[derive(Default)]
pub struct Desk {
    inbox: Inbox,
    grading: Option<Grading>,
    class: Option<Class>,
    marking: Marking,
}

impl Desk {
    /// `None` if the job makes no sense now.
    pub fn serve(
        &mut self,
        call: DeskCall,
        language: Language,
    ) -> Result<Option<DeskAnswer>, Error> {
        use {DeskAnswer as Answer, DeskCall as Call};
        Ok(Some(match call {
            Call::Supplies => Answer::Supplies(survey::supplies(language)),
            Call::Survey { binder } => Answer::Survey(survey::listings(&binder, language)?),
            Call::Verify { binder, name } => {
                let checker = binder.checker(&name, language);
                Answer::Verify(Soundness::of(checker, binder.solution(&name), language))
            }
            Call::Delete { mut binder, name } => {
                binder.delete(&name);
                Answer::Delete(binder)
            }
            Call::Stem { binder } => Answer::Stem(binder.stem()),
            Call::Pack { binder } => {
                let files = binder.folder().into_iter().map(|(name, text)| Ok((name, text.into())));
                Answer::Pack(zip::pack(files)?)
            }
            Call::Handout { binder } => Answer::Handout(handout::files(&binder, language)?),
            Call::Sheets { binder } => Answer::Sheets(handout::sheets(&binder, language)?),
            Call::Reopen { binder, name } => {
                let read = |text: &String| Draft::read(text, binder.solution(&name).as_ref());
                Answer::Reopen(binder.files.get(&name).and_then(read))
            }
            Call::Preview { draft } => Answer::Preview(draft::preview(&draft, language)?),
            Call::File { mut binder, name, draft } => {
                draft::file(&draft, &mut binder, name, language)?;
                Answer::File(binder)
            }
            Call::Receive { path, part, is_first } => {
                Answer::Receive(self.inbox.receive(path, part, is_first)?)
            }
            Call::HoldsCourse => Answer::HoldsCourse(opening::holds_course(&self.inbox)),
            Call::Open { binder } => {
                Answer::Open(opening::open(&std::mem::take(&mut self.inbox), binder, language)?)
            }
            Call::Collect { binder } => {
                let grading = grading::collect(&std::mem::take(&mut self.inbox), binder, language)?;
                Answer::Collect(grading::tasks(self.grading.insert(grading)))
            }
            Call::Mark { assignment, files, program } => {
                Answer::Mark(self.marking.mark((assignment, files, language), &program)?)
            }
            Call::Conclude { outcomes } => {
                let Some(grading) = self.grading.take() else { return Ok(None) };
                self.class = Class::conclude(grading, outcomes)?;
                return Ok(self.class.as_ref().map(|class| Answer::Conclude(class.overview())));
            }
            Call::Report { path } => {
                let Some(class) = &self.class else { return Ok(None) };
                return Ok(class.report(&path)?.map(Answer::Report));
            }
            Call::Reports => {
                let Some(class) = &self.class else { return Ok(None) };
                Answer::Reports(class.reports()?)
            }
        }))
    }
}
