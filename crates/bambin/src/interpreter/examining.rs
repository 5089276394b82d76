//! What the checker of exercises needs of an interpreter, beyond its public methods.

use std::cell::RefCell;

use super::{Builder, Interpreter};
use crate::datum::Datum;
use crate::runtime::{Arity, HostWord, Reply, Runtime, Watch};
use crate::{Error, Value};

impl Builder {
    /// Adds a word that takes one value or more, and hands each to `take`.
    pub(crate) fn word_for_each(
        mut self,
        name: &str,
        help: String,
        mut take: impl FnMut(Value) -> Result<(), Error> + 'static,
    ) -> Self {
        let run = move |runtime: &mut Runtime, arguments: &[Datum]| {
            for argument in arguments {
                take(Value::from_datum(argument, &mut runtime.meter)?)?;
            }
            Ok(Reply::NOTHING)
        };
        let (arity, run) = (Arity::of_procedure(2, true), RefCell::new(Box::new(run) as _));
        self.settings.vocabulary.add(HostWord { name: name.to_owned(), help, arity, run });
        self
    }
}

impl Interpreter {
    /// Until the next reset, notes when these built-in words do their work.
    pub(crate) fn watch(&mut self, names: impl Iterator<Item = String>) {
        self.runtime.watch = Watch(names.map(|name| (name, Vec::new())).collect());
    }

    /// Each watched word that has done its work, with the ranks in the trace at which it began.
    pub(crate) fn work(&self) -> impl Iterator<Item = (&str, &[usize])> {
        let work = self.runtime.watch.0.iter().map(|(name, moments)| (&**name, &**moments));
        work.filter(|(_, moments)| !moments.is_empty())
    }
}
