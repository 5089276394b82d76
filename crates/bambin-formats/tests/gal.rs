//! Reading and writing GAL.

use bambin_formats::gal;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Each fault's message key, and the text that it marks.
fn faults(text: &str) -> Vec<String> {
    let faults = gal::read(text).faults.into_iter();
    faults.map(|fault| format!("{} {}", fault.message.key, &text[fault.span])).collect()
}

fn in_state(transitions: &str) -> String {
    format!("A(I){{ * (I): {transitions} }}")
}

#[test]
fn untidy_but_clear_text_loads_without_a_word() {
    let text = "/* a * b */ Move ( Wait ) { *(Wait) tRUE()?move():(Été_2) // rien
        *(Été_2): cell(@,O) & NOT gotpower:(1) (Key(0)) ? :(Wait) | True?1%(Pop;Wizz(_)):() *(1) *() }B(X){*(X)}";
    assert_eq!(faults(text), [""; 0]);
    let automata = gal::read(text).value.unwrap();
    let listed: Vec<_> =
        automata.iter().map(|a| (a.name(), a.initial(), a.transitions())).collect();
    assert_eq!(listed, [("Move", "Wait", 4), ("B", "X", 0)]);
}

#[test]
fn doubtful_text_loads_with_a_warning() {
    let cases = [
        ("!Key(a) & Key(b) :(I)", "gal-precedence-not !Key(a)"),
        ("Key(a) & Key(b) / Key(c) :(I)", "gal-precedence-and Key(a) & Key(b)"),
        ("Closest(E,O) :(I)", "gal-west-adversary Closest(E,O)"),
        ("Cell(F) :(I)", "gal-missing-category Cell"),
        ("Cell(F,Dragon) :(I)", "gal-missing-category Dragon"),
        ("Cell(V) :(I)", "gal-missing-direction Cell"),
        ("Cell(F,V,3,-4) :(I)", "gal-unused-argument 3"),
        ("Key :(I)", "gal-missing-key Key"),
        ("Key(S1) :(I)", "gal-unknown-key S1"),
        ("True ? Move(D) :(I)", "gal-unused-argument D"),
        ("True ? Wait(50%) :(I)", "gal-unused-argument 50%"),
        ("True ? Move(d) :(I)", "gal-unbound d"),
        ("True ? Turn(NE) :(I)", "gal-diagonal-turn NE"),
        ("True ? Add(Stuff,101) :(I)", "gal-too-much-stuff Add"),
        ("Cell($1,$2) & Cell($3,$4) & MyDir($5) :(I)", "gal-too-many-variables $5"),
        ("True ? 60% Pop / 50% Wizz :(I)", "gal-over-100 60% Pop / 50% Wizz"),
        ("True ? -5% Pop :(I)", "gal-negative-percentage -5"),
        ("True :(J)", "gal-undeclared-state (J)"),
        ("Key(a) :(I) * (I)", "gal-state-twice (I)"),
        ("* (J)", "gal-unreachable-state (J)"),
        ("True :(I) | Key(a) :(I)", "gal-transition-after-true Key(a)"),
        ("Key(a) :(I) | Key(a) :()", "gal-transition-repeated Key(a)"),
        ("* () True :(I)", "gal-transition-after-end True"),
        ("} A(J){ * (J)", "gal-automaton-twice A"),
    ];
    for (transitions, warning) in cases {
        assert_eq!(faults(&in_state(transitions)), [warning]);
        assert!(gal::read(&in_state(transitions)).value.is_some());
    }
    assert_eq!(
        faults(&in_state("Key(a) / Key(b) & !Key(c) :(I) | (!Key(a)) & True :(I)")),
        [""; 0]
    );
}

#[test]
fn each_broken_transition_gets_its_own_error() {
    let text = in_state(
        "Cel(F,V) ? Mouve :(I) | Move :(I) | True Move :(I) | True ? Move (I) | True ? 5 Pop :(I)
         | Cell(F V) :(I) | Cell(F,V ? Pop :(I) | True ? Pop : I | True -> Pop :(I) | ? :(I)",
    );
    let expected = [
        "gal-unknown-condition Cel",
        "gal-unknown-action Mouve",
        "gal-action-as-condition Move",
        "gal-expected-question Move",
        "gal-unused-argument I",
        "gal-expected-target |",
        "gal-expected-percent Pop",
        "gal-expected-comma V",
        "gal-unclosed-bracket (",
        "gal-expected-state I",
        "gal-stray -",
        "gal-expected-condition ?",
    ];
    assert_eq!(faults(&text), expected);
    assert_eq!(gal::read(&text).value, None);
}

#[test]
fn what_is_left_open_is_marked_where_it_opens() {
    assert_eq!(faults("A(I){ * (I) B(I){ * (I) }"), ["gal-unclosed-brace {"]);
    assert_eq!(faults("A(I){ * (I) } /* B(I){}"), ["gal-unclosed-comment /*"]);
    assert_eq!(
        faults("A{ * (I) } B(I){ True :(I) }"),
        ["gal-expected-initial {", "gal-expected-star True"]
    );
}

#[test]
fn nesting_is_bounded() {
    let nested = |depth| in_state(&format!("{}True{} :(I)", "(".repeat(depth), ")".repeat(depth)));
    assert!(gal::read(&nested(256)).value.is_some());
    for text in [
        nested(257),
        in_state(&"!".repeat(100_000)),
        in_state(&format!("True ? {}", "(".repeat(100_000))),
    ] {
        assert_eq!(gal::read(&text).faults[0].code, "size-limit");
    }
}

#[test]
fn a_graph_numbers_the_arrows_of_each_state() {
    let text = "Garde(I){ * (I): Key(a) & GotPower ? Hit(L) :(Fin) | True :() * (Fin) }";
    let dot = gal::write_dot(&gal::read(text).value.unwrap());
    assert!(dot.contains("label=\"Garde\";"));
    assert!(dot.contains("state_0_0 -> state_0_1 [label=\"1. Key(a) &amp; GotPower ? Hit(L)\"];"));
    assert!(dot.contains("state_0_0 -> state_0_2 [label=\"2. True ?\"];"));
}

fn token_soup() -> impl Strategy<Value = String> {
    let words = "( ) ( ) { } * : | ? & / ; ! , % ° _ @ $ $1.d d c 90 -1 é /* */ // \n A(I){ *(I) :(I) not \
        opposite True Cell Key Closest Got Move Turn Add Stuff F O E 99999999999";
    let tokens = prop::sample::select(words.split(' ').collect::<Vec<_>>());
    prop::collection::vec(tokens, 0..40)
        .prop_map(|tokens| format!("A(I){{*(I) {}", tokens.join(" ")))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_text_makes_the_reader_panic(text in prop_oneof![
        token_soup(),
        any::<Vec<u8>>().prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
    ]) {
        let parsed = gal::read(&text);
        prop_assert!(parsed.value.is_some() || !parsed.faults.is_empty());
        prop_assert!(parsed.faults.iter().all(|fault| text.get(fault.span.clone()).is_some()));
    }
}
