use crate::call::{bambin, program};

#[test]
fn help_is_french_down_to_its_headings() {
    for call in ["montrer --aide", "show -h", "aide show"] {
        bambin().run(call).prints(
            "Dessine un monde

Utilisation : bambin show [OPTIONS] <MONDE>

Arguments :
  <MONDE>  Un fichier .wld, .w ou .scm

Options :
      --describe       Décrit le monde avec des phrases
      --classic        Dessine le monde en texte simple
      --seed <N>       La graine du hasard : un nombre entier, pour retrouver les mêmes tirages
      --json           Répond par un seul objet JSON, même en cas d'échec
      --lang <LANGUE>  La langue des messages : fr ou en
  -h, --help           Affiche cette aide
",
        );
    }
}

#[test]
fn the_list_of_commands_shows_their_french_names() {
    let help = bambin().run("--help").status(0).out;
    assert!(help.contains("Lance un programme [ou lancer]\n"), "{help}");
}

#[test]
fn the_option_wins_over_the_variable_wherever_it_stands() {
    let english = bambin().variable("BAMBIN_LANG", "en_GB.UTF-8");
    assert!(english.run("run --help").out.starts_with("Runs a program\n\nUsage: bambin run"));
    assert!(english.run("run --help --lang=fr").out.starts_with("Lance un programme\n"));
    bambin().run("--lang en run").refuses(&[
        "× <FILE> is missing after “bambin run”.",
        "Tip: Type “bambin run --help” to see how it is used.",
    ]);
}

#[test]
fn a_wrong_call_gets_its_cause_and_one_fix() {
    for (call, cause, fix) in [
        (
            "lanser",
            "Je ne connais pas la commande « lanser ».",
            "C'est peut-être « bambin lancer ».",
        ),
        (
            "p.scm",
            "Je ne sais pas quoi faire du fichier « p.scm ».",
            "Il manque une commande, comme dans « bambin run p.scm ».",
        ),
        (
            "run p.scm --sed 1",
            "« bambin run » n'a pas d'option « --sed ».",
            "C'est peut-être « --seed ».",
        ),
        ("run p.scm --quiet=3", "« --quiet » ne prend pas de valeur.", "Il faut enlever « 3 »."),
        (
            "run p.scm --world",
            "Il manque une valeur pour « --world <MONDE> ».",
            "« bambin run --help » montre comment faire.",
        ),
        (
            "run p.scm --timeout -1",
            "« -1 » ne convient pas pour « --timeout <SECONDES> ».",
            "Les secondes de calcul : 10, ou 0 sans limite.",
        ),
        (
            "show mon monde.wld",
            "« monde.wld » est en trop.",
            "Un nom de fichier qui contient des espaces s'écrit entre guillemets.",
        ),
        (
            "grade bambin: p.scm p.scm --out notes",
            "« p.scm » est un fichier de trop.",
            "Rangez tous les travaux dans un seul dossier ou un seul .zip, et donnez son nom après celui du cours.",
        ),
    ] {
        program("").run(call).refuses(&[&format!("× {cause}"), &format!("Conseil : {fix}")]);
    }
}

#[test]
fn a_wrong_call_is_json_too() {
    let answer = program("").run("lancer p.scm --seed x --json").status(2).json();
    assert_eq!((&answer["outcome"], &answer["error"]["code"]), (&"error".into(), &"usage".into()));
}

#[test]
fn the_program_carries_the_licences_of_what_it_includes() {
    let notices = bambin().run("licences").status(0).out;
    for part in ["The Bambin contributors", "\n* steel-core ", "Mozilla Public License Version 2.0"]
    {
        assert!(notices.contains(part), "{part}");
    }
}
