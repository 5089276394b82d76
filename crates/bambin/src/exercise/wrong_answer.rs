//! Telling a failed answer: what the program was given, what was read, and what was expected.

use bambin_messages::{Message, key, message, printable};
use bambin_words::trace::quote;

use super::expectation::Expectation;
use super::terms::Sought;
use super::writing::Writing;
use crate::Language;
use crate::draw::caption;

/// How many alternative answers a message lists.
const MOST_WAYS: usize = 3;
/// Of an answer with more values than this, only the first that is missing is told.
const MOST_VALUES: usize = 3;

pub(super) fn told(given: &[String], faults: Vec<Message>, language: Language) -> String {
    let then = format!(", {} ", key!("answer-then").text(language));
    let given = (!given.is_empty()).then(|| message!("answer-given", given = listed(given, &then)));
    let sentences = given.iter().chain(&faults).map(|sentence| sentence.text(language));
    printable(&Vec::from_iter(sentences).join(" ")).into_owned()
}

/// For a goal that `a-ecrit?` alone has made fail.
pub(super) fn of_values(writing: &Writing, goal: &Expectation, language: Language) -> Vec<Message> {
    let [and, or] =
        [key!("answer-and"), key!("answer-or")].map(|it| format!(" {} ", it.text(language)));
    let way = |way: &Vec<Sought>| listed(way.iter().map(|sought| caption(&sought.text)), &and);
    let wanted = Vec::from_iter(goal.ways.iter().take(MOST_WAYS).map(way)).join(&or);
    let is_complete = goal.ways.iter().any(|way| way.iter().all(|sought| writing.holds(sought)));
    let missing = goal.wanted().find(|sought| !writing.holds(sought)).filter(|_| !is_complete);
    let Some(missing) = missing else {
        let mut refused = goal.asked.iter().filter(|it| !goal.wanted().any(|wanted| wanted == *it));
        let refused = refused.find(|sought| writing.holds(sought));
        return Vec::from_iter(
            refused.map(|it| message!("answer-refused", value = quote(&it.text))),
        );
    };
    let mut read = listed(writing.names_read_for(missing).into_iter().map(caption), &and);
    if read.is_empty() {
        read = listed(writing.lines_read_for(missing), " / ");
    }
    if read.is_empty() {
        return vec![message!("answer-missing", wanted)];
    }
    if writing.is_among_too_many(missing) {
        return vec![message!("answer-crowded", read, wanted)];
    }
    let too_early = writing.has_anywhere(missing).then(|| message!("answer-too-early"));
    let fault = match goal.ways[0].len() > MOST_VALUES {
        true => message!("answer-incomplete", read, missing = quote(&missing.text)),
        false => message!("answer-wrong", read, wanted),
    };
    [fault].into_iter().chain(too_early).collect()
}

/// For a goal that reads the whole output. `wanted` are its lines, if it lists them.
pub(super) fn of_lines(found: &[String], wanted: Option<&[String]>) -> Vec<Message> {
    let difference = wanted.and_then(|wanted| {
        let most = found.len().max(wanted.len());
        let rank = (0..most).find(|rank| found.get(*rank) != wanted.get(*rank))?;
        let [read, wanted] = [found, wanted].map(|lines| lines.get(rank).map(|line| quote(line)));
        let line = rank + 1;
        Some(match (read, wanted) {
            (Some(read), Some(wanted)) if most == 1 => message!("answer-wrong", read, wanted),
            (None, Some(wanted)) if most == 1 => message!("answer-missing", wanted),
            (Some(read), Some(wanted)) => message!("answer-line-wrong", line, read, wanted),
            (None, Some(wanted)) => message!("answer-line-missing", line, wanted),
            (read, None) => message!("answer-line-extra", line, read = read?),
        })
    });
    vec![difference.unwrap_or_else(|| match found {
        [] => message!("answer-none"),
        _ => message!("answer-read", read = listed(found, " / ")),
    })]
}

fn listed(texts: impl IntoIterator<Item = impl AsRef<str>>, joint: &str) -> String {
    quote(&Vec::from_iter(texts.into_iter().map(|text| text.as_ref().to_owned())).join(joint))
}
