//! One `(name operand…)` of an exercise, read from left to right.

use std::time::Duration;

use bambin_formats::{nearest, without_accents};
use bambin_messages::{Message, error, message};

use super::{MISTAKE, Text};
use crate::datum::Datum;
use crate::syntax::{Shape, Syntax};
use crate::words::BUILT_IN;
use crate::{Error, Id, Language, Span, Word, built_in_word, number};

/// Each clause, and an example of it for messages.
const CLAUSES: &[(&str, &str)] = &[
    ("format", "(format 1)"),
    ("titre", r#"(titre "La récolte")"#),
    ("consigne", r#"(consigne "Ramasse les pommes.")"#),
    ("indice", r#"(indice "Essaie tant-que.")"#),
    ("depart", r#"(depart "(avancer)")"#),
    ("depart-verrouille", r#"(depart-verrouille "(repeter {3} (avancer))")"#),
    ("essais", "(essais 20)"),
    ("preparer", "(preparer (creer-objet pomme) (poser-dans-le-monde 3 0 pomme))"),
    ("but", r#"(but "La pomme est dans le sac" (dans-le-sac? pomme))"#),
    (
        "monde-final",
        r#"(monde-final "Tout est rangé" (comparer objets) (charger-monde "fin.wld"))"#,
    ),
    ("modele-cache", "(modele-cache)"),
    ("programme", r#"(programme "(repeter 3 (avancer))")"#),
    ("predire-case", r#"(predire-case "Où la tortue s'arrête-t-elle ?")"#),
    ("predire-valeur", r#"(predire-valeur "Qu'écrit ce programme ?")"#),
    ("mots-obligatoires", "(mots-obligatoires tant-que)"),
    ("mots-interdits", "(mots-interdits revenir)"),
    ("mots-permis", "(mots-permis avancer repeter)"),
    ("mots-connus", "(mots-connus avancer tourner-droite repeter)"),
    ("recursion-obligatoire", "(recursion-obligatoire)"),
    ("parametre-obligatoire", "(parametre-obligatoire)"),
    ("taille-max", "(taille-max 12)"),
    ("actions-max", "(actions-max 200)"),
    ("temps-max", "(temps-max 0.5)"),
];

pub(super) struct Clause<'a> {
    pub(super) name: &'static str,
    pub(super) span: &'a Span,
    example: &'static str,
    rest: &'a [Syntax],
}

/// The name, without accents, and the operands of `(name operand…)`.
pub(super) fn split(syntax: &Syntax) -> Option<(String, &[Syntax])> {
    let (head, rest) = syntax.items()?.split_first()?;
    Some((without_accents(head.name()?.text()), rest))
}

/// The operands of a form that starts with that name.
pub(super) fn operands_of<'a>(form: &'a Syntax, head: &str) -> Option<&'a [Syntax]> {
    split(form).filter(|(name, _)| name == head).map(|(_, operands)| operands)
}

impl<'a> Clause<'a> {
    pub(super) fn new(syntax: &'a Syntax) -> Result<Self, Error> {
        let span = &syntax.span;
        let not_a_clause = || error!(MISTAKE, "exercise-not-a-clause").at(span.clone());
        let (name, rest) = split(syntax).ok_or_else(not_a_clause)?;
        if let Some(&(name, example)) = CLAUSES.iter().find(|clause| clause.0 == name) {
            return Ok(Self { name, span, example, rest });
        }
        let names = || CLAUSES.iter().map(|clause| clause.0);
        let error = match nearest(&name, names()) {
            Some(near) => error!(MISTAKE, "exercise-clause-misspelt", clause = name, near),
            None => {
                let known = names().collect::<Vec<_>>().join(", ");
                error!(MISTAKE, "exercise-clause-unknown", clause = name, known)
            }
        };
        Err(error.at(span.clone()))
    }

    /// A mistake at the next operand, or in the whole clause when none is left. `word` gets the
    /// name of the clause and its example.
    fn mistake(&self, word: impl FnOnce(&str, &str) -> Message) -> Error {
        let span = self.rest.first().map_or(self.span, |operand| &operand.span);
        Error::new(MISTAKE, word(self.name, self.example)).at(span.clone())
    }

    /// Takes the next operand if `read` makes something of it.
    pub(super) fn take<T>(&mut self, read: impl FnOnce(&'a Syntax) -> Option<T>) -> Option<T> {
        let (first, rest) = self.rest.split_first()?;
        read(first).inspect(|_| self.rest = rest)
    }

    fn literal<T>(&mut self, read: impl FnOnce(&Datum) -> Option<T>) -> Option<T> {
        self.take(|operand| match &operand.shape {
            Shape::Literal(datum) => read(datum),
            _ => None,
        })
    }

    pub(super) fn string(&mut self) -> Result<String, Error> {
        self.literal(string).ok_or_else(|| {
            self.mistake(|clause, example| message!("exercise-wants-text", clause, example))
        })
    }

    pub(super) fn verbatim(&mut self) -> Result<Text, Error> {
        let french = self.string()?;
        let translations = (1..Language::ALL.len()).map_while(|_| self.literal(string));
        Ok(Text([french].into_iter().chain(translations).collect()))
    }

    /// A text without the indentation that the file gave its lines.
    pub(super) fn prose(&mut self) -> Result<Text, Error> {
        Ok(Text(self.verbatim()?.0.iter().map(|version| dedent(version)).collect()))
    }

    pub(super) fn count(&mut self, least: u64, most: u64) -> Result<u64, Error> {
        let whole = |datum: &Datum| u64::try_from(number::to_i64(datum)?).ok();
        self.literal(|datum| whole(datum).filter(|count| (least..=most).contains(count)))
            .ok_or_else(|| {
                self.mistake(|clause, example| {
                    message!("exercise-wants-count", clause, example, least, most)
                })
            })
    }

    pub(super) fn duration(&mut self, most: u32) -> Result<Duration, Error> {
        let fits = |seconds: &f64| *seconds > 0.0 && *seconds <= most.into();
        let seconds = self.literal(|datum| number::to_f64(datum).filter(fits));
        seconds.map(Duration::from_secs_f64).ok_or_else(|| {
            self.mistake(|clause, example| {
                message!("exercise-wants-seconds", clause, example, most)
            })
        })
    }

    pub(super) fn condition(&mut self) -> Result<&'a Syntax, Error> {
        self.take(Some).ok_or_else(|| {
            self.mistake(|clause, example| message!("exercise-wants-code", clause, example))
        })
    }

    /// All the operands that are left, as one part of the file.
    pub(super) fn forms(&mut self) -> Result<Span, Error> {
        let start = self.condition()?.span.bytes();
        let end =
            std::mem::take(&mut self.rest).last().map_or(start.end, |last| last.span.bytes().end);
        Ok(self.span.source().span(start.start..end))
    }

    /// All the operands that are left, as words that a pupil has.
    pub(super) fn words(&mut self) -> Result<Vec<(Id, Span)>, Error> {
        let mut words = Vec::new();
        while let Some(operand) = self.rest.first() {
            let name = operand
                .name()
                .ok_or_else(|| {
                    self.mistake(|clause, example| {
                        message!("exercise-wants-words", clause, example)
                    })
                })?
                .text();
            let word = built_in_word(name).ok_or_else(|| self.unknown_word(name))?;
            if !word.is_for_pupils() && self.name != "mots-interdits" {
                return Err(self.mistake(|clause, _| {
                    message!("exercise-word-reserved", clause, word = word.name())
                }));
            }
            words.push((super::rules::rule_word(word.id(), false), operand.span.clone()));
            self.rest = &self.rest[1..];
        }
        Ok(words)
    }

    fn unknown_word(&self, name: &str) -> Error {
        let known: Vec<Word> = BUILT_IN.words().collect();
        self.mistake(|_, _| match nearest(name, known.iter().map(Word::name)) {
            Some(near) => message!("exercise-word-misspelt", word = name, near),
            None => message!("exercise-word-unknown", word = name),
        })
    }

    pub(super) fn finish(self) -> Result<(), Error> {
        if self.rest.is_empty() {
            Ok(())
        } else {
            Err(self.mistake(|clause, example| message!("exercise-too-much", clause, example)))
        }
    }
}

pub(super) fn string(datum: &Datum) -> Option<String> {
    if let Datum::StringV(text) = datum { Some(text.to_string()) } else { None }
}

/// Later lines lose the indentation that they share, so an indented example keeps its shape.
fn dedent(text: &str) -> String {
    let margin = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let later = text.lines().skip(1).filter(|line| !line.trim().is_empty());
    let shared = later.map(margin).min().unwrap_or(0);
    let lines: Vec<&str> =
        text.lines().map(|line| line[margin(line).min(shared)..].trim_end()).collect();
    lines.join("\n").trim().to_owned()
}
