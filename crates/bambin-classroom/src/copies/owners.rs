//! Whose each file is: Moodle's name, else the name in a hand-in, else the top folder.

use std::collections::{BTreeMap, BTreeSet};

use bambin::{Error, Source};
use bambin_messages::message;

use super::{Attempt, Copies, Reason, SetAside, moodle};
use crate::names::{beginning, natural_order, tidy, without_ending};

const LONGEST_NAME: usize = 100;

pub(super) struct Found {
    pub(super) path: String,
    /// The name in a hand-in.
    pub(super) signature: Option<String>,
    pub(super) content: Content,
}

pub(super) enum Content {
    /// Each with the rank of its exercise.
    Programs(Vec<(usize, Result<Source, Error>)>),
    Other(Reason),
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Owner {
    name: String,
    /// Moodle's number for the pupil, or nothing.
    id: String,
}

pub(super) fn assign(mut found: Vec<Found>) -> Copies {
    found.sort_by(|first, second| first.path.cmp(&second.path));
    let wrapper = wrapper(&found);
    let owners = Vec::from_iter(found.iter().map(|file| owner(file, wrapper)));
    let mut copies = Copies::default();
    let names = distinct_names(owners.iter().flat_map(|(owner, _)| owner), &mut copies);
    copies.pupils = BTreeSet::from_iter(names.values().cloned()).into_iter().collect();
    copies.pupils.sort_by(|first, second| natural_order(first, second));
    let ranks = BTreeMap::from_iter(copies.pupils.iter().cloned().zip(0..));
    let mut signed: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    for (Found { path: file, signature, content }, (owner, name)) in found.into_iter().zip(owners) {
        let pupil = owner.as_ref().map(|owner| ranks[&names[owner]]);
        match (content, pupil) {
            (Content::Programs(programs), Some(pupil)) => {
                if signature.is_some() && owner.is_some_and(|owner| owner.id.is_empty()) {
                    signed.entry(pupil).or_default().push(file.clone());
                }
                let attempt =
                    |(exercise, program)| Attempt { pupil, exercise, file: file.clone(), program };
                copies.attempts.extend(programs.into_iter().map(attempt));
            }
            (Content::Programs(_), None) => {
                copies.set_aside.push(SetAside { pupil, file, name, reason: Reason::NoPupil });
            }
            (Content::Other(reason), _) => {
                copies.set_aside.push(SetAside { pupil, file, name, reason });
            }
        }
    }
    for (pupil, files) in signed.into_iter().filter(|(_, files)| files.len() > 1) {
        let (name, files) = (copies.pupils[pupil].as_str(), files.join(", "));
        copies.notices.push(message!("copies-signed-twice", name, files));
    }
    copies.attempts.sort_by_key(|attempt| (attempt.exercise, attempt.pupil));
    copies
}

impl Found {
    fn has_a_place(&self) -> bool {
        !matches!(self.content, Content::Other(Reason::Litter | Reason::Path))
    }
}

/// The length of the path of the folder round the whole class, which zipping a folder adds.
///
/// It holds everything, in several folders, and no loose program of its own.
fn wrapper(found: &[Found]) -> usize {
    let files = Vec::from_iter(found.iter().filter(|file| file.has_a_place()));
    let (Some(first), Some(last)) = (files.first(), files.last()) else { return 0 };
    // The paths are sorted, so what the first and the last share, all do.
    let shared = first.path.bytes().zip(last.path.bytes()).take_while(|(a, b)| a == b).count();
    let slash = first.path.as_bytes()[..shared].iter().rposition(|byte| *byte == b'/');
    let length = slash.map_or(0, |slash| slash + 1);
    let mut folders = BTreeSet::new();
    for file in files {
        match (file.path[length..].split_once('/'), &file.content) {
            (Some((folder, _)), _) => _ = folders.insert(folder),
            (None, Content::Programs(_)) if file.signature.is_none() => return 0,
            (None, _) if file.signature.is_some() => _ = folders.insert(&file.path),
            (None, _) => {}
        }
    }
    if folders.len() > 1 { length } else { 0 }
}

/// Also gives the file's path without the part that names its owner.
fn owner(file: &Found, wrapper: usize) -> (Option<Owner>, String) {
    let named = |name: &str, id: &str| {
        let name = beginning(&tidy(name), LONGEST_NAME);
        (!name.is_empty()).then(|| Owner { name, id: id.to_owned() })
    };
    let is_litter = matches!(file.content, Content::Other(Reason::Litter));
    if let Some(submission) = moodle::submission(&file.path).filter(|_| !is_litter) {
        return (named(submission.name, submission.id), submission.file.to_owned());
    } else if !file.has_a_place() {
        return (None, file.path.clone());
    }
    let path = &file.path[wrapper..];
    // A pupil's archive stands for their folder, even one that could not be opened.
    let (folder, rest) = match path.split_once('/') {
        Some((folder, rest)) => (without_ending(folder, ".zip").unwrap_or(folder), rest),
        None => (without_ending(path, ".zip").unwrap_or_default(), path),
    };
    let signed = file.signature.as_deref().and_then(|name| named(name, ""));
    (signed.or_else(|| named(folder, "")), rest.to_owned())
}

/// Pupils of one name get Moodle's number after it. With only one such pupil, files that bear the
/// name alone are theirs too.
fn distinct_names<'a>(
    owners: impl Iterator<Item = &'a Owner>,
    copies: &mut Copies,
) -> BTreeMap<Owner, String> {
    let mut ids: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for owner in owners {
        ids.entry(&owner.name).or_default().insert(&owner.id);
    }
    let mut names = BTreeMap::new();
    for (name, ids) in ids {
        let count = ids.iter().filter(|id| !id.is_empty()).count();
        if count > 1 {
            copies.notices.push(message!("copies-same-name", name, count));
        }
        for id in ids {
            let is_plain = count < 2 || id.is_empty();
            let shown = if is_plain { name.to_owned() } else { format!("{name} ({id})") };
            names.insert(Owner { name: name.to_owned(), id: id.to_owned() }, shown);
        }
    }
    names
}
