//! `bambin run --step`: a recorded run, to go through forwards and backwards.

mod keys;
mod listing;
mod source;
mod view;

use std::io;

use bambin::draw::Screen;
use bambin::{Error, Grain, Replay, Span, Timeline, Trace};

use self::keys::{Keyboard, Order};
pub use self::listing::without_screen;
use crate::messages::language;
use crate::output;
use crate::problem::Problem;
use crate::terminal::{self, Takeover};

/// A run, and the fine step that is shown.
pub struct Viewer<'a> {
    replay: Replay,
    timeline: Timeline,
    error: Option<&'a Error>,
    step: usize,
    /// How many details had happened before the last move, or before this step after a move back.
    seen: usize,
}

/// Whether there are a screen and a keyboard to go through a run with.
pub fn has_screen() -> bool {
    terminal::is_capable(&io::stdout()) && terminal::is_capable(&io::stdin())
}

impl<'a> Viewer<'a> {
    pub fn new(trace: Trace, error: Option<&'a Error>) -> Self {
        let timeline = Timeline::new(&trace, error.is_some());
        Self { replay: Replay::new(trace), timeline, error, step: 0, seen: 0 }
    }

    /// Lets the user move through the steps, or else lists them. `program` is shown at the start.
    pub fn show(mut self, program: Span) -> Result<(), Problem> {
        if !has_screen() {
            return listing::print(&self);
        }
        // The caller reports the error in full, which says more than its one step would.
        if self.error.is_some() && self.last() == 1 && self.replay.trace().output().is_empty() {
            return Ok(());
        }
        let (keyboard, mut screen) = (Keyboard::new(), Screen::new(terminal::ink()).tight());
        let _takeover = Takeover::begin().map_err(output::problem)?;
        loop {
            output::print(&view::picture(&self, &program, &mut screen))?;
            match keyboard.next_order() {
                Order::Quit => return Ok(()),
                order => self.go_to(self.goal(order)),
            }
        }
    }

    fn last(&self) -> usize {
        self.timeline.steps(Grain::Fine)
    }

    fn goal(&self, order: Order) -> usize {
        let ordinary = |step| self.timeline.convert(step, Grain::Fine, Grain::Ordinary);
        let fine = |step| self.timeline.convert(step, Grain::Ordinary, Grain::Fine);
        match order {
            Order::Forward => self.step + 1,
            Order::Back => self.step.saturating_sub(1),
            Order::NextAction => match fine(ordinary(self.step) + 1) {
                next if next > self.step => next,
                _ => self.last(),
            },
            Order::PreviousAction => fine(ordinary(self.step.saturating_sub(1))),
            Order::Start => 0,
            Order::End => self.last(),
            Order::Redraw | Order::Quit => self.step,
        }
    }

    fn go_to(&mut self, goal: usize) {
        let goal = goal.min(self.last());
        if goal != self.step {
            self.seen =
                self.timeline.stop(Grain::Fine, self.step.min(goal.saturating_sub(1))).details;
            self.step = goal;
            self.replay.seek(self.timeline.stop(Grain::Fine, goal).position);
        }
    }

    fn error_at(&self, step: usize) -> Option<&'a Error> {
        self.error.filter(|_| step == self.last())
    }

    /// The form of a step.
    fn span(&self, step: usize) -> Option<&Span> {
        let span = self.timeline.stop(Grain::Fine, step).span.as_ref();
        span.or_else(|| self.error_at(step)?.span())
    }

    /// What a step did: its detail, its error, or else its form.
    fn sentence(&self, step: usize) -> Option<String> {
        let detail = self.timeline.stop(Grain::Fine, step).detail(self.replay.trace());
        let told = detail.and_then(|detail| detail.sentence(language()));
        let form = || self.span(step)?.text().lines().next().map(str::to_owned);
        told.or_else(|| self.error_at(step).map(Error::message)).or_else(form)
    }
}
