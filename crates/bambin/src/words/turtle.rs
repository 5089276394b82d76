//! What the turtle does and senses.

use super::entry::{Answer, Entry};
use super::{Arguments, Reply};
use crate::datum::{Datum, NIL, is_procedure, number, symbol, symbol_name};
use crate::host::{Host, SLOT};
use crate::reader::{fold, pieces};
use crate::{Count, Error, Pile, Position, Refusal, Turn, World, draw};

pub(super) const WORDS: &[Entry] = &[
    Entry::action("avancer", 0..=0, |host, _| host.act(World::advance))
        .help("Avance la tortue d'une case.", "Moves the turtle one cell forward.")
        .example("(avancer)"),
    Entry::action("tourner-droite", 0..=0, |host, _| turn(host, Turn::Right))
        .help("Tourne la tortue d'un quart de tour vers sa droite.", "Turns the turtle a quarter turn to its right.")
        .example("(tourner-droite)"),
    Entry::action("tourner-gauche", 0..=0, |host, _| turn(host, Turn::Left))
        .help("Tourne la tortue d'un quart de tour vers sa gauche.", "Turns the turtle a quarter turn to its left.")
        .example("(tourner-gauche)"),
    Entry::action("prendre", 1..=1, |host, arguments| carry(host, arguments, World::take))
        .operands("objet")
        .help("Prend cet objet sous la tortue et le met dans le sac.", "Takes that object from under the turtle and puts it in the bag.")
        .example("(si (objet-ici? pomme) (prendre pomme))"),
    Entry::action("poser", 1..=1, |host, arguments| carry(host, arguments, World::put))
        .operands("objet")
        .help("Sort cet objet du sac et le pose sous la tortue.", "Takes that object out of the bag and puts it under the turtle.")
        .example("(si (dans-le-sac? pomme) (poser pomme))"),
    Entry::action("revenir", 0..=1, |host, arguments| go_back(host, arguments.optional(0, 1, Arguments::size)?))
        .operands("[n]")
        .help(
            "Annule le dernier pas ou le dernier quart de tour, ou les n derniers. Les objets restent où ils sont.",
            "Undoes the last move or turn, or the last n. Objects stay where they are.",
        )
        .example("(avancer) (revenir)"),
    Entry::action("revenir-au-depart", 0..=0, |host, _| go_back(host, host.stage.world.remembered()))
        .also(&["revenir-au-départ"])
        .help("Refait tout le chemin à l'envers, jusqu'au départ.", "Goes all the way back to the start.")
        .example("(repeter 3 (avancer)) (revenir-au-depart)"),
    Entry::procedure("peut-avancer?", 0..=0, |host, _| Ok(host.stage.world.can_go(Turn::Front).into()))
        .help("Répond oui si rien ne bloque la tortue, et non sinon.", "Answers oui if nothing blocks the turtle, and non otherwise.")
        .example("(si (peut-avancer?) (avancer) (tourner-droite))"),
    Entry::procedure("peut-aller?", 1..=1, can_go)
        .operands("côté")
        .help(
            "Répond oui si le chemin est libre de ce côté : devant, derriere, gauche ou droite.",
            "Answers oui if the way is clear on that side: devant, derriere, gauche or droite.",
        )
        .example("(si (peut-aller? droite) (tourner-droite))"),
    Entry::procedure("regarder", 0..=0, |host, _| look(host, host.stage.world.turtle().at))
        .help(
            "Donne la liste des objets sous la tortue, le dernier posé en premier, ou rien.",
            "Gives the list of the objects under the turtle, the last one put down first, or rien.",
        )
        .example("(ecrire (regarder))"),
    Entry::procedure("contenu-du-sac", 0..=0, |host, _| list_of(host, &host.stage.world.bag().clone()))
        .help("Donne la liste des objets du sac, le dernier pris en premier.", "Gives the list of the objects in the bag, the last one taken first.")
        .example("(ecrire (contenu-du-sac))"),
    Entry::procedure("objet-ici?", 1..=1, |host, arguments| {
        let world = &host.stage.world;
        Ok(world.pile(world.turtle().at).contains(arguments.object(0)?).into())
    })
    .operands("objet")
    .help("Répond oui si cet objet est sous la tortue.", "Answers oui if that object is under the turtle.")
    .example("(ecrire (objet-ici? pomme))"),
    Entry::procedure("dans-le-sac?", 1..=1, |host, arguments| Ok(host.stage.world.bag().contains(arguments.object(0)?).into()))
        .operands("objet")
        .help("Répond oui si cet objet est dans le sac.", "Answers oui if that object is in the bag.")
        .example("(ecrire (dans-le-sac? banane))"),
    Entry::procedure("position", 0..=0, |host, _| {
        let Position { x, y } = host.stage.world.turtle().at;
        host.list([number::integer(x), number::integer(y)])
    })
    .help("Donne la case de la tortue, sous la forme (x y).", "Gives the turtle's cell, as (x y).")
    .example("(ecrire (position))"),
    Entry::procedure("direction", 0..=0, |host, _| host.symbol(host.stage.world.turtle().facing.word()))
        .help("Dit où la tortue regarde : nord, est, sud ou ouest.", "Says where the turtle faces: nord, est, sud or ouest.")
        .example("(ecrire (direction))"),
    Entry::procedure("voir-le-monde", 0..=0, |host, _| host.requested_frame().map(|()| Datum::Void))
        .help(
            "Dessine le monde. Si tu redéfinis ce mot, ta version est appelée après chaque pas et chaque quart de tour.",
            "Draws the world. If you redefine this word, your version is called after each move and turn.",
        )
        .example("(voir-le-monde)"),
    Entry::procedure("decrire", 0..=0, describe)
        .also(&["décrire"])
        .help("Raconte le monde avec des phrases.", "Tells the world in sentences.")
        .example("(decrire)"),
    Entry::symbol("rien").help("Ce que voit la tortue sur une case vide.", "What the turtle sees on an empty cell."),
    Entry::symbol("mur").help("L'objet qui bloque sa case.", "The object that blocks its cell."),
    Entry::symbol("devant").help("Le côté où regarde la tortue.", "The side that the turtle faces."),
    Entry::symbol("derriere").also(&["derrière"]).help("Le côté dans le dos de la tortue.", "The side behind the turtle."),
    Entry::symbol("gauche").help("Le côté gauche de la tortue.", "The turtle's left side."),
    Entry::symbol("droite").help("Le côté droit de la tortue.", "The turtle's right side."),
    Entry::symbol("nord").help("La direction du haut du dessin.", "The direction of the top of the picture."),
    Entry::symbol("est").help("La direction de la droite du dessin.", "The direction of the right of the picture."),
    Entry::symbol("sud").help("La direction du bas du dessin.", "The direction of the bottom of the picture."),
    Entry::symbol("ouest").help("La direction de la gauche du dessin.", "The direction of the left of the picture."),
    Entry::constant("limite-x", || Datum::Void).help(
        "Le nombre de colonnes du monde, ou non s'il est ouvert. Change-le avant d'appeler creer-monde.",
        "The number of columns in the world, or non if it is open. Change it before you call creer-monde.",
    ),
    Entry::constant("limite-y", || Datum::Void).help(
        "Le nombre de lignes du monde, ou non s'il est ouvert. Change-le avant d'appeler creer-monde.",
        "The number of rows in the world, or non if it is open. Change it before you call creer-monde.",
    ),
];

#[inline]
fn turn(host: &mut Host, turn: Turn) -> Result<Reply, Error> {
    host.act(|world| {
        world.turn(turn);
        Ok(())
    })
}

fn carry(
    host: &mut Host,
    arguments: Arguments<'_>,
    action: fn(&mut World, &str) -> Result<(), Refusal>,
) -> Result<Reply, Error> {
    let (object, world) = (arguments.object(0)?, &host.stage.world);
    // The object may lie under all the others.
    let runs =
        world.pile(world.turtle().at).runs().size_hint().0 + world.bag().runs().size_hint().0;
    host.meter.spend(3 + runs / 16 + object.len() / 64)?;
    host.act(|world| action(world, object))
}

/// Each step is an action with its frame. Asking for too many changes nothing.
fn go_back(host: &mut Host, steps: usize) -> Result<Reply, Error> {
    match (steps, host.stage.world.remembered()) {
        (0, _) => Ok(Reply::NOTHING),
        (1, _) | (_, 0) => host.act(World::go_back),
        (_, remembered) if steps > remembered => {
            Err(Error::new("nothing-to-undo", "too-little-to-undo").with("remembered", remembered))
        }
        _ => Ok(host.act(World::go_back)?.then(move |host, _| go_back(host, steps - 1))),
    }
}

fn can_go(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    let side = arguments.read(0, "kind-side", |value| match symbol_name(value) {
        Some(name) => side_named(name),
        // Children teach `gauche` and `droite` as words, and still mean the side here.
        None if is_procedure(value) => {
            let call = host.here()?.text();
            side_named(&fold(&call[pieces(call).nth(2)?.1]))
        }
        None => None,
    })?;
    Ok(host.stage.world.can_go(side).into())
}

fn side_named(name: &str) -> Option<Turn> {
    match name {
        "devant" => Some(Turn::Front),
        "droite" => Some(Turn::Right),
        "derriere" | "derrière" => Some(Turn::Back),
        "gauche" => Some(Turn::Left),
        _ => None,
    }
}

pub(super) fn look(host: &mut Host, at: Position) -> Answer {
    match host.stage.world.pile(at) {
        pile if pile.is_empty() => host.symbol("rien"),
        pile => list_of(host, &pile.clone()),
    }
}

/// An endless supply is listed once.
fn list_of(host: &mut Host, pile: &Pile) -> Answer {
    pile.runs().rev().try_fold(NIL, |list, (object, count)| {
        let count = if let Count::Finite(count) = count {
            usize::try_from(count).unwrap_or(usize::MAX)
        } else {
            1
        };
        host.reserve(count.saturating_mul(2 * SLOT).saturating_add(object.name().len()))?;
        host.list_onto(std::iter::repeat_n(symbol(object.name()), count), list)
    })
}

fn describe(host: &mut Host, _: Arguments<'_>) -> Answer {
    host.meter.spend(1000 + host.stage.world.weight() * 4)?;
    let text = draw::describe(&host.stage.world, host.language);
    host.write(&format!("{}\n", text.trim_end())).map(|()| Datum::Void)
}
