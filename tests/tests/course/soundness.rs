use crate::check_each;

#[test]
fn the_whole_course_verifies() {
    check_each(|lesson, mut checker| {
        checker.verify(lesson.solution).err().iter().map(ToString::to_string).collect()
    });
}

/// Each solution is also tried cut short, to have runs that fail.
#[test]
fn explaining_a_run_changes_nothing_of_it() {
    check_each(|lesson, mut checker| {
        let last_form = lesson.solution.rfind("\n(").unwrap_or(0);
        let differs = |program: &&str| {
            let runs = [checker.replay(*program, 1), checker.explain(*program, 1)];
            let [plain, explained] = runs.map(Result::unwrap);
            assert!(plain.trace.details().is_empty() && !explained.trace.is_cut());
            let [plain, explained] = [plain, explained].map(|run| {
                (run.trial, run.end, run.trace.moments().to_vec(), run.trace.output().to_owned())
            });
            plain != explained
        };
        let programs = [lesson.solution, &lesson.solution[..last_form]];
        programs.into_iter().filter(differs).map(Into::into).collect()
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
