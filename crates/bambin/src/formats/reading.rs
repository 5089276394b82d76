use bambin_formats::Parsed;

use crate::{Error, Source};

/// What came of reading a file: its value, and everything that was found wrong with it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading<T> {
    /// The value. It is missing exactly when one of the diagnostics is an error.
    pub value: Option<T>,
    /// Errors and warnings, in the order of the text.
    pub diagnostics: Vec<Error>,
}

impl<T> Reading<T> {
    pub(crate) fn new(parsed: Parsed<T>, source: &Source) -> Self {
        let faults = parsed.faults.into_iter();
        let diagnostics = faults.map(|fault| Error::from_fault(fault, source)).collect();
        Self { value: parsed.value, diagnostics }
    }

    /// The value, or else the first error. Warnings are dropped.
    pub fn into_result(self) -> Result<T, Error> {
        self.value.ok_or_else(|| {
            let first = self.diagnostics.into_iter().find(|diagnostic| !diagnostic.is_warning());
            first.unwrap_or_else(|| Error::new("syntax", "file-unreadable"))
        })
    }
}
