//! Finding a number or a word in what a program wrote, whatever surrounds it.

use bambin_formats::without_accents;

use crate::Value;
use crate::tokens::fold;

/// A word or a number, spelt in one way: `Œufs` is `oeufs`, and `02,50` is `2.5`.
struct Term {
    text: String,
    /// For the first number of `5/2`, the value of the fraction.
    quotient: Option<String>,
}

/// A text, cut into its words and numbers.
pub(super) struct Writing {
    text: String,
    terms: Vec<Term>,
}

impl Writing {
    pub(super) fn new(text: &str) -> Self {
        let text = without_accents(&fold(text)).replace('œ', "oe").replace('æ', "ae");
        Self { terms: terms(&text), text }
    }

    pub(super) fn holds(&self, value: &Value) -> bool {
        let wanted = match value {
            Value::Text(text) => Self::new(text),
            Value::Char(sign) => Self::new(&sign.to_string()),
            other => Self::new(&other.to_string()),
        };
        match &wanted.terms[..] {
            [] => !wanted.text.trim().is_empty() && self.text.contains(wanted.text.trim()),
            [Term { quotient: Some(text), .. }, _] | [Term { text, .. }] => self
                .terms
                .iter()
                .any(|term| term.text == *text || term.quotient.as_ref() == Some(text)),
            phrase => self.terms.windows(phrase.len()).any(|terms| {
                terms.iter().zip(phrase).all(|(found, wanted)| found.text == wanted.text)
            }),
        }
    }
}

fn terms(text: &str) -> Vec<Term> {
    let (mut terms, mut at) = (Vec::new(), 0);
    while let Some(first) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        if first.is_ascii_digit() {
            let numbers = numbers(rest);
            // The dash of `3-4` or of `carte-4` is no sign.
            let is_negative = before
                .strip_suffix('-')
                .is_some_and(|before| !before.ends_with(|c: char| c.is_alphanumeric() || c == '-'));
            for (rank, digits) in numbers.iter().enumerate() {
                let text = spelling(digits, is_negative && rank == 0);
                at += digits.len() + usize::from(rank > 0);
                terms.push(Term { quotient: quotient(&text, &rest[at - before.len()..]), text });
            }
        } else if first.is_alphabetic() {
            let word = leading(rest, char::is_alphabetic);
            terms.push(Term { text: word.to_owned(), quotient: None });
            at += word.len();
        } else {
            at += first.len_utf8();
        }
    }
    terms
}

fn leading(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|sign| !belongs(sign)).unwrap_or(text.len())]
}

/// The numbers with which a text starts: `2,5` is one, but `1,2,3` is three.
fn numbers(text: &str) -> Vec<&str> {
    let (mut groups, mut end) = (Vec::new(), 0);
    let mut rest = Some(text);
    while let Some(digits) =
        rest.map(|rest| leading(rest, |sign| sign.is_ascii_digit())).filter(|run| !run.is_empty())
    {
        end += digits.len() + usize::from(!groups.is_empty());
        groups.push(digits);
        rest = text[end..].strip_prefix([',', '.']);
    }
    if groups.len() == 2 { vec![&text[..end]] } else { groups }
}

/// It stays a text, since a whole number may be of any size.
fn spelling(digits: &str, is_negative: bool) -> String {
    let (whole, decimals) = digits.split_once([',', '.']).unwrap_or((digits, ""));
    let (whole, decimals) = (whole.trim_start_matches('0'), decimals.trim_end_matches('0'));
    let sign = if is_negative && whole.len() + decimals.len() > 0 { "-" } else { "" };
    let point = if decimals.is_empty() { "" } else { "." };
    format!("{sign}{whole:0>1}{point}{decimals}")
}

fn quotient(numerator: &str, after: &str) -> Option<String> {
    let denominator = leading(after.strip_prefix('/')?, |sign| sign.is_ascii_digit());
    Some((numerator.parse::<f64>().ok()? / denominator.parse::<f64>().ok()?).to_string())
}
