use bambin::{Language, Source, formats};

use crate::with_automata;

const BROKEN: &str = "Garde(Ronde){
* (Ronde):
| Cel(F,V) ? Mouve :(Ronde)
| Hit :(Ronde)
| Key(a) ? True :(Ronde)
| Key(b) Move :(Ronde)
| Key(c) ? 5 Move :(Ronde)
| Cell(F V) ? Move :(Ronde)
| Cell(F,V ? Move :(Ronde)
| Cell(F,) ? Move :(Ronde)
| True -> Move :(Ronde)
| Key(d) ? Move : Ronde
| ? Move :(Ronde)
| Key(e) ? Move / :(Ronde)
| Key(f) ? Danse
Poule{ }
Renard(A) * (A) }
Loup(A){ True :(A) } } Ours(A){ /* fin";

const DOUBTFUL: &str = "Garde(Ronde){
* (Ronde):
| !Key(a) & Key(S1) ? 70% Move(F,2) / 70% Turn(NE) :(Rond)
| Key & Cell(F) / Closest(E,O) ? -5% Hit(d) :(Ronde)
| Cell($1,$2) & Cell($3,$4) & MyDir($5) & MyDir(V) ? Add(Stuff,500) :(Ronde)
| GotPower :(Ronde)
| GotPower :()
* (Ronde): True :(Ronde) | Key(b) :(Ronde)
* (Repos)
* (): True :()
}
Garde(A){ * (A) }";

#[test]
fn faults_of_gal() {
    for (name, text) in [("broken", BROKEN), ("doubtful", DOUBTFUL)] {
        let diagnostics = formats::read_automata(&Source::new("garde.gal", text)).diagnostics;
        let drawn = diagnostics.into_iter().map(|fault| {
            let english = fault.clone().in_language(Language::English);
            format!("{}\n{english} {}\n\n", fault.draw(false).trim_end(), english.help().unwrap())
        });
        insta::assert_snapshot!(name, format!("{text}\n\n{}", drawn.collect::<String>()));
    }
}

#[test]
fn mistakes_in_a_scene() {
    let programs = [
        r#"(creer-entite "Marcheu" 1 1 est)"#,
        r#"(creer-entite "Statue" 1 1 est 'vies 2)"#,
        r#"(creer-entite "Statue" 1 1 est 'vie)"#,
        r#"(creer-entite "Sonneur" 1 1 est 'etat "Z")"#,
        "(voir devant 'dangers)",
        "(donner-categorie 'os 'vide)",
        r#"(appuyer "Echap")"#,
        "(ecrire 1)\n(definir-automates \"A(I){\n  * (I): True ? Mov :(I) }\")",
        "(repeter 11 (frapper))",
    ];
    let drawn = programs.map(|program| {
        format!("{program}\n{}", with_automata().run(program).unwrap_err().draw(false))
    });
    insta::assert_snapshot!(drawn.join("\n"));
}
