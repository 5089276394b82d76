//! Words a message with the Fluent files of a language.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::signature::{FILE_COUNT, file_of};
use crate::{Argument, Language, Message, printable};

/// A longer argument is cut, so that a message stays readable whatever a file holds.
const LONGEST_ARGUMENT: usize = 400;

type Bundle = FluentBundle<FluentResource>;

/// A file is parsed when one of its messages is first needed.
static BUNDLES: [[OnceLock<Bundle>; FILE_COUNT]; Language::ALL.len()] =
    [const { [const { OnceLock::new() }; FILE_COUNT] }; Language::ALL.len()];

impl Message {
    /// The message in that language. Its arguments are made safe for a terminal.
    pub fn text(&self, language: Language) -> String {
        self.format(language, None).unwrap_or_else(|| self.key.to_owned())
    }

    /// An attribute of the message, such as `help`, if it has one that is not empty.
    pub fn attribute(&self, language: Language, name: &str) -> Option<String> {
        self.format(language, Some(name)).filter(|text| !text.is_empty())
    }

    /// A message that is not translated yet is worded in the default language.
    fn format(&self, language: Language, attribute: Option<&str>) -> Option<String> {
        let file = file_of(self.key)?;
        let (bundle, entry) = [language, Language::default()].into_iter().find_map(|language| {
            let bundle = bundle(language, file);
            Some((bundle, bundle.get_message(self.key)?))
        })?;
        let pattern = match attribute {
            Some(name) => entry.get_attribute(name)?.value(),
            None => entry.value()?,
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &self.arguments {
            match argument {
                Argument::Text(text) => arguments.set(*name, shortened(text)),
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Phrase(phrase) => arguments.set(*name, phrase.text(language)),
            }
        }
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut faults);
        debug_assert!(faults.is_empty(), "{}: {faults:?}", self.key);
        Some(text.into_owned())
    }
}

fn bundle(language: Language, file: usize) -> &'static Bundle {
    BUNDLES[language as usize][file].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
        // Terminals show the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        // The build script has refused any file with a syntax error.
        let parsed = FluentResource::try_new(language.files()[file].to_owned());
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(partial, _)| partial));
        bundle
    })
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_ARGUMENT) {
        Some((cut, _)) => format!("{}…", printable(&text[..cut])),
        None => printable(text).into_owned(),
    }
}
