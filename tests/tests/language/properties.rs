//! Laws that hold for any input, on seeded random cases.

use std::time::Duration;

use bambin::{Interpreter, Limits, Source, Value, World};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn hurried() -> Interpreter {
    Interpreter::builder()
        .limits(Limits::default().time(Some(Duration::from_millis(2))).memory(8 << 20))
        .build()
}

/// Any nesting of any words and a few values.
fn programs() -> impl Strategy<Value = String> {
    let words: Vec<String> =
        Interpreter::new().words().map(|word| word.name().to_owned()).collect();
    let atoms = [
        "x",
        "f",
        "0",
        "1",
        "-1",
        "1/2",
        "2.5",
        "+nan.0",
        "99999999999999999999",
        "\"a\"",
        "#\\a",
        "'(1 2)",
        "'x",
        "#(1)",
        "()",
        "...",
        "else",
    ];
    let leaf = prop_oneof![1 => prop::sample::select(words.clone()), 4 => prop::sample::select(atoms.map(String::from).to_vec())];
    leaf.prop_recursive(4, 24, 4, move |inner| {
        (prop::sample::select(words.clone()), prop::collection::vec(inner, 0..4))
            .prop_map(|(word, operands)| format!("({word} {})", operands.join(" ")))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 64, ..ProptestConfig::default() })]

    #[test]
    fn no_bytes_make_the_reader_panic(
        files in prop::collection::vec(prop_oneof![any::<Vec<u8>>(), r#"[()\[\]#\\|;"'`,@. a1é\n]{0,24}"#.prop_map(String::into_bytes)], 32),
    ) {
        let mut bambin = hurried();
        for bytes in files {
            if let Err(error) = Source::decode("p.scm", &bytes).and_then(|source| bambin.run(source)) {
                prop_assert_ne!(error.code(), "internal");
                prop_assert!(error.span().is_some() && error.draw(false).contains('×'));
            }
        }
    }

    #[test]
    fn no_word_fails_inside_whatever_it_is_given(programs in prop::collection::vec(programs(), 64)) {
        let mut bambin = hurried();
        for program in programs {
            if let Err(error) = bambin.eval::<Value>(format!("(define x 3) (define (f . a) a) {program}")) {
                prop_assert_ne!(error.code(), "internal", "{}", program);
                prop_assert!(error.span().is_some() && error.draw(false).contains('×'), "{}", program);
            }
        }
    }

    #[test]
    fn revenir_n_restores_the_pose(moves in prop::collection::vec(prop::sample::select(vec!["(avancer)", "(tourner-droite)", "(tourner-gauche)"]), 0..40)) {
        let mut bambin = Interpreter::builder().world(World::board(4, 4).unwrap()).build();
        let start = bambin.world().turtle();
        let done = moves.into_iter().filter(|action| bambin.run(*action).is_ok()).count();
        bambin.run(format!("(revenir {done})")).unwrap();
        prop_assert_eq!(bambin.world().turtle(), start);
    }

    #[test]
    fn whole_numbers_agree_with_rust(a in any::<i64>(), b in prop_oneof![any::<i64>(), -3..3_i64]) {
        let found: Vec<String> = hurried().eval(format!("(map (lambda (f) (number->string (f {a} {b}))) (list + - *))")).unwrap();
        let (a, b) = (i128::from(a), i128::from(b));
        prop_assert_eq!(found, [a + b, a - b, a * b].map(|result| result.to_string()));
    }
}
