//! Where a run's text, frames and events go, and where its input comes from.

use std::io::{self, BufRead, Write};
use std::ops::ControlFlow;

use crate::{Event, Span, World};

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
type Answers = Box<dyn FnMut(&str) -> Option<String>>;
type Observer = Box<dyn FnMut(&Event, Option<&Span>, &World) -> ControlFlow<()>>;

#[derive(Default)]
pub(crate) struct Outlets {
    pub(crate) input: Option<Box<dyn BufRead>>,
    pub(crate) answers: Option<Answers>,
    /// Without one, text gathers in `captured`.
    pub(crate) output: Option<Box<dyn Write>>,
    pub(crate) captured: String,
    /// Whether `voir-le-monde` writes nothing, even without `frames`.
    pub(crate) drops_frames: bool,
    pub(crate) frames: Option<FrameHandler>,
    pub(crate) observer: Option<Observer>,
}
