use bambin_messages::{Severity, message};

use crate::Fault;

/// The most errors, and the most warnings, that are listed for one file.
const MOST_FAULTS: usize = 100;

/// What a reader made of a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Parsed<T> {
    /// The result, unless a fault is an error.
    pub value: Option<T>,
    /// Errors and warnings, in the order of the text.
    pub faults: Vec<Fault>,
}

/// The faults found so far. Past a hundred they are only counted.
#[derive(Default)]
pub struct Faults {
    listed: Vec<Fault>,
    errors: usize,
    warnings: usize,
}

impl Faults {
    /// Notes an error or a warning.
    pub fn push(&mut self, fault: Fault) {
        let count = match fault.severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        };
        *count += 1;
        if *count <= MOST_FAULTS {
            self.listed.push(fault);
        }
    }

    /// The value of `result`, or nothing once its fault is noted.
    pub fn note<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.push(fault)).ok()
    }

    /// Whether any of them is more than a warning.
    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Whether another error would go unlisted, so that a suggestion is not worth looking for.
    pub fn is_full(&self) -> bool {
        self.errors >= MOST_FAULTS
    }

    /// The faults in the order of the text, and the value unless one is an error.
    pub fn finish<T>(mut self, value: Option<T>) -> Parsed<T> {
        self.listed.sort_by_key(|fault| fault.span.start);
        let unlisted =
            self.errors.saturating_sub(MOST_FAULTS) + self.warnings.saturating_sub(MOST_FAULTS);
        if let Some(last) = self.listed.last().filter(|_| unlisted > 0) {
            self.listed.push(
                Fault::new(
                    "more-faults",
                    message!("faults-unlisted", count = unlisted),
                    last.span.clone(),
                )
                .into_warning(),
            );
        }
        Parsed { value: value.filter(|_| self.errors == 0), faults: self.listed }
    }
}
