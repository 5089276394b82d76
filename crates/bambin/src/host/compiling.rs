//! From a source to code that the machine can run.

use std::ops::Range;

use bambin_formats::gvr;

use super::{Host, Namespace};
use crate::formats::Reading;
use crate::lowering::{Expr, Lambda, Unit, Use, lower};
use crate::machine::{Code, assemble};
use crate::reader::read;
use crate::syntax::Syntax;
use crate::words::Reply;
use crate::{Error, Source, Span};

/// What the reader holds for each byte, at most: a form for every two bytes of `1 1 1 1`.
const BYTES_PER_BYTE_READ: usize = size_of::<Syntax>() / 2;

impl Host {
    /// Every form of a `.scm` or `.gvr` program. A `.gvr` form's spans are in the `.gvr` text.
    pub(crate) fn read_program(&mut self, source: &Source) -> Result<Vec<Syntax>, Error> {
        if !source.has_extension("gvr") {
            return self.read_part(&source.span(0..source.text().len()));
        }
        self.pay_for_reading(&source.span(0..source.text().len()))?;
        let reading = Reading::new(gvr::translate(source.text()), source);
        let translation = self.accept(reading)?;
        let locate = |bytes: Range<usize>| source.span(translation.origin(bytes));
        read(&translation.text, &locate, self.limits.nesting)
    }

    pub(crate) fn read_part(&mut self, part: &Span) -> Result<Vec<Syntax>, Error> {
        self.pay_for_reading(part)?;
        let start = part.bytes().start;
        let locate =
            |bytes: Range<usize>| part.source().span(start + bytes.start..start + bytes.end);
        read(part.text(), &locate, self.limits.nesting)
    }

    fn pay_for_reading(&mut self, part: &Span) -> Result<(), Error> {
        let bytes = part.text().len();
        if bytes > self.limits.file_size {
            let error =
                Error::new("size-limit", "file-too-large").with("file", part.source().name());
            return Err(error.with("limit", self.limits.file_size).at(part.source().span(0..0)));
        }
        self.reserve(bytes.saturating_mul(BYTES_PER_BYTE_READ))
    }

    /// What a reader made of a file, or its first error. Its warnings become ours.
    pub(crate) fn accept<T>(&mut self, reading: Reading<T>) -> Result<T, Error> {
        if reading.value.is_some() {
            reading.diagnostics.iter().for_each(|warning| self.warn(warning.clone()));
        }
        reading.into_result()
    }

    pub(crate) fn compile(&mut self, form: &Syntax, namespace: Namespace) -> Result<Code, Error> {
        let unit = lower(self, form, namespace, Use::Effect)?;
        let code = assemble(self, unit, namespace == Namespace::Program);
        self.check_memory().and(code).map_err(|error| error.at(form.span.clone()))
    }

    /// Runs a form at the top level from inside a running program, as `eval` and `load` do.
    pub(crate) fn evaluate(&mut self, form: &Syntax, used: Use) -> Result<Reply, Error> {
        let Unit { expr: body, variables } = lower(self, form, Namespace::Program, used)?;
        let thunk =
            Lambda { parameters: Vec::new(), has_rest: false, captures: Vec::new(), body, size: 0 };
        self.code_to_link =
            Some(assemble(self, Unit { expr: Expr::Lambda(Box::new(thunk)), variables }, true)?);
        self.check_memory()?;
        Ok(Reply::call(self.prelude("%evaluate"), Vec::new()))
    }
}
