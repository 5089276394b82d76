//! Which part of what a program wrote is its answer.
//!
//! The answer comes last, and is as long as the goals ask. What comes before is working, so a
//! program gains nothing by writing every number or every name.

use super::expectation::Expectation;
use super::line::{Line, Reader};
use super::names::Names;
use super::terms::{Sought, Term, are_same, distinct, joined, terms};

#[derive(Default)]
pub(super) struct Writing {
    text: String,
    terms: Vec<Term>,
    names: Names,
    /// One for each goal.
    pub(super) expectations: Vec<Expectation>,
    /// How many goals failed before they called `a-ecrit?`. The output may hold an answer for each of
    /// them too.
    unasked: usize,
    /// The numbers that the goals want.
    numbers: Vec<Term>,
    /// The numbers that `demander` gets.
    given: Vec<Term>,
    /// The lines on which the wanted numbers must be, in order.
    answer: Vec<Line>,
}

impl Writing {
    /// `given` are the replies that `demander` gets.
    pub(super) fn new(
        text: &str,
        given: &[String],
        mut names: Names,
        expectations: Vec<Expectation>,
        unasked: usize,
        is_on_sheet: bool,
    ) -> Self {
        let wanted = || expectations.iter().flat_map(Expectation::wanted);
        let words = wanted().flat_map(|sought| &sought.terms).map(|term| term.text.as_str());
        names.add_plurals_if_among(&Vec::from_iter(words));
        let numbers = wanted().filter(|sought| sought.is_numeric());
        let numbers = numbers.flat_map(|sought| sought.terms.clone()).collect();
        let mut terms = terms(text);
        terms.iter_mut().for_each(|term| term.is_on_sheet = is_on_sheet);
        let terms = joined(terms, &Vec::from_iter(wanted().flat_map(|it| &it.terms)));
        let given =
            given.iter().flat_map(|reply| self::terms(reply)).filter(Term::is_number).collect();
        let (text, answer) = (text.to_owned(), Vec::new());
        let mut writing =
            Self { text, terms, names, expectations, unasked, numbers, given, answer };
        writing.answer = writing.last_lines();
        writing
    }

    /// The reply of `a-ecrit?`.
    pub(super) fn holds(&self, sought: &Sought) -> bool {
        if sought.terms.is_empty() {
            return !sought.text.is_empty() && self.text.contains(&sought.text);
        }
        if !sought.is_numeric() {
            return self.last_candidates(sought).iter().any(|found| are_same(found, &sought.terms));
        }
        if self.numbers.is_empty() {
            return self.has_anywhere(sought);
        }
        let lines = self.answer.iter().filter(|line| !line.is_crowded);
        let read = lines.flat_map(|line| self.reader().found_on(line));
        let read = Vec::from_iter(read.map(|rank| self.terms[rank].clone()));
        read.windows(sought.terms.len()).any(|found| are_same(found, &sought.terms))
    }

    pub(super) fn has_anywhere(&self, sought: &Sought) -> bool {
        self.terms.windows(sought.terms.len().max(1)).any(|found| are_same(found, &sought.terms))
    }

    /// The lines in which `sought` was looked for, or else the last.
    pub(super) fn lines_read_for(&self, sought: &Sought) -> Vec<&str> {
        let mut ranks: Vec<usize> = if sought.is_numeric() {
            self.answer.iter().map(|line| self.terms[line.numbers[0]].line).collect()
        } else {
            self.last_candidates(sought).iter().rev().map(|found| found[0].line).collect()
        };
        ranks.dedup();
        let lines = Vec::from_iter(self.text.lines());
        if ranks.is_empty() {
            ranks.extend(lines.iter().rposition(|line| !line.trim().is_empty()));
        }
        ranks.into_iter().map(|rank| lines[rank]).collect()
    }

    /// Whether `sought` is on a line of the answer, but among too many other numbers.
    pub(super) fn is_among_too_many(&self, sought: &Sought) -> bool {
        let mut ranks = self.answer.iter().filter(|it| it.is_crowded).flat_map(|it| &it.numbers);
        ranks.any(|rank| sought.terms.first().is_some_and(|first| self.terms[*rank].is(first)))
    }

    /// The name that was read in the place of `sought`, if that is a name.
    pub(super) fn names_read_for(&self, sought: &Sought) -> Vec<&str> {
        let is_name = matches!(&sought.terms[..], [one] if self.names.kind(&one.text).is_some());
        let read = if is_name { self.last_candidates(sought) } else { Vec::new() };
        read.into_iter().rev().map(|found| found[0].text.as_str()).collect()
    }

    /// How many distinct answers the goals ask for, among the `parts` of the values they want.
    fn answer_count<'a>(&'a self, parts: impl Fn(&'a Sought) -> Vec<&'a [Term]>) -> usize {
        let longest = self.expectations.iter().filter_map(|goal| {
            let ways = goal.ways.iter().map(|way| Vec::from_iter(way.iter().flat_map(&parts)));
            ways.max_by_key(Vec::len)
        });
        match distinct(longest.flatten(), usize::MAX).len() {
            0 => 0,
            count => count + self.unasked,
        }
    }

    /// The last passages that could stand for `sought`, from the end: other names of its kind, or
    /// the same words with other numbers. A plain word has no such rival, so it is found anywhere.
    fn last_candidates(&self, sought: &Sought) -> Vec<&[Term]> {
        let kinds: Option<Vec<_>> =
            sought.terms.iter().map(|term| self.names.kind(&term.text)).collect();
        let fits = |rank: usize, term: &Term| match (&kinds, &sought.terms[rank]) {
            (Some(kinds), _) => self.names.is_of(kinds[rank], &term.text),
            (None, model) if model.is_number() => term.is_number(),
            (None, model) => term.is(model),
        };
        let is_like = |found: &[Term]| {
            found.len() == sought.terms.len()
                && found.iter().enumerate().all(|(rank, term)| fits(rank, term))
        };
        let passages = self.terms.windows(sought.terms.len().max(1)).rev();
        let passages = passages.filter(|found| is_like(found));
        let room =
            self.answer_count(|it| Vec::from_iter(is_like(&it.terms).then_some(&it.terms[..])));
        let is_wanted = self.wanted().any(|wanted| wanted == sought);
        match room {
            0 => passages.filter(|found| are_same(found, &sought.terms)).take(1).collect(),
            _ if is_wanted => distinct(passages, room),
            // A name that a goal refuses also counts if it is on the same line as the right one.
            _ => {
                let mut last = distinct(passages, room + 1);
                if last.len() > room && last[room][0].line < last[room - 1][0].line {
                    last.pop();
                }
                last
            }
        }
    }

    fn reader(&self) -> Reader<'_> {
        Reader { terms: &self.terms, wanted: &self.numbers, given: &self.given }
    }

    pub(super) fn wanted(&self) -> impl Iterator<Item = &Sought> {
        self.expectations.iter().flat_map(Expectation::wanted)
    }

    fn is_wanted(&self, rank: usize) -> bool {
        self.numbers.iter().any(|wanted| self.terms[rank].is(wanted))
    }

    /// The last lines, one for each number that the goals ask for. A line that only repeats one is
    /// not counted.
    fn last_lines(&self) -> Vec<Line> {
        let mut room = self.answer_count(|sought| {
            if sought.is_numeric() { sought.terms.chunks(1).collect() } else { Vec::new() }
        });
        let (ranks, mut lines) = (self.standalone_numbers(), Vec::new());
        let mut seen: Vec<&Term> = Vec::new();
        let written = ranks.chunk_by(|a, b| self.terms[*a].line == self.terms[*b].line);
        for line in written.rev().filter_map(|numbers| self.reader().line(numbers)) {
            let numbers = &line.numbers;
            let is_there = |wanted: &&Term| numbers.iter().any(|rank| self.terms[*rank].is(wanted));
            let (again, new): (Vec<_>, Vec<_>) = self
                .numbers
                .iter()
                .filter(is_there)
                .partition(|it| seen.iter().any(|seen| seen.is(it)));
            if again.is_empty() || !new.is_empty() {
                let Some(left) = room.checked_sub(1) else { break };
                room = left;
            }
            seen.extend(new);
            lines.push(line);
        }
        lines.reverse();
        lines
    }

    /// The ranks of the numbers, but for those of a phrase that a goal wants, such as `3 pommes`.
    fn standalone_numbers(&self) -> Vec<usize> {
        let mut is_loose = Vec::from_iter(self.terms.iter().map(Term::is_number));
        let phrases = self.wanted().filter(|it| !it.is_numeric()).map(|it| &it.terms);
        for phrase in phrases.filter(|phrase| phrase.iter().any(Term::is_number)) {
            let passages = self.terms.windows(phrase.len()).enumerate();
            for (start, _) in passages.filter(|(_, found)| are_same(found, phrase)) {
                let ranks = start..start + phrase.len();
                ranks.for_each(|rank| is_loose[rank] &= self.is_wanted(rank));
            }
        }
        (0..self.terms.len()).filter(|rank| is_loose[*rank]).collect()
    }
}
