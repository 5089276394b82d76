use crate::check_each;

#[test]
fn the_whole_course_verifies() {
    check_each(|lesson, mut checker| {
        checker.verify(lesson.solution).err().iter().map(ToString::to_string).collect()
    });
}

/// `check --seed` draws worlds beyond an exercise's own trials.
#[test]
fn solutions_pass_on_worlds_beyond_the_trials() {
    check_each(|lesson, mut checker| {
        let report = checker.check_seeds(lesson.solution, 101..=110).unwrap();
        let seed = report.first_failure().map(|trial| trial.seed);
        (!report.passed).then(|| format!("fails on seed {seed:?}")).into_iter().collect()
    });
}
