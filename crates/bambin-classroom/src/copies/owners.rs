//! Gives each file that was found to its row of the table.

use std::collections::BTreeSet;

use super::found::{Content, Found};
use super::layout::{self, Share};
use super::steps::{self, Paths};
use super::{Attempt, Copies, Reason, Rows, SetAside, moodle, pupils};
use crate::names::natural_order;

/// No pupil can make the class wait for more different programs than this on one exercise.
const MOST_ATTEMPTS: usize = 20;

pub(super) fn assign(mut found: Vec<Found>, rows: Rows, paths: &Paths) -> Copies {
    found.sort_by(|first, second| first.path.cmp(&second.path));
    let mut copies = Copies { rows, ..Copies::default() };
    let owners = match rows {
        Rows::Pupils => {
            let shares = layout::shares(&found, paths, &mut copies.notices);
            pupils::of(shares, &found, &mut copies.notices)
        }
        Rows::Files => {
            let programs = found.iter().enumerate().filter(|(_, file)| file.is_loose());
            let row = |(rank, file): (_, &Found)| Share {
                name: file.path.clone(),
                files: vec![rank],
                ..Share::default()
            };
            programs.map(row).collect()
        }
    };
    let mut pupil_of = vec![None; found.len()];
    for (pupil, owner) in owners.iter().enumerate() {
        owner.files.iter().for_each(|file| pupil_of[*file] = Some(pupil));
    }
    let set_aside = |pupil: Option<usize>, file: String, reason| {
        let name = pupil.map_or(&*file, |pupil| own_path(&file, &owners[pupil])).to_owned();
        SetAside { pupil, file, name, reason }
    };
    let mut attempts = Vec::new();
    for (Found { path: file, content, .. }, pupil) in found.into_iter().zip(pupil_of) {
        match (content, pupil) {
            (Content::Programs(programs), Some(pupil)) => {
                let attempt =
                    |(exercise, program)| Attempt { pupil, exercise, file: file.clone(), program };
                attempts.extend(programs.into_iter().map(attempt));
            }
            (Content::Programs(_), None) => {
                copies.set_aside.push(set_aside(pupil, file, Reason::NoPupil));
            }
            (Content::Other(reason), _) => copies.set_aside.push(set_aside(pupil, file, reason)),
        }
    }
    let is_surplus = surplus(&mut attempts);
    for (attempt, is_surplus) in attempts.into_iter().zip(is_surplus) {
        if is_surplus {
            copies.set_aside.push(set_aside(Some(attempt.pupil), attempt.file, Reason::TooMany));
        } else {
            copies.attempts.push(attempt);
        }
    }
    copies.set_aside.sort_by(|first, second| first.file.cmp(&second.file));
    copies.pupils = owners.into_iter().map(|owner| owner.name).collect();
    copies
}

/// Sorts the attempts, and says of each whether it is past the cap.
///
/// The last in natural order stay: the file with the plain name, and the latest copies.
fn surplus(attempts: &mut [Attempt]) -> Vec<bool> {
    let cell = |attempt: &Attempt| (attempt.exercise, attempt.pupil);
    attempts.sort_by(|a, b| cell(a).cmp(&cell(b)).then_with(|| natural_order(&b.file, &a.file)));
    let cells = attempts.chunk_by(|first, second| cell(first) == cell(second));
    let past_the_cap = |attempts: &[Attempt]| {
        let mut kept = BTreeSet::new();
        Vec::from_iter(attempts.iter().map(|attempt| {
            let text = attempt.program.as_ref().ok().map(|program| program.text());
            if kept.len() < MOST_ATTEMPTS {
                kept.insert(text);
            }
            !kept.contains(&text)
        }))
    };
    cells.flat_map(past_the_cap).collect()
}

/// A path without the folders that name its pupil, her team or her class.
fn own_path<'a>(path: &'a str, owner: &Share) -> &'a str {
    let mut rest = moodle::submission(path).map_or(path, |submission| submission.file);
    for step in &owner.folder {
        let is_step = |(first, _): &(&str, &str)| steps::folder(first) == *step;
        rest = rest.split_once('/').filter(is_step).map_or(rest, |(_, rest)| rest);
    }
    rest
}
