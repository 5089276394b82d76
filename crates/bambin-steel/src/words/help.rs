//! `(aide)`.

use bambin_messages::{Language, MessageKey, message, nearest};

use super::{Answer, GROUPS, all};
use crate::arguments::{Arguments, unquoted};
use crate::printer::plain;
use crate::stage::Stage;

pub(super) fn help(stage: &mut Stage, arguments: Arguments<'_>) -> Answer {
    let text = match arguments.first().map(unquoted) {
        None => overview(stage.language),
        Some(topic) => {
            let word = topic.list().and_then(|call| call.first()).unwrap_or(topic);
            about(&plain(word), stage.language)
        }
    };
    Ok((text + "\n").into())
}

fn overview(language: Language) -> String {
    let mut text = String::new();
    for (title, tables) in GROUPS {
        let words = tables.iter().copied().flatten();
        let names = words.filter(|word| !word.is_constant()).map(|word| word.name);
        text += &format!("{}\n  {}\n\n", title.text(language), Vec::from_iter(names).join("  "));
    }
    text + &message!("help-footer").text(language)
}

fn about(topic: &str, language: Language) -> String {
    if let Some(word) = all().find(|word| word.spellings().iter().any(|name| name == topic)) {
        let help = MessageKey::find(&format!("word-{}", word.name.replace('?', "")));
        let help = help.map(|help| help.text(language)).unwrap_or_default();
        return format!("{}\n  {help}", word.usage());
    }
    match nearest(topic, all().map(|word| word.name)) {
        Some(near) => message!("help-near", word = topic, near).text(language),
        None => message!("help-unknown", word = topic).text(language),
    }
}
