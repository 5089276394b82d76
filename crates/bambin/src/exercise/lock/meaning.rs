//! How a free part can change what the locked part does, without touching its text.

use std::collections::BTreeMap;
use std::ops::Range;

use bambin_messages::error;
use bambin_syntax::{EMPTY_SLOT, Node, Tree};

use super::is_free;
use crate::runtime::Defines;
use crate::signature::{Signature, Slot};
use crate::{Error, Id, Span, World, built_in_word};

/// The words that end the program or jump out of it, and those whose definitions no text shows.
const SHORT_CUTS: [&str; 12] = [
    Id::ARRETER.name(),
    "exit",
    "call-with-current-continuation",
    Id::EVAL.name(),
    Id::DEFINE_SYNTAX.name(),
    Id::LET_SYNTAX.name(),
    Id::LETREC_SYNTAX.name(),
    Id::DEFINE_MACRO.name(),
    Id::DEFMACRO.name(),
    Id::FLUID_LET.name(),
    Id::DEFINE_RECORD_TYPE.name(),
    Id::REQUIRE.name(),
];

/// A name that a free part uses in a way that may get round the locked part.
pub(super) struct Bypass {
    pub(super) name: String,
    span: Span,
    is_redefinition: bool,
}

/// What a form does to a name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Assigned,
    /// It is a parameter or a local variable, of the locked form or of a free one.
    Local {
        is_locked: bool,
    },
    Variable,
    Word,
}

impl Bypass {
    pub(super) fn is_short_cut(&self) -> bool {
        !self.is_redefinition
    }

    pub(super) fn error(self) -> Error {
        let word = self.span.text();
        match self.is_redefinition {
            true => error!("forbidden", "rule-lock-redefined", word),
            false => error!("forbidden", "rule-lock-short-cut", word),
        }
        .at(self.span)
    }
}

pub(super) fn main_spelling(name: &str) -> String {
    built_in_word(name).map_or_else(|| name.to_owned(), |word| word.name().to_owned())
}

fn head(list: Node<'_>) -> Option<Id> {
    Some(built_in_word(list.head_name()?)?.id())
}

/// What the built-in word round a form expects there.
fn slot(form: Node<'_>) -> Option<Slot> {
    Signature::of(&built_in_word(form.parent().head_name()?)?).slot(form.index().checked_sub(1)?)
}

fn binding(name: Node<'_>, free: &[Range<usize>]) -> Option<Binding> {
    let forms = || [name].into_iter().chain(name.ancestors());
    let (depth, (operand, slot)) =
        forms().enumerate().find_map(|(depth, form)| Some((depth, (form, slot(form)?))))?;
    let (binder, is_first) = (operand.parent(), forms().take(depth).all(Node::is_head));
    let defines = head(binder).and_then(Defines::of).filter(|it| is_first && *it != Defines::Macro);
    let local = Binding::Local { is_locked: !is_free(binder, free) };
    match (slot, depth) {
        (Slot::Variable, 0) => Some(Binding::Assigned),
        (Slot::NewName | Slot::Header, 0) if defines == Some(Defines::Value) => {
            let is_procedure = binder.item(2).and_then(head) == Some(Id::LAMBDA);
            Some(if is_procedure { Binding::Word } else { Binding::Variable })
        }
        (Slot::NewName | Slot::Header, _) if defines.is_some() => Some(Binding::Word),
        (Slot::Header, _) | (Slot::NewName | Slot::Bindings, 0) => Some(local),
        (Slot::Bindings, 2) if name.is_head() => Some(local),
        _ => None,
    }
}

/// Whether the word that a `renvoyer` leaves has a locked form after it.
fn skips_locked(name: Node<'_>, free: &[Range<usize>]) -> bool {
    let is_word = |list: &Node<'_>| matches!(head(*list), Some(Id::APPRENDRE | Id::DEFINE));
    let word = name.ancestors().find(is_word).or(name.ancestors().last());
    word.is_some_and(|word| {
        !is_free(word, free)
            && word.descendants().any(|form| form.start() > name.start() && !is_free(form, free))
    })
}

/// Whether the free parts of a starter are about what the turtle does. One that is empty may be,
/// and so may one that calls a word of the starter's own.
pub(super) fn invites_orders(starter: &Tree, free: &[Range<usize>]) -> bool {
    let is_order = |node: Node<'_>| match node.name().map(built_in_word) {
        Some(Some(word)) => word.is_action(),
        Some(None) => node.is_head() || node.text() == EMPTY_SLOT,
        None => false,
    };
    free.iter().any(|part| {
        let held = || starter.root().descendants().filter(|it| part.contains(&it.start()));
        held().next().is_none() || held().any(is_order)
    })
}

/// The first order to the turtle in the free parts of a program, unless `is_asked` excuses it.
pub(super) fn order(
    program: &Tree,
    free: &[Range<usize>],
    is_asked: impl Fn(&str) -> bool,
) -> Option<Error> {
    let is_order = |node: &Node<'_>| {
        let word = node.name().and_then(built_in_word);
        word.is_some_and(|word| word.is_action() && !is_asked(word.name()))
    };
    let order = program.root().descendants().filter(|it| is_free(*it, free)).find(is_order)?;
    Some(error!("forbidden", "rule-lock-order", word = order.text()).at(order.span()))
}

/// The bypasses in the free parts of a program, in the order of its text.
pub(super) fn bypasses(program: &Tree, free: &[Range<usize>], world: &World) -> Vec<Bypass> {
    let names = program.root().descendants().filter(|node| !node.is_data() || is_free(*node, free));
    let names = names.filter_map(|node| Some((node, main_spelling(node.name()?))));
    let (own, locked): (Vec<_>, Vec<_>) = names.partition(|(node, _)| is_free(*node, free));
    let mut meanings = BTreeMap::new();
    for (node, name) in &locked {
        let is_given = built_in_word(name).is_some() || world.knows(name);
        let (bound, _) = meanings.entry(name).or_insert((None, is_given));
        *bound = binding(*node, free).max(*bound);
    }
    let bypass = |(node, name): (Node<'_>, String)| {
        // A variable of the locked part is there to be changed, whatever its name.
        let meaning = meanings.get(&name).and_then(|(bound, is_given)| match bound {
            Some(Binding::Local { .. }) => None,
            Some(Binding::Variable) => *bound,
            _ => (*is_given || *bound == Some(Binding::Word)).then_some(Binding::Word),
        });
        let is_redefinition = match (binding(node, free), meaning) {
            (None | Some(Binding::Local { is_locked: false }), _) | (_, None) => false,
            (Some(Binding::Assigned), meaning) => meaning == Some(Binding::Word),
            _ => true,
        };
        let leaves_early = *name == Id::RENVOYER && skips_locked(node, free);
        (is_redefinition || leaves_early || SHORT_CUTS.contains(&&*name)).then(|| Bypass {
            name,
            span: node.span(),
            is_redefinition,
        })
    };
    own.into_iter().filter_map(bypass).collect()
}
