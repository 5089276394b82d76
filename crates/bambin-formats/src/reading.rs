use bambin_messages::{Error, Source, error};

use crate::Parsed;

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
    /// What a reader made of the text of `source`.
    pub fn new(parsed: Parsed<T>, source: &Source) -> Self {
        let faults = parsed.faults.into_iter();
        let diagnostics = faults.map(|fault| Error::from_fault(fault, source)).collect();
        Self { value: parsed.value, diagnostics }
    }

    /// A value or an error, after some warnings.
    pub fn of(result: Result<T, Error>, mut warnings: Vec<Error>) -> Self {
        let value = result.map_err(|error| warnings.push(error)).ok();
        Self { value, diagnostics: warnings }
    }

    /// The same reading, of another value.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Reading<U> {
        Reading { value: self.value.map(change), diagnostics: self.diagnostics }
    }

    /// Keeps the first warnings of a file that reads, and one that counts the rest. Some real
    /// files have hundreds, which would bury what the program writes.
    pub fn with_few_warnings(mut self) -> Self {
        const FEW: usize = 3;
        if self.value.is_some() && self.diagnostics.len() > FEW + 1 {
            let rest = self.diagnostics.split_off(FEW);
            let notice = error!("more-warnings", "more-warnings", count = rest.len());
            self.diagnostics.push(notice.at(rest[0].span().cloned()).into_warning());
        }
        self
    }

    /// The value, or else the first error. Warnings are dropped.
    pub fn into_result(self) -> Result<T, Error> {
        self.value.ok_or_else(|| {
            let first = self.diagnostics.into_iter().find(|diagnostic| !diagnostic.is_warning());
            first.unwrap_or_else(|| error!("syntax", "file-unreadable"))
        })
    }
}
