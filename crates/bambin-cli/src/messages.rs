//! What the program itself says, in the language chosen at its start. The texts are in `locales/`.

use std::sync::OnceLock;

use bambin::Language;
use bambin::internal::{Catalogue, Message};

static MESSAGES: Catalogue = Catalogue::new(bambin::both_languages![
    // One file for each part of the program.
    "exercises.ftl",
    "help.ftl",
    "play.ftl",
    "problems.ftl",
    "prompt.ftl",
]);

static LANGUAGE: OnceLock<Language> = OnceLock::new();

pub fn set_language(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

pub fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

pub fn say(message: Message) -> String {
    MESSAGES.text(language(), &message)
}

pub fn attribute(message: &Message, name: &str) -> Option<String> {
    MESSAGES.attribute(language(), message, name)
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_languages_say_the_same_things() {
        assert_eq!(super::MESSAGES.flaws(), Vec::<String>::new());
    }
}
