//! The global names that a program and the engine share.
//!
//! A program's globals are the runtime's, so that its own rules bind them. Only one side runs at a
//! time, so the two copies of a shared name are made to agree whenever control changes sides.

use std::ptr::fn_addr_eq;

use bambin_messages::{Error, error};
use bambin_prelude::Definition;
use bambin_syntax::fold;
use bambin_words::datum::{Custom, Datum, custom, eqv, is_procedure, symbol_name};
use bambin_words::runtime::{Binding, GlobalSlot, Namespace, worlds};
use bambin_words::{Group, Id};
use steel::SteelVal;
use steel::gc::Gc;
use steel::steel_vm::engine::Engine;

use crate::session::{Link, Session, busy};
use crate::values::exported;
use crate::vm::{HOME, Tool, Vm, items, list};

/// Steel's own hidden names, and ours.
fn is_hidden(name: &str) -> bool {
    name.starts_with(['#', '%'])
}

/// Whether it is a Rust function of the application's. Steel's own all have a second name.
fn is_registered(engine: &Engine, name: &str, value: &SteelVal) -> bool {
    let SteelVal::BoxedFunction(function) = value else { return false };
    let steels = engine.extract_value(&format!("#%prim.{name}"));
    !matches!(steels, Ok(SteelVal::BoxedFunction(steels)) if Gc::ptr_eq(function, &steels))
}

/// Whether it only holds the name of a special form for scripts.
fn is_special_form(engine: &Engine, value: &SteelVal) -> bool {
    let form = engine.extract_value(&format!("{HOME}-form"));
    matches!((form, value), (Ok(SteelVal::FuncV(form)), SteelVal::FuncV(it)) if fn_addr_eq(form, *it))
}

/// Learns which names the engine has defined, or defined anew, since the last time.
pub(crate) fn survey(session: &mut Session, engine: &Engine) -> Result<(), Error> {
    let Session { names, links, runtime, .. } = session;
    let globals = &mut runtime.0.as_deref_mut().ok_or_else(busy)?.globals;
    let mut new = Vec::from_iter(engine.symbol_map().map().iter().map(|(name, at)| (*name, *at)));
    new.retain(|(name, number)| names.numbers.get(name) != Some(number));
    for (name, number) in new {
        let text = name.resolve();
        if is_hidden(text) {
            names.numbers.insert(name, number);
            continue;
        }
        // A script that failed may have declared a name without giving it a value.
        let (Ok(value), folded) = (engine.extract_value(text), fold(text)) else { continue };
        names.numbers.insert(name, number);
        let is_outranked = |other: &_| name != *other && folded != text;
        if names.by_spelling.get(&folded).is_some_and(is_outranked) {
            continue;
        }
        // As in the sandbox, a function of the host's hides a word.
        let hides_word = match globals.vocabulary.find(&folded, Namespace::Program) {
            Some(word) if word.group() == Group::School => exported(&value).is_none(),
            Some(word) if word.is_syntax() => false,
            Some(word) if word.group() != Group::Scheme && word.id() != Id::LOAD => {
                value.is_function()
                    && exported(&value).is_none()
                    && !is_special_form(engine, &value)
            }
            word => {
                is_registered(engine, text, &value)
                    && (word.is_some() || !Definition::named(&folded).is_empty())
            }
        };
        if hides_word || globals.find(&folded).is_some_and(|slot| links.contains_key(&slot)) {
            names.to_link.push(globals.slot(&folded, Namespace::Program));
        }
        names.by_spelling.insert(folded, name);
    }
    // A vector of the application's may have changed inside, so it is copied again.
    let theirs = links.values_mut().flatten().filter(|link| !link.is_own && is_vector(&link.datum));
    theirs.for_each(|link| link.steel = SteelVal::Void);
    Ok(())
}

fn is_vector(datum: &Datum) -> bool {
    matches!(custom(datum).as_deref(), Some(Custom::Vector(_)))
}

impl Vm<'_> {
    /// Links the names that [`survey`] has found, so that the next [`pull`](Self::pull) reads them.
    pub(crate) fn relink(&mut self) -> Result<(), Error> {
        for slot in self.session(|session| std::mem::take(&mut session.names.to_link)) {
            match self.session(|session| session.links.get(&slot).map(Option::is_some)) {
                Some(false) => {}
                _ => self.link_to_engine(slot, true)?,
            }
        }
        Ok(())
    }

    /// Points the slot's link at the engine's variable of that name, if there is one.
    fn link_to_engine(&mut self, slot: GlobalSlot, is_own: bool) -> Result<(), Error> {
        let name = self.session(|session| {
            let folded = session.runtime()?.globals.get(slot).name.clone();
            Ok::<_, Error>(session.names.by_spelling.get(&*folded).copied())
        })?;
        let Some(name) = name else { return Ok(()) };
        // Steel refuses a name that is one of its macros too.
        let accessors = self.use_tool(Tool::Link, [SteelVal::StringV(name.resolve().into())]).ok();
        self.session(|session| {
            let (steel, datum, is_own) = match session.links.swap_remove(&slot).flatten() {
                Some(old) => (old.steel, old.datum, old.is_own),
                None => (SteelVal::Void, Datum::Void, is_own),
            };
            let link = accessors.map(|accessors| Link::new(&accessors, steel, datum, is_own));
            session.links.insert(slot, link);
        });
        Ok(())
    }

    /// The application's value for a name that the program has not defined.
    pub(crate) fn application_value(&mut self, slot: GlobalSlot) -> Result<Option<Datum>, Error> {
        let (is_unbound, is_linked) = self.session(|session| {
            let is_unbound =
                matches!(session.runtime()?.globals.get(slot).binding, Binding::Unbound);
            Ok::<_, Error>((is_unbound, session.links.contains_key(&slot)))
        })?;
        if is_unbound && !is_linked {
            self.link_to_engine(slot, false)?;
            self.pull()?;
        }
        Ok(self.session(|session| {
            let link = session.links.get(&slot)?.as_ref();
            link.filter(|_| is_unbound).map(|link| link.datum.clone())
        }))
    }

    /// Assigns the application's variable, unless it has none of that name. A procedure is
    /// refused, since it may be one of Steel's library.
    pub(crate) fn assign_application(
        &mut self,
        slot: GlobalSlot,
        datum: &Datum,
    ) -> Result<bool, Error> {
        let has_setter = |session: &mut Session| {
            session.links[&slot].as_ref().is_some_and(|link| link.setter.is_function())
        };
        let Some(old) = self.application_value(slot)? else { return Ok(false) };
        if is_procedure(&old) || !self.session(has_setter) {
            let word = self.runtime(|runtime| Ok(runtime.globals.get(slot).name.clone()))?;
            return Err(error!("unknown-word", "not-the-programs", word = &*word));
        }
        self.send(slot, datum.clone()).map(|()| true)
    }

    /// Takes what Steel's code may have changed: the current ports, and the linked variables.
    pub(crate) fn pull(&mut self) -> Result<(), Error> {
        let (slots, polls): (Vec<GlobalSlot>, Vec<SteelVal>) = self.session(|session| {
            let links =
                session.links.iter().filter_map(|(slot, link)| Some((*slot, link.as_ref()?)));
            links
                .map(|(slot, link)| (slot, list([link.getter.clone(), link.steel.clone()])))
                .unzip()
        });
        let answers = items(&self.use_tool(Tool::Poll, polls)?);
        self.session(|session| {
            session.input.set(answers[0].clone());
            session.output.set(answers[1].clone());
        });
        for (slot, change) in slots.into_iter().zip(&answers[2..]) {
            let Some(steel) = items(change).pop() else { continue };
            let datum = self.import(&steel)?;
            if self.session(|session| session.agree(slot, steel, datum.clone())) {
                self.play(|runtime| runtime.define(slot, datum))?;
            }
        }
        Ok(())
    }

    /// Gives the engine what the program has defined or assigned. A vector may have changed
    /// inside, which is only looked at when the program has `ended`.
    pub(crate) fn push(&mut self, ended: bool) -> Result<(), Error> {
        let changed = self.session(|session| {
            let globals = &session.runtime.0.as_deref().ok_or_else(busy)?.globals;
            let is_changed = |(slot, datum): &(GlobalSlot, &Datum)| match session.links.get(slot) {
                Some(Some(link)) => {
                    !link.is_own || !eqv(&link.datum, datum) || (ended && is_vector(datum))
                }
                Some(None) => false,
                None => true,
            };
            let changed = globals.own_values().filter(is_changed);
            Ok::<_, Error>(Vec::from_iter(changed.map(|(slot, datum)| (slot, datum.clone()))))
        })?;
        for (slot, datum) in changed {
            let is_linked = |link: &Option<Link>| {
                link.as_ref().is_some_and(|link| link.is_own && link.setter.is_function())
            };
            if self.session(|session| session.links.get(&slot).is_some_and(is_linked)) {
                self.send(slot, datum)?;
            } else {
                self.publish(slot, datum)?;
            }
        }
        self.announce_world()
    }

    /// Has the scripts' variables follow, if another world has become the current one.
    fn announce_world(&mut self) -> Result<(), Error> {
        let is_new = self.session(|session| {
            let world = worlds::current(session.runtime()?);
            Ok::<_, Error>(!eqv(&std::mem::replace(&mut session.world, world), &session.world))
        })?;
        if is_new { self.use_tool(Tool::NewWorld, []).map(drop) } else { Ok(()) }
    }

    fn send(&mut self, slot: GlobalSlot, datum: Datum) -> Result<(), Error> {
        let setter = self.session(|session| Some(session.links[&slot].as_ref()?.setter.clone()));
        let steel = self.export_global(&datum)?;
        self.call(setter.expect("the name is linked"), [steel.clone()])?;
        self.session(|session| session.agree(slot, steel, datum));
        Ok(())
    }

    /// Defines a name of the program's in the engine, as a script would.
    fn publish(&mut self, slot: GlobalSlot, datum: Datum) -> Result<(), Error> {
        let name = self.session(|session| {
            let globals = &session.runtime()?.globals;
            let name = globals.get(slot).name.clone();
            // Steel's scripts keep their own Scheme, and an object takes only a free name.
            let word = globals.vocabulary.find(&name, Namespace::Program);
            let is_private = is_hidden(&name)
                || word
                    .filter(|word| word.group() != Group::School)
                    .is_some_and(|word| word.group() == Group::Scheme || word.is_syntax())
                || (symbol_name(&datum) == Some(&name)
                    && session.names.by_spelling.contains_key(&*name));
            Ok::<_, Error>((!is_private).then_some(name))
        })?;
        let mut link = None;
        if let Some(name) = name {
            let steel = self.export_global(&datum)?;
            let accessors = self
                .use_tool(Tool::Define, [SteelVal::StringV((*name).into()), steel.clone()])
                .ok();
            link = accessors.map(|accessors| Link::new(&accessors, steel, datum, true));
        }
        self.session(|session| session.links.insert(slot, link));
        Ok(())
    }
}

impl Link {
    fn new(accessors: &SteelVal, steel: SteelVal, datum: Datum, is_own: bool) -> Self {
        let [getter, setter] = items(accessors).try_into().expect("`bridge.scm` gives both");
        Self { getter, setter, steel, datum, is_own }
    }
}

impl Session {
    /// Notes the value of a linked name in both forms. Returns whether the name is the program's.
    fn agree(&mut self, slot: GlobalSlot, steel: SteelVal, datum: Datum) -> bool {
        let Some(Some(link)) = self.links.get_mut(&slot) else { return false };
        (link.steel, link.datum) = (steel, datum);
        link.is_own
    }
}
