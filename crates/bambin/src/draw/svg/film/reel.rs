use std::collections::{BTreeSet, HashMap, HashSet};

use bambin_formats::world::Stretch;
use indexmap::IndexMap;

use crate::draw::svg::board::Board;
use crate::draw::svg::scene::Scene;
use crate::draw::svg::things;
use crate::draw::svg::timeline::{Clock, Presence, Track};
use crate::{Actor, Event, Language, Place, Position, World};

/// About the bytes that SMIL takes for one animated element, and for one more change to it.
const ELEMENT_COST: usize = 180;
const CHANGE_COST: usize = 36;

/// From the ground up. Actors stand between the last two.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Layer {
    Trail,
    Piles,
    Walls,
    Top,
}

type Thing = (Layer, String);

/// Someone as long as their looks stay the same.
#[derive(Default)]
struct Role {
    presence: Presence,
    place: Track,
    angle: Track,
    degrees: i64,
}

/// Replays a scene, and notes when each thing shows and where each actor goes.
pub(super) struct Reel<'a> {
    scene: &'a Scene<'a>,
    board: &'a Board,
    world: World,
    frame: usize,
    things: IndexMap<Thing, Presence>,
    /// The thing that each cell shows now. `None` stands for the bag.
    showing: HashMap<Option<Position>, usize>,
    blows: Vec<usize>,
    roles: IndexMap<(Actor, [String; 2]), Role>,
    on_stage: HashSet<usize>,
    /// About the bytes that the frames after the first have added.
    pub cost: usize,
}

impl<'a> Reel<'a> {
    pub fn new(scene: &'a Scene, frame: usize) -> Self {
        let (things, showing, blows, roles, on_stage) = Default::default();
        let (board, world) = (&scene.board, scene.start.clone());
        let mut reel =
            Self { scene, board, world, frame, things, showing, blows, roles, on_stage, cost: 0 };
        reel.look(scene.start.piles().into_iter().map(|(at, _)| at).collect());
        Self { cost: 0, ..reel }
    }

    /// Plays the next frame. Footsteps and blows are shown only if it `is_one_step`.
    pub fn frame<'e>(&mut self, events: impl Iterator<Item = &'e Event>, is_one_step: bool) {
        self.frame += 1;
        for blow in std::mem::take(&mut self.blows) {
            self.things[blow].set(self.frame, false);
        }
        let mut touched: BTreeSet<_> =
            things::actors(&self.world).map(|(_, pose)| pose.at).collect();
        let mut walls = Vec::new();
        for event in events {
            self.world.apply(event);
            match event {
                Event::WallAdded { at, side } => {
                    walls.push(Stretch { at: *at, side: *side, length: 1 })
                }
                Event::Took { .. } | Event::Put { .. } => touched.extend([self.world.turtle().at]),
                Event::ObjectsAdded { at, .. } | Event::ObjectRemoved { at, .. } => {
                    touched.extend([at])
                }
                Event::Carried { from, to, .. } => {
                    let cell =
                        |place: &Place| if let Place::Cell(at) = place { Some(*at) } else { None };
                    touched.extend([from, to].into_iter().filter_map(cell));
                }
                _ if is_one_step => self.flourish(event),
                _ => {}
            }
        }
        if !walls.is_empty() {
            self.show((Layer::Walls, self.board.masonry(walls)));
        }
        touched.extend(things::actors(&self.world).map(|(_, pose)| pose.at));
        self.look(touched);
    }

    fn flourish(&mut self, event: &Event) {
        let (board, is_seen) = (self.board, |at: &Position| self.board.view.contains(*at));
        match event {
            Event::Moved { actor: Actor::Turtle, from, to } if is_seen(from) && is_seen(to) => {
                self.show((Layer::Trail, things::trail(board, *from, *to)));
            }
            Event::Hit { at, .. } if is_seen(at) => {
                let blow = self.show((Layer::Top, things::blow(board, *at)));
                self.blows.push(blow);
            }
            _ => {}
        }
    }

    /// Brings those cells, the bag and the actors up to date.
    fn look(&mut self, cells: BTreeSet<Position>) {
        for at in cells.into_iter().filter(|at| self.board.view.contains(*at)) {
            let layer = if self.world.actor_at(at).is_some() { Layer::Top } else { Layer::Piles };
            self.replace(Some(at), (layer, things::pile(self.board, &self.world, at)));
        }
        self.replace(None, (Layer::Top, things::bag(self.board, &self.world)));
        let mut on_stage = HashSet::new();
        for (actor, pose) in
            things::actors(&self.world).filter(|(_, pose)| self.board.view.contains(pose.at))
        {
            let entry = self.roles.entry((actor, things::figure(&self.world, actor)));
            if let indexmap::map::Entry::Vacant(new) = &entry {
                self.cost += 3 * ELEMENT_COST + new.key().1.iter().map(String::len).sum::<usize>();
            }
            on_stage.insert(entry.index());
            let (role, (x, y)) = (entry.or_default(), self.board.centre(pose.at));
            // The short way round, however many turns came before.
            role.degrees += (things::angle(pose.facing) - role.degrees + 90).rem_euclid(360) - 90;
            let moved = role.place.set(self.frame, format!("{x} {y}"));
            let turned = role.angle.set(self.frame, role.degrees.to_string());
            role.presence.set(self.frame, true);
            self.cost += CHANGE_COST * (usize::from(moved) + usize::from(turned));
        }
        for gone in self.on_stage.difference(&on_stage) {
            self.roles[*gone].presence.set(self.frame, false);
        }
        self.on_stage = on_stage;
    }

    fn replace(&mut self, slot: Option<Position>, thing: Thing) {
        let old = self.showing.remove(&slot);
        let new = (!thing.1.is_empty()).then(|| self.show(thing));
        if let Some(old) = old.filter(|old| Some(*old) != new) {
            self.things[old].set(self.frame, false);
            self.cost += CHANGE_COST;
        }
        self.showing.extend(new.map(|new| (slot, new)));
    }

    /// Shows a thing from this frame on, and returns its number.
    fn show(&mut self, thing: Thing) -> usize {
        if !self.things.contains_key(&thing) {
            self.cost += ELEMENT_COST + thing.1.len();
        }
        let entry = self.things.entry(thing);
        let number = entry.index();
        entry.or_default().set(self.frame, true);
        number
    }

    pub fn markup(&self, clock: &Clock, language: Language) -> String {
        let layer = |wanted: Layer| -> String {
            let things = self.things.iter().filter(|((layer, _), _)| *layer == wanted);
            things.map(|((_, markup), presence)| clock.shown(presence, markup)).collect()
        };
        let actors = self.roles.iter().map(|((_, [turning, upright]), role)| {
            let figure = clock.moved("rotate", &role.angle, turning) + upright;
            clock.shown(&role.presence, &(clock.moved("translate", &role.place, &figure) + "\n"))
        });
        [
            self.board.ground(&self.scene.start, language),
            layer(Layer::Trail),
            layer(Layer::Piles),
            self.board.walls(&self.scene.start),
            layer(Layer::Walls),
            actors.collect(),
            layer(Layer::Top),
        ]
        .concat()
    }
}
