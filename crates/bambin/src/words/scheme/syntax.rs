//! Sections 4 and 5: expressions and definitions.

use crate::lowering::forms::{bindings, conditionals, definitions, quotation};
use crate::words::entry::Entry;

const LET: &str = "((nom valeur)…) expression…";
const LET_SYNTAX: &str = "((nom (syntax-rules …))…) expression…";

pub(in crate::words) const WORDS: &[Entry] = &[
    Entry::syntax("define", "nom valeur", definitions::define),
    Entry::syntax("lambda", "(paramètre…) expression…", definitions::lambda),
    Entry::syntax("set!", "nom valeur", definitions::set),
    Entry::syntax("begin", "expression…", definitions::begin),
    Entry::syntax("delay", "expression", definitions::delay),
    Entry::syntax("if", "test expression [autre-expression]", conditionals::if_),
    Entry::syntax("cond", "(test expression…)… [(else expression…)]", conditionals::cond),
    Entry::syntax("case", "clé ((valeur…) expression…)… [(else expression…)]", conditionals::case),
    Entry::syntax("and", "test…", conditionals::and),
    Entry::syntax("or", "test…", conditionals::or),
    Entry::syntax("when", "test expression…", conditionals::when),
    Entry::syntax("unless", "test expression…", conditionals::when),
    Entry::syntax("let", LET, bindings::let_),
    Entry::syntax("let*", LET, bindings::let_star),
    Entry::syntax("letrec", LET, bindings::letrec),
    Entry::syntax("letrec*", LET, bindings::letrec),
    Entry::syntax("do", "((nom début [suite])…) (test expression…) action…", bindings::do_),
    Entry::syntax("quote", "donnée", quotation::quote),
    Entry::syntax("quasiquote", "modèle", quotation::quasiquote),
    Entry::syntax("unquote", "expression", quotation::unquote),
    Entry::syntax("unquote-splicing", "expression", quotation::unquote),
    Entry::syntax(
        "define-syntax",
        "nom (syntax-rules (mot…) (motif modèle)…)",
        definitions::define_syntax,
    ),
    Entry::syntax("let-syntax", LET_SYNTAX, definitions::let_syntax),
    Entry::syntax("letrec-syntax", LET_SYNTAX, definitions::let_syntax),
    Entry::syntax("syntax-rules", "(mot…) (motif modèle)…", definitions::out_of_place),
];
