//! What two texts of an exercise must share to give the same marks.

use bambin_syntax::{Piece, fold, pieces};

use crate::names::folded;

/// The clauses that only speak to the pupil, and so change no mark.
const WORDING: [&str; 7] =
    ["format", "titre", "consigne", "indice", "depart", "mots-connus", "modele-cache"];
/// The clauses whose string holds a program, which does change marks.
const PROGRAMS: [&str; 2] = ["programme", "depart-verrouille"];

/// A text without its layout and its comments.
pub(crate) fn code(text: &str) -> Vec<(Piece, String)> {
    let spelt = pieces(text).filter_map(|(piece, bytes)| match piece {
        Piece::Comment => None,
        Piece::Open | Piece::Close => Some((piece, String::new())),
        Piece::Name => Some((piece, fold(&text[bytes]))),
        _ => Some((piece, text[bytes].to_owned())),
    });
    spelt.collect()
}

/// The code of each clause that decides a mark, without the wording of its goal.
pub(crate) fn marking_clauses(exercise: &str) -> Vec<Vec<(Piece, String)>> {
    let (mut clauses, mut depth) = (Vec::<Vec<(Piece, String)>>::new(), 0);
    for (piece, text) in code(exercise) {
        depth += i32::from(piece == Piece::Open) - i32::from(piece == Piece::Close);
        match (piece, depth, clauses.last_mut()) {
            (Piece::Open, 2, _) => clauses.push(Vec::new()),
            (Piece::Text, 2, Some(clause)) if matches!(&clause[..], [(_, name)] if PROGRAMS.contains(&&*folded(name))) =>
            {
                clause.extend(code(
                    &text[1..].strip_suffix('"').unwrap_or_default().replace("\\n", "\n"),
                ));
            }
            (Piece::Text, 2, _) => {}
            (_, 2.., Some(clause)) => clause.push((piece, text)),
            _ => {}
        }
    }
    clauses.retain(|clause| {
        clause.first().is_some_and(|(_, name)| !WORDING.contains(&&*folded(name)))
    });
    clauses.sort_by_key(|clause| clause[0].1.clone());
    clauses
}
