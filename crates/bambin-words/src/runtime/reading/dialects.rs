//! What the opening of another dialect's file changes in the forms that are read from it.

use bambin_messages::error;
use bambin_syntax::{Piece, pieces};
use rustc_hash::FxHashMap;

use crate::datum::Datum;
use crate::runtime::{Runtime, modules};
use crate::stack::with_room;
use crate::syntax::{Name, Shape, Syntax};
use crate::{Error, Id, Span};

/// The first forms that only a dialect which tells capitals from small letters has.
const CASED_OPENINGS: [&str; 4] = ["use-modules", "define-module", "import", "define-library"];

/// DrRacket's tests are written above the procedures that they call, and run last.
const TESTS: [&str; 2] = ["check-expect", "check-within"];

/// Obeys the headers of a text, and gives its forms as they are to run.
pub(super) fn adapted(
    runtime: &mut Runtime,
    text: &Span,
    mut forms: Vec<Syntax>,
) -> Result<Vec<Syntax>, Error> {
    let first = forms.first().and_then(parts);
    let mut has_case = first.is_some_and(|(head, _)| CASED_OPENINGS.contains(&head));
    for (piece, bytes) in pieces(text.text()) {
        if piece != Piece::Comment {
            break;
        }
        let line = &text.text()[bytes.clone()];
        let Some(dialect) = dialect(line) else { continue };
        has_case |= dialect != "r5rs";
        if !modules::open(runtime, dialect)? {
            let start = text.bytes().start;
            let place = text.source().span(start + bytes.start..start + bytes.end);
            runtime.warn(error!("syntax", "foreign-language", line = line.trim_end()).at(place));
        } else if dialect.starts_with("htdp") {
            forms.sort_by_key(|form| parts(form).is_some_and(|(head, _)| TESTS.contains(&head)));
        }
    }
    if let Some(module) = forms.first().cloned() {
        forms.extend(call_of_main(&module));
        if let Some(unwrapped) = header_and_body(&module) {
            forms.splice(..1, unwrapped);
        }
    }
    if has_case {
        runtime.meter.spend(text.text().len() / 4)?;
        let mut spellings = Spellings::default();
        forms.iter().for_each(|form| spellings.note(form));
        forms = forms.iter().map(|form| spellings.kept_apart(form)).collect();
    }
    Ok(forms)
}

/// The name at the head of a list, and its operands.
pub(super) fn parts(form: &Syntax) -> Option<(&str, &[Syntax])> {
    let (head, operands) = form.items()?.split_first()?;
    Some((head.name()?.text(), operands))
}

/// The dialect that a comment at the top of a text names, if it is a header.
fn dialect(comment: &str) -> Option<&str> {
    if let Some(language) = comment.strip_prefix("#lang") {
        // As in `#lang planet neil/sicp`.
        let language = language.split_whitespace().next_back().unwrap_or_default();
        // The other `scheme/base` is R7RS's.
        return Some(if language == "scheme/base" { "racket/base" } else { language });
    }
    if comment.starts_with("#reader") {
        return Some(if comment.contains("htdp") { "htdp" } else { comment });
    }
    let program = comment.strip_prefix("#!")?;
    ["guile", "mzscheme", "racket"].into_iter().find(|name| program.contains(name))
}

/// MzScheme's module is an opening, then the forms of a file.
fn header_and_body(module: &Syntax) -> Option<Vec<Syntax>> {
    let ("module", [_, language, body @ ..]) = parts(module)? else { return None };
    let is_language = language.name().is_some() || matches!(parts(language), Some(("lib", _)));
    let header = Syntax::list(module.items()?[..3].to_vec(), None, module.span.clone());
    is_language.then(|| [&[header], body].concat())
}

/// Bigloo ends a file by calling the procedure that its module names, with a command line.
fn call_of_main(module: &Syntax) -> Option<Syntax> {
    let ("module", clauses) = parts(module)? else { return None };
    let main = clauses.iter().find_map(|clause| match parts(clause)? {
        ("main", [main]) => Some(main),
        _ => None,
    })?;
    let list = |items| Syntax::list(items, None, main.span.clone());
    let part = |shape| Syntax { shape, span: main.span.clone() };
    let program = part(Shape::Literal(Datum::StringV("bambin".into())));
    let line =
        list(vec![part(Shape::Name(Name::Plain(Id::QUOTE.name().into()))), list(vec![program])]);
    Some(list(vec![main.clone(), line]))
}

/// By folded name, its spelling, or `None` if the text has several, such as `N` and `n`.
#[derive(Default)]
struct Spellings(FxHashMap<Name, Option<Span>>);

impl Spellings {
    fn note(&mut self, form: &Syntax) {
        match &form.shape {
            Shape::Name(name) if is_spelt_out(name, form) => {
                let known = self.0.entry(name.clone()).or_insert_with(|| Some(form.span.clone()));
                known.take_if(|known| known.text() != form.span.text());
            }
            Shape::List(list) | Shape::Vector(list) => {
                list.items.iter().chain(list.tail()).for_each(|it| with_room(|| self.note(it)))
            }
            _ => {}
        }
    }

    /// Only the names that folding would confuse keep their capitals, so the others reach any file.
    fn kept_apart(&self, form: &Syntax) -> Syntax {
        let inner = |item: &Syntax| with_room(|| self.kept_apart(item));
        let span = form.span.clone();
        match &form.shape {
            Shape::Name(name) if is_spelt_out(name, form) && self.0[name].is_none() => {
                Syntax { shape: Shape::Name(Name::Plain(span.text().into())), span }
            }
            Shape::List(list) => {
                Syntax::list(list.items.iter().map(inner).collect(), list.tail().map(inner), span)
            }
            Shape::Vector(list) => Syntax::vector(list.items.iter().map(inner).collect(), span),
            _ => form.clone(),
        }
    }
}

/// Whether a name is written in letters, unlike the `quote` of `'a`.
fn is_spelt_out(name: &Name, form: &Syntax) -> bool {
    form.span.text().eq_ignore_ascii_case(name.text())
}
