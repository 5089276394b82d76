//! Plays a recorded trial as `run` would have shown it.

use std::io::Write;

use bambin::exercise::Run;
use bambin::{CancelHandle, Interpreter, Question, Trace};
use bambin_messages::{message, printable};

use crate::console::{Console, ConsoleOptions};
use crate::messages::say;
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
        let (interruption, trace) = (self.interruption(), &run.trace);
        let (mut world, mut script) =
            (trace.start().clone(), Script { trace, written: 0, asked: 0 });
        if !run.shows_board() {
            return output::print(&format!("{}\n\n", printable(script.up_to(0).trim_end())));
        }
        self.console.show(&world)?;
        let moments = trace.moments().iter().take_while(|_| !interruption.is_cancelled());
        for (rank, moment) in moments.enumerate() {
            self.write(&script.up_to(rank))?;
            world.apply(&moment.event);
            let is_gesture = moment.event.is_action() && self.console.is_animated();
            if is_gesture || moment.event.is_turtle_motion() {
                self.console.show(&world)?;
            }
        }
        interruption.withdraw();
        self.write(&script.up_to(trace.moments().len()))?;
        self.interpreter.reset(run.end.clone(), 0);
        self.console.settle(&self.interpreter)?;
        output::print("\n")
    }

    fn write(&mut self, text: &str) -> Result<(), Problem> {
        self.console.write_all(text.as_bytes()).map_err(output::problem)
    }
}

/// What a trace wrote and asked, given out in order.
struct Script<'a> {
    trace: &'a Trace,
    written: usize,
    asked: usize,
}

impl Script<'_> {
    /// What is left of the text that came before the event of that rank.
    fn up_to(&mut self, rank: usize) -> String {
        let (output, mut text) = (self.trace.output(), String::new());
        let questions = self.trace.questions()[self.asked..].iter();
        for question in questions.take_while(|question| question.position <= rank) {
            text.extend([&output[self.written..question.written], &exchange(question), "\n"]);
            (self.written, self.asked) = (question.written, self.asked + 1);
        }
        let end = self.trace.moments().get(rank).map_or(output.len(), |moment| moment.written);
        text + &output[std::mem::replace(&mut self.written, end)..end]
    }
}

/// A question and its answer, on one line.
pub fn exchange(question: &Question) -> String {
    let answer = match &question.answer {
        Some(answer) => message!("check-answer", answer = answer.as_str()),
        None => message!("check-no-answer"),
    };
    format!("{} ({})", question.text, say(answer)).trim_start().replace('\n', " ")
}
