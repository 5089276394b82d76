//! What the checker of exercises needs of an interpreter, beyond its public methods.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use send_wrapper::SendWrapper;

use super::{Builder, Interpreter};
use crate::datum::Datum;
use crate::runtime::{Arity, HostWord, Reply, Runtime, Watch};
use crate::{Error, Value};

impl Builder {
    /// Adds a word that gives no value. Unlike a host's, it may take any number of arguments, and
    /// pay for its work.
    pub(crate) fn command(
        mut self,
        name: &str,
        help: String,
        counts: RangeInclusive<usize>,
        mut work: impl FnMut(&mut Runtime, Vec<Value>) -> Result<(), Error> + 'static,
    ) -> Self {
        let run = move |runtime: &mut Runtime, arguments: &[Datum]| {
            let values = arguments.iter().map(|datum| Value::from_datum(datum, &mut runtime.meter));
            let values = values.collect::<Result<_, _>>()?;
            work(runtime, values).map(|()| Reply::NOTHING)
        };
        let (arity, run) =
            (Arity::new(&counts), SendWrapper::new(RefCell::new(Box::new(run) as _)));
        self.settings.vocabulary.add(HostWord { name: name.to_owned(), help, arity, run });
        self
    }
}

impl Interpreter {
    /// From the next reset, whether runs record their details.
    pub(crate) fn set_explaining(&mut self, explains: bool) {
        self.settings.explains = explains;
    }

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
