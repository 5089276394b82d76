//! The folders of a path that may name a pupil, a team or a class.

use super::moodle;
use crate::course::Course;
use crate::names::{folded, tidy, without_ending};

/// Deeper folders are not told apart, which bounds the work on a path.
const MOST_STEPS: usize = 16;

/// What pupils call the parts of their own work, without numbers, case or accents.
const PARTS: &str = "lundi mardi mercredi jeudi vendredi samedi dimanche \
    monday tuesday wednesday thursday friday saturday sunday \
    chapitre chapter partie part seance session semaine week lecon lesson niveau level \
    exercice exercices exercise exercises exo exos ex tp td cours course bambin \
    travail work devoir devoirs homework programme programmes programs code src \
    brouillon brouillons draft drafts essai essais ancien anciens old sauvegarde backup \
    version v final finale documents docs images photos sujet \
    maison home college ecole school usb";

/// What teachers call a folder of several pupils, in the same form.
const GROUPS: &str = "classe class groupe group ce cm eme sixieme cinquieme quatrieme troisieme \
    year eleves pupils copies rendus en retard retards retardataires late";

/// A folder, or an archive that stands for one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step {
    pub(super) name: String,
    /// The number that Moodle gave the folder, if it made it. The default team's is empty.
    pub(super) moodle: Option<String>,
}

/// Reads the paths of the work done on one course.
pub(super) struct Paths {
    /// The course's own titles and ids, folded.
    topics: Vec<String>,
}

pub(super) fn folder(name: &str) -> Step {
    Step { name: tidy(without_ending(name, ".zip").unwrap_or(name)), moodle: None }
}

/// An archive counts even if it could not be opened.
fn folders(path: &str) -> impl Iterator<Item = Step> {
    let end = without_ending(path, ".zip").map_or(path.rfind('/').unwrap_or(0), |_| path.len());
    path[..end].split('/').map(folder).filter(|step| !step.name.is_empty())
}

pub(super) fn of(path: &str) -> Vec<Step> {
    let Some(moodle::Submission { folder, name, id, file }) = moodle::submission(path) else {
        return folders(path).take(MOST_STEPS).collect();
    };
    let own = Step { name: tidy(name), moodle: Some(id.to_owned()) };
    folders(folder).chain([own]).chain(folders(file)).take(MOST_STEPS).collect()
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty())
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

impl Step {
    /// Whether it is named as no child is: `6A`, `CM2 B`, `En retard` or `lundi`.
    pub(super) fn is_impersonal(&self) -> bool {
        let name = folded(&self.name);
        let is_usual = |word: &str| has(GROUPS, word) || has(PARTS, word);
        let is_numbered = name.starts_with(|sign: char| sign.is_ascii_digit());
        self.moodle.is_none()
            && words(&name).any(|word| is_numbered || is_usual(word))
            && words(&name).all(|word| word.len() == 1 || is_usual(word))
    }
}

impl Paths {
    pub(super) fn new(course: &Course) -> Self {
        let chapters = course.chapters().iter().flat_map(|chapter| chapter.titles());
        let titles = course.titles().iter().chain(chapters).map(String::as_str);
        Self { topics: titles.chain(course.lessons().map(|it| it.id())).map(folded).collect() }
    }

    /// Drops the last folders while they only sort someone's work, as `chapitre 2` does.
    pub(super) fn trim(&self, steps: &mut Vec<Step>, fewest: usize) {
        while steps.len() > fewest && steps.last().is_some_and(|last| self.is_part(last)) {
            steps.pop();
        }
    }

    fn is_part(&self, step: &Step) -> bool {
        let name = folded(&step.name);
        let is_usual = words(&name).next().is_some() && words(&name).all(|word| has(PARTS, word));
        step.moodle.is_none() && (is_usual || self.topics.contains(&name))
    }
}
