//! Programs that try to outlast, outgrow or overflow the host. Each ends in an error of its own.

use std::time::Duration;

use bambin::{Interpreter, Limits, Value};

use crate::ending;

fn tight() -> Limits {
    Limits::default()
        .time(Some(Duration::from_millis(250)))
        .memory(8 << 20)
        .depth(5_000)
        .output(1 << 20)
}

macro_rules! runaways {
    ($($name:ident: $program:expr => $code:literal,)*) => {$(
        #[test]
        fn $name() {
            assert_eq!(ending(tight(), $program), $code);
        }
    )*};
}

runaways! {
    endless_tail_call: "(define (f) (f)) (f)" => "time-limit",
    endless_continuation: "((call/cc call/cc) (call/cc call/cc))" => "time-limit",
    recursion_through_map: "(define (f x) (map f '(1))) (f 1)" => "depth-limit",
    recursion_through_apply: "(define (f) (list (apply f '()))) (f)" => "depth-limit",
    recursion_through_a_redefined_word: "(define (f) (list (sqrt 1))) (define (sqrt x) (f)) (f)" => "depth-limit",
    recursion_through_repeter: "(apprendre f (repeter 1 (f))) (f)" => "depth-limit",
    recursion_through_a_frame: "(define (voir-le-monde) (tourner-droite)) (avancer)" => "depth-limit",
    recursion_through_eval: "(define (f) (list (eval '(f)))) (f)" => "time-limit",
    recursion_with_wide_frames: &format!("(define (f) (list {} (f))) (f)", "1 ".repeat(3_000)) => "memory-limit",
    a_limit_cannot_be_caught: "(call/cc (lambda (k) (dynamic-wind list (lambda () (tant-que oui)) (lambda () (k 0)))))" => "time-limit",
    doubling_macro: "(define-syntax m (syntax-rules () ((_ x) (m (x x))))) (m 1)" => "size-limit",
    widening_macro: "(define-syntax m (syntax-rules () ((_ x ...) (m x ... x ...)))) (m 1)" => "memory-limit",
    nesting_macro: "(define-syntax m (syntax-rules () ((_) (let loop () (cond ((m))))))) (m)" => "size-limit",
    idle_macro: "(define-syntax m (syntax-rules () ((_) (m)))) (m)" => "memory-limit",
    huge_power: "(expt 9 (expt 9 9))" => "memory-limit",
    squaring: "(let f ((n 3)) (f (* n n)))" => "time-limit",
    growing_fraction: "(let f ((n 3/7)) (f (+ (* n n) 1/11)))" => "time-limit",
    huge_vector: "(make-vector 10000000000 0)" => "memory-limit",
    huge_string: "(make-string (expt 10 30))" => "memory-limit",
    doubling_string: r#"(let f ((s "a")) (f (string-append s s)))"# => "memory-limit",
    doubling_list: "(let f ((l '(1))) (f (append l l)))" => "memory-limit",
    chain_of_closures: "(let f ((k list)) (f (lambda () k)))" => "memory-limit",
    chain_of_continuations: "(let f ((k 0)) (f (call/cc (lambda (c) (list c k)))))" => "memory-limit",
    chain_of_vectors: "(define first (vector 0)) (let f ((v first)) (vector-set! v 0 (vector 0)) (f (vector-ref v 0)))" => "memory-limit",
    endless_definitions: "(tant-que oui (eval `(define (,(string->symbol (number->string (hasard 999999999)))) 1)))" => "memory-limit",
    huge_pile: "(poser-dans-le-monde 0 0 'a 1000000000) (regarder)" => "memory-limit",
    filling_an_open_world: "(set! limite-x non) (creer-monde) (let f ((x 0)) (poser-dans-le-monde x 0 'a) (f (+ x 1)))" => "memory-limit",
    comparing_cycles: "(define (c) (let ((v (vector 0))) (vector-set! v 0 v) v)) (equal? (c) (c))" => "depth-limit",
    comparing_shared_trees: "(define (t n) (if (= n 0) 0 (let ((s (t (- n 1)))) (cons s s)))) (equal? (t 90) (t 90))" => "time-limit",
    evaluating_a_shared_tree: "(define (t n) (if (= n 0) 0 (let ((s (t (- n 1)))) (list '+ s s)))) (eval (t 90))" => "memory-limit",
    evaluating_deep_data: "(eval (do ((i 0 (+ i 1)) (e 0 (list '- e))) ((= i 9000) e)))" => "size-limit",
    a_macro_that_computes_for_ever: "(define-macro (m) (let loop () (loop))) (define (never) (m))" => "time-limit",
    mapping_a_circle: "(define c (list 1)) (set-cdr! c c) (for-each + c c)" => "time-limit",
    deep_quotes: &"'".repeat(100_000) => "size-limit",
}

#[test]
fn deep_data_is_shown_compared_returned_and_dropped_without_recursion() {
    let mut bambin = Interpreter::new();
    bambin.run("(define (deep) (do ((i 0 (+ i 1)) (l '() (list l))) ((= i 100000) l))) (define a (deep)) (display a)").unwrap();
    assert_eq!(bambin.take_output().len(), 200_002);
    assert!(bambin.eval::<bool>("(equal? a (deep))").unwrap());
    assert!(matches!(bambin.eval("a").unwrap(), Value::Other(_)));
    let long = format!(
        "(define-syntax m (syntax-rules () ((_) '({})))) (define (f) (m)) (length (f))",
        "1 ".repeat(100_000)
    );
    assert_eq!(bambin.eval::<u32>(long).unwrap(), 100_000);
    let template = "(eval (list 'define-syntax 'k `(syntax-rules () ((_) ,(vector a)))))";
    assert_eq!(bambin.run(template).unwrap_err().code(), "size-limit");
    assert!(bambin.eval::<bool>("(eq? a (eval (list 'quote a)))").unwrap());
    bambin.reset(bambin::World::default(), 0);
}

#[test]
fn long_flat_forms_need_no_depth() {
    let clauses: String = (0..5_000).map(|n| format!("((= x {n}) {n})")).collect();
    let bindings = "(x (+ x 1))".repeat(2_000);
    let program =
        format!("(let* ((x 0) {bindings}) (and {} (cond {clauses})))", "x ".repeat(5_000));
    assert_eq!(Interpreter::new().eval::<u32>(program).unwrap(), 2_000);
}
