//! Writing some globals as the definitions that make them again.

use bambin_prelude::{Definition, Feature, Reach};
use rustc_hash::FxHashSet;
use steel::gc::shared::ShareableMut;

use super::Recipes;
use crate::datum::{Custom, Datum, Style, custom, halves, is_nil, print};
use crate::formats::{string, symbol};
use crate::runtime::worlds::is_world;
use crate::runtime::{Binding, Runtime, address};
use crate::stack::with_room;
use crate::syntax::{Macro, Recipe, Rules, Scope, Shape, Syntax};
use crate::{Id, Limits, Source, Word, number};

const DEFINE: Id = Id::DEFINE;
const DEFINE_MACRO: Id = Id::DEFINE_MACRO;
const DEFINE_SYNTAX: Id = Id::DEFINE_SYNTAX;
const LAMBDA: Id = Id::LAMBDA;
const LET: Id = Id::LET;
const SYNTAX_RULES: Id = Id::SYNTAX_RULES;

/// A bound on the parts of one value, which may be circular.
const MOST_PARTS: usize = 100_000;

/// The name under which a taught word is written when it is not a global's whole value.
const LOCAL_WORD: &str = "ce-mot";

/// The form that defines one global. Macros sort first, since the others may use them.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Written {
    pub is_value: bool,
    pub name: String,
    pub code: String,
    /// Whether a part of it was written before, so that the code makes two where there was one.
    pub is_shared: bool,
}

/// The wanted globals in order, and the files in which their procedures were written.
///
/// The error is the name of one that holds what no code can make again, such as a record.
pub fn definitions(
    runtime: &Runtime,
    recipes: Recipes<'_>,
    is_wanted: &dyn Fn(&str) -> bool,
) -> Result<Vec<(Written, Vec<Source>)>, String> {
    let mut writer = CodeWriter::new(recipes);
    let mut all = Vec::new();
    // The world gives these their values.
    let is_worlds = |name: &str, binding: &Binding| match (Id::of(name), binding) {
        (Some(Id::MONDE), Binding::Value(value)) => is_world(value),
        (id, _) => matches!(id, Some(Id::LIMITE_X | Id::LIMITE_Y)),
    };
    for global in runtime
        .globals
        .to_save()
        .filter(|it| is_wanted(&it.name) && !is_worlds(&it.name, &it.binding))
    {
        let name = global.name.to_string();
        writer.parts = 0;
        let code = writer.definition(&name, &global.binding).ok_or_else(|| name.clone())?;
        let is_value = matches!(global.binding, Binding::Value(_));
        let is_shared = std::mem::take(&mut writer.is_shared);
        all.push((Written { is_value, name, code, is_shared }, std::mem::take(&mut writer.files)));
    }
    all.sort_by(|(one, _), (other, _)| one.cmp(other));
    Ok(all)
}

/// An expression that gives a value, unless it holds a procedure of the program's.
pub fn expression(value: &Datum) -> Option<String> {
    CodeWriter::new(&|_| None).value(value, 0)
}

/// The forms that give these names the meanings that the libraries now give them.
pub fn openings<'a>(runtime: &Runtime, names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let used = Vec::from_iter(names.flat_map(Definition::named).map(Definition::feature));
    let (opened, is_scheme) = runtime.globals.opened();
    let required = opened.iter().filter(|feature| used.contains(feature));
    let mut forms = Vec::from_iter(required.map(|it| format!("(require '{})", it.id())));
    // Some libraries open at a program's first `define` of a procedure.
    if is_scheme && used.iter().any(|it: &Feature| it.reach() == Reach::Scheme) {
        forms.push(format!("({DEFINE} ({LOCAL_WORD}) #t)"));
    }
    forms
}

struct CodeWriter<'a> {
    recipes: Recipes<'a>,
    /// The addresses of the parts that have been written.
    seen: FxHashSet<usize>,
    is_shared: bool,
    files: Vec<Source>,
    parts: usize,
}

impl<'a> CodeWriter<'a> {
    fn new(recipes: Recipes<'a>) -> Self {
        Self { recipes, seen: FxHashSet::default(), is_shared: false, files: Vec::new(), parts: 0 }
    }

    fn is_new(&mut self, part: &Datum) -> bool {
        let is_new = address(part).is_none_or(|it| self.seen.insert(it));
        self.is_shared |= !is_new;
        is_new
    }

    fn definition(&mut self, name: &str, binding: &Binding) -> Option<String> {
        match binding {
            Binding::Value(value) => match (self.recipes)(value) {
                Some(recipe) if recipe.is_word && recipe.captures.is_empty() => {
                    self.procedure(&recipe, Some(name))
                }
                _ => Some(format!("({DEFINE} {name} {})", self.value(value, 0)?)),
            },
            Binding::Macro(rules) => Some(match &**rules {
                Macro::Procedure(it) => format!("({DEFINE_MACRO} {name} {})", self.value(it, 0)?),
                Macro::Rules(it) => format!("({DEFINE_SYNTAX} {name} {})", self.rules(it)?),
            }),
            _ => None,
        }
    }

    fn value(&mut self, datum: &Datum, depth: usize) -> Option<String> {
        self.parts += 1;
        (self.parts <= MOST_PARTS && depth < Limits::default().nesting / 4).then_some(())?;
        let recipes = self.recipes;
        let is_whole = matches!(datum, Datum::StringV(_) | Datum::Closure(_) | Datum::Boxed(_))
            || matches!(custom(datum).as_deref(), Some(Custom::Vector(_)));
        let is_new = !is_whole || self.is_new(datum);
        let mut pair = datum;
        while let Some((_, tail)) = halves(pair).filter(|_| self.is_new(pair)) {
            pair = tail;
        }
        let mut inner = |datum: &Datum| with_room(|| self.value(datum, depth + 1));
        if halves(datum).is_some() {
            let (mut items, mut rest) = (Vec::new(), datum);
            while let Some((head, tail)) = halves(rest) {
                items.push(inner(head)?);
                rest = tail;
            }
            let list = format!("(list {})", items.join(" "));
            return Some(if is_nil(rest) {
                list
            } else {
                format!("(append {list} {})", inner(rest)?)
            });
        }
        match (datum, custom(datum).as_deref()) {
            (Datum::Void, _) => Some(format!("({} #f #f)", Id::IF)),
            (Datum::SymbolV(name), _) => Some(symbol(name)),
            (Datum::StringV(text), _) => Some(string(text)),
            // Procedures capture and change it, and two copies of it would part ways.
            (Datum::Boxed(cell), _) => inner(&cell.read()).filter(|_| is_new),
            (Datum::Closure(closure), _) => {
                let recipe = recipes(datum)?;
                let captures = recipe.captures.iter().zip(closure.captures());
                let captures =
                    captures.map(|(name, it)| Some(format!("({} {})", name.text(), inner(it)?)));
                let captures = joined(captures)?;
                let procedure = match recipe.is_word {
                    true => format!("{} {LOCAL_WORD}", self.procedure(&recipe, Some(LOCAL_WORD))?),
                    false => self.procedure(&recipe, None)?,
                };
                Some(format!("({LET} ({captures}) {procedure})"))
            }
            (_, Some(Custom::Vector(items))) => {
                Some(format!("(vector {})", joined(items.iter().map(inner))?))
            }
            (_, Some(Custom::Procedure(_))) => Word::of(datum).map(|word| word.name().to_owned()),
            (_, Some(Custom::World(None))) => Some(Id::MONDE.to_string()),
            _ if is_nil(datum) => Some("'()".to_owned()),
            _ => literal(datum),
        }
    }

    /// A `define` of that name, which `renvoyer` may leave, or else a `lambda`.
    fn procedure(&mut self, recipe: &Recipe, name: Option<&str>) -> Option<String> {
        (recipe.scope == Scope::Global).then_some(())?;
        self.files.extend(recipe.body.first().map(|form| form.span.source().clone()));
        let (fixed, body) = (forms(&recipe.parameters)?, forms(&recipe.body)?);
        let rest = recipe.rest.as_ref().and_then(form);
        let dotted = rest.as_ref().map(|rest| format!(" . {rest}")).unwrap_or_default();
        Some(match (name, rest) {
            (Some(name), _) => {
                format!("({DEFINE} ({}{dotted}) {body})", format!("{name} {fixed}").trim_end())
            }
            (None, Some(rest)) if fixed.is_empty() => format!("({LAMBDA} {rest} {body})"),
            (None, _) => format!("({LAMBDA} ({fixed}{dotted}) {body})"),
        })
    }

    fn rules(&mut self, rules: &Rules) -> Option<String> {
        (!matches!(rules.scope, Scope::Module(_))).then_some(())?;
        self.files.extend(rules.rules.first().map(|(_, template)| template.span.source().clone()));
        let ellipsis = if &*rules.ellipsis == "..." { "" } else { &rules.ellipsis };
        let literals = joined(rules.literals.iter().map(|name| Some(name.text().to_string())))?;
        let rule =
            |(pattern, template)| Some(format!("((_ . {}) {})", form(pattern)?, form(template)?));
        let all = joined(rules.rules.iter().map(|(pattern, template)| rule((pattern, template))))?;
        Some(format!("({SYNTAX_RULES} {ellipsis} ({literals}) {all})"))
    }
}

fn joined(parts: impl Iterator<Item = Option<String>>) -> Option<String> {
    Some(parts.collect::<Option<Vec<_>>>()?.join(" "))
}

fn forms(all: &[Syntax]) -> Option<String> {
    joined(all.iter().map(|it| with_room(|| form(it))))
}

/// It is written from its parts, since a macro may have made it.
fn form(syntax: &Syntax) -> Option<String> {
    match &syntax.shape {
        Shape::Literal(datum) => literal(datum),
        Shape::Name(name) => Some(name.text().to_string()),
        Shape::Vector(list) => Some(format!("#({})", forms(&list.items)?)),
        Shape::List(list) => Some(match list.tail() {
            Some(tail) => format!("({} . {})", forms(&list.items)?, form(tail)?),
            None => format!("({})", forms(&list.items)?),
        }),
    }
}

fn literal(datum: &Datum) -> Option<String> {
    let mut text = String::new();
    match datum {
        Datum::BoolV(_) | Datum::CharV(_) | Datum::StringV(_) => {
            print(datum, Style::Write, usize::MAX, &mut text).then_some(text)
        }
        _ => number::to_text(datum, 10),
    }
}
