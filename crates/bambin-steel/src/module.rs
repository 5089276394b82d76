//! The text of the modules that Steel's scripts require, made from the table of words.

use std::collections::BTreeSet;

use bambin_core::World;
use bambin_messages::without_accents;
use bambin_words::words::BUILT_IN;
use bambin_words::{Group, Id, Word};
use steel::compiler::modules::path_to_module_name;
use steel::parser::ast::ExprKind;
use steel::rerrs::ErrorKind;
use steel::steel_vm::engine::Engine;
use steel::{SteelErr, SteelVal};

use crate::vm::HOME;

pub(crate) const MAIN_GROUPS: [Group; 3] = [Group::Turtle, Group::Control, Group::Building];

/// They have a module of their own, since an application may use names such as `pop` for itself.
const SCENE_GROUPS: [Group; 3] = [Group::Living, Group::Scene, Group::Files];

/// The procedures that are macros in `module.scm`, since they read or set their caller's limits.
const WORLD_MAKERS: [Id; 2] = [Id::CREER_MONDE, Id::DESSINER_MONDE];

/// If Steel runs a transformer while it expands the script that requires our module, it binds every
/// name in that form to the module's variable. A private macro of the same name puts each off.
const TRANSFORMERS: [&str; 7] = [
    "declare",
    "refuse-capture",
    "allow-recursion",
    "definitions",
    "mark-form",
    "mark-calls",
    "outline",
];

pub(crate) fn register(engine: &mut Engine, world: &World) {
    let mut main =
        vec![include_str!("names.scm").to_owned(), include_str!("module.scm").to_owned()];
    main.extend(TRANSFORMERS.map(|name| {
        let name = format!("%bambin-{name}");
        let later = format!("({HOME}-later {name} operand ...)");
        format!("(define-syntax {name} (syntax-rules () [(_ operand ...) {later}]))")
    }));
    // The world's variables are the engine's globals: each `require` would define exports again.
    let exports = words(&MAIN_GROUPS).filter(|word| !Id::WORLD_VARIABLES.contains(&word.id()));
    main.extend(exports.map(|word| definition(&word)));
    let objects = Vec::from_iter(objects(world).into_iter().filter(|name| is_free(engine, name)));
    for name in &objects {
        main.push(format!("(define {name} '{name}) (provide {name})"));
    }
    main.push(spellings_by_name(&objects));
    let tables = ["bambin", "bambin/scenes", "bambin/school"]
        .map(|name| format!("{:?}", path_to_module_name(name.into())));
    main.push(format!("(define %export-tables (map string->symbol '({})))", tables.join(" ")));
    for name in Id::WORLD_VARIABLES.map(Id::name) {
        if !engine.global_exists(name) {
            engine.register_value(name, SteelVal::Void);
        }
    }
    name_special_forms(engine);
    let primitives = primitives(engine);
    let mut scenes = vec![r#"(require "bambin/transformers")"#.to_owned()];
    let mut school = scenes.clone();
    scenes.extend(words(&SCENE_GROUPS).map(|word| definition(&word)));
    // An application may well have its own `reste` or `liste` too.
    let procedures = words(&[Group::School]).filter(|word| !word.is_syntax());
    school.extend(procedures.map(|word| definition(&word)));
    for (name, text) in [
        (
            "bambin/transformers",
            include_str!("transformers.scm").replace("PRIMITIVES", &primitives),
        ),
        ("bambin", main.join("\n")),
        ("bambin/scenes", scenes.join("\n")),
        ("bambin/school", school.join("\n")),
    ] {
        engine.register_steel_module(name.to_owned(), text);
    }
}

/// The names of Steel's primitives, between spaces, as a string of Scheme.
fn primitives(engine: &Engine) -> String {
    let globals = engine.symbol_map();
    let names = globals.map().keys().filter_map(|name| name.resolve().strip_prefix("#%prim."));
    format!("{:?}", format!(" {} ", Vec::from_iter(names).join(" ")))
}

/// Defines a table that leads from each spelling of an export that is no macro to all of them.
fn spellings_by_name(objects: &[&str]) -> String {
    let all = words(&MAIN_GROUPS).chain(words(&SCENE_GROUPS)).chain(words(&[Group::School]));
    let values = all.filter(|word| !is_macro(word) && !Id::WORLD_VARIABLES.contains(&word.id()));
    let objects = objects.iter().map(|name| vec![name.to_string()]);
    let mut table = String::new();
    for all in values.map(|word| spellings(&word)).chain(objects) {
        table.extend(all.iter().map(|spelling| format!("'{spelling} '({}) ", all.join(" "))));
    }
    format!("(define %spellings-by-name (hash {table}))")
}

/// Gives each special form a global of its name, which `%check-form` in `module.scm` reads.
fn name_special_forms(engine: &mut Engine) {
    let form = SteelVal::FuncV(|_| {
        let text = "this word is a macro of the module \"bambin\", and is no procedure";
        Err(SteelErr::new(ErrorKind::BadSyntax, text.to_owned()))
    });
    for name in words(&MAIN_GROUPS).filter(is_macro).flat_map(|word| spellings(&word)) {
        if !engine.global_exists(&name) {
            engine.register_value(&name, form.clone());
        }
    }
    engine.register_value(&format!("{HOME}-form"), form);
}

fn is_macro(word: &Word) -> bool {
    word.is_syntax() || WORLD_MAKERS.contains(&word.id())
}

/// A script's `load` is Steel's.
pub(crate) fn words(groups: &[Group]) -> impl Iterator<Item = Word> {
    BUILT_IN.words().filter(|word| groups.contains(&word.group()) && word.id() != Id::LOAD)
}

/// Defines and provides a word in each of its spellings.
fn definition(word: &Word) -> String {
    let (name, is_macro) = (word.name(), is_macro(word));
    let mut text = String::new();
    if is_macro {
        text += &format!("(provide (for-syntax %bambin-{name}))");
    }
    // Steel ends a name at an apostrophe: see `jusqu` in `module.scm`.
    for spelling in spellings(word).iter().filter(|spelling| !spelling.contains('\'')) {
        text += &if is_macro {
            format!(
                r#"(provide (for-syntax {spelling}))
                (define-syntax {spelling}
                  (syntax-rules ()
                    [(_ operand ...)
                     (begin (%bambin-mark-form "{spelling}" %check-form) (%bambin-{name} operand ...))]))"#
            )
        } else {
            let own = format!("({HOME}-global {HOME} '{name})");
            let value = if spelling == name { &own } else { name };
            format!("(provide {spelling}) (define {spelling} {value}) (%bambin-know {spelling})")
        };
    }
    text
}

/// Its name, then its aliases with all or some of their accents.
pub(crate) fn spellings(word: &Word) -> Vec<String> {
    let mut spellings = vec![word.name().to_owned()];
    for alias in word.aliases() {
        let mut starts = vec![String::new()];
        for letter in alias.chars().map(String::from) {
            let mut choices = vec![without_accents(&letter), letter];
            choices.dedup();
            let longer =
                |start: &String| Vec::from_iter(choices.iter().map(|end| start.clone() + end));
            starts = starts.iter().flat_map(longer).collect();
        }
        starts.retain(|spelling| !spellings.contains(spelling));
        spellings.extend(starts);
    }
    spellings
}

/// Those of `bambin-init.scm` too, since Steel compiles a whole script before its `load` runs.
fn objects(world: &World) -> BTreeSet<&str> {
    let opening = format!("({} ", Id::CREER_OBJET);
    let lines = bambin_prelude::INIT.lines();
    let of_init = lines.filter_map(|line| line.strip_prefix(&opening)?.strip_suffix(')'));
    of_init.chain(world.kinds().map(|object| object.name())).collect()
}

/// Whether the name of an object can be a variable, and hides nothing.
fn is_free(engine: &Engine, name: &str) -> bool {
    let is_identifier = |forms: Vec<ExprKind>| matches!(&forms[..], [form] if form.atom_identifier().is_some_and(|read| read.resolve() == name));
    name.starts_with(char::is_alphabetic)
        && name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
        && Engine::emit_ast(name).is_ok_and(is_identifier)
        && !engine.global_exists(name)
        && !engine.in_scope_macros().contains_key(&name.into())
        && !words(&MAIN_GROUPS).any(|word| spellings(&word).iter().any(|spelling| spelling == name))
}
