//! The words of whoever builds a world. A pupil in an exercise has none of them.

use super::Arguments;
use super::entry::{Answer, Entry};
use super::turtle::look;
use crate::datum::{Datum, brief, number, symbol_name};
use crate::host::{Host, Namespace};
use crate::lowering::forms::bambin;
use crate::{Bounds, Coordinates, Count, Error, Refusal, World};

pub(super) const WORDS: &[Entry] = &[
    Entry::procedure("creer-monde", 0..=1, create_world)
        .also(&["créer-monde"])
        .operands("['plateau | 'rues]")
        .help(
            "Remplace le monde par un monde vide de limite-x sur limite-y cases, et le donne. La tortue garde son sac. Sur un 'plateau, la case (0, 0) est en haut à gauche ; dans les 'rues, la case (1, 1) est en bas à gauche.",
            "Replaces the world with an empty one of limite-x by limite-y cells, and gives it. The turtle keeps its bag. On a 'plateau, cell (0, 0) is at the top left; among 'rues, cell (1, 1) is at the bottom left.",
        )
        .example("(define limite-x 5) (creer-monde)"),
    Entry::constant("monde", || Datum::Void).help(
        "Le monde actuel. Garde-le dans une variable, et tu pourras y retourner avec set!.",
        "The current world. Keep it in a variable, and you can go back to it with set!.",
    ),
    Entry::syntax("creer-objet", "nom", bambin::creer_objet)
        .also(&["créer-objet"])
        .help("Invente une nouvelle sorte d'objet.", "Makes up a new kind of object.")
        .example("(creer-objet kiwi)"),
    Entry::procedure("poser-dans-le-monde", 3..=4, |host, arguments| {
        let (at, object) = (arguments.position(0)?, object(host, arguments, 2)?);
        let count = arguments.optional(3, 1, Arguments::natural)?;
        build(host, |world| world.add_objects(at, object, count))
    })
    .operands("x y objet [n]")
    .help("Pose un objet, ou n objets, sur la case (x, y).", "Puts an object, or n of them, on cell (x, y).")
    .example("(poser-dans-le-monde 2 0 pomme)"),
    Entry::procedure("retirer-du-monde", 3..=3, |host, arguments| {
        let (at, object) = (arguments.position(0)?, object(host, arguments, 2)?);
        host.meter.spend(host.stage.world.pile(at).runs().size_hint().0 / 16)?;
        build(host, |world| world.remove_object(at, object))
    })
    .operands("x y objet")
    .help("Enlève un objet de la case (x, y).", "Removes an object from cell (x, y).")
    .example("(retirer-du-monde 3 4 pomme)"),
    Entry::procedure("regarder-dans-le-monde", 2..=2, |host, arguments| match arguments.position(0)? {
        at if host.stage.world.contains(at) => look(host, at),
        at => Err(host.refused(Refusal::Outside(at))),
    })
    .operands("x y")
    .help("Donne la liste des objets de la case (x, y), ou rien.", "Gives the list of the objects on cell (x, y), or rien.")
    .example("(ecrire (regarder-dans-le-monde 3 4))"),
    Entry::procedure("compter-dans-le-monde", 1..=1, |host, arguments| {
        host.meter.spend(host.stage.world.weight())?;
        Ok(number::integer(host.stage.world.count(arguments.object(0)?)))
    })
    .operands("objet")
    .help("Compte les objets de cette sorte dans le monde, sans ceux du sac.", "Counts the objects of that kind in the world, the bag aside.")
    .example("(ecrire (compter-dans-le-monde pomme))"),
    Entry::procedure("placer-tortue", 3..=3, |host, arguments| {
        let (at, facing) = (arguments.position(0)?, arguments.direction(2)?);
        build(host, |world| world.place_turtle(at, facing))
    })
    .operands("x y direction")
    .help("Place la tortue sur la case (x, y), qui devient son départ.", "Places the turtle on cell (x, y), which becomes its start.")
    .example("(placer-tortue 5 5 nord)"),
    Entry::procedure("poser-mur", 3..=3, add_wall)
        .operands("x y direction")
        .help("Construit un mur sur un côté de la case (x, y) : nord, est, sud ou ouest.", "Builds a wall on one side of cell (x, y): nord, est, sud or ouest.")
        .example("(poser-mur 2 0 est)"),
    Entry::procedure("remplir-le-sac", 2..=2, |host, arguments| {
        let object = object(host, arguments, 0)?;
        let is_endless = symbol_name(&arguments[1]) == Some("infini");
        let count = if is_endless { Count::Endless } else { arguments.natural(1)?.into() };
        host.meter.spend(host.stage.world.bag().runs().size_hint().0 / 16)?;
        build(host, |world| world.fill_bag(object, count))
    })
    .operands("objet n")
    .help("Ajoute n objets au sac. Avec infini, il n'en manquera jamais.", "Adds n objects to the bag. With infini, they never run out.")
    .example("(remplir-le-sac pomme 3)"),
    Entry::symbol("infini").help("Une quantité qui ne s'épuise jamais, pour remplir-le-sac.", "A quantity that never runs out, for remplir-le-sac."),
    Entry::procedure("vider-le-sac", 0..=0, |host, _| {
        build(host, |world| {
            world.empty_bag();
            Ok(())
        })
    })
    .help("Fait disparaître tout ce que contient le sac.", "Makes everything in the bag disappear.")
    .example("(vider-le-sac)"),
];

/// A world keeps the name of each kind of object, and weighs them all alike.
const LONGEST_OBJECT_NAME: usize = 100;

fn build(host: &mut Host, change: impl FnOnce(&mut World) -> Result<(), Refusal>) -> Answer {
    host.build(change).map(|()| Datum::Void)
}

/// An object that is about to enter the world.
pub(super) fn object<'a>(
    host: &mut Host,
    arguments: Arguments<'a>,
    index: usize,
) -> Result<&'a str, Error> {
    let name = arguments.object(index)?;
    check_object_name(name)?;
    // A pile keeps its kinds sorted, so a new one may move all the others.
    host.meter.spend(host.stage.world.kinds().size_hint().0 / 64)?;
    Ok(name)
}

pub(super) fn check_object_name(name: &str) -> Result<(), Error> {
    if name.chars().nth(LONGEST_OBJECT_NAME).is_some() {
        return Err(Error::new("size-limit", "word-too-long").with("limit", LONGEST_OBJECT_NAME));
    }
    Ok(())
}

fn create_world(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    let coordinates =
        arguments.optional(0, host.stage.world.coordinates(), |arguments, index| {
            arguments.read(index, "kind-coordinates", |value| match symbol_name(value)? {
                "plateau" => Some(Coordinates::Board),
                "rues" => Some(Coordinates::Streets),
                _ => None,
            })
        })?;
    let bounds = host.stage.world.bounds();
    let sides = [limit(host, "limite-x", bounds.width)?, limit(host, "limite-y", bounds.height)?];
    let mut world = empty_world(host, coordinates, sides)?;
    host.carry_bag_to(&mut world)?;
    host.install_world(world)
}

/// It knows the kinds of object that the current world knows.
pub(super) fn empty_world(
    host: &mut Host,
    coordinates: Coordinates,
    sides: [Option<u64>; 2],
) -> Result<World, Error> {
    host.check_world_size(sides, 0)?;
    let [width, height] = sides.map(|side| side.map(|side| side as u32));
    let mut world = World::new(coordinates, Bounds { width, height })?;
    host.meter.spend(host.stage.world.kinds().size_hint().0 * 4)?;
    host.stage.world.kinds().for_each(|object| drop(world.declare(object.name())));
    Ok(world)
}

/// `None` is an open side. A program that may not see the variable keeps the `current` side.
fn limit(host: &mut Host, name: &str, current: Option<u32>) -> Result<Option<u64>, Error> {
    let slot = host.globals.slot(name, Namespace::Program);
    match host.globals.value(slot) {
        None => Ok(current.map(u64::from)),
        Some(Datum::BoolV(false)) => Ok(None),
        Some(value) => {
            match number::to_f64(value).filter(|side| number::is_integer(value) && *side >= 1.0) {
                Some(side) => Ok(Some(side as u64)),
                None => Err(Error::new("wrong-value", "bad-limit")
                    .with("word", name)
                    .with("found", brief(value))),
            }
        }
    }
}

fn add_wall(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    let (at, side) = (arguments.position(0)?, arguments.direction(2)?);
    let world = &host.stage.world;
    if world.contains(world.coordinates().neighbour(at, side)) && !world.has_wall(at, side) {
        host.check_world_size([None, None], world.wall_count() + 1)?;
    }
    build(host, |world| world.add_wall(at, side))
}
