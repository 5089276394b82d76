//! The files that come with an activity. A browser gives their names without their folders.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use bambin::tokens::{Piece, pieces};
use bambin_classroom::names::folded;
use serde::Serialize;

/// The texts that a program may load, by name.
pub type Files = BTreeMap<String, String>;

const LOADERS: [&str; 3] = ["load", "charger-monde", "charger-automates"];

/// The library has its own.
const INIT_FILE: &str = "bambin-init.scm";

/// Finds `mondes/Ville.wld` under the name `ville.wld`.
pub struct Attached(pub Files);

impl bambin::Files for Attached {
    fn read(&mut self, path: &str, _limit: usize) -> io::Result<Vec<u8>> {
        let (_, text) = find(&self.0, path).ok_or(io::ErrorKind::NotFound)?;
        Ok(text.as_bytes().to_vec())
    }
}

fn bare_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

fn find<'a>(files: &'a Files, path: &str) -> Option<(&'a String, &'a String)> {
    files.get_key_value(path).or_else(|| {
        let wanted = folded(bare_name(path));
        files.iter().find(|(name, _)| folded(bare_name(name)) == wanted)
    })
}

/// What some texts load, themselves or through one another.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Needs {
    pub used: Files,
    pub missing: BTreeSet<String>,
}

/// It reads the texts and runs nothing. A name that is computed may be that of any file.
pub fn needs<'a>(texts: impl IntoIterator<Item = &'a str>, files: &'a Files) -> Needs {
    let (mut needs, mut pending) = (Needs::default(), Vec::from_iter(texts));
    while let Some(text) = pending.pop() {
        for path in loaded_by(text) {
            let found: Vec<_> = match path {
                Some(path) => find(files, path)
                    .or_else(|| find(files, &format!("{path}.scm")))
                    .into_iter()
                    .collect(),
                None => files.iter().collect(),
            };
            let absent = path.map(bare_name).filter(|name| found.is_empty() && *name != INIT_FILE);
            needs.missing.extend(absent.map(str::to_owned));
            for (name, text) in found {
                if !needs.used.contains_key(name) {
                    needs.used.insert(name.clone(), text.clone());
                    pending.push(text);
                }
            }
        }
    }
    needs
}

/// For each word that loads, the path that follows it, if that is written out.
fn loaded_by(text: &str) -> BTreeSet<Option<&str>> {
    let code = pieces(text).filter(|(piece, _)| *piece != Piece::Comment);
    let (mut paths, mut follows_loader) = (BTreeSet::new(), false);
    for (piece, bytes) in code {
        let token = &text[bytes];
        if follows_loader {
            paths.insert((piece == Piece::Text).then(|| token.trim_matches('"')));
        }
        follows_loader = LOADERS.iter().any(|loader| token.eq_ignore_ascii_case(loader));
    }
    paths
}
