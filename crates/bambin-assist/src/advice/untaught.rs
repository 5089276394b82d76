//! The last check of any help: it names no word that is forbidden or not taught yet.

use bambin_messages::{Error, Language, Message, message};
use bambin_syntax::fold;

use super::lexicon::Lexicon;

pub(super) fn screen(lexicon: &Lexicon<'_>, error: Error) -> Error {
    // Every language names the same words.
    let Some(help) = error.clone().in_language(Language::French).help() else { return error };
    let is_out_of_reach = |name: &str| {
        lexicon.environment.word(name).is_some_and(|word| {
            let is_written = |name: &str| lexicon.times_written(name) > 0;
            let is_quoted =
                is_written(name) || word.aliases().iter().any(|alias| is_written(alias));
            !(lexicon.environment.is_advisable(&word) || is_quoted || word.name() == "aide")
        })
    };
    if !words_in(&help).any(|name| is_out_of_reach(&name)) {
        return error;
    }
    let help = plain_help(&error);
    error.with_help(help)
}

/// The words that a help shows as code: after a bracket, or between quotation marks.
fn words_in(help: &str) -> impl Iterator<Item = String> {
    let starts = help.split(['(', '«']).skip(1);
    starts.filter_map(|rest| rest.trim_start().split([' ', ')', '\u{a0}']).next()).map(fold)
}

fn plain_help(error: &Error) -> Message {
    match error.code() {
        "wall" => message!("plain-wall"),
        "nothing-to-take" => message!("plain-nothing-to-take"),
        "not-in-bag" => message!("plain-not-in-bag"),
        "nothing-to-undo" => message!("plain-nothing-to-undo"),
        "unknown-word" => message!("help-spelling"),
        _ => message!("plain-instructions"),
    }
}
