//! SVG, read back by an XML parser.

use bambin::draw::{animated_svg, svg};
use bambin::{Event, Language, Random, Turn, World};
use proptest::prelude::*;
use roxmltree::{Document, Node};

use crate::strategies::{any_world, seeded};
use crate::{farmyard, world};

fn events(start: &World, act: impl FnOnce(&mut World)) -> Vec<Event> {
    let (mut world, mut events) = (start.clone(), Vec::new());
    world.keep_events();
    act(&mut world);
    world.collect_events(&mut events);
    events
}

fn film(start: &World, act: impl FnOnce(&mut World)) -> String {
    animated_svg(start, &events(start, act), Language::French)
}

fn sprite<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attribute(("http://www.w3.org/1999/xlink", "href"))?.strip_prefix('#')
}

/// Each sprite on show at the start or at the end of a film, with the transforms around it.
fn on_show(picture: &str, at_end: bool) -> Vec<String> {
    let value = |group: Node, name: &str| {
        let animation = group
            .first_element_child()
            .filter(|child| child.attribute("attributeName") == Some(name));
        match animation.filter(|_| at_end) {
            None => group.attribute(name).map(str::to_owned),
            Some(animation) => {
                let last = animation.attribute("values")?.rsplit(';').next()?;
                Some(match animation.attribute("type") {
                    Some("rotate") => {
                        format!("rotate({})", (last.parse::<i64>().ok()? + 90).rem_euclid(360) - 90)
                    }
                    Some(kind) => format!("{kind}({last})"),
                    None => last.to_owned(),
                })
            }
        }
    };
    let document = Document::parse(picture).unwrap();
    let is_shown = |node: &Node| {
        node.ancestors().all(|group| value(group, "display").as_deref() != Some("none"))
    };
    let placed = document.descendants().filter(is_shown).filter_map(|node| {
        let transforms = node.ancestors().filter_map(|group| value(group, "transform"));
        Some(sprite(node)?.to_owned() + &transforms.collect::<String>())
    });
    let mut placed: Vec<_> = placed.collect();
    placed.sort();
    placed
}

/// What a browser needs: every sprite defined, and as many rising times as values.
fn assert_sound(picture: &str) {
    let document = Document::parse(picture).unwrap();
    for node in document.descendants() {
        if let Some(id) = sprite(node) {
            assert!(document.descendants().any(|other| other.attribute("id") == Some(id)), "{id}");
        }
        if let Some(times) = node.attribute("keyTimes") {
            let times: Vec<f64> = times.split(';').map(|time| time.parse().unwrap()).collect();
            assert_eq!(times.len(), node.attribute("values").unwrap().split(';').count());
            assert!(times[0] == 0.0 && times.is_sorted() && times[times.len() - 1] <= 1.0);
        }
    }
}

fn wander(world: &mut World, choices: impl IntoIterator<Item = u8>) {
    for choice in choices {
        let top = |pile: &bambin::Pile| pile.runs().next().map(|(object, _)| object.clone());
        match (choice % 5, top(world.pile(world.turtle().at)), top(world.bag())) {
            (0, Some(object), _) => world.take(object.name()).unwrap(),
            (1, _, Some(object)) => world.put(object.name()).unwrap(),
            (2, ..) => world.turn(Turn::Right),
            _ => world.advance().unwrap_or_else(|_| world.turn(Turn::Left)),
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_film_goes_from_one_still_to_the_other(start in any_world(), choices in any::<Vec<u8>>()) {
        let mut end = start.clone();
        wander(&mut end, choices.clone());
        let picture = film(&start, |world| wander(world, choices));
        assert_sound(&picture);
        assert_sound(&svg(&start, Language::English));
        // An open world is framed to suit the run, which moves everything in it.
        if start.bounds().width.and(start.bounds().height).is_some() {
            prop_assert_eq!(on_show(&picture, false), on_show(&svg(&start, Language::French), false));
            prop_assert_eq!(on_show(&picture, true), on_show(&svg(&end, Language::French), false));
        }
    }
}

#[test]
fn a_long_run_is_shortened_and_ends_where_it_did() {
    let start = world("Size 100 100\nRobot 50 50 N -1");
    let choices = || (0..100_000_u64).map(|step| (step * step % 1009 + step / 1009) as u8);
    let mut end = start.clone();
    wander(&mut end, choices());
    let (picture, still) =
        (film(&start, |world| wander(world, choices())), svg(&end, Language::French));
    assert!(picture.len() < (2 << 20) + still.len(), "{}", picture.len());
    assert_eq!(on_show(&picture, true), on_show(&still, false));
}

#[test]
fn a_film_follows_the_run_from_world_to_world() {
    let (first, mut second) =
        (world("Size 2 1\nRobot 1 1 E\nBeepers 2 1 1"), World::board(5, 5).unwrap());
    let picture = film(&World::default(), |world| {
        for next in [&first, &second] {
            world.replace(next.clone());
            world.advance().unwrap();
        }
    });
    second.advance().unwrap();
    assert_sound(&picture);
    assert_eq!(on_show(&picture, false), on_show(&svg(&first, Language::French), false));
    assert_eq!(on_show(&picture, true), on_show(&svg(&second, Language::French), false));
}

#[test]
fn entities_are_born_move_and_vanish_in_a_film() {
    let (start, mut end) = (farmyard(), World::default());
    let events = events(&start, |world| {
        let mut random = Random::new(1);
        (0..150).for_each(|_| world.tick(&mut random, |_, _| {}));
        end = world.clone();
    });
    assert!(events.iter().any(|event| matches!(event, Event::EntityAdded { .. })));
    assert!(events.iter().any(|event| matches!(event, Event::EntityRemoved { .. })));
    let picture = animated_svg(&start, &events, Language::French);
    assert_sound(&picture);
    assert_eq!(on_show(&picture, false), on_show(&svg(&start, Language::French), false));
    assert_eq!(on_show(&picture, true), on_show(&svg(&end, Language::French), false));
}

#[test]
fn a_huge_world_has_a_small_still_that_shows_the_turtle() {
    for text in
        ["Size 10000 10000\nRobot 9000 17 S\nWall 1 17 N 10000", "Robot 1000000000 1000000000 N"]
    {
        let picture = svg(&world(text), Language::French);
        assert!(picture.len() < 20_000 && on_show(&picture, false).len() == 1);
    }
}

#[test]
fn a_name_stays_text() {
    let (mut board, name) = (World::default(), "</desc><script>&amp;");
    board.add_objects((1, 1), name, 1).unwrap();
    let picture = svg(&board, Language::French);
    let document = Document::parse(&picture).unwrap();
    let description = document.descendants().find(|node| node.has_tag_name("desc")).unwrap();
    assert!(description.text().unwrap().contains(name));
}
