//! A name that the program has taken from a word or an object, and still uses in the old sense.

use bambin_messages::{Error, message};
use bambin_syntax::Node;
use bambin_words::signature::Slot;
use bambin_words::{Group, Id};

use super::case::Case;
use super::definitions::{Defined, Definition};
use super::fit::{RARE, Sort, call_misfit, misfit};
use super::lexicon::Meaning;
use crate::ids::Ids;

pub(super) fn advise(case: Case<'_>) -> Option<Error> {
    let head = case.node.head()?;
    match case.error.code() {
        "not-a-procedure" => called_variable(case, head),
        "wrong-count" => redefined_word(case, head),
        "wrong-type" => head.following().take(8).find_map(|operand| hidden_constant(case, operand)),
        _ => None,
    }
}

/// `(apprendre avancer (repeter 2 (avancer)))`, which never ends.
pub(super) fn endless(case: Case<'_>) -> Option<Error> {
    let is_apprendre = |list: &Node<'_>| list.head_id() == Some(Id::APPRENDRE);
    let lesson = case.node.ancestors().chain([case.node]).find(is_apprendre)?;
    let target = lesson.item(1)?;
    let name = target.head().unwrap_or(target);
    let word =
        case.lexicon.environment.word(name.name()?).filter(|word| word.group() == Group::Turtle)?;
    let mut inside = lesson.descendants();
    inside.find(|node| *node != target && node.head_name() == name.name())?;
    let message = message!("hidden-by-itself", word = word.name(), line = name.line());
    Some(case.say(message).with_note(name.span(), message!("note-definition")))
}

fn called_variable(case: Case<'_>, head: Node<'_>) -> Option<Error> {
    let (lexicon, name) = (case.lexicon, head.name()?);
    matches!(lexicon.meaning_of(head), Meaning::Variable).then_some(())?;
    let is_word = |it: &Definition<'_>| matches!(it.what, Defined::Word(_));
    if lexicon.environment.word(name).is_some_and(|word| !word.is_constant())
        || lexicon.definitions.named(name).iter().any(is_word)
    {
        return Some(hiding(case, head));
    }
    if case.error.key() == "nothing-as-procedure" {
        return Some(case.error.clone());
    }
    let error = case.say(message!("variable-in-brackets", word = head.text()));
    Some(if case.node.item_count() == 1 {
        error
    } else {
        error.with_help(message!("help-word-first"))
    })
}

fn redefined_word(case: Case<'_>, head: Node<'_>) -> Option<Error> {
    let lexicon = case.lexicon;
    matches!(lexicon.meaning_of(head), Meaning::Taught(_)).then_some(())?;
    let hidden =
        lexicon.environment.word(head.name()?).filter(|word| word.group() != Group::Scheme);
    let hidden = hidden.filter(|word| lexicon.environment.is_advisable(word));
    let operands = lexicon.sorts(head.following());
    let signature = Meaning::BuiltIn(hidden?).signature()?;
    (call_misfit(&signature, &operands, Slot::Step) <= RARE).then(|| hiding(case, head))
}

/// `(poser fleur)`, where `fleur` is now a variable or a taught word.
fn hidden_constant(case: Case<'_>, operand: Node<'_>) -> Option<Error> {
    let (lexicon, name) = (case.lexicon, operand.name()?);
    let definition = lexicon.definitions.visible(name, operand.start());
    let is_object = lexicon.environment.world.kinds().any(|object| object.name() == name);
    let hidden = match lexicon.environment.word(name) {
        _ if is_object => Sort::Constant(Slot::Object),
        word => Meaning::BuiltIn(word.filter(|word| word.is_constant())?).sort(),
    };
    let is_own = definition.is_some_and(|it| it.what != Defined::Object)
        || matches!(lexicon.meaning_of(operand), Meaning::Variable | Meaning::Taught(_));
    let place = lexicon.place(operand);
    let is_wanted = !matches!(place, Slot::Value | Slot::Step) && misfit(place, hidden) == 0;
    (is_own && is_wanted).then(|| hiding(case, operand))
}

fn hiding(case: Case<'_>, name: Node<'_>) -> Error {
    let definition = name.name().and_then(|it| case.lexicon.definitions.visible(it, name.start()));
    // At the prompt, the definition is in an earlier text.
    let (word, line) = (name.text(), definition.map_or(0, |it| it.name.line()));
    let error = case.say(match (case.lexicon.meaning_of(name), definition.map(|it| it.what)) {
        (Meaning::Taught(_), _) => message!("hidden-by-word", word, line),
        (_, Some(Defined::Parameter)) => message!("hidden-by-parameter", word, line),
        _ => message!("hidden-by-variable", word, line),
    });
    let Some(definition) = definition else { return error };
    error.with_note(definition.name.span(), message!("note-definition"))
}
