//! Section 6.6, output, then what old programs expect of their interpreter, then what we refuse.

use bambin_messages::error;

use crate::Error;
use crate::datum::{Custom, Datum, Style, custom, print_all, symbol_name};
use crate::runtime::{ANY, Answer, Arguments, Entry, Meaning, Runtime};
use crate::words::control::write_values;

/// How much of the arguments of `error` a message shows, in bytes.
const LONGEST_ERROR: usize = 400;

const fn immutable(name: &'static str) -> Entry {
    Entry::new(
        name,
        0..=ANY,
        Meaning::Refused(|word| error!("unsupported", "unsupported-mutation", word)),
    )
}

const fn complex(name: &'static str) -> Entry {
    Entry::new(
        name,
        0..=ANY,
        Meaning::Refused(|word| error!("unsupported", "unsupported-complex", word)),
    )
}

const fn outside(name: &'static str) -> Entry {
    Entry::new(name, 0..=ANY, Meaning::Refused(|word| error!("forbidden", "forbidden-ports", word)))
}

pub(in crate::words) const WORDS: &[Entry] = &[
    Entry::procedure("display", 1..=2, |runtime, arguments| {
        write(runtime, arguments, 1, Style::Display, "")
    }),
    Entry::procedure("write", 1..=2, |runtime, arguments| {
        write(runtime, arguments, 1, Style::Write, "")
    }),
    Entry::procedure("newline", 0..=1, |runtime, arguments| {
        write(runtime, arguments, 0, Style::Display, "\n")
    }),
    Entry::procedure("write-char", 1..=2, |runtime, arguments| {
        arguments.character(0).and_then(|_| write(runtime, arguments, 1, Style::Display, ""))
    }),
    Entry::procedure("current-output-port", 0..=0, |runtime, _| {
        runtime.keep(Custom::OutputPort, 0)
    }),
    Entry::procedure("output-port?", 1..=1, |_, arguments| Ok(is_port(&arguments[0]).into()))
        .also(&["port?"]),
    Entry::procedure("input-port?", 1..=1, |_, _| Ok(Datum::BoolV(false))),
    Entry::procedure("eof-object?", 1..=1, |_, _| Ok(Datum::BoolV(false))),
    Entry::procedure("force-output", 0..=1, |runtime, _| {
        runtime.stage.flush().map(|()| Datum::Void)
    })
    .also(&["flush-output"]),
    Entry::procedure("error", 0..=ANY, |_, arguments| Err(error(arguments))).also(&["slib:error"]),
    // SLIB's features are all there already, or else their words are unknown.
    Entry::procedure("require", 1..=1, |_, arguments| match symbol_name(&arguments[0]) {
        Some(_) => Ok(Datum::Void),
        None => Err(error!("forbidden", "require-file")),
    })
    .also(&["provide"]),
    immutable("set-car!"),
    immutable("set-cdr!"),
    immutable("string-set!"),
    immutable("string-fill!"),
    complex("make-rectangular"),
    complex("make-polar"),
    complex("real-part"),
    complex("imag-part"),
    complex("angle"),
    outside("call-with-input-file"),
    outside("call-with-output-file"),
    outside("with-input-from-file"),
    outside("with-output-to-file"),
    outside("open-input-file"),
    outside("open-output-file"),
    outside("close-input-port"),
    outside("close-output-port"),
    outside("current-input-port"),
    outside("read"),
    outside("read-char"),
    outside("peek-char"),
    outside("char-ready?"),
    outside("transcript-on"),
    outside("transcript-off"),
];

fn is_port(datum: &Datum) -> bool {
    matches!(custom(datum).as_deref(), Some(Custom::OutputPort))
}

/// Writes the first `count` arguments. A port may follow them.
fn write(
    runtime: &mut Runtime,
    arguments: Arguments<'_>,
    count: usize,
    style: Style,
    end: &str,
) -> Answer {
    if let Some(other) = arguments.get(count).filter(|port| !is_port(port)) {
        return Err(error!(
            "wrong-type",
            "port-expected",
            word = arguments.word(),
            found = crate::datum::brief(other)
        ));
    }
    write_values(runtime, &arguments[..count], style, end)
}

fn error(arguments: Arguments<'_>) -> Error {
    error!(
        "program-error",
        "program-error",
        text = print_all(&arguments, Style::Ecrire, LONGEST_ERROR)
    )
}
