//! Sections 4 and 5: expressions and definitions.

use crate::runtime::word::{Gives, Operand, Slot};
use crate::runtime::{ANY, Entry, Keyword};
use crate::words::operands::{ACTION, CONDITION, DATA, HEADER, NEW_NAME, VALUE, VARIABLE};

const EXPRESSION: Operand = Operand::new("expression", Slot::Step);
const BODY: Operand = EXPRESSION.one_or_more();
const TEST: Operand = CONDITION.named("test");
const CLAUSE: Operand = Operand::new("(test expression…)", Slot::Clause);
const ELSE: Operand = CLAUSE.named("(else expression…)").optional();
const PARAMETERS: Operand = HEADER.named("(paramètre…)");
const BINDINGS: Operand = Operand::new("((nom valeur)…)", Slot::Bindings);
const MACROS: Operand = DATA.named("((nom (syntax-rules …))…)");

pub(in crate::words) const WORDS: &[Entry] = words![
    DEFINE = Entry::syntax("define", &[HEADER, EXPRESSION.named("valeur")], Keyword::Define)
        .counts(2..=ANY)
        .giving(Gives::Nothing),
    LAMBDA = Entry::syntax("lambda", &[PARAMETERS, BODY], Keyword::Lambda),
    SET = Entry::syntax("set!", &[VARIABLE, VALUE], Keyword::Set).giving(Gives::Nothing),
    BEGIN = Entry::syntax("begin", &[BODY], Keyword::Begin),
    DELAY = Entry::syntax("delay", &[EXPRESSION], Keyword::Delay),
    IF = Entry::syntax(
        "if",
        &[TEST, EXPRESSION, EXPRESSION.named("autre-expression").optional()],
        Keyword::If
    ),
    COND = Entry::syntax("cond", &[CLAUSE.one_or_more(), ELSE], Keyword::Cond),
    CASE = Entry::syntax(
        "case",
        &[
            VALUE.named("clé"),
            DATA.named("((valeur…) expression…)").one_or_more(),
            DATA.named(ELSE.name).optional()
        ],
        Keyword::Case
    ),
    AND = Entry::syntax("and", &[TEST.one_or_more()], Keyword::And),
    OR = Entry::syntax("or", &[TEST.one_or_more()], Keyword::Or),
    WHEN = Entry::syntax("when", &[TEST, BODY], Keyword::When),
    UNLESS = Entry::syntax("unless", &[TEST, BODY], Keyword::Unless),
    LET = Entry::syntax("let", &[BINDINGS, BODY], Keyword::Let),
    LET_STAR = Entry::syntax("let*", &[BINDINGS, BODY], Keyword::LetStar),
    LETREC = Entry::syntax("letrec", &[BINDINGS, BODY], Keyword::Letrec),
    LETREC_STAR = Entry::syntax("letrec*", &[BINDINGS, BODY], Keyword::LetrecStar),
    DO = Entry::syntax(
        "do",
        &[BINDINGS.named("((nom début [suite])…)"), CLAUSE, ACTION.zero_or_more()],
        Keyword::Do
    ),
    QUOTE = Entry::syntax("quote", &[DATA], Keyword::Quote),
    QUASIQUOTE = Entry::syntax("quasiquote", &[DATA.named("modèle")], Keyword::Quasiquote),
    UNQUOTE = Entry::syntax("unquote", &[EXPRESSION], Keyword::Unquote),
    UNQUOTE_SPLICING = Entry::syntax("unquote-splicing", &[EXPRESSION], Keyword::Unquote),
    DEFINE_SYNTAX = Entry::syntax(
        "define-syntax",
        &[NEW_NAME, DATA.named("(syntax-rules (mot…) (motif modèle)…)")],
        Keyword::DefineSyntax
    ),
    LET_SYNTAX = Entry::syntax("let-syntax", &[MACROS, BODY], Keyword::LetSyntax),
    LETREC_SYNTAX = Entry::syntax("letrec-syntax", &[MACROS, BODY], Keyword::LetrecSyntax),
    DEFINE_MACRO = Entry::syntax(
        "define-macro",
        &[HEADER.named("(nom paramètre…)"), BODY],
        Keyword::DefineMacro
    )
    .library(),
    DEFMACRO =
        Entry::syntax("defmacro", &[NEW_NAME, PARAMETERS, BODY], Keyword::Defmacro).library(),
    FLUID_LET = Entry::syntax("fluid-let", &[BINDINGS, BODY], Keyword::Library).library(),
    DEFINE_RECORD_TYPE = Entry::syntax(
        "define-record-type",
        &[
            NEW_NAME,
            DATA.named("(créer champ…)"),
            VALUE.named("test?"),
            DATA.named("(champ lire [changer!])").one_or_more()
        ],
        Keyword::Library
    )
    .library(),
    SYNTAX_RULES = Entry::syntax(
        "syntax-rules",
        &[DATA.named("(mot…)"), DATA.named("(motif modèle)").one_or_more()],
        Keyword::SyntaxRules
    ),
];
