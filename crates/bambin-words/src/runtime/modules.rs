//! The names by which the dialects ask for a library, and which of them the program has.

use bambin_prelude::Feature;

use super::{Runtime, loader};
use crate::datum::{Datum, glimpse, halves, items, name_or_text};
use crate::number;

/// A longer name is no library's.
const LONGEST_NAME: usize = 200;
const MOST_PARTS: usize = 12;

/// About what going through the words of a feature takes.
const FUEL_PER_OPENING: usize = 400;

/// The forms that only narrow what a library gives. The program gets all of it.
const NARROWINGS: [&str; 7] =
    ["only", "except", "only-in", "except-in", "all-except", "for", "for-syntax"];

/// Guile's options that change the names, which we do not do.
const RENAMINGS: [&str; 4] = ["#:prefix", "#:renamer", ":prefix", ":renamer"];

/// One name for `sort`, `"list.ss"`, `(lib "list.ss")`, `(srfi srfi-1)` or `(only (srfi 1) fold)`.
pub fn name_of(mut module: &Datum) -> String {
    let is_among = |names: &[&str], part| name_or_text(part).is_some_and(|it| names.contains(&it));
    let is_renaming = |option: &Datum| match halves(option) {
        Some(_) => items(option).take(MOST_PARTS).any(|name| halves(name).is_some()),
        None => name_or_text(option).is_some_and(|it| RENAMINGS.contains(&it)),
    };
    let mut parts = vec![module.clone()];
    for _ in 0..NARROWINGS.len() {
        let all: Vec<&Datum> = items(module).take(MOST_PARTS).collect();
        module = match all[..] {
            [] => break,
            [head, inner, ..] if is_among(&NARROWINGS, head) => inner,
            [head, file, ..] if is_among(&["lib", "file", "planet"], head) => file,
            [inner, ref options @ ..]
                if halves(inner).is_some() && !options.iter().any(|it| is_renaming(it)) =>
            {
                inner
            }
            _ => {
                // R6RS may end a name with a version.
                let is_version = |part: &&Datum| items(part).next().is_some_and(number::is_number);
                parts = all.into_iter().filter(|part| !is_version(part)).cloned().collect();
                break;
            }
        };
        parts = vec![module.clone()];
    }
    let is_path = parts.iter().all(|part| halves(part).is_none());
    summary(parts.iter(), if is_path { "/" } else { " " })
}

/// The start of some values, in a time that does not depend on their size.
pub fn summary<'a>(values: impl Iterator<Item = &'a Datum>, separator: &str) -> String {
    let start = |text: &str| text.chars().take(LONGEST_NAME).collect();
    let parts =
        values.take(MOST_PARTS).map(|it| name_or_text(it).map_or_else(|| glimpse(it), start));
    parts.collect::<Vec<_>>().join(separator)
}

/// Gives the program a built-in library. Returns false if there is none of that name.
pub fn open(runtime: &mut Runtime, name: &str) -> Result<bool, crate::Error> {
    runtime.meter.spend(FUEL_PER_OPENING)?;
    Ok(Feature::named(name).map(|feature| runtime.globals.open(feature)).is_some())
}

/// The same, for the code that is running, which may be the installed SLIB's.
pub fn require(runtime: &mut Runtime, name: &str) -> Result<bool, crate::Error> {
    let file = runtime.here().and_then(|call| loader::installed_file(runtime, call));
    let Some(file) = file else { return open(runtime, name) };
    runtime.meter.spend(FUEL_PER_OPENING)?;
    Ok(Feature::named(name).map(|feature| runtime.globals.open_for(file.name(), feature)).is_some())
}

pub fn is_provided(runtime: &Runtime, name: &str) -> bool {
    runtime.loader.provided.contains(name)
        || Feature::named(name).is_some_and(|feature| runtime.globals.has_feature(feature))
}
