//! The sites of all the code that may still run. Each compiled form takes one block of numbers.

use std::collections::VecDeque;
use std::ops::Range;

use bambin_messages::{Error, error};
use range_alloc::RangeAllocator;

use super::{Site, SiteId, Target};
use crate::datum::Datum;
use crate::runtime::heap::identity;

/// Steel gives an operand 24 bits. Half is left for the hooks and for the sites of earlier runtimes.
const MOST_SITES: usize = 1 << 23;

/// How much code of `eval` gathers before the dead part is looked for, if the limit allows.
const FIRST_SEARCH: usize = 4 << 20;

/// How long the code of a form can run.
pub(crate) enum Lifetime {
    /// It makes no procedure, so it ends with its top-level form, unless a continuation is kept.
    Form,
    /// Each of its procedures captures this value, so it ends when nothing else holds that.
    Token(Datum),
    Runtime,
}

pub(crate) struct Sites {
    sites: Vec<Site>,
    numbers: RangeAllocator<usize>,
    /// The sites whose slot in the engine is not up to date.
    unbound: VecDeque<Range<usize>>,
    of_form: Vec<Range<usize>>,
    of_tokens: Vec<(Range<usize>, Datum)>,
    bytes: usize,
    /// What has been added with a token since the last search.
    new_token_bytes: usize,
}

impl Default for Sites {
    fn default() -> Self {
        let (sites, unbound, of_form, of_tokens) = Default::default();
        let numbers = RangeAllocator::new(0..MOST_SITES);
        Self { sites, numbers, unbound, of_form, of_tokens, bytes: 0, new_token_bytes: 0 }
    }
}

impl Sites {
    /// Gives consecutive numbers to the sites of a form, and returns the first.
    pub(crate) fn add(&mut self, block: Vec<Site>, lifetime: Lifetime) -> Result<usize, Error> {
        if block.is_empty() {
            return Ok(0);
        }
        let numbers = self.numbers.allocate_range(block.len());
        let numbers = numbers.map_err(|_| error!("memory-limit", "memory-limit"))?;
        let bytes: usize = block.iter().map(Site::bytes).sum();
        self.bytes += bytes;
        self.sites.splice(numbers.start..numbers.end.min(self.sites.len()), block);
        self.unbound.push_back(numbers.clone());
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
    pub(crate) fn get(&self, id: SiteId) -> &Site {
        &self.sites[id as usize]
    }

    /// One more than the highest number given so far.
    pub(crate) fn len(&self) -> usize {
        self.sites.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// Counts the text of a loaded file, which the spans of its sites keep alive.
    pub(crate) fn charge(&mut self, bytes: usize) {
        self.bytes += bytes;
    }

    pub(crate) fn unbound(&self) -> impl Iterator<Item = usize> {
        self.unbound.iter().cloned().flatten()
    }

    pub(crate) fn next_unbound(&mut self) -> SiteId {
        let id = self.unbound.front_mut().and_then(Iterator::next);
        if self.unbound.front().is_some_and(Range::is_empty) {
            self.unbound.pop_front();
        }
        id.expect("the machine binds only the unbound sites") as SiteId
    }

    /// For a new engine.
    pub(crate) fn unbind_all(&mut self) {
        self.unbound =
            Some(0..self.sites.len()).into_iter().filter(|all| !all.is_empty()).collect();
    }

    /// The program has kept a continuation, which may run the current form again.
    pub(crate) fn keep_form(&mut self) {
        self.of_form.clear();
    }

    pub(crate) fn end_form(&mut self) {
        while let Some(numbers) = self.of_form.pop() {
            self.free(numbers);
        }
    }

    /// Whether [`free_dead`](Self::free_dead) is worth its cost, which grows with what is alive.
    pub(crate) fn is_search_due(&self, memory_limit: usize) -> bool {
        self.new_token_bytes > FIRST_SEARCH.min(memory_limit / 8).max(self.bytes / 2)
    }

    /// Frees the code of `eval` that no procedure uses any more. The engine must be a new one:
    /// Steel remembers the code of a procedure by its number for ever.
    pub(crate) fn free_dead(&mut self) {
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
