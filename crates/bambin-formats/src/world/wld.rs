//! Guido van Robot's `.wld`.

use bambin_core::Pose;
use bambin_messages::key;

use super::field::{self, AVENUE, AVENUES, BEEPERS, DIRECTION, STREET, STREETS};
use super::statement::{Statement, statements};
use super::token::Token;
use super::{Draft, LongWall};
use crate::Fault;

pub(super) const KEYWORDS: [&str; 8] =
    ["Robot", "Wall", "Mur", "Beepers", "Sonnettes", "Balises", "Size", "Taille"];

/// Starts a comment that holds a `Size` which GvR would refuse. The number is a version.
pub(super) const SIZE_COMMENT: &str = "# Bambin 1: ";

pub(super) fn read(text: &str, draft: &mut Draft) {
    let mut size_comment = None;
    for statement in statements(text, 0) {
        let keyword = statement.keyword;
        let read = match keyword.text.to_lowercase().as_str() {
            "robot" => robot(&statement, draft),
            "wall" | "mur" => wall(&statement, draft),
            "beepers" | "sonnettes" | "balises" => beepers(&statement, draft),
            "size" | "taille" => {
                draft.once("Size", statement.span()).and_then(|()| size(&statement, draft))
            }
            "bdfl" => Ok(()),
            _ if statement.is_comment() => {
                size_comment = hidden_size(keyword).or(size_comment);
                Ok(())
            }
            _ => Err(draft.unknown(keyword, &KEYWORDS)),
        };
        draft.faults.note(read);
    }
    if let Some(statement) = size_comment.filter(|_| !draft.has_said("Size")) {
        let read = size(&statement, draft);
        draft.faults.note(read);
    }
    draft.require("Robot", "Robot 1 1 E 0");
}

/// The `Size` statement in one of our comments, however an editor has changed its spaces.
fn hidden_size(comment: Token) -> Option<Statement> {
    let (mark, rest) = comment.text.split_once(':')?;
    let is_ours = mark.split_whitespace().eq(SIZE_COMMENT.trim_end_matches([':', ' ']).split(' '));
    let statement = statements(rest, comment.end() - rest.len()).next()?;
    (is_ours && statement.keyword.is_any(&["size"])).then_some(statement)
}

fn robot(statement: &Statement, draft: &mut Draft) -> Result<(), Fault> {
    draft.once("Robot", statement.span())?;
    let fields = statement.expect(3..=4, &[AVENUE, STREET, DIRECTION], "Robot 1 1 E 0")?;
    let at = draft.faults.note(field::corner(fields[0], fields[1]));
    let facing = draft.faults.note(field::direction(fields[2]));
    draft.robot = at.zip(facing).map(|(at, facing)| (Pose { at, facing }, statement.span()));
    draft.bag = fields.get(3).copied().map(field::bag).transpose()?;
    Ok(())
}

fn wall(statement: &Statement, draft: &mut Draft) -> Result<(), Fault> {
    let fields = statement.expect(3..=4, &[AVENUE, STREET, DIRECTION], "Wall 2 4 N 3")?;
    let at = draft.faults.note(field::corner(fields[0], fields[1]));
    let side = draft.faults.note(field::direction(fields[2]));
    let length =
        fields.get(3).map_or(Ok(1), |token| field::distance(*token, key!("field-length"), 1))?;
    if let Some((at, side)) = at.zip(side) {
        draft.add_wall(LongWall { at, side, length }, statement.span());
    }
    Ok(())
}

fn beepers(statement: &Statement, draft: &mut Draft) -> Result<(), Fault> {
    let fields = statement.expect(3..=3, &[AVENUE, STREET, BEEPERS], "Beepers 3 5 1")?;
    let at = draft.faults.note(field::corner(fields[0], fields[1]));
    let count = field::beepers(fields[2])?;
    if let Some(at) = at {
        draft.set_beepers(at, count, statement.span());
    }
    Ok(())
}

fn size(statement: &Statement, draft: &mut Draft) -> Result<(), Fault> {
    let fields = statement.expect(2..=2, &[AVENUES, STREETS], "Size 10 8")?;
    draft.size = Some((field::side(fields[0], AVENUES)?, field::side(fields[1], STREETS)?));
    Ok(())
}
