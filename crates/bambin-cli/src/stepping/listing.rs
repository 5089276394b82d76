//! The steps of a run as lines of text, where there is no screen.

use std::io::{self, BufReader, BufWriter, IsTerminal, Write};

use bambin::{Builder, Grain};
use bambin_messages::{message, printable};

use super::Viewer;
use super::source::one_line;
use crate::messages::say;
use crate::output;
use crate::problem::Problem;

/// Keeps the program's text for the listing. Someone at the keyboard still gets its questions.
pub fn without_screen(builder: Builder) -> Builder {
    let builder = builder.output(io::sink()).input(BufReader::new(io::stdin()));
    if !io::stdin().is_terminal() {
        return builder;
    }
    builder.answers(|question| {
        writeln!(io::stderr(), "{}", printable(question)).ok()?;
        io::stdin().lines().next()?.ok()
    })
}

pub(super) fn print(viewer: &Viewer) -> Result<(), Problem> {
    write(viewer, &mut BufWriter::new(io::stdout().lock())).map_err(output::problem)
}

fn write(viewer: &Viewer, output: &mut impl Write) -> io::Result<()> {
    let (trace, stops) = (viewer.replay.trace(), viewer.timeline.stops(Grain::Fine));
    let (mut written, mut asked, mut is_cut) = (0, 0, false);
    for (step, stop) in stops.iter().enumerate().skip(1) {
        let place = viewer.span(step).map(|span| format!("{span}: ")).unwrap_or_default();
        writeln!(output, "{}", one_line(&(place + &viewer.sentence(step).unwrap_or_default())))?;
        for question in trace.questions().get(asked..stop.asked).unwrap_or_default() {
            let answer = question.answer.as_deref().unwrap_or_default();
            writeln!(output, "  ? {}", one_line(&format!("{} → {answer}", question.text)).trim())?;
        }
        for line in trace.output().get(written..stop.written).unwrap_or_default().lines() {
            writeln!(output, "  | {}", printable(line))?;
        }
        (written, asked) = (written.max(stop.written), asked.max(stop.asked));
        let is_last_detail = stop.details == trace.details().len() || step == viewer.last();
        if trace.is_cut() && is_last_detail && !std::mem::replace(&mut is_cut, true) {
            writeln!(output, "{}", say(message!("step-cut")))?;
        }
    }
    output.flush()
}
