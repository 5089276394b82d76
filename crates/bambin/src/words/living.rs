//! The turtle's own words for all that an automaton can do and sense.

use super::entry::{Answer, Entry};
use super::living_arguments::heading_of;
use super::{Arguments, Reply};
use crate::datum::{Datum, number};
use crate::host::Host;
use crate::{Action, Actor, Direction, Error, Heading, Headings, Marks, Random, Way};

pub(super) const WORDS: &[Entry] = &[
    Entry::action("attendre", 0..=0, |host, arguments| act(host, arguments, Action::Wait))
        .help("Ne fait rien, et laisse les autres jouer un tour.", "Does nothing, and lets the others play one turn.")
        .example("(attendre)"),
    Entry::action("aller", 1..=1, |host, arguments| act(host, arguments, Action::Move))
        .operands("côté")
        .help("Fait un pas de ce côté, même en diagonale.", "Takes one step to that side, even a diagonal one.")
        .example("(aller sud) (aller 'nord-est)"),
    Entry::action("se-tourner", 1..=1, |host, arguments| act(host, arguments, Action::Turn))
        .operands("côté")
        .help("Tourne la tortue vers ce côté ou cette direction.", "Turns the turtle to that side or that direction.")
        .example("(se-tourner sud)"),
    Entry::action("sauter", 0..=1, |host, arguments| act(host, arguments, Action::Jump))
        .operands("[côté]")
        .help("Saute deux cases, par-dessus tout sauf un obstacle. Coûte une énergie.", "Jumps two cells, over anything but an obstacle. Costs one energy.")
        .example("(sauter)"),
    Entry::action("frapper", 0..=1, |host, arguments| act(host, arguments, Action::Hit))
        .operands("[côté]")
        .help("Enlève une vie au voisin, s'il ne se protège pas. Coûte une énergie.", "Takes one life from the neighbour, unless it protects itself. Costs one energy.")
        .example("(frapper droite)"),
    Entry::action("proteger", 0..=1, |host, arguments| act(host, arguments, Action::Protect))
        .also(&["protéger"])
        .operands("[côté]")
        .help("Pare les coups qui viennent de ce côté, pendant un tour.", "Parries the blows that come from that side, for one turn.")
        .example("(proteger devant)"),
    Entry::action("pousser", 0..=1, |host, arguments| act(host, arguments, Action::Push))
        .operands("[côté]")
        .help("Pousse le voisin, ou un objet, d'une case. Coûte une énergie.", "Pushes the neighbour, or an object, one cell away. Costs one energy.")
        .example("(si (voir devant 'poussable) (pousser))"),
    Entry::action("ramasser", 0..=1, |host, arguments| act(host, arguments, Action::Pick))
        .operands("[côté]")
        .help("Prend en main un objet de la case voisine.", "Takes an object from the next cell in hand.")
        .example("(si (voir devant 'prenable) (ramasser))"),
    Entry::action("lancer", 0..=1, |host, arguments| act(host, arguments, Action::Throw))
        .operands("[côté]")
        .help("Lance l'objet de la main sur la case voisine.", "Throws the object in hand onto the next cell.")
        .example("(si (contenu-de-la-main) (lancer))"),
    Entry::action("ranger", 0..=0, |host, arguments| act(host, arguments, Action::Store))
        .help("Range dans le sac l'objet de la main.", "Puts the object in hand in the bag.")
        .example("(si (contenu-de-la-main) (ranger))"),
    Entry::action("sortir", 0..=0, |host, arguments| act(host, arguments, Action::Get))
        .help("Prend en main le dernier objet du sac. Celui qu'elle tenait va dans le sac.", "Takes the bag's latest object in hand. What was held goes in the bag.")
        .example("(si (contenu-du-sac) (sortir))"),
    Entry::action("se-reposer", 0..=0, |host, arguments| act(host, arguments, Action::Power))
        .help("Regagne une énergie.", "Regains one energy.")
        .example("(se-reposer)"),
    Entry::action("pondre", 0..=1, |host, arguments| act(host, arguments, Action::Egg))
        .operands("[côté]")
        .help("Pond un œuf sur une case voisine. Coûte une énergie.", "Lays an egg on a neighbouring cell. Costs one energy.")
        .example("(pondre)"),
    Entry::action("exploser", 0..=0, |host, arguments| act(host, arguments, Action::Kamikaze))
        .help("Frappe les quatre voisins. La tortue y perd toutes ses vies.", "Hits the four neighbours. The turtle loses all its lives by it.")
        .example("(si (> (vie) 9) (exploser))"),
    Entry::action("pop", 0..=1, |host, arguments| signal(host, arguments, Action::Pop))
        .operands("[côté]")
        .help("Fait ce que la scène a choisi avec quand-pop.", "Does what the scene has chosen with quand-pop.")
        .example("(pop)"),
    Entry::action("wizz", 0..=1, |host, arguments| signal(host, arguments, Action::Wizz))
        .operands("[côté]")
        .help("Fait ce que la scène a choisi avec quand-wizz.", "Does what the scene has chosen with quand-wizz.")
        .example("(wizz gauche)"),
    Entry::procedure("voir", 2..=2, |host, arguments| {
        let (heading, category) = (side(host, arguments, 0)?, arguments.category(1)?);
        let world = &host.stage.world;
        let kinds = world.pile(world.coordinates().towards(world.turtle().at, heading)).runs().size_hint().0;
        host.meter.spend(20 + kinds)?;
        Ok(world.sees(Actor::Turtle, heading, category).into())
    })
    .also(&["voir?"])
    .operands("côté catégorie")
    .help(
        "Répond oui si la case de ce côté contient une telle chose : 'adversaire, 'danger, 'prenable, 'obstacle, 'vide…",
        "Answers oui if the cell on that side holds such a thing: 'adversaire, 'danger, 'prenable, 'obstacle, 'vide…",
    )
    .example("(si (voir devant 'vide) (avancer))"),
    Entry::procedure("plus-proche", 1..=2, closest)
        .operands("catégorie [côté]")
        .help(
            "Donne la direction de la plus proche de ces choses, ou ici, ou rien. Avec un côté, répond oui si elle est par là.",
            "Gives the direction of the nearest such thing, or ici, or rien. With a side, answers oui if it lies that way.",
        )
        .example("(aller (plus-proche 'prenable))"),
    Entry::procedure("tournee-vers?", 1..=1, |host, arguments| Ok((side(host, arguments, 0)? == host.stage.world.turtle().facing.into()).into()))
        .also(&["tournée-vers?"])
        .operands("direction")
        .help("Répond oui si la tortue regarde dans cette direction.", "Answers oui if the turtle faces that direction.")
        .example("(ecrire (tournee-vers? est))"),
    Entry::procedure("touche?", 1..=1, |host, arguments| Ok(host.stage.world.is_held(&arguments.key(0)?).into()))
        .operands("\"touche\"")
        .help("Répond oui si cette touche était enfoncée pendant le dernier tic.", "Answers oui if that key was held during the last tick.")
        .example("(si (touche? \"SPACE\") (sauter))"),
    Entry::procedure("frappee?", 0..=1, |host, arguments| marked(host, arguments, |marks| marks.struck))
        .also(&["frappée?"])
        .operands("[côté]")
        .help("Répond oui si la tortue vient de recevoir un coup.", "Answers oui if the turtle has just been struck.")
        .example("(si (frappee? derriere) (avancer))"),
    Entry::procedure("poussee?", 0..=1, |host, arguments| marked(host, arguments, |marks| marks.pushed))
        .also(&["poussée?"])
        .operands("[côté]")
        .help("Répond oui si la tortue vient d'être poussée.", "Answers oui if the turtle has just been pushed.")
        .example("(ecrire (poussee?))"),
    Entry::procedure("vie", 0..=0, |host, _| Ok(number::integer(host.stage.world.turtle_traits().life)))
        .help("Donne le nombre de vies de la tortue.", "Gives the number of the turtle's lives.")
        .example("(ecrire (vie))"),
    Entry::procedure("energie", 0..=0, |host, _| Ok(number::integer(host.stage.world.turtle_traits().energy)))
        .also(&["énergie"])
        .help("Donne l'énergie qui reste à la tortue.", "Gives the energy that the turtle has left.")
        .example("(si (= (energie) 0) (se-reposer))"),
    Entry::procedure("contenu-de-la-main", 0..=0, |host, _| {
        let held = host.stage.world.turtle_traits().hand.clone();
        host.symbol(held.as_ref().map_or("rien", |object| object.name()))
    })
    .help("Donne l'objet que la tortue tient, ou rien.", "Gives the object that the turtle holds, or rien.")
    .example("(ecrire (contenu-de-la-main))"),
];

fn side(host: &Host, arguments: Arguments<'_>, index: usize) -> Result<Heading, Error> {
    let way = arguments.optional(index, Way::FRONT, Arguments::way)?;
    Ok(heading_of(way, host.stage.world.turtle().facing))
}

fn act(host: &mut Host, arguments: Arguments<'_>, action: Action) -> Result<Reply, Error> {
    let way = arguments.optional(0, Way::FRONT, Arguments::way)?;
    host.meter.spend(20)?;
    host.pay_for_work()?;
    // No word names a random side, so chance is never drawn.
    host.act(|world| world.act(Actor::Turtle, action, way, &mut Random::new(0)))
}

/// The scene's procedure runs first, then the others play as after any action.
fn signal(host: &mut Host, arguments: Arguments<'_>, action: Action) -> Result<Reply, Error> {
    let heading = side(host, arguments, 0)?;
    host.check_actions(1)?;
    let call = host.call_bound(action, Actor::Turtle, heading.word())?.unwrap_or(Reply::NOTHING);
    Ok(call.then(|host, _| host.act(|_| Ok(()))))
}

fn closest(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    let headings = host.stage.world.closest(Actor::Turtle, arguments.category(0)?);
    host.meter.spend(20)?;
    host.pay_for_work()?;
    if arguments.len() > 1 {
        return Ok(headings.contains(side(host, arguments, 1)?).into());
    }
    let mut choices = Direction::ALL.map(Heading::from).into_iter().chain([Heading::Here]);
    host.symbol(choices.find(|heading| headings.contains(*heading)).map_or("rien", Heading::word))
}

fn marked(host: &mut Host, arguments: Arguments<'_>, sides: fn(Marks) -> Headings) -> Answer {
    let sides = sides(host.stage.world.marks(Actor::Turtle).unwrap_or_default());
    Ok(Datum::BoolV(if arguments.is_empty() {
        !sides.is_empty()
    } else {
        sides.contains(side(host, arguments, 0)?)
    }))
}
