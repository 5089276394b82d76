//! Knows the pictures, traces and reports of the first release, which have no checksum, by their layout.

use bambin::Language;
use bambin_messages::{Message, message};
use serde_json::Value;

const PICTURE_OPENING: &str = "<svg xmlns=\"http://www.w3.org/2000/svg\" \
    xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"";
const PICTURE_SPRITE: &str = "id=\"bambin-tortue\"";
const PAGE_OPENING: &str = "<!DOCTYPE html>\n<html lang=";
const PAGE_POLICY: &str =
    "content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n<title>";
const TRACE: [&str; 5] = ["format", "sources", "start", "moments", "output"];
const NOTES: [&str; 4] = ["format", "exercise", "submissions", "ignored"];
const SUBMISSION: [&str; 7] =
    ["file", "passed", "graded", "trials_passed", "trials", "error", "unmet_goals"];

pub fn wrote(text: &str) -> bool {
    if text.starts_with('<') {
        return !text.contains("<!--") && (is_picture(text) || is_page(text));
    }
    let json: Value = serde_json::from_str(text).unwrap_or_default();
    let is_notes = has_only(&json, &NOTES)
        && items(&json["submissions"]).all(|submission| has_only(submission, &SUBMISSION));
    json["format"] == 1 && (is_notes || has_only(&json, &TRACE))
}

fn is_picture(text: &str) -> bool {
    text.starts_with(PICTURE_OPENING) && text.contains(PICTURE_SPRITE) && text.ends_with("</svg>\n")
}

fn is_page(text: &str) -> bool {
    text.starts_with(PAGE_OPENING)
        && text.contains(PAGE_POLICY)
        && text.ends_with("</main>\n</html>\n")
}

fn has_only(object: &Value, fields: &[&str]) -> bool {
    object.as_object().is_some_and(|object| {
        object.len() == fields.len() && fields.iter().all(|field| object.contains_key(*field))
    })
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Whether each cell of the table says what `notes.json` says. Teachers annotate this file.
pub fn wrote_table(text: &str, notes: &Value) -> bool {
    let Some(text) = text.strip_prefix('\u{feff}') else { return false };
    let mut format = csv::ReaderBuilder::new();
    let reader = format.delimiter(b';').has_headers(false).from_reader(text.as_bytes());
    let Ok(rows) = reader.into_records().collect::<Result<Vec<_>, _>>() else { return false };
    // The table has quotes before formulas, and spaces for line ends.
    let bare = |cell: &str| cell.replace(['\'', ' ', '\n', '\t'], "");
    let fits =
        |(cell, choices): (&str, &Choices)| choices.iter().any(|one| bare(one) == bare(cell));
    Language::ALL.iter().any(|language| {
        let expected = table(notes, *language);
        rows.len() == expected.len()
            && rows.iter().zip(&expected).all(|(row, expected)| {
                row.len() == expected.len() && row.iter().zip(expected).all(fits)
            })
    })
}

/// What a cell may hold, since `notes.json` does not tell which fault was shown.
type Choices = Vec<String>;

fn table(notes: &Value, language: Language) -> Vec<[Choices; 6]> {
    let say = |message: Message| vec![message.text(language)];
    let cell = |value: &Value| match value {
        Value::Null => vec![String::new()],
        Value::String(text) => vec![text.clone()],
        other => vec![other.to_string()],
    };
    let blank = || cell(&Value::Null);
    let heading = [
        message!("column-file"),
        message!("column-result"),
        message!("column-passed"),
        message!("column-worlds"),
        message!("column-fault"),
        message!("column-line"),
    ];
    let graded = items(&notes["submissions"]).map(|mark| {
        let (passed, error) = (&mark["trials_passed"], &mark["error"]);
        let result = match mark["graded"] == true {
            false => message!("result-ungraded"),
            true if mark["passed"] == true => message!("result-passed"),
            true if *passed == 0 => message!("result-failed"),
            true => message!("result-partial"),
        };
        let fault = match (error["message"].as_str(), mark["unmet_goals"][0].as_str()) {
            (Some(message), _) => {
                [vec![message.to_owned()], say(message!("fault-exercise", message))].concat()
            }
            (None, Some(goal)) => say(message!("fault-goal", goal)),
            (None, None) => blank(),
        };
        [
            cell(&mark["file"]),
            say(result),
            if mark["graded"] == true { cell(passed) } else { blank() },
            cell(&mark["trials"]),
            [fault, say(message!("fault-empty"))].concat(),
            [cell(&error["line"]), blank()].concat(),
        ]
    });
    let ignored = items(&notes["ignored"]).filter(|file| file["reason"] != "litter").map(|file| {
        let reason = file["reason"].as_str().unwrap_or_default();
        let because = say(message!("grade-ignored-because", reason));
        [cell(&file["file"]), say(message!("result-ignored")), blank(), blank(), because, blank()]
    });
    [heading.map(say)].into_iter().chain(graded).chain(ignored).collect()
}
