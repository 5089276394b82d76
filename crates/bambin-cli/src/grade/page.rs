//! `index.html`: one file, without a script.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bambin_messages::{MessageKey, key, message, printable};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::Class;
use super::mark::{FailedTrial, Mark, Standing};
use super::tables::{comment, kind_of_fault, result};
use crate::messages::{language, say};

const STYLE: &str = include_str!("../../templates/report.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const MOST_FAULTS: usize = 8;

/// What a `data:` address cannot hold, and what HTML would escape at greater length.
const RESERVED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'"').add(b'<').add(b'>').add(b'&');

pub fn html(class: &Class<'_>) -> String {
    let title = class.exercise.title(language());
    let page = html! {
        (DOCTYPE)
        html lang=(language().tag()) {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta name="generator" content="Bambin";
            meta http-equiv="Content-Security-Policy" content=(POLICY);
            title { (title) }
            style { (PreEscaped(STYLE)) }
            main {
                h1 { (title) }
                (paragraph(class.exercise.instructions(language())))
                (paragraph(&class.exercise.rules(language()).join(" ")))
                p.summary { (class.summary()) }
                (section(key!("page-faults"), faults(class)))
                (section(key!("page-class"), table(class)))
                (section(key!("page-ignored"), ignored(class)))
                (section(key!("page-programs"), html! {
                    @for (rank, mark) in class.marks.iter().enumerate() { (pupil(rank, mark)) }
                }))
            }
        }
    };
    // A pupil's control characters would reach the terminal of whoever prints the file.
    printable(&page.0).into_owned() + "\n"
}

fn paragraph(text: &str) -> Markup {
    html! { @if !text.is_empty() { p { (text) } } }
}

fn section(heading: MessageKey, body: Markup) -> Markup {
    html! { @if !body.0.is_empty() { h2 { (say(heading)) } (body) } }
}

fn link(rank: usize, mark: &Mark) -> Markup {
    html! { a href={ "#p" (rank) } { (mark.file) } }
}

fn badge(mark: &Mark) -> Markup {
    let class = match mark.standing {
        Standing::Passed => "passed",
        Standing::Failed if mark.trials_passed == 0 => "failed",
        _ => "partial",
    };
    html! { span class={ "badge " (class) } { (result(mark)) } }
}

fn faults(class: &Class<'_>) -> Markup {
    let mut groups: BTreeMap<String, Vec<Markup>> = BTreeMap::new();
    for (rank, mark) in class.marks.iter().enumerate() {
        if mark.standing == Standing::Failed {
            groups.entry(kind_of_fault(mark)).or_default().push(link(rank, mark));
        }
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, links)| Reverse(links.len()));
    html! {
        @for (fault, links) in groups.iter().take(MOST_FAULTS) {
            p.fault {
                b { (links.len()) }
                span {
                    (fault) br;
                    small { @for (rank, link) in links.iter().enumerate() { @if rank > 0 { ", " } (link) } }
                }
            }
        }
    }
}

fn table(class: &Class<'_>) -> Markup {
    let columns =
        [key!("column-file"), key!("column-result"), key!("column-passed"), key!("column-fault")];
    html! {
        table {
            thead { tr { @for column in columns { th { (say(column)) } } } }
            @for (rank, mark) in class.marks.iter().enumerate() {
                tr {
                    td { (link(rank, mark)) }
                    td { (badge(mark)) }
                    td.score {
                        @if mark.standing == Standing::Ungraded { "–" }
                        @else { (mark.trials_passed) " / " (class.trials()) }
                    }
                    td { (comment(mark)) }
                }
            }
        }
    }
}

fn ignored(class: &Class<'_>) -> Markup {
    let (litter, others): (Vec<_>, Vec<_>) =
        class.ignored.iter().partition(|file| file.is_litter());
    let [litter, others] = [litter, others].map(|files| {
        let items = html! { @for file in &files { li { (file.file) " — " (file.explanation()) } } };
        (!files.is_empty()).then(|| html! { ul { (items) } })
    });
    html! {
        @if let Some(list) = others { (list) }
        @if let Some(list) = litter { details { summary { (say(key!("page-litter"))) } (list) } }
    }
}

fn pupil(rank: usize, mark: &Mark) -> Markup {
    html! {
        article id={ "p" (rank) } {
            h3 { (mark.file) " " (badge(mark)) }
            (paragraph(&comment(mark)))
            @if let Some(code) = mark.code.as_ref().filter(|code| !code.is_empty()) {
                pre.code {
                    @for (line, number) in code.lines().zip(1..) {
                        @if mark.line() == Some(number) { mark { (line) } } @else { span { (line) } }
                        "\n"
                    }
                }
            }
            @if let Some(failure) = &mark.failure { (trial(failure)) }
            @if let Some(drawn) = mark.drawn.as_ref().filter(|_| mark.error["line"].is_u64()) {
                pre { (drawn) }
            }
        }
    }
}

fn trial(trial: &FailedTrial) -> Markup {
    let film = if trial.is_cut { key!("page-film-cut") } else { key!("page-film") };
    let captions = [film, key!("world-end"), key!("world-expected")].map(say);
    html! {
        h4 { (say(message!("page-world", seed = trial.seed))) }
        div.worlds {
            // As an image, a picture shares neither names nor styles with the page.
            @for (svg, caption) in trial.pictures.iter().zip(captions) {
                figure {
                    img loading="lazy" alt=(caption)
                        src={ "data:image/svg+xml," (utf8_percent_encode(svg, RESERVED)) };
                    figcaption { (caption) }
                }
            }
        }
        ul.goals { @for (is_met, text) in &trial.goals { li { (if *is_met { "✓ " } else { "✗ " }) (text) } } }
        @if !trial.output.is_empty() {
            h4 { (say(key!("page-output"))) }
            pre { (trial.output) }
        }
    }
}
