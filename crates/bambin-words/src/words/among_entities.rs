//! The turtle's own words for all that an automaton can do and sense.

use super::entity_arguments::heading_of;
use super::{acting, ticks};
use crate::datum::Datum;
use crate::runtime::{Answer, Arguments, Entry, Reply, Runtime};
use crate::{Action, Actor, Direction, Error, Heading, Headings, Marks, Random, Way, number};

pub(super) const WORDS: &[Entry] = &[
    Entry::action("attendre", 0..=0, |runtime, arguments| act(runtime, arguments, Action::Wait))
        .example("(attendre)"),
    Entry::action("aller", 1..=1, |runtime, arguments| act(runtime, arguments, Action::Move))
        .operands("côté")
        .example("(aller sud) (aller 'nord-est)"),
    Entry::action("se-tourner", 1..=1, |runtime, arguments| act(runtime, arguments, Action::Turn))
        .operands("côté")
        .example("(se-tourner sud)"),
    Entry::action("sauter", 0..=1, |runtime, arguments| act(runtime, arguments, Action::Jump))
        .operands("[côté]")
        .example("(sauter)"),
    Entry::action("frapper", 0..=1, |runtime, arguments| act(runtime, arguments, Action::Hit))
        .operands("[côté]")
        .example("(frapper droite)"),
    Entry::action("proteger", 0..=1, |runtime, arguments| act(runtime, arguments, Action::Protect))
        .also(&["protéger"])
        .operands("[côté]")
        .example("(proteger devant)"),
    Entry::action("pousser", 0..=1, |runtime, arguments| act(runtime, arguments, Action::Push))
        .operands("[côté]")
        .example("(si (voir devant 'poussable) (pousser))"),
    Entry::action("ramasser", 0..=1, |runtime, arguments| act(runtime, arguments, Action::Pick))
        .operands("[côté]")
        .example("(si (voir devant 'prenable) (ramasser))"),
    Entry::action("lancer", 0..=1, |runtime, arguments| act(runtime, arguments, Action::Throw))
        .operands("[côté]")
        .example("(si (contenu-de-la-main) (lancer))"),
    Entry::action("ranger", 0..=0, |runtime, arguments| act(runtime, arguments, Action::Store))
        .example("(si (contenu-de-la-main) (ranger))"),
    Entry::action("sortir", 0..=0, |runtime, arguments| act(runtime, arguments, Action::Get))
        .example("(si (contenu-du-sac) (sortir))"),
    Entry::action("se-reposer", 0..=0, |runtime, arguments| act(runtime, arguments, Action::Power))
        .example("(se-reposer)"),
    Entry::action("pondre", 0..=1, |runtime, arguments| act(runtime, arguments, Action::Egg))
        .operands("[côté]")
        .example("(pondre)"),
    Entry::action("exploser", 0..=0, |runtime, arguments| {
        act(runtime, arguments, Action::Kamikaze)
    })
    .example("(si (> (vie) 9) (exploser))"),
    Entry::action("pop", 0..=1, |runtime, arguments| signal(runtime, arguments, Action::Pop))
        .operands("[côté]")
        .example("(pop)"),
    Entry::action("wizz", 0..=1, |runtime, arguments| signal(runtime, arguments, Action::Wizz))
        .operands("[côté]")
        .example("(wizz gauche)"),
    Entry::procedure("voir", 2..=2, |runtime, arguments| {
        let (heading, category) = (side(runtime, arguments, 0)?, arguments.category(1)?);
        let world = &runtime.stage.world;
        let kinds = world
            .pile(world.coordinates().towards(world.turtle().at, heading))
            .runs()
            .size_hint()
            .0;
        runtime.meter.spend(20 + kinds)?;
        Ok(world.sees(Actor::Turtle, heading, category).into())
    })
    .also(&["voir?"])
    .operands("côté catégorie")
    .example("(si (voir devant 'vide) (avancer))"),
    Entry::procedure("plus-proche", 1..=2, closest)
        .operands("catégorie [côté]")
        .example("(aller (plus-proche 'prenable))"),
    Entry::procedure("tournee-vers?", 1..=1, |runtime, arguments| {
        Ok((side(runtime, arguments, 0)? == runtime.stage.world.turtle().facing.into()).into())
    })
    .also(&["tournée-vers?"])
    .operands("direction")
    .example("(ecrire (tournee-vers? est))"),
    Entry::procedure("touche?", 1..=1, |runtime, arguments| {
        Ok(runtime.stage.world.is_held(&arguments.key(0)?).into())
    })
    .operands("\"touche\"")
    .example("(si (touche? \"SPACE\") (sauter))"),
    Entry::procedure("frappee?", 0..=1, |runtime, arguments| {
        marked(runtime, arguments, |marks| marks.struck)
    })
    .also(&["frappée?"])
    .operands("[côté]")
    .example("(si (frappee? derriere) (avancer))"),
    Entry::procedure("poussee?", 0..=1, |runtime, arguments| {
        marked(runtime, arguments, |marks| marks.pushed)
    })
    .also(&["poussée?"])
    .operands("[côté]")
    .example("(ecrire (poussee?))"),
    Entry::procedure("vie", 0..=0, |runtime, _| {
        Ok(number::integer(runtime.stage.world.turtle_traits().life))
    })
    .example("(ecrire (vie))"),
    Entry::procedure("energie", 0..=0, |runtime, _| {
        Ok(number::integer(runtime.stage.world.turtle_traits().energy))
    })
    .also(&["énergie"])
    .example("(si (= (energie) 0) (se-reposer))"),
    Entry::procedure("contenu-de-la-main", 0..=0, |runtime, _| {
        let held = runtime.stage.world.turtle_traits().hand.clone();
        runtime.symbol(held.as_ref().map_or("rien", |object| object.name()))
    })
    .example("(ecrire (contenu-de-la-main))"),
];

fn side(runtime: &Runtime, arguments: Arguments<'_>, index: usize) -> Result<Heading, Error> {
    let way = arguments.optional(index, Way::FRONT, Arguments::way)?;
    Ok(heading_of(way, runtime.stage.world.turtle().facing))
}

fn act(runtime: &mut Runtime, arguments: Arguments<'_>, action: Action) -> Result<Reply, Error> {
    let way = arguments.optional(0, Way::FRONT, Arguments::way)?;
    runtime.meter.spend(20)?;
    ticks::pay_for_work(runtime)?;
    // No word names a random side, so chance is never drawn.
    acting::act(runtime, |world| world.act(Actor::Turtle, action, way, &mut Random::new(0)))
}

/// The scene's procedure runs first, then the others play as after any action.
fn signal(runtime: &mut Runtime, arguments: Arguments<'_>, action: Action) -> Result<Reply, Error> {
    let heading = side(runtime, arguments, 0)?;
    runtime.stage.check_actions(1)?;
    let call = ticks::call_bound(runtime, action, Actor::Turtle, heading.word())?
        .unwrap_or(Reply::NOTHING);
    Ok(call.then(|runtime, _| acting::act(runtime, |_| Ok(()))))
}

fn closest(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let headings = runtime.stage.world.closest(Actor::Turtle, arguments.category(0)?);
    runtime.meter.spend(20)?;
    ticks::pay_for_work(runtime)?;
    if arguments.len() > 1 {
        return Ok(headings.contains(side(runtime, arguments, 1)?).into());
    }
    let mut choices = Direction::ALL.map(Heading::from).into_iter().chain([Heading::Here]);
    runtime
        .symbol(choices.find(|heading| headings.contains(*heading)).map_or("rien", Heading::word))
}

fn marked(runtime: &mut Runtime, arguments: Arguments<'_>, sides: fn(Marks) -> Headings) -> Answer {
    let sides = sides(runtime.stage.world.marks(Actor::Turtle).unwrap_or_default());
    Ok(Datum::BoolV(if arguments.is_empty() {
        !sides.is_empty()
    } else {
        sides.contains(side(runtime, arguments, 0)?)
    }))
}
