//! From the text of a file to an [`Exercise`].

use bambin_formats::without_accents;
use bambin_messages::error;
use bambin_syntax::{Piece, fold, pieces};

use super::clause::{Clause, operands_of, split};
use super::ending::{Aspect, Aspects};
use super::lock::Lock;
use super::technique::Technique;
use super::{Exercise, GoalSpec, MISTAKE, Prediction, Rules, Text, calls};
use crate::reader::read_source;
use crate::syntax::Syntax;
use crate::{Error, Id, Limits, Source, Span};

/// Each format only adds to the one before, so all are read in the same way.
pub(super) const FORMAT: u64 = 3;
/// In `preparer` or a `monde-final`, it lists one form for each trial.
pub(super) const BY_WORLD: &str = "selon-le-monde";
const MOST_TRIALS: u64 = 1_000;
const MOST_ACTIONS: u64 = 100_000;
const MOST_SECONDS: u32 = 60;
const REPEATABLE: [&str; 3] = ["indice", "but", "monde-final"];
const QUESTIONS: [&str; 2] = ["predire-case", "predire-valeur"];
/// All that a prediction may hold beside its question. The others are about a pupil's program.
const BESIDE_A_QUESTION: [&str; 9] = [
    "format",
    "titre",
    "consigne",
    "indice",
    "preparer",
    "programme",
    "mots-connus",
    "actions-max",
    "temps-max",
];

/// The clauses that have been read, and where.
type Seen<'a> = Vec<(&'static str, &'a Span)>;

pub(super) fn opens_an_exercise(text: &str) -> bool {
    let code = pieces(text).filter(|(piece, _)| *piece != Piece::Comment);
    let mut code = code.map(|(_, bytes)| &text[bytes]);
    code.next() == Some("(")
        && code.next().is_some_and(|name| without_accents(&fold(name)) == "exercice")
}

pub(super) fn exercise(source: Source) -> Result<Exercise, Error> {
    let forms = read_source(&source, Limits::default().nesting)?;
    let first = forms.first().map_or_else(|| source.span(0..0), |form| form.span.clone());
    // The opening alone, since a mark under the whole file would point at nothing.
    let opening = source.span(first.bytes().start..first.bytes().start + "(exercice".len());
    let Some(clauses) = forms.first().and_then(|form| operands_of(form, "exercice")) else {
        return Err(error!(MISTAKE, "exercise-expected").at(first));
    };
    check_format(clauses, &opening)?;
    if let Some(stray) = forms.get(1) {
        return Err(error!(MISTAKE, "exercise-stray").at(stray.span.clone()));
    }
    let mut exercise = Exercise {
        source,
        title: Text::default(),
        instructions: Text::default(),
        hints: Vec::new(),
        starter: Text::default(),
        trials: 1,
        preparation: None,
        starts: Vec::new(),
        goals: Vec::new(),
        rules: Rules::default(),
        prediction: None,
        hides_model: false,
    };
    let mut seen = Seen::new();
    for syntax in clauses {
        let mut clause = Clause::new(syntax)?;
        if seen.iter().all(|(name, _)| *name != clause.name) {
            seen.push((clause.name, clause.span));
        } else if !REPEATABLE.contains(&clause.name) {
            let error = error!(MISTAKE, "exercise-clause-twice", clause = clause.name);
            return Err(error.at(clause.span.clone()));
        }
        exercise.take(&mut clause)?;
        clause.finish()?;
    }
    exercise.rules.check_agreement()?;
    check_combinations(&seen)?;
    if let Some(prediction) = &mut exercise.prediction {
        prediction.is_cell = seen.iter().any(|(name, _)| *name == QUESTIONS[0]);
    }
    match (seen.iter().any(|(name, _)| *name == "titre"), exercise.goals.is_empty()) {
        (false, _) => Err(error!(MISTAKE, "exercise-no-title").at(opening)),
        (_, true) => Err(error!(MISTAKE, "exercise-no-goal").at(opening)),
        _ => Ok(exercise),
    }
}

/// Some clauses need another, and some exclude one.
fn check_combinations(seen: &Seen<'_>) -> Result<(), Error> {
    let find = |names: &[&str]| seen.iter().find(|(name, _)| names.contains(name));
    let question = find(&QUESTIONS);
    for &(clause, span) in seen {
        let lacks = |other: &'static str| find(&[other]).is_none().then_some(other);
        let needed = match clause {
            "modele-cache" => lacks("monde-final"),
            "programme" => question.is_none().then_some(QUESTIONS[0]),
            _ if QUESTIONS.contains(&clause) => lacks("programme"),
            _ => None,
        };
        let rival = match clause {
            "depart" => find(&["depart-verrouille"]),
            _ => question.filter(|it| it.0 != clause && !BESIDE_A_QUESTION.contains(&clause)),
        };
        let error = match (rival, needed) {
            (Some(&(other, _)), _) => error!(MISTAKE, "exercise-clause-excluded", clause, other),
            (_, Some(other)) => error!(MISTAKE, "exercise-clause-alone", clause, other),
            _ => continue,
        };
        return Err(error.at(span.clone()));
    }
    Ok(())
}

/// Comes before the other clauses, since a later format may have some that we do not know.
fn check_format(clauses: &[Syntax], opening: &Span) -> Result<(), Error> {
    let is_format = |syntax: &&Syntax| operands_of(syntax, "format").is_some();
    let missing = || error!(MISTAKE, "exercise-no-format").at(opening.clone());
    let syntax = clauses.iter().find(is_format).ok_or_else(missing)?;
    match Clause::new(syntax)?.count(FORMAT + 1, u64::MAX) {
        Ok(found) => Err(error!("newer-format", "exercise-newer-format", found, known = FORMAT)
            .at(syntax.span.clone())),
        Err(_) => Ok(()),
    }
}

impl Exercise {
    fn take(&mut self, clause: &mut Clause<'_>) -> Result<(), Error> {
        let rules = &mut self.rules;
        match clause.name {
            "format" => drop(clause.count(1, FORMAT)?),
            "titre" => self.title = clause.prose()?,
            "consigne" => self.instructions = clause.prose()?,
            "indice" => self.hints.push(clause.prose()?),
            "depart" => self.starter = clause.verbatim()?,
            "depart-verrouille" => {
                let mistake = |message| Error::new(MISTAKE, message).at(clause.span.clone());
                let lock = Lock::parse(&clause.verbatim()?).map_err(mistake)?;
                (self.starter, rules.lock) = (lock.starter(), Some(lock));
            }
            "essais" => self.trials = clause.count(1, MOST_TRIALS)?,
            "preparer" => {
                let (code, starts) = world_forms(clause).ok().unzip();
                (self.preparation, self.starts) = (code, starts.unwrap_or_default());
            }
            "but" => {
                let (text, condition) = (clause.prose()?, clause.condition()?);
                let code = condition.span.clone();
                let [lines, result] =
                    ["lignes-ecrites", calls::WORD].map(|it| compared(condition, it));
                let uses_a_ecrit = without_accents(&fold(code.text())).contains("a-ecrit?");
                self.goals.push(GoalSpec {
                    uses_a_ecrit,
                    lines,
                    result,
                    ..GoalSpec::new(text, code)
                });
            }
            "monde-final" => {
                let (text, aspects) = (clause.prose()?, Some(aspects(clause)?));
                let (code, by_world) = world_forms(clause)?;
                self.goals.push(GoalSpec { aspects, by_world, ..GoalSpec::new(text, code) });
            }
            "modele-cache" => self.hides_model = true,
            "programme" => {
                let (program, place) = (
                    Source::new(clause.name, clause.string()?.replace("\r\n", "\n")),
                    clause.span.clone(),
                );
                self.prediction = Some(Prediction { program, place, is_cell: false });
            }
            "predire-case" | "predire-valeur" => {
                let (text, start) = (clause.prose()?, clause.span.bytes().start);
                let code = clause.take(|code| Some(code.span.clone()));
                let code = code.unwrap_or_else(|| self.source.span(start..start));
                self.goals.push(GoalSpec::new(text, code));
            }
            "mots-obligatoires" => rules.required = clause.words()?,
            "mots-interdits" => rules.forbidden = clause.words()?,
            "mots-permis" => rules.permitted = Some(clause.words()?),
            "mots-connus" => rules.known = Some(clause.words()?),
            "recursion-obligatoire" => rules.techniques.push(Technique::Recursion),
            "parametre-obligatoire" => rules.techniques.push(Technique::Parameter),
            "taille-max" => rules.size = Some(clause.count(1, 1_000_000)?),
            "actions-max" => rules.actions = Some(clause.count(0, MOST_ACTIONS)?),
            "temps-max" => rules.time = Some(clause.duration(MOST_SECONDS)?),
            other => unreachable!("{other} is not in the table of clauses"),
        }
        Ok(())
    }
}

impl GoalSpec {
    fn new(text: Text, code: Span) -> Self {
        let (aspects, by_world, uses_a_ecrit, lines, result) = Default::default();
        Self { text, code, aspects, by_world, uses_a_ecrit, lines, result }
    }
}

/// The code that builds a world, and its form for each trial if it is a `selon-le-monde`.
fn world_forms(clause: &mut Clause<'_>) -> Result<(Span, Vec<Span>), Error> {
    let listed = clause.take(|form| {
        let forms = operands_of(form, BY_WORLD)?;
        Some((form.span.clone(), forms.iter().map(|it| it.span.clone()).collect()))
    });
    listed.map_or_else(|| Ok((clause.forms()?, Vec::new())), Ok)
}

/// What a condition compares a call of `word` with, if it does nothing else.
fn compared(condition: &Syntax, word: &str) -> Option<Span> {
    let is_call = |it: &Syntax| operands_of(it, word).is_some();
    let is_test = |name: &str| name == "=" || matches!(Id::of(name), Some(Id::EQUAL | Id::EGAL));
    match split(condition).filter(|(name, _)| is_test(name))?.1 {
        [call, value] | [value, call] if is_call(call) => Some(value.span.clone()),
        _ => None,
    }
}

fn aspects(clause: &mut Clause<'_>) -> Result<Aspects, Error> {
    let comparer = |syntax| Some((syntax, operands_of(syntax, "comparer")?));
    let unknown =
        |syntax: &Syntax| error!(MISTAKE, "exercise-aspect-unknown").at(syntax.span.clone());
    let aspect = |syntax: &Syntax| {
        syntax.name().and_then(|name| Aspect::named(name.text())).ok_or_else(|| unknown(syntax))
    };
    match clause.take(comparer) {
        None => Ok(Aspects::Usual),
        Some((whole, [])) => Err(unknown(whole)),
        Some((_, names)) => names.iter().map(aspect).collect::<Result<_, _>>().map(Aspects::Listed),
    }
}
