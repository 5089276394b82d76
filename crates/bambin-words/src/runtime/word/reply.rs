use crate::Error;
use crate::datum::Datum;
use crate::datum::mutation::Change;
use crate::runtime::Runtime;
use crate::sharing::Shared;
use crate::sharing::{MaybeSend, maybe_send};

/// The rest of a word's work. A continuation may run it more than once.
pub type NextStep = Shared<dyn Step>;

maybe_send!(Step: Fn(&mut Runtime, Datum) -> Result<Reply, Error>);

/// What a native word answers. It asks for calls, since it cannot make them.
pub enum Reply {
    Value(Datum),
    /// The word's value is that of this call.
    Call(Box<(Datum, Vec<Datum>)>),
    /// The next step gets the first reply's value. A run can pause between the two.
    Then(Box<(Reply, NextStep)>),
    /// The word's value is Steel's current continuation.
    Capture,
    /// The word has no value, and asks for a change in place.
    Change(Box<Change>),
}

impl Reply {
    pub const NOTHING: Self = Self::Value(Datum::Void);

    pub fn call(procedure: Datum, arguments: Vec<Datum>) -> Self {
        Self::Call(Box::new((procedure, arguments)))
    }

    pub fn then(
        self,
        next_step: impl Fn(&mut Runtime, Datum) -> Result<Self, Error> + MaybeSend,
    ) -> Self {
        Self::Then(Box::new((self, Shared::new(next_step))))
    }
}
