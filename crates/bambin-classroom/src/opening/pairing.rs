//! Files that are opened together. Each becomes an activity, or comes with the one that loads it.

use std::collections::BTreeSet;

use bambin::exercise::is_solution;
use bambin::{Error, Language, Source};
use serde::{Deserialize, Serialize};

use super::{Opened, Role};
use crate::attached::{Attached, TextFile, Texts};
use crate::course::{CourseFolder, Lesson, PLAN_FILE, solution_names};
use crate::loading::Needs;

/// Where a program runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// In an exercise.
    Exercise,
    /// In a world, with nothing to achieve.
    Free,
    /// As the scene of a game.
    Game,
}

/// An activity, with the program that is written in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Work {
    /// What `file` is.
    pub kind: Kind,
    /// Its name in a list.
    pub title: String,
    /// The exercise, the world or the game's scene.
    pub file: TextFile,
    /// What the file and the program load.
    pub files: Texts,
    /// There is none until the user writes: an exercise then shows its starter.
    pub program: Option<String>,
}

/// What some files become.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "becomes", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Pairing<Fault> {
    /// Files that hold a plan are a course.
    Course {
        /// Every pupil can follow it, so it holds the pupils' copies and no solution file.
        folder: CourseFolder,
        /// Whether solutions were left out.
        had_solutions: bool,
        /// Why some exercises have no pupils' copy. The folder holds those as they are.
        faults: Vec<Fault>,
    },
    /// A course is stored whole, so it waits for the files that its exercises load.
    Incomplete {
        /// Their names.
        missing: BTreeSet<String>,
    },
    /// Any others.
    Activities {
        /// The files that the activity on show loads: those that it lacked, and corrected ones.
        awaited: Texts,
        /// The activities that the rest make, programs first.
        added: Vec<Work>,
    },
}

/// Sorts files that are opened while `current` is on show. Hand-ins are left out.
///
/// What free play lacks comes from `workshop`: a program gets its world, and a world its program.
/// `tell` words an error for the user.
pub fn pair<Fault>(
    opened: &[Opened],
    current: &Work,
    workshop: &Work,
    tell: impl Fn(&Error) -> Fault,
) -> Pairing<Fault> {
    if opened.iter().any(|file| file.role == Role::Plan) {
        return course(opened, tell);
    }
    let offered = Attached(texts(opened));
    let Needs { used, missing } = needs(&current.file, current.program.as_deref(), &current.files);
    // A file that comes with another that loads it is that one's, and corrects nothing.
    let taken = loaded(&Vec::from_iter(opened), &offered.0);
    let corrected = used.keys().filter_map(|name| Some((name, offered.find(name)?)));
    let corrected = corrected.filter(|(_, (new, _))| !taken.contains(*new));
    let found = |name: &String| offered.find(name).or_else(|| offered.find(&format!("{name}.scm")));
    let lacking = missing.iter().filter_map(found).map(|file| (file.0, file));
    let (mut awaited, mut spent) = (Texts::new(), BTreeSet::new());
    for (name, (new, text)) in lacking.chain(corrected) {
        let used = Needs::of([&**text], &offered.0).used;
        spent.extend(used.keys().chain([new]).cloned());
        awaited.extend(used.into_iter().chain([(name.clone(), text.clone())]));
    }
    let rest = Vec::from_iter(opened.iter().filter(|it| !spent.contains(&it.file.name)));
    Pairing::Activities { added: activities(&rest, &offered.0, workshop), awaited }
}

fn texts<'a>(opened: impl IntoIterator<Item = &'a Opened>) -> Texts {
    opened.into_iter().map(|it| (it.file.name.clone(), it.file.text.clone())).collect()
}

fn needs(file: &TextFile, program: Option<&str>, files: &Texts) -> Needs {
    Needs::of([&*file.text].into_iter().chain(program), files)
}

fn course<Fault>(opened: &[Opened], tell: impl Fn(&Error) -> Fault) -> Pairing<Fault> {
    let all = Attached(texts(opened));
    let (mut files, mut faults, mut missing) = (Texts::new(), Vec::new(), BTreeSet::new());
    for Opened { role, file, .. } in opened {
        if *role == Role::Plan {
            files.insert(PLAN_FILE.to_owned(), file.text.clone());
        } else if *role == Role::Exercise {
            // A name may be written and never loaded, so it counts only if the exercise fails.
            let lesson = Lesson::new(file.source());
            if lesson.loaded_files(all.clone(), None, Language::default()).is_err() {
                missing.append(&mut needs(file, None, &all.0).missing);
            }
            let copy = for_pupils(&lesson, &all).inspect_err(|error| faults.push(tell(error)));
            files.insert(file.name.clone(), copy.unwrap_or(lesson).source().text().to_owned());
        }
    }
    if !missing.is_empty() {
        return Pairing::Incomplete { missing };
    }
    let others = texts(opened.iter().filter(|it| !is_solution(&it.file.name)));
    let mut used = Needs::of(files.values().map(String::as_str), &others).used;
    used.append(&mut files);
    let folder = CourseFolder { title: "cours".to_owned(), files: used };
    Pairing::Course { folder, had_solutions: others.len() < all.0.len(), faults }
}

fn for_pupils(lesson: &Lesson, files: &Attached) -> Result<Lesson, Error> {
    let solution = solution_names(lesson.source().name())
        .into_iter()
        .find_map(|name| files.0.get(&name).map(|text| Source::new(name, text)));
    lesson.for_pupils(files.clone(), solution.as_ref(), Language::default())
}

/// `Ville.wld`, `ville.scm` and `ville-solution.gvr` go together.
fn stem(file: &TextFile) -> String {
    let name = file.name.to_lowercase();
    let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
    let unsolved = stem.strip_suffix("solution").and_then(|it| it.strip_suffix(['.', '-']));
    unsolved.unwrap_or(stem).to_owned()
}

/// The names of the files that another loads. Of two that load each other, the first stays out.
fn loaded(opened: &[&Opened], all: &Texts) -> BTreeSet<String> {
    let mut loaded = BTreeSet::new();
    for Opened { file, .. } in opened {
        if !loaded.contains(&file.name) {
            loaded.extend(needs(file, None, all).used.into_keys().filter(|it| *it != file.name));
        }
    }
    loaded
}

fn activities(opened: &[&Opened], all: &Texts, workshop: &Work) -> Vec<Work> {
    let loaded = loaded(opened, all);
    let having = |roles: &[Role]| {
        let is_wanted = |it: &&Opened| roles.contains(&it.role) && !loaded.contains(&it.file.name);
        Vec::from_iter(opened.iter().copied().filter(is_wanted))
    };
    // Beside a program, a script that may be a world is one.
    let (programs, settings) = match having(&[Role::Program]) {
        none if none.is_empty() => {
            (having(&[Role::ProgramOrWorld]), having(&[Role::Exercise, Role::World]))
        }
        programs => (programs, having(&[Role::Exercise, Role::World, Role::ProgramOrWorld])),
    };
    let automata = texts(having(&[Role::Automata]));
    let work = |kind, title: &str, file: &TextFile, program: Option<&String>| {
        let (mut offered, mut files) = match kind {
            Kind::Free => (workshop.files.clone(), automata.clone()),
            _ => Default::default(),
        };
        offered.extend(all.clone());
        files.append(&mut needs(file, program.map(String::as_str), &offered).used);
        Work { kind, title: title.to_owned(), file: file.clone(), files, program: program.cloned() }
    };
    let kind = |it: &Opened| if it.role == Role::Exercise { Kind::Exercise } else { Kind::Free };

    let (mut added, mut unpaired) = (Vec::new(), settings.clone());
    for Opened { file, program, .. } in &programs {
        let namesake = settings.iter().find(|setting| stem(&setting.file) == stem(file));
        added.push(match namesake.or(settings.first().filter(|_| settings.len() == 1)) {
            Some(setting) => {
                unpaired.retain(|other| !std::ptr::eq(*other, *setting));
                let title = if programs.len() == 1 { &setting.file.name } else { &file.name };
                work(kind(setting), title, &setting.file, program.as_ref())
            }
            None => work(Kind::Free, &file.name, &workshop.file, program.as_ref()),
        });
    }
    let usual = programs.first().map_or(&workshop.program, |first| &first.program).as_ref();
    for setting in unpaired {
        let program = usual.filter(|_| kind(setting) == Kind::Free);
        added.push(work(kind(setting), &setting.file.name, &setting.file, program));
    }
    let games = having(&[Role::Game]);
    added.extend(games.iter().map(|game| work(Kind::Game, &game.file.name, &game.file, None)));
    let has_free_play = added.iter().any(|work| work.kind == Kind::Free);
    if let Some(name) = automata.keys().next().filter(|_| !has_free_play) {
        added.push(work(Kind::Free, name, &workshop.file, workshop.program.as_ref()));
    }
    added
}
