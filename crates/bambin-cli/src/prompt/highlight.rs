//! The colours of the entry being typed.

use std::ops::Range;

use bambin::Group;
use bambin::tokens::{Piece, pieces};

use super::completion::Lexicon;

pub(super) const FAINT: &str = "2";
const PAIRED: &str = "1;7";
const STRAY: &str = "1;97;41";

/// With a cursor, the bracket beside it and its partner stand out.
pub(super) fn coloured(entry: &str, cursor: Option<usize>, lexicon: &Lexicon) -> String {
    let pieces: Vec<_> = pieces(entry).collect();
    let partners = partners(&pieces);
    let find = |test: &dyn Fn(Piece, &Range<usize>) -> bool| {
        pieces.iter().position(|(piece, bytes)| test(*piece, bytes))
    };
    let touched = cursor.and_then(|at| {
        let just_closed = find(&|piece, bytes| piece == Piece::Close && bytes.end == at);
        just_closed.or_else(|| find(&|piece, bytes| piece == Piece::Open && bytes.start == at))
    });
    let (mut text, mut copied) = (String::new(), 0);
    for (index, (piece, bytes)) in pieces.iter().enumerate() {
        let is_paired = partners[index].is_some_and(|partner| {
            touched.is_some_and(|touched| touched == index || touched == partner)
        });
        let colour = match piece {
            _ if is_paired => PAIRED,
            Piece::Close if partners[index].is_none() => STRAY,
            Piece::Name => match lexicon.group(&entry[bytes.clone()]) {
                Some(Some(Group::Turtle)) => "1;32",
                Some(Some(Group::Control | Group::Host)) => "1;35",
                Some(Some(_)) => "94",
                Some(None) => "1;36",
                None => continue,
            },
            Piece::Literal | Piece::Text => "33",
            Piece::Comment => FAINT,
            _ => continue,
        };
        text += &entry[copied..bytes.start];
        text += &painted(colour, &entry[bytes.clone()]);
        copied = bytes.end;
    }
    text + &entry[copied..]
}

pub(super) fn painted(colour: &str, text: &str) -> String {
    format!("\x1b[{colour}m{text}\x1b[0m")
}

/// For each bracket, the index of the one that matches it.
fn partners(pieces: &[(Piece, Range<usize>)]) -> Vec<Option<usize>> {
    let (mut partners, mut open) = (vec![None; pieces.len()], Vec::new());
    for (index, (piece, _)) in pieces.iter().enumerate() {
        if *piece == Piece::Open {
            open.push(index);
        } else if let Some(partner) = open.pop_if(|_| *piece == Piece::Close) {
            (partners[index], partners[partner]) = (Some(partner), Some(index));
        }
    }
    partners
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_pair_across_strings_and_a_stray_one_is_marked() {
        let lexicon = Lexicon::of(&bambin::Interpreter::new());
        let entry = "(x \")\" (y)))";
        let [open, close] = ["(", ")"].map(|bracket| painted(PAIRED, bracket));
        let (text, stray) = (painted("33", "\")\""), painted(STRAY, ")"));
        let at = Some(entry.len() - 1);
        assert_eq!(coloured(entry, at, &lexicon), format!("{open}x {text} (y){close}{stray}"));
        assert_eq!(coloured(entry, None, &lexicon), format!("(x {text} (y)){stray}"));
    }
}
