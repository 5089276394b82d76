//! What a word expects in each place, read from its usage in the table of words.

use bambin_syntax::outline;

use crate::runtime::{ANY, Arity};
use crate::{Group, Word};

const COMPARISONS: [&str; 5] = ["<", ">", "=", "<=", ">="];
const SUMS: [&str; 7] = ["+", "-", "*", "/", "modulo", "quotient", "remainder"];

/// The procedures that only give a value, besides sums and questions.
const PURE: [&str; 27] = [
    "regarder",
    "contenu-du-sac",
    "position",
    "direction",
    "couleur",
    "hasard",
    "plus-proche",
    "vie",
    "energie",
    "contenu-de-la-main",
    "regarder-dans-le-monde",
    "compter-dans-le-monde",
    "couleur-dans-le-monde",
    "abs",
    "min",
    "max",
    "sqrt",
    "expt",
    "round",
    "car",
    "cdr",
    "cons",
    "list",
    "append",
    "reverse",
    "length",
    "string-append",
];

/// A place in a list, by what goes there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slot {
    /// Something to do.
    Action,
    /// A question.
    Condition,
    /// A number.
    Number,
    /// A kind of object.
    Object,
    /// A colour.
    Colour,
    /// A side of the turtle.
    Side,
    /// A point of the compass.
    Direction,
    /// A side or a direction.
    Way,
    /// A category of things, such as `'obstacle`.
    Category,
    /// The name of a variable that exists.
    Variable,
    /// A name that is being defined.
    NewName,
    /// A new name, or a list of a new name and its parameters.
    Header,
    /// The list that follows `let`.
    Bindings,
    /// One item of that list.
    Binding,
    /// One case of `cond`.
    Clause,
    /// Any value.
    Value,
    /// An action or a value.
    Step,
    /// What is not code.
    Data,
}

impl Slot {
    /// The place of an item of the list that stands here, unless that list is a call.
    pub fn inside(self, index: usize) -> Option<Self> {
        Some(match (self, index) {
            (Self::Header, _) | (Self::Binding, 0) => Self::NewName,
            (Self::Bindings, _) => Self::Binding,
            (Self::Binding, _) => Self::Value,
            (Self::Clause, 0) => Self::Condition,
            (Self::Clause, _) => Self::Step,
            (Self::Data, _) => Self::Data,
            _ => return None,
        })
    }

    fn of(operand: &str, word: &Word) -> Self {
        match operand {
            "action" | "autre-action" => Self::Action,
            "condition" | "test" => Self::Condition,
            "expression" | "autre-expression" => Self::Step,
            "n" | "x" | "y" => Self::Number,
            "objet" => Self::Object,
            "couleur" => Self::Colour,
            "côté" if word.group() == Group::Turtle => Self::Side,
            "côté" => Self::Way,
            "direction" => Self::Direction,
            "catégorie" => Self::Category,
            "nom" => match word.name() {
                "apprendre" | "define" => Self::Header,
                "mettre" | "augmenter" | "diminuer" | "set!" => Self::Variable,
                _ => Self::NewName,
            },
            "valeur" if word.name() == "define" => Self::Step,
            "donnée" | "modèle" | "mot" => Self::Data,
            _ if operand.starts_with("((nom") && !operand.contains("syntax") => Self::Bindings,
            _ if operand.starts_with("(test") => Self::Clause,
            _ if operand.starts_with("(paramètre") || operand.starts_with("(nom") => Self::Header,
            _ if operand.starts_with('(') => Self::Data,
            _ => Self::Value,
        }
    }
}

/// What a call is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gives {
    /// It acts.
    Nothing,
    /// Yes or no.
    Answer,
    /// Some other value, and it does nothing else.
    Value,
    /// It may act, or give something, or both.
    Unknown,
}

impl Gives {
    /// What a call of this word gives.
    pub fn of(word: &Word) -> Self {
        match word.name() {
            _ if word.group() == Group::Host => Self::Unknown,
            _ if word.is_action() => Self::Nothing,
            "repeter" | "tant-que" | "jusqu-a" | "toujours" | "apprendre" | "ecrire"
            | "variable" | "mettre" | "augmenter" | "diminuer" | "baisser-crayon"
            | "lever-crayon" | "decrire" | "arreter" | "define" | "set!" | "display"
            | "newline" => Self::Nothing,
            "pas" | "et" | "ou" | "not" | "voir" => Self::Answer,
            name if name.ends_with('?') || COMPARISONS.contains(&name) => Self::Answer,
            name if SUMS.contains(&name) || PURE.contains(&name) => Self::Value,
            _ => Self::Unknown,
        }
    }
}

#[derive(Clone)]
pub struct Signature {
    /// The last one serves for all later operands.
    slots: Vec<Slot>,
    pub arity: Arity,
    pub gives: Gives,
    pub is_form: bool,
    /// Whether the number of operands is known for sure.
    pub is_built_in: bool,
}

impl Signature {
    pub fn own(arity: Arity) -> Self {
        let (slots, gives) = (vec![Slot::Value], Gives::Unknown);
        Self { slots, arity, gives, is_form: false, is_built_in: false }
    }

    /// That of a macro, or of a word that is not known well.
    pub fn free() -> Self {
        Self { slots: vec![Slot::Step], ..Self::own(Arity::new(&(0..=ANY))) }
    }

    pub fn of(word: &Word) -> Self {
        let usage = word.usage();
        let (mut slots, mut written) = (Vec::new(), Arity { least: 0, most: 0 });
        for operand in written_operands(&usage, word) {
            let bare = bare(operand);
            if !bare.is_empty() && !bare.starts_with("(else") {
                slots.push(Slot::of(bare, word));
                written.least += usize::from(!operand.starts_with('['));
                written.most = written.most.saturating_add(1);
            }
            if operand.ends_with('…') || word.name() == "define" {
                written.most = ANY;
            }
        }
        let mut arity = if word.is_syntax() { written } else { word.arity() };
        match word.name() {
            "not" => slots = vec![Slot::Condition],
            // One operand is legal, and never meant.
            "+" | "*" | "et" | "ou" => arity.least = 2,
            name if COMPARISONS.contains(&name) => arity.least = 2,
            "do" => arity.least = 2,
            _ => {}
        }
        if COMPARISONS.contains(&word.name()) || SUMS.contains(&word.name()) {
            slots = vec![Slot::Number];
        }
        Self { slots, arity, gives: Gives::of(word), is_form: word.is_syntax(), is_built_in: true }
    }

    /// The place of an operand, counted from 0. `None` for one too many.
    pub fn slot(&self, index: usize) -> Option<Slot> {
        let slot = self.slots.get(index).or(self.slots.last()).copied().unwrap_or(Slot::Value);
        (index < self.arity.most).then_some(slot)
    }
}

/// An operand of a word, for an editor to offer a place for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Operand {
    /// What the word's usage calls it. It may be empty.
    pub name: String,
    /// What goes there.
    pub slot: Slot,
    /// Whether a call makes sense without it.
    pub is_optional: bool,
    /// Whether any number of the same may follow.
    pub repeats: bool,
}

/// The operands that a word's usage names, and any others that a call needs.
///
/// ```
/// use bambin::signature::{Slot, operands};
///
/// let operands = operands(&bambin::built_in_word("répéter").unwrap());
/// assert_eq!((operands[0].slot, operands[0].repeats), (Slot::Number, false));
/// assert_eq!((operands[1].slot, operands[1].repeats), (Slot::Action, true));
/// ```
pub fn operands(word: &Word) -> Vec<Operand> {
    let (signature, usage) = (Signature::of(word), word.usage());
    let names = written_operands(&usage, word).map(bare).filter(|name| !name.is_empty());
    let names = Vec::from_iter(names);
    let count = names.len().max(signature.arity.least);
    let operand = |index: usize| Operand {
        name: names.get(index).copied().unwrap_or_default().to_owned(),
        slot: signature.slot(index).unwrap_or(Slot::Value),
        is_optional: index >= signature.arity.least,
        repeats: index + 1 == count && signature.arity.most == ANY,
    };
    (0..count).map(operand).collect()
}

fn written_operands<'a>(usage: &'a str, word: &Word) -> impl Iterator<Item = &'a str> + use<'a> {
    let operands = usage.get(1 + word.name().len()..usage.len() - 1).unwrap_or_default();
    outline(operands).forms.into_iter().map(|bytes| &operands[bytes])
}

fn bare(operand: &str) -> &str {
    operand.trim_matches(['[', ']', '…'])
}
