use bambin_worlds::{Example, Game, Lesson};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

const _: &[Lesson] = bambin_worlds::COURSE;

fn lesson_field_name(it: Lesson) -> Option<&'static str> {
    match it {
        Lesson { name: field, .. } => Some(field),
        _ => None,
    }
}
fn lesson_field_exercise(it: Lesson) -> Option<&'static str> {
    match it {
        Lesson { exercise: field, .. } => Some(field),
        _ => None,
    }
}
fn lesson_field_solution(it: Lesson) -> Option<&'static str> {
    match it {
        Lesson { solution: field, .. } => Some(field),
        _ => None,
    }
}
implements!(Lesson: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Lesson: Copy + Debug);

const _: &[Example] = bambin_worlds::EXAMPLES;

fn example_field_name(it: Example) -> Option<&'static str> {
    match it {
        Example { name: field, .. } => Some(field),
        _ => None,
    }
}
fn example_field_world_file(it: Example) -> Option<&'static str> {
    match it {
        Example { world_file: field, .. } => Some(field),
        _ => None,
    }
}
fn example_field_world(it: Example) -> Option<&'static str> {
    match it {
        Example { world: field, .. } => Some(field),
        _ => None,
    }
}
fn example_field_solution_file(it: Example) -> Option<&'static str> {
    match it {
        Example { solution_file: field, .. } => Some(field),
        _ => None,
    }
}
fn example_field_solution(it: Example) -> Option<&'static str> {
    match it {
        Example { solution: field, .. } => Some(field),
        _ => None,
    }
}
implements!(Example: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Example: Copy + Debug);

const _: &[Game] = bambin_worlds::GAMES;

fn game_field_name(it: Game) -> Option<&'static str> {
    match it {
        Game { name: field, .. } => Some(field),
        _ => None,
    }
}
fn game_field_title(it: Game) -> Option<&'static str> {
    match it {
        Game { title: field, .. } => Some(field),
        _ => None,
    }
}
fn game_field_file(it: Game) -> Option<&'static str> {
    match it {
        Game { file: field, .. } => Some(field),
        _ => None,
    }
}
fn game_field_scene(it: Game) -> Option<&'static str> {
    match it {
        Game { scene: field, .. } => Some(field),
        _ => None,
    }
}
implements!(Game: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Game: Copy + Debug);
