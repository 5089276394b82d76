//! Running a [batch](crate::batches).

use bambin_messages::Error;
use bambin_words::datum::{Datum, custom};
use bambin_words::dispatch::{self, Next, variables};
use bambin_words::number;
use bambin_words::runtime::{Destination, Runtime, SiteId, Target};
use bambin_words::sharing::Shared;
use bambin_words::stack::with_room;
use bambin_words::words::can_call_back;

use crate::batches::{Batch, Bodies, MOST_NODES, Node};
use crate::operations::{call_word, site};
use crate::vm::Vm;

const TURNS_BETWEEN_INTERRUPTS: u64 = 256;

fn batch_at(runtime: &Runtime, first: SiteId) -> Result<Batch, Error> {
    let tree = custom(variables::fetch(runtime, first)?);
    let root = tree.and_then(|tree| tree.downcast::<Shared<Node>>().cloned());
    Ok(Batch { first, root: root.expect("the first site holds the tree") })
}

fn address(procedure: &Datum) -> usize {
    if let Datum::Closure(closure) = procedure { closure.as_ptr().addr() } else { 0 }
}

fn body_at<'a>(runtime: &Runtime, bodies: &'a Bodies, site: SiteId) -> Option<&'a (Datum, Batch)> {
    bodies.get(&address(dispatch::operator(runtime, site, None)?))
}

/// Whether each name still means what lets the tree run. A tree can define nothing, so that lasts.
fn is_ready(
    runtime: &Runtime,
    bodies: &Bodies,
    first: SiteId,
    node: &Node,
    room: &mut usize,
) -> bool {
    let Some(left) = room.checked_sub(1) else { return false };
    *room = left;
    let mut ready = |node: &Node| with_room(|| is_ready(runtime, bodies, first, node, room));
    match node {
        Node::Constant(_) => true,
        Node::Global(site) => dispatch::operator(runtime, first + site, None).is_some(),
        Node::Word(site, arguments) => {
            let target = &runtime.sites.get(first + site).target;
            matches!(target, Target::Word(_, guard) if !runtime.globals.is_replaced(*guard))
                && arguments.iter().all(ready)
        }
        Node::Taught(site) => body_at(runtime, bodies, first + site).is_some_and(|(_, body)| {
            with_room(|| is_ready(runtime, bodies, body.first, &body.root, room))
        }),
        Node::Choice(clauses, otherwise) => {
            clauses.iter().all(|(test, then)| ready(test) && ready(then)) && ready(otherwise)
        }
        Node::Sequence(steps) => steps.iter().all(ready),
        Node::Repeat(_, parts) | Node::While(_, parts) => ready(&parts.0) && ready(&parts.1),
    }
}

/// `(site procedure)`: notes that the site's tree is the body of the procedure, and gives that back.
pub(crate) fn note_body(vm: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    let (body, procedure) =
        (vm.runtime(|runtime| batch_at(runtime, site(arguments)))?, &arguments[1]);
    vm.session(|session| session.bodies.insert(address(procedure), (procedure.clone(), body)));
    Ok(Next::Value(procedure.clone()))
}

/// `(site [count])`: runs the site's loop if it can, and tells whether it did.
pub(crate) fn run_loop(vm: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    let batch = vm.session(|session| {
        let batch = batch_at(session.runtime()?, site(arguments))?;
        let (runtime, bodies) = (&*session.runtime, &session.bodies);
        let is_ready = !can_call_back(runtime)
            && is_ready(runtime, bodies, batch.first, &batch.root, &mut { MOST_NODES });
        Ok::<_, Error>(is_ready.then_some(batch))
    })?;
    let Some(Batch { first, root }) = batch else { return Ok(Next::Value(false.into())) };
    let mut runner = Runner { vm, turns: 0 };
    match (&*root, arguments.get(1)) {
        (Node::Repeat(site, parts), Some(count)) => runner.repeat(first, *site, count, &parts.1)?,
        _ => drop(runner.run(first, &root)?),
    }
    Ok(Next::Value(true.into()))
}

struct Runner<'a, 'b> {
    vm: &'a mut Vm<'b>,
    turns: u64,
}

impl Runner<'_, '_> {
    #[inline(always)]
    fn run(&mut self, first: SiteId, node: &Node) -> Result<Datum, Error> {
        match node {
            Node::Word(site, none) if none.is_empty() => self.word(first + site, &[]),
            _ => with_room(|| self.run_compound(first, node)),
        }
    }

    fn run_compound(&mut self, first: SiteId, node: &Node) -> Result<Datum, Error> {
        match node {
            Node::Constant(datum) => Ok(datum.clone()),
            Node::Global(site) => {
                self.vm.runtime(|runtime| variables::fetch(runtime, first + site).cloned())
            }
            Node::Word(site, arguments) => {
                let values = arguments.iter().map(|argument| self.run(first, argument));
                let values = values.collect::<Result<Vec<_>, _>>()?;
                self.word(first + site, &values)
            }
            Node::Taught(site) => self.taught(first + site),
            Node::Choice(clauses, otherwise) => {
                for (test, then) in clauses {
                    if self.holds(first, test)? {
                        return self.run(first, then);
                    }
                }
                self.run(first, otherwise)
            }
            Node::Sequence(steps) => {
                steps.iter().try_fold(Datum::Void, |_, it| self.run(first, it))
            }
            Node::Repeat(site, parts) => {
                let count = self.run(first, &parts.0)?;
                self.repeat(first, *site, &count, &parts.1).map(|()| Datum::Void)
            }
            Node::While(site, parts) => {
                while self.holds(first, &parts.0)? {
                    self.turn(first, *site, &parts.1)?;
                }
                Ok(Datum::Void)
            }
        }
    }

    fn holds(&mut self, first: SiteId, test: &Node) -> Result<bool, Error> {
        Ok(!matches!(self.run(first, test)?, Datum::BoolV(false)))
    }

    #[inline(always)]
    fn word(&mut self, site: SiteId, arguments: &[Datum]) -> Result<Datum, Error> {
        match self.vm.play(|runtime| call_word(runtime, site, arguments))? {
            Next::Value(value) => Ok(value),
            _ => unreachable!("a simple word asks for no call while nothing can be called back"),
        }
    }

    fn taught(&mut self, site: SiteId) -> Result<Datum, Error> {
        let (body, is_tail) = self.vm.session(|session| {
            session.runtime()?;
            let found = body_at(&session.runtime, &session.bodies, site);
            let (_, body) = found.expect("it was ready, and nothing was defined since");
            dispatch::enter_without_pause(&mut session.runtime, site)?;
            let is_tail = session.runtime.sites.get(site).destination == Destination::Tail;
            Ok::<_, Error>((body.clone(), is_tail))
        })?;
        let value = self.run(body.first, &body.root)?;
        if !is_tail {
            self.vm.runtime(|runtime| {
                dispatch::leave(runtime, &value);
                Ok(())
            })?;
        }
        Ok(value)
    }

    fn repeat(
        &mut self,
        first: SiteId,
        site: SiteId,
        count: &Datum,
        body: &Node,
    ) -> Result<(), Error> {
        // The count has been checked, and no run could finish more turns than these.
        (0..number::to_i64(count).unwrap_or(i64::MAX))
            .try_for_each(|_| self.turn(first, site, body))
    }

    #[inline(always)]
    fn turn(&mut self, first: SiteId, site: SiteId, body: &Node) -> Result<(), Error> {
        self.turns += 1;
        if self.turns.is_multiple_of(TURNS_BETWEEN_INTERRUPTS) {
            self.vm.check_interrupt()?;
            self.vm.runtime(|runtime| {
                dispatch::pay(runtime, first + site)?;
                runtime.meter.spend(TURNS_BETWEEN_INTERRUPTS as usize)
            })?;
        }
        self.run(first, body).map(drop)
    }
}
