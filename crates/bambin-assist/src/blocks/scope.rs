//! Which definition each name of a text refers to, in blocks and in code alike.

use std::ops::Range;

use bambin_syntax::{Node, fold};
use bambin_words::runtime::Defines;
use bambin_words::signature::{Slot, operands};
use bambin_words::{Id, Word, built_in_word};

use super::forms::Form;

/// Deeper forms are not looked into, which spares the stack.
const DEEPEST: usize = 100;

/// The bytes of the form that keeps some names to itself.
type Scope = Range<usize>;

/// A place where a name is written.
pub struct Mention {
    /// Folded.
    pub name: String,
    pub bytes: Range<usize>,
    /// Where a definition is known, or the innermost scope of a use.
    scope: Scope,
    /// Whether it stands where a word takes an object or a colour.
    pub is_thing: bool,
}

#[derive(Default)]
pub struct Names {
    definitions: Vec<Mention>,
    uses: Vec<Mention>,
}

impl Names {
    pub fn of(items: &[Node<'_>]) -> Self {
        let mut names = Self::default();
        names.forms(items, &(0..usize::MAX), 0);
        names
    }

    /// The definition whose name starts at that byte.
    pub fn definition_at(&self, start: usize) -> Option<&Mention> {
        self.definitions.iter().find(|it| it.bytes.start == start)
    }

    /// There are none if its scope defines the name twice, since a use may then mean either.
    pub fn uses_of<'a>(&'a self, definition: &'a Mention) -> impl Iterator<Item = &'a Mention> {
        let namesakes = self.definitions.iter().filter(|it| it.name == definition.name);
        let rivals = Vec::from_iter(
            namesakes
                .filter(|it| it.bytes != definition.bytes && holds(&definition.scope, &it.scope)),
        );
        self.uses.iter().filter(move |it| {
            let sees = |definition: &Mention| holds(&definition.scope, &it.scope);
            it.name == definition.name && sees(definition) && !rivals.iter().any(|it| sees(it))
        })
    }

    /// The names that one defined in `scope` would hide or be hidden by: the program's own, and
    /// the built-in words that it uses.
    pub fn taken_in(&self, scope: &Scope) -> Vec<String> {
        let overlaps = |it: &&Mention| holds(scope, &it.scope) || holds(&it.scope, scope);
        let own = self.definitions.iter().filter(overlaps);
        let used = self.uses.iter().filter(|it| holds(scope, &it.scope));
        let mut names = Vec::from_iter(used.map(|it| &it.name));
        names.sort();
        names.dedup();
        names.retain(|name| built_in_word(name).is_some());
        names.into_iter().chain(own.map(|it| &it.name)).cloned().collect()
    }

    pub fn taken_for(&self, name: Node<'_>) -> Vec<String> {
        self.definition_at(name.start()).map_or(Vec::new(), |it| self.taken_in(&it.scope))
    }

    fn forms(&mut self, items: &[Node<'_>], scope: &Scope, depth: usize) {
        items.iter().for_each(|item| self.form(*item, scope, depth));
    }

    fn form(&mut self, item: Node<'_>, scope: &Scope, depth: usize) {
        self.uses.extend(mention(item, scope));
        match item.prefixed() {
            _ if depth > DEEPEST => {}
            // What is set aside follows the program's names, and defines none for it.
            Some(("#;", form)) => self.form(form, &item.bytes(), depth + 1),
            Some(("`", template)) => self.template(template, scope, depth + 1),
            Some(_) => {}
            None => self.list(item, scope, depth + 1),
        }
    }

    fn template(&mut self, item: Node<'_>, scope: &Scope, depth: usize) {
        match item.prefixed() {
            Some(("," | ",@", form)) => self.form(form, scope, depth + 1),
            _ if depth > DEEPEST => {}
            _ => forms_in(item).into_iter().for_each(|it| self.template(it, scope, depth + 1)),
        }
    }

    fn list(&mut self, list: Node<'_>, outer: &Scope, depth: usize) {
        let (all, items, inner) =
            (list.children().filter(|_| list.is_list()), forms_in(list), list.bytes());
        let all = Vec::from_iter(all);
        let word = items.first().and_then(|head| built_in_word(head.spelling()?));
        let (Some(word), [head, first, rest @ ..]) = (word, &items[..]) else {
            return self.forms(&all, outer, depth);
        };
        self.form(*head, outer, depth);
        // What is left to look at, and its scope.
        let (body, scope) = match word.id() {
            Id::QUOTE => return,
            Id::QUASIQUOTE => return self.template(*first, outer, depth),
            id if matches!(Defines::of(id), Some(Defines::Word | Defines::Value)) => {
                let header = forms_in(*first);
                self.define(&[*header.first().unwrap_or(first)], outer);
                self.define(header.get(1..).unwrap_or_default(), &inner);
                (rest, inner)
            }
            Id::LAMBDA => {
                self.define(&[vec![*first], forms_in(*first)].concat(), &inner);
                (rest, inner)
            }
            Id::LET if first.spelling().is_some() && !rest.is_empty() => {
                self.define(&[*first], &inner);
                self.bindings(&forms_in(rest[0]), outer, &inner, depth);
                (&rest[1..], inner)
            }
            Id::LET | Id::DO => {
                self.bindings(&forms_in(*first), outer, &inner, depth);
                (rest, inner)
            }
            Id::LETREC | Id::LETREC_STAR => {
                self.bindings(&forms_in(*first), &inner, &inner, depth);
                (rest, inner)
            }
            Id::LET_STAR => {
                let last = forms_in(*first).into_iter().fold(outer.clone(), |known, binding| {
                    let next = binding.bytes().end..inner.end;
                    self.bindings(&[binding], &known, &next, depth);
                    next
                });
                (rest, last)
            }
            Id::CASE => {
                for clause in rest {
                    self.forms(forms_in(*clause).get(1..).unwrap_or_default(), outer, depth);
                }
                (&items[1..2], outer.clone())
            }
            Id::REPETER | Id::TANT_QUE | Id::JUSQU_A => {
                self.form(*first, outer, depth);
                (rest, inner)
            }
            Id::POUR_CHAQUE if first.spelling().is_some() && !rest.is_empty() => {
                self.define(&[*first], &inner);
                self.form(rest[0], outer, depth);
                (&rest[1..], inner)
            }
            Id::TOUJOURS => (&items[1..], inner),
            _ => {
                self.operands(&word, &items[1..], outer, depth);
                (&[][..], outer.clone())
            }
        };
        self.forms(body, &scope, depth);
        all.iter().filter(|it| it.is_comment()).for_each(|it| self.form(*it, &scope, depth));
    }

    fn operands(&mut self, word: &Word, given: &[Node<'_>], scope: &Scope, depth: usize) {
        let mut slots = operands(word).into_iter().map(|it| it.slot);
        for item in given {
            let is_thing = matches!(slots.next(), Some(Slot::Object | Slot::Colour));
            match mention(*item, scope) {
                Some(name) => self.uses.push(Mention { is_thing, ..name }),
                None => self.form(*item, scope, depth),
            }
        }
    }

    fn define(&mut self, names: &[Node<'_>], scope: &Scope) {
        self.definitions.extend(names.iter().filter_map(|name| mention(*name, scope)));
    }

    /// Each is a name, its value, and in `do` its next value.
    fn bindings(&mut self, bindings: &[Node<'_>], outer: &Scope, inner: &Scope, depth: usize) {
        for binding in bindings {
            if let [name, value, step @ ..] = &forms_in(*binding)[..] {
                self.define(&[*name], inner);
                self.form(*value, outer, depth);
                self.forms(step, inner, depth);
            }
        }
    }
}

fn holds(outer: &Scope, inner: &Scope) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

fn mention(item: Node<'_>, scope: &Scope) -> Option<Mention> {
    let (name, bytes) = (fold(item.spelling()?), item.bytes());
    Some(Mention { name, bytes, scope: scope.clone(), is_thing: false })
}

fn forms_in(list: Node<'_>) -> Vec<Node<'_>> {
    list.items().filter(|_| list.is_list()).collect()
}
