//! Procedures and handles that the host keeps, and globals.

use std::sync::{Arc, Mutex};

use bambin::{Context, Handle, HandleType, Interpreter, Limits, Procedure, Value, World};

#[derive(Default)]
struct Silo(Mutex<Vec<u8>>, #[expect(dead_code, reason = "tests count its clones")] Arc<()>);

impl HandleType for Silo {
    fn name() -> &'static str {
        "silo"
    }

    fn bytes(&self) -> usize {
        self.0.lock().unwrap().len()
    }
}

struct Key;

impl HandleType for Key {
    fn name() -> &'static str {
        "clé"
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }
}

fn farm() -> Interpreter {
    let fill = |_: &mut Context, silos: Vec<Handle<Silo>>| {
        silos.iter().for_each(|silo| silo.0.lock().unwrap().extend([0; 100_000]));
    };
    Interpreter::builder()
        .limits(Limits::default().memory(2 << 20))
        .word("silo", "", |_: &mut Context, n| {
            Handle::new(Silo(Mutex::new(vec![0; n]), Arc::new(())))
        })
        .word("cle", "", |_: &mut Context| Handle::new(Key))
        .word("taille", "", |_: &mut Context, silo: Handle<Silo>| silo.bytes())
        .word("meme", "", |_: &mut Context, value: Value| value)
        .word("remplir", "", fill)
        .build()
}

#[test]
fn a_kept_procedure_outlives_its_names_and_the_garbage() {
    let mut bambin = farm();
    let counter =
        "(eval '(let ((seen (list 0))) (lambda () (set! seen (cons 1 seen)) (length seen))))";
    let counter: Procedure = bambin.eval(counter).unwrap();
    assert_eq!(bambin.apply::<u8>(&counter, &[]).unwrap(), 2);
    bambin.run("(repeter 1500 (eval '(lambda () (make-vector 9))) (make-vector 1000))").unwrap();
    assert_eq!(bambin.apply::<u8>(&counter, &[]).unwrap(), 3);
    assert_eq!(bambin.call::<Procedure>("meme", &[counter.clone().into()]).unwrap(), counter);
    assert_eq!(bambin.apply::<()>(&counter, &[1.into()]).unwrap_err().code(), "wrong-count");
    let map: Procedure = bambin.eval("map").unwrap();
    let abs: Procedure = bambin.eval("abs").unwrap();
    assert_eq!(bambin.apply::<Vec<u8>>(&map, &[abs.into(), vec![-1].into()]).unwrap(), [1]);
}

#[test]
fn an_applied_procedure_has_the_limits_and_the_places_of_its_program() {
    let mut bambin = farm();
    let walk: Procedure = bambin.eval("(lambda (n) (repeter n (avancer)))").unwrap();
    assert_eq!(
        bambin.apply::<()>(&walk, &[20.into()]).unwrap_err().span().unwrap().text(),
        "(avancer)"
    );
    bambin.set_world(World::default());
    bambin.set_limits(Limits::default().actions(Some(2)));
    assert_eq!(bambin.apply::<()>(&walk, &[3.into()]).unwrap_err().code(), "action-limit");
}

#[test]
fn what_the_host_keeps_counts_until_it_lets_go() {
    let (mut bambin, heavy) = (farm(), "(let ((v (make-vector 50000))) (lambda () v))");
    let kept: Vec<Procedure> = std::iter::from_fn(|| bambin.eval(heavy).ok()).take(9).collect();
    assert_eq!(kept.len(), 2);
    drop(kept);
    (0..20).for_each(|_| drop(bambin.eval::<Procedure>(heavy).unwrap()));
}

#[test]
fn a_value_of_another_interpreter_or_of_an_earlier_life_is_refused() {
    for program in ["(lambda () 1)", "(values car)", "(cle)"] {
        let (mut one, mut other) = (farm(), farm());
        let value: Value = one.eval(program).unwrap();
        let _same_place: Value = other.eval(program).unwrap();
        one.define("x", value.clone()).unwrap();
        one.reset(World::default(), 0);
        for mut bambin in [one, other] {
            assert_eq!(
                bambin.define("x", vec![value.clone()]).unwrap_err().code(),
                "foreign-value"
            );
            if let Value::Procedure(procedure) = &value {
                assert_eq!(bambin.apply::<()>(procedure, &[]).unwrap_err().code(), "foreign-value");
            }
        }
    }
}

#[test]
fn a_procedure_with_long_data_is_dropped_after_its_interpreter_and_on_any_thread() {
    let mut bambin = Interpreter::new();
    let chain = "(do ((n 0 (+ n 1)) (f car (lambda () f))) ((= n 50000) f))";
    let chain: Value = bambin.eval(chain).unwrap();
    drop(bambin);
    assert_eq!(std::thread::spawn(move || chain.to_string()).join().unwrap(), "#<procédure>");
}

#[test]
fn a_handle_is_opaque_and_keeps_its_identity() {
    let mut bambin = farm();
    let program = "(define s (silo 3)) (list s (taille s) (eq? s (meme s)) (equal? s (silo 3)))";
    assert_eq!(bambin.eval::<Value>(program).unwrap().to_string(), "(#<silo> 3 oui non)");
    assert_eq!(
        bambin.run("(taille (cle))").unwrap_err().message(),
        "« taille » attend une valeur de la sorte « silo », mais tu lui donnes #<clé>."
    );
    for forged in [r##"(taille "#<silo>")"##, "(taille 0)", "(vector-ref s 0)", "(car s)"] {
        assert_eq!(bambin.run(forged).unwrap_err().code(), "wrong-type", "{forged}");
    }
}

#[test]
fn a_handle_counts_towards_memory_once_and_as_it_grows() {
    for (program, ending) in [
        ("(repeter 100 (silo 500000))", None),
        ("(define s (silo 500000)) (map (lambda (_) (meme s)) (string->list \"abcdefghi\"))", None),
        ("(let more ((all '())) (more (cons (silo 500000) all)))", Some("memory-limit")),
        ("(define s (silo 0)) (repeter 100 (remplir (list s)))", Some("memory-limit")),
    ] {
        assert_eq!(farm().run(program).err().map(|error| error.code()), ending, "{program}");
    }
}

#[test]
fn a_handle_is_dropped_with_its_interpreters_values() {
    let (mut bambin, token) = (farm(), Arc::new(()));
    bambin.define("s", Handle::new(Silo(Mutex::default(), token.clone()))).unwrap();
    assert_eq!(Arc::strong_count(&token), 2);
    bambin.reset(World::default(), 0);
    assert_eq!(Arc::strong_count(&token), 1);
}

#[test]
fn globals_are_set_and_read_between_runs_and_steps() {
    let mut bambin = farm();
    bambin.run("(avancer)").unwrap();
    bambin.define("Pièces", 1).unwrap();
    assert_eq!((bambin.global::<u8>("pièces").unwrap(), bambin.actions()), (1, 1));
    assert_eq!(bambin.global::<u8>("absente").unwrap_err().code(), "unknown-word");
    assert_eq!(bambin.define("a b", 1).unwrap_err().code(), "bad-word");
    assert_eq!(bambin.define("x", "a".repeat(3 << 20)).unwrap_err().code(), "memory-limit");
    let mut run = bambin.start("(toujours (augmenter pièces) (tourner-droite))");
    run.step().unwrap();
    run.define("pièces", 10).unwrap();
    run.step().unwrap();
    assert_eq!(run.global::<u8>("pièces").unwrap(), 11);
}
