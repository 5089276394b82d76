use std::fmt::{Debug, Display};
use std::hash::Hash;

use bambin::{
    Builder, Context, Direction, Error, Event, FromValue, Group, Language, Moment, Object,
    Position, Replay, Span, Trace, Value, Word, World,
};
use serde::{Deserialize, Serialize};

const _: Value = Value::Nothing;
const _: fn(bool) -> Value = Value::Bool;
const _: fn(i64) -> Value = Value::Integer;
const _: fn(f64) -> Value = Value::Real;
const _: fn(char) -> Value = Value::Char;
const _: fn(String) -> Value = Value::Text;
const _: fn(String) -> Value = Value::Symbol;
const _: fn(Vec<Value>) -> Value = Value::List;
const _: fn(Vec<Value>) -> Value = Value::Vector;
const _: fn(String) -> Value = Value::Other;
implements!(Value: Send + Sync + Clone + Debug + Default + PartialEq + Display);

implements!(Value: FromValue + Into<Value>);
implements!((): FromValue + Into<Value>);
implements!(bool: FromValue + Into<Value>);
implements!(f64: FromValue + Into<Value>);
implements!(char: FromValue + Into<Value>);
implements!(String: FromValue + Into<Value>);
implements!(Object: FromValue + Into<Value>);
implements!(Direction: FromValue + Into<Value>);
implements!(Position: FromValue + Into<Value>);
implements!(i8: FromValue + Into<Value>);
implements!(i16: FromValue + Into<Value>);
implements!(i32: FromValue + Into<Value>);
implements!(i64: FromValue + Into<Value>);
implements!(u8: FromValue + Into<Value>);
implements!(u16: FromValue + Into<Value>);
implements!(u32: FromValue + Into<Value>);
implements!(u64: FromValue + Into<Value>);
implements!(usize: FromValue + Into<Value>);
implements!(Vec<u8>: FromValue + Into<Value>);
implements!(&str: Into<Value>);

struct Own;
impl FromValue for Own {
    fn from_value(_: Value) -> Result<Self, Error> {
        Ok(Self)
    }
}

fn context(context: &mut Context<'_>) {
    let _: &World = context.world();
    let _: &mut World = context.world_mut();
    let _: Result<(), Error> = context.write("texte");
    let _: u64 = context.random(6_u64);
    let _: Language = context.language();
}
fn arities(builder: Builder) -> Builder {
    builder
        .word("m", "", |_: &mut Context| Ok(()))
        .word("m", "", |_: &mut Context, _: u8| Ok(()))
        .word("m", "", |_: &mut Context, _: u8, _: u8| Ok(()))
        .word("m", "", |_: &mut Context, _: u8, _: u8, _: u8| Ok(()))
        .word("m", "", |_: &mut Context, _: u8, _: u8, _: u8, _: u8| Ok(()))
        .word("m", "", |_: &mut Context, _: u8, _: u8, _: u8, _: u8, _: u8| Ok(()))
        .word("m", "", |_: &mut Context, _: u8, _: u8, _: u8, _: u8, _: u8, _: u8| Ok(()))
}

const _: fn(&Word) -> &str = Word::name;
const _: fn(&Word) -> &[&'static str] = Word::aliases;
const _: fn(&Word) -> Group = Word::group;
const _: fn(&Word) -> bool = Word::is_for_pupils;
const _: fn(&Word) -> bool = Word::is_constant;
const _: fn(&Word) -> String = Word::usage;
const _: fn(&Word, Language) -> String = Word::help;
const _: fn(&Word) -> Option<&'static str> = Word::example;
implements!(Word: Clone + Debug);

const _: &[Group] = &[
    Group::Turtle,
    Group::Control,
    Group::Living,
    Group::Building,
    Group::Scene,
    Group::Files,
    Group::Scheme,
    Group::Host,
];
implements!(Group: Send + Sync + Clone + Debug + Copy + Eq + Hash);

const _: fn(&Trace) -> &World = Trace::start;
const _: fn(&Trace) -> &[Moment] = Trace::moments;
const _: fn(&Trace) -> &str = Trace::output;
fn events(trace: &Trace) -> impl Iterator<Item = &Event> + Clone {
    trace.events()
}
implements!(Trace: Send + Sync + Clone + Debug + PartialEq + Serialize + for<'de> Deserialize<'de>);

const _: fn(Moment) -> Event = |it| it.event;
const _: fn(Moment) -> Option<Span> = |it| it.span;
const _: fn(Moment) -> usize = |it| it.written;
implements!(Moment: Send + Sync + Clone + Debug + PartialEq);

const _: fn(Trace) -> Replay = Replay::new;
const _: fn(&Replay) -> &Trace = Replay::trace;
const _: fn(&Replay) -> usize = Replay::position;
const _: fn(&Replay) -> &World = Replay::world;
const _: fn(&Replay) -> Option<&Moment> = Replay::moment;
const _: fn(&Replay) -> &str = Replay::output;
const _: fn(&mut Replay, usize) -> &World = Replay::seek;
implements!(Replay: Send + Sync + Clone + Debug);
