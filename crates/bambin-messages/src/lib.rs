//! What Bambin says, and about which text: sources, spans, errors and their translations.
//!
//! A [`Message`] is a key and its arguments, in no language yet. The Fluent files in `locales/`
//! word it. Build one with [`message!`], [`key!`] or [`error!`], which check the key and the
//! arguments against those files when the code is compiled.
//!
//! ```
//! use bambin_messages::{Language, message};
//!
//! let message = message!("takes-exactly", least = 2);
//! assert_eq!(message.text(Language::English), "takes 2 values");
//! ```

mod catalogue;
mod decode;
mod error;
mod fault;
mod language;
mod macros;
mod message;
mod printable;
mod refusal;
mod shown;
mod signature;
mod source;
mod spelling;

pub use decode::{MAX_FILE_SIZE, decode};
pub use error::Error;
pub use fault::{Fault, Severity};
pub use language::Language;
pub use message::{Argument, Message, MessageKey};
pub use printable::printable;
pub use refusal::Dialect;
#[doc(hidden)]
pub use signature::{exists, takes};
pub use source::{Source, Span};
pub use spelling::{composed, nearest, without_accents};
