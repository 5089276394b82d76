//! Plays a recorded trial as `run` would have shown it.

use std::io::Write;

use bambin::exercise::Run;
use bambin::{CancelHandle, Interpreter};

use crate::console::{Console, ConsoleOptions};
use crate::output;
use crate::problem::Problem;

pub struct Player {
    console: Console,
    /// It runs nothing: it holds the world that the console shows, and hears Ctrl-C.
    interpreter: Interpreter,
}

impl Player {
    pub fn new(options: &ConsoleOptions) -> Self {
        let console = Console::new(options);
        let interpreter = console.attach(Interpreter::builder()).build();
        Self { console, interpreter }
    }

    pub fn interruption(&self) -> CancelHandle {
        self.interpreter.cancel_handle()
    }

    /// Ctrl-C skips to the end.
    pub fn play(&mut self, run: &Run) -> Result<(), Problem> {
        let (interruption, output) = (self.interruption(), run.trace.output());
        let (mut world, mut written) = (run.trace.start().clone(), 0);
        self.console.show(&world)?;
        for moment in run.trace.moments().iter().take_while(|_| !interruption.is_cancelled()) {
            self.write(&output[written..moment.written])?;
            written = moment.written;
            world.apply(&moment.event);
            let is_gesture = moment.event.is_action() && self.console.is_animated();
            if is_gesture || moment.event.is_turtle_motion() {
                self.console.show(&world)?;
            }
        }
        interruption.withdraw();
        self.write(&output[written..])?;
        self.interpreter.reset(run.end.clone(), 0);
        self.console.settle(&self.interpreter)?;
        output::print("\n")
    }

    fn write(&mut self, text: &str) -> Result<(), Problem> {
        self.console.write_all(text.as_bytes()).map_err(output::problem)
    }
}
