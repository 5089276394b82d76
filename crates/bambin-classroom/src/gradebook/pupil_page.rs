//! The page to hand back to one pupil. It names nobody else, and quotes nothing of the exercise's code.

use bambin_messages::{key, message};
use maud::{Markup, html};

use super::{Column, Gradebook};
use crate::mark::{Mark, Standing};
use crate::page::{self, REPORT_STYLE, paragraph, section};

impl Gradebook<'_> {
    /// The page of the pupil of that rank. `mark_of` gives the mark of an attempt, by its rank.
    pub fn pupil_page<E>(
        &self,
        pupil: usize,
        mut mark_of: impl FnMut(usize) -> Result<Mark, E>,
    ) -> Result<String, E> {
        let row = &self.rows[pupil];
        let (mut programs, mut missing) = (Vec::new(), Vec::new());
        for (column, attempts) in self.columns.iter().zip(&row.attempts) {
            match attempts.first() {
                Some(best) => programs.push(self.program(column, &mark_of(*best)?, attempts.len())),
                None => missing.push(html! { (self.title(column)) }),
            }
        }
        let passed =
            self.counted(row).flatten().filter(|it| it.standing == Standing::Passed).count();
        let (mark, count) = (self.decimal(self.mark(row)), self.columns.len());
        let unmatched = row.unmatched.iter().map(|file| (html! { (file.name) }, &file.reason));
        let body = html! {
            main {
                h1 { (row.name) }
                p { (self.course.title(self.language)) }
                p.summary { (self.say(message!("pupil-mark", mark, passed, count))) }
                @if !self.is_final(row) { p.notice { (self.say(key!("pupil-not-final"))) } }
                (section(&self.say(key!("page-ignored")), page::set_aside(unmatched, self.language)))
                (section(&self.say(key!("pupil-programs")), html! { @for it in programs { (it) } }))
                (section(&self.say(key!("pupil-missing")), page::joined(missing.into_iter())))
            }
        };
        Ok(page::document(row.name, REPORT_STYLE, &body, self.language))
    }

    fn program(&self, column: &Column<'_>, mark: &Mark, attempts: usize) -> Markup {
        let colour = page::colour(mark.standing, mark.score > 0.0);
        let result = match mark.standing {
            Standing::Passed => message!("result-passed"),
            Standing::Failed => message!("pupil-score", score = self.decimal(mark.score)),
            Standing::Ungraded => message!("result-ungraded"),
        };
        html! {
            article id={ "e" (column.lesson.label()) } {
                h3 { (self.title(column)) " " span class={ "badge " (colour) } { (self.say(result)) } }
                @if attempts > 1 { p { small { (self.say(message!("pupil-best-of", attempts))) } } }
                @if mark.standing == Standing::Ungraded {
                    (page::code(mark))
                } @else {
                    (paragraph(&mark.comment(self.language)))
                    (page::evidence(mark, self.language))
                }
            }
        }
    }
}
