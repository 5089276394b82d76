use std::collections::BTreeSet;
use std::sync::OnceLock;

use bambin_formats::{Argument, Message};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::printable;
use crate::Language;

/// A longer argument is cut, so that a message stays readable whatever a file holds.
const LONGEST_ARGUMENT: usize = 400;

/// Fluent messages in French and English, parsed when first needed.
pub struct Catalogue {
    files: &'static [[&'static str; 2]],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

impl Catalogue {
    /// A catalogue of the texts of `.ftl` files, each as `[French, English]`.
    pub const fn new(files: &'static [[&'static str; 2]]) -> Self {
        Self { files, bundles: [OnceLock::new(), OnceLock::new()] }
    }

    /// The message in that language. Its arguments are made safe for a terminal.
    pub fn text(&self, language: Language, message: &Message) -> String {
        let text = self.format(language, message, None);
        debug_assert!(text.is_some(), "no message has the key {}", message.key);
        text.unwrap_or_else(|| message.key.to_owned())
    }

    /// An attribute of the message, such as `help`, if it has one that is not empty.
    pub fn attribute(&self, language: Language, message: &Message, name: &str) -> Option<String> {
        self.format(language, message, Some(name)).filter(|text| !text.is_empty())
    }

    fn format(&self, language: Language, message: &Message, part: Option<&str>) -> Option<String> {
        let bundle = self.bundle(language);
        let entry = bundle.get_message(message.key)?;
        let pattern = match part {
            Some(name) => entry.get_attribute(name)?.value(),
            None => entry.value()?,
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            match argument {
                Argument::Text(text) => arguments.set(*name, shortened(text)),
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Phrase(phrase) => arguments.set(*name, self.text(language, phrase)),
            }
        }
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut faults);
        debug_assert!(faults.is_empty(), "{}: {faults:?}", message.key);
        Some(text.into_owned())
    }

    fn bundle(&self, language: Language) -> &FluentBundle<FluentResource> {
        self.bundles[language as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
            // Terminals show the marks that isolate right-to-left text.
            bundle.set_use_isolating(false);
            for file in self.files {
                let parsed = FluentResource::try_new(file[language as usize].to_owned());
                bundle.add_resource_overriding(parsed.unwrap_or_else(|(partial, _)| partial));
            }
            bundle
        })
    }

    /// For tests: syntax faults, repeated keys, and keys or attributes that one language lacks.
    pub fn flaws(&self) -> Vec<String> {
        let mut flaws = Vec::new();
        let [french, english] = [Language::French, Language::English].map(|language| {
            let mut names = BTreeSet::new();
            for text in self.files.iter().map(|file| file[language as usize]) {
                if let Err((_, faults)) = FluentResource::try_new(text.to_owned()) {
                    flaws.extend(faults.iter().map(|fault| format!("{language:?}: {fault:?}")));
                }
                for key in text.lines().filter_map(|line| Some(line.split_once(" =")?.0)) {
                    let Some(entry) = self.bundle(language).get_message(key) else { continue };
                    if !names.insert(key.to_owned()) {
                        flaws.push(format!("{language:?}: {key} stands twice"));
                    }
                    names.extend(entry.attributes().map(|part| format!("{key}.{}", part.id())));
                }
            }
            names
        });
        let lonely = french.symmetric_difference(&english);
        flaws.extend(lonely.map(|name| format!("{name} is in one language only")));
        flaws
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_ARGUMENT) {
        Some((cut, _)) => format!("{}…", printable(&text[..cut])),
        None => printable(text).into_owned(),
    }
}
