//! The rules of the farm, with no terminal and no file.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use bambin::{
    Builder, Context, Direction, Error, Interpreter, Limits, Position, Reply, Robots, Save, Source,
    Step, Stepper, TurtleId, World,
};
use serde::{Deserialize, Serialize};

pub const TURTLES: [TurtleId; 2] = [TurtleId(1), TurtleId(2)];

const SEED_PRICE: u32 = 1;
const ROUNDS_TO_SOW: u8 = 3;
const ROUNDS_TO_GROW: u64 = 25;

/// About a millisecond for each robot, whatever its program does.
const FUEL_PER_ROUND: u64 = 12_000;

/// A program only teaches words, and this runs them. So a saved game can go on with it alone.
const MAIN_LOOP: &str = "(toujours (jouer))";

const STARTER: &str = "\
(apprendre travailler
  (si (objet-ici? carotte) (récolter))
  (si (terre-libre?) (semer)))

(apprendre jouer
  (travailler)
  (si (peut-avancer?)
      (avancer)
      (tourner-droite)))";

/// What the game knows and Bambin does not.
#[derive(Clone, Serialize, Deserialize)]
pub struct Farm {
    pub round: u64,
    pub coins: u32,
    /// Each seed in the ground, with the round at which it is a carrot.
    seeds: Vec<(Position, u64)>,
    /// How many more rounds each robot spends sowing.
    sowing: BTreeMap<TurtleId, u8>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    bambin: Save,
    farm: Farm,
    programs: [String; 2],
}

pub struct Game {
    robots: Robots,
    /// The words of both robots reach it too.
    farm: Arc<Mutex<Farm>>,
    /// The text in each robot's editor.
    pub programs: [String; 2],
    /// What each robot is doing, or what went wrong.
    pub states: [String; 2],
}

fn robot(farm: &Arc<Mutex<Farm>>) -> Builder {
    let (for_sowing, for_paying) = (farm.clone(), farm.clone());
    Interpreter::builder()
        .limits(Limits::endless().memory(16 << 20))
        .output(std::io::sink())
        .word("semer", "Achète une graine et la sème.", move |context: &mut Context| {
            sow(context, &mut lock(&for_sowing))
        })
        .word("(payer prix)", "", move |_: &mut Context, price: u32| {
            let mut farm = lock(&for_paying);
            farm.coins = farm.coins.saturating_add(price);
        })
        .allow(|word| word.name() != "payer")
        .prelude(Source::new("prelude.scm", include_str!("prelude.scm")))
}

fn lock(farm: &Mutex<Farm>) -> MutexGuard<'_, Farm> {
    farm.lock().expect("no word panics")
}

fn sow(context: &mut Context, farm: &mut Farm) -> Result<Reply, Error> {
    let (turtle, here) = (context.world().selected_turtle(), context.world().turtle().at);
    if !context.world().pile(here).is_empty() {
        let error = Error::custom("not-bare", "Il y a déjà quelque chose sur cette case.");
        return Err(error.with_advice("Vérifie d'abord : (si (terre-libre?) (semer))"));
    }
    context.act()?;
    // With no money, the robot only loses its turn.
    let Some(coins) = farm.coins.checked_sub(SEED_PRICE) else { return Ok(Reply::value(false)) };
    context.world_mut().add_objects(here, "graine", 1)?;
    farm.coins = coins;
    farm.seeds.push((here, farm.round.saturating_add(ROUNDS_TO_GROW)));
    farm.sowing.insert(turtle, ROUNDS_TO_SOW);
    Ok(Reply::wait("semer"))
}

impl Game {
    pub fn new() -> Result<Self, Error> {
        let mut world = World::board(8, 5)?;
        world.add_turtle((7, 4), Direction::West)?;
        world.declare("graine");
        world.declare("carotte");
        let farm = Farm { round: 0, coins: 12, seeds: Vec::new(), sowing: BTreeMap::new() };
        let mut game = Self {
            robots: Robots::new(Interpreter::builder().world(world).build()),
            farm: Arc::new(Mutex::new(farm)),
            programs: [STARTER; 2].map(String::from),
            states: Default::default(),
        };
        for (rank, turtle) in TURTLES.into_iter().enumerate() {
            game.robots.add(turtle, robot(&game.farm))?;
            game.restart(rank)?;
        }
        Ok(game)
    }

    pub fn world(&self) -> &World {
        self.robots.world()
    }

    pub fn farm(&self) -> MutexGuard<'_, Farm> {
        lock(&self.farm)
    }

    fn text(&self, rank: usize) -> String {
        format!("{}\n{MAIN_LOOP}", self.programs[rank])
    }

    /// Runs a robot's text from its start.
    pub fn restart(&mut self, rank: usize) -> Result<(), Error> {
        self.robots.start(TURTLES[rank], self.text(rank))
    }

    /// Gives a robot the words of its text, and lets it go on from where it is.
    pub fn teach(&mut self, rank: usize) -> Result<(), Error> {
        let text = self.text(rank);
        self.robots.stepper(TURTLES[rank])?.redefine(text)
    }

    pub fn play_round(&mut self) -> Result<(), Error> {
        let farm = &self.farm;
        let round = self.robots.step_all_with(|turtle, run| take_turn(farm, turtle, run))?;
        for (state, (_, step)) in self.states.iter_mut().zip(round) {
            *state = match step {
                Ok(Step::Waiting) => "sème…".to_owned(),
                Ok(Step::Busy) => "réfléchit…".to_owned(),
                Ok(Step::Done(_)) => "est arrêté (^R pour relancer)".to_owned(),
                Ok(_) => "travaille".to_owned(),
                Err(error) => format!("est arrêté (^R pour relancer) : {}", explain(&error)),
            };
        }
        self.grow()
    }

    fn grow(&mut self) -> Result<(), Error> {
        let mut farm = lock(&self.farm);
        farm.round = farm.round.saturating_add(1);
        let now = farm.round;
        for (at, _) in farm.seeds.extract_if(.., |(_, ripe)| *ripe <= now) {
            self.robots.scene().edit_world(|world| {
                // A robot may have dug the seed up.
                world
                    .remove_object(at, "graine")
                    .map_or(Ok(()), |()| world.add_objects(at, "carotte", 1))
            })?;
        }
        Ok(())
    }

    /// The game, and what it lacks apart from the runs, which start again.
    pub fn save(&self) -> Result<(SavedGame, Vec<String>), Error> {
        let bambin = self.robots.save_partial()?;
        let lost = bambin.omitted().iter().filter(|it| it.cause != bambin::Unsaved::Run);
        let lost = lost.map(ToString::to_string).collect();
        Ok((SavedGame { bambin, farm: self.farm().clone(), programs: self.programs.clone() }, lost))
    }

    /// After an error, the game is as it was.
    pub fn load(&mut self, saved: SavedGame) -> Result<(), Error> {
        let mut game = Self::new()?;
        game.robots.restore(&saved.bambin)?;
        TURTLES.into_iter().try_for_each(|turtle| game.robots.start(turtle, MAIN_LOOP))?;
        *game.farm() = saved.farm;
        *self = Self { programs: saved.programs, ..game };
        Ok(())
    }
}

fn take_turn(farm: &Mutex<Farm>, turtle: TurtleId, run: &mut Stepper) -> Result<Step, Error> {
    if let Some(rounds @ 1..) = lock(farm).sowing.get_mut(&turtle) {
        *rounds -= 1;
        return Ok(Step::Waiting);
    }
    if run.question().is_some() {
        run.fail(Error::custom("no-answer", "Personne ne répond aux questions, à la ferme."));
    }
    run.resume(true);
    run.step_within(FUEL_PER_ROUND)
}

/// The line, the message and the advice of an error.
pub fn explain(error: &Error) -> String {
    let line = error.span().map(|span| format!("ligne {} : ", span.line())).unwrap_or_default();
    format!("{line}{} {}", error.message(), error.help().unwrap_or_default())
}
