//! Which numbers of one written line are offered as an answer, and which are working or data.

use super::terms::{Term, distinct};

/// Between two numbers, these words make a list and not a sentence.
const LINKS: [&str; 4] = ["et", "ou", "and", "or"];
const OPERATORS: [char; 6] = ['+', '-', '*', '/', '×', '÷'];

pub(super) struct Line {
    /// The ranks among the terms of the numbers that it offers. There is at least one.
    pub(super) numbers: Vec<usize>,
    /// Whether they are so many that none stands out as the answer.
    pub(super) is_crowded: bool,
}

/// Reads lines of the output. It names a number by its index in `terms`.
pub(super) struct Reader<'a> {
    pub(super) terms: &'a [Term],
    pub(super) wanted: &'a [Term],
    /// The numbers that `demander` gets.
    pub(super) given: &'a [Term],
}

impl Reader<'_> {
    /// Reads the numbers of a line. One that only recalls the data offers none.
    pub(super) fn line(&self, numbers: &[usize]) -> Option<Line> {
        if self.is_reminder(numbers) {
            return None;
        }
        let result = numbers.windows(2).rposition(|pair| self.has_sign(pair[0], pair[1], &['=']));
        let (working, result) = numbers.split_at(result.map_or(0, |last| last + 1));
        // `P = 20, A = 25` has an answer before its last `=`, so at first only the operands of
        // calculations are dropped.
        let plain = (0..working.len()).filter(|at| !self.is_operand(working, *at));
        let plain = Vec::from_iter(plain.map(|at| working[at]).chain(result.iter().copied()));
        let line = self.offer(plain)?;
        if line.is_crowded && !working.is_empty() { self.offer(result.into()) } else { Some(line) }
    }

    /// The numbers that a goal finds on a line: 4 in `4 poussins et 5 œufs` if it is wanted, but
    /// both in `4 ou 5`.
    pub(super) fn found_on(&self, line: &Line) -> Vec<usize> {
        let lists = line.numbers.chunk_by(|a, b| self.are_listed(*a, *b));
        let lists = lists.filter(|list| list.iter().any(|rank| self.is_in(self.wanted, *rank)));
        let found = Vec::from_iter(lists.flatten().copied());
        if found.is_empty() { line.numbers.clone() } else { found }
    }

    /// Besides what is wanted and what was given, a sentence may hold one number.
    fn offer(&self, numbers: Vec<usize>) -> Option<Line> {
        let numbers = Some(self.without_echo(numbers)).filter(|left| !left.is_empty())?;
        // Only one `/ 20` is free on a line. Otherwise `1 / 20 / 30 / 40` would pass for every
        // multiple of ten.
        let scale = numbers.iter().find(|rank| self.is_scale(**rank));
        let scale = scale.map_or(&[][..], |rank| &self.terms[*rank..=*rank]);
        let unrelated = numbers.iter().filter(|rank| {
            let is_the_scale = self.is_scale(**rank) && self.is_in(scale, **rank);
            !self.is_in(self.wanted, **rank) && !self.is_in(self.given, **rank) && !is_the_scale
        });
        let is_crowded = distinct(unrelated.map(|rank| &self.terms[*rank..=*rank]), 2).len() > 1;
        Some(Line { numbers, is_crowded })
    }

    /// Drops the given numbers from a line that repeats them all. If nothing else is left, a bare
    /// list offers no answer, and a sentence offers its first numbers.
    fn without_echo(&self, mut numbers: Vec<usize>) -> Vec<usize> {
        if !(2..=numbers.len()).contains(&self.given.len()) {
            return numbers;
        }
        let mut added = numbers.clone();
        for given in self.given {
            let Some(at) = added.iter().position(|rank| self.terms[*rank].is(given)) else {
                return numbers;
            };
            added.remove(at);
        }
        if !added.is_empty() {
            return added;
        }
        if !numbers.iter().all(|rank| self.is_in(self.wanted, *rank)) {
            let is_list = numbers.windows(2).all(|pair| self.are_listed(pair[0], pair[1]));
            numbers.truncate(if is_list { 0 } else { self.wanted.len() });
        }
        numbers
    }

    /// Whether a sentence only repeats given numbers. It never does when the answer is one of them,
    /// since it may then be a wrong choice.
    fn is_reminder(&self, numbers: &[usize]) -> bool {
        let line = self.terms[numbers[0]].line;
        let start = self.terms.partition_point(|term| term.line < line);
        let mut terms = self.terms[start..].iter().take_while(|term| term.line == line);
        numbers.iter().all(|rank| self.is_in(self.given, *rank))
            && terms.any(|term| !term.is_number())
            && !self.given.iter().any(|given| self.wanted.iter().any(|wanted| given.is(wanted)))
    }

    fn is_operand(&self, numbers: &[usize], at: usize) -> bool {
        numbers[at.saturating_sub(1)..numbers.len().min(at + 2)].windows(2).any(|pair| {
            let has_times = self.terms[pair[0]..pair[1]].iter().any(|term| term.text == "x");
            (has_times || self.has_sign(pair[0], pair[1], &OPERATORS))
                && !self.has_sign(pair[0], pair[1], &['='])
        })
    }

    /// Whether it is the 20 of a mark, as in `13 sur 20`.
    fn is_scale(&self, rank: usize) -> bool {
        let (before, scale) = (&self.terms[..rank], &self.terms[rank]);
        scale.text.ends_with('0')
            && match before {
                [.., mark] if scale.gap.trim() == "/" => mark.is_number(),
                [.., mark, word] if word.text == "sur" => mark.is_number(),
                [.., mark, out, of] if out.text == "out" && of.text == "of" => mark.is_number(),
                _ => false,
            }
    }

    fn are_listed(&self, first: usize, second: usize) -> bool {
        self.terms[first + 1..second].iter().all(|term| LINKS.contains(&term.text.as_str()))
            && !self.has_sign(first, second, &['<', '>', '≤', '≥'])
    }

    fn has_sign(&self, first: usize, second: usize, signs: &[char]) -> bool {
        self.terms[first + 1..=second].iter().any(|term| term.gap.contains(signs))
    }

    fn is_in(&self, numbers: &[Term], rank: usize) -> bool {
        numbers.iter().any(|number| self.terms[rank].is(number))
    }
}
