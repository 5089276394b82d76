//! An exercise that shows a program and asks what it will do.
//!
//! The pupil's answer takes the place of her program, so it is stored and handed in as one.

use bambin_formats::school::{same_text, spells_number, typed_number};
use bambin_messages::{Message, message, printable};
use bambin_words::trace::quote;

use super::guess::Guess;
use super::pupil::Attempt;
use super::{Checker, Goal, MISTAKE, Run, Trial};
use crate::{Error, FromValue, Position, Source, Span, Trace, Value, World};

/// The program that an exercise shows, and the kind of answer that it asks for.
#[derive(Clone, Debug)]
pub struct Prediction {
    pub(super) program: Source,
    /// The clause that holds the program.
    pub(super) place: Span,
    pub(super) is_cell: bool,
}

impl Prediction {
    /// The program. It must not be run for the pupil before she has answered.
    pub fn program(&self) -> &str {
        self.program.text()
    }

    /// Whether the answer is a cell, and not a value to type.
    pub fn is_cell(&self) -> bool {
        self.is_cell
    }
}

/// What the program really does.
enum Solution {
    Cell(Position),
    Text(String),
}

impl Solution {
    /// Whether an answer is right, or why it cannot be one.
    fn judge(&self, answer: &str, world: &World) -> Result<bool, Message> {
        match self {
            _ if answer.is_empty() => Err(message!("prediction-blank")),
            _ if answer.chars().count() > Guess::LONGEST => {
                Err(message!("prediction-too-long", most = Guess::LONGEST))
            }
            Self::Cell(right) => match cell(answer) {
                Some(at) if world.contains(at) => Ok(at == *right),
                Some(at) => Err(message!("prediction-outside", x = at.x, y = at.y)),
                None => Err(message!("prediction-wants-cell")),
            },
            Self::Text(right) => {
                let ([found, right], bare) = ([answer, right].map(items), without_spaces(right));
                match (&right[..], &found[..]) {
                    ([], _) => Ok(without_spaces(answer) == bare),
                    ([right], found) if typed_number(right).is_some() => {
                        let found = one_number(found).ok_or(message!("prediction-wants-number"))?;
                        Ok(are_alike(&found, right, world))
                    }
                    _ => Ok(readings(answer).iter().any(|it| all_alike(&items(it), &right, world))),
                }
            }
        }
    }

    fn text(&self) -> String {
        match self {
            Self::Cell(at) => super::ending::cell(*at),
            Self::Text(text) => quote(text),
        }
    }
}

fn cell(answer: &str) -> Option<Position> {
    let answer = answer.replace('−', "-");
    let parts = answer.split(|sign: char| sign.is_whitespace() || "(),;".contains(sign));
    match Vec::from_iter(parts.filter(|part| !part.is_empty()))[..] {
        [x, y] => Some(Position::new(x.parse().ok()?, y.parse().ok()?)),
        _ => None,
    }
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The words, the numbers and the inner brackets of a text, without its punctuation.
fn items(text: &str) -> Vec<&str> {
    let text = text.trim();
    let text = text.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(text);
    let words = text.split(|sign: char| sign.is_whitespace() || ";:!?\"«»°º˚".contains(sign));
    let parts = words.flat_map(|word| word.split_inclusive(['(', ')'])).flat_map(|part| {
        let (word, bracket) = part.split_at(part.trim_end_matches(['(', ')']).len());
        [word.trim_end_matches([',', '.']), bracket]
    });
    parts.filter(|part| !part.is_empty()).collect()
}

/// Its thousands may be set apart, as in `12 000`.
fn one_number(items: &[&str]) -> Option<String> {
    let is_group = |item: &&str| item.split([',', '.']).next().is_some_and(|it| it.len() == 3);
    Some(items.concat())
        .filter(|whole| items.iter().skip(1).all(is_group) && typed_number(whole).is_some())
}

/// A comma may be a decimal one or not, and the first and last brackets may be the outer ones or not.
fn readings(answer: &str) -> [String; 4] {
    let spaced = answer.replace(',', " ").replace('[', "(").replace(']', ")");
    [format!("({answer})"), format!("({spaced})"), answer.to_owned(), spaced]
}

fn all_alike(found: &[&str], right: &[&str], world: &World) -> bool {
    found.len() == right.len()
        && found.iter().zip(right).all(|(found, right)| are_alike(found, right, world))
}

fn are_alike(found: &str, right: &str, world: &World) -> bool {
    let is_number = |right| spells_number(found, right, world.sheet().is_some());
    same_text(found, right) || typed_number(right).is_some_and(is_number)
}

impl Checker {
    /// For its author, the right answer of a prediction, cut short if it is long.
    pub fn right_answer(&mut self) -> Result<Option<String>, Error> {
        let Some(prediction) = self.exercise.prediction.clone() else { return Ok(None) };
        Ok(Some(self.run_shown(&prediction, *self.exercise.seeds().start())?.1.text()))
    }

    fn run_shown(
        &mut self,
        prediction: &Prediction,
        seed: u64,
    ) -> Result<(Attempt, Solution), Error> {
        let start = self.world(seed)?;
        let attempt = self.pupil.lock().attempt(&prediction.program, start, seed);
        let solution =
            self.solution(prediction, &attempt).map_err(|it| it.in_language(self.language))?;
        Ok((attempt, solution))
    }

    /// The run of the program that is shown. For what is no answer, it stops before it starts.
    pub(super) fn predict(
        &mut self,
        prediction: &Prediction,
        answer: &Source,
        seed: u64,
    ) -> Result<Run, Error> {
        let (attempt, solution) = self.run_shown(prediction, seed)?;
        let (start, language) = (attempt.trace.start().clone(), self.language);
        let (guess, question) = (Guess::read(answer.text()), &self.exercise.goals[0].text);
        let is_answer = !prediction.is_cell && attempt.trace.moments().is_empty();
        let mut goal = Goal { is_answer, ..Goal::unmet(question.get(language)) };
        let (error, trace, end) = match solution.judge(guess.answer(), &start) {
            Ok(is_right) => {
                let found = cell(guess.answer()).filter(|_| prediction.is_cell).map(Solution::Cell);
                let found = found.map_or_else(|| quote(guess.answer()), |found| found.text());
                let detail = message!("prediction-detail", found, right = solution.text());
                goal.met = is_right;
                goal.detail = (!is_right).then(|| printable(&detail.text(language)).into_owned());
                (None, attempt.trace, attempt.end)
            }
            Err(fault) => {
                let error = Error::new("prediction", fault).in_language(language);
                (Some(error), Trace::new(start.clone()), start)
            }
        };
        let trial = Trial { seed, passed: goal.met, error, goals: vec![goal] };
        Ok(Run { is_prediction: true, ..Run::new(trial, trace, end) })
    }

    fn solution(&mut self, prediction: &Prediction, attempt: &Attempt) -> Result<Solution, Error> {
        let mistake = |message| Err(Error::new(MISTAKE, message).at(prediction.place.clone()));
        if let Some(error) = &attempt.error {
            let line = error.span().map_or(1, Span::line);
            return match error.code() {
                "interrupted" => Err(error.clone()),
                _ => mistake(message!("exercise-shown-fails", line, error = error.message())),
            };
        } else if self.pupil.lock().interpreter.has_drawn() || !attempt.trace.questions().is_empty()
        {
            return mistake(message!("exercise-shown-unforeseeable"));
        }
        let code = &self.exercise.goals[0].code;
        let value = match code.text() {
            "" if prediction.is_cell => attempt.end.turtle().at.into(),
            "" => attempt.trace.output().into(),
            _ => self.author.value(code, attempt)?,
        };
        let mistake = |message| Error::new(MISTAKE, message).at(code.clone());
        let text = value.unquoted();
        if prediction.is_cell {
            let is_cell =
                |at: &Position| attempt.end.sheet().is_none() && attempt.end.contains(*at);
            let at = Position::from_value(value).ok().filter(is_cell);
            at.map(Solution::Cell)
                .ok_or_else(|| mistake(message!("exercise-no-cell", found = quote(&text))))
        } else if value == Value::Nothing
            || !(1..=Guess::LONGEST).contains(&text.trim().chars().count())
        {
            Err(mistake(message!("exercise-no-value", most = Guess::LONGEST)))
        } else {
            Ok(Solution::Text(text))
        }
    }
}
