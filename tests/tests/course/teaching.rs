use bambin::{Interpreter, Language, Word};

use crate::{LANGUAGES, check_each};

/// Shown in code, since `si`, `et` and `pas` are plain French too.
fn is_shown(word: &Word, instructions: &str) -> bool {
    if word.name() == "quote" {
        return instructions.contains(" '");
    }
    let opening = if word.is_constant() { " " } else { "(" };
    [" ", ")"].iter().any(|end| instructions.contains(&format!("{opening}{}{end}", word.name())))
}

#[test]
fn programs_use_only_words_that_instructions_have_shown() {
    for language in LANGUAGES {
        let mut told = String::new();
        check_each(|lesson, mut checker| {
            let mut bambin = Interpreter::new();
            bambin.set_world(checker.world(1).unwrap());
            told += checker.exercise().instructions(language);
            let mut faults = Vec::new();
            for program in [lesson.solution, checker.exercise().starter(language)] {
                let analysis = bambin.analyse(program);
                faults.extend(analysis.diagnostics.iter().map(ToString::to_string));
                let untaught = analysis.words.iter().filter(|word| !is_shown(word, &told));
                faults.extend(untaught.map(|word| format!("{} is not taught yet", word.name())));
            }
            faults
        });
    }
}

#[test]
fn every_lesson_has_a_starter_graded_hints_and_a_translation() {
    check_each(|_, checker| {
        let exercise = checker.exercise();
        let [french, english] = LANGUAGES;
        let needs = [
            ("a starter", !exercise.starter(Language::French).is_empty()),
            ("three hints", exercise.hints(french).len() >= 3),
            ("an English title", exercise.title(french) != exercise.title(english)),
            (
                "English instructions",
                exercise.instructions(french) != exercise.instructions(english),
            ),
            ("English hints", exercise.hints(french) != exercise.hints(english)),
            ("English goals", exercise.goals(french) != exercise.goals(english)),
        ];
        needs.iter().filter(|(_, met)| !met).map(|(need, _)| format!("lacks {need}")).collect()
    });
}
