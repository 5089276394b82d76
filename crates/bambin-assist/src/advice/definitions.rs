//! The names that a text defines, found by their look alone, and where each can be used.

use bambin_syntax::{Node, Tree};
use bambin_words::Id;
use bambin_words::runtime::{Arity, Defines};
use rustc_hash::FxHashMap;

use crate::ids::Ids;

/// Later definitions of one name are ignored, so that a look-up stays quick.
const MOST_OF_ONE_NAME: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Defined {
    Word(Arity),
    Variable,
    Parameter,
    Object,
    Macro,
}

#[derive(Clone, Copy)]
pub(super) struct Definition<'a> {
    pub(super) what: Defined,
    pub(super) name: Node<'a>,
    /// The whole `apprendre`, `variable` or `let`.
    pub(super) form: Node<'a>,
    /// The list outside which the name means nothing. `None` for a global.
    pub(super) scope: Option<Node<'a>>,
}

#[derive(Default)]
pub(super) struct Definitions<'a> {
    all: Vec<Definition<'a>>,
    by_name: FxHashMap<&'a str, Vec<Definition<'a>>>,
}

impl<'a> Definitions<'a> {
    pub(super) fn of(tree: &'a Tree) -> Self {
        let mut definitions = Self::default();
        for form in tree.root().descendants().filter(|node| node.is_list() && !node.is_data()) {
            if let (Some(keyword), Some(target)) = (form.head_id(), form.item(1)) {
                definitions.read(form, keyword, target);
            }
        }
        definitions
    }

    fn read(&mut self, form: Node<'a>, keyword: Id, target: Node<'a>) {
        let mut add = |what, name, scope| self.add(Definition { what, name, form, scope });
        let local = || form.ancestors().take(8).find(|list| !is_transparent(*list));
        let (name, parameters) = (target.head().unwrap_or(target), target.items().skip(1));
        match (Defines::of(keyword), keyword) {
            (Some(Defines::Word), _) => add(Defined::Word(arity(parameters)), name, None),
            (Some(Defines::Value), _) => {
                let lambda = form.item(2).filter(|value| value.head_id() == Some(Id::LAMBDA));
                let what = match lambda.and_then(|lambda| lambda.item(1)) {
                    _ if target.is_list() => Defined::Word(arity(parameters)),
                    Some(list) if list.is_list() => Defined::Word(arity(list.items())),
                    _ => Defined::Variable,
                };
                add(what, name, local());
            }
            (Some(Defines::Macro), _) => add(Defined::Macro, name, local()),
            (_, Id::CREER_OBJET) => return add(Defined::Object, target, None),
            (_, Id::POUR_CHAQUE) => return add(Defined::Parameter, target, Some(form)),
            (_, Id::LAMBDA) => add(Defined::Parameter, name, Some(form)),
            (_, Id::LET | Id::LET_STAR | Id::LETREC | Id::LETREC_STAR | Id::DO) => {
                add(Defined::Parameter, target, Some(form));
                let bindings = if target.is_list() { Some(target) } else { form.item(2) };
                let names = bindings.into_iter().flat_map(Node::items).filter_map(Node::head);
                return names.for_each(|name| add(Defined::Parameter, name, Some(form)));
            }
            _ => return,
        }
        target.items().skip(1).for_each(|name| add(Defined::Parameter, name, Some(form)));
    }

    fn add(&mut self, definition: Definition<'a>) {
        let Some(name) = definition.name.name() else { return };
        let others = self.by_name.entry(name).or_default();
        if others.len() < MOST_OF_ONE_NAME {
            others.push(definition);
            self.all.push(definition);
        }
    }

    pub(super) fn all(&self) -> &[Definition<'a>] {
        &self.all
    }

    pub(super) fn named(&self, name: &str) -> &[Definition<'a>] {
        self.by_name.get(name).map_or(&[], Vec::as_slice)
    }

    /// The one that the name most likely stands for at that byte: the innermost local, or else the
    /// last global above, or else the first below.
    pub(super) fn visible(&self, name: &str, at: usize) -> Option<Definition<'a>> {
        let all = || self.named(name).iter();
        let globals = || all().filter(|it| it.scope.is_none());
        let local = all().rfind(|it| it.scope.is_some_and(|scope| scope.holds(at)));
        local.or(globals().rfind(|it| it.form.start() < at)).or(globals().next()).copied()
    }
}

/// Whether a definition in this list belongs to the list round it.
fn is_transparent(list: Node<'_>) -> bool {
    matches!(list.head_id(), Some(Id::BEGIN | Id::FAIRE | Id::SI | Id::IF | Id::WHEN | Id::UNLESS))
}

fn arity<'a>(parameters: impl Iterator<Item = Node<'a>>) -> Arity {
    let names: Vec<&str> = parameters.map_while(Node::name).collect();
    match names.iter().position(|name| *name == ".") {
        Some(dot) => Arity::of_procedure(dot + 1, true),
        None => Arity::of_procedure(names.len(), false),
    }
}
