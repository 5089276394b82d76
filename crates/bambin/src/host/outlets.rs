//! Where a run's text, frames and events go.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::{Binding, Host};
use crate::datum::{Datum, Style, print};
use crate::words::Reply;
use crate::{Error, Event, Span, World, draw};

const BYTES_PER_FUEL: usize = 4;

/// Why a frame is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Frame {
    /// The turtle moved or turned, or the world changed by itself.
    Automatic,
    /// The program called `voir-le-monde`.
    Requested,
}

type FrameHandler = Box<dyn FnMut(&World, Frame) -> io::Result<()>>;
type Observer = Box<dyn FnMut(&Event, Option<&Span>, &World) -> ControlFlow<()>>;

#[derive(Default)]
pub(crate) struct Outlets {
    /// Without one, text gathers in `captured`.
    pub(crate) output: Option<Box<dyn Write>>,
    pub(crate) captured: String,
    pub(crate) frames: Option<FrameHandler>,
    pub(crate) observer: Option<Observer>,
    /// Bytes written during this run.
    written: usize,
}

impl Outlets {
    pub(super) fn begin_run(&mut self) {
        self.written = 0;
    }

    pub(crate) fn flush(&mut self) -> Result<(), Error> {
        self.output.as_mut().map_or(Ok(()), |output| output.flush().map_err(output_failed))
    }
}

fn output_failed(cause: io::Error) -> Error {
    let code =
        if cause.kind() == io::ErrorKind::BrokenPipe { "output-closed" } else { "output-failed" };
    Error::new(code, "output-failed").with("cause", cause.to_string())
}

impl Host {
    /// Writes for the program. Text that would pass the limit is not written at all.
    pub(crate) fn write(&mut self, text: &str) -> Result<(), Error> {
        self.pay_for_output(text.len())?;
        if let Some(trace) = &mut self.stage.trace {
            trace.write(text);
        }
        let Some(output) = &mut self.outlets.output else {
            self.outlets.captured.push_str(text);
            return Ok(());
        };
        self.meter.excuse_delay();
        output.write_all(text.as_bytes()).map_err(output_failed)?;
        self.meter.check_cancel()
    }

    /// Writes the values with a space between them, then `end`.
    pub(crate) fn write_values(
        &mut self,
        values: &[Datum],
        style: Style,
        end: &str,
    ) -> Result<(), Error> {
        let room = self.limits.output.saturating_sub(self.outlets.written);
        let mut text = String::new();
        for (index, value) in values.iter().enumerate() {
            text.push_str(if index == 0 { "" } else { " " });
            if !print(value, style, room, &mut text) {
                break;
            }
        }
        self.write(&(text + end))
    }

    pub(crate) fn pay_for_output(&mut self, bytes: usize) -> Result<(), Error> {
        if bytes > self.limits.output.saturating_sub(self.outlets.written) {
            return Err(Error::new("output-limit", "output-limit"));
        }
        self.outlets.written += bytes;
        self.meter.spend(8 + bytes / BYTES_PER_FUEL)
    }

    pub(crate) fn requested_frame(&mut self) -> Result<(), Error> {
        self.meter.spend(self.stage.world.weight())?;
        let text = draw::frame(&self.stage.world);
        if self.outlets.frames.is_none() {
            return self.write(&text);
        }
        self.pay_for_output(text.len())?;
        self.hand_frame(Frame::Requested)
    }

    /// Draws a frame, or calls the program's own `voir-le-monde`. The reply has no value.
    #[inline]
    pub(crate) fn automatic_frame(&mut self) -> Result<Reply, Error> {
        if let Binding::Value(own) = &self.globals.get(self.stage.voir_le_monde).binding {
            return Ok(Reply::call(own.clone(), Vec::new()).then(|_, _| Ok(Reply::NOTHING)));
        }
        self.hand_frame(Frame::Automatic)?;
        Ok(Reply::NOTHING)
    }

    #[inline]
    fn hand_frame(&mut self, frame: Frame) -> Result<(), Error> {
        let Some(frames) = &mut self.outlets.frames else { return Ok(()) };
        self.meter.excuse_delay();
        frames(&self.stage.world, frame).map_err(output_failed)?;
        self.meter.check_cancel()
    }
}
