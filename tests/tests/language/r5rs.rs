//! R5RS, by section of the report. Booleans show as `oui` and `non`, as at the prompt.

use crate::check;

#[test]
fn section_2_lexical_conventions() {
    check(
        r#"
        '(Foo FOO a.b ->x + - ... 1+ <=?) ==> (foo foo a.b ->x + - ... 1+ <=?)
        (+ 1 #;(nope) 2 #| a #| b |# c |# 3) ==> 6
        '(#T #f #\a #\A #\SPACE #\newline #\( #\é) ==> (oui non #\a #\A #\space #\newline #\( #\é)
        '(#x1F #b-101 #o17 #e1.5 #i1/2 1e2 .5 -7/14 +3) ==> (31 -5 15 3/2 0.5 100.0 0.5 -1/2 3)
        "a\"b\\c" ==> "a\"b\\c"
        '(1 . (2 . (3 . ()))) ==> (1 2 3)
        '[1 2 . 3] ==> (1 2 . 3)
        "#,
    );
}

#[test]
fn section_3_5_tail_calls_take_no_depth() {
    check(
        r"
        (define (f n) (cond ((= n 0) 'ok) (else (and #t (or #f (let ((m (- n 1))) (begin (f m)))))))) (f 120000) ==> ok
        (define (f n) (case n ((0) 'ok) (else (apply f (list (- n 1)))))) (f 120000) ==> ok
        (define (f n) (if (= n 0) 'ok (call/cc (lambda (k) (f (- n 1)))))) (f 110000) ==> ok
        (define (f n) (if (= n 0) 'ok (call-with-values (lambda () (- n 1)) f))) (f 120000) ==> ok
        (do ((i 0 (+ i 1))) ((= i 120000) i)) ==> 120000
        ",
    );
}

#[test]
fn section_4_1_primitive_expressions() {
    check(
        r"
        ''a ==> (quote a)
        ((if #f + *) 3 5) ==> 15
        ((lambda all all) 1 2) ==> (1 2)
        ((lambda (a b . rest) (list a b rest)) 1 2) ==> (1 2 ())
        ((lambda (a . rest) (set! rest (cons a rest)) rest) 1 2 3) ==> (1 2 3)
        (define (adder n) (lambda (x) (lambda () (+ n x)))) (((adder 4) 6)) ==> 10
        (define (counter) (let ((n 0)) (lambda () (set! n (+ n 1)) n))) (define c (counter)) (c) (list (c) ((counter))) ==> (2 1)
        (if '() 'yes 'no) ==> yes
        ((lambda (x) x)) ==> error wrong-count
        (lambda (x x) x) ==> error syntax
        (set! nowhere 1) ==> error unknown-word
        ",
    );
}

#[test]
fn section_4_2_derived_expressions() {
    check(
        r"
        (cond (#f 1) ((assv 2 '((2 . b))) => cdr) (else 3)) ==> b
        (list 0 (cond (#f) (7))) ==> (0 7)
        (let ((else #f)) (cond (else 1) (#t 2))) ==> 2
        (case (* 2 4) ((1 2) 'small) ((8 9) 'big) (else 'other)) ==> big
        (list (and) (and 1 2) (and #f (car 0)) (or) (or #f 3 (car 0))) ==> (oui 2 non non 3)
        (let ((x 1)) (let ((x 2) (y x)) (list x y))) ==> (2 1)
        (let* ((x 1) (x (+ x 1)) (y (* x 5))) y) ==> 10
        (letrec ((ev? (lambda (n) (or (= n 0) (od? (- n 1))))) (od? (lambda (n) (and (> n 0) (ev? (- n 1)))))) (ev? 31)) ==> non
        (letrec ((a b) (b 1)) a) ==> error unknown-word
        (let loop ((n 3) (all '())) (if (= n 0) all (loop (- n 1) (cons n all)))) ==> (1 2 3)
        (define (loop) 5) (let loop ((n (loop))) n) ==> 5
        (do ((v (make-vector 3)) (i 0 (+ i 1))) ((= i 3) v) (vector-set! v i (* i i))) ==> #(0 1 4)
        (map (lambda (f) (f)) (do ((i 0 (+ i 1)) (fs '() (cons (lambda () i) fs))) ((= i 2) fs))) ==> (1 0)
        (list (when #t 1 2) (unless #f 3)) ==> (2 3)
        `(1 ,(+ 1 1) ,@(list 3 4) . ,(+ 2 3)) ==> (1 2 3 4 . 5)
        `#(a ,@'(b c) ,(- 1)) ==> #(a b c -1)
        `(a `(b ,(c ,(+ 1 2)))) ==> (a (quasiquote (b (unquote (c 3)))))
        (define (append . x) 0) (define (list . x) 0) `(1 ,@'(2)) ==> (1 2)
        ",
    );
}

#[test]
fn section_4_3_macros() {
    check(
        r"
        (define-syntax swap! (syntax-rules () ((_ a b) (let ((t a)) (set! a b) (set! b t))))) (let ((t 1) (u 2)) (swap! t u) (list t u)) ==> (2 1)
        (define-syntax sauf (syntax-rules () ((_ c a) (if c #f a)))) (let ((if list)) (sauf #f 4)) ==> 4
        (let ((x 'outer)) (let-syntax ((m (syntax-rules () ((_) x)))) (let ((x 'inner)) (m)))) ==> outer
        (letrec-syntax ((any (syntax-rules () ((_) #f) ((_ a b ...) (let ((t a)) (if t t (any b ...))))))) (let ((t 5)) (any #f t))) ==> 5
        (define-syntax m (syntax-rules (de) ((_ de x) 'literal) ((_ y x) 'other))) (list (m de 1) (let ((de 0)) (m de 1))) ==> (literal other)
        (define-syntax m (syntax-rules () ((_ (a b ...) ...) '((b ... a) ... b ... ...)))) (m (1 2 3) (4)) ==> ((2 3 1) (4) 2 3)
        (define-syntax m (syntax-rules () ((_ a ... z) '(z a ...)))) (m 1 2 3) ==> (3 1 2)
        (define-syntax m (syntax-rules () ((_ #(a b ...) . rest) '(a (b ...) . rest)))) (m #(1 2) 3) ==> (1 (2) 3)
        (define-syntax def (syntax-rules () ((_ n) (define-syntax n (syntax-rules () ((_ e (... ...)) (list e (... ...)))))))) (def l) (l 1 2) ==> (1 2)
        (define-syntax deux (syntax-rules () ((_ a b) (begin (define a 1) (define b 2))))) (define (f) (deux x y) (+ x y)) (deux p q) (list (f) q) ==> (3 2)
        (define (f) (define-syntax m (syntax-rules () ((_) 7))) (m)) (f) ==> 7
        (define-syntax m (syntax-rules () ((_ 1) 'one))) (m 2) ==> error syntax
        (define-syntax m (syntax-rules () ((_ a ...) a))) (m 2) ==> error syntax
        ",
    );
}

#[test]
fn section_5_definitions() {
    check(
        r"
        (define x 1) (define x (+ x 1)) x ==> 2
        (define (f) (define (g) (h)) (define (h) 3) (g)) (f) ==> 3
        (define x 1) (let () (define x 2) x) x ==> 1
        (begin (define a 1) (define (b) (+ a 1))) (b) ==> 2
        (if #t (define late 4)) late ==> 4
        (define (f) (+ 1 (define x 2))) ==> error syntax
        ",
    );
}

#[test]
fn section_6_1_equivalence() {
    check(
        r#"
        (list (eqv? 'a 'a) (eqv? 2 2.0) (eqv? '() '()) (eqv? (cons 1 2) (cons 1 2)) (eqv? car car)) ==> (oui non oui non oui)
        (list (eqv? (expt 10 30) (expt 10 30)) (eqv? 1/2 2/4) (eqv? #\a #\a) (eq? #f '())) ==> (oui oui oui non)
        (let ((p (list 1 2))) (list (eq? p p) (eq? (cdr p) (cdr p)))) ==> (oui oui)
        (list (equal? '(1 #(2 "x")) (list 1 (vector 2 "x"))) (equal? #(1) #(1 2)) (equal? "a" "b")) ==> (oui non non)
        "#,
    );
}

#[test]
fn section_6_2_numbers() {
    check(
        r#"
        (list (+) (*) (- 5) (/ 4) (- 10 1 2) (/ 12 2 3) (+ 1/2 1/3) (* 1/2 4) (+ 1 .5)) ==> (0 1 -5 1/4 7 2 5/6 2 1.5)
        (* 99999999999 99999999999) ==> 9999999999800000000001
        (- (+ 9223372036854775807 1) 1) ==> 9223372036854775807
        (list (- -9223372036854775808) (abs -9223372036854775808) (quotient -9223372036854775808 -1)) ==> (9223372036854775808 9223372036854775808 9223372036854775808)
        (list (eqv? 0 (- (expt 2 70) (expt 2 70))) (eqv? 0 (* 0 (expt 2 70))) (+ 1/2147483647 1/2147483646)) ==> (oui oui 4294967293/4611686011984936962)
        (list (< 1 2 3) (< 1 3 2) (>= 2 2 1.5) (= 1 1.0) (> 1/2 1/3) (< (expt 2 70) 1e30)) ==> (oui non oui oui oui oui)
        (list (integer? 2.0) (rational? 1/2) (real? 'a) (exact? 1.) (inexact? 1.) (zero? 0.) (negative? -1/2) (odd? -3) (even? 4.)) ==> (oui oui non non oui oui oui oui oui)
        (list (max 1 2.) (min 3 1 2) (abs -7/2)) ==> (2.0 1 7/2)
        (list (quotient -13 4) (remainder -13 4) (modulo -13 4) (modulo 13 -4) (remainder 13. 4)) ==> (-3 -1 3 -3 1.0)
        (list (gcd) (gcd 32 -36) (lcm) (lcm 4 -6) (numerator 6/4) (denominator .5)) ==> (0 4 1 12 3 2.0)
        (list (floor -4.3) (ceiling 7/2) (truncate -7/2) (round 2.5) (round 7/2) (round 5/2) (round -5/2)) ==> (-5.0 4 -3 2.0 4 2 -2)
        (list (rationalize 3/10 1/10) (rationalize -1/4 1/2) (rationalize .3 1/10)) ==> (1/3 0 0.3333333333333333)
        (list (sqrt 16) (sqrt 1/4) (sqrt 2.25) (exp 0) (log 1) (sin 0) (cos 0) (tan 0) (asin 0) (acos 1) (atan 0) (atan 0 1)) ==> (4 1/2 1.5 1.0 0.0 0.0 1.0 0.0 0.0 0.0 0.0 0.0)
        (list (expt 2 10) (expt 2 -2) (expt 0 0) (expt 4 .5) (expt -1 (expt 10 30)) (expt 2/3 2) (expt 0 5)) ==> (1024 1/4 1 2.0 1 4/9 0)
        (list (exact->inexact 1/4) (inexact->exact .25) (inexact->exact 3.)) ==> (0.25 1/4 3)
        (list (number->string 255 16) (string->number "ff" 16) (string->number "1e3") (string->number "abc") (string->number "-")) ==> ("ff" 255 1000.0 non non)
        (/ 1 0) ==> error division-by-zero
        (modulo 1 0) ==> error division-by-zero
        (sqrt -4) ==> error wrong-value
        (+ 1 'a) ==> error wrong-type
        (make-rectangular 1 2) ==> error unsupported
        "#,
    );
}

#[test]
fn section_6_3_booleans_lists_and_symbols() {
    check(
        r#"
        (list (not 3) (not #f) (not '()) (boolean? #f) (boolean? '())) ==> (non oui non oui non)
        (list (pair? '(a . b)) (pair? '()) (null? '()) (list? '(a . b)) (list? '(a))) ==> (oui non oui non oui)
        (list (cadr '(1 2)) (cddr '(1 2 3)) (caadr '(1 (2))) (cadddr '(1 2 3 4))) ==> (2 (3) 2 4)
        (list (length '(a (b) c)) (append) (append '(1) '(2) 3) (append '() 'a) (reverse '(1 (2 3)))) ==> (3 () (1 2 . 3) a ((2 3) 1))
        (list (list-tail '(1 2) 2) (list-ref '(a b c) 1)) ==> (() b)
        (list (memq 'b '(a b c)) (memv 2 '(1)) (member '(1) '(0 (1)))) ==> ((b c) non ((1)))
        (list (assq 'b '((a . 1) (b . 2))) (assv 5 '((2 3))) (assoc "k" '(("k" 1)))) ==> ((b . 2) non ("k" 1))
        (list (symbol? 'a) (symbol->string 'Abc) (string->symbol "Abc") (eq? 'abc (string->symbol "abc"))) ==> (oui "abc" Abc oui)
        (car '()) ==> error wrong-type
        (length '(1 . 2)) ==> error wrong-type
        (list-ref '(1) 1) ==> error out-of-range
        (let ((l (list 1))) (set-car! l 2) l) ==> (2)
        "#,
    );
}

#[test]
fn section_6_3_characters_strings_and_vectors() {
    check(
        r#"
        (list (char<? #\a #\b #\c) (char=? #\a #\A) (char-ci=? #\é #\É) (char>=? #\a #\b)) ==> (oui non oui non)
        (list (char-alphabetic? #\é) (char-numeric? #\1) (char-whitespace? #\a) (char-upper-case? #\A) (char-lower-case? #\A)) ==> (oui oui non oui non)
        (list (char->integer #\A) (integer->char 233) (char-upcase #\é) (char-downcase #\Z) (char? "a")) ==> (65 #\é #\É #\z non)
        (list (make-string 2 #\é) (string #\a #\b) (string-length "été") (string-ref "été" 2) (substring "éèàù" 1 3)) ==> ("éé" "ab" 3 #\é "èà")
        (list (string=? "a" "a") (string<? "ab" "b") (string-ci=? "Été" "éTÉ") (string>? "a" "a")) ==> (oui oui oui non)
        (list (string-append "a" "" "b") (string->list "ab") (list->string '(#\x)) (string-copy "c")) ==> ("ab" (#\a #\b) "x" "c")
        (substring "abc" 2 1) ==> error out-of-range
        (let ((s (string #\a))) (string-set! s 0 #\b) s) ==> "b"
        (let ((v (make-vector 2 'a))) (vector-set! v 1 'b) (list v (vector-length v) (vector-ref v 1) (vector? v))) ==> (#(a b) 2 b oui)
        (let ((v (list->vector '(1 2)))) (vector-fill! v 0) (vector->list v)) ==> (0 0)
        (define v '#(1 2)) (vector-set! v 0 9) v ==> #(9 2)
        (vector-ref (vector) 0) ==> error out-of-range
        "#,
    );
}

#[test]
fn section_6_4_control_features() {
    check(
        r"
        (list (procedure? car) (procedure? 'car) (procedure? (lambda () 0)) (call/cc procedure?)) ==> (oui non oui oui)
        (list (apply + 1 2 '(3 4)) (apply apply list '((1 2))) (apply (lambda x x) '())) ==> (10 (1 2) ())
        (list (map cadr '((a b) (c d))) (map + '(1 2) '(10 20)) (map car '())) ==> ((b d) (11 22) ())
        (let ((seen '())) (for-each (lambda (a b) (set! seen (cons (- a b) seen))) '(5 7) '(1 1)) seen) ==> (6 4)
        (define n 0) (define p (delay (begin (set! n (+ n 1)) n))) (list n (force p) (force p)) ==> (0 1 1)
        (+ 1 (call/cc (lambda (exit) (for-each (lambda (x) (if (< x 0) (exit x))) '(3 -5 -7)) 0))) ==> -4
        (let ((k #f) (n 0)) (call-with-current-continuation (lambda (c) (set! k c))) (set! n (+ n 1)) (if (< n 3) (k 0) n)) ==> 3
        (define k #f) (define x (+ 1 (call/cc (lambda (c) (set! k c) 1)))) (k 10) x ==> 11
        (let ((k #f) (n 0)) (let ((r (map (lambda (x) (call/cc (lambda (c) (if (= x 2) (set! k c)) x))) '(1 2 3)))) (set! n (+ n 1)) (if (= n 1) (k 9) r))) ==> (1 9 3)
        (call/cc (lambda (out) (repeter 9 (avancer) (si (= 3 (car (position))) (out (position)))))) ==> (3 0)
        (list (call-with-values (lambda () (values 1 2)) cons) (call-with-values values list) (call-with-values * -)) ==> ((1 . 2) () -1)
        (call-with-values (lambda () (call/cc (lambda (k) (k 1 2)))) list) ==> (1 2)
        (define log '()) (define (note x) (lambda () (set! log (cons x log)))) (call/cc (lambda (k) (dynamic-wind (note 'in) (lambda () (k 0)) (note 'out)))) log ==> (out in)
        (let ((log '()) (k #f)) (define (note x) (lambda () (set! log (cons x log)))) (dynamic-wind (note 'a) (lambda () (dynamic-wind (note 'b) (lambda () (call/cc (lambda (c) (set! k c)))) (note 'c))) (note 'd)) (if (< (length log) 5) (k 0) (reverse log))) ==> (a b c d a b c d)
        (map 1 '(1)) ==> error wrong-type
        ",
    );
}

#[test]
fn section_6_5_eval() {
    check(
        r"
        (eval '(* 7 3) (scheme-report-environment 5)) ==> 21
        ((eval '(lambda (f) (f 2 3)) (null-environment 5)) +) ==> 5
        (define (f) (eval '(define made 4) (interaction-environment)) (+ 1 made)) (f) ==> 5
        (define x 1) (let ((x 2)) (list x (eval 'x) (eval (list + x x)))) ==> (2 1 4)
        (call/cc (lambda (k) (eval (list k ''out)))) ==> out
        ",
    );
}

#[test]
fn section_6_6_output() {
    let mut bambin = bambin::Interpreter::new();
    let program = r#"(display '("a" #\b #t)) (write '("a" #\b #t) (current-output-port)) (newline) (write-char #\c)"#;
    bambin.run(program).unwrap();
    assert_eq!(bambin.take_output(), "(a b #t)(\"a\" #\\b #t)\nc");
    check(
        r#"
        (list (output-port? (current-output-port)) (input-port? 1) (eof-object? 1)) ==> (oui non non)
        (read) ==> error forbidden
        (open-input-file "x") ==> error forbidden
        (error "boum" 1) ==> error program-error
        "#,
    );
}
