use std::path::Path;

use crate::Language;
use crate::signature::key_without_arguments;

/// A value that a message mentions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Shown as it is.
    Text(String),
    /// Chooses between singular and plural.
    Number(i64),
    /// A phrase that is itself translated.
    Phrase(Message),
}

/// Something to say, in no language yet: a key of the message catalogue and its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The key in the catalogue.
    pub key: &'static str,
    /// The arguments, by name.
    pub arguments: Vec<(&'static str, Argument)>,
}

/// A message that has no argument, small enough for a constant table. See [`key!`](crate::key).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageKey(&'static str);

impl MessageKey {
    #[doc(hidden)]
    pub const fn unchecked(key: &'static str) -> Self {
        Self(key)
    }

    /// The message whose key is only known at run time, if it exists and has no argument.
    pub fn find(key: &str) -> Option<Self> {
        key_without_arguments(key).map(Self)
    }

    /// The message in that language.
    pub fn text(self, language: Language) -> String {
        Message::from(self).text(language)
    }
}

impl From<MessageKey> for Message {
    fn from(MessageKey(key): MessageKey) -> Self {
        Self { key, arguments: Vec::new() }
    }
}

impl From<MessageKey> for Argument {
    fn from(key: MessageKey) -> Self {
        Self::Phrase(key.into())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&Path> for Argument {
    fn from(path: &Path) -> Self {
        Self::Text(path.to_string_lossy().into_owned())
    }
}

impl From<Message> for Argument {
    fn from(phrase: Message) -> Self {
        Self::Phrase(phrase)
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}

number_arguments!(i32, i64, u32, u64, usize);
