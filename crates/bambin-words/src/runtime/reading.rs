//! Reading a program's text within the limits.

mod capitals;
mod dialects;
mod exports;

use std::ops::Range;

use bambin_formats::{Format, Reading};
use bambin_messages::error;

use super::{Definition, Namespace, Runtime};
use crate::formats::gvr;
use crate::reader::read;
use crate::syntax::{Name, Syntax};
use crate::{Error, Id, Source, Span};

/// What the reader holds for each byte, at most: a form for every two bytes of `1 1 1 1`.
pub const BYTES_PER_BYTE_READ: usize = size_of::<Syntax>() / 2;

/// Every form of a `.scm` or `.gvr` program. A `.gvr` form's spans are in the `.gvr` text.
pub fn read_program(runtime: &mut Runtime, source: &Source) -> Result<Vec<Syntax>, Error> {
    if Format::of(source.name()) != Some(Format::Gvr) {
        return read_part(runtime, &source.span(0..source.text().len()));
    }
    pay_for_reading(runtime, &source.span(0..source.text().len()))?;
    let reading = Reading::new(gvr::translate(source.text()), source);
    let translation = accept(runtime, reading)?;
    let locate = |bytes: Range<usize>| source.span(translation.origin(bytes));
    read(&translation.text, &locate, runtime.limits.nesting, Some(&runtime.meter.cancel))
}

pub fn read_part(runtime: &mut Runtime, part: &Span) -> Result<Vec<Syntax>, Error> {
    pay_for_reading(runtime, part)?;
    let start = part.bytes().start;
    let locate = |bytes: Range<usize>| part.source().span(start + bytes.start..start + bytes.end);
    let forms = read(part.text(), &locate, runtime.limits.nesting, Some(&runtime.meter.cancel))?;
    let forms = dialects::adapted(runtime, part, forms)?;
    exports::declare_modules(runtime, part, &forms)?;
    let mut all = Vec::with_capacity(forms.len());
    for form in forms {
        runtime.meter.cancel.check_task()?;
        announce(runtime, &form);
        // A macro's procedure may call what the forms before it define, so those must have run.
        match parts(&form) {
            Some((Id::BEGIN, steps)) if steps.iter().any(may_make_macros) => {
                all.extend_from_slice(steps)
            }
            _ => all.push(form),
        }
    }
    Ok(all)
}

/// The built-in word at the head of a list, and its operands.
fn parts(form: &Syntax) -> Option<(Id, &[Syntax])> {
    let (head, operands) = dialects::parts(form)?;
    Some((Id::of(head)?, operands))
}

fn may_make_macros(form: &Syntax) -> bool {
    matches!(parts(form), Some((Id::DEFINE_MACRO | Id::DEFMACRO | Id::REQUIRE, _)))
}

/// Notes a top-level definition that takes the name of a built-in word.
fn announce(runtime: &mut Runtime, form: &Syntax) {
    let (mut pending, module) = (vec![form], runtime.globals.module_of(&form.span));
    while let Some(form) = pending.pop() {
        if let Some(("define-library" | "library", [_, steps @ ..])) = dialects::parts(form) {
            pending.extend(steps.iter().rev());
        }
        if let Some((Id::BEGIN, steps)) = parts(form) {
            pending.extend(steps.iter().rev());
        }
        let Some(definition) = Definition::of(form) else { continue };
        let Some(name) = definition.name().map(Name::text) else { continue };
        if !definition.is_macro() {
            runtime.globals.withdraw_macro(module, name);
        }
        if definition.keyword == Id::DEFINE && definition.is_procedure() {
            runtime.globals.note_scheme();
        }
        if runtime.globals.vocabulary.find(name, Namespace::Program).is_some() {
            let slot = runtime.globals.slot_at(module, name);
            runtime.globals.announce(slot, form.clone());
        }
    }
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
pub fn accept<T>(runtime: &mut Runtime, reading: Reading<T>) -> Result<T, Error> {
    if reading.value.is_some() {
        reading.diagnostics.iter().for_each(|warning| runtime.warn(warning.clone()));
    }
    reading.into_result()
}
