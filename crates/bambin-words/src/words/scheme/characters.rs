//! Section 6.3.4: characters, which are Unicode's.

use bambin_messages::key;

use super::is_in_order;
use crate::datum::Datum;
use crate::number;
use crate::runtime::{ANY, Answer, Arguments, Entry, Runtime};

pub(in crate::words) const WORDS: &[Entry] = &[
    Entry::procedure("char?", 1..=1, |_, arguments| {
        Ok(matches!(arguments[0], Datum::CharV(_)).into())
    })
    .ignoring_contents(),
    Entry::procedure("char=?", 1..=ANY, compare),
    Entry::procedure("char<?", 1..=ANY, compare),
    Entry::procedure("char>?", 1..=ANY, compare),
    Entry::procedure("char<=?", 1..=ANY, compare),
    Entry::procedure("char>=?", 1..=ANY, compare),
    Entry::procedure("char-ci=?", 1..=ANY, compare),
    Entry::procedure("char-ci<?", 1..=ANY, compare),
    Entry::procedure("char-ci>?", 1..=ANY, compare),
    Entry::procedure("char-ci<=?", 1..=ANY, compare),
    Entry::procedure("char-ci>=?", 1..=ANY, compare),
    Entry::procedure("char-alphabetic?", 1..=1, |_, arguments| {
        Ok(arguments.character(0)?.is_alphabetic().into())
    }),
    Entry::procedure("char-numeric?", 1..=1, |_, arguments| {
        Ok(arguments.character(0)?.is_numeric().into())
    }),
    Entry::procedure("char-whitespace?", 1..=1, |_, arguments| {
        Ok(arguments.character(0)?.is_whitespace().into())
    }),
    Entry::procedure("char-upper-case?", 1..=1, |_, arguments| {
        Ok(arguments.character(0)?.is_uppercase().into())
    }),
    Entry::procedure("char-lower-case?", 1..=1, |_, arguments| {
        Ok(arguments.character(0)?.is_lowercase().into())
    }),
    Entry::procedure("char->integer", 1..=1, |_, arguments| {
        Ok(number::integer(u32::from(arguments.character(0)?)))
    }),
    with_id!(
        INTEGER_TO_CHAR = Entry::procedure("integer->char", 1..=1, |_, arguments| {
            arguments
                .read(0, key!("kind-character-code"), |code| {
                    char::from_u32(u32::try_from(number::to_i64(code)?).ok()?)
                })
                .map(Datum::CharV)
        })
    ),
    Entry::procedure("char-upcase", 1..=1, |_, arguments| {
        arguments.character(0).map(|letter| Datum::CharV(upper(letter)))
    }),
    Entry::procedure("char-downcase", 1..=1, |_, arguments| {
        arguments.character(0).map(|letter| Datum::CharV(lower(letter)))
    }),
];

pub(super) fn upper(letter: char) -> char {
    single(letter.to_uppercase(), letter)
}

pub(super) fn lower(letter: char) -> char {
    single(letter.to_lowercase(), letter)
}

/// `ß` stays as it is, since its capital is two letters.
fn single(mut changed: impl ExactSizeIterator<Item = char>, original: char) -> char {
    if changed.len() == 1 { changed.next().unwrap_or(original) } else { original }
}

fn compare(_: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let folds = arguments.word().contains("-ci");
    let letter = |index: usize| {
        arguments.character(index).map(|letter| if folds { lower(letter) } else { letter })
    };
    let letters: Vec<char> = (0..arguments.len()).map(letter).collect::<Result<_, _>>()?;
    Ok(letters.is_sorted_by(|left, right| is_in_order(arguments.word(), left.cmp(right))).into())
}
