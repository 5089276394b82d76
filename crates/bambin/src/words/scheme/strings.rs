//! Section 6.3.5: strings. They are UTF-8, so finding the nth character is a walk.

use bambin_messages::key;

use super::characters::lower;
use super::is_in_order;
use crate::datum::Datum;
use crate::runtime::{ANY, Answer, Arguments, Entry, Runtime};
use crate::{Error, number};

pub(in crate::words) const WORDS: &[Entry] = &[
    Entry::procedure("string?", 1..=1, |_, arguments| {
        Ok(matches!(arguments[0], Datum::StringV(_)).into())
    }),
    Entry::procedure("make-string", 1..=2, |runtime, arguments| {
        let (length, letter) =
            (arguments.size(0)?, arguments.optional(1, ' ', Arguments::character)?);
        runtime.string(length.saturating_mul(letter.len_utf8()), |text| {
            text.extend(std::iter::repeat_n(letter, length))
        })
    }),
    Entry::procedure("string", 0..=ANY, |runtime, arguments| {
        from_characters(runtime, arguments, &arguments)
    }),
    Entry::procedure("string-length", 1..=1, |runtime, arguments| {
        Ok(number::count(walked(runtime, arguments, 0)?.chars().count()))
    }),
    Entry::procedure("string-ref", 2..=2, |runtime, arguments| {
        let text = walked(runtime, arguments, 0)?;
        let letter = text.chars().nth(arguments.size(1)?);
        letter.map(Datum::CharV).ok_or_else(|| arguments.out_of_range(1, text.chars().count()))
    }),
    Entry::procedure("string=?", 1..=ANY, compare),
    Entry::procedure("string<?", 1..=ANY, compare),
    Entry::procedure("string>?", 1..=ANY, compare),
    Entry::procedure("string<=?", 1..=ANY, compare),
    Entry::procedure("string>=?", 1..=ANY, compare),
    Entry::procedure("string-ci=?", 1..=ANY, compare),
    Entry::procedure("string-ci<?", 1..=ANY, compare),
    Entry::procedure("string-ci>?", 1..=ANY, compare),
    Entry::procedure("string-ci<=?", 1..=ANY, compare),
    Entry::procedure("string-ci>=?", 1..=ANY, compare),
    Entry::procedure("substring", 2..=3, substring),
    Entry::procedure("string-append", 0..=ANY, |runtime, arguments| {
        let parts: Vec<&str> =
            (0..arguments.len()).map(|index| arguments.text(index)).collect::<Result<_, _>>()?;
        let bytes = parts.iter().fold(0_usize, |bytes, part| bytes.saturating_add(part.len()));
        runtime.string(bytes, |text| text.extend(parts))
    }),
    Entry::procedure("string->list", 1..=1, |runtime, arguments| {
        runtime.list(arguments.text(0)?.chars().map(Datum::CharV))
    }),
    Entry::procedure("list->string", 1..=1, |runtime, arguments| {
        let letters = arguments.list(0, &mut runtime.meter)?;
        from_characters(runtime, arguments, &letters)
    }),
    Entry::procedure("string-copy", 1..=1, |runtime, arguments| {
        runtime.copy_string(arguments.text(0)?)
    }),
];

/// A string that is about to be walked, paid for.
fn walked<'a>(
    runtime: &mut Runtime,
    arguments: Arguments<'a>,
    index: usize,
) -> Result<&'a str, Error> {
    let text = arguments.text(index)?;
    runtime.meter.spend(text.len() / 64).map(|()| text)
}

fn from_characters(runtime: &mut Runtime, arguments: Arguments<'_>, letters: &[Datum]) -> Answer {
    let letters = letters.iter().map(|letter| match letter {
        Datum::CharV(letter) => Ok(*letter),
        other => Err(arguments.wrong(other, key!("kind-character"))),
    });
    runtime.copy_string(&letters.collect::<Result<String, _>>()?)
}

fn compare(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let texts: Vec<&str> = (0..arguments.len())
        .map(|index| walked(runtime, arguments, index))
        .collect::<Result<_, _>>()?;
    let folds = arguments.word().contains("-ci");
    if folds {
        texts.iter().try_for_each(|text| runtime.meter.spend(text.len() / 4))?;
    }
    let order = |left: &str, right: &str| {
        if folds { left.chars().map(lower).cmp(right.chars().map(lower)) } else { left.cmp(right) }
    };
    Ok(texts.is_sorted_by(|left, right| is_in_order(arguments.word(), order(left, right))).into())
}

fn substring(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let text = walked(runtime, arguments, 0)?;
    let length = text.chars().count();
    let end =
        arguments.optional(2, length, |arguments, index| arguments.index(index, length + 1))?;
    let start = arguments.index(1, end + 1)?;
    let offset = |place: usize| {
        let mut rest = text.chars();
        place.checked_sub(1).and_then(|before| rest.nth(before));
        text.len() - rest.as_str().len()
    };
    runtime.copy_string(&text[offset(start)..offset(end)])
}
