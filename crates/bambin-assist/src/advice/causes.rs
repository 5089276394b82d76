//! An error that only follows from a misspelt special form, as `que` does in `(tant que …)`.

use bambin_messages::Error;
use bambin_syntax::Node;
use bambin_words::Id;
use bambin_words::runtime::Defines;

use super::case::Case;
use super::fit::{ODD, Sort};
use super::respelling::{Change, respelling};
use super::spaces::joined;
use super::unknown::respelt;

/// How many lists are searched, each of which costs a comparison with every known word.
const MOST_SUSPECTS: usize = 4;

pub(super) fn advise(case: Case<'_>) -> Option<Error> {
    let lexicon = case.lexicon;
    let is_suspect = |list: &Node<'_>| {
        list.head().is_some_and(|head| {
            let is_cut = || head.right().is_some_and(|next| lexicon.is_unknown(next));
            head != case.node && (lexicon.is_unknown(head) || is_cut()) && lexicon.is_operator(head)
        })
    };
    let mut around: Vec<Node<'_>> = case.node.ancestors().take(32).filter(is_suspect).collect();
    around.reverse();
    // `(bond)` is unknown because of `(aprendre bond …)`.
    let names_it = |list: &Node<'_>| {
        let mut words = list.items().take(4).map(|item| item.head().unwrap_or(item));
        case.missing_name().is_some_and(|name| {
            words.any(|word| word.name().is_some_and(|word| word.ends_with(name)))
        })
    };
    let before = lexicon.tree.root().items().filter(|list| names_it(list) && is_suspect(list));
    let mut around = around.into_iter().take(MOST_SUSPECTS);
    around.find_map(|list| misspelt_form(case, list, |_| true)).or_else(|| {
        let defines =
            |word: &str| Id::of(word).and_then(Defines::of).is_some_and(|it| it != Defines::Macro);
        before.take(MOST_SUSPECTS).find_map(|list| misspelt_form(case, list, defines))
    })
}

fn misspelt_form(case: Case<'_>, list: Node<'_>, is_cause: fn(&str) -> bool) -> Option<Error> {
    let (lexicon, head) = (case.lexicon, list.head()?);
    let is_form = |word: &str| {
        lexicon.meaning(word, head.start()).sort() == Sort::Form
            && is_cause(word)
            && case.may_name(word)
    };
    let error = case.error.clone().with_code("unknown-word");
    let case = Case { error: &error, node: head, lexicon };
    if let Some(joined) = joined(lexicon, head) {
        return is_form(&joined.word).then(|| joined.error(case));
    }
    let found = respelling(lexicon, head).filter(|_| lexicon.is_unknown(head))?;
    let is_sure = found.misfit <= ODD || matches!(found.change, Change::Letters);
    (is_form(&found.word) && is_sure).then(|| respelt(case, head, &found))
}
