//! The words that load automata, and that create, change and look up entities.

use bambin_formats::{Reading, gal};
use bambin_messages::{error, key};

use super::entity_arguments::heading_of;
use super::entity_traits::{Options, read_trait};
use super::operands::{
    AUTOMATON, CATEGORY, DIRECTION, FILE, N, OBJECT, OPTION, VALUE, WAY, WHO, X, Y,
};
use super::{acting, building, ticks};
use crate::datum::{Datum, content_bytes};
use crate::runtime::word::Gives;
use crate::runtime::{Answer, Arguments, Entry, Runtime, loader, reading};
use crate::{Actor, Pose, Position, Source, Traits, number};

/// About what reading one byte of GAL takes, in fuel and in memory.
const FUEL_PER_GAL_BYTE: usize = 4;
pub(crate) const BYTES_PER_GAL_BYTE: usize = 32;

macro_rules! with_hen {
    ($example:literal) => {
        concat!("(definir-automates \"Poule(A){ * (A): True ? Move(_) :(A) }\") ", $example)
    };
}

pub(super) const FILE_WORDS: &[Entry] = words![
    CHARGER_AUTOMATES = Entry::effect("charger-automates", &[FILE], |runtime, arguments| {
        let source = loader::find_file(runtime, arguments.text(0)?)?;
        read_automata(runtime, source.text(), |_| source.clone())
    })
    .example("(apprendre preparer (charger-automates \"gardes.gal\"))"),
];

pub(super) const WORDS: &[Entry] = cell_words![
    DEFINIR_AUTOMATES =
        Entry::effect("definir-automates", &[VALUE.named("\"texte\"")], |runtime, arguments| {
            define_automata(runtime, arguments.text(0)?)
        })
        .also(&["définir-automates"])
        .example(with_hen!("(piloter-tortue \"Poule\")")),
    CREER_ENTITE =
        Entry::effect("creer-entite", &[AUTOMATON, X, Y, DIRECTION, OPTION.zero_or_more()], create)
            .also(&["créer-entité"])
            .counts(4..=64)
            .giving(Gives::Unknown)
            .example(with_hen!("(creer-entite \"Poule\" 5 5 est 'vie 1)")),
    CHANGER_ENTITE = Entry::effect("changer-entite", &[WHO, OPTION.one_or_more()], change)
        .also(&["changer-entité"])
        .counts(3..=61)
        .example("(changer-entite 'tortue 'vie 5 'energie 20)"),
    LIRE_ENTITE = Entry::value("lire-entite", &[WHO, VALUE.named("trait")], read_trait)
        .also(&["lire-entité"])
        .example("(ecrire (lire-entite 'tortue 'equipe))"),
    RETIRER_ENTITE =
        Entry::effect("retirer-entite", &[VALUE.named("numéro")], |runtime, arguments| {
            match arguments.actor(0, &runtime.stage.world)? {
                Actor::Entity(id) => building::build(runtime, |world| world.remove_entity(id)),
                _ => Err(arguments.wrong(&arguments[0], key!("kind-entity"))),
            }
        })
        .also(&["retirer-entité"])
        .example("(for-each retirer-entite (entites))"),
    ENTITES = Entry::value("entites", &[AUTOMATON.optional()], list)
        .also(&["entités"])
        .example("(ecrire (length (entites)))"),
    ENTITE_EN = Entry::value("entite-en", &[X, Y], |runtime, arguments| {
        match runtime.stage.world.actor_at(arguments.position(0)?) {
            Some(actor) => ticks::actor_value(runtime, actor),
            None => Ok(false.into()),
        }
    })
    .also(&["entité-en"])
    .example("(ecrire (entite-en 0 0))"),
    CASE_VOISINE = Entry::value("case-voisine", &[WHO, WAY], neighbour)
        .example("(ecrire (case-voisine 'tortue devant))"),
    DONNER = Entry::effect("donner", &[WHO, OBJECT, N.optional()], |runtime, arguments| {
        let (actor, object) =
            (arguments.actor(0, &runtime.stage.world)?, building::object(runtime, arguments, 1)?);
        let count = arguments.optional(2, 1, Arguments::natural)?;
        building::build(runtime, |world| world.give(actor, &object, count))
    })
    .example("(donner 'tortue pomme 2)"),
    DONNER_CATEGORIE =
        Entry::effect("donner-categorie", &[OBJECT, CATEGORY], |runtime, arguments| {
            let (object, category) =
                (building::object(runtime, arguments, 0)?, arguments.category(1)?);
            acting::build(runtime, |world| world.set_category(&object, category))?;
            ticks::pay_for_work(runtime).map(|()| Datum::Void)
        })
        .also(&["donner-catégorie"])
        .example("(donner-categorie banane 'danger)"),
    CREER_TORTUE = Entry::effect("creer-tortue", &[N.named("numéro"), X, Y, DIRECTION], add_turtle)
        .also(&["créer-tortue"])
        .example("(creer-tortue 2 5 5 nord)"),
    CHOISIR_TORTUE =
        Entry::effect("choisir-tortue", &[N.named("numéro")], |runtime, arguments| {
            let id = arguments.turtle(0)?;
            building::build(runtime, |world| world.select_turtle(id))
        })
        .example("(creer-tortue 2 5 5 nord) (choisir-tortue 2) (avancer)"),
    PILOTER_TORTUE = Entry::effect("piloter-tortue", &[AUTOMATON], |runtime, arguments| {
        let automaton = if matches!(arguments[0], Datum::BoolV(false)) {
            None
        } else {
            Some(arguments.automaton(0, runtime)?)
        };
        acting::build(runtime, |world| {
            world.drive_turtle(automaton.as_ref());
            Ok(Datum::Void)
        })
    })
    .example(with_hen!("(piloter-tortue \"Poule\") (tic 3)")),
];

fn define_automata(runtime: &mut Runtime, text: &str) -> Answer {
    read_automata(runtime, text, |runtime| source_in_place(runtime, text))
}

/// Text that is written in the call keeps its lines and columns, so that faults point at the file.
fn source_in_place(runtime: &Runtime, text: &str) -> Source {
    let written = runtime.here().and_then(|call| Some((call, call.text().find(text)?)));
    let Some((call, offset)) = written else { return Source::new("automates.gal", text) };
    let start = call.bytes().start + offset;
    let place = call.source().span(start..start);
    Source::new(
        call.source().name(),
        "\n".repeat(place.line() - 1) + &" ".repeat(place.column() - 1) + text,
    )
}

/// `source` ends with the text. It is only made if there is a fault to place.
fn read_automata(runtime: &mut Runtime, text: &str, source: impl Fn(&Runtime) -> Source) -> Answer {
    runtime.meter.spend(100 + text.len() * FUEL_PER_GAL_BYTE)?;
    let bytes = text.trim_start().len().saturating_mul(BYTES_PER_GAL_BYTE);
    runtime.reserve(bytes)?;
    let parsed = gal::read(text);
    let automata = match parsed.value.filter(|_| parsed.faults.is_empty()) {
        Some(automata) => automata,
        None => {
            let source = source(runtime);
            let reading = Reading::new(gal::read(source.text()), &source);
            reading::accept(runtime, reading.with_few_warnings())?
        }
    };
    for automaton in automata {
        runtime.scene.automata.insert(automaton.name().to_owned(), automaton);
    }
    runtime.scene.bytes += bytes;
    Ok(Datum::Void)
}

/// The bytes of the names that an entity's own weight does not cover.
fn long_names(arguments: Arguments<'_>) -> usize {
    const USUAL_NAME: usize = 48;
    arguments.iter().map(|name| content_bytes(name).saturating_sub(USUAL_NAME)).sum()
}

fn create(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let automaton = arguments.automaton(0, runtime)?;
    let (at, facing) = (arguments.position(1)?, arguments.direction(3)?);
    let options =
        Options::read(arguments, 4, Traits::default(), Default::default(), Some(&automaton))?;
    runtime.scene.bytes += long_names(arguments);
    if options.traits.life == 0 {
        return Err(error!("wrong-value", "born-lifeless"));
    }
    acting::build(runtime, |world| {
        let id = world.add_entity(&automaton, at, facing, options.traits.clone())?;
        options.finish(world, Actor::Entity(id)).map(|()| number::integer(id.0))
    })
}

fn add_turtle(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let id = arguments.turtle(0)?;
    let pose = Pose { at: arguments.position(1)?, facing: arguments.direction(3)? };
    building::build(runtime, |world| world.add_turtle_as(id, pose))
}

fn change(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let world = &runtime.stage.world;
    let actor = arguments.actor(0, world)?;
    let (traits, marks) =
        (world.traits(actor).cloned().unwrap_or_default(), world.marks(actor).unwrap_or_default());
    let options = Options::read(
        arguments,
        1,
        traits,
        marks,
        world.mind_of(actor).map(|(automaton, _)| automaton),
    )?;
    runtime.scene.bytes += long_names(arguments);
    building::build(runtime, |world| {
        options.finish(world, actor)?;
        world.set_traits(actor, options.traits)
    })
}

fn list(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let wanted = if arguments.is_empty() { None } else { Some(arguments.automaton(0, runtime)?) };
    runtime.meter.spend(4 + 2 * runtime.stage.world.entity_count())?;
    let entities = runtime.stage.world.entities().into_iter();
    let kept = entities.filter(|entity| {
        wanted.as_ref().is_none_or(|wanted| wanted.name() == entity.automaton().name())
    });
    let numbers: Vec<Datum> = kept.map(|entity| number::integer(entity.id().0)).collect();
    runtime.list(numbers)
}

fn neighbour(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let world = &runtime.stage.world;
    let (actor, way) = (arguments.actor(0, world)?, arguments.way(1)?);
    match world
        .pose_of(actor)
        .and_then(|pose| world.reach(pose.at, heading_of(way, pose.facing)).ok())
    {
        Some(Position { x, y }) => runtime.list([number::integer(x), number::integer(y)]),
        None => Ok(false.into()),
    }
}
