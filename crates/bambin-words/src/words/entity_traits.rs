//! The traits of an entity, as `creer-entite`, `changer-entite` and `lire-entite` name them.

use bambin_formats::without_accents;
use bambin_messages::{composed, error, key, message};

use super::entity_arguments::{gal_name, unknown_name, way_of};
use crate::datum::{Datum, is_nil, items};
use crate::runtime::{Answer, Arguments, Runtime};
use crate::{
    Actor, Automaton, Error, Headings, Marks, Object, Refusal, Traits, Way, World, number,
};

const OPTIONS: [&str; 10] = [
    "equipe",
    "categorie",
    "aspect",
    "vie",
    "energie",
    "main",
    "etat",
    "parades",
    "coups",
    "poussees",
];
const READ_ONLY: [&str; 3] = ["automate", "position", "direction"];

pub(super) struct Options {
    pub(super) traits: Traits,
    marks: Marks,
    state: Option<String>,
}

impl Options {
    /// The pairs from `first` on, all checked, laid over what someone has so far.
    pub(super) fn read(
        arguments: Arguments<'_>,
        first: usize,
        traits: Traits,
        marks: Marks,
        automaton: Option<&Automaton>,
    ) -> Result<Self, Error> {
        let mut options = Self { traits, marks, state: None };
        for index in (first..arguments.len()).step_by(2) {
            let name = without_accents(arguments.name(index)?);
            if !OPTIONS.contains(&name.as_str()) {
                return Err(unknown_option(arguments, &name, OPTIONS.into_iter()));
            }
            if index + 1 == arguments.len() {
                return Err(error!("wrong-value", "option-without-value", name));
            }
            options.set(&name, arguments, index + 1, automaton)?;
        }
        Ok(options)
    }

    fn set(
        &mut self,
        option: &str,
        arguments: Arguments<'_>,
        index: usize,
        automaton: Option<&Automaton>,
    ) -> Result<(), Error> {
        let is_given = !matches!(arguments[index], Datum::BoolV(false));
        let name = || is_given.then(|| arguments.name(index)).transpose();
        let amount =
            || arguments.natural(index).map(|amount| u32::try_from(amount).unwrap_or(u32::MAX));
        let sides = || arguments.read(index, key!("kind-ways"), headings_of);
        match option {
            "equipe" => self.traits.team = name()?.map(|team| composed(team).into()),
            "aspect" => self.traits.looks = name()?.map(Into::into),
            "main" => self.traits.hand = name()?.map(Object::new),
            "vie" => self.traits.life = amount()?,
            "energie" => self.traits.energy = amount()?,
            "parades" => self.marks.guarded = sides()?,
            "coups" => self.marks.struck = sides()?,
            "poussees" => self.marks.pushed = sides()?,
            "categorie" => {
                self.traits.category = is_given.then(|| arguments.category(index)).transpose()?;
                if self.traits.category.is_some_and(|category| !category.can_be_given()) {
                    return Err(Refusal::FixedCategory.into());
                }
            }
            _ => {
                let (name, automaton) =
                    (arguments.name(index)?, automaton.ok_or(Refusal::NoSuchState)?);
                self.state = Some(
                    gal_name(name, automaton.states())
                        .ok_or_else(|| {
                            unknown_name(name, automaton.states(), |near, known| {
                                message!("unknown-state", name, near, known)
                            })
                        })?
                        .to_owned(),
                );
            }
        }
        Ok(())
    }

    /// Applies all but the traits.
    pub(super) fn finish(&self, world: &mut World, actor: Actor) -> Result<(), Refusal> {
        world.set_marks(actor, self.marks);
        self.state.as_ref().map_or(Ok(()), |state| world.set_state(actor, state))
    }
}

fn unknown_option<'k>(
    arguments: Arguments<'_>,
    name: &str,
    known: impl Iterator<Item = &'k str>,
) -> Error {
    unknown_name(name, known, |near, known| {
        message!("unknown-option", word = arguments.word(), name, near, known)
    })
}

fn headings_of(list: &Datum) -> Option<Headings> {
    let mut walk = items(list);
    let headings =
        walk.by_ref().take(9).try_fold(Headings::default(), |headings, item| match way_of(item)? {
            Way::Absolute(heading) => Some(headings.with(heading)),
            _ => None,
        });
    headings.filter(|_| is_nil(walk.rest))
}

pub(super) fn read_trait(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let world = &runtime.stage.world;
    let (actor, name) = (arguments.actor(0, world)?, without_accents(arguments.name(1)?));
    let (traits, marks) =
        (world.traits(actor).cloned().unwrap_or_default(), world.marks(actor).unwrap_or_default());
    let pose = world.pose_of(actor).unwrap_or(world.turtle());
    let (automaton, state) = world
        .mind_of(actor)
        .map(|(automaton, state)| (automaton.name().to_owned(), state.to_owned()))
        .unzip();
    let symbol = |runtime: &mut Runtime, name: Option<&str>| {
        name.map_or(Ok(false.into()), |name| runtime.symbol(name))
    };
    let text = |runtime: &mut Runtime, text: Option<String>| {
        text.map_or(Ok(false.into()), |text| runtime.copy_string(&text))
    };
    let sides = |runtime: &mut Runtime, sides: Headings| {
        let words: Result<Vec<Datum>, Error> =
            sides.iter().map(|side| runtime.symbol(side.word())).collect();
        runtime.list(words?)
    };
    runtime.meter.spend(20)?;
    match name.as_str() {
        "equipe" => symbol(runtime, traits.team.as_deref()),
        "categorie" => symbol(runtime, traits.category.map(|category| category.word())),
        "aspect" => symbol(runtime, traits.looks.as_deref()),
        "main" => symbol(runtime, traits.hand.as_ref().map(Object::name)),
        "vie" => Ok(number::integer(traits.life)),
        "energie" => Ok(number::integer(traits.energy)),
        "etat" => text(runtime, state),
        "automate" => text(runtime, automaton),
        "parades" => sides(runtime, marks.guarded),
        "coups" => sides(runtime, marks.struck),
        "poussees" => sides(runtime, marks.pushed),
        "position" => runtime.list([number::integer(pose.at.x), number::integer(pose.at.y)]),
        "direction" => runtime.symbol(pose.facing.word()),
        _ => Err(unknown_option(arguments, &name, OPTIONS.into_iter().chain(READ_ONLY))),
    }
}
