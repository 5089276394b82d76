//! A teacher may copy any of these exercises into her own course, and hand it out.

use crate::{check_each, checker};

#[test]
fn the_pupils_copy_of_each_exercise_is_sound_and_is_its_own_copy() {
    check_each(|lesson, mut original| {
        let copy = match original.for_pupils(Some(&lesson.solution.into())) {
            Ok(copy) => copy,
            Err(error) => return vec![error.to_string()],
        };
        let mut checker = checker(lesson.name, copy.text());
        let mut faults = Vec::from_iter(checker.lint().iter().map(ToString::to_string));
        if !checker.for_pupils(None).is_ok_and(|again| again.text() == copy.text()) {
            faults.push("its copy has another copy".to_owned());
        }
        faults
    });
}
