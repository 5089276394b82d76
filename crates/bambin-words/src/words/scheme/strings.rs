//! Section 6.3.5: strings. They are UTF-8, so finding the nth character is a walk, unless they are ASCII.

use bambin_messages::key;

use super::characters::lower;
use super::is_in_order;
use crate::datum::Datum;
use crate::datum::mutation::Change;
use crate::runtime::word::Gives;
use crate::runtime::{ANY, Answer, Arguments, Entry, Reply, Runtime};
use crate::{Error, number};

pub(in crate::words) const WORDS: &[Entry] = &[
    Entry::procedure("string?", 1..=1, |_, arguments| {
        Ok(matches!(arguments[0], Datum::StringV(_)).into())
    })
    .ignoring_contents(),
    Entry::procedure("make-string", 1..=2, |runtime, arguments| {
        let (length, letter) =
            (arguments.size(0)?, arguments.optional(1, ' ', Arguments::character)?);
        runtime.string(length.saturating_mul(letter.len_utf8()), |text| {
            text.extend(std::iter::repeat_n(letter, length))
        })
    }),
    with_id!(
        STRING = Entry::procedure("string", 0..=ANY, |runtime, arguments| {
            from_characters(runtime, arguments, &arguments)
        })
    ),
    Entry::procedure("string-length", 1..=1, |runtime, arguments| {
        runtime.string_length(&arguments[0], arguments.text(0)?).map(number::count)
    })
    .ignoring_contents(),
    Entry::procedure("string-ref", 2..=2, |runtime, arguments| {
        Ok(Datum::CharV(place(runtime, arguments)?.1))
    })
    .ignoring_contents(),
    Entry::command("string-set!", 3..=3, set).ignoring_contents(),
    Entry::command("string-fill!", 2..=2, fill),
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
    Entry::procedure("substring", 2..=3, substring).ignoring_contents(),
    Entry::procedure("string-append", 0..=ANY, |runtime, arguments| {
        let parts: Vec<&str> =
            (0..arguments.len()).map(|index| arguments.text(index)).collect::<Result<_, _>>()?;
        let bytes = parts.iter().fold(0_usize, |bytes, part| bytes.saturating_add(part.len()));
        runtime.string(bytes, |text| text.extend(parts))
    })
    .giving(Gives::Value),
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

/// Where a character starts in a string of `length` characters. It is the end for `length`.
fn offset(runtime: &mut Runtime, text: &str, length: usize, index: usize) -> Result<usize, Error> {
    if length == text.len() {
        return Ok(index);
    }
    runtime.meter.spend(index / 32)?;
    Ok(text.char_indices().nth(index).map_or(text.len(), |(offset, _)| offset))
}

/// The character of the first argument that the second names, and where it starts.
fn place(runtime: &mut Runtime, arguments: Arguments<'_>) -> Result<(usize, char), Error> {
    let text = arguments.text(0)?;
    let length = runtime.string_length(&arguments[0], text)?;
    let start = offset(runtime, text, length, arguments.index(1, length)?)?;
    Ok((start, text[start..].chars().next().unwrap_or_default()))
}

/// Counts what a string needs beyond the memory that it has, to become `bytes` long.
fn make_room(runtime: &mut Runtime, string: &Datum, bytes: usize) -> Result<(), Error> {
    match string {
        Datum::StringV(text) if bytes > text.capacity() => {
            runtime.note_change(string, bytes - text.capacity())
        }
        _ => Ok(()),
    }
}

fn set(runtime: &mut Runtime, arguments: Arguments<'_>) -> Result<Reply, Error> {
    let ((start, old), new) = (place(runtime, arguments)?, arguments.character(2)?);
    let bytes = arguments.text(0)?.len() - old.len_utf8() + new.len_utf8();
    if old.len_utf8() != new.len_utf8() {
        runtime.meter.spend(bytes / 256)?;
        make_room(runtime, &arguments[0], bytes)?;
    }
    let (string, bytes) = (arguments[0].clone(), start..start + old.len_utf8());
    Ok(Reply::Change(Box::new(Change::Text { string, bytes, letter: new, count: 1 })))
}

fn fill(runtime: &mut Runtime, arguments: Arguments<'_>) -> Result<Reply, Error> {
    let (length, letter) =
        (runtime.string_length(&arguments[0], arguments.text(0)?)?, arguments.character(1)?);
    runtime.meter.spend(length / 32)?;
    make_room(runtime, &arguments[0], length * letter.len_utf8())?;
    let (string, bytes) = (arguments[0].clone(), 0..arguments.text(0)?.len());
    Ok(Reply::Change(Box::new(Change::Text { string, bytes, letter, count: length })))
}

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
    let text = arguments.text(0)?;
    let length = runtime.string_length(&arguments[0], text)?;
    let end =
        arguments.optional(2, length, |arguments, index| arguments.index(index, length + 1))?;
    let start = arguments.index(1, end + 1)?;
    let bytes = offset(runtime, text, length, start)?..offset(runtime, text, length, end)?;
    runtime.copy_string(&text[bytes])
}
