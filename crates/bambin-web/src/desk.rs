//! The teacher's desk: her course, the exercises that she draws, and the marks of her class.

mod archive;
mod copies;
mod course;
mod draft;
mod grading;
mod handout;
mod opening;
mod soundness;
mod survey;
#[cfg(test)]
mod tests;
mod upload;

use bambin::{Error, Language};
use bambin_classroom::{
    Assignment, CourseFolder, Draft, Grading, TextFile, Texts, class_page, scorm, zip,
};
use serde::{Deserialize, Serialize};

use self::archive::Zip;
use self::course::{TeacherCourse, checker, solution};
use self::draft::{Example, Preview};
use self::grading::{Class, ClassReport, Marking, Outcome, Task};
use self::opening::OpenedCourse;
use self::soundness::Soundness;
use self::survey::{DeskCatalogue, Listing};
use self::upload::{Start, Uploads};

/// A `name` is that of an exercise in a plan: a file of the course, or `bambin:ID`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "job", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DeskCall {
    Catalogue,
    Survey {
        course: TeacherCourse,
    },
    Verify {
        files: Texts,
        name: String,
    },
    /// Gives the course without that file and its solution.
    Delete {
        course: TeacherCourse,
        name: String,
    },
    /// Gives the title, as every system accepts it in a file's name.
    Stem {
        course: TeacherCourse,
    },
    /// Gives the course's folder, solutions included, as an archive.
    Pack {
        course: TeacherCourse,
    },
    /// Gives the files that pupils get.
    Handout {
        course: TeacherCourse,
    },
    /// Gives the one-file page, which the request's bytes hold, with what pupils get in it.
    Page {
        folder: CourseFolder,
    },
    /// Gives the same in a SCORM package.
    Package {
        folder: CourseFolder,
    },
    Sheets {
        course: TeacherCourse,
    },
    /// Gives the draft of an exercise, unless the form could not write that text again.
    Reopen {
        course: TeacherCourse,
        name: String,
    },
    /// Gives a free name, and the files of an exercise to be changed as text.
    Example {
        course: TeacherCourse,
        example: Example,
    },
    Preview {
        draft: Draft,
    },
    /// Writes an exercise and its solution in the course, under a new name if there is none.
    File {
        course: TeacherCourse,
        name: Option<String>,
        draft: Draft,
    },
    /// Takes the request's bytes as a part of a file, and tells whether the rest is wanted.
    Receive {
        path: String,
        starts: Start,
    },
    /// Tells whether the first upload holds a course or a part of one, and not the work of pupils.
    HoldsCourse,
    /// Makes the first upload into a new course, or adds it to this one if it only holds loose files.
    Open {
        course: TeacherCourse,
    },
    /// Keeps the class whose work the uploads hold. The first is the new one, and must hold some.
    Collect {
        course: TeacherCourse,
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
    Catalogue(DeskCatalogue),
    Survey(Vec<Listing>),
    Verify(Soundness),
    Delete(TeacherCourse),
    Stem(String),
    Pack(Zip),
    Handout(Texts),
    Page(String),
    Package(Zip),
    Sheets(String),
    Reopen(Option<Draft>),
    Example(String, Texts),
    Preview(Preview),
    File(TeacherCourse),
    Receive(bool),
    HoldsCourse(bool),
    Open(OpenedCourse),
    Collect(Vec<Task>),
    Mark(Outcome),
    Conclude(ClassReport),
    Report(String),
    Reports(Zip),
}

/// What a worker holds between two jobs.
#[derive(Default)]
pub struct Desk {
    uploads: Uploads,
    grading: Option<Grading>,
    class: Option<Class>,
    marking: Marking,
}

impl Desk {
    /// `None` if the job makes no sense now.
    pub fn serve(
        &mut self,
        call: DeskCall,
        bytes: &[u8],
        language: Language,
    ) -> Result<Option<DeskAnswer>, Error> {
        use {DeskAnswer as Answer, DeskCall as Call};
        Ok(Some(match call {
            Call::Catalogue => Answer::Catalogue(survey::catalogue(language)),
            Call::Survey { course } => Answer::Survey(survey::listings(&course, language)?),
            Call::Verify { files, name } => {
                let checker = checker(&files, &name, language);
                Answer::Verify(Soundness::of(checker, solution(&files, &name), language))
            }
            Call::Delete { mut course, name } => {
                course.delete(&name);
                Answer::Delete(course)
            }
            Call::Stem { course } => Answer::Stem(course.stem()),
            Call::Pack { course } => {
                let files = course.folder().into_iter().map(|(name, text)| Ok((name, text.into())));
                Answer::Pack(Zip { archive: zip(files)? })
            }
            Call::Handout { course } => Answer::Handout(handout::files(&course, language)?),
            Call::Page { folder } => Answer::Page(class_page("bambin.html", bytes, &folder)?),
            Call::Package { folder } => {
                Answer::Package(Zip { archive: scorm::package("bambin.html", bytes, &folder)? })
            }
            Call::Sheets { course } => Answer::Sheets(handout::sheets(&course, language)?),
            Call::Reopen { course, name } => {
                let read =
                    |text: &String| Draft::read(text, solution(&course.files, &name).as_ref());
                Answer::Reopen(course.files.get(&name).and_then(read))
            }
            Call::Example { course, example } => {
                let (name, files) = draft::example(example, &course, language);
                Answer::Example(name, files)
            }
            Call::Preview { draft } => Answer::Preview(draft::preview(&draft, language)?),
            Call::File { mut course, name, draft } => {
                draft::file(&draft, &mut course, name, language)?;
                Answer::File(course)
            }
            Call::Receive { path, starts } => {
                Answer::Receive(self.uploads.receive(path, starts, bytes)?)
            }
            Call::HoldsCourse => {
                Answer::HoldsCourse(self.uploads.all().first().is_some_and(opening::holds_course))
            }
            Call::Open { course } => {
                let Some(upload) = self.uploads.all().first() else { return Ok(None) };
                Answer::Open(opening::open(upload, course, language)?)
            }
            Call::Collect { course } => {
                let grading =
                    grading::start(std::mem::take(&mut self.uploads).all(), course, language)?;
                Answer::Collect(grading::tasks(self.grading.insert(grading)))
            }
            Call::Mark { assignment, files, program } => {
                Answer::Mark(self.marking.mark(assignment, files, &program, language)?)
            }
            Call::Conclude { outcomes } => {
                let Some(grading) = self.grading.take() else { return Ok(None) };
                self.class = Class::conclude(grading, outcomes)?;
                let Some(class) = &self.class else { return Ok(None) };
                Answer::Conclude(class.overview()?)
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
