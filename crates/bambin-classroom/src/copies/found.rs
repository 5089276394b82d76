//! A file that has been read, before anyone knows whose it is.

use bambin::{Error, Source};

use super::Reason;

pub(super) struct Found {
    pub(super) path: String,
    pub(super) signature: Option<Signature>,
    pub(super) content: Content,
}

/// Whose a hand-in says it is.
#[derive(Clone)]
pub(super) struct Signature {
    /// It is never empty.
    pub(super) name: String,
    pub(super) id: Option<String>,
}

pub(super) enum Content {
    /// Each with the rank of its exercise.
    Programs(Vec<(usize, Result<Source, Error>)>),
    Other(Reason),
}

impl Found {
    /// Whether it holds programs and bears no name.
    pub(super) fn is_loose(&self) -> bool {
        self.signature.is_none() && matches!(self.content, Content::Programs(_))
    }

    pub(super) fn is_work(&self) -> bool {
        self.is_loose() || self.signature.is_some()
    }
}
