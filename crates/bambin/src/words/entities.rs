//! The words that load automata, and that create, change and look up entities.

use super::Arguments;
use super::entry::{Answer, Entry};
use super::living_arguments::heading_of;
use super::options::{Options, read_trait};
use crate::datum::{Datum, number};
use crate::host::Host;
use crate::{Actor, Error, Position, Source, Traits, formats};

/// About what reading one byte of GAL takes, in fuel and in memory.
const FUEL_PER_BYTE: usize = 4;
const MEMORY_PER_BYTE: usize = 32;

macro_rules! with_hen {
    ($example:literal) => {
        concat!("(definir-automates \"Poule(A){ * (A): True ? Move(_) :(A) }\") ", $example)
    };
}

pub(super) const FILE_WORDS: &[Entry] =
    &[Entry::procedure("charger-automates", 1..=1, |host, arguments| {
        let source = host.find_file(arguments.text(0)?)?;
        learn(host, &source)
    })
    .operands("\"fichier\"")
    .help("Apprend les automates d'un fichier .gal.", "Learns the automata of a .gal file.")
    .example("(apprendre preparer (charger-automates \"gardes.gal\"))")];

pub(super) const WORDS: &[Entry] = &[
    Entry::procedure("definir-automates", 1..=1, |host, arguments| learn(host, &placed(host, arguments.text(0)?)))
        .also(&["définir-automates"])
        .operands("\"texte\"")
        .help("Apprend les automates écrits en GAL dans ce texte.", "Learns the automata written in GAL in that text.")
        .example(with_hen!("(piloter-tortue \"Poule\")")),
    Entry::procedure("creer-entite", 4..=64, create)
        .also(&["créer-entité"])
        .operands("\"automate\" x y direction option…")
        .help(
            "Crée une entité et donne son numéro. Les options vont par deux : 'equipe, 'categorie, 'aspect, 'vie, 'energie, 'main ou 'etat, puis sa valeur.",
            "Creates an entity and gives its number. Options come in pairs: 'equipe, 'categorie, 'aspect, 'vie, 'energie, 'main or 'etat, then its value.",
        )
        .example(with_hen!("(creer-entite \"Poule\" 5 5 est 'vie 1)")),
    Entry::procedure("changer-entite", 3..=61, change)
        .also(&["changer-entité"])
        .operands("qui option…")
        .help("Change une entité, ou 'tortue, avec les options de creer-entite.", "Changes an entity, or 'tortue, with the options of creer-entite.")
        .example("(changer-entite 'tortue 'vie 5 'energie 20)"),
    Entry::procedure("lire-entite", 2..=2, read_trait)
        .also(&["lire-entité"])
        .operands("qui trait")
        .help(
            "Donne un trait d'une entité, ou de 'tortue : une option de creer-entite, 'automate, 'position ou 'direction.",
            "Gives a trait of an entity, or of 'tortue: an option of creer-entite, 'automate, 'position or 'direction.",
        )
        .example("(ecrire (lire-entite 'tortue 'equipe))"),
    Entry::procedure("retirer-entite", 1..=1, |host, arguments| match arguments.actor(0, &host.stage.world)? {
        Actor::Entity(id) => host.build(|world| world.remove_entity(id)).map(|()| Datum::Void),
        _ => Err(arguments.wrong(&arguments[0], "kind-entity")),
    })
    .also(&["retirer-entité"])
    .operands("numéro")
    .help("Retire une entité. Ce qu'elle portait tombe sur sa case.", "Removes an entity. What it carried falls on its cell.")
    .example("(for-each retirer-entite (entites))"),
    Entry::procedure("entites", 0..=1, list)
        .also(&["entités"])
        .operands("[\"automate\"]")
        .help("Donne les numéros des entités, ou de celles qui suivent cet automate.", "Gives the numbers of the entities, or of those that follow that automaton.")
        .example("(ecrire (length (entites)))"),
    Entry::procedure("entite-en", 2..=2, |host, arguments| match host.stage.world.actor_at(arguments.position(0)?) {
        Some(actor) => host.actor_value(actor),
        None => Ok(false.into()),
    })
    .also(&["entité-en"])
    .operands("x y")
    .help("Dit qui est sur cette case : un numéro, tortue, ou non.", "Says who is on that cell: a number, tortue, or non.")
    .example("(ecrire (entite-en 0 0))"),
    Entry::procedure("case-voisine", 2..=2, neighbour)
        .operands("qui côté")
        .help(
            "Donne la case (x y) de ce côté d'une entité, ou non si un mur ou le bord l'en sépare.",
            "Gives the cell (x y) on that side of an entity, or non if a wall or the edge is in between.",
        )
        .example("(ecrire (case-voisine 'tortue devant))"),
    Entry::procedure("donner", 2..=3, |host, arguments| {
        let (actor, object) = (arguments.actor(0, &host.stage.world)?, arguments.object(1)?);
        let count = arguments.optional(2, 1, Arguments::natural)?;
        host.build(|world| world.give(actor, object, count)).map(|()| Datum::Void)
    })
    .operands("qui objet [n]")
    .help("Met des objets dans le sac d'une entité, ou de 'tortue.", "Puts objects in the bag of an entity, or of 'tortue.")
    .example("(donner 'tortue pomme 2)"),
    Entry::procedure("donner-categorie", 2..=2, |host, arguments| {
        let (object, category) = (arguments.object(0)?, arguments.category(1)?);
        host.build(|world| world.set_category(object, category))?;
        host.pay_for_work().map(|()| Datum::Void)
    })
    .also(&["donner-catégorie"])
    .operands("objet catégorie")
    .help(
        "Dit ce que sont ces objets : 'danger, 'haie, 'obstacle, 'poussable, 'fragile, 'passage, 'prenable…",
        "Says what those objects are: 'danger, 'haie, 'obstacle, 'poussable, 'fragile, 'passage, 'prenable…",
    )
    .example("(donner-categorie banane 'danger)"),
    Entry::procedure("piloter-tortue", 1..=1, |host, arguments| {
        let automaton = if matches!(arguments[0], Datum::BoolV(false)) { None } else { Some(arguments.automaton(0, host)?) };
        host.build(|world| {
            world.drive_turtle(automaton.as_ref());
            Ok(Datum::Void)
        })
    })
    .operands("\"automate\"")
    .help("Confie la tortue à un automate, qui joue à chaque tic. Avec non, la reprend.", "Hands the turtle to an automaton, which plays at each tick. With non, takes it back.")
    .example(with_hen!("(piloter-tortue \"Poule\") (tic 3)")),
];

/// Text that is written in the call keeps its lines and columns, so that faults point at the file.
fn placed(host: &Host, text: &str) -> Source {
    let written = host.here().and_then(|call| Some((call, call.text().find(text)?)));
    let Some((call, offset)) = written else { return Source::new("automates.gal", text) };
    let start = call.bytes().start + offset;
    let place = call.source().span(start..start);
    Source::new(
        call.source().name(),
        "\n".repeat(place.line() - 1) + &" ".repeat(place.column() - 1) + text,
    )
}

/// Warnings are left to `bambin lint`: real files have hundreds.
fn learn(host: &mut Host, source: &Source) -> Answer {
    let size = source.text().len();
    host.meter.spend(100 + size * FUEL_PER_BYTE)?;
    let bytes = source.text().trim_start().len().saturating_mul(MEMORY_PER_BYTE);
    host.reserve(bytes)?;
    for automaton in formats::read_automata(source).into_result()? {
        host.scene.automata.insert(automaton.name().to_owned(), automaton);
    }
    host.scene.bytes += bytes;
    Ok(Datum::Void)
}

fn create(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    let automaton = arguments.automaton(0, host)?;
    let (at, facing) = (arguments.position(1)?, arguments.direction(3)?);
    let options =
        Options::read(arguments, 4, Traits::default(), Default::default(), Some(&automaton))?;
    if options.traits.life == 0 {
        return Err(Error::new("wrong-value", "born-lifeless"));
    }
    host.build(|world| {
        let id = world.add_entity(&automaton, at, facing, options.traits.clone())?;
        options.finish(world, Actor::Entity(id)).map(|()| number::integer(id.0))
    })
}

fn change(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    let world = &host.stage.world;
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
    host.build(|world| {
        options.finish(world, actor)?;
        world.set_traits(actor, options.traits).map(|()| Datum::Void)
    })
}

fn list(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    let wanted = if arguments.is_empty() { None } else { Some(arguments.automaton(0, host)?) };
    host.meter.spend(4 + 2 * host.stage.world.entity_count())?;
    let entities = host.stage.world.entities().into_iter();
    let kept = entities.filter(|entity| {
        wanted.as_ref().is_none_or(|wanted| wanted.name() == entity.automaton().name())
    });
    let numbers: Vec<Datum> = kept.map(|entity| number::integer(entity.id().0)).collect();
    host.list(numbers)
}

fn neighbour(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    let world = &host.stage.world;
    let (actor, way) = (arguments.actor(0, world)?, arguments.way(1)?);
    match world
        .pose_of(actor)
        .and_then(|pose| world.reach(pose.at, heading_of(way, pose.facing)).ok())
    {
        Some(Position { x, y }) => host.list([number::integer(x), number::integer(y)]),
        None => Ok(false.into()),
    }
}
