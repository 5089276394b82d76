//! Grading a course: pupils by exercises.

use std::path::{Path, PathBuf};

use bambin_classroom::{Archive, Collector, Copies, Course, Gradebook, HandIn, Mark, Verdict};
use bambin_messages::message;

use super::folder::{self, Entry};
use super::worker::Setting;
use super::{Grade, ignore_ctrl_c, prepare, sound_exercise};
use crate::exercises::authors_mistake;
use crate::failure::Failure;
use crate::files::{Content, Role, Slot, Spool};
use crate::messages::{language, say};
use crate::problem::{Problem, problems};
use crate::{courses, files};

const REPORTS: [&str; 3] = ["classe.json", "classe.csv", "index.html"];

/// Gives the lines of its summary.
pub fn grade(call: &Grade, first_unseen: u64) -> Result<Vec<String>, Failure> {
    let course = courses::open(&call.course)?;
    problems(course.warnings().to_vec()).iter().for_each(Problem::report);
    let (reports, pages) =
        (REPORTS.map(|name| call.out.join(name)), call.out.join(Gradebook::PAGES));
    let copies = collect(call, &course, &reports, &pages)?;
    let (settings, unsolved) = settings(call, &course, &copies, first_unseen)?;
    prepare(&call.out, &reports)?;
    files::create_folder(&pages)?;

    // The films of a large class would fill the memory, so each mark waits on the disk.
    let spool = Spool::new(&call.out)?;
    let (distinct, ranks) = copies.distinct();
    let job = |rank: usize| {
        let attempt = distinct[rank];
        (&settings[attempt.exercise], attempt.program.clone().map_err(Problem::from))
    };
    let keep = |mark: Mark| Ok((Verdict::of(&mark, language()), spool.put(&mark)?));
    let marks = call.pool().grade(distinct.len(), job, keep)?;
    let (verdicts, slots): (_, Vec<Slot>) = ranks.iter().map(|rank| marks[*rank].clone()).unzip();
    let book = Gradebook::new(&course, &copies, verdicts, language())?;

    let table = book.to_csv();
    let mut outputs = Vec::from_iter(reports.into_iter().map(|report| (report, Content::Export)));
    outputs[0].1 = Content::Json;
    outputs.extend(book.page_names().map(|name| (pages.join(name), Content::Export)));
    ignore_ctrl_c();
    files::write_in_turn(&outputs, |rank| match rank.checked_sub(REPORTS.len()) {
        Some(pupil) => Ok(book.pupil_page(pupil, |attempt| spool.get(slots[attempt]))?.into()),
        None if rank == 0 => Ok(book.to_json(&files::checksum(&table)).into()),
        None if rank == 1 => Ok(table.clone()),
        None => Ok(book.to_html().into()),
    })?;
    files::remove_other_pages(&pages, book.page_names());
    Ok([book.summary(), unsolved].concat())
}

fn collect(
    call: &Grade,
    course: &Course,
    reports: &[PathBuf],
    pages: &Path,
) -> Result<Copies, Problem> {
    let (mut collector, name) = (Collector::new(course), call.copies.to_string_lossy());
    if let Some(bytes) = folder::archive_bytes(&call.copies)? {
        collector.add_archive(&Archive::open(&name, &bytes)?);
    } else if HandIn::is_named(&name) && !call.copies.is_dir() {
        let text = files::read(&call.copies)?.text().to_owned();
        let name = call.copies.file_name().unwrap_or_default().to_string_lossy();
        collector.add(&name, |_| Ok(text.clone().into()))?;
    } else {
        // The course and the reports may lie among the copies.
        let home = courses::folder_of(&call.course).and_then(|it| it.join(".").canonicalize().ok());
        let ours = Vec::from_iter(reports.iter().flat_map(|report| report.canonicalize()));
        let pages = pages.canonicalize().ok();
        let is_ours = |target: &PathBuf| {
            let is_page = target.extension().is_some_and(|extension| extension == "html");
            ours.contains(target) || (is_page && target.parent() == pages.as_deref())
        };
        let is_home = |folder: &Path| folder.canonicalize().ok().is_some_and(|it| Some(it) == home);
        for Entry { name, path, target, fault } in folder::walk(&call.copies, is_home)? {
            match fault {
                _ if target.as_ref().is_some_and(is_ours) => {}
                Some(reason) => collector.set_aside(&name, reason),
                None => {
                    collector.add(&name, |limit| files::read_bytes(&path, Role::Given, limit))?
                }
            }
        }
    }
    Ok(collector.finish())
}

/// How each exercise is marked. Also gives a line for those that have no solution to judge by.
fn settings(
    call: &Grade,
    course: &Course,
    copies: &Copies,
    first_unseen: u64,
) -> Result<(Vec<Setting>, Vec<String>), Failure> {
    let (mut settings, mut unsolved) = (Vec::new(), Vec::new());
    for (rank, lesson) in course.lessons().enumerate() {
        let is_handed_in = copies.attempts.iter().any(|attempt| attempt.exercise == rank);
        let exercise = match is_handed_in {
            true => sound_exercise(lesson.source())?,
            false => lesson.exercise().map_err(authors_mistake)?,
        };
        let solution = courses::solution(lesson)?;
        if is_handed_in && solution.is_none() && *exercise.seeds().end() > 1 {
            unsolved.push(say(message!("grade-unsolved", file = lesson.source().name())));
        }
        let setting = Setting::new(lesson.source(), call.deadline(&exercise));
        settings.push(setting.with_unseen_worlds(first_unseen, solution.as_ref()));
    }
    Ok((settings, unsolved))
}
