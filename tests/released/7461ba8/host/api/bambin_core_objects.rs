use bambin_core::{Count, Object, Pile, Random};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use std::borrow::Borrow;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

const _: &str = Object::WALL;
const _: &str = Object::BEEPER;
const _: fn(&str) -> Object = Object::new;
const _: fn(&Object) -> &str = Object::name;
implements!(Object: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Object: Debug + PartialEq + Eq + PartialOrd + Ord + Hash);
implements!(Object: Serialize + for<'de> Deserialize<'de> + Borrow<str> + Display);

const _: Count = Count::Endless;
const _: fn(u64) -> Count = Count::Finite;
fn count_is_exhaustive(it: Count) {
    let (Count::Endless | Count::Finite { .. }) = it;
}
implements!(Count: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Count: Copy + Debug + PartialEq + Eq + Serialize + for<'de> Deserialize<'de>);
implements!(Count: From<u64>);

const _: u64 = bambin_core::MAX_COUNT;

const _: fn(&Pile) -> bool = Pile::is_empty;
fn pile_runs(this: &Pile) -> impl DoubleEndedIterator<Item = (&Object, Count)> {
    Pile::runs(this)
}
const _: fn(&Pile) -> IndexMap<Object, Count> = Pile::totals;
const _: fn(&Pile, &str) -> Count = Pile::count;
const _: fn(&Pile, &str) -> bool = Pile::contains;
implements!(Pile: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Pile: Debug + Default + PartialEq + Eq + Serialize + for<'de> Deserialize<'de>);
implements!(Pile: From<Vec<(Object, Count)>>);
implements!(Vec<(Object, Count)>: From<Pile>);

const _: fn(u64) -> Random = Random::new;
const _: fn(&mut Random, u64) -> u64 = Random::below;
implements!(Random: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Random: Debug);
