//! Where the code of a watched special form reports that it does its work.

use super::{Callee, Expr, Lowering};
use crate::Word;
use crate::runtime::{Keyword, Namespace};

impl Lowering<'_> {
    pub(super) fn is_watched(&self, word: &Word) -> bool {
        self.namespace == Namespace::Program && self.runtime.watch.covers(word)
    }

    /// Makes `word` count as having worked when `expr` is reached.
    pub(super) fn report_at(&self, word: &Word, expr: &mut Expr) {
        if self.is_watched(word) {
            let work = std::mem::replace(expr, Expr::VOID);
            *expr = Expr::Sequence(vec![Expr::Report(word.clone()), work]);
        }
    }

    /// `expr` is a whole form of `word`. A loop reports each turn, a definition of a
    /// procedure when that is called, and any other form when it is reached.
    #[inline(never)]
    pub(super) fn watched(&mut self, word: &Word, mut expr: Expr) -> Expr {
        if self.is_watched(word) {
            self.runtime.watch.forget_sites();
        }
        let work = match (word.keyword(), &mut expr) {
            // They have put their report among their commands.
            (Some(Keyword::Do | Keyword::PourChaque), _) => return expr,
            (Some(Keyword::Begin), whole) => whole,
            (_, Expr::Loop(cycle)) => &mut cycle.body,
            (_, Expr::Lambda(lambda)) => &mut lambda.body,
            (_, whole) => {
                if let Some(body) = taught_body(whole) {
                    self.report_at(word, body);
                    return expr;
                }
                whole
            }
        };
        self.report_at(word, work);
        expr
    }
}

fn taught_body(definition: &mut Expr) -> Option<&mut Expr> {
    let Expr::Call(call) = definition else { return None };
    match (&call.callee, &mut call.arguments[..]) {
        (Callee::Store(..), [Expr::Lambda(lambda)]) => Some(&mut lambda.body),
        _ => None,
    }
}
