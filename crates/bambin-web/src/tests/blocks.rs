use bambin::{Interpreter, Language, Outcome, check_syntax};
use bambin_assist::blocks::{Block, BlockKind, PartKind, Shape, read, write};
use bambin_classroom::TextFile;
use bambin_classroom::opening::{Kind, analyse};
use bambin_syntax::pieces;
use bambin_worlds::{COURSE, EXAMPLES, GAMES};
use proptest::prelude::*;

use crate::blocks::{palette, read_blocks, room, write_blocks};
use crate::setting::{Loaded, Setting};
use crate::text::program;

fn blocks(text: &str) -> Vec<Block> {
    read(text).unwrap().blocks
}

fn tokens(text: &str) -> Vec<&str> {
    pieces(text).map(|(_, bytes)| text[bytes].trim_end()).collect()
}

/// Through JSON, as the page does it.
fn there_and_back(text: &str) -> String {
    write_blocks(&serde_json::to_string(&blocks(text)).unwrap()).unwrap()
}

fn all(blocks: &[Block]) -> Vec<&Block> {
    let mut found = Vec::new();
    for block in blocks {
        found.push(block);
        found.extend(block.parts.iter().flat_map(|part| all(&part.blocks)));
    }
    found
}

fn exercise(name: &str) -> Loaded {
    let lesson = COURSE.iter().find(|lesson| lesson.name == name).unwrap();
    let file = TextFile::new("exercice.scm", lesson.exercise);
    let setting = Setting { kind: Kind::Exercise, file, files: Default::default() };
    Loaded::new(setting, Language::French).unwrap()
}

#[test]
fn every_program_that_we_ship_comes_back_with_its_forms_and_comments() {
    let course = COURSE.iter().flat_map(|lesson| [lesson.solution, lesson.exercise]);
    let examples = EXAMPLES.iter().filter(|example| example.solution_file.ends_with(".scm"));
    let texts = course.chain(examples.map(|it| it.solution)).chain(GAMES.iter().map(|it| it.scene));
    for text in texts {
        assert_eq!(tokens(&there_and_back(text)), tokens(text));
    }
}

#[test]
fn every_exercise_can_be_solved_with_its_palette() {
    for lesson in COURSE.iter().filter(|lesson| !lesson.exercise.contains("(predire-")) {
        let (reading, offered) = (read(lesson.solution).unwrap(), palette(&exercise(lesson.name)));
        for block in all(&reading.blocks) {
            let mut stacked =
                block.parts.iter().filter(|it| it.is_stack()).flat_map(|it| &it.blocks);
            assert!(stacked.all(|it| it.shape == Shape::Statement), "{}", lesson.name);
            assert_ne!(block.kind, BlockKind::Code, "{}: {}", lesson.name, block.text);
            // `ecrire` gains a slot each time one is filled.
            let has_room = |it: &Block| it.parts.len() >= block.parts.len() || it.text == "ecrire";
            let is_same =
                |it: &Block| it.text == block.text && it.shape == block.shape && has_room(it);
            let is_offered = offered.blocks.iter().chain(&reading.words).any(is_same);
            assert!(block.kind != BlockKind::Call || is_offered, "{}: {}", lesson.name, block.text);
            for part in block.parts.iter().filter(|part| !part.text.is_empty()) {
                let menu = offered.menus.iter().find(|menu| menu.kind == part.kind);
                let is_listed =
                    menu.is_none_or(|it| it.choices.iter().any(|it| it.text == part.text));
                assert!(is_listed, "{}: {}", lesson.name, part.text);
            }
        }
    }
}

#[test]
fn the_palette_holds_only_what_has_been_taught_and_counts_what_is_left() {
    let bridge = exercise("08-le-grand-pont");
    let words = Vec::from_iter(palette(&bridge).blocks.into_iter().map(|block| block.text));
    let has = |word: &str| words.iter().any(|it| it == word);
    assert_eq!(["repeter", "raisin", "si"].map(has), [true, false, false]);
    let market = palette(&exercise("27-le-marche")).blocks;
    assert!(market.iter().any(|block| block.text == "pomme"));
    let left = |text| room(&bridge, &program(text));
    assert_eq!(
        ["", "(repeter … …)", "(avancer)(avancer)(avancer)"].map(left),
        [2, 1, -1].map(Some)
    );
}

/// Any of our words with any operands, in any layout, with comments anywhere.
fn any_program() -> impl Strategy<Value = String> {
    let interpreter = Interpreter::new();
    let words = interpreter.words().take(90).map(|word| word.name().to_owned());
    let common = "si si si faire faire repeter apprendre apprendre variable define ecrire f n + \
                  let cond lambda if begin quote RÉPÉTER jusqu'à";
    let head = prop_oneof![
        3 => prop::sample::select(Vec::from_iter(common.split(' ').map(str::to_owned))),
        1 => prop::sample::select(Vec::from_iter(words)),
    ];
    let atoms = [
        "n",
        "f",
        "pomme",
        "3",
        "-1.5",
        "…",
        "oui",
        "#t",
        "#\\(",
        "#\\;",
        "#\\ ",
        "'vide",
        "' a",
        "()",
        "\"\"",
        "\"a ; b\"",
        "\"a\\\"b\"",
        "\"deux\nlignes\"",
        "\"🐢\"",
        "(f n)",
        "(f . n)",
        "#(1 2)",
    ];
    let spaces = [" ", " ", " ", " ", " ", "\n", "\n\n", "\r\n"];
    let comments = [" ; note\n", "\n;;;\n", " #| a\nb |# ", " #;(x) ", " #;… "];
    let asides =
        [" #;(de-cote 1 2 (f n) ; a\n…) ", " #;(de-cote 1 2) ", " #;(valeur-de-cote 1 2 n) "];
    let gap = prop::sample::select([&spaces[..], &comments, &asides].concat());
    let spaced = move |form| {
        let items = prop::collection::vec((gap.clone(), form), 0..5);
        (items, gap.clone()).prop_map(|(items, last): (Vec<(&str, String)>, &str)| {
            String::from_iter(items.iter().flat_map(|(gap, form)| [gap, form.as_str()])) + last
        })
    };
    let inside = spaced.clone();
    let atom = prop::sample::select(atoms.to_vec()).prop_map(str::to_owned);
    let form = atom.prop_recursive(4, 40, 4, move |form| {
        let call = (head.clone(), inside(form.clone()));
        prop_oneof![
            12 => call.prop_map(|(head, operands)| format!("({head}{operands})")),
            1 => inside(form.clone()).prop_map(|items| format!("[{items}]")),
            1 => inside(form.clone()).prop_map(|items| format!("({items})")),
            1 => form.prop_map(|form| format!("`{form}")),
        ]
    });
    spaced(form.boxed())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_generated_program_comes_back_with_its_forms_and_comments(text in any_program()) {
        let written = there_and_back(&text);
        prop_assert_eq!(tokens(&written), tokens(&text));
        prop_assert_eq!(there_and_back(&written), written);
    }

    #[test]
    fn nothing_typed_in_a_block_breaks_the_text(typed in r#"[a-c1 ().;"'#|\\é«{,!]{0,6}"#) {
        let mut tree = blocks("; a\n(apprendre (f n) (ecrire 1 \"a\")) (variable v 0)");
        fn fill(blocks: &mut [Block], typed: &str) {
            for part in blocks.iter_mut().flat_map(|block| &mut block.parts) {
                fill(&mut part.blocks, typed);
                if !part.is_stack() {
                    typed.clone_into(&mut part.text);
                }
            }
        }
        fill(&mut tree, &typed);
        let written = write(tree);
        prop_assert!(check_syntax(&program(&written)).is_ok(), "{}", written);
        prop_assert_eq!(blocks(&written).len(), 3);
    }
}

#[test]
fn text_that_cannot_be_read_has_no_blocks() {
    for text in ["(avancer", "(avancer))", "\"a", "{a}", "#;", "(a . )"] {
        assert_eq!(read_blocks(text, false), "null", "{text}");
    }
}

#[test]
fn a_number_may_have_a_comma_and_a_slip_stays_in_its_slot() {
    for (typed, written, shown) in [
        ("12,5", "12.5", "12.5"),
        ("12,", "12", "12"),
        ("-0,5", "-0.5", "-0.5"),
        ("10 cm", r#""10 cm""#, "10 cm"),
    ] {
        let mut turn = blocks("(tourner-gauche 120)");
        typed.clone_into(&mut turn[0].parts[0].text);
        let text = write(turn);
        assert_eq!(text, format!("(tourner-gauche {written})\n"));
        assert_eq!(blocks(&text)[0].parts[0].text, shown);
    }
    assert_eq!(there_and_back(r#"(avancer "70")"#), "(avancer \"70\")\n");
}

#[test]
fn an_emptied_angle_keeps_its_slot_on_a_sheet() {
    let mut turn = blocks("(tourner-gauche 120)");
    turn[0].parts[0].text.clear();
    let text = write(turn);
    let slots = |is_sheet| {
        let read: serde_json::Value = serde_json::from_str(&read_blocks(&text, is_sheet)).unwrap();
        assert_eq!(write_blocks(&read["blocks"].to_string()).unwrap(), "(tourner-gauche)\n");
        read["blocks"][0]["parts"].as_array().unwrap().len()
    };
    assert_eq!((slots(true), slots(false)), (1, 0));
}

#[test]
fn a_long_or_deep_program_ends_in_a_block_of_code() {
    let long = "(avancer) ; un pas\n".repeat(5000);
    let deep = format!("{}{}", "(repeter 2 ".repeat(100), ")".repeat(100));
    for text in [long, deep] {
        let tree = blocks(&text);
        assert!(all(&tree).len() < 1000);
        assert_eq!(all(&tree).last().unwrap().kind, BlockKind::Code);
        assert_eq!(tokens(&write(tree)), tokens(&text));
    }
}

#[test]
fn a_branch_gains_and_loses_its_faire() {
    let mut tree = blocks("(si (peut-avancer?) (avancer))");
    tree[0].parts[1].blocks.extend(blocks("(reculer)"));
    let written = write(tree);
    assert_eq!(written, "(si (peut-avancer?)\n    (faire\n      (avancer)\n      (reculer)))\n");
    let mut tree = blocks(&written);
    tree[0].parts[1].blocks.remove(0);
    assert_eq!(write(tree), "(si (peut-avancer?) (reculer))\n");
}

#[test]
fn an_empty_slot_is_an_error_at_its_place() {
    for text in ["(repeter 2 (avancer))", "(si oui (avancer))", "(prendre pomme)", "(augmenter n)"]
    {
        for index in 0..blocks(text)[0].parts.len() {
            let mut tree = blocks(text);
            let part = &mut tree[0].parts[index];
            if part.is_optional {
                continue;
            }
            (part.text, part.blocks) = Default::default();
            let written = write(tree);
            let error = Interpreter::new().run(written.as_str()).unwrap_err();
            assert_eq!(error.message(), "Il manque quelque chose ici.", "{written}");
            assert_eq!(error.span().unwrap().text(), "…");
        }
    }
}

#[test]
fn a_renamed_definition_renames_its_uses_but_not_a_parameter_that_hides_it() {
    let mut tree = blocks("(variable n 0) (apprendre (f n) (ecrire n)) (augmenter n) (f n) ; n");
    tree[0].parts[0].text = "mon score".to_owned();
    tree[1].parts[0].text = "dire".to_owned();
    let written = write(tree);
    let wanted = "(variable mon-score 0) (apprendre (dire n) (ecrire n)) (augmenter mon-score) \
                  (dire mon-score) ; n";
    assert_eq!(tokens(&written), tokens(wanted));
    let mut tree = blocks(&written);
    tree[1].parts[1].text = "mot".to_owned();
    assert!(write(tree).contains("(apprendre (dire mot) (ecrire mot))"));
}

#[test]
fn a_value_keeps_its_shape_among_statements() {
    let tree = blocks("(variable n 0) (repeter 3 (+ n 1))");
    let body = &tree[1].parts[1];
    assert_eq!((body.kind, body.blocks[0].shape), (PartKind::Body, Shape::Value));
    assert_eq!(body.blocks[0].range, Some((26, 33)));
}

fn outcome(text: &str) -> Outcome {
    Interpreter::new().run(text).unwrap()
}

#[test]
fn a_stack_set_aside_keeps_its_place_and_neither_runs_nor_counts() {
    let text = "(+ 1 2)\n\n#;(de-cote 240 80\n  (repeter … …)\n  ; plus tard\n  (avancer))\n";
    let tree = blocks(text);
    let [x, y, body] = &tree[1].parts[..] else { panic!("three parts") };
    assert_eq!((tree[1].kind, &*x.text, &*y.text), (BlockKind::Aside, "240", "80"));
    assert_eq!(Vec::from_iter(body.blocks.iter().map(|it| &it.text)), ["repeter", "; ", "avancer"]);
    assert_eq!(there_and_back(text), text);
    assert_eq!(outcome(text), Outcome::Finished);
    let bridge = exercise("08-le-grand-pont");
    assert_eq!(room(&bridge, &program(text)), Some(1));
    let advice = analyse(bridge.builder(), &program("#;(de-cote 1 2 (si …) (f))")).diagnostics;
    assert!(advice.is_empty(), "{advice:?}");
}

#[test]
fn a_value_set_aside_is_still_a_value() {
    let shape = |text| blocks(text)[0].parts[2].blocks[0].shape;
    let texts = ["#;(valeur-de-cote 1 2 (f))", "#;(de-cote 1 2 (f))"];
    assert_eq!(texts.map(shape), [Shape::Value, Shape::Statement]);
}

#[test]
fn any_other_skipped_form_stays_where_it_is() {
    for text in ["#;(avancer)", "#;(de-cote x 2 (avancer))", "(repeter 2 #;(de-cote 1 2 (f)) (g))"]
    {
        assert!(all(&blocks(text)).iter().all(|it| it.kind != BlockKind::Aside), "{text}");
    }
}

#[test]
fn an_emptied_second_branch_keeps_its_place_and_does_nothing() {
    let mut tree = blocks("(si non (arreter) (arreter)) 3");
    tree[0].parts[2].blocks.clear();
    let written = write(tree);
    assert_eq!(outcome(&written), Outcome::Finished);
    let mut tree = blocks(&written);
    assert!(tree[0].parts[2].blocks.is_empty());
    tree[0].parts[2].blocks = blocks("4");
    assert_eq!(tokens(&write(tree)), tokens("(si non (arreter) 4) 3"));
}

#[test]
fn a_stack_that_holds_only_a_note_is_still_empty() {
    let mut tree = blocks("(repeter 2 ; note\n…)");
    tree[0].parts[1].blocks.extend(blocks("(avancer)"));
    assert_eq!(tokens(&write(tree)), tokens("(repeter 2 ; note\n(avancer))"));
}

/// Each `@` is the first definition's name, and must follow it. Each `n` must not.
#[test]
fn renaming_follows_scope_into_code_that_has_no_block() {
    for uses in [
        "(let ((a @)) (+ a @))",
        "(let ((n @)) n) @",
        "(let* ((a @) (n @) (b n)) n)",
        "(let n ((a @)) (n a))",
        "(letrec ((n (lambda () (n)))) n)",
        "(do ((n @ (+ n 1))) ((> n 3)) n)",
        "(cond ((> @ 1) (augmenter @)) [else @])",
        "(case @ ((n) @))",
        "(lambda (a . n) n) (lambda n n) (lambda (a) @)",
        "'n '(n) (quote n) `(n ,@) \"n\" ; n",
        "(repeter @ (variable n 1) (ecrire n)) (ecrire @)",
        "(apprendre f (si oui (variable n 1)) n) (apprendre g @)",
        "(prendre @) #;(de-cote 1 2 (ecrire @)) #;(de-cote 1 2 (variable n 1) n)",
    ] {
        let text = format!("(variable @ 0) {uses}");
        let mut tree = blocks(&text.replace('@', "n"));
        tree[0].parts[0].text = "total".to_owned();
        assert_eq!(tokens(&write(tree)), tokens(&text.replace('@', "total")));
    }
}

#[test]
fn a_renamed_local_variable_leaves_its_namesakes_alone() {
    let mut tree = blocks("(apprendre f (variable n 1) n) (apprendre g (variable n 2) n) n");
    tree[0].parts[2].blocks[0].parts[0].text = "a".to_owned();
    let wanted = "(apprendre f (variable a 1) a) (apprendre g (variable n 2) n) n";
    assert_eq!(tokens(&write(tree)), tokens(wanted));
}

#[test]
fn a_renamed_copy_of_a_definition_leaves_the_uses_to_the_original() {
    let mut tree = blocks("(apprendre f 1) (apprendre f 2) (f)");
    tree[1].parts[0].text = "g".to_owned();
    assert_eq!(tokens(&write(tree)), tokens("(apprendre f 1) (apprendre g 2) (f)"));
}

#[test]
fn an_object_keeps_its_name_when_a_variable_that_hid_it_is_renamed() {
    let mut tree = blocks("(variable poussin 0) (si (objet-ici? poussin) (augmenter poussin))");
    (tree[0].parts[0].text, tree[0].parts[0].hides_thing) = ("n".to_owned(), true);
    let wanted = "(variable n 0) (si (objet-ici? poussin) (augmenter n))";
    assert_eq!(tokens(&write(tree)), tokens(wanted));
}

#[test]
fn a_name_is_taken_only_where_it_would_clash() {
    let tree = blocks("(variable a 0) (apprendre (f b) (max b later)) (apprendre (g c) c)");
    let is_taken = |block: usize, part: usize| {
        let taken = &tree[block].parts[part].taken;
        ["a", "b", "c", "f", "max", "later"].map(|name| taken.iter().any(|it| it == name))
    };
    assert_eq!(is_taken(0, 0), [true, true, true, true, true, false]);
    assert_eq!(is_taken(2, 1), [true, false, true, true, false, false]);
}

#[test]
fn free_play_compares_with_egal() {
    let file = TextFile::new("monde.wld", "Robot 1 1 E 0");
    let setting = Setting { kind: Kind::Free, file, files: Default::default() };
    let offered = palette(&Loaded::new(setting, Language::French).unwrap()).blocks;
    let shape = |word: &str| offered.iter().find(|it| it.text == word).map(|it| it.shape);
    assert_eq!(["egal?", "="].map(shape), [Some(Shape::Condition), None]);
}

#[test]
fn lists_and_functions_have_blocks() {
    let text = "(apprendre (somme l) (variable s 0) (pour-chaque n l (augmenter s n)) (renvoyer s))
        (variable notes (liste 12 (hasard 1 20))) (ajouter notes (arrondi (× pi (÷ 7 2)) 1))
        (si (≤ (élément 1 notes) (longueur notes)) (ecrire (racine (reste (somme notes) 7))))";
    assert_eq!(tokens(&there_and_back(text)), tokens(text));
    let program = read(text).unwrap();
    assert!(all(&program.blocks).iter().all(|block| block.kind != BlockKind::Code));
    assert_eq!(program.variables, ["l", "s", "n", "notes"]);
    assert_eq!(program.words[0].shape, Shape::Value);

    let mut cycle = blocks("(pour-chaque n n (ecrire n))");
    cycle[0].parts[0].text = "note".to_owned();
    assert_eq!(write(cycle), "(pour-chaque note n (ecrire note))\n");
}
