use super::{Moment, Trace};
use crate::World;

/// The fewest events between two copies of the world.
const SHORTEST_STRIDE: usize = 256;

/// A cursor that moves both ways through a [`Trace`], without running anything.
#[derive(Clone, Debug)]
pub struct Replay {
    trace: Trace,
    world: World,
    position: usize,
    /// Copies of the world to restart from, by position. They are spaced at least as far as they
    /// are heavy, so that they weigh no more than the events.
    landmarks: Vec<(usize, World)>,
}

impl Replay {
    /// A cursor before the first event.
    pub fn new(trace: Trace) -> Self {
        Self {
            world: trace.start.clone(),
            position: 0,
            landmarks: vec![(0, trace.start.clone())],
            trace,
        }
    }

    /// The trace.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// How many events have happened.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The world at this position.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The last event that has happened.
    pub fn moment(&self) -> Option<&Moment> {
        self.trace.moments.get(self.position.checked_sub(1)?)
    }

    /// What the program had written before the next event.
    pub fn output(&self) -> &str {
        let written = self.trace.moments.get(self.position).map(|next| next.written);
        &self.trace.output[..written.unwrap_or(self.trace.output.len())]
    }

    /// Goes to where `position` events have happened, or to the end, and gives the world there.
    pub fn seek(&mut self, position: usize) -> &World {
        let goal = position.min(self.trace.moments.len());
        let (nearest, world) =
            &self.landmarks[self.landmarks.partition_point(|(at, _)| *at <= goal) - 1];
        if goal < self.position || *nearest > self.position {
            (self.position, self.world) = (*nearest, world.clone());
        }
        while self.position < goal {
            self.world.apply(&self.trace.moments[self.position].event);
            self.position += 1;
            let last = self.landmarks.last().map_or(0, |(at, _)| *at);
            if self.position >= last + SHORTEST_STRIDE.max(self.world.weight()) {
                self.landmarks.push((self.position, self.world.clone()));
            }
        }
        &self.world
    }
}
