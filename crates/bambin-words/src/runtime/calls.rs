//! The calls in progress, mirrored from Steel's stack, which cannot be read cheaply.

use super::allocation::SLOT;
use super::sites::SiteId;

/// Two of Steel's frames, which is the most that a call takes, and its mirror.
const FRAME: usize = 96;

/// A site or none, in one number, which is quicker to write and copy than an `Option`.
#[derive(Clone, Copy, Default)]
pub struct OptionalSite(u32);

impl OptionalSite {
    #[inline]
    pub fn at(site: SiteId) -> Self {
        Self(site + 1)
    }

    #[inline]
    pub fn site(self) -> Option<SiteId> {
        self.0.checked_sub(1)
    }
}

#[derive(Clone, Copy)]
struct Call {
    /// Where the program was when the call began.
    origin: OptionalSite,
    /// The call that led to the running procedure. A tail call replaces it.
    latest: OptionalSite,
    /// How many slots Steel's stack held.
    height: usize,
}

/// A continuation restores all of it, so whatever lasts for the time of a call belongs here.
#[derive(Clone, Default)]
pub struct Calls {
    stack: Vec<Call>,
    /// The last place reached in the program's own text. The prelude's places do not count.
    pub here: OptionalSite,
    /// A site of the top-level form to which these calls return.
    pub form: OptionalSite,
    /// In an explained run, the detail that opened the innermost call, turn or local variable.
    pub detail: Option<usize>,
    /// Whether a tick is in progress, in which an action of the turtle starts no other.
    pub is_ticking: bool,
    /// How many files are being loaded, one by another.
    pub open_files: usize,
    /// The module whose top-level form is running. It gets what is loaded, required or evaluated.
    pub module: Option<crate::runtime::ModuleId>,
}

/// A point to which [`Calls`] can go back, after code that left its calls unfinished.
#[derive(Clone, Default)]
pub struct Mark {
    depth: usize,
    /// With an empty stack.
    rest: Calls,
}

impl Calls {
    pub fn mark(&self) -> Mark {
        Mark { depth: self.depth(), rest: Self { stack: Vec::new(), ..*self } }
    }

    #[inline]
    pub fn rewind(&mut self, mark: &Mark) {
        let mut stack = std::mem::take(&mut self.stack);
        stack.truncate(mark.depth);
        *self = Self { stack, ..mark.rest };
    }

    #[inline]
    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    pub fn bytes(&self) -> usize {
        self.stack.len() * FRAME + self.height() * SLOT
    }

    #[inline]
    fn height(&self) -> usize {
        if let [.., call] = self.stack[..] { call.height } else { 0 }
    }

    /// `slots` is how much of the stack the caller uses.
    #[inline(always)]
    pub fn enter(&mut self, slots: usize) {
        self.stack.push(Call {
            origin: self.here,
            latest: self.here,
            height: self.height() + slots,
        });
    }

    #[inline]
    pub(crate) fn enter_in_place(&mut self) {
        if let Some(call) = self.stack.last_mut() {
            call.latest = self.here;
        }
    }

    #[inline]
    pub fn leave(&mut self) {
        if let Some(call) = self.stack.pop() {
            self.here = call.origin;
        }
    }

    /// Whether they have ever gone deeper than `depth`.
    pub fn have_passed(&self, depth: usize) -> bool {
        self.stack.capacity() > depth
    }

    /// Every site that they refer to, whose code must therefore stay.
    pub fn sites(&self) -> impl Iterator<Item = SiteId> {
        self.callers().chain(self.here.site()).chain(self.form.site())
    }

    /// The places of the calls in progress, the innermost first.
    pub fn callers(&self) -> impl Iterator<Item = SiteId> {
        self.stack
            .iter()
            .rev()
            .flat_map(|call| [call.latest, call.origin])
            .filter_map(OptionalSite::site)
    }
}
