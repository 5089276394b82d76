//! The words that reach files, through the host's [`Files`](crate::Files) and no other way.

use std::rc::Rc;

use super::entry::{Answer, Entry};
use super::{Arguments, Reply};
use crate::datum::Datum;
use crate::host::{FUEL_PER_FILE, Host, INIT_FILE, file_error};
use crate::lowering::Use;
use crate::syntax::Syntax;
use crate::{Builder, Error, Source, World, formats};

pub(super) const WORDS: &[Entry] = &[
    Entry::command("load", 1..=1, load)
        .operands("\"fichier\"")
        .help(
            "Exécute un fichier .scm ou .gvr. Il est cherché à côté du fichier qui le demande, puis dans le dossier de travail.",
            "Runs a .scm or .gvr file. It is looked for beside the file that asks for it, then in the working folder.",
        )
        .example("(load \"bambin-init.scm\")"),
    Entry::procedure("charger-monde", 1..=1, load_world)
        .operands("\"fichier\"")
        .help("Remplace le monde et le sac par ceux d'un fichier .wld, .w ou .scm.", "Replaces the world and the bag with those of a .wld, .w or .scm file.")
        .example("(enregistrer-monde \"jardin.scm\") (charger-monde \"jardin.scm\")"),
    Entry::procedure("enregistrer-monde", 1..=1, save_world)
        .operands("\"fichier\"")
        .help("Enregistre le monde dans un fichier .scm ou .wld.", "Saves the world in a .scm or .wld file.")
        .example("(enregistrer-monde \"jardin.scm\")"),
];

fn load(host: &mut Host, arguments: Arguments<'_>) -> Result<Reply, Error> {
    let name = arguments.text(0)?;
    let Some(source) = host.find_program(name)? else { return start_afresh(host) };
    host.sites.charge(source.text().len());
    let forms = host.read_program(&source)?;
    host.open_one_more_file(name)?;
    run_from(host, forms.into(), 0)
}

/// Our init script runs apart, so it works whatever the program has redefined or may not use.
fn start_afresh(host: &mut Host) -> Result<Reply, Error> {
    let world = script_world(host, &Source::new(INIT_FILE, bambin_prelude::INIT))?;
    for object in world.kinds() {
        let slot = host.globals.slot(object.name(), crate::host::Namespace::Program);
        host.define(slot, crate::datum::symbol(object.name()))?;
    }
    host.install_world(world)?;
    host.automatic_frame()
}

fn run_from(host: &mut Host, forms: Rc<[Syntax]>, next: usize) -> Result<Reply, Error> {
    let Some(form) = forms.get(next) else {
        host.open_files = host.open_files.saturating_sub(1);
        return Ok(Reply::NOTHING);
    };
    Ok(host
        .evaluate(form, Use::Effect)?
        .then(move |host, _| run_from(host, forms.clone(), next + 1)))
}

fn load_world(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    let source = host.find_file(arguments.text(0)?)?;
    let world = if source.has_extension("scm") {
        script_world(host, &source)?
    } else {
        host.accept(formats::read_world(&source))?
    };
    let bounds = world.bounds();
    host.check_world_size(
        [bounds.width, bounds.height].map(|side| side.map(u64::from)),
        world.wall_count(),
    )?;
    host.install_world(world).map(|_| Datum::Void)
}

/// Runs a script in an interpreter of its own, on what is left of this one's fuel.
fn script_world(host: &mut Host, script: &Source) -> Result<World, Error> {
    host.meter.spend(50 * FUEL_PER_FILE)?;
    host.open_one_more_file(script.name())?;
    let mut apart = Builder::apart_from(host).build();
    apart.host.begin_run();
    apart.host.open_files = host.open_files;
    std::mem::swap(&mut apart.host.meter, &mut host.meter);
    let outcome = crate::stack::with_room(|| apart.run_within_limits(script));
    std::mem::swap(&mut apart.host.meter, &mut host.meter);
    host.open_files -= 1;
    outcome.map(|_| apart.world().clone())
}

/// The world that a `.scm` script builds, under the default limits and with no files.
pub(crate) fn run_world_script(script: &Source) -> Result<World, Error> {
    let mut interpreter = Builder::default().frames(|_, _| Ok(())).build();
    interpreter.run(script).map(|_| interpreter.world().clone())
}

fn save_world(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    let path = host.beside_caller(arguments.text(0)?);
    let files = host
        .files
        .clone()
        .ok_or_else(|| Error::new("forbidden", "no-files").with("file", path.as_str()))?;
    host.meter.spend(50 * FUEL_PER_FILE + host.stage.world.weight() * 16)?;
    let text = match Source::new(path.as_str(), "") {
        named if named.has_extension("scm") => formats::write_script(&host.stage.world),
        named if named.has_extension("wld") => formats::write_wld(&host.stage.world)?,
        _ => return Err(Error::new("file-error", "unknown-world-extension").with("file", path)),
    };
    if text.len() > host.limits.file_size {
        return Err(Error::new("size-limit", "file-too-large")
            .with("file", path)
            .with("limit", host.limits.file_size));
    }
    let existing = files.borrow_mut().read(&path, host.limits.file_size).unwrap_or_default();
    if is_program(&path, &existing) {
        return Err(Error::new("file-error", "would-overwrite-program").with("file", path));
    }
    host.pay_for_output(text.len())?;
    host.meter.excuse_delay();
    let written = files.borrow_mut().write(&path, text.as_bytes());
    written.map(|()| Datum::Void).map_err(|cause| file_error("file-not-written", &path, &cause))
}

/// Whether a file is a `.scm` that someone wrote, and not a world that we saved.
fn is_program(path: &str, bytes: &[u8]) -> bool {
    let signature = formats::write_script(&World::default());
    let signature = signature.split(',').next().unwrap_or_default();
    Source::decode(path, bytes).is_ok_and(|file| {
        file.has_extension("scm")
            && !file.text().trim().is_empty()
            && !file.text().starts_with(signature)
    })
}
