//! Grading one exercise: every program in a folder or an archive is an answer to it.

use std::path::PathBuf;

use bambin::Source;
use bambin::formats::Format;
use bambin_classroom::{Archive, Reason, Tally, is_litter};
use bambin_messages::{MAX_FILE_SIZE, message};

use super::folder::{self, Entry};
use super::worker::Setting;
use super::{Grade, ignore_ctrl_c, prepare, sound_exercise};
use crate::failure::Failure;
use crate::files::{Content, Output, Role};
use crate::messages::language;
use crate::problem::Problem;
use crate::{courses, files};

const REPORTS: [&str; 3] = ["notes.json", "notes.csv", "index.html"];

/// A program is only read when its turn comes.
type Program<'a> = Box<dyn Fn() -> Result<Source, Problem> + Sync + 'a>;

#[derive(Default)]
struct Survey<'a> {
    programs: Vec<(String, Program<'a>)>,
    ignored: Vec<(String, Reason)>,
}

/// Gives the lines of its summary.
pub fn grade(call: &Grade) -> Result<Vec<String>, Failure> {
    let source = courses::lesson(&call.course)?.source().clone();
    let exercise = sound_exercise(&source)?;
    let reports = REPORTS.map(|name| call.out.join(name));
    let bytes = folder::archive_bytes(&call.copies)?;
    let archive = bytes.as_ref().map(|bytes| Archive::open(&call.copies.to_string_lossy(), bytes));
    let archive = archive.transpose()?;
    let Survey { mut programs, mut ignored } = match &archive {
        Some(archive) => survey_archive(archive),
        None => survey_folder(call, &reports)?,
    };
    programs.sort_by(|first, second| first.0.cmp(&second.0));
    ignored.sort_by(|first, second| first.0.cmp(&second.0));
    prepare(&call.out, &reports)?;

    let setting = Setting::new(&source, call.deadline(&exercise));
    let job = |rank: usize| {
        let (name, read) = &programs[rank];
        (&setting, read().map(|program| Source::new(name, program.text())))
    };
    let marks = call.pool().grade(programs.len(), job, Ok)?;
    let marks = programs.iter().map(|(name, _)| name.clone()).zip(marks).collect();
    let tally = Tally { exercise: &exercise, marks, ignored, language: language() };
    let (table, page) = (tally.to_csv(), tally.to_html());
    let notes = tally.to_json(&files::checksum(&table));
    ignore_ctrl_c();
    files::write_together(&[
        Output::new(&reports[0], Content::Json, notes.as_bytes()),
        Output::new(&reports[1], Content::Export, &table),
        Output::new(&reports[2], Content::Export, page.as_bytes()),
    ])?;
    Ok(tally.summary())
}

fn is_program(name: &str) -> bool {
    matches!(Format::of(name), Some(Format::Script | Format::Gvr))
}

/// Only the `reports` of an earlier run are in neither list.
fn survey_folder(call: &Grade, reports: &[PathBuf]) -> Result<Survey<'static>, Problem> {
    let exercise = call.course.canonicalize().ok();
    let reports: Vec<PathBuf> = reports.iter().flat_map(|report| report.canonicalize()).collect();
    let mut survey = Survey::default();
    for Entry { name, path, target, fault } in folder::walk(&call.copies, |_| false)? {
        let reason = match fault {
            Some(reason @ (Reason::Litter | Reason::Unreadable)) => reason,
            _ if target.is_some() && target == exercise => Reason::Exercise,
            _ if is_program(&name) => {
                files::add_input(&path, Role::Given);
                let link = Problem::new("file-error", message!("grade-link", file = &*name));
                let link = fault.map(|_| link);
                let read = move || link.clone().map_or_else(|| files::read(&path), Err);
                survey.programs.push((name, Box::new(read)));
                continue;
            }
            _ if target.is_some_and(|target| reports.contains(&target)) => continue,
            _ if path.is_symlink() => Reason::Link,
            _ => Reason::Extension,
        };
        survey.ignored.push((name, reason));
    }
    Ok(survey)
}

fn survey_archive<'a>(archive: &'a Archive<'_>) -> Survey<'a> {
    let mut survey = Survey::default();
    for file in archive.files() {
        let name = file.path.clone();
        match file.fault() {
            Some(reason) => survey.ignored.push((name, reason)),
            None if is_litter(&name, || file.read(MAX_FILE_SIZE).ok()) => {
                survey.ignored.push((name, Reason::Litter));
            }
            None if is_program(&name) => {
                let read = move || {
                    let bytes = file.read(MAX_FILE_SIZE).map_err(|_| {
                        Problem::new("file-error", message!("grade-damaged", file = &*file.path))
                    })?;
                    Ok(Source::decode(&file.path, &bytes)?)
                };
                survey.programs.push((name, Box::new(read)));
            }
            None => survey.ignored.push((name, Reason::Extension)),
        }
    }
    survey
}
