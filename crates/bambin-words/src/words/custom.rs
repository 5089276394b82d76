//! The host's own words, made from Rust closures.

use std::cell::RefCell;

use bambin_syntax::fold;

use send_wrapper::SendWrapper;

use super::acting;
use crate::datum::Datum;
use crate::runtime::{Arity, HostWord, Reply, Runtime};
use crate::{Error, FromValue, Language, Value, World};

/// What a host's word can reach while it runs.
pub struct Context<'a> {
    runtime: &'a mut Runtime,
}

impl Context<'_> {
    /// The current world.
    pub fn world(&self) -> &World {
        &self.runtime.stage.world
    }

    /// The current world, to change. Observers and the trace get the events when the word returns,
    /// and the turtle's moves, turns, takes and puts count as actions.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.runtime.stage.world
    }

    /// Writes to the program's output, within its limit.
    pub fn write(&mut self, text: &str) -> Result<(), Error> {
        self.runtime.write(text)
    }

    /// A number from 0 to `bound - 1`, from the seeded source that `hasard` uses.
    pub fn random(&mut self, bound: u64) -> u64 {
        self.runtime.stage.random.below(bound)
    }

    /// The language in which to speak to the child.
    pub fn language(&self) -> Language {
        self.runtime.language
    }
}

/// A closure that can be a word: it takes a [`Context`] and up to six [`FromValue`] arguments, and
/// returns a `Result` of anything that converts into a [`Value`].
///
/// See `Builder::word`. It cannot be implemented outside this crate.
pub trait WordFn<Arguments>: sealed::Call<Arguments> {}

impl<Arguments, F: sealed::Call<Arguments>> WordFn<Arguments> for F {}

mod sealed {
    use super::{Context, Error, Value};

    pub trait Call<Arguments>: 'static {
        const ARITY: usize;

        fn call(
            &mut self,
            context: &mut Context<'_>,
            arguments: Vec<Value>,
        ) -> Result<Value, Error>;
    }
}

macro_rules! word_fn {
    ($arity:literal $(, $argument:ident)*) => {
        impl<Closure, Output, $($argument),*> sealed::Call<($($argument,)*)> for Closure
        where
            Closure: FnMut(&mut Context<'_>, $($argument),*) -> Result<Output, Error> + 'static,
            Output: Into<Value>,
            $($argument: FromValue,)*
        {
            const ARITY: usize = $arity;

            fn call(&mut self, context: &mut Context<'_>, arguments: Vec<Value>) -> Result<Value, Error> {
                #[allow(unused_mut, unused_variables, reason = "a word may take no argument")]
                let mut arguments = arguments.into_iter();
                self(context, $($argument::from_value(arguments.next().unwrap_or_default())?),*).map(Into::into)
            }
        }
    };
}

word_fn!(0);
word_fn!(1, A);
word_fn!(2, A, B);
word_fn!(3, A, B, C);
word_fn!(4, A, B, C, D);
word_fn!(5, A, B, C, D, E);
word_fn!(6, A, B, C, D, E, F);

pub fn host_word<Arguments, F: WordFn<Arguments>>(
    name: &str,
    help: &str,
    mut closure: F,
) -> HostWord {
    let run = move |runtime: &mut Runtime, arguments: &[Datum]| {
        call(runtime, arguments, &mut |context, values| closure.call(context, values))
    };
    HostWord {
        name: fold(name),
        help: help.to_owned(),
        arity: Arity::of_procedure(F::ARITY, false),
        run: SendWrapper::new(RefCell::new(Box::new(run))),
    }
}

type Erased<'a> = dyn FnMut(&mut Context<'_>, Vec<Value>) -> Result<Value, Error> + 'a;

fn call(
    runtime: &mut Runtime,
    arguments: &[Datum],
    closure: &mut Erased<'_>,
) -> Result<Reply, Error> {
    runtime.meter.spend(20)?;
    let arguments = arguments
        .iter()
        .map(|datum| Value::from_datum(datum, &mut runtime.meter))
        .collect::<Result<_, _>>()?;
    runtime.meter.begin_wait();
    let result = closure(&mut Context { runtime }, arguments);
    runtime.meter.end_wait();
    // What it changed before failing has happened all the same.
    let reply = acting::after_host_word(runtime);
    let value = result?.to_datum(runtime)?;
    runtime.meter.check_cancel()?;
    Ok(match reply? {
        Reply::Value(_) => Reply::Value(value),
        frame => frame.then(move |_, _| Ok(Reply::Value(value.clone()))),
    })
}
