//! Sections 4 and 5: expressions and definitions.

use crate::runtime::{Entry, Keyword};

const LET: &str = "((nom valeur)…) expression…";
const LET_SYNTAX: &str = "((nom (syntax-rules …))…) expression…";

pub(in crate::words) const WORDS: &[Entry] = &[
    Entry::syntax("define", "nom valeur", Keyword::Define),
    Entry::syntax("lambda", "(paramètre…) expression…", Keyword::Lambda),
    Entry::syntax("set!", "nom valeur", Keyword::Set),
    Entry::syntax("begin", "expression…", Keyword::Begin),
    Entry::syntax("delay", "expression", Keyword::Delay),
    Entry::syntax("if", "test expression [autre-expression]", Keyword::If),
    Entry::syntax("cond", "(test expression…)… [(else expression…)]", Keyword::Cond),
    Entry::syntax("case", "clé ((valeur…) expression…)… [(else expression…)]", Keyword::Case),
    Entry::syntax("and", "test…", Keyword::And),
    Entry::syntax("or", "test…", Keyword::Or),
    Entry::syntax("when", "test expression…", Keyword::When),
    Entry::syntax("unless", "test expression…", Keyword::Unless),
    Entry::syntax("let", LET, Keyword::Let),
    Entry::syntax("let*", LET, Keyword::LetStar),
    Entry::syntax("letrec", LET, Keyword::Letrec),
    Entry::syntax("letrec*", LET, Keyword::LetrecStar),
    Entry::syntax("do", "((nom début [suite])…) (test expression…) action…", Keyword::Do),
    Entry::syntax("quote", "donnée", Keyword::Quote),
    Entry::syntax("quasiquote", "modèle", Keyword::Quasiquote),
    Entry::syntax("unquote", "expression", Keyword::Unquote),
    Entry::syntax("unquote-splicing", "expression", Keyword::Unquote),
    Entry::syntax(
        "define-syntax",
        "nom (syntax-rules (mot…) (motif modèle)…)",
        Keyword::DefineSyntax,
    ),
    Entry::syntax("let-syntax", LET_SYNTAX, Keyword::LetSyntax),
    Entry::syntax("letrec-syntax", LET_SYNTAX, Keyword::LetrecSyntax),
    Entry::syntax("define-macro", "(nom paramètre…) expression…", Keyword::DefineMacro).library(),
    Entry::syntax("defmacro", "nom (paramètre…) expression…", Keyword::Defmacro).library(),
    Entry::syntax("fluid-let", LET, Keyword::Library).library(),
    Entry::syntax(
        "define-record-type",
        "nom (créer champ…) test? (champ lire [changer!])…",
        Keyword::Library,
    )
    .library(),
    Entry::syntax("syntax-rules", "(mot…) (motif modèle)…", Keyword::SyntaxRules),
];
