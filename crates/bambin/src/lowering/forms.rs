//! The special forms. The table of words points at these functions.

pub(crate) mod bambin;
pub(crate) mod bindings;
pub(crate) mod conditionals;
pub(crate) mod definitions;
pub(crate) mod quotation;

use super::Expr;
use crate::Error;

type Lowered = Result<Expr, Error>;
