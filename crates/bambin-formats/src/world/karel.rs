//! Stanford Karel's `.w`.

use bambin_core::{Colour, Pose};
use bambin_messages::message;

use super::field::{self, AVENUE, AVENUES, BEEPERS, COLOUR, DIRECTION, STREET, STREETS};
use super::statement::{Statement, statements};
use super::token::Token;
use super::{Draft, LongWall};
use crate::Fault;

pub(super) const KEYWORDS: [&str; 7] =
    ["Dimension", "Wall", "Beeper", "Karel", "BeeperBag", "Speed", "Color"];

const DIMENSION: &str = "Dimension: (10, 8)";

/// Karel's colours, without their spaces.
const COLOURS: [(&str, Colour); 9] = [
    ("red", Colour::Red),
    ("orange", Colour::Orange),
    ("yellow", Colour::Yellow),
    ("green", Colour::Green),
    ("blue", Colour::Blue),
    ("pink", Colour::Pink),
    ("gray", Colour::Grey),
    ("black", Colour::Black),
    ("white", Colour::White),
];

/// Those that Bambin lacks, each with the nearest that it has.
const NEAREST: [(&str, Colour); 4] = [
    ("cyan", Colour::Blue),
    ("magenta", Colour::Purple),
    ("darkgray", Colour::Grey),
    ("lightgray", Colour::Grey),
];

pub(super) fn read(text: &str, draft: &mut Draft) {
    for mut statement in statements(text, 0).filter(|statement| !statement.is_comment()) {
        let whole = statement.span();
        if is_prose(&statement) {
            let message = message!("world-line-ignored");
            draft.faults.push(Fault::new("ignored", message, whole).into_warning());
            continue;
        }
        put_corner_first(&mut statement.fields);
        // Karel's versions disagree on the punctuation.
        statement.fields.retain(|field| !field.is_any(&[":", "(", ",", ")", ";"]));
        let read = match statement.keyword.text.to_lowercase().as_str() {
            "dimension" => draft.once("Dimension", whole).and_then(|()| size(&statement, draft)),
            "karel" => draft.once("Karel", whole).and_then(|()| karel(&statement, draft)),
            "beeperbag" => draft.once("BeeperBag", whole).and_then(|()| bag(&statement, draft)),
            "wall" => wall(&statement, draft),
            "beeper" => beeper(&statement, draft),
            "speed" => Ok(()),
            "color" => colour(&statement, draft).map_err(Fault::into_warning),
            _ => Err(draft.unknown(statement.keyword, &KEYWORDS)),
        };
        draft.faults.note(read);
    }
    draft.require("Dimension", DIMENSION);
}

/// Karel skips a line that has no colon. One that only lacks the colon of a statement is still read.
fn is_prose(line: &Statement) -> bool {
    let has = |signs: &[&str]| line.fields.iter().any(|field| field.is_any(signs));
    let is_statement = line.keyword.is_any(&KEYWORDS)
        && match &line.fields[..] {
            [count] => field::bag(*count).is_ok(),
            _ => has(&["("]),
        };
    !has(&[":"]) && !is_statement
}

/// `east; (2, 2)` becomes `(2, 2) east;`.
fn put_corner_first(fields: &mut [Token]) {
    let find = |sign: &str| fields.iter().position(|field| field.text == sign);
    if let (Some(open), Some(close)) = (find("("), find(")"))
        && open < close
    {
        fields[..=close].rotate_left(open);
    }
}

fn colour(statement: &Statement, draft: &mut Draft) -> Result<(), Fault> {
    let fields = statement.expect(3..=4, &[AVENUE, STREET, COLOUR], "Color: (2, 3); Red")?;
    let words = Vec::from_iter(fields[2..].iter().map(|field| field.text));
    let name = words.concat().replace('_', "").to_lowercase();
    let among = |all: &[(&str, Colour)]| all.iter().find(|it| it.0 == name).map(|it| it.1);
    let (found, place) = (words.join(" "), fields[2].start..statement.span().end);
    let nearest = among(&NEAREST);
    let Some(colour) = among(&COLOURS).or(nearest).or_else(|| Colour::named(&name)) else {
        return Err(Fault::new("ignored", message!("world-unknown-colour", found), place));
    };
    draft.colours.push((field::corner(fields[0], fields[1])?, colour, statement.span()));
    let change = message!("world-nearest-colour", found, nearest = colour.word());
    nearest.map_or(Ok(()), |_| Err(Fault::new("ignored", change, place)))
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
    draft.add_wall(LongWall { at, side, length: 1 }, statement.span());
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
