//! What Enter, Tab and Ctrl-C do to the entry being typed.

use std::sync::mpsc::{Receiver, channel};

use bambin_syntax::outline;
use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, EventHandler, KeyCode, KeyEvent, Modifiers,
    RepeatCount,
};

use super::editor::Editor;

const INDENT: &str = "  ";

/// Deeper forms are indented no further, so that they stay on the screen.
const MOST_INDENTS: usize = 12;

/// Gives the entries that Ctrl-C abandons.
pub(super) fn bind(editor: &mut Editor) -> Receiver<String> {
    // A line typed ahead, during an animation, ends with Ctrl-J.
    for key in [KeyEvent(KeyCode::Enter, Modifiers::NONE), KeyEvent::ctrl('J')] {
        editor.bind_sequence(key, handler(enter));
    }
    editor.bind_sequence(KeyEvent(KeyCode::Enter, Modifiers::ALT), handler(new_line));
    editor.bind_sequence(KeyEvent(KeyCode::Tab, Modifiers::NONE), handler(tab));
    let (sender, abandoned) = channel();
    let abandon = move |entry: &str, _| {
        sender.send(entry.to_owned()).ok();
        Cmd::Interrupt
    };
    editor.bind_sequence(KeyEvent::ctrl('C'), handler(abandon));
    abandoned
}

/// An unfinished form goes on. After two empty lines it is sent anyway, and its error explains.
fn enter(entry: &str, at: usize) -> Cmd {
    let empty_lines = entry.rsplit('\n').take_while(|line| line.trim().is_empty()).count();
    let gives_up = empty_lines >= 2 && at == entry.len();
    if outline(entry).unfinished.is_none() || gives_up {
        Cmd::AcceptLine
    } else {
        new_line(entry, at)
    }
}

fn new_line(entry: &str, at: usize) -> Cmd {
    let before = outline(&entry[..at]);
    // One level more, for the width of the prompt.
    let levels = if before.is_in_text { 0 } else { 1 + before.depth.min(MOST_INDENTS) };
    Cmd::Insert(1, format!("\n{}", INDENT.repeat(levels)))
}

fn tab(entry: &str, at: usize) -> Cmd {
    match entry[..at].rsplit_once('\n') {
        Some((_, line)) if line.trim().is_empty() => Cmd::Insert(1, INDENT.to_owned()),
        _ => Cmd::Complete,
    }
}

fn handler(choose: impl Fn(&str, usize) -> Cmd + Send + Sync + 'static) -> EventHandler {
    EventHandler::Conditional(Box::new(Choice(choose)))
}

struct Choice<F>(F);

impl<F: Fn(&str, usize) -> Cmd + Send + Sync> ConditionalEventHandler for Choice<F> {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        Some(self.0(context.line(), context.pos()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn enter_after(entry: &str) -> Cmd {
        enter(entry, entry.len())
    }

    #[test]
    fn enter_sends_a_finished_entry_wherever_the_cursor_is() {
        assert_eq!(enter("(repeter 2 (avancer))", 5), Cmd::AcceptLine);
        assert_eq!(enter_after("(avancer)) ; ("), Cmd::AcceptLine);
    }

    #[test]
    fn enter_indents_by_the_brackets_left_open_but_not_in_a_string() {
        assert_eq!(enter_after("(apprendre a (repeter 2"), Cmd::Insert(1, "\n      ".into()));
        assert_eq!(enter_after("(ecrire \"a"), Cmd::Insert(1, "\n".into()));
    }

    #[test]
    fn nobody_stays_stuck_in_an_unfinished_form() {
        assert_eq!(enter_after("(avancer\n    "), Cmd::Insert(1, "\n    ".into()));
        assert_eq!(enter_after("(avancer\n    \n    "), Cmd::AcceptLine);
    }
}
