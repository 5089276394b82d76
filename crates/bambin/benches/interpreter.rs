//! The interpreter's inner loops: `cargo bench -p bambin --bench interpreter`.

#![allow(missing_docs, reason = "criterion's macros make public items")]

use bambin::{Interpreter, Limits, World};
use criterion::{Criterion, criterion_group, criterion_main};

const PROGRAMS: [(&str, &str); 5] = [
    ("40,000 actions", "(repeter 1000 (repeter 4 (repeter 9 (avancer)) (tourner-droite)))"),
    (
        "10,000 taught steps",
        "(apprendre pas (si (peut-avancer?) (avancer) (tourner-droite))) (repeter 10000 (pas))",
    ),
    ("fib 20", "(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))) (fib 20)"),
    ("map over 10,000", "(length (map - (vector->list (make-vector 10000 1))))"),
    ("one line", "(avancer)"),
];

fn interpreter(criterion: &mut Criterion) {
    criterion.bench_function("build and drop", |bencher| bencher.iter(Interpreter::new));
    let mut bambin = Interpreter::builder().limits(Limits::default().actions(None)).build();
    for (name, program) in PROGRAMS {
        criterion.bench_function(&format!("reset, then {name}"), |bencher| {
            bencher.iter(|| {
                bambin.reset(World::default(), 0);
                bambin.run(program).expect("the program runs")
            });
        });
    }
}

criterion_group!(benches, interpreter);
criterion_main!(benches);
