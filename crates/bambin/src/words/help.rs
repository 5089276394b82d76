//! `(aide)`.

use bambin_formats::{Message, nearest};

use super::entry::Answer;
use super::{Arguments, Group, Word};
use crate::datum::{Datum, is_procedure};
use crate::host::{Binding, Host, Namespace, Role};
use crate::messages::MESSAGES;
use crate::reader::fold;

const WIDTH: usize = 78;

/// What `(aide)` leaves for later, so that the turtle's words fit on one screen.
const CHAPTERS: [(&str, &[Group]); 3] = [
    ("mondes", &[Group::Building, Group::Files]),
    ("jeux", &[Group::Living, Group::Scene]),
    ("scheme", &[Group::Scheme]),
];

impl Group {
    /// In the order in which help lists them.
    pub(super) const ALL: [Self; 8] = [
        Self::Turtle,
        Self::Control,
        Self::Host,
        Self::Living,
        Self::Building,
        Self::Scene,
        Self::Files,
        Self::Scheme,
    ];

    pub(super) fn title(self) -> Message {
        Message::new(match self {
            Self::Turtle => "group-turtle",
            Self::Control => "group-control",
            Self::Host => "group-host",
            Self::Living => "group-living",
            Self::Building => "group-building",
            Self::Scene => "group-scene",
            Self::Files => "group-files",
            Self::Scheme => "group-scheme",
        })
    }
}

pub(super) fn help(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    host.meter.spend(10_000 + host.globals.bytes() / 16)?;
    let text = match arguments.first() {
        Some(Datum::StringV(topic) | Datum::SymbolV(topic)) => about(host, &fold(topic)),
        _ => overview(host),
    };
    host.write(&text).map(|()| Datum::Void)
}

fn overview(host: &Host) -> String {
    let say = |message: Message| MESSAGES.text(host.language, &message);
    let mut text = String::new();
    for group in [Group::Turtle, Group::Control, Group::Host] {
        text += &section(&say(group.title()), &names_of(host, group));
    }
    let own = host.globals.defined().into_iter().filter(|global| match &global.binding {
        Binding::Value(value) => is_procedure(value),
        _ => true,
    });
    text += &section(
        &say(Message::new("group-own")),
        &own.map(|global| global.name.to_string()).collect::<Vec<_>>(),
    );
    let has_words =
        |groups: &[Group]| groups.iter().any(|group| !names_of(host, *group).is_empty());
    let chapters = CHAPTERS.iter().filter(|(_, groups)| has_words(groups));
    let chapters: Vec<String> = chapters.map(|(topic, _)| format!("(aide {topic})")).collect();
    text += &section(&say(Message::new("help-chapters")), &chapters);
    text + &say(Message::new("help-footer")) + "\n"
}

fn names_of(host: &Host, group: Group) -> Vec<String> {
    let words =
        host.globals.vocabulary.words().filter(|word| word.group() == group && !word.is_constant());
    words.map(|word| word.name().to_owned()).collect()
}

fn section(title: &str, names: &[String]) -> String {
    if names.is_empty() {
        String::new()
    } else {
        format!("{title}\n{}\n", indented(names.iter().map(String::as_str), "  "))
    }
}

/// Lines of at most [`WIDTH`] characters, each ended, that start with two spaces.
fn indented<'a>(words: impl Iterator<Item = &'a str>, gap: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.chars().count() + gap.len() + word.chars().count() <= WIDTH => {
                line.extend([gap, word])
            }
            _ => lines.push(format!("  {word}")),
        }
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

fn about(host: &mut Host, topic: &str) -> String {
    if let Some((_, groups)) = CHAPTERS.iter().find(|(name, _)| *name == topic) {
        let list = |group: &Group| {
            section(&MESSAGES.text(host.language, &group.title()), &names_of(host, *group))
        };
        return groups.iter().map(list).collect();
    }
    let slot = host.globals.slot(topic, Namespace::Program);
    let message = match &host.globals.get(slot).binding {
        Binding::Original(word, _) => return page(host, word),
        Binding::Forbidden(word) => {
            return format!("{}\n", word.forbidden().in_language(host.language));
        }
        Binding::Value(value) if !is_procedure(value) => {
            Message::new("help-value").with("value", crate::datum::brief(value))
        }
        Binding::Value(_) | Binding::Macro(_) => Message::new("help-own"),
        Binding::Unbound => {
            match nearest(topic, host.known_names(Role::Operator).iter().map(String::as_str)) {
                Some(near) => Message::new("help-near").with("near", near),
                None => Message::new("help-unknown"),
            }
        }
    };
    MESSAGES.text(host.language, &message.with("word", topic)) + "\n"
}

fn page(host: &Host, word: &Word) -> String {
    let example = word.example().map(|example| {
        format!(
            "  {}\n",
            MESSAGES.text(host.language, &Message::new("help-example").with("example", example))
        )
    });
    format!(
        "{}\n{}{}",
        word.usage(),
        indented(word.help(host.language).split(' '), " "),
        example.unwrap_or_default()
    )
}
