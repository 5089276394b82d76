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
pub struct Outlets {
    pub input: Option<Box<dyn BufRead>>,
    pub answers: Option<Answers>,
    /// Without one, text gathers in `captured`.
    pub output: Option<Box<dyn Write>>,
    pub captured: String,
    /// Whether `voir-le-monde` writes nothing, even without `frames`.
    pub drops_frames: bool,
    pub frames: Option<FrameHandler>,
    pub observer: Option<Observer>,
}
