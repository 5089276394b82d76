//! Stanford Karel's `.w`.

use bambin_core::Pose;
use bambin_messages::message;

use super::field::{self, AVENUE, AVENUES, BEEPERS, DIRECTION, STREET, STREETS};
use super::statement::{Statement, statements};
use super::{Draft, Stretch};
use crate::Fault;

pub(super) const KEYWORDS: [&str; 7] =
    ["Dimension", "Wall", "Beeper", "Karel", "BeeperBag", "Speed", "Color"];

const DIMENSION: &str = "Dimension: (10, 8)";

pub(super) fn read(text: &str, draft: &mut Draft) {
    for mut statement in statements(text, 0).filter(|statement| !statement.is_comment()) {
        // Karel's versions disagree on the punctuation, and agree on the order of the fields.
        let whole = statement.span();
        statement.fields.retain(|field| !field.is_any(&[":", "(", ",", ")", ";"]));
        let read = match statement.keyword.text.to_lowercase().as_str() {
            "dimension" => draft.once("Dimension", whole).and_then(|()| size(&statement, draft)),
            "karel" => draft.once("Karel", whole).and_then(|()| karel(&statement, draft)),
            "beeperbag" => draft.once("BeeperBag", whole).and_then(|()| bag(&statement, draft)),
            "wall" => wall(&statement, draft),
            "beeper" => beeper(&statement, draft),
            "speed" => Ok(()),
            "color" if draft.once("Color", 0..0).is_err() => Ok(()),
            "color" => {
                Err(Fault::new("ignored", message!("world-colour-ignored"), whole).into_warning())
            }
            _ => Err(draft.unknown(statement.keyword, &KEYWORDS)),
        };
        draft.faults.note(read);
    }
    draft.require("Dimension", DIMENSION);
}

fn size(statement: &Statement, draft: &mut Draft) -> Result<(), Fault> {
    let fields = statement.expect(2..=2, &[AVENUES, STREETS], DIMENSION)?;
    draft.size = Some((field::side(fields[0], AVENUES)?, field::side(fields[1], STREETS)?));
    Ok(())
}

fn pose(statement: &Statement, example: &'static str) -> Result<Pose, Fault> {
    let fields = statement.expect(3..=3, &[AVENUE, STREET, DIRECTION], example)?;
    Ok(Pose { at: field::corner(fields[0], fields[1])?, facing: field::direction(fields[2])? })
}

fn karel(statement: &Statement, draft: &mut Draft) -> Result<(), Fault> {
    draft.robot = Some((pose(statement, "Karel: (1, 1); east")?, statement.span()));
    Ok(())
}

fn wall(statement: &Statement, draft: &mut Draft) -> Result<(), Fault> {
    let Pose { at, facing: side } = pose(statement, "Wall: (2, 4); west")?;
    draft.add_wall(Stretch { at, side, length: 1 }, statement.span());
    Ok(())
}

fn beeper(statement: &Statement, draft: &mut Draft) -> Result<(), Fault> {
    let fields = statement.expect(3..=3, &[AVENUE, STREET, BEEPERS], "Beeper: (3, 5); 1")?;
    let at = field::corner(fields[0], fields[1])?;
    draft.add_beepers(at, field::beepers(fields[2])?, statement.span());
    Ok(())
}

fn bag(statement: &Statement, draft: &mut Draft) -> Result<(), Fault> {
    let fields = statement.expect(1..=1, &[BEEPERS], "BeeperBag: 5")?;
    draft.bag = Some(field::bag(fields[0])?);
    Ok(())
}
