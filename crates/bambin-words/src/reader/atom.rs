//! The meaning of one token's text.

use bambin_messages::error;
use bambin_syntax::{CHARACTER_NAMES, fold};
use unicode_normalization::UnicodeNormalization;

use crate::Error;
use crate::datum::{Datum, symbol};
use crate::number::{LONGEST_NUMBER, parse_number};
use crate::syntax::{Name, Shape};

const DRRACKET_NAMES: [&str; 2] = ["#%require", "#%provide"];

pub(super) fn atom(text: &str) -> Result<Shape, Error> {
    if text.len() > LONGEST_NUMBER {
        return Err(error!("size-limit", "word-too-long", limit = LONGEST_NUMBER));
    }
    if let Some(letter) = text.chars().find(|letter| letter.is_control()) {
        let code = format!("U+{:04X}", u32::from(letter));
        return Err(error!("syntax", "invisible-character", code));
    }
    let folded = fold(text);
    let literal = match folded.as_str() {
        "#t" | "#true" => Datum::BoolV(true),
        "#f" | "#false" => Datum::BoolV(false),
        // A keyword of Guile's or Racket's, which is its own value.
        keyword if keyword.len() > 2 && keyword.starts_with("#:") => symbol(keyword),
        _ => match parse_number(&folded, 10) {
            Some(number) => number,
            None if folded.starts_with('#') && !DRRACKET_NAMES.contains(&&*folded) => {
                return Err(error!("syntax", "unknown-hash", text));
            }
            None => return Ok(Shape::Name(Name::Plain(folded.into()))),
        },
    };
    Ok(Shape::Literal(literal))
}

/// `text` starts with `#\`.
pub(super) fn character(text: &str) -> Result<Shape, Error> {
    let name: String = text[2..].nfc().collect();
    let mut letters = name.chars();
    let letter = match (letters.next(), letters.next()) {
        (letter, None) => letter,
        _ => CHARACTER_NAMES
            .iter()
            .find_map(|(known, letter)| name.eq_ignore_ascii_case(known).then_some(*letter))
            .or_else(|| char::from_u32(u32::from_str_radix(name.strip_prefix('x')?, 16).ok()?)),
    };
    let letter = letter.ok_or_else(|| error!("syntax", "unknown-character", text))?;
    Ok(Shape::Literal(Datum::CharV(letter)))
}

/// `text` has its two quotes. An unknown escape stays as it is, for the sake of Windows paths.
pub(super) fn string(text: &str) -> Shape {
    let mut string = String::new();
    let mut letters = text[1..text.len() - 1].chars();
    while let Some(letter) = letters.next() {
        if letter != '\\' {
            string.push(letter);
            continue;
        }
        match letters.next() {
            Some('n') => string.push('\n'),
            Some('\n') => {}
            Some('t') => string.push('\t'),
            Some(plain @ ('"' | '\\')) => string.push(plain),
            other => string.extend(std::iter::once('\\').chain(other)),
        }
    }
    Shape::Literal(Datum::StringV(string.into()))
}
