//! `index.html`: the whole class, for the teacher.

use bambin_messages::{key, message};
use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Column, Gradebook, Row, Verdict};
use crate::mark::Standing;
use crate::page::{self, REPORT_STYLE, commonest, joined, section};

const MOST_FAULTS: usize = 4;

impl Gradebook<'_> {
    /// `index.html`. It has no script, and links to the pupils' pages.
    pub fn to_html(&self) -> String {
        let title = self.course.title(self.language);
        let body = html! {
            main.wide {
                h1 { (title) }
                p.summary { (self.say(self.headline())) }
                @for notice in &self.copies.notices { p.notice { (notice.text(self.language)) } }
                @if !self.rows.is_empty() { (self.table()) }
                (section(&self.say(key!("page-ignored")), self.files_set_aside()))
                (section(&self.say(key!("class-heading-ungraded")), self.ungraded()))
                (section(&self.say(key!("class-heading-unseen")), self.unseen()))
                (section(&self.say(key!("class-heading-alike")), self.alike()))
                (section(&self.say(key!("page-faults")), html! {
                    @for (rank, column) in self.columns.iter().enumerate() { (self.faults(rank, column)) }
                }))
            }
        };
        page::document(title, REPORT_STYLE, &body, self.language)
    }

    /// The address of a pupil's page, or of one exercise on it.
    fn address(row: &Row<'_>, column: Option<&Column<'_>>) -> String {
        let place = column.map(|column| format!("#e{}", column.lesson.label())).unwrap_or_default();
        let stem = row.page.strip_suffix(".html").unwrap_or_default();
        format!("{}/{}.html{place}", Self::PAGES, utf8_percent_encode(stem, NON_ALPHANUMERIC))
    }

    fn link(row: &Row<'_>, column: Option<&Column<'_>>) -> Markup {
        html! { a href=(Self::address(row, column)) { (row.name) } }
    }

    /// Each pupil who handed in that exercise, with the verdict that counts.
    fn results(&self, exercise: usize) -> impl Iterator<Item = (&Row<'_>, &Verdict)> {
        self.rows
            .iter()
            .filter_map(move |row| Some((row, &self.verdicts[*row.attempts[exercise].first()?])))
    }

    fn table(&self) -> Markup {
        let chapters = self.course.chapters();
        html! {
            div.scroll { table.grid {
                thead {
                    @if chapters.len() > 1 { tr.chapters {
                        td colspan="2" {}
                        @for chapter in chapters {
                            @let title = chapter.title(self.language).unwrap_or_default();
                            th colspan=(chapter.lessons().len()) title=(title) { (title) }
                        }
                    } }
                    tr {
                        th.pupil { (self.say(key!("column-pupil"))) }
                        th { (self.say(key!("column-mark"))) }
                        @for column in &self.columns {
                            th title=(self.title(column)) {
                                a href={ "#e" (column.lesson.label()) } { (column.lesson.label()) }
                            }
                        }
                    }
                }
                @for (pupil, row) in self.rows.iter().enumerate() {
                    tr {
                        th.pupil { (Self::link(row, None)) @if !row.unmatched.is_empty() { " !" } }
                        td { b { (self.decimal(self.mark(row))) @if !self.is_final(row) { " ?" } } }
                        @for (column, verdict) in self.columns.iter().zip(self.counted(row)) {
                            @if let Some(verdict) = verdict { (self.cell(pupil, column, verdict)) }
                            @else { td { "·" } }
                        }
                    }
                }
            } }
            p.legend { (self.say(key!("class-legend"))) }
        }
    }

    fn cell(&self, pupil: usize, column: &Column<'_>, verdict: &Verdict) -> Markup {
        html! {
            td class=(page::colour(verdict.standing, verdict.score > 0.0)) {
                a href=(Self::address(&self.rows[pupil], Some(column))) {
                    @match verdict.standing {
                        Standing::Passed => "✓",
                        Standing::Ungraded => "?",
                        Standing::Failed => (self.decimal(verdict.score)),
                    }
                    @if verdict.failed_unseen.is_some() { "*" }
                    @if column.alike.iter().any(|group| group.contains(&pupil)) { "=" }
                }
            }
        }
    }

    fn files_set_aside(&self) -> Markup {
        let files = self.copies.set_aside.iter().map(|file| {
            let name = match file.pupil {
                Some(pupil) => html! { (Self::link(&self.rows[pupil], None)) " · " (file.name) },
                None => html! { (file.file) },
            };
            (name, &file.reason)
        });
        page::set_aside(files, self.language)
    }

    /// One item for each result of which `remark` has something to say.
    fn remarks(&self, remark: impl Fn(&Verdict) -> Option<String>) -> Markup {
        page::list(html! {
            @for (rank, column) in self.columns.iter().enumerate() {
                @for (row, verdict) in self.results(rank) {
                    @if let Some(remark) = remark(verdict) {
                        li { (Self::link(row, Some(column))) " · " (self.title(column)) " — " (remark) }
                    }
                }
            }
        })
    }

    fn ungraded(&self) -> Markup {
        self.remarks(|it| (it.standing == Standing::Ungraded).then(|| it.fault.clone()))
    }

    fn unseen(&self) -> Markup {
        self.remarks(|verdict| {
            Some(self.say(message!("class-unseen-world", seed = verdict.failed_unseen?)))
        })
    }

    fn alike(&self) -> Markup {
        page::list(html! {
            @for column in &self.columns {
                @for group in &column.alike {
                    @let links = group.iter().map(|pupil| Self::link(&self.rows[*pupil], Some(column)));
                    li { (self.title(column)) " — " (joined(links)) }
                }
            }
        })
    }

    fn faults(&self, rank: usize, column: &Column<'_>) -> Markup {
        let having = |standing| self.results(rank).filter(move |(_, it)| it.standing == standing);
        let (handed, passed) = (self.results(rank).count(), having(Standing::Passed).count());
        let faults = having(Standing::Failed)
            .map(|(row, it)| (it.fault.clone(), Self::link(row, Some(column))));
        html! {
            h3 id={ "e" (column.lesson.label()) } {
                (self.title(column)) " " small { (self.say(message!("class-tally", handed, passed))) }
            }
            (commonest(faults, MOST_FAULTS))
        }
    }
}
