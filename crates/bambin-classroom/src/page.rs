//! The parts that pages share. A page has no script, and needs no other file.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bambin::Language;
use bambin_messages::{key, message, printable};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::copies::Reason;
use crate::mark::{FailedTrial, Mark, Status, Verdict};

pub(crate) const REPORT_STYLE: &str = include_str!("../styles/report.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/// What a `data:` address cannot hold, and what HTML would escape at greater length.
const RESERVED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'"').add(b'<').add(b'>').add(b'&');

pub(crate) fn document(title: &str, style: &str, body: &Markup, language: Language) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta name="generator" content="Bambin";
            meta http-equiv="Content-Security-Policy" content=(POLICY);
            title { (title) }
            style { (PreEscaped(style)) }
            (body)
        }
    };
    // A pupil's control characters would reach the terminal of whoever prints the file.
    printable(&page.0).into_owned() + "\n"
}

pub(crate) fn paragraph(text: &str) -> Markup {
    html! { @if !text.is_empty() { p { (text) } } }
}

pub(crate) fn section(heading: &str, body: Markup) -> Markup {
    html! { @if !body.0.is_empty() { h2 { (heading) } (body) } }
}

pub(crate) fn list(items: Markup) -> Markup {
    html! { @if !items.0.is_empty() { ul { (items) } } }
}

pub(crate) fn joined(items: impl Iterator<Item = Markup>) -> Markup {
    html! { @for (rank, item) in items.enumerate() { @if rank > 0 { ", " } (item) } }
}

/// The class that gives a result its colour.
pub(crate) fn colour(verdict: &Verdict) -> &'static str {
    match verdict.status {
        Status::Right => "passed",
        Status::Missing => "missing",
        status if status.is_faulty() && verdict.score == 0.0 => "failed",
        _ => "partial",
    }
}

/// The `most` faults that come most often, each with the links to those who made it.
pub(crate) fn commonest<'a>(
    linked: impl Iterator<Item = (Markup, &'a Verdict)>,
    most: usize,
    language: Language,
) -> Markup {
    let mut groups: BTreeMap<String, Vec<Markup>> = BTreeMap::new();
    for (link, verdict) in linked.filter(|(_, verdict)| verdict.status.is_faulty()) {
        groups.entry(verdict.kind_of_fault(language)).or_default().push(link);
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, links)| Reverse(links.len()));
    html! {
        @for (fault, links) in groups.into_iter().take(most) {
            p.fault { b { (links.len()) } span { (fault) br; small { (joined(links.into_iter())) } } }
        }
    }
}

/// The files that were not marked. Litter is folded away.
pub(crate) fn set_aside<'a>(
    files: impl Iterator<Item = (Markup, &'a Reason)>,
    language: Language,
) -> Markup {
    let (litter, others): (Vec<_>, Vec<_>) = files.partition(|(_, why)| **why == Reason::Litter);
    let advice = |reason: &Reason| match reason {
        Reason::Refused(error) => error.clone().in_language(language).help(),
        _ => None,
    };
    let item = |(name, why): (Markup, &Reason)| {
        html! {
            li { (name) " — " (why.text(language)) @if let Some(it) = advice(why) { " " small { (it) } } }
        }
    };
    let [litter, others] =
        [litter, others].map(|files| list(html! { @for it in files { (item(it)) } }));
    html! {
        (others)
        @if !litter.0.is_empty() { details { summary { (key!("page-litter").text(language)) } (litter) } }
    }
}

/// The program, with its faulty line marked.
pub(crate) fn code(mark: &Mark) -> Markup {
    html! {
        @if let Some(code) = mark.code.as_ref().filter(|code| !code.is_empty()) {
            pre.code {
                @for (line, number) in code.lines().zip(1..) {
                    @if mark.verdict.line() == Some(number) { mark { (line) } } @else { span { (line) } }
                    "\n"
                }
            }
        }
    }
}

/// What went wrong, the program, its first failing run and its error.
pub(crate) fn evidence(mark: &Mark, language: Language) -> Markup {
    html! {
        (paragraph(&mark.verdict.comment))
        (code(mark))
        @if let Some(failure) = &mark.failure { (trial(failure, language)) }
        @if let Some(drawn) = mark.drawn.as_ref().filter(|_| mark.verdict.error["line"].is_u64()) {
            pre { (drawn) }
        }
    }
}

fn trial(trial: &FailedTrial, language: Language) -> Markup {
    let film = if trial.is_cut { key!("page-film-cut") } else { key!("page-film") };
    let captions = [film, key!("world-end"), key!("world-expected")].map(|key| key.text(language));
    html! {
        h4 { (message!("page-world", seed = trial.seed).text(language)) }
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
            h4 { (key!("page-output").text(language)) }
            pre { (trial.output) }
        }
    }
}
