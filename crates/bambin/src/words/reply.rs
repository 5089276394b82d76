use std::rc::Rc;

use crate::Error;
use crate::datum::Datum;
use crate::host::Host;

/// The rest of a word's work. A continuation may run it more than once.
pub(crate) type Sequel = Rc<dyn Fn(&mut Host, Datum) -> Result<Reply, Error>>;

/// What a native word answers. It asks for calls, since it cannot make them.
pub(crate) enum Reply {
    Value(Datum),
    /// The word's value is that of this call.
    Call(Box<(Datum, Vec<Datum>)>),
    /// The sequel gets the first reply's value. A run can pause between the two.
    Then(Box<(Reply, Sequel)>),
    /// The word's value is Steel's current continuation.
    Capture,
}

impl Reply {
    pub(crate) const NOTHING: Self = Self::Value(Datum::Void);

    pub(crate) fn call(procedure: Datum, arguments: Vec<Datum>) -> Self {
        Self::Call(Box::new((procedure, arguments)))
    }

    pub(crate) fn then(
        self,
        sequel: impl Fn(&mut Host, Datum) -> Result<Self, Error> + 'static,
    ) -> Self {
        Self::Then(Box::new((self, Rc::new(sequel))))
    }
}
