/// How a run ended, when it ended well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The program reached its end.
    Finished,
    /// `arreter`, `turnoff` or an observer stopped it.
    Stopped,
}
