//! Writing a pupil's work as one file, and taking it up again.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bambin::Source;
use bambin_classroom::names::{folded, tidy};
use bambin_classroom::{HandIn, Lesson};
use bambin_messages::{MAX_FILE_SIZE, key, message};

use super::desk::{Desk, passes};
use super::prediction;
use super::progress::Progress;
use super::task::is_starter;
use crate::courses;
use crate::exercises::{self, authors_mistake};
use crate::failure::Failure;
use crate::files::{self, Content};
use crate::messages::say;
use crate::problem::Problem;

/// Writes `NAME.bambin` in the working folder, and says so. With no name, the last one serves.
pub fn write(desk: &mut Desk, pupil: &str) -> Result<String, Problem> {
    let typed = Some(tidy(pupil)).filter(|name| !name.is_empty());
    let pupil = typed.or_else(|| desk.progress.pupil().map(str::to_owned));
    let pupil = pupil.ok_or_else(|| Problem::new("usage", key!("hand-in-no-name").into()))?;
    if let Some(owner) = desk.progress.pupil().filter(|owner| folded(owner) != folded(&pupil)) {
        let message = message!("hand-in-folder-taken", file = &*desk.folder, owner, pupil);
        return Err(Problem::new("usage", message));
    }
    let mut work = HandIn::new(&pupil, &desk.course);
    work.programs = programs(desk)?;
    if work.programs.is_empty() {
        return Err(Problem::new("usage", message!("hand-in-nothing", file = &*desk.folder)));
    }
    desk.progress.sign(&pupil, Some(courses::new_id()))?;
    work.pupil_id = desk.progress.pupil_id().map(str::to_owned);
    let file = PathBuf::from(work.file_name());
    let earlier = files::read_apart(&file).ok();
    let earlier = earlier.and_then(|old| HandIn::read(old.name(), old.text().as_bytes()).ok());
    let earlier =
        earlier.filter(|it| it.is_by(&pupil, work.pupil_id.as_deref()) && it.is_for(&desk.course));
    // An earlier hand-in may hold exercises that were done on another computer.
    let loses_nothing = earlier.is_some_and(|earlier| work.take_over(earlier));
    match work.to_json() {
        text if text.len() > MAX_FILE_SIZE => return Err(files::too_large_to_write(&file)),
        text if loses_nothing => files::update(&file, || Ok(text))?,
        text => files::write(&file, Content::Verbatim, text)?,
    }
    let handed = desk.course.lessons().filter_map(|it| Some((it, work.programs.get(it.id())?)));
    let passed =
        handed.filter(|(lesson, text)| passes(lesson, text.as_str()) == Some(true)).count();
    Ok(say(message!("hand-in-written", file = &*file, count = work.programs.len(), passed)))
}

/// The pupil's own programs, by the id of their exercise.
pub fn programs(desk: &Desk) -> Result<BTreeMap<String, String>, Problem> {
    let mut programs = BTreeMap::new();
    for lesson in desk.course.lessons() {
        if let Some(program) = own_work(desk, lesson)? {
            programs.insert(lesson.id().to_owned(), program.text().to_owned());
        }
    }
    Ok(programs)
}

/// What `--resume` is given: a hand-in, or the folder in which the course was started.
fn read(desk: &Desk, path: &Path) -> Result<HandIn, Problem> {
    if !path.is_dir() {
        let source = files::read(path)?;
        return Ok(HandIn::read(source.name(), source.text().as_bytes())?);
    }
    let other = desk.in_folder(path)?;
    let programs =
        Some(programs(&other)?).filter(|all| !all.is_empty() && other.progress.is_started());
    let programs =
        programs.ok_or_else(|| Problem::new("usage", message!("resume-nothing", file = path)))?;
    let owner = [&other, desk].into_iter().map(|it| &it.progress).find(|it| it.pupil().is_some());
    let mut work = HandIn::new(owner.and_then(Progress::pupil).unwrap_or_default(), &desk.course);
    work.pupil_id = owner.and_then(Progress::pupil_id).map(str::to_owned);
    work.programs = programs;
    Ok(work)
}

/// The pupil's program, unless there is none or it is still the starter.
fn own_work(desk: &Desk, lesson: &Lesson) -> Result<Option<Source>, Problem> {
    if let Some(answer) = desk.prediction(lesson) {
        return Ok(Some(answer.into()));
    }
    let path = desk.file(lesson);
    let program = path.exists().then(|| files::read_apart(&path)).transpose()?;
    let is_untouched = |program: &_| lesson.exercise().is_ok_and(|it| is_starter(&it, program));
    Ok(program.filter(|program| !is_untouched(program)))
}

/// Copies the programs of a hand-in to the pupil's folder, checks them, and says how that went.
pub fn resume(desk: &mut Desk, file: &Path) -> Result<String, Failure> {
    let work = read(desk, file)?;
    let course = desk.course.clone();
    let programs = work.programs_for(&course)?;
    let owner = desk.progress.pupil();
    if let Some(owner) = owner.filter(|owner| !work.is_by(owner, desk.progress.pupil_id())) {
        let (file, pupil) = (&*desk.folder, work.pupil.as_str());
        let message = match folded(owner) == folded(pupil) {
            true => message!("hand-in-namesake", file, pupil),
            false => message!("hand-in-other-pupil", file, owner, pupil),
        };
        return Err(Problem::new("usage", message).into());
    }
    // Programs in an unsigned folder may be another pupil's, and the next hand-in would include them.
    let is_brought = |lesson: &Lesson| {
        programs.iter().filter_map(|it| it.lesson).any(|it| it.id() == lesson.id())
    };
    let mut others = course.lessons().filter(|lesson| owner.is_none() && !is_brought(lesson));
    if let Some(lesson) = others.find(|lesson| !matches!(own_work(desk, lesson), Ok(None))) {
        let (file, pupil) = (&*desk.folder, work.pupil.as_str());
        let message = message!("hand-in-unsigned-work", file, pupil, id = lesson.id());
        return Err(Problem::new("usage", message).into());
    }
    files::create_folder(&desk.folder)?;
    desk.progress.sign(&work.pupil, work.pupil_id.clone())?;
    let (mut lines, mut passes) = (Vec::new(), BTreeMap::new());
    if !work.is_for(&course) {
        lines.push(say(message!("hand-in-other-title", course = &*work.course)));
    }
    for handed in programs {
        let Some(lesson) = handed.lesson else {
            lines.push(say(message!("hand-in-unknown-id", id = handed.id)));
            continue;
        };
        // Of two programs for one exercise, one that passes stays.
        if passes.get(lesson.id()) != Some(&true) {
            passes.insert(lesson.id(), take_up(desk, lesson, &handed.text.into())?);
        }
    }
    let (count, passed) = (passes.len(), passes.values().filter(|passes| **passes).count());
    files::take_notices().iter().for_each(Problem::report);
    lines.push(say(message!("hand-in-resumed", file = &*desk.folder, count, passed)));
    Ok(lines.join("\n"))
}

/// Says whether the program passes. Other work in its place is kept under another name.
fn take_up(desk: &mut Desk, lesson: &Lesson, program: &Source) -> Result<bool, Failure> {
    if lesson.exercise().is_ok_and(|exercise| exercise.prediction().is_some()) {
        let mut checker = exercises::checker(lesson.source()).map_err(authors_mistake)?;
        prediction::keep_first(desk, lesson, &mut checker, Some(program.text()))?;
        return Ok(desk.is_passed(lesson));
    }
    let path = desk.file(lesson);
    match own_work(desk, lesson) {
        Ok(Some(own)) if own.text() == program.text() => {}
        Ok(None) => files::update(&path, || Ok(program.text().to_owned()))?,
        _ => files::write(&path, Content::Verbatim, program.text())?,
    }
    let verdict = exercises::checker(lesson.source()).and_then(|mut it| it.check(program));
    let is_passed = verdict.map_err(authors_mistake)?.passed;
    desk.progress.set_done(lesson.id(), is_passed)?;
    Ok(is_passed)
}
