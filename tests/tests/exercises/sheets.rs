//! `monde-final` on a sheet.

use bambin::Language;
use bambin::draw::{self, Difference, Ink, Screen};
use bambin::exercise::Checker;
use proptest::prelude::*;

use crate::{checker, end};

const TRIANGLE: &str = "(baisser-crayon) (repeter 3 (avancer 150) (tourner-gauche 120))";

fn drawing(model: &str) -> Checker {
    checker(&format!("(preparer (creer-monde 'feuille)) (monde-final \"La figure\" {model})"))
}

/// `passed`, or what the goal says is wrong.
fn told(checker: &mut Checker, program: &str) -> String {
    let trial = checker.replay(program, 1).unwrap().trial;
    assert_eq!(trial.error, None);
    trial.goals[0].detail.clone().unwrap_or("passed".to_owned())
}

#[test]
fn only_the_ink_counts_and_the_first_difference_is_told() {
    let mut triangle = drawing(TRIANGLE);
    for (program, expected) in [
        (
            "(aller-a 75 130) (baisser-crayon) (aller-a 150 0) (aller-a 0 0) (aller-a 75 130)",
            "passed",
        ),
        ("(aller-a 0 0.49) @", "passed"),
        ("@ @ (avancer 20) (lever-crayon) (avancer 500)", "passed"),
        ("(aller-a 0 -0.51) @", "Il manque un trait noir entre (0, 0) et (150, 0)."),
        ("@ (reculer 20)", "Il y a un trait en trop entre (0, 0) et (-20, 0)."),
        (
            "@ (lever-crayon) (reculer 9) (baisser-crayon) (reculer 0.1)",
            "Il y a un trait en trop entre (-9, 0) et (-9.1, 0).",
        ),
        (
            "(avancer 30) (baisser-crayon) (avancer 120) (aller-a 75 129.9) (aller-a 0 0)",
            "Il manque un trait noir entre (0, 0) et (30, 0).",
        ),
        (
            "(baisser-crayon vert) (avancer 150)",
            "Le trait entre (0, 0) et (150, 0) est vert et non noir.",
        ),
        ("(baisser-crayon vert) (avancer 70) (revenir) @", "passed"),
        (
            "@ (baisser-crayon vert) (avancer 70)",
            "Il y a un trait en trop entre (0, 0) et (70, 0).",
        ),
    ] {
        assert_eq!(told(&mut triangle, &program.replace('@', TRIANGLE)), expected, "{program}");
    }
}

#[test]
fn a_model_that_adds_no_ink_to_the_axes_asks_for_a_place() {
    let axes = "(preparer (creer-monde 'feuille) (tracer-dans-le-monde -99 0 99 0 noir))";
    let with_axes = |model: &str| checker(&format!("{axes} (monde-final \"a\" {model})"));
    let mut point = with_axes("(aller-a 30 40)");
    assert_eq!(end(point.check("(aller-a 30 0) (aller-a 30 40)")), "passed");
    assert_eq!(end(point.check("(aller-a 40 30)")), "unmet");
    assert_eq!(end(point.check("(baisser-crayon) (aller-a 30 40)")), "unmet");
    assert_eq!(told(&mut with_axes(TRIANGLE), &format!("{TRIANGLE} (tourner-droite)")), "passed");
}

#[test]
fn a_drawing_is_one_even_in_a_world_where_nothing_is_left_to_draw() {
    let line = "(baisser-crayon) (avancer 100) (lever-crayon)";
    let clauses = format!(
        "(essais 8) (monde-final \"a\" {line})
         (preparer (creer-monde 'feuille) (tracer-dans-le-monde 0 0 (* 100 (hasard 2)) 0 noir))"
    );
    let (mut original, (_, mut copy)) = (checker(&clauses), crate::handout::copy(&clauses, line));
    let ink = |seed| original.world(seed).unwrap().sheet().unwrap().stroke_count();
    assert_eq!(std::collections::BTreeSet::from_iter((1..=8).map(ink)), [0, 1].into());
    for checker in [&mut original, &mut copy] {
        assert_eq!(end(checker.check("(baisser-crayon) (avancer 100) (reculer 30)")), "passed");
    }
}

#[test]
fn a_written_point_may_be_rounded_as_the_sheet_gives_it() {
    let goal = "(but \"a\" (a-ecrit? (* 50 (racine 3))))";
    let mut on_sheet = checker(&format!("(preparer (creer-monde 'feuille)) {goal}"));
    let height = "(tourner-gauche 60) (avancer 100) (ecrire (cadr (position)))";
    assert_eq!(end(on_sheet.check(height)), "passed");
    assert_eq!(end(on_sheet.check("(ecrire 86.6025)")), "unmet");
    assert_eq!(end(checker(goal).check("(ecrire 86.60254)")), "unmet");
}

#[test]
fn a_pen_that_stayed_up_is_told() {
    let mut triangle = drawing(TRIANGLE);
    for (program, is_told) in [("(avancer 150)", true), ("(avancer 150) (baisser-crayon)", false)] {
        let detail = told(&mut triangle, program);
        assert_eq!(detail.contains("crayon est resté levé"), is_told, "{detail}");
    }
}

#[test]
fn the_turtle_is_compared_where_the_model_has_no_ink_or_asks_for_it() {
    let mut walk = drawing("(tourner-gauche 30) (avancer 100)");
    assert_eq!(told(&mut walk, "(aller-a 86.6 50) (s-orienter 390)"), "passed");
    assert_eq!(
        told(&mut walk, "(aller-a 86 50)"),
        "La tortue est en (86, 50) au lieu de (86.6, 50)."
    );
    assert_eq!(
        told(&mut walk, "(aller-a 86.6 50)"),
        "La direction de la tortue est 0° au lieu de 30°."
    );
    let mut both = drawing(&format!("(comparer traits position) {TRIANGLE}"));
    assert_eq!(end(both.check(format!("{TRIANGLE} (avancer 5)"))), "unmet");
}

#[test]
fn a_score_follows_the_length_that_is_right_less_the_length_that_is_wrong() {
    let mut triangle = drawing(TRIANGLE);
    let mut percent = |program: &str| {
        let report = triangle.check(format!("(baisser-crayon) {program}")).unwrap();
        (100.0 * triangle.score(&report).unwrap()).round()
    };
    assert_eq!(percent("(avancer 150)"), 17.0);
    assert_eq!(percent("(repeter 150 (avancer 1))"), 17.0);
    assert_eq!(percent("(repeter 2 (avancer 150) (tourner-gauche 120))"), 33.0);
    assert_eq!(percent("(repeter 4 (avancer 150) (tourner-gauche 90))"), 0.0);
    assert_eq!(percent("(repeter 360 (avancer 200) (reculer 200) (tourner-gauche 1))"), 0.0);
}

#[test]
fn pictures_show_the_model_and_mark_the_differences() {
    let mut triangle = drawing(TRIANGLE);
    let start = triangle.world(1).unwrap();
    assert!(draw::svg(&start, Language::French).contains("class=\"model\""));
    let program = "(baisser-crayon) (avancer 150) (tourner-gauche 120) (avancer 150) (tourner-gauche 60) (avancer 120) (lever-crayon) (aller-a -100 -100)";
    let run = triangle.replay(program, 1).unwrap();
    let differences = run.differences();
    assert!(matches!(differences.all[..], [Difference::MissingInk(_), Difference::ExtraInk(_)]));
    assert_eq!(differences.position, Some(6));
    let picture = draw::svg(&run.end, Language::French);
    assert!(picture.contains("class=\"missing\"") && picture.contains("class=\"extra\""));
    let [start, end] = [&start, &run.end].map(|it| Screen::new(Ink::Plain).lines(it, 60, 30));
    insta::assert_snapshot!([start, end].concat().join("\n"));
}

#[test]
fn goals_and_rules_know_the_actions_of_a_sheet() {
    let mut walk = checker(
        "(preparer (creer-monde 'feuille) (avancer 5))
         (but \"Tout\" (equal? (actions) '(avancer reculer tourner-gauche tourner-droite aller-a s-orienter revenir)))",
    );
    let program = "(avancer 1) (reculer 1) (tourner-gauche 270) (tourner-droite 1) (aller-a 0 0) (s-orienter 0) (revenir)";
    assert_eq!(end(walk.check(program)), "passed");
    assert_eq!(end(walk.check("(revenir)")), "nothing-to-undo");
    let mut no_jump =
        checker("(preparer (creer-monde 'feuille)) (mots-interdits reculer) (but \"Rien\" oui)");
    assert_eq!(end(no_jump.check("(reculer 3)")), "forbidden");
}

type Segment = [[f64; 2]; 2];

fn program(segments: &[Segment]) -> String {
    let draw = |[[x, y], [last_x, last_y]]: &Segment| {
        format!("(lever-crayon) (aller-a {x} {y}) (baisser-crayon) (aller-a {last_x} {last_y})\n")
    };
    segments.iter().map(draw).collect()
}

/// Each stroke in pieces, cut at those shares, and each piece with a number that orders and turns it.
fn recut(figure: &[Segment], cuts: &[(f64, u32)]) -> Vec<Segment> {
    let mut pieces = Vec::new();
    for (rank, [from, to]) in figure.iter().enumerate() {
        let mut cuts = Vec::from_iter(cuts.iter().copied().skip(rank).step_by(figure.len()));
        cuts.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut start = *from;
        for (share, number) in cuts.into_iter().chain([(1.0, rank as u32)]) {
            let end = [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
            pieces.push((number, if number % 2 == 0 { [start, end] } else { [end, start] }));
            start = end;
        }
    }
    pieces.sort_by_key(|(number, _)| *number);
    pieces.into_iter().map(|(_, piece)| piece).collect()
}

/// The furthest that a point of `one` lies from `other`, to a twentieth of a unit, the slow way.
fn furthest(one: &[Segment], other: &[Segment]) -> f64 {
    let distance = |[x, y]: [f64; 2], [[x1, y1], [x2, y2]]: &Segment| {
        let (run, rise) = (x2 - x1, y2 - y1);
        let share =
            (((x - x1) * run + (y - y1) * rise) / (run * run + rise * rise)).clamp(0.0, 1.0);
        (x1 + share * run - x).hypot(y1 + share * rise - y)
    };
    let points = one.iter().flat_map(|[from, to]| {
        let along = |step| {
            [0, 1].map(|axis| from[axis] + f64::from(step) / 600.0 * (to[axis] - from[axis]))
        };
        (0..=600).map(along)
    });
    let nearest = |point| other.iter().map(|it| distance(point, it)).fold(f64::MAX, f64::min);
    points.map(nearest).fold(0.0, f64::max)
}

/// Small figures on a coarse grid, so that strokes often meet, cross and overlap.
fn figures() -> impl Strategy<Value = Vec<Segment>> {
    let point = || [-4..=4, -4..=4].prop_map(|point: [i32; 2]| point.map(|it| f64::from(it) * 5.0));
    let segment = [point(), point()].prop_filter("a stroke has a length", |[from, to]| from != to);
    prop::collection::vec(segment, 1..9)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(96))]

    #[test]
    fn cutting_reversing_and_reordering_change_no_verdict_and_moving_a_stroke_does(
        figure in figures(),
        cuts in prop::collection::vec((0.0..1.0, any::<u32>()), 0..24),
        chosen in any::<prop::sample::Index>(),
        angle in 0.0..std::f64::consts::TAU,
    ) {
        let mut checker = drawing(&program(&figure));
        let mut passes = |figure: &[Segment]| checker.check(program(figure)).unwrap().passed;
        prop_assert!(passes(&figure) && passes(&recut(&figure, &cuts)));
        for length in [0.4, 0.7, 2.0] {
            let mut moved = figure.clone();
            let shifted = |[x, y]: [f64; 2]| [x + length * angle.cos(), y + length * angle.sin()];
            moved[chosen.index(figure.len())] = chosen.get(&figure).map(shifted);
            // Other strokes may cover both the old place and the new one.
            let apart = furthest(&figure, &moved).max(furthest(&moved, &figure));
            if !(0.44..0.51).contains(&apart) {
                prop_assert_eq!(passes(&moved), apart < 0.5);
                prop_assert_eq!(passes(&recut(&moved, &cuts)), apart < 0.5);
            }
        }
    }
}

#[test]
fn a_hidden_figure_lies_under_no_sheet() {
    let mut checker = checker(&format!(
        "(modele-cache) (preparer (creer-monde 'feuille)) (monde-final \"La figure\" {TRIANGLE})"
    ));
    let run = checker.replay("(baisser-crayon) (avancer 70)", 1).unwrap();
    for world in [&checker.world(1).unwrap(), run.trace.start(), &run.end] {
        assert!(world.sheet().unwrap().guide().is_none());
    }
    assert!(run.differences().all.is_empty());
    assert!(run.trial.goals[0].detail.as_ref().unwrap().contains("reste caché"));
    assert_eq!(checker.verify(TRIANGLE), Ok(()));
}

#[test]
fn a_drawing_that_is_too_dense_to_compare_gets_no_verdict() {
    let hatch = |line| format!("(do ((i 0 (+ i 1))) ((> i 2000)) {line})");
    let model =
        hatch("(tracer-dans-le-monde 0 i 2000 i noir) (tracer-dans-le-monde i 0 i 2000 noir)");
    let mut checker =
        crate::checker(&format!("(preparer (creer-monde 'feuille)) (monde-final \"a\" {model})"));
    let program = hatch("(aller-a i 0) (baisser-crayon noir) (aller-a i 2000) (lever-crayon)");
    assert_eq!(checker.check(program).unwrap_err().key(), "ending-too-intricate");
}
