//! An error as miette sees it, for hosts that bring their own report handler.

use std::fmt::Display;

use miette::{
    Diagnostic, LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents,
};

use crate::{Error, Source, Span, message};

impl Error {
    /// The marked places and what each says, the cause first. All are in one source.
    pub(super) fn marks(&self) -> Vec<(&Span, String)> {
        let Some(span) = self.span() else { return Vec::new() };
        let label = self.attribute("label").unwrap_or_else(|| self.say(&message!("mark-here")));
        let call = self.call().filter(|call| call.source() == span.source() && *call != span);
        let call = call.map(|call| (call, self.say(&message!("mark-call"))));
        let note = self.0.note.iter().filter(|(note, _)| note != span);
        let note = note.map(|(note, label)| (note, self.say(label)));
        std::iter::once((span, label)).chain(note).chain(call).collect()
    }
}

impl Diagnostic for Error {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.0.code))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(if self.is_warning() { miette::Severity::Warning } else { miette::Severity::Error })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(Error::help(self)?))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self.span()?.source())
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let marks = self.marks().into_iter().map(|(span, label)| (span.bytes(), label));
        Some(Box::new(labeled(marks)))
    }
}

pub(super) fn labeled(
    marks: impl Iterator<Item = (std::ops::Range<usize>, String)>,
) -> impl Iterator<Item = LabeledSpan> {
    marks.enumerate().map(|(index, (bytes, label))| match index {
        0 => LabeledSpan::new_primary_with_span(Some(label), bytes),
        _ => LabeledSpan::new_with_span(Some(label), bytes),
    })
}

impl SourceCode for Source {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        before: usize,
        after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let found = self.text().read_span(span, before, after)?;
        Ok(Box::new(MietteSpanContents::new_named(
            self.name().to_owned(),
            found.data(),
            *found.span(),
            found.line(),
            found.column(),
            found.line_count(),
        )))
    }
}
