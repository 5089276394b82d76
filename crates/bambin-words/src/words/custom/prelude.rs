//! The words that a prelude of the host's gives to programs.

use bambin_messages::error;
use rustc_hash::FxHashMap;

use crate::datum::Datum;
use crate::runtime::{
    ANY, Arity, Binding, Definition, GlobalSlot, GlobalUse, HostWord, Reply, Runtime, Target,
    faults, worlds,
};
use crate::syntax::{Shape, Syntax};
use crate::{Error, Id, Span, Word};

/// A name that starts so stays inside the prelude.
const PRIVATE: char = '%';

/// What a prelude's text says of a definition.
struct Header {
    place: Span,
    parameters: Vec<String>,
    help: String,
}

/// The headers of a prelude's top-level definitions, by name.
#[derive(Default)]
pub struct PreludeHeaders(FxHashMap<String, Header>);

impl PreludeHeaders {
    pub fn add(&mut self, form: &Syntax) -> Result<(), Error> {
        // A program gets no macro that is made by a procedure.
        let is_exported =
            |it: &Definition<'_>| !matches!(it.keyword, Id::DEFINE_MACRO | Id::DEFMACRO);
        let Some(Definition { header: target, .. }) = Definition::of(form).filter(is_exported)
        else {
            return Ok(());
        };
        let header: Vec<&Syntax> = match &target.shape {
            Shape::List(list) => list.items.iter().chain(list.tail()).collect(),
            _ => vec![target],
        };
        let mut names = header.iter().map_while(|it| Some(it.name()?.text().to_string()));
        let Some(word) = names.next() else { return Ok(()) };
        let (place, help) = (header[0].span.clone(), comment_above(&form.span));
        if self.0.contains_key(&word) {
            return Err(error!("bad-word", "word-twice", word).at(place));
        }
        self.0.insert(word, Header { place, parameters: names.collect(), help });
        Ok(())
    }
}

/// The lines of comment that touch a form, as one text.
fn comment_above(form: &Span) -> String {
    let before = form.source().text()[..form.bytes().start].trim_end_matches([' ', '\t']);
    let lines = before.lines().rev().map_while(|line| line.trim_start().strip_prefix(';'));
    let mut lines = Vec::from_iter(lines.map(|line| line.trim_start_matches(';').trim()));
    lines.reverse();
    lines.join(" ")
}

/// Once the prelude has run: checks its names, and makes words of its procedures and macros.
pub fn seal(
    runtime: &mut Runtime,
    PreludeHeaders(mut headers): PreludeHeaders,
) -> Result<(), Error> {
    check_names(runtime)?;
    // An error inside the prelude then points at the program's call.
    runtime.sites.forget_places();
    runtime.globals.close_features();
    runtime.globals.note_sealed();
    runtime.globals.constants.seal(|constant| {
        let start = |header: &Header| header.place.bytes().start;
        let above = headers.iter().filter(|(_, it)| {
            it.place.source() == constant.source() && start(it) < constant.bytes().start
        });
        above.max_by_key(|(_, it)| start(it)).map_or(constant.text(), |(name, _)| name).to_owned()
    });
    for mut word in exports(runtime) {
        let header = headers.remove(&word.name);
        let place = header.as_ref().map(|header| header.place.clone());
        if let Some(Header { parameters, help, .. }) = header {
            word.help = help;
            word.parameters.extend(parameters);
        }
        runtime.globals.export(word).map_err(|error| error.at(place))?;
    }
    worlds::bind_objects(runtime);
    Ok(())
}

/// No program can mend a name that the prelude lacks, so the host hears of it at once.
fn check_names(runtime: &Runtime) -> Result<(), Error> {
    for site in (0..runtime.sites.count()).map(|id| runtime.sites.get(id as u32)) {
        let (&Target::Global(slot, role), Some(span)) = (&site.target, &site.span) else {
            continue;
        };
        let global = runtime.globals.get(slot);
        let word = &*global.name;
        if matches!(global.binding, Binding::Unbound) {
            return Err(faults::unknown(runtime, slot, role, Some(span)));
        }
        if role == GlobalUse::Assigned && Id::WORLD_VARIABLES.iter().any(|id| word == *id) {
            return Err(error!("bad-word", "prelude-sets-world", word).at(span.clone()));
        }
    }
    Ok(())
}

fn exports(runtime: &Runtime) -> Vec<HostWord> {
    let globals = runtime.globals.of_host_prelude().into_iter();
    let public = globals.filter(|(_, global)| !global.name.starts_with(PRIVATE));
    let words = public.filter_map(|(slot, global)| {
        let word = |arity| HostWord::new(&global.name, String::new(), arity, call_of(slot));
        match &global.binding {
            Binding::Value(Datum::Closure(code)) => {
                Some(word(Arity::of_procedure(code.arity(), code.is_multi_arity())))
            }
            Binding::Value(value) => Word::of(value).map(|native| word(native.arity())),
            _ => runtime.globals.host_macro(&global.name).map(|_| HostWord {
                is_macro: true,
                parameters: vec![String::new()],
                ..word(Arity::new(&(0..=ANY)))
            }),
        }
    });
    words.collect()
}

fn call_of(slot: GlobalSlot) -> impl Fn(&mut Runtime, &[Datum]) -> Result<Reply, Error> {
    move |runtime, arguments| {
        let procedure = runtime.globals.value(slot).cloned().unwrap_or(Datum::Void);
        Ok(Reply::call(procedure, arguments.to_vec()))
    }
}
