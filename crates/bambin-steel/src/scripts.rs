//! The natives of `module.scm`, through which a Steel script reaches the words.

use bambin_messages::{Error, error};
use bambin_words::datum::{Datum, eqv, is_procedure, symbol_name};
use bambin_words::dispatch::Next;
use bambin_words::runtime::{Binding, Namespace, worlds};
use bambin_words::words::{bare_word, is_true};
use bambin_words::{Group, Word};
use steel::SteelVal;

use crate::values::{exported, in_handle};
use crate::vm::{NOTHING, Vm, items};

/// `(name)`: what a name means to the program, or else to the prelude.
pub(crate) fn global(vm: &mut Vm<'_>, name: &[SteelVal]) -> Result<Next, Error> {
    let name = symbol_name(&name[0]).unwrap_or_default();
    let value = vm.play(|runtime| {
        let mut value = |namespace| {
            let slot = runtime.globals.slot(name, namespace);
            match &runtime.globals.get(slot).binding {
                // An object may have taken the value of the word's name.
                Binding::Original(word, _) if !word.is_constant() => word.initial_value(),
                _ => runtime.globals.value(slot).cloned(),
            }
        };
        Ok(value(Namespace::Program).or_else(|| value(Namespace::Prelude)))
    })?;
    vm.export(&value.unwrap_or(Datum::Void)).map(Next::Value)
}

/// `(name value)`: a script gives a name a value. The runtime only needs to know if the name is
/// one of its own, such as a limit or the word that draws frames, or one that a program has taught.
pub(crate) fn teach(vm: &mut Vm<'_>, arguments: &[SteelVal]) -> Result<Next, Error> {
    let name =
        symbol_name(&arguments[0]).ok_or_else(|| error!("syntax", "apprendre-without-name"))?;
    let word =
        vm.runtime(|runtime| Ok(runtime.globals.vocabulary.find(name, Namespace::Program)))?;
    let Some(word) =
        word.clone().filter(|word| !matches!(word.group(), Group::Scheme | Group::School))
    else {
        let value = vm.import(&arguments[1])?;
        return vm.runtime(|runtime| {
            if let (None, Some(slot)) = (word, runtime.globals.find(name))
                && runtime.globals.value(slot).is_some_and(is_procedure)
            {
                runtime.globals.bind(slot, Binding::Value(value));
            }
            Ok(NOTHING)
        });
    };
    if word.is_syntax() {
        return Err(error!("unsupported", "macro-in-script", word = name));
    }
    let value = vm.import(&arguments[1])?;
    let slot = vm.play(|runtime| {
        let slot = runtime.globals.slot(name, Namespace::Program);
        let is_unchanged = matches!(runtime.globals.get(slot).binding, Binding::Original(..))
            && Word::of(&value).is_some_and(|it| it.id() == word.id());
        let binding = if word.is_constant() || is_unchanged {
            Binding::Original(word, Some(value))
        } else {
            Binding::Value(value)
        };
        runtime.globals.bind(slot, binding);
        Ok(slot)
    })?;
    vm.session(|session| session.links.insert(slot, None));
    Ok(NOTHING)
}

/// `(value text is-condition)`: Bambin's rules for a condition, or for a bare name among actions.
pub(crate) fn check(vm: &mut Vm<'_>, arguments: &[SteelVal]) -> Result<Next, Error> {
    let (value, text) = (vm.import(&arguments[0])?, arguments[1].to_string());
    let text = text.trim_start_matches('\'');
    match arguments[2] {
        SteelVal::BoolV(true) => is_true(&value, || Some(text)).map(|it| Next::Value(it.into())),
        _ => Err(bare_word(text, Word::of(&value).as_ref())),
    }
}

/// `(reason operands)`: Steel's rules would give a word another result than Bambin's do.
pub(crate) fn refuse(_: &mut Vm<'_>, arguments: &[SteelVal]) -> Result<Next, Error> {
    let operands = items(&arguments[1]);
    let word = operands[0].to_string();
    match (symbol_name(&arguments[0]), operands.get(1)) {
        // As through `Turtle::run`, a function of the application's hides no special form.
        (Some("form"), Some(SteelVal::BoxedFunction(_))) => Ok(NOTHING),
        (Some("form"), _) => Err(error!("unsupported", "macro-in-script", word = word)),
        (Some("macro"), _) => Err(error!("unsupported", "variable-in-macro", name = word)),
        (_, Some(name)) => {
            Err(error!("unsupported", "outdated-in-script", word = word, name = name.to_string()))
        }
        (_, None) => Err(error!("unsupported", "local-in-script", word = word)),
    }
}

/// `(procedure)`: whether it holds a local variable.
pub(crate) fn captures(_: &mut Vm<'_>, procedure: &[SteelVal]) -> Result<Next, Error> {
    let holds = matches!(&procedure[0], SteelVal::Closure(it) if !it.captures().is_empty());
    Ok(Next::Value(holds.into()))
}

/// `(value)`: whether it is one of Bambin's words, or a procedure of a program's.
pub(crate) fn is_exported(_: &mut Vm<'_>, value: &[SteelVal]) -> Result<Next, Error> {
    Ok(Next::Value(exported(&value[0]).is_some().into()))
}

/// `(value)`: whether a script's value stands for a world.
pub(crate) fn is_world(_: &mut Vm<'_>, value: &[SteelVal]) -> Result<Next, Error> {
    Ok(Next::Value(in_handle(&value[0]).is_some_and(|it| worlds::is_world(&it)).into()))
}

/// `(value)`: a script has put that value in `monde`. We learn of it only at the next word, by when
/// the script may have read or set its limits, so changing worlds now could give another result.
pub(crate) fn check_world(vm: &mut Vm<'_>, value: &[SteelVal]) -> Result<Next, Error> {
    let current = vm.runtime(|runtime| Ok(worlds::current(runtime)))?;
    match in_handle(&value[0]) {
        Some(world) if worlds::is_world(&world) && !eqv(&world, &current) => {
            Err(error!("unsupported", "world-in-script"))
        }
        _ => Ok(NOTHING),
    }
}
