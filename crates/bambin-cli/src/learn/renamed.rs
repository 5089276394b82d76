//! Leading a pupil back to her work when a course that has no id has been given another title.
//!
//! Two courses may have exercises of the same names, so only she can tell that it is the same.

use std::path::Path;

use bambin_classroom::names::file_stem;
use bambin_messages::message;

use super::desk::Desk;
use super::hand_in::programs;
use crate::exercises::typed;
use crate::messages::say;

/// While her folder holds no work, names those beside it that hold some for these exercises.
pub fn offer(desk: &Desk) -> Option<String> {
    let has_work = |desk: &Desk| programs(desk).is_ok_and(|all| !all.is_empty());
    (desk.is_inner && !has_work(desk)).then_some(())?;
    let outer = desk.folder.parent().unwrap_or(Path::new(""));
    let beside = outer.read_dir().into_iter().flatten().flatten().map(|it| it.path());
    let offers = beside.chain([outer.to_owned()]).filter_map(|folder| {
        let other = desk.in_folder(&folder).ok()?;
        let title = other.progress.title_without_id()?;
        // A subfolder with another name was chosen with `--dir`, so it is another pupil's.
        let is_hers = folder == outer || folder.ends_with(file_stem(title));
        let offer = message!("learn-renamed", title, folder = typed(&folder));
        (is_hers && has_work(&other)).then(|| say(offer))
    });
    let mut offers = Vec::from_iter(offers);
    offers.sort();
    (!offers.is_empty()).then(|| offers.join("\n"))
}
