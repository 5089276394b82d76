use std::fmt::Debug;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::Duration;

use bambin::{
    Analysis, Builder, CancelHandle, Ending, Error, Event, Files, Frame, FromValue, Game,
    Interpreter, Key, Language, Limits, Outcome, Source, Span, Step, Stepper, Trace, Value, Word,
    WordFn, World,
};

const _: fn(Builder, World) -> Builder = Builder::world;
const _: fn(Builder, Language) -> Builder = Builder::language;
const _: fn(Builder, u64) -> Builder = Builder::seed;
const _: fn(Builder, Limits) -> Builder = Builder::limits;
const _: fn(Builder) -> Builder = Builder::record;
const _: fn(Builder, CancelHandle) -> Builder = Builder::cancel_handle;
const _: fn(Builder) -> Interpreter = Builder::build;
fn callbacks<Arguments>(
    output: impl Write + 'static,
    frames: impl FnMut(&World, Frame) -> io::Result<()> + 'static,
    observer: impl FnMut(&Event, Option<&Span>, &World) -> ControlFlow<()> + 'static,
    files: impl Files + 'static,
    test: impl Fn(&Word) -> bool + 'static,
    word: impl WordFn<Arguments>,
) -> Builder {
    Builder::default()
        .output(output)
        .frames(frames)
        .observer(observer)
        .files(files)
        .allow(test)
        .word("mot", "aide", word)
}

const _: fn() -> Interpreter = Interpreter::new;
const _: fn() -> Builder = Interpreter::builder;
const _: fn(&Interpreter) -> &World = Interpreter::world;
const _: fn(&mut Interpreter, World) = Interpreter::set_world;
const _: fn(&mut Interpreter, Limits) = Interpreter::set_limits;
const _: fn(&mut Interpreter, World, u64) = Interpreter::reset;
const _: fn(&Interpreter) -> u64 = Interpreter::actions;
const _: fn(&mut Interpreter) -> String = Interpreter::take_output;
const _: fn(&mut Interpreter) -> Vec<Error> = Interpreter::take_warnings;
const _: fn(&mut Interpreter) -> Trace = Interpreter::take_trace;
const _: fn(&Interpreter) -> CancelHandle = Interpreter::cancel_handle;
const _: fn(&Interpreter) -> Vec<String> = Interpreter::defined_names;
const _: fn(&Interpreter) -> &Game = Interpreter::game;
fn runs<T: FromValue>(
    mut bambin: Interpreter,
    program: impl Into<Source> + Copy,
    part: &Span,
) -> Stepper {
    let _: Result<Outcome, Error> = bambin.run(program);
    let _: Result<T, Error> = bambin.eval::<T>(program);
    let _: Result<T, Error> = bambin.eval_span::<T>(part);
    let _: Result<T, Error> = bambin.call::<T>("mot", &[Value::Nothing]);
    let _: Analysis = bambin.analyse(program);
    bambin.start(program)
}
fn edit<T>(bambin: &mut Interpreter, edit: impl FnOnce(&mut World) -> T) -> T {
    bambin.edit_world(edit)
}
fn words(bambin: &Interpreter) -> impl Iterator<Item = Word> {
    bambin.words()
}
fn play(bambin: &mut Interpreter, keys: impl IntoIterator<Item = Key>) -> Result<&Game, Error> {
    bambin.play(keys)
}
implements!(Interpreter: Debug + Default);

const _: fn(&mut Stepper) -> Result<Step, Error> = Stepper::step;
const _: fn(&Stepper) -> Option<&Span> = Stepper::span;
const _: fn(&Stepper) -> &World = Stepper::world;
const _: fn(&mut Stepper) -> String = Stepper::take_output;
const _: fn(Stepper) -> Interpreter = Stepper::into_interpreter;
fn edit_between_steps<T>(run: &mut Stepper, edit: impl FnOnce(&mut World) -> T) -> T {
    run.edit_world(edit)
}

const _: &[Step] = &[Step::Acted, Step::Busy, Step::Done(Outcome::Finished)];
implements!(Step: Send + Sync + Clone + Debug + Copy + Eq);

const _: &[Outcome] = &[Outcome::Finished, Outcome::Stopped];
implements!(Outcome: Send + Sync + Clone + Debug + Copy + Eq);

const _: &[Frame] = &[Frame::Automatic, Frame::Requested];
implements!(Frame: Send + Sync + Clone + Debug + Copy + Eq);

const _: fn(Analysis) -> Vec<Error> = |it| it.diagnostics;
const _: fn(Analysis) -> Vec<Word> = |it| it.words;
const _: fn(Analysis) -> usize = |it| it.calls;
implements!(Analysis: Clone + Debug + Default);

const _: fn(Game) -> String = |it| it.banner;
const _: fn(Game) -> u32 = |it| it.ticks_per_second;
const _: fn(Game) -> Option<Ending> = |it| it.ending;
implements!(Game: Send + Sync + Clone + Debug + Default + Eq);

const _: fn(Ending) -> bool = |it| it.is_won;
const _: fn(Ending) -> String = |it| it.message;
implements!(Ending: Send + Sync + Clone + Debug + Eq);

const _: fn(&CancelHandle) = CancelHandle::cancel;
const _: fn(&CancelHandle) = CancelHandle::withdraw;
const _: fn(&CancelHandle) -> bool = CancelHandle::is_cancelled;
implements!(CancelHandle: Send + Sync + Clone + Debug + Default);

const _: fn(Limits, Option<u64>) -> Limits = Limits::actions;
const _: fn(Limits, Option<Duration>) -> Limits = Limits::time;
const _: fn(Limits, usize) -> Limits = Limits::depth;
const _: fn(Limits, usize) -> Limits = Limits::memory;
const _: fn(Limits, usize) -> Limits = Limits::output;
const _: fn(Limits, usize) -> Limits = Limits::file_size;
const _: fn(Limits, usize) -> Limits = Limits::nesting;
const _: fn(Limits, u32) -> Limits = Limits::world_side;
const _: fn(Limits, usize) -> Limits = Limits::walls;
implements!(Limits: Send + Sync + Clone + Debug + Copy + Default + Eq);
