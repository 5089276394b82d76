//! Reading and writing should cost the same for each wall, however many there are.

use std::hint::black_box;

use bambin_formats::world::{read, write_wld};
use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};

/// Walls that do not touch, in no useful order.
fn scattered(walls: u64) -> String {
    let places = (0..walls).map(|wall| wall * 7919 % walls);
    let lines = places.map(|place| format!("Wall {} {} N\n", place % 500 * 2 + 1, place / 500 + 1));
    "Robot 1 1 E 0\n".to_owned() + &lines.collect::<String>()
}

fn walls(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("walls");
    group.sample_size(10);
    for walls in [4_000, 40_000, 400_000] {
        let text = scattered(walls);
        let world = read(&text).value.expect("the world is sound");
        group.throughput(Throughput::Elements(walls));
        group.bench_function(BenchmarkId::new("read", walls), |run| {
            run.iter(|| read(black_box(&text)))
        });
        group.bench_function(BenchmarkId::new("write", walls), |run| {
            run.iter(|| write_wld(black_box(&world)))
        });
    }
    group.finish();
}

criterion_group!(benches, walls);
criterion_main!(benches);
