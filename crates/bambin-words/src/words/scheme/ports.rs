//! Section 6.6.1: ports, on strings too.

use bambin_messages::{error, key};

use crate::Error;
use crate::datum::{Custom, Datum, Input, Port, RefMut, custom, custom_mut};
use crate::runtime::{Answer, Arguments, Entry, Runtime, ports};

pub(in crate::words) const WORDS: &[Entry] = &[
    Entry::procedure("port?", 1..=1, |_, arguments| Ok(is_input(&arguments[0]).is_some().into()))
        .ignoring_contents(),
    Entry::procedure("input-port?", 1..=1, |_, arguments| {
        Ok((is_input(&arguments[0]) == Some(true)).into())
    })
    .ignoring_contents(),
    Entry::procedure("output-port?", 1..=1, |_, arguments| {
        Ok((is_input(&arguments[0]) == Some(false)).into())
    })
    .ignoring_contents(),
    Entry::procedure("current-input-port", 0..=0, |runtime, _| Ok(runtime.ports.input.clone()))
        .library(),
    Entry::procedure("current-output-port", 0..=0, |runtime, _| Ok(runtime.ports.output.clone())),
    Entry::procedure("open-input-file", 1..=1, |runtime, arguments| {
        let source = ports::read_file(runtime, arguments.word(), arguments.text(0)?)?;
        open_input(runtime, source.text())
    })
    .library(),
    Entry::procedure("open-output-file", 1..=1, |runtime, arguments| {
        let number = ports::create_file(runtime, arguments.word(), arguments.text(0)?)?;
        runtime.keep(Custom::Port(Port::File(number)), 0)
    })
    .library(),
    Entry::procedure("open-input-string", 1..=1, |runtime, arguments| {
        open_input(runtime, arguments.text(0)?)
    })
    .library(),
    Entry::procedure("open-output-string", 0..=0, |runtime, _| {
        runtime.keep(Custom::Port(Port::Text(String::new())), 0)
    })
    .library(),
    Entry::procedure("get-output-string", 1..=1, |runtime, arguments| {
        match custom(&arguments[0]).as_deref() {
            Some(Custom::Port(Port::Text(text))) => runtime.copy_string(text),
            _ => Err(arguments.wrong(&arguments[0], key!("kind-string-port"))),
        }
    })
    .library(),
    Entry::procedure("close-input-port", 1..=1, close)
        .also(&["close-output-port", "close-port"])
        .library(),
    library!("call-with-input-file", 2..=2, text_and_procedure),
    library!("call-with-output-file", 2..=2, text_and_procedure),
    library!("with-input-from-file", 2..=2, text_and_procedure),
    library!("with-output-to-file", 2..=2, text_and_procedure),
    library!("call-with-input-string", 2..=2, text_and_procedure),
    library!("with-input-from-string", 2..=2, text_and_procedure),
    library!("call-with-output-string", 1..=1, super::procedures::only_procedures),
    library!("with-output-to-string", 1..=1, super::procedures::only_procedures),
    // Makes a port the current one of its kind, and gives the one that was.
    Entry::procedure("%swap-port", 1..=1, |runtime, arguments| {
        let ports = &mut runtime.ports;
        let current = if is_input(&arguments[0]) == Some(true) {
            &mut ports.input
        } else {
            &mut ports.output
        };
        Ok(std::mem::replace(current, arguments[0].clone()))
    }),
];

/// `None` for a value that is no port.
pub(super) fn is_input(value: &Datum) -> Option<bool> {
    if let Custom::Port(port) = &*custom(value)? { Some(port.is_input()) } else { None }
}

/// Nothing may allocate on the heap during this borrow, since a collection looks at every value.
pub(super) fn port_mut(value: &Datum) -> Option<RefMut<'_, Port>> {
    is_input(value)?;
    Some(RefMut::map(custom_mut(value)?, |custom| match custom {
        Custom::Port(port) => port,
        _ => unreachable!("it has just been seen to be a port"),
    }))
}

pub(super) fn closed() -> Error {
    error!("wrong-value", "port-closed")
}

fn text_and_procedure(arguments: Arguments<'_>) -> Result<(), Error> {
    arguments.text(0).and(arguments.procedure(1)).map(drop)
}

fn open_input(runtime: &mut Runtime, text: &str) -> Answer {
    runtime.reserve(text.len())?;
    let input = Input { text: text.to_owned(), ..Input::default() };
    runtime.keep(Custom::Port(Port::Input(input)), text.len())
}

/// The host's ports stay open, and so does a string that may still be asked for.
fn close(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let mut port = arguments.read(0, key!("kind-port"), port_mut)?;
    match &*port {
        Port::Input(input) if !input.is_live => *port = Port::ClosedInput,
        &Port::File(number) => {
            *port = Port::ClosedOutput;
            runtime.ports.close(number)?;
        }
        _ => {}
    }
    Ok(Datum::Void)
}
