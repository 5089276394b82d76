//! One test to a binary, as the allocator counts for every thread.

use peak_alloc::PeakAlloc;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

fn peak_while_reading(walls: usize) -> usize {
    let lines =
        (0..walls).map(|wall| format!("Wall {} {} E\n", wall / 100 + 1, wall % 100 * 2 + 1));
    let text = lines.chain(["Robot 1 1 N 0".to_owned()]).collect::<String>();
    ALLOCATOR.reset_peak_usage();
    let before = ALLOCATOR.current_usage();
    let world = bambin_formats::world::read(&text).value.unwrap();
    let peak = ALLOCATOR.peak_usage() - before;
    assert_eq!(world.walls().len(), walls);
    peak
}

#[test]
fn ten_times_the_walls_take_about_ten_times_the_memory() {
    let (few, many) = (peak_while_reading(5_000), peak_while_reading(50_000));
    println!("{few} bytes, then {many}");
    // Tables grow by doubling, so the ratio lies between 8 and 16.
    assert!((8 * few - few / 10..=16 * few).contains(&many), "{few} bytes, then {many}");
}
