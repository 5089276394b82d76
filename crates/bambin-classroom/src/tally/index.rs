//! `index.html`, with every program.

use bambin_messages::key;
use maud::{Markup, html};

use super::Tally;
use crate::mark::{Mark, Standing};
use crate::page::{self, REPORT_STYLE, paragraph, section};

const MOST_FAULTS: usize = 8;

impl Tally<'_> {
    /// `index.html`. It has no script, and needs no other file.
    pub fn to_html(&self) -> String {
        let (title, language) = (self.exercise.title(self.language), self.language);
        let ignored = self.ignored.iter().map(|(file, reason)| (html! { (file) }, reason));
        let body = html! {
            main {
                h1 { (title) }
                (paragraph(self.exercise.instructions(language)))
                (paragraph(&self.exercise.rules(language).join(" ")))
                p.summary { (self.headline()) }
                (section(&self.say(key!("page-faults")), self.faults()))
                (section(&self.say(key!("page-class")), self.table()))
                (section(&self.say(key!("page-ignored")), page::set_aside(ignored, language)))
                (section(&self.say(key!("page-programs")), self.programs()))
            }
        };
        page::document(title, REPORT_STYLE, &body, language)
    }

    /// Each mark, with a link to its program.
    fn linked(&self) -> impl Iterator<Item = (Markup, &Mark)> {
        let marks = self.marks.iter().enumerate();
        marks.map(|(rank, (file, mark))| (html! { a href={ "#p" (rank) } { (file) } }, mark))
    }

    fn badge(&self, mark: &Mark) -> Markup {
        let colour = page::colour(mark.standing, mark.trials_passed > 0);
        html! { span class={ "badge " (colour) } { (self.result(mark)) } }
    }

    fn faults(&self) -> Markup {
        let failed = self.linked().filter(|(_, mark)| mark.standing == Standing::Failed);
        let faults = failed.map(|(link, mark)| (mark.kind_of_fault(self.language), link));
        page::commonest(faults, MOST_FAULTS)
    }

    fn table(&self) -> Markup {
        let columns = [
            key!("column-file"),
            key!("column-result"),
            key!("column-passed"),
            key!("column-fault"),
        ];
        html! {
            table.files {
                thead { tr { @for column in columns { th { (self.say(column)) } } } }
                @for (link, mark) in self.linked() {
                    tr {
                        td { (link) }
                        td { (self.badge(mark)) }
                        td.score {
                            @if mark.standing == Standing::Ungraded { "–" }
                            @else { (mark.trials_passed) " / " (self.trials()) }
                        }
                        td { (mark.comment(self.language)) }
                    }
                }
            }
        }
    }

    fn programs(&self) -> Markup {
        html! {
            @for (rank, (file, mark)) in self.marks.iter().enumerate() {
                article id={ "p" (rank) } {
                    h3 { (file) " " (self.badge(mark)) }
                    (paragraph(&mark.comment(self.language)))
                    (page::evidence(mark, self.language))
                }
            }
        }
    }
}
