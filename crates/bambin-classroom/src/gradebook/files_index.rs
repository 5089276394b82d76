//! `index.html` for one exercise, with every program.

use bambin_messages::key;
use maud::{Markup, html};

use super::Gradebook;
use crate::mark::{Mark, Status, Verdict};
use crate::page::{self, REPORT_STYLE, paragraph, section};

const MOST_FAULTS: usize = 8;

impl Gradebook {
    /// `mark_of` gives the mark of an attempt, by its rank.
    pub(super) fn files_index<E>(
        &self,
        mut mark_of: impl FnMut(usize) -> Result<Mark, E>,
    ) -> Result<String, E> {
        let (exercise, language) = (&self.grading.exercises[0], self.grading.language);
        let ignored = self.set_aside().iter().map(|it| (html! { (it.file) }, &it.reason));
        let programs = html! {
            @for (rank, row) in self.rows.iter().enumerate() {
                @let mark = mark_of(row.attempts[0][0])?;
                article id={ "p" (rank) } {
                    h3 { (row.name) " " (self.file_badge(&mark.verdict)) }
                    (page::evidence(&mark, language))
                }
            }
        };
        let faults = page::commonest(self.linked(), MOST_FAULTS, language);
        let body = html! {
            main {
                h1 { (self.course_title()) }
                (paragraph(exercise.instructions(language)))
                (paragraph(&exercise.rules(language).join(" ")))
                p.summary { (self.say(self.headline())) }
                (section(&self.say(key!("page-faults")), faults))
                (section(&self.say(key!("page-class")), self.files_table()))
                (section(&self.say(key!("page-ignored")), page::set_aside(ignored, language)))
                (section(&self.say(key!("page-programs")), programs))
            }
        };
        Ok(page::document(self.course_title(), REPORT_STYLE, &body, language))
    }

    /// Each verdict, with a link to its program.
    fn linked(&self) -> impl Iterator<Item = (Markup, &Verdict)> {
        let results = self.results(0).enumerate();
        results.map(|(rank, (row, it))| (html! { a href={ "#p" (rank) } { (row.name) } }, it))
    }

    fn file_badge(&self, verdict: &Verdict) -> Markup {
        html! { span class={ "badge " (page::colour(verdict)) } { (self.result(verdict)) } }
    }

    fn files_table(&self) -> Markup {
        let columns = [
            key!("column-file"),
            key!("column-result"),
            key!("column-passed"),
            key!("column-fault"),
        ];
        html! {
            table.files {
                thead { tr { @for column in columns { th { (self.say(column)) } } } }
                @for (link, verdict) in self.linked() {
                    tr {
                        td { (link) }
                        td { (self.file_badge(verdict)) }
                        td.score {
                            @if verdict.status == Status::Ungraded { "–" }
                            @else { (verdict.trials_passed) " / " (self.trials()) }
                        }
                        td { (verdict.comment) }
                    }
                }
            }
        }
    }
}
