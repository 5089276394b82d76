//! The table of words against everything that a program can name, and against the docs.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use bambin::{Files, Group, Interpreter, Language};
use bambin_prelude::{Feature, Reach};

/// The index of the report, then what we add for old programs.
const SCHEME: &str = "* + - / < <= = > >= abs acos and angle append apply asin assoc assq assv atan begin boolean?
    caaaar caaadr caaar caadar caaddr caadr caar cadaar cadadr cadar caddar cadddr caddr cadr
    call-with-current-continuation call-with-input-file call-with-output-file call-with-values car case
    cdaaar cdaadr cdaar cdadar cdaddr cdadr cdar cddaar cddadr cddar cdddar cddddr cdddr cddr cdr ceiling
    char->integer char-alphabetic? char-ci<=? char-ci<? char-ci=? char-ci>=? char-ci>? char-downcase
    char-lower-case? char-numeric? char-ready? char-upcase char-upper-case? char-whitespace? char<=? char<?
    char=? char>=? char>? char? close-input-port close-output-port complex? cond cons cos current-input-port
    current-output-port define define-syntax delay denominator display do dynamic-wind eof-object? eq? equal?
    eqv? eval even? exact->inexact exact? exp expt floor for-each force gcd if imag-part inexact->exact inexact?
    input-port? integer->char integer? interaction-environment lambda lcm length let let* let-syntax letrec
    letrec-syntax list list->string list->vector list-ref list-tail list? log magnitude make-polar
    make-rectangular make-string make-vector map max member memq memv min modulo negative? newline not
    null-environment null? number->string number? numerator odd? open-input-file open-output-file or
    output-port? pair? peek-char port? positive? procedure? quasiquote quote quotient rational? rationalize read
    read-char real-part real? remainder reverse round scheme-report-environment set! set-car! set-cdr! sin sqrt
    string string->list string->number string->symbol string-append string-ci<=? string-ci<? string-ci=?
    string-ci>=? string-ci>? string-copy string-fill! string-length string-ref string-set! string<=? string<?
    string=? string>=? string>? string? substring symbol->string symbol? syntax-rules tan transcript-off
    transcript-on truncate unquote unquote-splicing values vector vector->list vector-fill! vector-length
    vector-ref vector-set! vector? with-input-from-file with-output-to-file write write-char zero?

    1+ 1- -1+ call/cc error flush-output force-output letrec* provide require slib:error unless when

    add1 any append! append-map arithmetic-shift ash assert atom? bit-count bitwise-and bitwise-ior
    bitwise-not bitwise-or bitwise-xor call-with-input-string call-with-output-string close-port cons*
    copy-list define-macro define-record-type defmacro delete delete-duplicates every exit filter find
    find-if fluid-let fold fold-left fold-right format gensym gentemp get-output-string integer-length iota
    last last-pair list* list-copy list-head list-index logand logbit? logcount logior lognot logtest logxor
    make-list merge nconc nreverse open-input-string open-output-string random read-line reduce
    reduce-init remove remove-if remove-if-not reverse! some sort sort! string-downcase string-index
    string-upcase sub1 with-input-from-string with-output-to-string";

/// The ways to reach a name: directly, through `eval`, and through a macro's template.
fn is_reachable(bambin: &mut Interpreter, name: &str) -> [bool; 3] {
    let programs = [
        format!("(list {name})"),
        format!("(eval (string->symbol \"{name}\"))"),
        format!("(let-syntax ((m (syntax-rules () ((_) (list {name}))))) (m))"),
    ];
    programs
        .map(|program| bambin.run(program).err().is_none_or(|error| error.code() != "unknown-word"))
}

#[test]
fn a_program_reaches_the_table_and_r5rs_and_nothing_else() {
    // Advice would compare each unknown name with every word.
    let mut bambin = Interpreter::builder().advise_only(["avancer"]).build();
    let spellings = |word: bambin::Word| {
        word.aliases()
            .iter()
            .map(|alias| alias.to_string())
            .chain([word.name().to_owned()])
            .collect::<Vec<_>>()
    };
    let scheme: BTreeSet<String> = SCHEME.split_whitespace().map(String::from).collect();
    let listed: BTreeSet<String> =
        bambin.words().filter(|word| word.group() == Group::Scheme).flat_map(spellings).collect();
    assert_eq!(listed.difference(&scheme).next(), None);

    let definitions = || Feature::all().flat_map(Feature::definitions);
    let given =
        definitions().filter(|it| it.is_public() && it.feature().reach() == Reach::Everywhere);
    let given = given.map(|it| it.name().to_owned());
    let expected: BTreeSet<String> =
        bambin.words().flat_map(spellings).chain(scheme).chain(given).collect();
    let steel = steel::steel_vm::engine::Engine::new_base();
    let steels_own: Vec<String> =
        steel.globals().iter().map(|name| name.resolve().to_lowercase()).collect();
    let preludes_own = bambin_prelude::ON_DEMAND
        .iter()
        .chain([&bambin_prelude::LIBRARY])
        .flat_map(|text| text.split(['(', ')', ' ', '\n']))
        .filter(|name| name.starts_with('%'));
    let keywords =
        ["require-builtin", "return!", "%plain-let", "%condition", "%help", "#%prim.command"];
    let suspects: BTreeSet<&str> = steels_own
        .iter()
        .chain(&expected)
        .map(String::as_str)
        .chain(preludes_own)
        .chain(definitions().map(|it| -> &str { it.name() }))
        .chain(keywords)
        .collect();
    assert!(suspects.contains("spawn-process") && suspects.len() > 2 * expected.len());
    for name in suspects {
        let reached = is_reachable(&mut bambin, name);
        // The reader refuses a name that starts with `#`, which leaves `eval`.
        let tried = if name.starts_with('#') { &reached[1..2] } else { &reached[..] };
        assert!(
            tried.iter().all(|reached| *reached == expected.contains(name)),
            "{name}: {reached:?}"
        );
    }
}

#[derive(Default)]
struct Memory(std::collections::BTreeMap<String, Vec<u8>>);

impl Files for Memory {
    fn read(&mut self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        self.0.read(path, limit)
    }

    fn write(&mut self, path: &str, contents: &[u8]) -> io::Result<()> {
        self.0.insert(path.to_owned(), contents.to_vec());
        Ok(())
    }
}

#[test]
fn each_of_bambins_words_has_help_and_an_example_that_runs() {
    for word in Interpreter::new().words().filter(|word| word.group() != Group::Scheme) {
        assert!(!word.help(Language::French).contains("langage Scheme"), "{word:?} has no help");
        let Some(example) = word.example() else {
            assert!(word.is_constant(), "{word:?} has no example");
            continue;
        };
        let gal = ("garde.gal".to_owned(), b"Garde(A){ * (A): True ? Turn :(A) }".to_vec());
        let builder = Interpreter::builder().input("3".as_bytes());
        let mut bambin = builder.files(Memory([gal].into())).build();
        bambin.run(r#"(load "bambin-init.scm")"#).unwrap();
        assert!(example.contains(word.name()), "{example}");
        if word.works_in(bambin.world()) {
            bambin.run(example).unwrap();
        }
        let word = word.on_sheet().unwrap_or(word);
        if !word.works_in(bambin.world()) {
            assert!(
                !word.help(Language::French).contains("langage Scheme"),
                "{word:?} has no help"
            );
            bambin.run(format!("(creer-monde 'feuille) {}", word.example().unwrap())).unwrap();
        }
    }
}

/// `BAMBIN_UPDATE_DOCS=1 cargo test --workspace reference` rewrites the pages.
#[test]
fn the_reference_pages_match_the_table() {
    for (language, page) in [(Language::English, "words.md"), (Language::French, "fr/mots.md")] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs").join(page);
        let expected = bambin::internal::word_reference(language);
        if std::env::var_os("BAMBIN_UPDATE_DOCS").is_some() {
            std::fs::write(&path, &expected).unwrap();
        }
        assert!(std::fs::read_to_string(path).unwrap() == expected, "docs/{page} is out of date");
    }
}
