//! An exercise as the desk's form holds it, and the ordinary file that it becomes.

use bambin::exercise::{Checker, Exercise};
use bambin::formats::write_script;
use bambin::tokens::{Piece, pieces};
use bambin::{Error, Language, Source, World, draw};
use bambin_classroom::quoted;
use bambin_messages::{error, message};
use serde::{Deserialize, Serialize};

use super::binder::{Binder, solution_names};
use super::soundness::{Soundness, verify};
use crate::attached::Files;
use crate::setting::{TextFile, builder};
use crate::text;

/// As `comparer` names them.
pub const ASPECTS: [&str; 6] = ["position", "direction", "objets", "sac", "couleurs", "traits"];

/// The browser stores it, so its fields only grow.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Draft {
    title: String,
    instructions: String,
    hints: Vec<String>,
    /// If it is blank, the goal is to end as in the model.
    goal: String,
    start: Option<TextFile>,
    /// With none, the end is where the solution leaves the world.
    end: Option<TextFile>,
    solution: String,
    aspects: Vec<String>,
    /// With none, every word is allowed.
    permitted: Vec<String>,
    required: Vec<String>,
    /// The most calls in a program.
    size: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preview {
    /// Pictures, in SVG.
    start: Option<String>,
    end: Option<String>,
    /// The end as a world, for the editor to start from.
    ending: Option<TextFile>,
    /// `null` until there is a start and an end.
    soundness: Option<Soundness>,
}

fn world(file: &TextFile, language: Language) -> Result<World, Error> {
    builder(&Files::new(), language).read_world(&file.source()).into_result()
}

fn world_file(world: &World) -> TextFile {
    TextFile::new("monde.scm", write_script(world))
}

/// The forms that build a world. They never drive the turtle, so they give no solution away.
fn forms(world: &World) -> String {
    let script = write_script(world);
    let lines = script.lines().filter(|line| !line.is_empty() && !line.starts_with(';'));
    lines.map(|line| format!("\n    {line}")).collect()
}

/// An exercise drops the indentation of a text's later lines.
fn string(text: &str) -> String {
    quoted(&Vec::from_iter(text.trim().lines().map(str::trim)).join("\n    "))
}

fn checker(text: &str, language: Language) -> Result<Checker, Error> {
    Ok(Checker::new(&Exercise::parse(Source::new("exercice.scm", text))?, language))
}

/// The operands of the first `(name …)`, if they are only words and numbers.
fn operands(text: &str, name: &str) -> Vec<String> {
    let is_name = |(piece, bytes): &(Piece, std::ops::Range<usize>)| {
        *piece == Piece::Name && text[bytes.clone()] == *name
    };
    let after = pieces(text).skip_while(|piece| !is_name(piece)).skip(1);
    let operands = after.take_while(|(piece, _)| matches!(piece, Piece::Name | Piece::Literal));
    operands.map(|(_, bytes)| text[bytes].to_owned()).collect()
}

impl Draft {
    /// `None` unless it would write that very text, so that the form loses nothing of a file.
    pub fn of(binder: &Binder, name: &str) -> Option<Self> {
        let (language, text) = (Language::default(), binder.files.get(name)?);
        let mut checker = binder.checker(name, language).ok()?;
        let (start, end) = (checker.world(1).ok()?, checker.model(1).ok()??);
        let (exercise, solution) = (checker.exercise(), binder.solution(name));
        if solution.as_ref().is_some_and(|solution| solution.has_extension("gvr")) {
            return None;
        }
        let played = Self {
            title: exercise.title(language).to_owned(),
            instructions: exercise.instructions(language).to_owned(),
            hints: exercise.hints(language).into_iter().map(str::to_owned).collect(),
            goal: (*exercise.goals(language).first()?).to_owned(),
            start: Some(world_file(&start)),
            end: None,
            solution: solution.map(|solution| solution.text().to_owned()).unwrap_or_default(),
            aspects: operands(text, "comparer"),
            permitted: operands(text, "mots-permis"),
            required: operands(text, "mots-obligatoires"),
            size: operands(text, "taille-max").first().and_then(|size| size.parse().ok()),
        };
        let drawn = Self { end: Some(world_file(&end)), ..played.clone() };
        [played, drawn].into_iter().find(|draft| draft.write(language).is_ok_and(|it| it == *text))
    }

    pub fn preview(&self, language: Language) -> Result<Preview, Error> {
        let start = self.start.as_ref().map(|file| world(file, language)).transpose()?;
        let end = start.as_ref().map_or(Ok(None), |start| self.ending(start, language));
        let picture = |world: &World| draw::svg(world, language);
        let ending = end.as_ref().ok().and_then(Option::as_ref);
        let soundness = (!matches!(end, Ok(None))).then(|| {
            // The title may come last.
            let titled = Self { title: "…".to_owned(), ..self.clone() };
            let checker = titled.write(language).and_then(|text| checker(&text, language));
            Soundness::of(checker, self.program(), language)
        });
        Ok(Preview {
            start: start.as_ref().map(picture),
            end: ending.map(picture),
            ending: ending.map(world_file),
            soundness,
        })
    }

    /// An exercise that fails its verification is refused.
    pub fn file(
        &self,
        binder: &mut Binder,
        name: Option<String>,
        language: Language,
    ) -> Result<(), Error> {
        let text = self.write(language)?;
        verify(checker(&text, language)?, self.program())?;
        let name = name.unwrap_or_else(|| binder.free_name(&self.title));
        if !binder.files.contains_key(&name) {
            binder.list(&name);
        }
        binder.delete(&name);
        let [solution, _] = solution_names(&name);
        binder.files.extend(self.program().map(|_| (solution, self.solution.clone())));
        binder.files.insert(name, text);
        Ok(())
    }

    fn program(&self) -> Option<Source> {
        let has_code = pieces(&self.solution).any(|(piece, _)| piece != Piece::Comment);
        has_code.then(|| text::program(&self.solution))
    }

    fn ending(&self, start: &World, language: Language) -> Result<Option<World>, Error> {
        if let Some(drawn) = &self.end {
            return world(drawn, language).map(Some);
        }
        let Some(program) = self.program() else { return Ok(None) };
        // It is played as a pupil's program will be, but with nothing to achieve.
        let start = forms(start);
        let stage = format!(r#"(exercice (format 2) (titre "-") (preparer{start}) (but "-" oui))"#);
        let run = checker(&stage, language)?.replay(program, 1)?;
        run.trial.error.map_or(Ok(Some(run.end)), Err)
    }

    fn write(&self, language: Language) -> Result<String, Error> {
        let start = self.start.as_ref().ok_or_else(|| error!("exercise", "desk-no-start"))?;
        let start = world(start, language)?;
        let end =
            self.ending(&start, language)?.ok_or_else(|| error!("exercise", "desk-no-end"))?;
        if self.title.trim().is_empty() {
            return Err(error!("exercise", "desk-no-title"));
        } else if self.aspects.is_empty() {
            return Err(error!("exercise", "desk-no-aspect"));
        }
        let goal = match self.goal.trim() {
            "" => message!("desk-usual-goal").text(language),
            goal => goal.to_owned(),
        };
        let text = |name, text: &String| {
            (!text.trim().is_empty()).then(|| format!("({name} {})", string(text)))
        };
        let words = |name, words: &[String]| {
            (!words.is_empty()).then(|| format!("({name} {})", words.join(" ")))
        };
        let mut clauses = vec![text("titre", &self.title), text("consigne", &self.instructions)];
        clauses.extend(self.hints.iter().map(|hint| text("indice", hint)));
        let (goal, aspects, end) = (string(&goal), self.aspects.join(" "), forms(&end));
        clauses.extend([
            Some(format!("(preparer{})", forms(&start))),
            Some(format!("(monde-final {goal}\n    (comparer {aspects}){end})")),
            words("mots-permis", &self.permitted),
            words("mots-obligatoires", &self.required),
            self.size.map(|size| format!("(taille-max {size})")),
        ]);
        let clauses = Vec::from_iter(clauses.into_iter().flatten()).join("\n  ");
        Ok(format!("(exercice\n  (format 2)\n  {clauses})\n"))
    }
}
