//! A batch is a loop of words that one native runs.
//!
//! Steel takes several times longer to call a native than the turtle takes to move. So a loop that
//! has no local variable, and calls only words and taught words of the same kind, is also kept as a
//! tree. It runs from there if nothing in it can need Steel. Otherwise Steel runs its translation.

use bambin_words::datum::{Custom, Datum};
use bambin_words::lowering::{Call, Callee, Expr, Loop, Turns};
use bambin_words::runtime::{Destination, GlobalUse, Site, SiteId, Target};
use bambin_words::sharing::Shared;
use bambin_words::stack::with_room;
use rustc_hash::FxHashMap;

/// The most nodes, taught words included, that are checked before a loop. It also rules out recursion.
pub(crate) const MOST_NODES: usize = 500;

/// Sites are counted from the one that holds the tree, which comes just before them.
pub(crate) enum Node {
    Constant(Datum),
    Global(SiteId),
    Word(SiteId, Vec<Node>),
    /// A call of a global without arguments.
    Taught(SiteId),
    /// Tests and their branches, then the branch for when none holds.
    Choice(Vec<(Node, Node)>, Box<Node>),
    Sequence(Vec<Node>),
    /// The count or the test, and the body. The site pays for turns that call nothing.
    Repeat(SiteId, Box<(Node, Node)>),
    While(SiteId, Box<(Node, Node)>),
}

/// The tree of each taught word that has one, by the address of its procedure, which it keeps.
pub(crate) type Bodies = FxHashMap<usize, (Datum, Batch)>;

#[derive(Clone)]
pub(crate) struct Batch {
    pub(crate) first: SiteId,
    pub(crate) root: Shared<Node>,
}

/// The sites of a tree, of which the first holds it. `None` if the code is not of that kind.
/// The count of a `Loop` is left to the native's caller.
pub(crate) fn sites_of_loop(cycle: &Loop) -> Option<Vec<Site>> {
    sites_of(|builder| builder.loop_(cycle, Some(Node::Constant(Datum::Void))))
}

pub(crate) fn sites_of_body(body: &Expr) -> Option<Vec<Site>> {
    sites_of(|builder| builder.node(body, true))
}

fn sites_of(build: impl FnOnce(&mut Builder) -> Option<Node>) -> Option<Vec<Site>> {
    let mut builder = Builder { sites: vec![Site::new(None, Target::Place)], room: MOST_NODES };
    let root = Custom::Opaque(Box::new(Shared::new(build(&mut builder)?)));
    builder.sites[0].target = Target::Constant(root.into_datum());
    Some(builder.sites)
}

struct Builder {
    sites: Vec<Site>,
    room: usize,
}

impl Builder {
    fn add(&mut self, site: Site) -> SiteId {
        self.sites.push(site);
        self.sites.len() as SiteId - 1
    }

    fn all(&mut self, exprs: &[Expr], is_tail: bool) -> Option<Vec<Node>> {
        let numbered = exprs.iter().zip(1..);
        numbered.map(|(expr, rank)| self.node(expr, is_tail && rank == exprs.len())).collect()
    }

    fn node(&mut self, expr: &Expr, is_tail: bool) -> Option<Node> {
        self.room = self.room.checked_sub(1)?;
        with_room(|| match expr {
            Expr::Constant(datum) => Some(Node::Constant(datum.clone())),
            Expr::Global(slot, used, span) => Some(Node::Global(
                self.add(Site::new(Some(span.clone()), Target::Global(*slot, *used))),
            )),
            Expr::Sequence(steps) => self.all(steps, is_tail).map(Node::Sequence),
            Expr::Choice(clauses, otherwise) => {
                let clauses = clauses.iter().map(|clause| {
                    let test = self.node(&clause.test, false).filter(|_| clause.receiver.is_none());
                    test.zip(self.node(&clause.then, is_tail))
                });
                let clauses = clauses.collect::<Option<_>>()?;
                Some(Node::Choice(clauses, Box::new(self.node(otherwise, is_tail)?)))
            }
            Expr::Call(call) => self.call(call, is_tail),
            Expr::Loop(cycle) => self.loop_(cycle, None),
            _ => None,
        })
    }

    fn call(&mut self, call: &Call, is_tail: bool) -> Option<Node> {
        match &call.callee {
            Callee::Word(word, guard) if word.is_simple() => {
                let site = self.add(site_of(call, Target::Word(word.clone(), *guard), is_tail));
                Some(Node::Word(site, self.all(&call.arguments, false)?))
            }
            Callee::Global(slot) if call.arguments.is_empty() => {
                let target = Target::Global(*slot, GlobalUse::Operator);
                Some(Node::Taught(self.add(site_of(call, target, is_tail))))
            }
            _ => None,
        }
    }

    fn loop_(&mut self, cycle: &Loop, count: Option<Node>) -> Option<Node> {
        let (site, body) = (self.add(site_of_turn(cycle)), self.node(&cycle.body, false)?);
        Some(match &cycle.turns {
            Turns::Count(expr) => {
                Node::Repeat(site, Box::new((count.or_else(|| self.node(expr, false))?, body)))
            }
            Turns::While(test) => Node::While(site, Box::new((self.node(test, false)?, body))),
        })
    }
}

/// The prices are about the sandbox's, so that a limit on time means the same.
pub(crate) fn site_of(call: &Call, target: Target, is_tail: bool) -> Site {
    Site {
        arguments: call.arguments.len() as u32,
        destination: if is_tail { Destination::Tail } else { call.destination },
        price: if matches!(target, Target::Word(..)) { 1 } else { 2 },
        ..Site::new(Some(call.span.clone()), target)
    }
}

pub(crate) fn site_of_turn(cycle: &Loop) -> Site {
    Site { price: 2, ..Site::new(Some(cycle.span.clone()), Target::Place) }
}
