//! Section 6.6.3: output, and `format`.

use bambin_messages::{error, key};

use super::ports::{closed, is_input, port_mut};
use crate::datum::{Datum, Port, Style, brief, print_all};
use crate::runtime::word::Gives;
use crate::runtime::{ANY, Answer, Arguments, Entry, Runtime};
use crate::stage::OUTPUT_PER_FUEL;
use crate::{Error, number};

pub(in crate::words) const WORDS: &[Entry] = &[
    with_id!(
        DISPLAY = Entry::procedure("display", 1..=2, |runtime, arguments| {
            write(runtime, arguments, 1, Style::Display, "")
        })
        .giving(Gives::Nothing)
    ),
    Entry::procedure("write", 1..=2, |runtime, arguments| {
        write(runtime, arguments, 1, Style::Write, "")
    }),
    Entry::procedure("newline", 0..=1, |runtime, arguments| {
        write(runtime, arguments, 0, Style::Display, "\n")
    })
    .giving(Gives::Nothing),
    Entry::procedure("write-char", 1..=2, |runtime, arguments| {
        arguments.character(0).and_then(|_| write(runtime, arguments, 1, Style::Display, ""))
    }),
    Entry::procedure("force-output", 0..=1, |runtime, _| {
        runtime.meter.spend(20)?;
        runtime.flush().map(|()| Datum::Void)
    })
    .also(&["flush-output"]),
    Entry::procedure("format", 1..=ANY, format).library(),
];

/// Writes the first `count` arguments. A port may follow them.
fn write(
    runtime: &mut Runtime,
    arguments: Arguments<'_>,
    count: usize,
    style: Style,
    end: &str,
) -> Answer {
    let port = arguments.get(count);
    if let Some(other) = port.filter(|port| is_input(port) != Some(false)) {
        return Err(error!(
            "wrong-type",
            "port-expected",
            word = arguments.word(),
            found = brief(other)
        ));
    }
    write_values(runtime, port, &arguments[..count], style, end)
}

/// Writes the values with a space between them, then `end`, to a port or else to the current one.
pub(in crate::words) fn write_values(
    runtime: &mut Runtime,
    port: Option<&Datum>,
    values: &[Datum],
    style: Style,
    end: &str,
) -> Answer {
    let port = port.unwrap_or(&runtime.ports.output).clone();
    let is_in_memory = matches!(port_mut(&port).as_deref(), Some(Port::Text(_)));
    let text = text_of(runtime, values, style, is_in_memory)?;
    send(runtime, &port, &(text + end)).map(|()| Datum::Void)
}

/// Printing stops as soon as the text is more than the limits could allow.
pub(in crate::words) fn text_of(
    runtime: &mut Runtime,
    values: &[Datum],
    style: Style,
    is_in_memory: bool,
) -> Result<String, Error> {
    let affordable =
        usize::try_from(runtime.meter.left()).unwrap_or(usize::MAX).saturating_mul(OUTPUT_PER_FUEL);
    let output = if is_in_memory { usize::MAX } else { runtime.stage.output_left() };
    let memory = runtime.limits.memory / 2;
    match print_all(values, style, output.min(affordable).min(memory)) {
        (text, true) => Ok(text),
        (text, false) if text.len() > affordable && text.len() <= output => {
            Err(error!("time-limit", "time-limit"))
        }
        _ if is_in_memory || memory < output => Err(error!("memory-limit", "memory-limit")),
        _ => Err(error!("output-limit", "output-limit")),
    }
}

fn send(runtime: &mut Runtime, port: &Datum, text: &str) -> Result<(), Error> {
    match port_mut(port).as_deref() {
        Some(Port::Screen) => return runtime.write(text),
        Some(&Port::File(number)) => {
            runtime.stage.pay_for_output(text.len(), &mut runtime.meter)?;
            return if runtime.ports.write(number, text)? { Ok(()) } else { Err(closed()) };
        }
        Some(Port::Text(_)) => {}
        _ => return Err(closed()),
    }
    runtime.meter.spend(2 + text.len() / OUTPUT_PER_FUEL)?;
    // A growing string takes up to twice its length.
    runtime.note_change(port, 2 * text.len())?;
    if let Some(Port::Text(written)) = port_mut(port).as_deref_mut() {
        written.push_str(text);
    }
    Ok(())
}

/// The destination is `#f` for a string, `#t` for the current port, or a port. Without one, as in
/// SRFI-28, the result is a string.
fn format(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let (port, pattern) = match &arguments[0] {
        Datum::StringV(_) => (None, 0),
        _ if arguments.len() == 1 => return Err(arguments.wrong(&arguments[0], key!("kind-text"))),
        Datum::BoolV(is_written) => (is_written.then(|| runtime.ports.output.clone()), 1),
        port if is_input(port) == Some(false) => (Some(port.clone()), 1),
        other => return Err(arguments.wrong(other, key!("kind-destination"))),
    };
    let (mut letters, mut values) =
        (arguments.text(pattern)?.chars(), arguments[pattern + 1..].iter());
    runtime.meter.spend(letters.as_str().len() / 16)?;
    let (mut text, count) = (String::new(), || error!("wrong-count", "format-count"));
    while let Some(letter) = letters.next() {
        if letter != '~' {
            text.push(letter);
            continue;
        }
        let style = match letters.next().map(|letter| letter.to_ascii_lowercase()) {
            Some('%' | 'n') => {
                text.push('\n');
                continue;
            }
            Some('~') => {
                text.push('~');
                continue;
            }
            Some('d')
                if values.as_slice().first().is_some_and(|value| !number::is_number(value)) =>
            {
                return Err(arguments.wrong(&values.as_slice()[0], key!("kind-number")));
            }
            Some('a' | 'd') => Style::Display,
            Some('s') => Style::Write,
            other => {
                return Err(error!(
                    "wrong-value",
                    "format-directive",
                    directive = String::from_iter(other)
                ));
            }
        };
        let part =
            text_of(runtime, std::slice::from_ref(values.next().ok_or_else(count)?), style, true)?;
        runtime.meter.spend(2 + part.len() / OUTPUT_PER_FUEL)?;
        runtime.check_room(text.len() + part.len())?;
        text += &part;
    }
    match (values.next(), port) {
        (Some(_), _) => Err(count()),
        (_, Some(port)) => send(runtime, &port, &text).map(|()| Datum::Void),
        (_, None) => runtime.copy_string(&text),
    }
}
