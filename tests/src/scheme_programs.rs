//! Seeded programs that always end without an error, built from templates.
//!
//! A hole such as `{int}` is filled with another template of that type. Every variable that a hole
//! may name is a global too, and keeps its type when it is shadowed, so any template fits anywhere.
//! The other names of a template are its own: no hole mentions them.

use bambin::Random;

/// The globals and the macros, whose temporaries clash with the variables on purpose.
const PREAMBLE: &str = "
(define x 1) (define y 2) (define z 3) (define l (list 1 2)) (define s (make-string 2 #\\a))
(define (p x) (+ x 1)) (define (out x) x) (define (f0 x y) (- x y))
(define-syntax swap! (syntax-rules () ((_ a b) (let ((z a)) (set! a b) (set! b z)))))
(define-syntax first-odd
  (syntax-rules () ((_) 0) ((_ a b ...) (let ((x a)) (if (odd? x) x (first-odd b ...))))))
(define-syntax with
  (syntax-rules (=) ((_ ((name = value) ...) body ...) ((lambda (name ...) body ...) value ...))))
(define-syntax twice (syntax-rules () ((_ e) (+ e y))))
(define-macro (doubled e) `(+ ,e ,e 1))
";

const INT_LEAVES: &[&str] = &["{digit}", "{var}", "{var}", "(length l)"];
const INTS: &[&str] = &[
    "(+ {int} {int})",
    "(- {int} {int} {int})",
    "(modulo (* {int} {int}) 1009)",
    "(+ {int} (begin {effect} {int}))",
    "(if {bool} {int} {int})",
    "(si {bool} {int} {int})",
    "(cond ({bool} {int}) ((memv {digit} {list}) => length) (else {effect} {int}))",
    "(cond ((and {bool} {int})) (else {int}))",
    "(case (modulo {int} 4) ((0) {int}) ((1 2) {effect} {int}) (else {int}))",
    "(or (and {bool} {int}) (and {bool} {int}) {int})",
    "(let ((x {int}) (y {int})) {effect} {int})",
    "(let* (({var} {int}) ({var} {int}) (l {list})) {int})",
    "(let ((p {proc})) {effect} (+ (p {int}) {int}))",
    "(let () (define (g y) {int}) (define n {int}) {effect} (+ n (g {int})))",
    "(letrec ((a (lambda (n) (if (= n 0) {int} (b (- n 1))))) (b (lambda (n) (+ {int} (a n))))) (a 2))",
    "(let loop ((n {count}) (z {int})) (if (= n 0) z (loop (- n 1) {int})))",
    "(do ((n 0 (+ n 1)) (y {int} {int})) ((= n {count}) {int}) {effect})",
    "((lambda (x . l) {effect} {int}) {int} {int} {int})",
    "({proc} {int})",
    "({function} {int} {int})",
    "(apply + {int} {list})",
    "(call/cc (lambda (out) {effect} {int}))",
    "(out {int})",
    "(let ((k #f) (n 0))
       (let ((z (+ {int} (call/cc (lambda (c) (set! k c) {int})))))
         (set! n (+ n 1))
         (if (< n 3) (k {int}) (+ z {int}))))",
    "(dynamic-wind (lambda () (display '<)) (lambda () {int}) (lambda () (display '>)))",
    "(call-with-values (lambda () (values {int} {int})) (lambda (y z) {int}))",
    "(let ((d (delay (+ x {digit})))) {effect} (+ (force d) {int} (force d)))",
    "(let ((v (vector {int} {int}))) (vector-set! v 1 {int}) (apply - (vector->list v)))",
    "(first-odd {int} {int} {int})",
    "(with ((x = {int}) (z = {int})) {effect} {int})",
    "(twice {int})",
    "(doubled {int})",
    "(let ((m {list})) {effect} (apply + m))",
    "(let* ((m (list {int} {int})) (n (cons 0 m))) (set-car! m {int}) (set-cdr! m {list}) {effect} (apply + n))",
    "(let ((m (list {int} {int} {int}))) (set-cdr! (cddr m) m) {effect} (list-ref m {digit}))",
    "(let ((m (list 0))) (set-car! m (lambda (x) (if (pair? m) {int} 0))) {effect} ((car m) {int}))",
    "(char->integer (string-ref s 1))",
    "(fold (lambda (x y) {int}) {int} (list {int} {int}))",
    "(let-syntax ((m (syntax-rules () ((_ e) (let ((x {digit})) (+ x y e)))))) (let ((y {int})) (m {int})))",
];

const BOOL_LEAVES: &[&str] = &["(odd? {var})", "(< {var} {var})", "#t", "#f"];
const BOOLS: &[&str] = &[
    "(< {int} {int})",
    "(even? {int})",
    "(null? {list})",
    "(not {bool})",
    "(pas {bool})",
    "(and {bool} {bool})",
    "(or {bool} {bool})",
    "(et {bool} {bool})",
    "(ou {bool} {bool})",
];

const LIST_LEAVES: &[&str] = &["l", "(list)", "(list {var} {digit})"];
const LISTS: &[&str] = &[
    "(list {int} {int})",
    "(cons {int} {list})",
    "(append {list} {list})",
    "(reverse {list})",
    "(reverse! (list-copy {list}))",
    "(sort (list {int} {int} {int}) <)",
    "(map {proc} (list {int} {int}))",
    "`(,{int} ,@(list-copy {list}) ,{int})",
];

const PROC_LEAVES: &[&str] = &["p", "abs", "-", "(lambda (y) (+ x y))"];
const PROCS: &[&str] = &[
    "(lambda ({var}) {int})",
    "(let ((z {int})) (lambda (x) (set! z (+ z x)) {int}))",
    "(let ((y {int})) (let ((p (lambda (x) {int}))) (lambda (z) (p {int}))))",
    "(if {bool} {proc} {proc})",
];

const EFFECT_LEAVES: &[&str] = &["(display {var})", "(set! {var} {digit})", "(swap! {var} {var})"];
const EFFECTS: &[&str] = &[
    "(set! {var} {int})",
    "(set! l (list {int} {int}))",
    "(display {int})",
    "(write {list})",
    "(when {bool} {effect} {effect})",
    "(si {bool} {effect})",
    "(repeter {count} {effect} {effect})",
    "(let ((n {count})) (tant-que (et (> n 0) {bool}) (set! n (- n 1)) {effect}))",
    "(for-each (lambda (x) {effect}) (list {int} {int}))",
    "(let ((z {int})) {effect})",
    "(let ((m (cons 0 l))) (set-car! (last-pair m) {int}))",
    "(let ((m l)) (when (pair? m) (set-cdr! m (list {int}))))",
    "(let ((t s)) (string-set! t (modulo {int} 2) (integer->char (+ 230 {digit}))))",
];

const REDEFINITIONS: &[&str] = &[
    "(define {var} {int})",
    "(define-syntax twice (syntax-rules () ((_ e) (- e {var} {digit}))))",
];

/// How many functions a program has. Each calls only those before it, so no call recurses.
const FUNCTIONS: u64 = 3;
const DEPTH: u32 = 4;

struct Generator {
    random: Random,
    /// The functions below this number may be called.
    callable: u64,
    /// Templates that hold one of these are not chosen.
    avoided: &'static [&'static str],
}

/// The program of a seed. It prints as it goes.
pub fn program(seed: u64) -> String {
    program_avoiding(&[], seed)
}

/// As [`program`], without the words that change a pair or a string in place.
pub fn program_without_changes(seed: u64) -> String {
    program_avoiding(&["set-car!", "set-cdr!", "string-set!", "reverse!"], seed)
}

fn program_avoiding(avoided: &'static [&'static str], seed: u64) -> String {
    let mut generator = Generator { random: Random::new(seed), callable: 0, avoided };
    let mut forms = vec![PREAMBLE.to_owned()];
    forms.extend((1..=FUNCTIONS).map(|rank| generator.function(rank)));
    for _ in 0..4 {
        generator.callable = FUNCTIONS + 1;
        forms.push(generator.fill("(display (list {int} x y z l)) (newline)", DEPTH));
        forms.push(generator.choose(REDEFINITIONS, 1));
        let rank = 1 + generator.random.below(FUNCTIONS);
        forms.push(generator.function(rank));
    }
    forms.join("\n")
}

impl Generator {
    fn function(&mut self, rank: u64) -> String {
        self.callable = rank;
        format!("(define (f{rank} x y) {})", self.fill("{effect} {int}", DEPTH - 1))
    }

    fn choose(&mut self, templates: &[&str], depth: u32) -> String {
        let is_allowed = |template: &&str| !self.avoided.iter().any(|word| template.contains(word));
        let templates = Vec::from_iter(templates.iter().copied().filter(is_allowed));
        let template = templates[self.random.below(templates.len() as u64) as usize];
        self.fill(template, depth)
    }

    fn fill(&mut self, template: &str, depth: u32) -> String {
        let Some((before, rest)) = template.split_once('{') else { return template.to_owned() };
        let (hole, after) = rest.split_once('}').unwrap();
        format!("{before}{}{}", self.hole(hole, depth), self.fill(after, depth))
    }

    fn hole(&mut self, hole: &str, depth: u32) -> String {
        let (leaves, branches) = match hole {
            "digit" => return self.random.below(10).to_string(),
            "count" => return self.random.below(4).to_string(),
            "function" => return format!("f{}", self.random.below(self.callable)),
            "var" => return self.choose(&["x", "y", "z"], 0),
            "int" => (INT_LEAVES, INTS),
            "bool" => (BOOL_LEAVES, BOOLS),
            "list" => (LIST_LEAVES, LISTS),
            "proc" => (PROC_LEAVES, PROCS),
            "effect" => (EFFECT_LEAVES, EFFECTS),
            other => panic!("no hole is called {other}"),
        };
        if depth == 0 || self.random.below(5) == 0 {
            self.choose(leaves, 0)
        } else {
            self.choose(branches, depth - 1)
        }
    }
}
