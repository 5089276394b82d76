//! From shares of the files to pupils, each under a name of their own.

use std::collections::{BTreeMap, BTreeSet};

use bambin_messages::{Message, message};

use super::found::Found;
use super::layout::{NameParts, Share, are_akin};
use super::some_of;
use crate::names::{bare_name, beginning, folded, natural_order};

const LONGEST_NAME: usize = 100;

/// One share for each pupil, in alphabetical order.
pub(super) fn of(shares: Vec<Share>, found: &[Found], notices: &mut Vec<Message>) -> Vec<Share> {
    let mut pupils = joined_by_id(without_classmates_work(shares, found, notices), notices);
    for pupil in &mut pupils {
        pupil.name = beginning(&pupil.name, LONGEST_NAME);
        pupil.files.sort_unstable();
        notices.extend(doubt(pupil, found));
    }
    pupils.sort_by_cached_key(|pupil| folded(&pupil.name));
    for namesakes in
        pupils.chunk_by_mut(|first, second| folded(&first.name) == folded(&second.name))
    {
        if let count @ 2.. = namesakes.len() {
            notices.push(message!("copies-same-name", name = &*namesakes[0].name, count));
            tell_apart(namesakes, found);
        }
    }
    // A pupil may have typed the very name that another has just been given.
    let mut counts = BTreeMap::new();
    for pupil in &mut pupils {
        while let count @ 2.. =
            *counts.entry(pupil.name.clone()).and_modify(|it| *it += 1).or_insert(1)
        {
            pupil.name = format!("{} ({count})", pupil.name);
        }
    }
    pupils.sort_by(|first, second| natural_order(&first.name, &second.name));
    pupils
}

/// Tells of each Moodle folder whose hand-in bears the name of another account. It still counts for
/// the pupil who uploaded it, unless she has programs of her own to mix it with.
fn without_classmates_work(
    mut shares: Vec<Share>,
    found: &[Found],
    notices: &mut Vec<Message>,
) -> Vec<Share> {
    let accounts = shares.iter().filter(|share| share.moodle.is_some());
    let accounts = Vec::from_iter(accounts.map(|share| NameParts::of(&share.name)));
    let mut apart = Vec::new();
    for share in shares.iter_mut().filter(|share| share.moodle.is_some()) {
        let mut signatures = share.files.iter().filter_map(|rank| found[*rank].signature.as_ref());
        let Some(signer) = signatures.clone().next().map(|it| &*it.name) else { continue };
        let parts = NameParts::of(signer);
        if signatures.any(|it| are_akin(&it.name, &share.name))
            || !accounts.iter().any(|account| account.is_akin_to(&parts))
        {
            continue;
        }
        notices.push(message!("copies-classmates-work", name = &*share.name, signer));
        if share.files.iter().any(|rank| found[*rank].is_loose()) {
            let files =
                share.files.extract_if(.., |rank| found[*rank].signature.is_some()).collect();
            let (name, folder) = (format!("{signer} ({})", share.name), share.folder.clone());
            apart.push(Share { name, folder, files, ..Share::default() });
            share.id = None;
        }
    }
    shares.extend(apart);
    shares
}

/// One id is one pupil, unless Moodle knows that it came from two.
fn joined_by_id(shares: Vec<Share>, notices: &mut Vec<Message>) -> Vec<Share> {
    let (mut pupils, mut by_id) = (Vec::new(), BTreeMap::<_, Vec<Share>>::new());
    for share in shares {
        match share.id.clone() {
            Some(id) => by_id.entry(id).or_default().push(share),
            None => pupils.push(share),
        }
    }
    for mut shares in by_id.into_values() {
        // Moodle gives a pupil another number in each assignment, but the same name.
        let accounts = shares.iter().filter(|share| share.moodle.is_some());
        if BTreeSet::from_iter(accounts.map(|share| &share.name)).len() > 1 {
            let names = some_of(shares.iter().map(|share| &*share.name));
            notices.push(message!("copies-same-id", names));
            pupils.append(&mut shares);
        }
        shares.sort_by_key(|share| (share.moodle.is_some(), share.name.len()));
        if let Some(mut pupil) = shares.pop() {
            pupil.files.extend(shares.into_iter().flat_map(|share| share.files));
            pupils.push(pupil);
        }
    }
    pupils
}

/// A notice if only their name joins some hand-ins, or if those of one id bear several names.
fn doubt(pupil: &Share, found: &[Found]) -> Option<Message> {
    let signed = pupil.files.iter().filter_map(|rank| {
        let Found { path, signature, .. } = &found[*rank];
        Some((&**path, signature.as_ref()?))
    });
    let signed = BTreeMap::from_iter(signed);
    let (name, files) = (&*pupil.name, some_of(signed.keys().copied()));
    let names = BTreeMap::from_iter(signed.values().map(|it| (folded(&it.name), &*it.name)));
    if names.len() > 1 {
        Some(message!("copies-renamed", name, names = some_of(names.into_values()), files))
    } else {
        let is_guessed = pupil.moodle.is_none() && signed.values().any(|it| it.id.is_none());
        (is_guessed && signed.len() > 1).then(|| message!("copies-signed-twice", name, files))
    }
}

/// Adds to each name the first of its clues that no namesake shares.
fn tell_apart(namesakes: &mut [Share], found: &[Found]) {
    let clues = |pupil: &Share| {
        let folders = pupil.folder.iter().rev().map(|step| step.name.clone());
        // The name of a program says nothing about its pupil.
        let file = pupil.files.first().map(|first| &found[*first]).filter(|it| !it.is_loose());
        let path = file.map_or("", |file| &file.path);
        let files = [bare_name(path), path].map(str::to_owned);
        let clues = pupil.moodle.clone().into_iter().chain(folders).chain(files);
        Vec::from_iter(clues.filter(|clue| !clue.is_empty() && *clue != pupil.name))
    };
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for clue in namesakes.iter().flat_map(|pupil| BTreeSet::from_iter(clues(pupil))) {
        *counts.entry(clue).or_default() += 1;
    }
    for pupil in namesakes {
        let Some(clue) = clues(pupil).into_iter().find(|clue| counts[clue] == 1) else { continue };
        let is_folder = pupil.folder.last().is_some_and(|step| step.name == clue);
        let clue = beginning(&clue, LONGEST_NAME);
        let is_fuller = is_folder && clue.len() > pupil.name.len() && are_akin(&clue, &pupil.name);
        pupil.name = if is_fuller { clue } else { format!("{} ({clue})", pupil.name) };
    }
}
