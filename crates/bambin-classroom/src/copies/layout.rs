//! Which folders are one pupil's, and which hold a team or a class.

use std::collections::{BTreeMap, BTreeSet};

use bambin_messages::{Message, message};

use super::found::{Content, Found, Signature};
use super::steps::{self, Paths, Step};
use super::{Reason, some_of};
use crate::names::folded;

/// Files that their place or their signature gives to one pupil.
#[derive(Default)]
pub(super) struct Share {
    pub(super) name: String,
    /// The pupil's folder, or the one in which their hand-ins lie.
    pub(super) folder: Vec<Step>,
    /// Moodle's number for the folder, if it is this pupil's alone.
    pub(super) moodle: Option<String>,
    pub(super) id: Option<String>,
    /// Ranks among the files that were found.
    pub(super) files: Vec<usize>,
}

struct Placed<'a> {
    rank: usize,
    steps: Vec<Step>,
    file: &'a Found,
}

/// The files below a folder, sorted by their steps. The first `depth` steps lead to it.
#[derive(Clone, Copy)]
struct Folder<'a> {
    files: &'a [Placed<'a>],
    depth: usize,
}

/// A file that is in no share belongs to nobody.
pub(super) fn shares(found: &[Found], paths: &Paths, notices: &mut Vec<Message>) -> Vec<Share> {
    let is_nowhere =
        |file: &Found| matches!(file.content, Content::Other(Reason::Litter | Reason::Path));
    let place = |rank: usize| {
        let file = &found[rank];
        let Found { path, signature, .. } = file;
        let mut steps = steps::of(path);
        // Any folder tells the hand-ins of namesakes apart, and a program needs one for its name.
        if signature.is_none() {
            paths.trim(&mut steps, usize::from(file.is_loose()));
        }
        Placed { rank, steps, file }
    };
    let mut files =
        Vec::from_iter((0..found.len()).filter(|rank| !is_nowhere(&found[*rank])).map(place));
    files.sort_by(|first, second| first.steps.cmp(&second.steps));
    Folder { files: &files, depth: 0 }.split(true, notices)
}

/// Whether one name is a part of the other, as `Léa` is of `ROY Léa`.
pub(super) fn are_akin(first: &str, second: &str) -> bool {
    NameParts::of(first).is_akin_to(&NameParts::of(second))
}

/// The words of a name, in any order and without case or accents.
pub(super) struct NameParts(BTreeSet<String>);

impl NameParts {
    pub(super) fn of(name: &str) -> Self {
        let name = folded(name);
        let words = name.split(|sign: char| !sign.is_alphanumeric()).filter(|it| !it.is_empty());
        Self(words.map(str::to_owned).collect())
    }

    pub(super) fn is_akin_to(&self, Self(other): &Self) -> bool {
        !self.0.is_empty()
            && !other.is_empty()
            && (self.0.is_subset(other) || other.is_subset(&self.0))
    }
}

/// The pupils who signed some files. One without an id joins the only namesake who has one.
fn signers(files: &[Placed<'_>]) -> Vec<Share> {
    let signed = files.iter().filter_map(|it| Some((it.rank, it.file.signature.as_ref()?)));
    let mut ids: BTreeMap<String, BTreeSet<&String>> = BTreeMap::new();
    for (_, Signature { name, id }) in signed.clone() {
        ids.entry(folded(name)).or_default().extend(id);
    }
    let mut shares: BTreeMap<Result<&String, String>, Share> = BTreeMap::new();
    for (rank, Signature { name, id }) in signed {
        let known = &ids[&folded(name)];
        let id = id.as_ref().or(known.first().copied().filter(|_| known.len() == 1));
        let share = shares.entry(id.ok_or_else(|| folded(name))).or_default();
        // In bytes, the longest spelling is the fullest, and the one with its accents.
        if name.len() > share.name.len() {
            share.name.clone_from(name);
        }
        share.id = id.cloned();
        share.files.push(rank);
    }
    shares.into_values().collect()
}

impl<'a> Folder<'a> {
    fn path(self) -> &'a [Step] {
        self.files.first().map_or(&[], |first| &first.steps[..self.depth])
    }

    fn name(self) -> &'a str {
        self.path().last().map_or("", |step| &step.name)
    }

    fn moodle(self) -> Option<&'a String> {
        self.path().last()?.moodle.as_ref()
    }

    /// The files that lie right in it.
    fn own_files(self) -> &'a [Placed<'a>] {
        &self.files[..self.files.partition_point(|file| file.steps.len() == self.depth)]
    }

    fn subfolders(self) -> impl Iterator<Item = Self> + Clone {
        let Self { files, depth } = self;
        let below = &files[self.own_files().len()..];
        let chunks = below.chunk_by(move |first, second| first.steps[depth] == second.steps[depth]);
        chunks.map(move |files| Self { files, depth: depth + 1 })
    }

    fn holds(self, is_wanted: impl Fn(&Found) -> bool) -> bool {
        self.files.iter().any(|placed| is_wanted(placed.file))
    }

    /// Whether its loose programs lie along one line of folders, which is that of `signer`.
    fn has_one_line(self, signer: &str) -> bool {
        let mut with_programs = self.subfolders().filter(|it| it.holds(Found::is_loose));
        let signed = |it: Self| it.files.iter().filter(|it| it.file.signature.is_some()).count();
        // In `Léa et Tom`, the subfolder `Tom` is not Léa's.
        let is_hers = |it: Self| {
            are_akin(signer, self.name())
                && (are_akin(signer, it.name()) || !are_akin(it.name(), self.name()))
        };
        match (with_programs.next(), with_programs.next()) {
            (None, _) => true,
            (Some(only), None) => {
                (signed(only) == signed(self) || is_hers(only)) && only.has_one_line(signer)
            }
            _ => false,
        }
    }

    /// Whether nothing in it points to a second pupil.
    fn is_one_pupils(self) -> bool {
        let is_moodles =
            |it: &Placed<'_>| it.steps[self.depth..].iter().any(|it| it.moodle.is_some());
        // Without an id, only its folder tells a hand-in from a namesake's.
        let signed =
            self.files.iter().filter_map(|it| Some((&it.steps, it.file.signature.as_ref()?)));
        let places = BTreeSet::from_iter(signed.clone().map(|(steps, _)| steps));
        !self.files.iter().any(is_moodles)
            && (places.len() < 2 || signed.clone().all(|(_, signature)| signature.id.is_some()))
            && match &signers(self.files)[..] {
                [] => self.has_one_line(""),
                [Share { name, .. }] => {
                    (self.moodle().is_some() || are_akin(name, self.name()))
                        && self.has_one_line(name)
                }
                _ => false,
            }
    }

    /// Whether its name says that its subfolders are the pupils, however few they are.
    fn is_named_as_class(self) -> bool {
        self.path().last().is_some_and(Step::is_impersonal)
            && self.holds(Found::is_work)
            && self.subfolders().next().is_some()
    }

    /// Whether it leads to several folders, with no program on the way, as a zipped class does.
    fn is_wrapper(self) -> bool {
        let mut subfolders = self.subfolders();
        !self.own_files().iter().any(|placed| placed.file.is_work())
            && subfolders
                .next()
                .is_some_and(|first| subfolders.next().is_some() || first.is_wrapper())
    }

    fn share(self, name: &str, files: &[Placed<'_>]) -> Share {
        let files = files.iter().map(|placed| placed.rank).collect();
        Share { name: name.to_owned(), folder: self.path().to_vec(), files, ..Share::default() }
    }

    /// All of it, as one pupil's.
    fn whole(self, is_beside_team: bool, notices: &mut Vec<Message>) -> Share {
        let signer = signers(self.files).pop();
        let name = match (&signer, self.moodle()) {
            (Some(it), Some(_)) if is_beside_team && !are_akin(&it.name, self.name()) => {
                format!("{} ({})", it.name, self.name())
            }
            (Some(it), None) if !self.holds(Found::is_loose) => it.name.clone(),
            _ => self.name().to_owned(),
        };
        let mut work = self.files.iter().filter(|placed| placed.file.is_work());
        let top = work.clone().next().map(|placed| &placed.steps);
        // Only Moodle, or her name on it, says that a pupil's one subfolder is not another child's.
        let is_hers = |steps: &Vec<Step>| {
            Some(steps) == top
                && (self.moodle().is_some()
                    || steps[self.depth..].last().is_none_or(|it| are_akin(&it.name, self.name())))
        };
        let inner = work.rfind(|placed| placed.file.is_loose() && !is_hers(&placed.steps));
        if let Some(folder) = inner.and_then(|placed| placed.steps.last()) {
            notices.push(message!("copies-inner-folder", name = &*name, folder = &*folder.name));
        }
        let (id, moodle) = (signer.and_then(|signer| signer.id), self.moodle().cloned());
        Share { id, moodle, ..self.share(&name, self.files) }
    }

    /// The shares of a folder that is no single pupil's. `is_all` says that it holds all the work.
    fn split(self, is_all: bool, notices: &mut Vec<Message>) -> Vec<Share> {
        let mut shares = self.split_subfolders(is_all, notices);
        let has_subfolders = !shares.is_empty();
        self.add_signers(&mut shares, notices);
        let unsigned = self.own_files().iter().filter(|placed| placed.file.signature.is_none());
        let has_programs = unsigned.clone().any(|placed| placed.file.is_loose());
        let akin = (0..shares.len()).filter(|rank| are_akin(&shares[*rank].name, self.name()));
        let akin = Vec::from_iter(akin);
        let owner = match (&akin[..], shares.len()) {
            _ if self.depth == 0 => None,
            ([only], _) => Some(*only),
            _ if has_programs && self.path().last().is_some_and(Step::is_impersonal) => None,
            // Either the hand-in or the programs may be in another pupil's folder.
            (_, 1) if has_programs && !has_subfolders => {
                let (folder, name) = (self.name(), &*shares[0].name);
                notices.push(message!("copies-other-signature", folder, name));
                shares.push(self.share(folder, &[]));
                Some(1)
            }
            (_, 1) if !has_subfolders => Some(0),
            _ => None,
        };
        if let Some(owner) = owner {
            shares[owner].files.extend(unsigned.map(|placed| placed.rank));
        }
        shares
    }

    fn split_subfolders(self, is_all: bool, notices: &mut Vec<Message>) -> Vec<Share> {
        let with_work = self.subfolders().filter(|it| it.holds(Found::is_work)).count();
        let is_all = is_all && with_work <= 1 && signers(self.own_files()).is_empty();
        let is_group = |it: &Self| {
            let is_class =
                is_all && it.moodle().is_none() && it.holds(Found::is_work) && it.is_wrapper();
            is_class || it.is_named_as_class() || !it.is_one_pupils()
        };
        let (groups, others): (Vec<_>, Vec<_>) = self.subfolders().partition(is_group);
        let groups = Vec::from_iter(groups.into_iter().map(|it| (it, it.split(is_all, notices))));
        let several = || groups.iter().filter(|(_, shares)| shares.len() > 1);
        let is_beside_team = several().any(|(group, _)| group.moodle().is_some());
        let is_beside_class = several().any(|(group, _)| group.moodle().is_none());
        let is_flat = |it: &Self| it.own_files().iter().any(|placed| placed.file.is_work());
        let has_hand_ins = !signers(self.own_files()).is_empty();
        let is_among_classes = is_beside_class && !has_hand_ins && !others.iter().any(is_flat);
        // Among classes, a folder whose work is in a subfolder is a class of one.
        let (classes, pupils): (Vec<_>, Vec<_>) = others.into_iter().partition(|it| {
            is_among_classes
                && it.moodle().is_none()
                && it.subfolders().any(|it| it.holds(Found::is_work))
        });
        let has_pupils = pupils.iter().any(|it| it.holds(Found::is_work));
        for (group, shares) in
            several().filter(|(it, _)| (has_pupils || has_hand_ins) && !it.is_named_as_class())
        {
            let names = some_of(shares.iter().map(|share| &*share.name));
            notices.push(message!("copies-several-pupils", folder = group.name(), names));
        }
        // A folder with no work is a pupil's among pupils, and a stray among classes.
        let has_classes = is_beside_class || groups.iter().any(|(it, _)| it.is_named_as_class());
        let is_pupil = |it: &&Self| has_pupils || !has_classes || it.moodle().is_some();
        let mut shares = Vec::from_iter(
            pupils.iter().filter(is_pupil).map(|it| it.whole(is_beside_team, notices)),
        );
        shares.extend(classes.into_iter().flat_map(|class| class.split(false, notices)));
        shares.extend(groups.into_iter().flat_map(|(_, shares)| shares));
        shares
    }

    /// A hand-in that lies beside the only folder of its name joins that folder.
    fn add_signers(self, shares: &mut Vec<Share>, notices: &mut Vec<Message>) {
        let signers = signers(self.own_files());
        let mut namesakes: BTreeMap<String, (Vec<usize>, usize)> = BTreeMap::new();
        for (rank, share) in shares.iter().enumerate() {
            if let [folder] = &share.folder[self.depth..] {
                namesakes.entry(folded(&folder.name)).or_default().0.push(rank);
            }
        }
        signers.iter().for_each(|it| namesakes.entry(folded(&it.name)).or_default().1 += 1);
        for signer in signers {
            let (folders, count) = &namesakes[&folded(&signer.name)];
            match folders[..] {
                [only] if *count == 1 && (signer.id.is_none() || shares[only].id.is_none()) => {
                    let share = &mut shares[only];
                    notices.push(message!("copies-beside-folder", name = &*share.name));
                    share.id = share.id.take().or(signer.id);
                    share.files.extend(signer.files);
                }
                _ => shares.push(Share { folder: self.path().to_vec(), ..signer }),
            }
        }
    }
}
