use crate::expect;

#[test]
fn each_action_gives_the_others_one_tick() {
    expect(
        r#"
        (creer-entite "Marcheur" 1 5 est) (avancer) (tourner-droite) (attendre) (revenir 2) (lire-entite 1 'position) ==> (6 5)
        (creer-entite "Marcheur" 1 5 est) (voir devant 'vide) (peut-avancer?) (lire-entite 1 'position) ==> (1 5)
        (piloter-tortue "Marcheur") (attendre) (position) ==> (0 0)
        (creer-entite "Statue" 1 0 est) (avancer) ==> !wall
        "#,
    );
}

#[test]
fn the_turtle_moves() {
    expect(
        "
        (aller sud) (aller 'sud-est) (aller gauche) (list (position) (direction)) ==> ((2 2) sud)
        (sauter) (sauter droite) (list (position) (energie)) ==> ((2 2) 8)
        (changer-entite 'tortue 'energie 0) (sauter) ==> !no-energy
        (se-tourner derrière) (se-reposer) (list (tournee-vers? ouest) (tournee-vers? est) (energie)) ==> (oui non 11)
        (se-tourner 'nord-est) ==> !wrong-value
        (donner-categorie 'feu 'danger) (poser-dans-le-monde 1 0 'feu) (avancer) (vie) ==> 2
        ",
    );
}

#[test]
fn the_turtle_fights() {
    expect(
        r#"
        (creer-entite "Statue" 1 0 est 'vie 2) (frapper) (frapper) (entites) ==> ()
        (creer-entite "Brute" 1 0 est) (proteger) (proteger droite) (list (vie) (frappee? devant) (frappee? sud)) ==> (2 oui non)
        (creer-entite "Brute" 1 0 est) (repeter 3 (attendre)) ==> !no-life
        (creer-entite "Statue" 1 0 est) (pousser) (entite-en 2 0) ==> 1
        (creer-entite "Bouscule" 1 1 est) (avancer) (tourner-droite) (aller 'sud-ouest) (poussee?) ==> non
        (placer-tortue 2 1 est) (creer-entite "Bouscule" 1 1 est) (attendre) (list (poussee?) (position)) ==> (oui (3 1))
        (exploser) ==> !no-life
        (pondre) (list (lire-entite 1 'aspect) (voir devant 'equipier)) ==> (oeuf oui)
        "#,
    );
}

#[test]
fn the_turtle_carries() {
    expect(
        "
        (poser-dans-le-monde 1 0 'os) (ramasser) (contenu-de-la-main) ==> os
        (poser-dans-le-monde 1 0 'os) (ramasser) (ranger) (list (contenu-du-sac) (contenu-de-la-main)) ==> ((os) rien)
        (donner 'tortue 'os) (sortir) (lancer droite) (regarder-dans-le-monde 0 1) ==> (os)
        (poser-dans-le-monde 1 0 'os 2) (ramasser) (ramasser) ==> !hand-full
        (ramasser) ==> !nothing-to-take
        (lancer) ==> !hand-empty
        (sortir) ==> !not-in-bag
        ",
    );
}

#[test]
fn the_turtle_senses() {
    expect(
        r#"
        (list (voir gauche 'obstacle) (voir devant "V") (voir devant 'tout)) ==> (oui oui non)
        (poser-dans-le-monde 2 7 'os) (list (plus-proche 'prenable) (plus-proche 'prenable devant) (plus-proche 'danger)) ==> (sud non rien)
        (appuyer "a") (tic) (list (touche? "a") (touche? "b")) ==> (oui non)
        "#,
    );
}
