//! The words that reach files, through the host's [`Files`](crate::Files) and no other way.

use std::io::ErrorKind;

use bambin_formats::{Format, Reading, world};
use bambin_messages::error;

use super::acting;
use super::operands::FILE;
use crate::datum::{Custom, Datum, custom};
use crate::formats::{world_writer, write_script};
use crate::runtime::loader::{self, FUEL_PER_FILE, INIT_FILE};
use crate::runtime::word::Gives;
use crate::runtime::{Answer, Arguments, Entry, Reply, Request, Runtime, reading, worlds};
use crate::runtime::{ModuleId, modules};
use crate::syntax::{Syntax, Use};
use crate::{Error, Id, Source, World};

pub(super) const WORDS: &[Entry] = words![
    LOAD = Entry::request("load", &[FILE], load)
        .giving(Gives::Nothing)
        .example("(load \"bambin-init.scm\")"),
    CHARGER_MONDE = Entry::request("charger-monde", &[FILE], load_world)
        .giving(Gives::Nothing)
        .example("(enregistrer-monde \"jardin.scm\") (charger-monde \"jardin.scm\")"),
    ENREGISTRER_MONDE = Entry::effect("enregistrer-monde", &[FILE], save_world)
        .example("(enregistrer-monde \"jardin.scm\")"),
];

/// The file becomes part of the module that loads it, or gives it its exports.
fn load(runtime: &mut Runtime, arguments: Arguments<'_>) -> Result<Reply, Error> {
    start_loading(runtime, arguments.text(0)?, false)
}

/// For `require`, which chooses what is imported.
pub(super) fn load_apart(runtime: &mut Runtime, arguments: Arguments<'_>) -> Result<Reply, Error> {
    if !loader::may_load(runtime) {
        return Err(Id::LOAD.word().forbidden());
    }
    start_loading(runtime, arguments.text(0)?, true)
}

struct Loading {
    forms: Vec<Syntax>,
    source: Source,
    /// The module that loads the file, unless the program does.
    caller: Option<ModuleId>,
    is_apart: bool,
}

fn start_loading(runtime: &mut Runtime, name: &str, is_apart: bool) -> Result<Reply, Error> {
    let Some(source) = loader::find_program(runtime, name)? else { return start_afresh(runtime) };
    runtime.sites.hold_file(&source);
    loader::enter(runtime, name)?;
    let caller = runtime.calls.module;
    runtime.calls.module = caller.filter(|_| !is_apart);
    let forms = reading::read_program(runtime, &source)?;
    let bytes = source.text().len() * reading::BYTES_PER_BYTE_READ;
    let loading = Loading { forms, source, caller, is_apart };
    let loading = runtime.keep(Custom::Opaque(Box::new(loading)), bytes)?;
    run_from(runtime, loading, 0)
}

/// Our init script runs apart, so it works whatever the program has redefined or may not use.
fn start_afresh(runtime: &mut Runtime) -> Result<Reply, Error> {
    with_world_of(runtime, Source::new(INIT_FILE, bambin_prelude::INIT), |runtime, world| {
        for object in world.kinds() {
            let slot = runtime.globals.slot(object.name(), crate::runtime::Namespace::Program);
            runtime.define(slot, crate::datum::symbol(object.name()))?;
        }
        worlds::install(runtime, world)?;
        acting::automatic_frame(runtime)
    })
}

fn run_from(runtime: &mut Runtime, loading: Datum, next: usize) -> Result<Reply, Error> {
    let step = custom(&loading).and_then(|it| {
        let Loading { forms, source, caller, is_apart } = it.downcast::<Loading>()?;
        Some((forms.get(next).cloned(), source.clone(), *caller, *is_apart))
    });
    let Some((form, source, caller, is_apart)) = step else { return Ok(Reply::NOTHING) };
    let Some(form) = form else {
        loader::leave(runtime);
        runtime.calls.module = caller;
        if !is_apart {
            modules::import(runtime, caller, None, source.name())?;
        }
        return Ok(Reply::NOTHING);
    };
    runtime.calls.module = runtime.globals.module_of(&form.span);
    Ok(runtime
        .ask(Request::Evaluate(form, Use::Effect))
        .then(move |runtime, _| run_from(runtime, loading.clone(), next + 1)))
}

fn load_world(runtime: &mut Runtime, arguments: Arguments<'_>) -> Result<Reply, Error> {
    let source = loader::find_file(runtime, arguments.text(0)?)?;
    if Format::of(source.name()) == Some(Format::Script) {
        return with_world_of(runtime, source, install);
    }
    let world = reading::accept(runtime, Reading::new(world::read(source.text()), &source))?;
    install(runtime, world)
}

fn install(runtime: &mut Runtime, world: World) -> Result<Reply, Error> {
    worlds::check_size_of(runtime, &world)?;
    worlds::install(runtime, world).map(|_| Reply::NOTHING)
}

/// Has a script run in an interpreter of its own, then goes on with the world that it built.
fn with_world_of(
    runtime: &mut Runtime,
    script: Source,
    go_on: fn(&mut Runtime, World) -> Result<Reply, Error>,
) -> Result<Reply, Error> {
    runtime.meter.spend(50 * FUEL_PER_FILE)?;
    loader::enter(runtime, script.name())?;
    Ok(runtime.ask(Request::BuildWorld(script)).then(move |runtime, _| {
        loader::leave(runtime);
        let world = runtime.pause.world.take().expect("the interpreter has answered");
        go_on(runtime, *world)
    }))
}

fn save_world(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let path = loader::beside_caller(runtime, arguments.text(0)?);
    let files = runtime
        .loader
        .files
        .clone()
        .ok_or_else(|| error!("forbidden", "no-files", file = path.as_str()))?;
    runtime.meter.spend(50 * FUEL_PER_FILE + runtime.stage.world.weight() * 16)?;
    let Some(write) = Format::of(&path).and_then(world_writer) else {
        return Err(error!("file-error", "unknown-world-extension", file = path));
    };
    let text = write(&runtime.stage.world)?;
    if text.len() > runtime.limits.file_size {
        return Err(error!(
            "size-limit",
            "file-too-large",
            file = path,
            limit = runtime.limits.file_size
        ));
    }
    let existing = files.lock().read_before_write(&path, runtime.limits.file_size);
    if is_program(&path, &existing.unwrap_or_default()) {
        return Err(error!("file-error", "would-overwrite-program", file = path));
    }
    runtime.stage.pay_for_output(text.len(), &mut runtime.meter)?;
    let written = runtime.meter.wait_for(|| files.lock().write(&path, text.as_bytes()));
    written.map(|()| Datum::Void).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => {
            error!("file-error", "file-not-replaced", file = path, cause = cause.to_string())
        }
        _ => loader::not_written(&path, &cause),
    })
}

/// Whether a file is a `.scm` that someone wrote, and not a world that we saved.
fn is_program(path: &str, bytes: &[u8]) -> bool {
    let signature = write_script(&World::default());
    let signature = signature.split(',').next().unwrap_or_default();
    Source::decode(path, bytes).is_ok_and(|file| {
        file.has_extension("scm")
            && !file.text().trim().is_empty()
            && !file.text().starts_with(signature)
    })
}
