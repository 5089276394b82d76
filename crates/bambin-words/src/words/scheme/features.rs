//! `require` and `provide`, and what the files of `prelude/features/` need of the interpreter.

use bambin_messages::{MessageKey, error};
use bambin_prelude::Definition;

use crate::datum::{Custom, Datum, brief, custom, halves, name_or_text};
use crate::names::truth_name;
use crate::runtime::data::{self, Origins};
use crate::runtime::{
    ANY, Answer, Arguments, Binding, Entry, GlobalSlot, Reply, Request, Runtime, loader, modules,
    ports,
};
use crate::syntax::{Macro, Name, Scope, Shape, Syntax, Use};
use crate::{Error, Source, number};

/// A hash looks at so many parts of a value, and so many bytes at each end of a text.
const HASHED_PARTS: usize = 32;
const HASHED_BYTES: usize = 32;

pub(in crate::words) const WORDS: &[Entry] = &[
    with_id!(REQUIRE = Entry::command("require", 0..=ANY, require)),
    with_id!(PROVIDE = Entry::procedure("provide", 0..=ANY, provide).library()),
    Entry::command("%load-apart", 1..=1, crate::words::files::load_apart),
    // The number of the module that imports or `#f`, what it asks for, and the file that holds it.
    Entry::procedure("%import", 3..=3, |runtime, arguments| {
        let importer = arguments[0].is_truthy().then(|| arguments.natural(0)).transpose()?;
        let importer = importer.map(|it| it as u32);
        modules::import(runtime, importer, Some(&arguments[1]), arguments.text(2)?)?;
        Ok(Datum::Void)
    }),
    Entry::procedure("%provided?", 1..=1, |runtime, arguments| {
        runtime.meter.spend(100)?;
        Ok(modules::is_provided(runtime, &modules::name_of(&arguments[0])).into())
    }),
    Entry::procedure("%module-name", 1..=1, |runtime, arguments| {
        runtime.meter.spend(100)?;
        runtime.copy_string(&modules::name_of(&arguments[0]))
    }),
    Entry::procedure("%lack", 1..=1, |runtime, arguments| {
        let feature = modules::name_of(&arguments[0]);
        let may_be_slibs = matches!(arguments[0], Datum::SymbolV(_))
            && (!feature.contains(['/', '.']) || feature.ends_with("i/o"))
            && loader::library_folder(runtime).is_none();
        runtime.warn(if may_be_slibs {
            error!("unsupported", "unknown-feature", feature = feature.as_str())
        } else {
            error!("unsupported", "unknown-module", feature = feature.as_str())
        });
        runtime.loader.lacked = Some(feature);
        Ok(Datum::Void)
    }),
    Entry::procedure("%library-folder", 0..=0, |runtime, _| {
        runtime.loader.has_used_library = true;
        loader::library_folder(runtime).map_or(Ok(false.into()), |path| runtime.copy_string(&path))
    }),
    Entry::procedure("%file-text", 1..=1, file_text),
    Entry::procedure("%port-text", 1..=1, |runtime, arguments| {
        let found = ports::read_file(runtime, "", arguments.text(0)?);
        text_or_false(runtime, found)
    }),
    Entry::procedure("%current-file", 0..=0, |runtime, _| {
        let name = runtime.here().map_or("", |span| span.source().name()).to_owned();
        runtime.copy_string(&name)
    }),
    Entry::procedure("%promise?", 1..=1, |_, arguments| {
        Ok(matches!(custom(&arguments[0]).as_deref(), Some(Custom::Promise(_))).into())
    }),
    Entry::procedure("%screen", 0..=0, |runtime, _| Ok(runtime.ports.console_output())),
    Entry::procedure("%seconds", 0..=0, |runtime, _| Ok(Datum::NumV(runtime.meter.seconds()))),
    Entry::procedure("%defined?", 1..=1, |runtime, arguments| {
        let slot = global(runtime, arguments)?;
        let is_missing =
            matches!(runtime.globals.get(slot).binding, Binding::Unbound | Binding::Forbidden(_));
        Ok((!is_missing || runtime.globals.definition(slot).is_some()).into())
    }),
    // The procedure of a `defmacro`, or else whether the name is a macro at all.
    Entry::procedure("%macro", 1..=1, |runtime, arguments| {
        let slot = global(runtime, arguments)?;
        Ok(match &runtime.globals.get(slot).binding {
            Binding::Macro(found) if runtime.globals.definition(slot).is_none() => match &**found {
                Macro::Procedure(procedure) => procedure.clone(),
                Macro::Rules(_) => true.into(),
            },
            _ => false.into(),
        })
    }),
    Entry::procedure("%hash", 2..=2, |runtime, arguments| {
        runtime.meter.spend(HASHED_PARTS)?;
        Ok(number::integer(hash(&arguments[0], arguments[1].is_truthy())))
    })
    .ignoring_contents(),
    Entry::procedure("%warn", 0..=ANY, |runtime, arguments| {
        runtime.meter.spend(200)?;
        let text = modules::summary(arguments.iter(), " ");
        runtime.warn(error!("program-error", "program-warning", text));
        Ok(Datum::Void)
    }),
    // The word, a kind such as `list` for the message `kind-list`, and the value.
    Entry::procedure("%wrong", 3..=3, |_, arguments| {
        let expected = MessageKey::find(&format!("kind-{}", brief(&arguments[1])));
        let expected = expected.expect("the features name only kinds that have a message");
        let (word, found) = (brief(&arguments[0]), brief(&arguments[2]));
        Err(error!("wrong-type", "wrong-type", word, expected, found))
    }),
    Entry::procedure("%refuse", 2..=2, |_, arguments| {
        let (word, found) = (brief(&arguments[0]), brief(&arguments[1]));
        Err(error!("wrong-value", "value-refused", word, found))
    }),
    Entry::procedure("%miscount", 1..=1, |_, arguments| {
        Err(error!("wrong-count", "values-miscounted", word = brief(&arguments[0])))
    }),
    Entry::procedure("%unsupported", 1..=1, |_, arguments| {
        Err(error!("unsupported", "library-unsupported", what = brief(&arguments[0])))
    }),
    Entry::procedure("%shortest-path", 1..=1, |runtime, arguments| {
        let path = loader::shortest_path(arguments.text(0)?);
        runtime.string(path.len(), |text| text.push_str(&path))
    }),
    Entry::procedure("%no-file", 0..=0, |_, _| Err(error!("forbidden", "require-file"))),
];

/// Opens the built-in libraries, and leaves the others to the prelude.
fn require(runtime: &mut Runtime, arguments: Arguments<'_>) -> Result<Reply, Error> {
    let (mut others, importer) = (Vec::new(), runtime.calls.module);
    for module in arguments.iter() {
        let name = modules::name_of(module);
        let is_file = matches!(module, Datum::StringV(_));
        if !is_file && modules::require(runtime, &name)? {
            continue;
        }
        match !is_file && runtime.loader.provided.contains(&name) {
            true => modules::import(runtime, importer, Some(module), &name)?,
            false => others.push(module.clone()),
        }
    }
    if others.is_empty() && !runtime.globals.has_wanted() {
        return Ok(Reply::NOTHING);
    }
    // Even with nothing to load, a form is evaluated, since that compiles the library's words that
    // the program already names.
    let span = runtime.here().cloned().unwrap_or_else(|| Source::from("").span(0..0));
    let part = |shape| Syntax { shape, span: span.clone() };
    let form = if others.is_empty() {
        part(Shape::Literal(Datum::Void))
    } else {
        let search = &Definition::named("%require-elsewhere")[0];
        let name = Name::Plain(search.name().into()).alias(Scope::Feature(search.feature()));
        let others = Shape::Literal(runtime.list(others)?);
        let importer = Shape::Literal(importer.map_or(false.into(), |it| Datum::IntV(it as isize)));
        Syntax::list(
            vec![part(Shape::Name(name)), part(others), part(importer)],
            None,
            span.clone(),
        )
    };
    Ok(runtime.ask(Request::Evaluate(form, Use::Effect)))
}

fn provide(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    for feature in arguments.iter() {
        let name = modules::name_of(feature);
        runtime.meter.spend(100)?;
        let bytes = 2 * name.len() + 128;
        // A text is the path of a file that the module has required.
        if let Some(module) = runtime.calls.module.filter(|_| !matches!(feature, Datum::StringV(_)))
        {
            runtime.globals.name_module(module, &name);
        }
        if runtime.loader.provided.insert(name) {
            runtime.sites.charge(bytes);
        }
    }
    Ok(Datum::Void)
}

/// The text of a file that `load` could read, or `#f`.
fn file_text(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    if !loader::may_load(runtime) {
        return Ok(false.into());
    }
    let found = loader::find_file(runtime, arguments.text(0)?);
    text_or_false(runtime, found)
}

fn text_or_false(runtime: &mut Runtime, file: Result<Source, Error>) -> Answer {
    match file {
        Ok(source) => runtime.copy_string(source.text()),
        Err(error) if matches!(error.code(), "time-limit" | "interrupted") => Err(error),
        Err(_) => Ok(false.into()),
    }
}

/// The global of that name, in the module that is running or else in the program.
fn global(runtime: &mut Runtime, arguments: Arguments<'_>) -> Result<GlobalSlot, Error> {
    let span = Source::from("").span(0..0);
    let (name, _) = data::to_syntax(runtime, &arguments[0], &span, &Origins::default())?;
    let wrong = || arguments.wrong(&arguments[0], bambin_messages::key!("kind-symbol"));
    Ok(runtime.globals.slot_at(runtime.calls.module, name.name().ok_or_else(wrong)?.text()))
}

/// A hash that is the same on every machine, so no address goes into it. The contents of mutable
/// values count only if `is_deep`.
fn hash(value: &Datum, is_deep: bool) -> u32 {
    let mix = |hash: u32, part: u32| hash.wrapping_mul(31).wrapping_add(part);
    let of_text = |text: &str| {
        let ends = text.bytes().take(HASHED_BYTES).chain(text.bytes().rev().take(HASHED_BYTES));
        ends.map(u32::from).fold(text.len() as u32, mix)
    };
    let (mut pending, mut hash) = (vec![value.clone()], 0);
    for _ in 0..HASHED_PARTS {
        let Some(part) = pending.pop() else { break };
        let own = match (&part, custom(&part).as_deref()) {
            (Datum::BoolV(truth), _) => of_text(truth_name(*truth)),
            (Datum::CharV(letter), _) => u32::from(*letter),
            (Datum::StringV(_), _) if !is_deep => 0,
            (Datum::StringV(_) | Datum::SymbolV(_), _) => name_or_text(&part).map_or(0, of_text),
            (Datum::BigNum(_) | Datum::BigRational(_), _) if number::bytes(&part) > 256 => 0,
            (_, Some(Custom::Vector(parts))) if is_deep => {
                pending.extend(parts.iter().take(HASHED_PARTS).rev().cloned());
                1
            }
            (Datum::Pair(_), _) if is_deep => {
                pending.extend(
                    halves(&part).into_iter().flat_map(|(head, tail)| [tail, head]).cloned(),
                );
                2
            }
            _ => number::to_f64(&part).map_or(0, of_number),
        };
        hash = mix(hash, own);
    }
    hash
}

fn of_number(number: f64) -> u32 {
    if number.fract() == 0.0 && number.abs() < 1e18 {
        number as i64 as u32
    } else {
        (number.to_bits() >> 32) as u32 ^ number.to_bits() as u32
    }
}
