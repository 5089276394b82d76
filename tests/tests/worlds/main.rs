//! World files, Guido van Robot programs and pictures, through the public API.

mod faults;
mod gvr;
mod pictures;
mod reading;
mod round_trips;
mod strategies;
mod text;

use bambin::formats::{Reading, read_world};
use bambin::{Source, World};

fn read(text: &str) -> Reading<World> {
    read_world(&Source::new("monde.wld", text))
}

fn world(text: &str) -> World {
    read(text).into_result().unwrap()
}

/// The code and the line of each diagnostic.
fn faults<T>(reading: &Reading<T>) -> Vec<(&'static str, usize)> {
    let diagnostics = reading.diagnostics.iter();
    diagnostics.map(|fault| (fault.code(), fault.span().unwrap().line())).collect()
}
