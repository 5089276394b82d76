//! Sections 6.4 and 6.5: control features and `eval`. Those that call back are in the prelude.

use bambin_messages::{error, key};

use crate::datum::{Custom, Datum, custom, halves, is_nil, is_procedure, items};
use crate::runtime::{ANY, Answer, Arguments, Entry, Meaning, Reply, Request, Runtime};
use crate::syntax::{Name, Shape, Syntax, Use};
use crate::{Error, Source, Span, number};

pub(in crate::words) const WORDS: &[Entry] = &[
    Entry::procedure("procedure?", 1..=1, |_, arguments| Ok(is_procedure(&arguments[0]).into())),
    Entry::command("apply", 2..=ANY, |runtime, arguments| {
        let (procedure, last) = (arguments.procedure(0)?, arguments.len() - 1);
        let mut all = arguments[1..last].to_vec();
        all.extend(arguments.list(last, &mut runtime.meter)?);
        Ok(Reply::call(procedure.clone(), all))
    }),
    Entry::new("map", 2..=ANY, Meaning::Prelude("%map", procedure_and_lists)),
    Entry::new("for-each", 2..=ANY, Meaning::Prelude("%for-each", procedure_and_lists)),
    Entry::command("force", 1..=1, |_, arguments| match custom(&arguments[0]).as_deref() {
        Some(Custom::Promise(thunk)) => Ok(Reply::call(thunk.clone(), Vec::new())),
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
        arguments.read(index, key!("kind-list"), |list| {
            (is_nil(list) || halves(list).is_some()).then_some(())
        })
    })
}

fn values(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    if let [only] = &*arguments {
        return Ok(only.clone());
    }
    let list = runtime.list(arguments.iter().cloned())?;
    runtime.keep(Custom::Values(list), 0)
}

/// There is one environment: the program's own top level, with the words that it may use.
fn environment(runtime: &mut Runtime, _: Arguments<'_>) -> Answer {
    runtime.keep(Custom::Environment, 0)
}

fn eval(runtime: &mut Runtime, arguments: Arguments<'_>) -> Result<Reply, Error> {
    let span = runtime.here().cloned().unwrap_or_else(|| Source::from("").span(0..0));
    let form = Conversion { runtime, span, nodes: 0 }.syntax(&arguments[0], 0)?;
    Ok(runtime.ask(Request::Evaluate(form, Use::Value)))
}

/// Data to code. All of it stands at the call of `eval`.
struct Conversion<'a> {
    runtime: &'a mut Runtime,
    span: Span,
    nodes: usize,
}

impl Conversion<'_> {
    fn syntax(&mut self, datum: &Datum, depth: usize) -> Result<Syntax, Error> {
        let limits = self.runtime.limits;
        self.nodes += 1;
        self.runtime.meter.spend(4)?;
        if depth > limits.nesting {
            return Err(error!("size-limit", "nested-too-deep", limit = limits.nesting));
        }
        if self.nodes > limits.memory / (4 * size_of::<Syntax>()) {
            return Err(error!("memory-limit", "memory-limit"));
        }
        let span = self.span.clone();
        let shape = match datum {
            Datum::SymbolV(name) if name.len() > number::LONGEST_NUMBER => {
                return Err(error!("size-limit", "word-too-long", limit = number::LONGEST_NUMBER));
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
