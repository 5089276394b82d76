//! The values that a world file holds.

use bambin_core::{Count, Direction, MAX_COUNT, MAX_SIDE, Position};
use bambin_messages::{MessageKey, key, message};

use super::token::Token;
use crate::{Fault, without_accents};

/// The last avenue or street of an open world.
const FARTHEST: u64 = 1_000_000_000;

pub(super) const AVENUE: MessageKey = key!("field-avenue");
pub(super) const STREET: MessageKey = key!("field-street");
pub(super) const DIRECTION: MessageKey = key!("field-direction");
pub(super) const BEEPERS: MessageKey = key!("field-beepers");
pub(super) const COLOUR: MessageKey = key!("field-colour");
pub(super) const AVENUES: MessageKey = key!("field-avenues");
pub(super) const STREETS: MessageKey = key!("field-streets");

/// A whole number from `least` to `most`. `field` says what it counts.
fn number(token: Token, field: MessageKey, least: u64, most: u64) -> Result<u64, Fault> {
    let (found, fault) = (token.text, |code, message| Err(Fault::new(code, message, token.span())));
    let digits = token.text.strip_prefix(['-', '+']).unwrap_or(token.text);
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return fault("syntax", message!("world-not-a-number", field, found));
    }
    let value = digits.parse().unwrap_or(u64::MAX);
    if value < least || (value > 0 && token.text.starts_with('-')) {
        fault("syntax", message!("world-number-too-small", field, found, least))
    } else if value > most {
        fault("size-limit", message!("world-number-too-large", field, found, most))
    } else {
        Ok(value)
    }
}

/// An avenue, a street or a length: it fits an `i32`, and so does the sum of two.
pub(super) fn distance(token: Token, field: MessageKey, least: u64) -> Result<i32, Fault> {
    Ok(number(token, field, least, FARTHEST)? as i32)
}

pub(super) fn corner(avenue: Token, street: Token) -> Result<Position, Fault> {
    Ok(Position::new(distance(avenue, AVENUE, 1)?, distance(street, STREET, 1)?))
}

pub(super) fn side(token: Token, field: MessageKey) -> Result<u32, Fault> {
    Ok(number(token, field, 1, MAX_SIDE.into())? as u32)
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
        "syntax" => {
            Fault::new("syntax", message!("world-bad-bag", found = token.text), token.span())
        }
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
        Fault::new("syntax", message!("world-bad-direction", found = token.text), token.span())
    })
}
