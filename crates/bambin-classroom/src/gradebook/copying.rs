//! The pupils who seem to have copied one another.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use bambin::Source;
use bambin::exercise::Exercise;

use crate::copies::Copies;
use crate::course::Lesson;
use crate::likeness::{Likeness, essence};
use crate::mark::{Status, Verdict};

/// A cell names no more pupils, so that reports grow in proportion to the class.
const MOST_NAMED: usize = 10;

#[derive(Default)]
pub(super) struct Copying {
    pub(super) groups: Vec<Group>,
    /// The ranks of the groups, by pupil and exercise.
    cells: HashMap<(usize, usize), Vec<usize>>,
}

/// Pupils who handed in the same text for each of some exercises.
#[derive(Default)]
pub(super) struct Group {
    pub(super) pupils: Vec<usize>,
    pub(super) exercises: BTreeSet<usize>,
    /// Whether they also share wrong programs in several exercises.
    pub(super) same_mistakes: bool,
}

/// A text that several pupils handed in for one exercise.
struct Shared<'a> {
    exercise: usize,
    program: &'a Source,
    is_wrong: bool,
    pupils: BTreeSet<usize>,
}

fn shared<'a>(copies: &'a Copies, verdicts: &[Verdict]) -> Vec<Shared<'a>> {
    let mut texts = BTreeMap::new();
    for (attempt, verdict) in copies.attempts.iter().zip(verdicts) {
        if let Ok(program) = &attempt.program {
            let exercise = attempt.exercise;
            let is_wrong = verdict.status.is_faulty() && verdict.status != Status::Missing;
            let new = Shared { exercise, program, is_wrong, pupils: BTreeSet::new() };
            texts.entry((exercise, essence(program))).or_insert(new).pupils.insert(attempt.pupil);
        }
    }
    texts.into_values().filter(|text| text.pupils.len() > 1).collect()
}

impl Copying {
    pub(super) fn find(
        lessons: &[Lesson],
        exercises: &[Exercise],
        copies: &Copies,
        verdicts: &[Verdict],
    ) -> Self {
        let mut shared = shared(copies, verdicts);
        // A prediction is made to draw one wrong answer from many pupils.
        shared.retain(|text| exercises[text.exercise].prediction().is_none());
        let mut mistakes = vec![Vec::new(); copies.pupils.len()];
        for (rank, text) in shared.iter().enumerate().filter(|(_, text)| text.is_wrong) {
            text.pupils.iter().for_each(|pupil| mistakes[*pupil].push(rank));
        }
        let mut likeness = Likeness::new();
        let mut groups: BTreeMap<Vec<usize>, Group> = BTreeMap::new();
        for text in &shared {
            // Of its pupils, those who share a wrong program in another exercise too.
            let elsewhere = |pupil: &usize| {
                let others = mistakes[*pupil].iter().copied();
                others.filter(|other| text.is_wrong && shared[*other].exercise != text.exercise)
            };
            let mut counts: HashMap<usize, usize> = HashMap::new();
            text.pupils
                .iter()
                .flat_map(elsewhere)
                .for_each(|it| *counts.entry(it).or_default() += 1);
            let repeats = |pupil: &usize| elsewhere(pupil).any(|other| counts[&other] > 1);
            let repeating = Vec::from_iter(text.pupils.iter().copied().filter(repeats));
            let same_mistakes = !repeating.is_empty();
            let pupils = match likeness.is_personal(text.program, lessons[text.exercise].source()) {
                true => text.pupils.iter().copied().collect(),
                false => repeating,
            };
            if !pupils.is_empty() {
                let group =
                    groups.entry(pupils.clone()).or_insert(Group { pupils, ..Group::default() });
                group.exercises.insert(text.exercise);
                group.same_mistakes |= same_mistakes;
            }
        }
        Self::of(groups.into_values())
    }

    /// The surest come first.
    fn of(groups: impl Iterator<Item = Group>) -> Self {
        let mut copying = Self { groups: groups.collect(), cells: HashMap::new() };
        copying.groups.sort_by_key(|group| !group.same_mistakes);
        for (rank, group) in copying.groups.iter().enumerate() {
            for exercise in &group.exercises {
                let cells = group.pupils.iter().map(|pupil| (*pupil, *exercise));
                cells.for_each(|cell| copying.cells.entry(cell).or_default().push(rank));
            }
        }
        copying
    }

    /// The first of the pupils who are flagged with this one for that exercise.
    pub(super) fn same_as(&self, pupil: usize, exercise: usize) -> Vec<usize> {
        let groups = self.cells.get(&(pupil, exercise)).into_iter().flatten();
        let first = groups.flat_map(|rank| self.groups[*rank].pupils.iter().take(MOST_NAMED + 1));
        let others = BTreeSet::from_iter(first.copied().filter(|other| *other != pupil));
        others.into_iter().take(MOST_NAMED).collect()
    }
}
