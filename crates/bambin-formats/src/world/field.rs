//! The values that a world file holds.

use bambin_core::{Count, Direction, MAX_COUNT, MAX_SIDE, Position};

use super::token::Token;
use crate::{Fault, Message, without_accents};

/// The last avenue or street of an open world.
const FARTHEST: u64 = 1_000_000_000;

pub(super) const AVENUE: &str = "field-avenue";
pub(super) const STREET: &str = "field-street";
pub(super) const DIRECTION: &str = "field-direction";
pub(super) const BEEPERS: &str = "field-beepers";
pub(super) const AVENUES: &str = "field-avenues";
pub(super) const STREETS: &str = "field-streets";

/// A whole number from `least` to `most`. `name` is the message key of what it counts.
fn number(token: Token, name: &'static str, least: u64, most: u64) -> Result<u64, Fault> {
    let fault = |code, key| {
        let fault = Fault::error(code, key, token.span());
        Err(fault.with("field", Message::new(name)).with("found", token.text))
    };
    let digits = token.text.strip_prefix(['-', '+']).unwrap_or(token.text);
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return fault("syntax", "world-not-a-number");
    }
    let value = digits.parse().unwrap_or(u64::MAX);
    if value < least || (value > 0 && token.text.starts_with('-')) {
        fault("syntax", "world-number-too-small").map_err(|fault| fault.with("least", least))
    } else if value > most {
        fault("size-limit", "world-number-too-large").map_err(|fault| fault.with("most", most))
    } else {
        Ok(value)
    }
}

/// An avenue, a street or a length: it fits an `i32`, and so does the sum of two.
pub(super) fn distance(token: Token, name: &'static str, least: u64) -> Result<i32, Fault> {
    Ok(number(token, name, least, FARTHEST)? as i32)
}

pub(super) fn corner(avenue: Token, street: Token) -> Result<Position, Fault> {
    Ok(Position::new(distance(avenue, AVENUE, 1)?, distance(street, STREET, 1)?))
}

pub(super) fn side(token: Token, name: &'static str) -> Result<u32, Fault> {
    Ok(number(token, name, 1, MAX_SIDE.into())? as u32)
}

pub(super) fn beepers(token: Token) -> Result<u64, Fault> {
    number(token, BEEPERS, 0, MAX_COUNT)
}

pub(super) fn bag(token: Token) -> Result<Count, Fault> {
    const ENDLESS: [&str; 6] = ["-1", "unlimited", "infinity", "infinite", "infini", "illimite"];
    if ENDLESS.contains(&without_accents(token.text).to_lowercase().as_str()) {
        return Ok(Count::Endless);
    }
    beepers(token).map(Count::Finite).map_err(|fault| match fault.code {
        "syntax" => Fault::error("syntax", "world-bad-bag", token.span()).with("found", token.text),
        _ => fault,
    })
}

pub(super) fn direction(token: Token) -> Result<Direction, Fault> {
    const NAMES: [&[&str]; 4] = [
        &["n", "north", "nord"],
        &["e", "east", "est"],
        &["s", "south", "sud"],
        &["w", "west", "o", "ouest"],
    ];
    let found = Direction::ALL.into_iter().zip(NAMES).find(|(_, names)| token.is_any(names));
    found.map(|(direction, _)| direction).ok_or_else(|| {
        Fault::error("syntax", "world-bad-direction", token.span()).with("found", token.text)
    })
}
