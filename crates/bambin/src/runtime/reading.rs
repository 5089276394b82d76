//! Reading a program's text within the limits.

use std::ops::Range;

use bambin_formats::{Format, Reading, gvr};
use bambin_messages::error;

use super::Runtime;
use crate::reader::read;
use crate::syntax::Syntax;
use crate::{Error, Source, Span};

/// What the reader holds for each byte, at most: a form for every two bytes of `1 1 1 1`.
const BYTES_PER_BYTE_READ: usize = size_of::<Syntax>() / 2;

/// Every form of a `.scm` or `.gvr` program. A `.gvr` form's spans are in the `.gvr` text.
pub(crate) fn read_program(runtime: &mut Runtime, source: &Source) -> Result<Vec<Syntax>, Error> {
    if Format::of(source.name()) != Some(Format::Gvr) {
        return read_part(runtime, &source.span(0..source.text().len()));
    }
    pay_for_reading(runtime, &source.span(0..source.text().len()))?;
    let reading = Reading::new(gvr::translate(source.text()), source);
    let translation = accept(runtime, reading)?;
    let locate = |bytes: Range<usize>| source.span(translation.origin(bytes));
    read(&translation.text, &locate, runtime.limits.nesting)
}

pub(crate) fn read_part(runtime: &mut Runtime, part: &Span) -> Result<Vec<Syntax>, Error> {
    pay_for_reading(runtime, part)?;
    let start = part.bytes().start;
    let locate = |bytes: Range<usize>| part.source().span(start + bytes.start..start + bytes.end);
    read(part.text(), &locate, runtime.limits.nesting)
}

fn pay_for_reading(runtime: &mut Runtime, part: &Span) -> Result<(), Error> {
    let bytes = part.text().len();
    if bytes > runtime.limits.file_size {
        let (file, limit) = (part.source().name(), runtime.limits.file_size);
        return Err(
            error!("size-limit", "file-too-large", file, limit).at(part.source().span(0..0))
        );
    }
    runtime.reserve(bytes.saturating_mul(BYTES_PER_BYTE_READ))
}

/// What a reader made of a file, or its first error. Its warnings become ours.
pub(crate) fn accept<T>(runtime: &mut Runtime, reading: Reading<T>) -> Result<T, Error> {
    if reading.value.is_some() {
        reading.diagnostics.iter().for_each(|warning| runtime.warn(warning.clone()));
    }
    reading.into_result()
}
