//! Sections 6.4 and 6.5: control features and `eval`. Those that call back are in the prelude.

use crate::datum::{Datum, Extra, extra, halves, is_nil, is_procedure, items};
use crate::host::Host;
use crate::lowering::Use;
use crate::syntax::{Name, Shape, Syntax};
use crate::words::arity::ANY;
use crate::words::entry::{Answer, Entry, Meaning};
use crate::words::{Arguments, Reply};
use crate::{Error, Source, Span};

pub(in crate::words) const WORDS: &[Entry] = &[
    Entry::procedure("procedure?", 1..=1, |_, arguments| Ok(is_procedure(&arguments[0]).into())),
    Entry::command("apply", 2..=ANY, |host, arguments| {
        let (procedure, last) = (arguments.procedure(0)?, arguments.len() - 1);
        let mut all = arguments[1..last].to_vec();
        all.extend(arguments.list(last, &mut host.meter)?);
        Ok(Reply::call(procedure.clone(), all))
    }),
    Entry::new("map", 2..=ANY, Meaning::Prelude("%map", procedure_and_lists)),
    Entry::new("for-each", 2..=ANY, Meaning::Prelude("%for-each", procedure_and_lists)),
    Entry::command("force", 1..=1, |_, arguments| match extra(&arguments[0]).as_deref() {
        Some(Extra::Promise(thunk)) => Ok(Reply::call(thunk.clone(), Vec::new())),
        _ => Ok(Reply::Value(arguments[0].clone())),
    }),
    Entry::new(
        "call-with-current-continuation",
        1..=1,
        Meaning::Prelude("%call/cc", only_procedures),
    )
    .also(&["call/cc"]),
    Entry::procedure("values", 0..=ANY, values),
    Entry::new("call-with-values", 2..=2, Meaning::Prelude("%call-with-values", only_procedures)),
    Entry::new("dynamic-wind", 3..=3, Meaning::Prelude("%dynamic-wind", only_procedures)),
    Entry::command("eval", 1..=2, eval),
    Entry::procedure("scheme-report-environment", 0..=1, environment),
    Entry::procedure("null-environment", 0..=1, environment),
    Entry::procedure("interaction-environment", 0..=0, environment),
];

fn only_procedures(arguments: Arguments<'_>) -> Result<(), Error> {
    (0..arguments.len()).try_for_each(|index| arguments.procedure(index).map(drop))
}

fn procedure_and_lists(arguments: Arguments<'_>) -> Result<(), Error> {
    arguments.procedure(0)?;
    (1..arguments.len()).try_for_each(|index| {
        arguments
            .read(index, "kind-list", |list| (is_nil(list) || halves(list).is_some()).then_some(()))
    })
}

fn values(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    if let [only] = &*arguments {
        return Ok(only.clone());
    }
    let list = host.list(arguments.iter().cloned())?;
    host.keep(Extra::Values(list), 0)
}

/// There is one environment: the program's own top level, with the words that it may use.
fn environment(host: &mut Host, _: Arguments<'_>) -> Answer {
    host.keep(Extra::Environment, 0)
}

fn eval(host: &mut Host, arguments: Arguments<'_>) -> Result<Reply, Error> {
    let span = host.here().cloned().unwrap_or_else(|| Source::from("").span(0..0));
    let form = Conversion { host, span, nodes: 0 }.syntax(&arguments[0], 0)?;
    host.evaluate(&form, Use::Value)
}

/// Data to code. All of it stands at the call of `eval`.
struct Conversion<'a> {
    host: &'a mut Host,
    span: Span,
    nodes: usize,
}

impl Conversion<'_> {
    fn syntax(&mut self, datum: &Datum, depth: usize) -> Result<Syntax, Error> {
        let limits = self.host.limits;
        self.nodes += 1;
        self.host.meter.spend(4)?;
        if depth > limits.nesting {
            return Err(Error::new("size-limit", "nested-too-deep").with("limit", limits.nesting));
        }
        if self.nodes > limits.memory / (4 * size_of::<Syntax>()) {
            return Err(Error::new("memory-limit", "memory-limit"));
        }
        let span = self.span.clone();
        let shape = match datum {
            Datum::SymbolV(name) if name.len() > crate::reader::LONGEST_NUMBER => {
                return Err(Error::new("size-limit", "word-too-long")
                    .with("limit", crate::reader::LONGEST_NUMBER));
            }
            Datum::SymbolV(name) => {
                self.nodes += name.len() / size_of::<Syntax>();
                Shape::Name(Name::Plain(name.as_str().into()))
            }
            list if is_nil(list) || halves(list).is_some() => {
                let mut walk = items(list);
                let mut inner =
                    |item: &Datum| crate::stack::with_room(|| self.syntax(item, depth + 1));
                let items = walk.by_ref().map(&mut inner).collect::<Result<_, _>>()?;
                let tail = (!is_nil(walk.rest)).then(|| inner(walk.rest)).transpose()?;
                return Ok(Syntax::list(items, tail, span));
            }
            other => Shape::Literal(other.clone()),
        };
        Ok(Syntax { shape, span })
    }
}
