//! What the machine knows of each site, beyond what the runtime does.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

use super::operation::Stretch;
use crate::datum::Datum;
use crate::runtime::SiteId;
use crate::sharing::Shared;

#[derive(Clone, Default)]
pub(super) struct SiteCode {
    /// Whether Steel's instructions name it, so that it needs a slot among the engine's globals.
    pub(super) has_slot: bool,
    /// The stretch that it runs, or that is the whole body of its procedure.
    pub(super) stretch: Option<Shared<Stretch>>,
}

#[derive(Default)]
pub(super) struct CodeTable {
    sites: Vec<SiteCode>,
    /// The sites whose slot in the engine is not up to date.
    pub(super) unbound: VecDeque<SiteId>,
    /// How many of the first sites are the prelude's, which an earlier runtime compiled.
    inherited: usize,
    /// How many sites earlier runtimes have left in the engine. The number of any other procedure
    /// than the prelude's is that of its site, plus this.
    pub(super) dead: usize,
}

impl CodeTable {
    /// Enters the sites of a form, whose numbers start at `first`.
    pub(super) fn add(&mut self, first: usize, block: Vec<SiteCode>) {
        for stretch in block.iter().filter_map(|site| site.stretch.as_ref()) {
            stretch.place_at(first as SiteId);
        }
        let end = first + block.len();
        // The lint gives numbers to sites that have no code.
        self.sites.resize(self.sites.len().max(first), SiteCode::default());
        self.sites.splice(first..end.min(self.sites.len()), block);
        self.unbind(first..end);
    }

    /// Keeps the first `inherited` sites, for a later runtime.
    pub(super) fn restart(&mut self, inherited: usize) {
        self.dead += self.sites.len().saturating_sub(inherited);
        self.inherited = inherited;
        self.sites.truncate(inherited);
        self.unbound.retain(|id| (*id as usize) < inherited);
    }

    /// For a new engine.
    pub(super) fn unbind_all(&mut self) {
        self.unbound.clear();
        self.unbind(0..self.sites.len());
    }

    fn unbind(&mut self, numbers: std::ops::Range<usize>) {
        self.unbound.extend(numbers.filter(|id| self.sites[*id].has_slot).map(|id| id as SiteId));
    }

    #[inline(always)]
    pub(super) fn stretch(&self, site: usize) -> Option<&Shared<Stretch>> {
        self.sites[site].stretch.as_ref()
    }

    /// The stretch that is the whole body of a procedure, if there is one.
    #[inline(always)]
    pub(super) fn body_of(&self, procedure: &Datum) -> Option<&Shared<Stretch>> {
        let number = procedure_number(procedure)? as usize;
        self.stretch(if number < self.inherited { number } else { number - self.dead })
    }
}

/// The number that the assembler gave to the code of a closure. Steel only tells it to a hasher.
#[inline(always)]
fn procedure_number(datum: &Datum) -> Option<u32> {
    struct Number(u32);
    impl Hasher for Number {
        fn write_u32(&mut self, number: u32) {
            self.0 = number;
        }
        fn write(&mut self, _: &[u8]) {}
        fn finish(&self) -> u64 {
            self.0.into()
        }
    }
    let (Datum::Closure(closure), mut number) = (datum, Number(0)) else { return None };
    Hash::hash(&**closure, &mut number);
    Some(number.0)
}
