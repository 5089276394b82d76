//! Whatever the layout of a class's files, each pupil has a row, with their own programs in it.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};
use serde_json::{Value, json};

use crate::copies::zipped;
use crate::course::course;
use crate::gradebook::graded_in;

/// So few that namesakes are common.
const NAMES: [&str; 6] = ["Inès", "INES", "Noé", "Maëlle", "Jean-Éloi", "Li"];
const EXERCISES: usize = 3;
const COPIES: [&str; 5] = ["#.scm", "# - Copie.scm", "# copy 2.scm", "#.scm.txt", "# (1).txt"];
const PARTS: [[&str; EXERCISES]; 4] = [
    [""; EXERCISES],
    ["séance 1/", "séance 2/", "séance 3/"],
    ["maison/", "collège/", "maison/"],
    ["maison/"; EXERCISES],
];
const LITTER: [&str; 5] = [".DS_Store", "liste.xlsx", "Thumbs.db", "e0.scm", "sujet/énoncé.pdf"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    /// Programs in a folder or an archive, perhaps sorted in subfolders.
    Programs { is_zipped: bool, parts: [&'static str; EXERCISES] },
    /// A hand-in with no id, in a folder of its own.
    OldHandIn,
    /// A hand-in with an id, in a folder of its own or not. It may come in two parts, under two names.
    HandIn { is_loose: bool, is_split: bool },
}

#[derive(Clone, Debug)]
struct Pupil {
    name: &'static str,
    form: Form,
    copy: &'static str,
    /// For each exercise, whether its program is right.
    right: [bool; EXERCISES],
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    Top,
    Class,
    DeepClass,
    Late,
    Moodle,
    MoodleTeam,
}

type Group = (Place, Vec<Pupil>, BTreeSet<&'static str>);

fn pupil() -> impl Strategy<Value = Pupil> {
    let form = prop_oneof![
        (any::<bool>(), select(&PARTS[..]))
            .prop_map(|(is_zipped, parts)| Form::Programs { is_zipped, parts }),
        Just(Form::OldHandIn),
        any::<(bool, bool)>().prop_map(|(is_loose, is_split)| Form::HandIn { is_loose, is_split }),
    ];
    (select(&NAMES[..]), form, select(&COPIES[..]), any::<[bool; EXERCISES]>())
        .prop_map(|(name, form, copy, right)| Pupil { name, form, copy, right })
}

fn group() -> impl Strategy<Value = Group> {
    let places =
        [Place::Top, Place::Class, Place::DeepClass, Place::Late, Place::Moodle, Place::MoodleTeam];
    let litter = prop::collection::btree_set(select(&LITTER[..]), 0..3);
    let pupils = |place| {
        let fewest =
            if matches!(place, Place::Class | Place::DeepClass | Place::Late) { 1 } else { 2 };
        (Just(place), prop::collection::vec(pupil(), fewest..5))
    };
    (select(places.to_vec()).prop_flat_map(pupils), litter)
        .prop_map(|((place, pupils), litter)| (place, pupils, litter))
}

/// The files of the pupil of that number, whose own folder would be `home`, inside `shared`.
fn files(pupil: &Pupil, number: usize, shared: &str, home: &str) -> Vec<(String, Vec<u8>)> {
    let program = |rank: usize| {
        let order = if pupil.right[rank] { "avancer" } else { "tourner-droite" };
        format!("({order}) ; élève {number}.")
    };
    let hand_in = |name: &str, id: Option<String>, ranks: std::ops::Range<usize>| {
        let programs = BTreeMap::from_iter(ranks.map(|rank| (format!("e{rank}"), program(rank))));
        json!({"format": 2, "pupil": name, "pupil_id": id, "programs": programs}).to_string().into()
    };
    match pupil.form {
        Form::Programs { is_zipped, parts } => {
            let file = |rank: usize| {
                let folder = parts[rank].to_owned();
                (folder + &pupil.copy.replace('#', &format!("e{rank}")), program(rank).into_bytes())
            };
            let files = Vec::from_iter((0..EXERCISES).map(file));
            let listed = Vec::from_iter(files.iter().map(|(name, text)| (&**name, &**text)));
            match is_zipped {
                true => vec![(format!("{home}/travail.zip"), zipped(&listed))],
                false => {
                    files.iter().map(|(name, it)| (format!("{home}/{name}"), it.clone())).collect()
                }
            }
        }
        Form::OldHandIn => {
            vec![(
                format!("{home}/{}.bambin.txt", pupil.name),
                hand_in(pupil.name, None, 0..EXERCISES),
            )]
        }
        Form::HandIn { is_loose, is_split } => {
            let folder = if is_loose { shared.to_owned() } else { format!("{home}/") };
            let (id, cut) = (Some(format!("id-{number}")), if is_split { 1 } else { EXERCISES });
            let first = hand_in(pupil.name, id.clone(), 0..cut);
            let second =
                (format!("{folder}suite {number}.bambin"), hand_in("Moi", id, cut..EXERCISES));
            let first = (format!("{folder}{} ({number}).bambin", pupil.name), first);
            [first].into_iter().chain(is_split.then_some(second)).collect()
        }
    }
}

fn dealt(groups: &[Group], wrapper: &str) -> Vec<(String, Vec<u8>)> {
    let (mut all, mut number) = (Vec::new(), 0);
    for (rank, (place, pupils, litter)) in groups.iter().enumerate() {
        let shared = match place {
            Place::Top => wrapper.to_owned(),
            Place::Class | Place::Moodle => format!("{wrapper}6e{rank}/"),
            Place::DeepClass => format!("{wrapper}collège/rendus/5e{rank}/"),
            Place::Late => format!("{wrapper}En retard {rank}/"),
            Place::MoodleTeam => format!("{wrapper}Groupe {rank}_9{rank}_assignsubmission_file/"),
        };
        for pupil in pupils {
            number += 1;
            let home = match place {
                Place::Moodle => format!("{shared}{}_{number}_assignsubmission_file", pupil.name),
                _ => format!("{shared}{} N{number}", pupil.name),
            };
            // Moodle puts every file in its pupil's folder.
            let beside = if *place == Place::Moodle { format!("{home}/") } else { shared.clone() };
            all.extend(files(pupil, number, &beside, &home));
        }
        all.extend(litter.iter().map(|name| (format!("{shared}{name}"), b"(avancer)".to_vec())));
    }
    all
}

#[test]
fn each_pupil_finds_their_own_marks() {
    let step = crate::course::STEP;
    let course = course(&[("e0.scm", step), ("e1.scm", step), ("e2.scm", step)]).unwrap();
    let layouts = (prop::collection::vec(group(), 1..4), select(vec!["", "copies/", "a/b/"]));
    let config = ProptestConfig { failure_persistence: None, ..ProptestConfig::with_cases(300) };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let test = |(groups, wrapper): (Vec<Group>, &str)| {
        let reports = graded_in(&course, &dealt(&groups, wrapper), None);
        let pupils = Vec::from_iter(groups.iter().flat_map(|(_, pupils, _)| pupils));
        let rows = reports.json["pupils"].as_array().unwrap();
        let names = BTreeSet::from_iter(rows.iter().map(|row| row["name"].to_string()));
        prop_assert_eq!((rows.len(), names.len()), (pupils.len(), pupils.len()), "{:?}", names);
        for (pupil, number) in pupils.iter().zip(1..) {
            // A row is hers if its page shows her programs, and it must show no others.
            let own = format!("élève {number}.");
            let rank = reports.pages.iter().position(|(_, page)| page.contains(&own)).unwrap();
            let (row, (_, page)) = (&rows[rank], &reports.pages[rank]);
            prop_assert_eq!(page.matches(&own).count(), EXERCISES, "{}", row["name"]);
            let cell = |rank: usize| &row["exercises"][format!("e{rank}")];
            prop_assert!((0..EXERCISES).all(|rank| cell(rank)["other_files"] == json!([])));
            let passed = Value::from_iter((0..EXERCISES).map(|rank| cell(rank)["passed"].clone()));
            prop_assert_eq!(passed, json!(pupil.right));
            let mut name = bambin_classroom::names::folded(row["name"].as_str().unwrap());
            // Nothing says which of the folders above a lone pupil is hers, so a notice may name her.
            if pupils.len() == 1 {
                name += &bambin_classroom::names::folded(&reports.json["notices"].to_string());
            }
            prop_assert!(
                name.contains(&bambin_classroom::names::folded(pupil.name)) || name.contains("moi")
            );
        }
        Ok(())
    };
    runner.run(&layouts, test).unwrap();
}
