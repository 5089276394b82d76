//! A name that is changed where it is defined changes wherever it means that definition.

use std::cmp::Reverse;

use bambin_syntax::{Piece, Tree, fold, pieces};
use bambin_words::check_syntax;

use super::block::{Part, PartKind};
use super::scope::Names;

pub struct Renaming {
    /// The first byte of the name, where it is defined.
    pub start: usize,
    pub now: String,
    /// Whether the old name, where a word takes an object or a colour, meant one of those.
    pub hides_thing: bool,
}

/// Each name that a definition or its parameters hold: as its uses spell it, and as it is now.
pub fn changes(part: &Part) -> Vec<(String, String)> {
    if part.kind == PartKind::Definition {
        return vec![(part.was.clone(), as_name(&part.text).unwrap_or_else(|| part.was.clone()))];
    }
    let before = Vec::from_iter(part.was.split_whitespace());
    let names = Vec::from_iter(part.text.split([' ', ',']).filter_map(as_name));
    // Parameters that are added, removed or put in another order are not renamed.
    let is_renamed = |was: &str, now: &str| {
        before.len() == names.len()
            && before.iter().all(|it| fold(it) != fold(now))
            && names.iter().all(|it| fold(it) != fold(was))
    };
    let change = |(index, now): (usize, &String)| {
        let was = before.get(index).filter(|was| is_renamed(was, now));
        (was.map_or(now.as_str(), |was| was).to_owned(), now.clone())
    };
    names.iter().enumerate().map(change).collect()
}

pub fn rename(text: String, renamings: &[Renaming]) -> String {
    if renamings.is_empty() {
        return text;
    }
    let tree = Tree::new(text);
    let mut text = tree.root().text().to_owned();
    let names = Names::of(&Vec::from_iter(tree.root().children()));
    let mut edits = Vec::new();
    for Renaming { start, now, hides_thing } in renamings {
        let Some(definition) = names.definition_at(*start) else { continue };
        let uses = names.uses_of(definition).filter(|it| !(it.is_thing && *hides_thing));
        edits.extend(uses.chain([definition]).map(|it| (it.bytes.clone(), now)));
    }
    edits.sort_by_key(|(bytes, _)| Reverse(bytes.start));
    for (bytes, now) in edits {
        text.replace_range(bytes, now);
    }
    text
}

/// `demi tour` becomes `demi-tour`. A number or a blank is no name.
fn as_name(typed: &str) -> Option<String> {
    let is_name = |text: &str| {
        let is_whole = pieces(text).next() == Some((Piece::Name, 0..text.len()));
        is_whole && check_syntax(&text.into()).is_ok()
    };
    let words = typed.split(|letter: char| !letter.is_alphanumeric() && !"-?'".contains(letter));
    let joined = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    [typed.to_owned(), joined].into_iter().find(|text| is_name(text))
}
