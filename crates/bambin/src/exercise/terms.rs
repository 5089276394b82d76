//! Cutting a text into its words and its numbers.

use std::mem::take;

use bambin_formats::objects::plain_spelling;
use bambin_formats::school::decimal;
use bambin_syntax::fold;

use crate::datum::Datum;
use crate::{Value, number};

/// A 2 or a 3 right after one of these is an exponent, as in `cm2`.
const LENGTHS: [&str; 7] = ["mm", "cm", "dm", "m", "dam", "hm", "km"];

/// Reading a number takes time in the square of its length, so a longer one is taken as a word.
const LONGEST_NUMERAL: usize = 1_000;

/// A number written with spaces has no more groups of digits than this.
const MOST_GROUPS: usize = 7;

/// A word or a number, in lower case and without accents.
#[derive(Clone)]
pub(super) struct Term {
    pub(super) text: String,
    /// The numbers that it may be read as: none for a word, and both 0.65 and the mark 13 for
    /// `13/20`.
    values: Vec<Datum>,
    /// Its line, counted from 0.
    pub(super) line: usize,
    /// The spaces and signs before it on its line.
    pub(super) gap: String,
    /// Whether a program wrote it on a sheet, so that it may be a rounded point or direction.
    pub(super) is_on_sheet: bool,
}

impl Term {
    pub(super) fn is_number(&self) -> bool {
        !self.values.is_empty()
    }

    /// Whether it may be read as `wanted`.
    pub(super) fn is(&self, wanted: &Self) -> bool {
        match wanted.values.first() {
            Some(wanted) => {
                self.values.iter().any(|value| number::agree(value, wanted, self.is_on_sheet))
            }
            None => self.text == wanted.text,
        }
    }
}

pub(super) fn are_same(found: &[Term], wanted: &[Term]) -> bool {
    found.len() == wanted.len() && found.iter().zip(wanted).all(|(found, wanted)| found.is(wanted))
}

/// The first `most` distinct passages.
pub(super) fn distinct<'a>(
    passages: impl Iterator<Item = &'a [Term]>,
    most: usize,
) -> Vec<&'a [Term]> {
    let mut kept: Vec<&[Term]> = Vec::new();
    for passage in passages {
        if kept.len() == most {
            break;
        }
        if !kept.iter().any(|earlier| are_same(passage, earlier)) {
            kept.push(passage);
        }
    }
    kept
}

/// A value that a goal gives to `a-ecrit?`.
#[derive(Clone)]
pub(super) struct Sought {
    pub(super) text: String,
    /// There is none in a text of signs alone, such as `**`.
    pub(super) terms: Vec<Term>,
}

impl Sought {
    pub(super) fn new(value: Value) -> Self {
        let text = match value {
            // Its text may have no point, and would then be read as exact.
            Value::Real(real) if real.is_finite() => {
                return Self { text: decimal(real), terms: terms(&format!("{real:e}")) };
            }
            Value::Text(text) => text.trim().to_owned(),
            Value::Char(sign) => sign.to_string(),
            other => other.to_string(),
        };
        Self { terms: terms(&text), text }
    }

    /// Whether it is a number, or a list of them.
    pub(super) fn is_numeric(&self) -> bool {
        !self.terms.is_empty() && self.terms.iter().all(Term::is_number)
    }
}

impl PartialEq for Sought {
    fn eq(&self, other: &Self) -> bool {
        are_same(&self.terms, &other.terms) && (!self.terms.is_empty() || self.text == other.text)
    }
}

pub(super) fn terms(text: &str) -> Vec<Term> {
    let mut terms = Vec::new();
    for (line, text) in plain_spelling(&fold(text)).replace('−', "-").lines().enumerate() {
        let (mut at, mut gap) = (0, String::new());
        while let Some(first) = text[at..].chars().next() {
            let (before, rest) = text.split_at(at);
            if first.is_ascii_digit() {
                // The dash of `3-4` or of `carte-4` is no sign.
                let is_negative = before.strip_suffix('-').is_some_and(|before| {
                    !before.ends_with(|sign: char| sign.is_alphanumeric() || sign == '-')
                });
                let figures = figures(rest);
                for (rank, numeral) in numerals(figures).into_iter().enumerate() {
                    let sign = if is_negative && rank == 0 { "-" } else { "" };
                    let text = format!("{sign}{numeral}");
                    let (values, gap) = (values(&text), take(&mut gap));
                    terms.push(Term { text, values, line, gap, is_on_sheet: false });
                }
                at += figures.len();
            } else if first.is_alphabetic() {
                let word = leading(rest, char::is_alphabetic);
                let (values, gap) = (Vec::new(), take(&mut gap));
                terms.push(Term { text: word.to_owned(), values, line, gap, is_on_sheet: false });
                at += word.len();
                let exponent = digits(&text[at..]);
                at += usize::from(LENGTHS.contains(&word) && matches!(exponent, "2" | "3"));
            } else {
                gap.push(first);
                at += first.len_utf8();
            }
        }
    }
    terms
}

/// Makes one number of `5 000` or `7 / 5` where it is `wanted`. Elsewhere they may well be two.
pub(super) fn joined(terms: Vec<Term>, wanted: &[&Term]) -> Vec<Term> {
    let (mut joined, mut rest) = (Vec::new(), &terms[..]);
    while let [first, ..] = rest {
        let whole = |count| Some((spaced_number(rest.get(..count)?)?, count));
        let mut wholes = (2..=MOST_GROUPS).rev().filter_map(whole);
        let found = wholes.find(|(whole, _)| wanted.iter().any(|wanted| whole.is(wanted)));
        let (term, count) = found.unwrap_or_else(|| (first.clone(), 1));
        joined.push(term);
        rest = &rest[count..];
    }
    joined
}

fn spaced_number(parts: &[Term]) -> Option<Term> {
    let (first, rest) = parts.split_first()?;
    let is_group = |it: &Term| {
        it.gap.chars().map(char::is_whitespace).eq([true]) && digits(&it.text).len() == 3
    };
    let joint = match rest {
        _ if parts.iter().any(|it| !it.is_number() || it.line != first.line) => return None,
        [below] if below.gap.trim() == "/" => "/",
        _ if rest.iter().all(is_group) => "",
        _ => return None,
    };
    let text = Vec::from_iter(parts.iter().map(|it| it.text.as_str())).join(joint);
    // Only the fraction is kept: read as the mark 20, `20 / 30` would hide its second number.
    let values = Vec::from_iter(values(&text).into_iter().take(1));
    Some(Term { values, text, ..first.clone() })
}

fn leading(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|sign| !belongs(sign)).unwrap_or(text.len())]
}

fn digits(text: &str) -> &str {
    leading(text, |sign| sign.is_ascii_digit())
}

/// The digits with which a text starts, and all that are joined to them.
fn figures(text: &str) -> &str {
    let mut end = digits(text).len();
    let joined = |rest: &str| {
        [",", ".", "/", "e", "e-", "e+"].into_iter().find_map(|joint| {
            let more = digits(rest.strip_prefix(joint)?).len();
            (more > 0).then_some(joint.len() + more)
        })
    };
    while let Some(more) = joined(&text[end..]) {
        end += more;
    }
    &text[..end]
}

/// `2,5` and `5/2` are one number, but `1,2,3` and `1/2/2030` are three.
fn numerals(figures: &str) -> Vec<&str> {
    match [',', '/', '.', 'e'].into_iter().find(|joint| figures.contains(*joint)) {
        Some(joint) if values(figures).is_empty() => {
            figures.split(joint).flat_map(numerals).collect()
        }
        _ => vec![figures],
    }
}

fn values(numeral: &str) -> Vec<Datum> {
    if numeral.len() > LONGEST_NUMERAL {
        return Vec::new();
    }
    let parse = |text: &str| number::parse_number(&text.replace(',', "."), 10);
    let Some(value) = parse(numeral) else { return Vec::new() };
    let mark = numeral.split_once('/').filter(|(_, out_of)| out_of.ends_with('0'));
    // `ecrire` fills a large inexact number with zeros.
    let rounded =
        number::to_f64(&value).filter(|real| real.abs() >= 1e12 && decimal(*real) == numeral);
    let others = [mark.and_then(|(mark, _)| parse(mark)), rounded.map(Datum::NumV)];
    [value].into_iter().chain(others.into_iter().flatten()).collect()
}
