//! What `preparer`, or one model, has left in a trial.

use bambin_messages::{message, without_accents};
use bambin_words::saving::as_code::Written;

use super::usage::{Names, changed_names, forms_of, is_draw, names_in, sees_sharing};
use crate::exercise::Checker;
use crate::formats::write_script;
use crate::runtime::Definition;
use crate::syntax::Syntax;
use crate::{Error, Id, Interpreter, Source, Span, World};

/// A global that the goals may read.
pub(super) struct Global {
    pub(super) written: Written,
    /// Its own name, and those that it uses.
    name: String,
    uses: Names,
    /// Where its procedures were written.
    files: Vec<Source>,
}

impl Global {
    pub(super) fn new((written, files): (Written, Vec<Source>)) -> Self {
        Self { name: without_accents(&written.name), uses: names_in(&written.code), written, files }
    }
}

pub(super) struct Stage {
    /// The world in which the trial starts.
    pub(super) start: World,
    /// The forms that build the world, and give the answers.
    world: Vec<String>,
    /// The forms that open the libraries that the goals use.
    pub(super) openings: Vec<String>,
    pub(super) globals: Vec<Global>,
    /// How many random numbers the trial has drawn so far.
    draws: u64,
    /// Whether another trial may differ.
    pub(super) is_random: bool,
    /// Whether a word such as `a-chaque-tic` has been given a procedure, or `voir-le-monde` defined.
    has_hooks: bool,
}

impl Stage {
    pub(super) fn size(&self) -> usize {
        self.world.iter().map(String::len).sum()
    }

    pub(super) fn add(&mut self, global: Global) {
        self.globals.push(global);
        self.globals.sort_by(|one, other| one.written.cmp(&other.written));
    }

    pub(super) fn global(&self, name: &str) -> Option<&Written> {
        self.globals.iter().find(|it| it.name == name).map(|it| &it.written)
    }

    /// Some names, with all those to which their globals lead.
    pub(super) fn reached_from(&self, names: &Names) -> Names {
        reached(names, &self.globals)
    }

    fn needed(&self, read: &Names) -> impl Iterator<Item = &Global> {
        let reached = self.reached_from(read);
        self.globals.iter().filter(move |it| reached.contains(&it.name))
    }

    /// The code of the globals to which those names lead.
    pub(super) fn definitions(&self, read: &Names) -> String {
        self.needed(read).map(|it| it.written.code.as_str()).collect()
    }

    /// As [`Self::definitions`], but data is only named, so that most trials have the same text.
    pub(super) fn outline(&self, read: &Names) -> String {
        let code = |it: &Global| match it.files.is_empty() {
            true => format!("({} {} 0)", Id::DEFINE, it.written.name),
            false => it.written.code.clone(),
        };
        self.needed(read).map(code).collect()
    }

    /// Some code, after that of the globals that it needs.
    pub(super) fn with_its_words(&self, code: &str) -> String {
        self.definitions(&names_in(code)) + code
    }

    /// Whether one of them changes a variable that it keeps between its calls, as a counter does.
    pub(super) fn has_private_state(&self, read: &Names) -> bool {
        self.needed(read).map(|it| &it.written.code).any(|code| {
            let is_plain = |form: &Syntax| Definition::of(form).is_some_and(|it| it.is_procedure());
            !forms_of(code).iter().all(is_plain)
                && changed_names(code, false).is_none_or(|names| !names.is_empty())
        })
    }

    /// Those of them that hold a procedure or a macro.
    pub(super) fn procedures(&self, read: &Names) -> impl Iterator<Item = &Written> {
        self.needed(read).filter(|it| !it.files.is_empty()).map(|it| &it.written)
    }

    /// The names of the files in which the procedures that those names lead to were written.
    pub(super) fn files_of(&self, read: &Names) -> impl Iterator<Item = &str> {
        self.needed(read).flat_map(|it| &it.files).map(Source::name)
    }

    /// The code that leads here from the `earlier` stage, for goals that read those names.
    pub(super) fn forms(&self, read: &Names, earlier: Option<&Self>) -> String {
        let mut forms = self.world.clone();
        if earlier.is_none_or(|it| it.openings != self.openings) {
            forms.extend(self.openings.iter().cloned());
        }
        let before =
            Vec::from_iter(earlier.iter().flat_map(|it| it.needed(read)).map(|it| &it.written));
        let changed = self.needed(read).map(|it| &it.written).filter(|it| !before.contains(it));
        forms.extend(changed.map(|it| it.code.clone()));
        // A goal that draws numbers must get the same ones as in the teacher's file.
        let draws = self.draws - earlier.map_or(0, |it| it.draws);
        let may_draw = |name: &String| is_draw(name) || Id::of(name) == Some(Id::TIC);
        if draws > 0 && self.reached_from(read).iter().any(may_draw) {
            forms.push(format!("({} {draws} ({} 2))", Id::REPETER, Id::HASARD));
        }
        forms.join("\n    ")
    }
}

fn reached(names: &Names, globals: &[Global]) -> Names {
    let mut reached = names.clone();
    loop {
        let count = reached.len();
        for global in globals {
            if reached.contains(&global.name) {
                reached.extend(global.uses.iter().cloned());
            }
        }
        if reached.len() == count {
            return reached;
        }
    }
}

/// The globals to which some names lead, or the name of one that cannot be written.
pub(super) fn globals(interpreter: &Interpreter, names: &Names) -> Result<Vec<Global>, String> {
    let mut wanted = names.clone();
    loop {
        let written =
            interpreter.definitions_of(&|name| wanted.contains(&without_accents(name)))?;
        let globals = Vec::from_iter(written.into_iter().map(Global::new));
        let more = reached(&wanted, &globals);
        if more == std::mem::replace(&mut wanted, more.clone()) {
            return Ok(globals);
        }
    }
}

impl Checker {
    /// What `preparer` leaves in the trial of that seed.
    pub(super) fn first_stage(&mut self, seed: u64) -> Result<Stage, Error> {
        let start = self.author.prepare_for_models(&self.exercise, seed)?;
        let answers = self.author.answers.values();
        let answers = answers.iter().map(|answer| self.author.interpreter.code_of(answer));
        let answers = answers.collect::<Option<Vec<_>>>();
        let answers = answers.ok_or_else(|| self.unwritten("repondre"))?;
        let (objects, mut world) = lines(&start);
        keep_numbers(&mut world, &start);
        // Legends and advice list the objects in the order in which they were first named.
        let creation = world.iter().position(|line| is_call(line, Id::CREER_MONDE));
        let after = creation.map_or(0, |rank| rank + 1);
        world.splice(after..after, objects);
        world.extend(answers.iter().map(|answer| format!("(repondre {answer})")));
        self.stage(start, world, !self.exercise.starts.is_empty())
    }

    /// That first stage, then what each model leaves.
    pub(super) fn stages(&mut self, seed: u64) -> Result<Vec<Stage>, Error> {
        let (exercise, first) = (self.exercise.clone(), self.first_stage(seed)?);
        let start = first.start.clone();
        let (mut is_listed, mut stages) = (!exercise.starts.is_empty(), vec![first]);
        for spec in exercise.models() {
            // The objects are not named again, since the author may have taken one for a variable.
            let (_, model) = lines(&self.author.expected(spec, &start)?);
            let earlier =
                exercise.conditions().filter(|it| it.bytes().start < spec.code.bytes().start);
            let changed = changed_names(&String::from_iter(earlier.map(Span::text)), true);
            let reads_change =
                changed.is_some_and(|it| !it.is_disjoint(&names_in(spec.code.text())));
            if reads_change || self.author.has_read_run() {
                return Err(self.no_copy(message!("exercise-copy-model"), Some(&spec.code)));
            }
            is_listed |= !spec.by_world.is_empty();
            stages.push(self.stage(start.clone(), model, is_listed)?);
        }
        Ok(stages)
    }

    fn stage(&self, start: World, world: Vec<String>, is_listed: bool) -> Result<Stage, Error> {
        let author = &self.author.interpreter;
        let read = Names::from_iter(self.exercise.conditions().flat_map(|it| names_in(it.text())));
        let globals = globals(author, &read).map_err(|name| self.unwritten(&name))?;
        let openings = author.openings_of(reached(&read, &globals).iter().map(String::as_str));
        let (draws, is_random) = (author.draws(), is_listed || author.has_drawn());
        Ok(Stage {
            start,
            world,
            openings,
            globals,
            draws,
            is_random,
            has_hooks: author.has_hooks(),
        })
    }

    /// It is an error if the `goals`, which `read` those names, rely on what the stage's code would lack.
    pub(super) fn refuse_losses(
        &self,
        stage: &Stage,
        goals: &str,
        read: &Names,
    ) -> Result<(), Error> {
        let reached = stage.reached_from(read);
        // The names that the file would need are not known, and neither are its formulas.
        if reached.contains(Id::LOAD.name()) {
            let place = self.exercise.goal_naming(Id::LOAD.name());
            return Err(self.no_copy(message!("exercise-copy-load"), place));
        }
        let shared = stage.needed(read).find(|it| it.written.is_shared);
        if let Some(global) = shared.filter(|_| sees_sharing(&stage.with_its_words(goals))) {
            let cause = message!("exercise-copy-shared", name = global.written.name.as_str());
            return Err(self.no_copy(cause, self.exercise.goal_naming(&global.name)));
        }
        let plays =
            |name: &&String| Id::of(name).is_some_and(|it| it == Id::TIC || it.word().is_action());
        match reached.iter().find(plays).filter(|_| stage.has_hooks) {
            Some(word) => {
                let cause = message!("exercise-copy-hook", word = word.as_str());
                Err(self.no_copy(cause, self.exercise.goal_naming(word)))
            }
            None => Ok(()),
        }
    }

    fn unwritten(&self, name: &str) -> Error {
        self.no_copy(message!("exercise-copy-unwritten", name), self.exercise.goal_naming(name))
    }
}

/// The lines of a world's script that name its objects, then the others, without the heading.
fn lines(world: &World) -> (Vec<String>, Vec<String>) {
    let script = write_script(world);
    let lines = script.lines().skip(1).filter(|line| !line.is_empty());
    lines.map(str::to_owned).partition(|line| is_call(line, Id::CREER_OBJET))
}

/// Goals know entities by their numbers, so the script uses up those of the removed ones.
fn keep_numbers(script: &mut [String], world: &World) {
    let creation = format!("({} ", Id::CREER_ENTITE);
    let creations = script.iter_mut().filter(|line| line.contains(&creation));
    let mut last = 0;
    for (line, entity) in creations.zip(world.entities()) {
        let skipped = entity.id().0.saturating_sub(std::mem::replace(&mut last, entity.id().0) + 1);
        if skipped > 0 {
            let (at, name) = (entity.pose().at, entity.automaton().name());
            let other = format!("{creation}{name:?} {} {} '{})", at.x, at.y, Id::EST);
            *line = format!("({} {skipped} ({} {other})) {line}", Id::REPETER, Id::RETIRER_ENTITE);
        }
    }
}

fn is_call(line: &str, word: Id) -> bool {
    line.starts_with(&format!("({word} "))
}
