use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::channel;

use bambin_steel::{Event, Language, World};

use crate::{check, start};

#[test]
fn two_engines_share_nothing_and_each_has_its_language_and_its_cap() {
    let (mut first, one) = start(World::default());
    let (mut second, other) = start(World::board(2, 1).unwrap());
    one.limit_actions(Some(3));
    other.set_language(Language::English);
    check(&mut first, &[("(apprendre mot 1) (apprendre seul 1) (mot)", "1")]);
    check(&mut second, &[("(apprendre mot 2) limite-x", "2"), ("(seul)", "! seul")]);
    check(
        &mut first,
        &[
            ("(mot)", "1"),
            ("(tant-que oui (avancer))", "! déjà fait 3 actions"),
            ("(with-handler (lambda (_) 0) (avancer)) (position)", "(3 0)"),
        ],
    );
    check(&mut second, &[("(repeter 2 (avancer))", "! Ouch! The turtle is at the edge")]);
    assert_eq!((one.actions(), other.actions()), (3, 1));
    assert_eq!(one.take_error().unwrap().code(), "action-limit");
    assert_eq!(other.take_error().unwrap().code(), "wall");
    assert!(one.take_error().is_none());

    one.limit_actions(Some(1));
    check(&mut first, &[("(avancer) (position)", "(4 0)"), ("(avancer)", "! actions")]);
}

#[test]
fn a_listener_or_another_thread_may_use_the_handle() {
    let (mut engine, turtle) = start(World::default());
    let (sender, seen) = channel();
    let (inner, events) = (turtle.clone(), sender.clone());
    turtle.on_event(move |event| match event {
        Event::Moved { to, .. } => {
            events.send(format!("moved to {}", inner.world().turtle().at.x)).unwrap();
            // The listener even waits for another thread that needs the world.
            let sow = || inner.edit_world(|world| world.add_objects(*to, "pomme", 1));
            std::thread::scope(|scope| scope.spawn(sow).join()).unwrap().unwrap();
        }
        Event::ObjectsAdded { at, .. } => events.send(format!("apple on {}", at.x)).unwrap(),
        Event::WorldReplaced { .. } => events.send("replaced".to_owned()).unwrap(),
        _ => {}
    });
    let kept = turtle.world();
    check(&mut engine, &[("(avancer) (prendre pomme) (avancer) (regarder)", "(pomme)")]);
    assert_eq!(kept, World::default());
    assert_eq!(
        Vec::from_iter(seen.try_iter()),
        ["moved to 1", "apple on 1", "moved to 2", "apple on 2"]
    );

    turtle.edit_world(|world| *world = World::board(2, 1).unwrap());
    let inner = turtle.clone();
    turtle.on_frame(move |frame| {
        sender.send(frame.to_owned()).unwrap();
        inner.on_event(|_| panic!("a listener's own fault"));
    });
    engine.run("(voir-le-monde)").unwrap();
    assert_eq!(Vec::from_iter(seen.try_iter()), ["replaced", "\n> . \n"]);

    // Neither panic leaves a lock held.
    assert!(catch_unwind(AssertUnwindSafe(|| turtle.edit_world(World::empty_bag))).is_err());
    assert!(catch_unwind(AssertUnwindSafe(|| turtle.edit_world(|_| turtle.world()))).is_err());
    turtle.on_event(|_| {});
    check(&mut engine, &[("(avancer) (position)", "(1 0)")]);
    assert_eq!(Vec::from_iter(seen.try_iter()), ["\n. > \n"]);
}
