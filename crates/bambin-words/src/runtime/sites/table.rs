//! The sites of all the code that may still run. Each compiled form takes one block of numbers.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use bambin_messages::{Error, Span, error};
use range_alloc::RangeAllocator;

use super::{Site, SiteId, Target};
use crate::datum::{Datum, procedure_number};
use crate::runtime::Stretch;
use crate::runtime::calls::OptionalSite;
use crate::runtime::heap::identity;

/// Steel gives an operand 24 bits. Half is left for the hooks and for the sites of earlier runtimes.
const MOST_SITES: usize = 1 << 23;

/// How much code of `eval` gathers before the dead part is looked for, if the limit allows.
const FIRST_SEARCH: usize = 4 << 20;

/// How long the code of a form can run.
pub enum Lifetime {
    /// It makes no procedure, so it ends with its top-level form, unless a continuation is kept.
    Form,
    /// Each of its procedures captures this value, so it ends when nothing else holds that.
    Token(Datum),
    Runtime,
}

pub struct Sites {
    sites: Vec<Site>,
    numbers: RangeAllocator<usize>,
    /// The sites whose slot in the engine is not up to date.
    unbound: VecDeque<SiteId>,
    of_form: Vec<Range<usize>>,
    of_tokens: Vec<(Range<usize>, Datum)>,
    bytes: usize,
    /// What has been added with a token since the last search.
    new_token_bytes: usize,
    /// How many of the first sites are the prelude's, which an earlier runtime compiled.
    pub inherited: usize,
    /// How many sites earlier runtimes have left in the engine. The number of any other procedure
    /// than the prelude's is that of its site, plus this.
    pub dead: usize,
}

impl Default for Sites {
    fn default() -> Self {
        let (sites, unbound, of_form, of_tokens) = Default::default();
        let numbers = RangeAllocator::new(0..MOST_SITES);
        Self {
            sites,
            numbers,
            unbound,
            of_form,
            of_tokens,
            bytes: 0,
            new_token_bytes: 0,
            inherited: 0,
            dead: 0,
        }
    }
}

impl Sites {
    /// The table of a later runtime that starts with the same code.
    pub fn successor(&self) -> Self {
        let (sites, bytes, inherited) = (self.sites.clone(), self.bytes, self.len());
        let numbers = RangeAllocator::new(inherited..MOST_SITES);
        Self { sites, numbers, bytes, inherited, ..Self::default() }
    }

    /// Gives consecutive numbers to the sites of a form, and returns the first.
    pub fn add(&mut self, block: Vec<Site>, lifetime: Lifetime) -> Result<usize, Error> {
        if block.is_empty() {
            return Ok(0);
        }
        let numbers = self.numbers.allocate_range(block.len());
        let numbers = numbers.map_err(|_| error!("memory-limit", "memory-limit"))?;
        let bytes: usize = block.iter().map(Site::bytes).sum();
        self.bytes += bytes;
        for site in &block {
            if let Target::Stretch(stretch) = &site.target {
                stretch.first_site.set(numbers.start as SiteId);
            }
        }
        // Doubling would take too much after one long form.
        if numbers.end > self.sites.capacity() {
            self.sites.reserve_exact(numbers.end + numbers.end / 8 - self.sites.len());
        }
        self.sites.splice(numbers.start..numbers.end.min(self.sites.len()), block);
        self.unbind(numbers.clone());
        match lifetime {
            Lifetime::Form => self.of_form.push(numbers.clone()),
            Lifetime::Token(token) => {
                self.new_token_bytes += bytes;
                self.of_tokens.push((numbers.clone(), token));
            }
            Lifetime::Runtime => {}
        }
        Ok(numbers.start)
    }

    #[inline]
    pub fn get(&self, id: SiteId) -> &Site {
        &self.sites[id as usize]
    }

    /// The stretch that is the whole body of a procedure, if there is one.
    #[inline(always)]
    pub fn body_of(&self, procedure: &Datum) -> Option<&Rc<Stretch>> {
        let number = procedure_number(procedure)? as usize;
        let id = if number < self.inherited { number } else { number - self.dead };
        match &self.sites[id].target {
            Target::Procedure(body) => body.as_ref(),
            _ => None,
        }
    }

    #[inline]
    pub fn span_at(&self, place: OptionalSite) -> Option<&Span> {
        self.get(place.site()?).span.as_ref()
    }

    /// One more than the highest number given so far.
    pub fn len(&self) -> usize {
        self.sites.len()
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Counts the text of a loaded file, which the spans of its sites keep alive.
    pub fn charge(&mut self, bytes: usize) {
        self.bytes += bytes;
    }

    pub fn unbound(&self) -> impl Iterator<Item = usize> {
        self.unbound.iter().map(|id| *id as usize)
    }

    pub fn next_unbound(&mut self) -> SiteId {
        self.unbound.pop_front().expect("the machine binds only the unbound sites")
    }

    /// For a new engine.
    pub fn unbind_all(&mut self) {
        self.unbound.clear();
        self.unbind(0..self.sites.len());
    }

    fn unbind(&mut self, numbers: Range<usize>) {
        self.unbound.extend(numbers.filter(|id| self.sites[*id].has_slot).map(|id| id as SiteId));
    }

    /// The program has kept a continuation, which may run the current form again.
    pub fn keep_form(&mut self) {
        self.of_form.clear();
    }

    pub fn end_form(&mut self) {
        while let Some(numbers) = self.of_form.pop() {
            self.free(numbers);
        }
    }

    /// Whether [`free_dead`](Self::free_dead) is worth its cost, which grows with what is alive.
    pub fn is_search_due(&self, memory_limit: usize) -> bool {
        self.new_token_bytes > FIRST_SEARCH.min(memory_limit / 8).max(self.bytes / 2)
    }

    /// Frees the code of `eval` that no procedure uses any more. The engine must be a new one:
    /// Steel remembers the code of a procedure by its number for ever.
    pub fn free_dead(&mut self) {
        self.new_token_bytes = 0;
        for (numbers, token) in std::mem::take(&mut self.of_tokens) {
            // One reference is here, and one is in the site of its constant.
            if identity(&token).is_some_and(|(_, references)| references > 2) {
                self.of_tokens.push((numbers, token));
            } else {
                self.free(numbers);
            }
        }
    }

    fn free(&mut self, numbers: Range<usize>) {
        for site in &mut self.sites[numbers.clone()] {
            self.bytes -= std::mem::replace(site, Site::new(None, Target::Place)).bytes();
        }
        self.numbers.free_range(numbers);
    }
}
