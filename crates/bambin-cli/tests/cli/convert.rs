use crate::call::bambin;

#[test]
fn a_world_survives_each_format() {
    let karel = "Dimension: (4, 3)\nWall: (2, 2); west\nBeeper: (3, 1); 2\nKarel: (1, 2); north\n";
    let call = bambin().file("k.w", karel);
    for step in ["k.w a.scm", "a.scm b.WLD", "b.WLD c.svg"] {
        call.run(&format!("convertir {step}")).prints("");
    }
    assert_eq!(call.run("show b.WLD --json").json(), call.run("show k.w --json").json());
    assert!(call.read("c.svg").starts_with("<svg "));
}

#[test]
fn programs_and_automata_have_one_destination_each() {
    let call =
        bambin().file("p.gvr", "do 2:\n  move\n").file("a.gal", "A(I){ *(I): True ? Move :(I) }");
    call.run("convert p.gvr -").prints("(repeter 2\n  (avancer))\n");
    call.run("convert a.gal a.dot").prints("");
    assert!(call.read("a.dot").contains("digraph"));
    call.run("convert p.gvr p.wld")
        .refuses(&["× « p.gvr » ne se convertit qu'en .scm.", "Conseil : Essaie « p.scm »."]);
}

#[test]
fn a_bad_input_leaves_the_destination_alone() {
    let call = bambin().file("p.gvr", "do:\n").file("p.scm", "old");
    call.run("convert p.gvr p.scm").status(2);
    call.run("convert p.scm p.scm").status(2);
    assert_eq!(call.read("p.scm"), "old");
}

#[test]
fn a_painted_karel_world_converts_with_a_warning() {
    let call = bambin().file("a.w", "Dimension: (8, 8)\nColor: (1, 1); Red\n");
    let done = call.run("convert a.w a.wld").status(0);
    assert!(done.err.contains("peinture"), "{}", done.err);
}
