//! A name that is changed where it is defined changes wherever it is used.

use bambin::check_syntax;
use bambin::tokens::{Piece, fold, pieces};

use super::block::{Block, BlockKind, Role};
use crate::text::program;

/// Makes a name of whatever was typed as one, and brings its uses into line.
pub fn settle_names(blocks: &mut [Block]) {
    let mut definitions = Vec::new();
    tidy(blocks, &mut definitions);
    // Of two definitions of a name, either may be the one that a use means.
    let is_alone = |name: &str| definitions.iter().filter(|(was, _)| was == name).count() == 1;
    let changes = definitions.iter().filter(|(was, now)| *was != fold(now) && is_alone(was));
    rename(blocks, &Vec::from_iter(changes.cloned()));
}

/// A folded name, and what it has become.
type Change = (String, String);

fn tidy(blocks: &mut [Block], definitions: &mut Vec<Change>) {
    for block in blocks {
        let mut parameters = Vec::new();
        for part in &mut block.parts {
            match part.role {
                Role::Definition => {
                    part.text = as_name(&part.text).unwrap_or_else(|| part.was.clone());
                    definitions.push((fold(&part.was), part.text.clone()));
                }
                Role::Parameters => {
                    let names = Vec::from_iter(part.text.split([' ', ',']).filter_map(as_name));
                    parameters = changed_parameters(&part.was, &names);
                    part.text = names.join(" ");
                }
                _ => {
                    rename(&mut part.blocks, &parameters);
                    tidy(&mut part.blocks, definitions);
                }
            }
        }
    }
}

/// Parameters that are added, removed or put in another order are not renamed.
fn changed_parameters(was: &str, names: &[String]) -> Vec<Change> {
    let before = Vec::from_iter(was.split_whitespace().map(fold));
    let is_same_count = before.len() == names.len();
    let pairs = before.iter().cloned().zip(names.iter().cloned());
    pairs.filter(|(_, now)| is_same_count && !before.contains(&fold(now))).collect()
}

fn rename(blocks: &mut [Block], changes: &[Change]) {
    let apply = |text: &mut String, changes: &[Change]| {
        if let Some((_, now)) = changes.iter().find(|(was, _)| *was == fold(text)) {
            text.clone_from(now);
        }
    };
    for block in blocks.iter_mut().filter(|_| !changes.is_empty()) {
        if matches!(block.kind, BlockKind::Call | BlockKind::Name) {
            apply(&mut block.text, changes);
        }
        let mut visible = changes.to_vec();
        for part in &mut block.parts {
            match part.role {
                Role::Parameters => {
                    visible.retain(|(was, _)| part.text.split(' ').all(|name| fold(name) != *was));
                }
                Role::Definition | Role::Letters => {}
                _ => {
                    apply(&mut part.text, &visible);
                    rename(&mut part.blocks, &visible);
                }
            }
        }
    }
}

/// `demi tour` becomes `demi-tour`. A number or a blank is no name.
fn as_name(typed: &str) -> Option<String> {
    let is_name = |text: &str| {
        let is_whole = pieces(text).next() == Some((Piece::Name, 0..text.len()));
        is_whole && check_syntax(&program(text)).is_ok()
    };
    let words = typed.split(|letter: char| !letter.is_alphanumeric() && !"-?'".contains(letter));
    let joined = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    [typed.to_owned(), joined].into_iter().find(|text| is_name(text))
}
