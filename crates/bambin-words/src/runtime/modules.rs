//! The names by which the dialects ask for a library, and which of them the program has.

use bambin_messages::error;
use bambin_prelude::Feature;

use super::{ModuleId, Runtime, loader};
use crate::datum::{Datum, glimpse, halves, items, name_or_text};
use crate::number;

/// A longer name is no library's.
const LONGEST_NAME: usize = 200;
const MOST_PARTS: usize = 12;
/// A bound on a list of imports, which may be circular.
const MOST_NAMES: usize = 1_000;

/// About what going through the words of a feature takes.
const FUEL_PER_OPENING: usize = 400;
const FUEL_PER_NAME: usize = 4;

/// The forms that only narrow what a module gives. Of a built-in library, the program gets all.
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
    // `(lib tools)` is the file `lib/tools.scm`, unlike `(lib "list.ss")`.
    let is_folder =
        |head, next: &Datum| is_among(&["lib"], head) && matches!(next, Datum::SymbolV(_));
    let mut parts = vec![module.clone()];
    for _ in 0..NARROWINGS.len() {
        let all: Vec<&Datum> = items(module).take(MOST_PARTS).collect();
        module = match all[..] {
            [] => break,
            [head, inner, ..] if is_among(&NARROWINGS, head) => inner,
            [head, file, ..]
                if is_among(&["lib", "file", "planet"], head) && !is_folder(head, file) =>
            {
                file
            }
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

/// The same, for the code that is running, which may be a module's or the installed SLIB's.
pub fn require(runtime: &mut Runtime, name: &str) -> Result<bool, crate::Error> {
    if let Some(module) = runtime.calls.module {
        runtime
            .meter
            .spend(FUEL_PER_OPENING + FUEL_PER_NAME * runtime.globals.size_of_module(module))?;
        return Ok(Feature::named(name).map(|it| runtime.globals.open_in(module, it)).is_some());
    }
    let file = runtime.here().and_then(|call| loader::installed_file(runtime, call));
    let Some(file) = file else { return open(runtime, name) };
    runtime.meter.spend(FUEL_PER_OPENING)?;
    Ok(Feature::named(name).map(|feature| runtime.globals.open_for(file.name(), feature)).is_some())
}

pub fn is_provided(runtime: &Runtime, name: &str) -> bool {
    runtime.loader.provided.contains(name)
        || Feature::named(name).is_some_and(|feature| runtime.globals.has_feature(feature))
}

/// Gives a module, or else the program, what it has `asked` of another, or all the exports of a file.
pub fn import(
    runtime: &mut Runtime,
    importer: Option<ModuleId>,
    asked: Option<&Datum>,
    file: &str,
) -> Result<(), crate::Error> {
    for module in runtime.globals.find_modules(asked.map(name_of).as_deref(), file) {
        runtime.meter.spend(FUEL_PER_NAME * (1 + runtime.globals.size_of_module(module)))?;
        for (word, source) in runtime.globals.exports_of(module) {
            runtime.meter.spend(FUEL_PER_OPENING)?;
            if asked.is_none_or(|asked| selects(asked, &word))
                && let Some(file) = runtime.globals.import(importer, &word, source)
            {
                runtime.warn(error!("shared-name", "module-shares-name", word = &*word, file));
            }
        }
    }
    Ok(())
}

/// Whether an import such as `(only (tools) f)` lets a name through.
fn selects(mut asked: &Datum, name: &str) -> bool {
    let is_named = |it: &Datum| name_or_text(it) == Some(name);
    for _ in 0..NARROWINGS.len() {
        let all = Vec::from_iter(items(asked).take(MOST_NAMES));
        let [head, inner, rest @ ..] = &all[..] else { break };
        let listed = || rest.iter().copied().any(is_named);
        let option = |keys: [&str; 2]| {
            let pair =
                all.windows(2).find(|it| name_or_text(it[0]).is_some_and(|it| keys.contains(&it)));
            pair.map(|it| items(it[1]).take(MOST_NAMES).any(is_named))
        };
        match name_or_text(head) {
            Some("only" | "only-in") if !listed() => return false,
            Some("except" | "except-in" | "all-except") if listed() => return false,
            Some(head) if NARROWINGS.contains(&head) => asked = inner,
            _ => {
                return option(["#:select", ":select"]) != Some(false)
                    && option(["#:hide", ":hide"]) != Some(true);
            }
        }
    }
    true
}
