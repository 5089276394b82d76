//! The language chosen at the program's start. The texts are in `bambin-messages`.

use std::sync::OnceLock;

use bambin::Language;
use bambin_messages::Message;

static LANGUAGE: OnceLock<Language> = OnceLock::new();

pub fn set_language(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

pub fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

pub fn say(message: impl Into<Message>) -> String {
    message.into().text(language())
}

pub fn attribute(message: &Message, name: &str) -> Option<String> {
    message.attribute(language(), name)
}
