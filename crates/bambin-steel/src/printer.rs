//! Steel's values as `ecrire` and the messages show them, with `oui` and `non`.

use bambin_formats::school::decimal;
use bambin_formats::words::truth_name;
use steel::SteelVal;

/// How many characters of a value a message shows.
const BRIEF: usize = 60;

enum Piece {
    Value(SteelVal),
    Text(&'static str),
}

/// As `ecrire` writes it.
pub(crate) fn plain(value: &SteelVal) -> String {
    print(value, false)
}

/// With its texts in quotation marks and every digit, and cut short for a message.
pub(crate) fn brief(value: &SteelVal) -> String {
    let text = print(value, true);
    text.chars().take(BRIEF).chain(text.chars().nth(BRIEF).map(|_| '…')).collect()
}

/// A loop, since lists may nest deeper than the native stack allows.
fn print(value: &SteelVal, is_for_message: bool) -> String {
    let (mut text, mut pieces) = (String::new(), vec![Piece::Value(value.clone())]);
    while let Some(piece) = pieces.pop() {
        match &piece {
            Piece::Text(sign) => text.push_str(sign),
            Piece::Value(SteelVal::BoolV(truth)) => text += truth_name(*truth),
            Piece::Value(SteelVal::NumV(real)) if !is_for_message => text += &decimal(*real),
            Piece::Value(SteelVal::SymbolV(name)) => text.push_str(name),
            Piece::Value(SteelVal::StringV(string)) if !is_for_message => text.push_str(string),
            Piece::Value(SteelVal::CharV(letter)) if !is_for_message => text.push(*letter),
            Piece::Value(list @ (SteelVal::ListV(_) | SteelVal::Pair(_))) => {
                pieces.extend(pieces_of_list(list).into_iter().rev());
            }
            Piece::Value(other) => text += &other.to_string(),
        }
    }
    text
}

fn pieces_of_list(list: &SteelVal) -> Vec<Piece> {
    let (mut items, mut rest) = (Vec::new(), list.clone());
    while let SteelVal::Pair(pair) = &rest {
        items.push(pair.car());
        rest = pair.cdr();
    }
    match &rest {
        SteelVal::ListV(tail) => items.extend(tail.iter().cloned()),
        _ => items.extend([SteelVal::SymbolV(".".into()), rest]),
    }
    let spaced = items.into_iter().flat_map(|item| [Piece::Text(" "), Piece::Value(item)]);
    [Piece::Text("(")].into_iter().chain(spaced.skip(1)).chain([Piece::Text(")")]).collect()
}
