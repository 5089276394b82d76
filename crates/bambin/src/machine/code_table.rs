//! What the machine knows of each site, beyond what the runtime does.
//!
//! A procedure of the program captures one more value than its variables: the number of the site
//! of its body. That leads to its stretch, and tells which code is still in use.

use std::ops::Range;

use steel::gc::Gc;

use super::operation::Stretch;
use crate::datum::Datum;
use crate::runtime::SiteId;
use crate::sharing::Shared;

#[derive(Clone, Default)]
pub(super) struct SiteCode {
    /// Whether Steel's instructions push its number, so that the engine must know that.
    pub(super) is_pushed: bool,
    /// The stretch that it runs.
    pub(super) stretch: Option<Shared<Stretch>>,
    pub(super) procedure: Option<Box<Procedure>>,
}

/// What a `lambda` makes.
#[derive(Clone)]
pub(super) enum Procedure {
    /// It captures no variable, so it is the same each time.
    Constant(Datum),
    Closure {
        model: Datum,
        body: usize,
    },
}

impl SiteCode {
    /// Whether a suspended call or a value holds its code.
    fn is_held(&self) -> bool {
        self.stretch.as_ref().is_some_and(|stretch| Shared::strong_count(stretch) > 1)
            || matches!(self.procedure.as_deref(), Some(Procedure::Constant(Datum::Closure(code))) if Gc::strong_count(code) > 1)
    }
}

#[derive(Default)]
pub(super) struct CodeTable {
    sites: Vec<SiteCode>,
    /// The engine that last ran this code.
    engine: u64,
    /// The sites added since then.
    added: Vec<Range<usize>>,
}

impl CodeTable {
    /// Enters the sites of a form, whose numbers start at `first`.
    pub(super) fn add(&mut self, first: usize, mut block: Vec<SiteCode>) {
        for stretch in block.iter_mut().filter_map(|site| site.stretch.as_mut()) {
            let stretch = Shared::get_mut(stretch).expect("it has not run yet");
            stretch.operations.iter_mut().for_each(|operation| operation.place(first as SiteId));
        }
        let end = first + block.len();
        // The lint gives numbers to sites that have no code.
        self.sites.resize(self.sites.len().max(first), SiteCode::default());
        self.sites.splice(first..end.min(self.sites.len()), block);
        self.added.push(first..end);
    }

    pub(super) fn count(&self) -> usize {
        self.sites.len()
    }

    /// Keeps the first `inherited` sites, for a later runtime.
    pub(super) fn restart(&mut self, inherited: usize) {
        self.sites.truncate(inherited);
        self.sites.shrink_to(2 * inherited + 1024);
    }

    /// The numbers that the code pushes, but for those that this engine was already told.
    pub(super) fn numbers_for(&mut self, engine: u64) -> impl Iterator<Item = SiteId> {
        if std::mem::replace(&mut self.engine, engine) != engine {
            self.added.clear();
            self.added.push(0..self.sites.len());
        }
        let is_pushed = |id: &usize| self.sites.get(*id).is_some_and(|site| site.is_pushed);
        self.added.drain(..).flatten().filter(is_pushed).map(|id| id as SiteId)
    }

    pub(super) fn is_held(&self, id: usize) -> bool {
        self.sites.get(id).is_some_and(SiteCode::is_held)
    }

    pub(super) fn free(&mut self, numbers: Range<usize>) {
        if let Some(block) = self.sites.get_mut(numbers) {
            block.fill(SiteCode::default());
        }
    }

    #[inline(always)]
    pub(super) fn procedure(&self, site: SiteId) -> &Procedure {
        self.sites[site as usize].procedure.as_ref().expect("the site of a `lambda` holds it")
    }

    #[inline(always)]
    pub(super) fn stretch(&self, site: usize) -> Option<&Shared<Stretch>> {
        self.sites[site].stretch.as_ref()
    }

    /// The stretch that is the whole body of a procedure, if there is one.
    #[inline(always)]
    pub(super) fn body_of(&self, procedure: &Datum) -> Option<&Shared<Stretch>> {
        self.stretch(site_of(procedure)?)
    }
}

/// The site of a procedure's body.
#[inline(always)]
pub(super) fn site_of(procedure: &Datum) -> Option<usize> {
    let Datum::Closure(closure) = procedure else { return None };
    let [.., Datum::IntV(site)] = closure.captures() else { return None };
    Some(*site as usize)
}

/// A new procedure with the body of `model`.
#[inline]
pub(super) fn capturing(model: &Datum, variables: &mut [Datum], site: usize) -> Datum {
    let Datum::Closure(model) = model else { unreachable!("a model is a procedure") };
    let (mut closure, variables) =
        ((**model).clone(), variables.iter_mut().map(crate::datum::take));
    closure.set_captures(variables.chain([Datum::IntV(site as isize)]).collect());
    Datum::Closure(Gc::new(closure))
}
