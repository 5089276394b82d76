//! `index.html`: one file, without a script, in which all that comes from pupils is escaped.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bambin::internal::{Message, printable};

use super::Class;
use super::mark::{FailedTrial, Mark, Standing};
use super::tables::{comment, kind_of_fault, result};
use crate::exercises::phrase;
use crate::messages::{language, say};

const STYLE: &str = include_str!("../../templates/report.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const MOST_FAULTS: usize = 8;

pub fn html(class: &Class<'_>) -> String {
    let title = class.exercise.title(language());
    let rules = class.exercise.rules(language()).join(" ");
    let head = format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n{}<style>\n{STYLE}</style>\n",
        language().tag(),
        element("title", title),
    );
    let pupils = class.marks.iter().enumerate().map(|(rank, mark)| pupil(rank, mark));
    let parts = [
        element("h1", title),
        element("p", class.exercise.instructions(language())),
        element("p", &rules),
        format!("<p class=\"summary\">{}</p>\n", escaped(&class.summary())),
        section("page-faults", &faults(class)),
        section("page-class", &table(class)),
        section("page-ignored", &ignored(class)),
        section("page-programs", &pupils.collect::<String>()),
    ];
    format!("{head}<main>\n{}</main>\n</html>\n", parts.concat())
}

fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// Nothing for an empty text.
fn element(tag: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<{tag}>{}</{tag}>\n", escaped(text)) }
}

fn section(heading: &'static str, body: &str) -> String {
    if body.is_empty() { String::new() } else { element("h2", &phrase(heading)) + body }
}

fn link(rank: usize, mark: &Mark) -> String {
    format!("<a href=\"#p{rank}\">{}</a>", escaped(&mark.file))
}

fn badge(mark: &Mark) -> String {
    let class = match mark.standing {
        Standing::Passed => "passed",
        Standing::Failed if mark.trials_passed == 0 => "failed",
        _ => "partial",
    };
    format!("<span class=\"badge {class}\">{}</span>", escaped(&result(mark)))
}

fn faults(class: &Class<'_>) -> String {
    let mut groups: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (rank, mark) in
        class.marks.iter().enumerate().filter(|(_, mark)| mark.standing == Standing::Failed)
    {
        groups.entry(kind_of_fault(mark)).or_default().push(link(rank, mark));
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, links)| Reverse(links.len()));
    let line = |(fault, links): &(String, Vec<String>)| {
        let (count, fault, links) = (links.len(), escaped(fault), links.join(", "));
        format!(
            "<p class=\"fault\"><b>{count}</b><span>{fault}<br><small>{links}</small></span></p>\n"
        )
    };
    groups.iter().take(MOST_FAULTS).map(line).collect()
}

fn table(class: &Class<'_>) -> String {
    let heading = ["column-file", "column-result", "column-passed", "column-fault"];
    let heading = heading.map(|key| element("th", &phrase(key))).concat();
    let rows = class.marks.iter().enumerate().map(|(rank, mark)| {
        let score = match mark.standing {
            Standing::Ungraded => "–".to_owned(),
            _ => format!("{} / {}", mark.trials_passed, class.trials()),
        };
        let (link, badge, comment) = (link(rank, mark), badge(mark), escaped(&comment(mark)));
        format!("<tr><td>{link}</td><td>{badge}</td><td class=\"score\">{score}</td><td>{comment}</td></tr>\n")
    });
    format!("<table>\n<thead><tr>{heading}</tr></thead>\n{}</table>\n", rows.collect::<String>())
}

fn ignored(class: &Class<'_>) -> String {
    let list = |is_litter: bool| {
        let files = class.ignored.iter().filter(|file| file.is_litter() == is_litter);
        files
            .map(|file| element("li", &format!("{} — {}", file.file, file.explanation())))
            .collect::<String>()
    };
    let mut html = Some(list(false))
        .filter(|items| !items.is_empty())
        .map_or_else(String::new, |items| format!("<ul>\n{items}</ul>\n"));
    if let Some(items) = Some(list(true)).filter(|items| !items.is_empty()) {
        html += &format!(
            "<details>{}<ul>\n{items}</ul></details>\n",
            element("summary", &phrase("page-litter"))
        );
    }
    html
}

fn pupil(rank: usize, mark: &Mark) -> String {
    let lines = mark.code.iter().flat_map(|code| code.lines()).zip(1..).map(|(line, number)| {
        let tag = if mark.line() == Some(number) { "mark" } else { "span" };
        format!("<{tag}>{}</{tag}>\n", escaped(line))
    });
    let code = Some(lines.collect::<String>()).filter(|lines| !lines.is_empty());
    let parts = [
        format!("<h3>{} {}</h3>\n", escaped(&mark.file), badge(mark)),
        element("p", &comment(mark)),
        code.map(|lines| format!("<pre class=\"code\">{lines}</pre>\n")).unwrap_or_default(),
        mark.failure.as_ref().map(trial).unwrap_or_default(),
        element(
            "pre",
            mark.drawn.as_deref().filter(|_| mark.error["line"].is_u64()).unwrap_or_default(),
        ),
    ];
    format!("<article id=\"p{rank}\">\n{}</article>\n", parts.concat())
}

fn trial(trial: &FailedTrial) -> String {
    let captions =
        [if trial.is_cut { "page-film-cut" } else { "page-film" }, "world-end", "world-expected"];
    let figures = trial.pictures.iter().zip(captions).map(|(svg, caption)| {
        // As an image, a picture shares neither names nor styles with the page.
        let address = svg.replace('%', "%25").replace('#', "%23").replace('\n', "%0A").replace('&', "%26").replace('\'', "%27").replace('<', "%3C");
        let caption = escaped(&phrase(caption));
        format!("<figure><img loading=\"lazy\" alt=\"{caption}\" src='data:image/svg+xml,{address}'><figcaption>{caption}</figcaption></figure>\n")
    });
    let goals = trial
        .goals
        .iter()
        .map(|(met, text)| element("li", &format!("{} {text}", if *met { '✓' } else { '✗' })));
    let mut html = element("h4", &say(Message::new("page-world").with("seed", trial.seed)));
    html += &format!("<div class=\"worlds\">\n{}</div>\n", figures.collect::<String>());
    html += &format!("<ul class=\"goals\">\n{}</ul>\n", goals.collect::<String>());
    if !trial.output.is_empty() {
        html += &(element("h4", &phrase("page-output")) + &element("pre", &trial.output));
    }
    html
}
