//! What a step shows: the world beside the source, and under them why the run is there.

use bambin::draw::Screen;
use bambin::{Grain, Span, State};
use bambin_messages::{Message, message};
use unicode_width::UnicodeWidthStr;

use super::Viewer;
use super::source::{self, fitting, one_line};
use crate::console::status_line;
use crate::exercises::panels::visible_width;
use crate::messages::{language, say};
use crate::terminal;

/// The turtle's status, two lines of sentence, the variables, the calls, the output and the keys.
const FOOTER: usize = 7;
const GAP: usize = 2;
/// No line has room for more.
const MOST_ITEMS: usize = 16;

/// The whole screen, drawn over the last one so that nothing flickers.
pub fn picture(viewer: &Viewer, program: &Span, screen: &mut Screen) -> String {
    let (columns, rows) = terminal::size();
    // Erasing to the end of a full line would erase its last column too.
    let (width, height) = (columns - 1, rows.saturating_sub(FOOTER + 1));
    let form = viewer.span(viewer.step).unwrap_or(program);
    let board = screen.lines(viewer.replay.world(), width * 3 / 5, height);
    let margin = board.iter().map(|line| visible_width(line)).max().unwrap_or(0) + GAP;
    let source = source::lines(form, width.saturating_sub(margin), height);
    let body = (0..height).map(|row| {
        let [board, source] = [&board, &source].map(|lines| lines.get(row).map_or("", |it| it));
        format!("{board}\x1b[K\x1b[{}G{source}", margin + 1)
    });
    let title = message!(
        "step-title",
        step = viewer.step,
        steps = viewer.last(),
        file = form.source().name()
    );
    let mut lines = vec![clipped(&say(title), width)];
    lines.extend(body.chain(footer(viewer, width)));
    lines.truncate(rows);
    format!("\x1b[H{}\x1b[K\x1b[J", lines.join("\x1b[K\r\n"))
}

fn footer(viewer: &Viewer, width: usize) -> [String; FOOTER] {
    let trace = viewer.replay.trace();
    let state = viewer.timeline.state(trace, Grain::Fine, viewer.step);
    let sentence = viewer.sentence(viewer.step).unwrap_or_else(|| say(message!("step-start")));
    let [first, second] =
        two_lines(&one_line(&sentence), width).map(|it| format!("\x1b[1m{it}\x1b[22m"));
    let transcript = viewer.timeline.stop(Grain::Fine, viewer.step).transcript(trace);
    let written = transcript.lines().next_back().map(|line| fitting(line, width));
    let line = |message: Option<Message>| clipped(&message.map(say).unwrap_or_default(), width);
    [
        status_line(viewer.replay.world(), false, width),
        first,
        second,
        line(variables(&state, viewer.seen, width)),
        line(if state.is_cut { Some(message!("step-cut")) } else { calls(&state, width) }),
        line(written.map(|text| message!("step-written", text))),
        line(Some(message!("step-keys"))),
    ]
}

/// A star marks those that have just changed.
fn variables(state: &State, seen: usize, width: usize) -> Option<Message> {
    let listing = |most: usize| {
        let shown = state.brief_variables(most, seen).into_iter().map(|it| {
            let star = if it.since >= seen { "*" } else { "" };
            format!("{star}{} = {}", it.variable.name, it.variable.value)
        });
        let others = (most < state.variables.len()).then(|| "…".to_owned());
        message!("step-variables", list = Vec::from_iter(shown.chain(others)).join("   "))
    };
    fullest(state.variables.len(), width, listing)
}

fn calls(state: &State, width: usize) -> Option<Message> {
    let listing = |most: usize| {
        let outer = usize::from(most > 1);
        let shown = state.brief_calls(outer, most - outer, language()).into_iter();
        message!("step-calls", list = Vec::from_iter(shown.map(|(text, _)| text)).join(" > "))
    };
    fullest(state.calls.len(), width, listing)
}

/// The listing of the most items, out of `count`, that fits.
fn fullest(count: usize, width: usize, listing: impl Fn(usize) -> Message) -> Option<Message> {
    let mut listings = (1..=count.min(MOST_ITEMS)).rev().map(|most| (most, listing(most)));
    listings.find(|(most, line)| *most == 1 || say(line.clone()).width() <= width).map(|it| it.1)
}

fn two_lines(text: &str, width: usize) -> [String; 2] {
    let start = fitting(text, width);
    let end = start.rfind(' ').filter(|_| start.len() < text.len()).unwrap_or(start.len());
    [text[..end].to_owned(), clipped(text[end..].trim_start(), width)]
}

fn clipped(text: &str, width: usize) -> String {
    if fitting(text, width).len() == text.len() {
        return one_line(text);
    }
    one_line(fitting(text, width.saturating_sub(1))) + "…"
}
