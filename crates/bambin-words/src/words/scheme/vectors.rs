//! Section 6.3.6: vectors.

use bambin_messages::key;

use crate::datum::{Custom, Datum, Ref, RefMut, custom, custom_mut};
use crate::runtime::{ANY, Arguments, Entry};
use crate::{Error, number};

pub(in crate::words) const WORDS: &[Entry] = &[
    Entry::procedure("vector?", 1..=1, |_, arguments| Ok(items_of(&arguments[0]).is_some().into()))
        .ignoring_contents(),
    Entry::procedure("make-vector", 1..=2, |runtime, arguments| {
        runtime.vector(std::iter::repeat_n(
            arguments.get(1).cloned().unwrap_or(Datum::IntV(0)),
            arguments.size(0)?,
        ))
    })
    .ignoring_contents(),
    Entry::procedure("vector", 0..=ANY, |runtime, arguments| {
        runtime.vector(arguments.iter().cloned())
    })
    .ignoring_contents(),
    Entry::procedure("vector-length", 1..=1, |_, arguments| {
        Ok(number::count(vector(arguments)?.len()))
    }),
    Entry::procedure("vector-ref", 2..=2, |_, arguments| {
        let items = vector(arguments)?;
        Ok(items[arguments.index(1, items.len())?].clone())
    }),
    Entry::procedure("vector-set!", 3..=3, |_, arguments| {
        let index = arguments.index(1, vector(arguments)?.len())?;
        vector_mut(arguments)?[index] = arguments[2].clone();
        Ok(Datum::Void)
    })
    .ignoring_contents(),
    Entry::procedure("vector->list", 1..=1, |runtime, arguments| {
        runtime.list(vector(arguments)?.iter().cloned())
    }),
    with_id!(
        LIST_TO_VECTOR = Entry::procedure("list->vector", 1..=1, |runtime, arguments| {
            let items = arguments.list(0, &mut runtime.meter)?;
            runtime.vector(items.into_iter())
        })
    ),
    Entry::procedure("vector-fill!", 2..=2, |runtime, arguments| {
        runtime.meter.spend(vector(arguments)?.len() / 4)?;
        vector_mut(arguments)?.fill(arguments[1].clone());
        Ok(Datum::Void)
    })
    .ignoring_contents(),
];

fn items_of(datum: &Datum) -> Option<Ref<'_, [Datum]>> {
    let vector = custom(datum).filter(|custom| matches!(**custom, Custom::Vector(_)))?;
    Some(Ref::map(vector, Custom::children))
}

fn vector(arguments: Arguments<'_>) -> Result<Ref<'_, [Datum]>, Error> {
    arguments.read(0, key!("kind-vector"), items_of)
}

fn vector_mut(arguments: Arguments<'_>) -> Result<RefMut<'_, [Datum]>, Error> {
    arguments.read(0, key!("kind-vector"), |datum| {
        let vector = custom_mut(datum).filter(|custom| matches!(**custom, Custom::Vector(_)))?;
        Some(RefMut::map(vector, Custom::slots))
    })
}
