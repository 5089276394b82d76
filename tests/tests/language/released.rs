//! The course's solutions as each release had them, which pupils and teachers may have kept.

use std::collections::BTreeMap;

use bambin::exercise::{Checker, Exercise};
use bambin::{Language, Source};
use bambin_worlds::COURSE;

const SOLUTIONS: [&str; 2] = [
    include_str!("../../released/7461ba8/solutions.json"),
    include_str!("../../released/76b095f/solutions.json"),
];

#[test]
fn each_released_solution_passes_under_the_limits_of_its_exercise() {
    let releases =
        SOLUTIONS.map(|json| serde_json::from_str::<BTreeMap<String, String>>(json).unwrap());
    let mut solutions = Vec::from_iter(releases.into_iter().flatten());
    solutions.sort();
    solutions.dedup();
    assert!(solutions.len() >= 62);
    solutions.retain(|(name, solution)| {
        let lesson = COURSE.iter().find(|lesson| lesson.name == name).expect(name);
        let exercise = Exercise::parse(Source::new(lesson.name, lesson.exercise)).unwrap();
        !Checker::new(&exercise, Language::English).check(solution.as_str()).unwrap().passed
    });
    assert_eq!(solutions, []);
}
