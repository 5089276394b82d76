use bambin_formats::{Argument, Fault, Message, Parsed, Severity};
use std::fmt::Debug;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};

const _: usize = bambin_formats::MAX_FILE_SIZE;
const _: fn(&[u8]) -> Result<String, Fault> = bambin_formats::decode;

const _: fn(String) -> Argument = Argument::Text;
const _: fn(i64) -> Argument = Argument::Number;
const _: fn(Message) -> Argument = Argument::Phrase;
fn argument_is_exhaustive(it: Argument) {
    let (Argument::Text { .. } | Argument::Number { .. } | Argument::Phrase { .. }) = it;
}
implements!(Argument: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Argument: Debug + PartialEq + Eq + From<String> + for<'a> From<&'a str> + From<Message>);
implements!(Argument: From<i32> + From<i64> + From<u32> + From<u64> + From<usize>);

fn fault(severity: Severity, code: &'static str, message: Message, span: Range<usize>) -> Fault {
    Fault { severity, code, message, span }
}
const _: fn(&'static str, &'static str, Range<usize>) -> Fault = Fault::error;
const _: fn(&'static str, &'static str, Range<usize>) -> Fault = Fault::warning;
fn fault_with(this: Fault, name: &'static str, value: impl Into<Argument>) -> Fault {
    Fault::with(this, name, value)
}
implements!(Fault: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Fault: Debug + PartialEq + Eq);

fn message(key: &'static str, arguments: Vec<(&'static str, Argument)>) -> Message {
    Message { key, arguments }
}
const _: fn(&'static str) -> Message = Message::new;
fn message_with(this: Message, name: &'static str, value: impl Into<Argument>) -> Message {
    Message::with(this, name, value)
}
implements!(Message: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Message: Debug + PartialEq + Eq);

const _: Severity = Severity::Error;
const _: Severity = Severity::Warning;
fn severity_is_exhaustive(it: Severity) {
    let (Severity::Error | Severity::Warning) = it;
}
implements!(Severity: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Severity: Copy + Debug + PartialEq + Eq);

fn parsed<T>(value: Option<T>, faults: Vec<Fault>) -> Parsed<T> {
    Parsed { value, faults }
}
fn parsed_impl_1<T>()
where
    T: Send,
{
    fn check<T, Type: Send>() {}
    check::<T, Parsed<T>>();
}
fn parsed_impl_2<T>()
where
    T: Sync,
{
    fn check<T, Type: Sync>() {}
    check::<T, Parsed<T>>();
}
fn parsed_impl_3<T>()
where
    T: Unpin,
{
    fn check<T, Type: Unpin>() {}
    check::<T, Parsed<T>>();
}
fn parsed_impl_4<T>()
where
    T: UnwindSafe,
{
    fn check<T, Type: UnwindSafe>() {}
    check::<T, Parsed<T>>();
}
fn parsed_impl_5<T>()
where
    T: RefUnwindSafe,
{
    fn check<T, Type: RefUnwindSafe>() {}
    check::<T, Parsed<T>>();
}
fn parsed_impl_6<T: Clone>() {
    fn check<T, Type: Clone>() {}
    check::<T, Parsed<T>>();
}
fn parsed_impl_7<T: Debug>() {
    fn check<T, Type: Debug>() {}
    check::<T, Parsed<T>>();
}
fn parsed_impl_8<T: PartialEq>() {
    fn check<T, Type: PartialEq>() {}
    check::<T, Parsed<T>>();
}

fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    bambin_formats::nearest(word, candidates)
}
const _: fn(&str) -> String = bambin_formats::without_accents;
