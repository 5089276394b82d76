//! Code as data and data as code, for `quote`, `read`, `eval` and `define-macro`.

use bambin_messages::{Error, Span, error};
use rustc_hash::FxHashMap;

use super::Runtime;
use super::heap::identity;
use crate::Id;
use crate::datum::{Custom, Datum, NIL, custom, halves, is_nil, items, symbol_name};
use crate::number::LONGEST_NUMBER;
use crate::stack::with_room;
use crate::syntax::{Name, Shape, Syntax};

const FUEL_PER_NODE: usize = 10;

/// The syntax that each symbol and each list came from, by address. Holding the value keeps its
/// address from being used again.
#[derive(Default)]
pub struct Origins(FxHashMap<usize, (Datum, Syntax)>);

/// What the data is for.
pub enum Purpose<'a> {
    /// Data that became code is given back as it was.
    Quote,
    /// The text is thrown away, so its strings and numbers must enter the heap.
    Read,
    /// The data will be code again, and must then get back its places and its aliases.
    Operands(&'a mut Origins),
}

pub fn to_datum(
    runtime: &mut Runtime,
    syntax: &Syntax,
    purpose: &mut Purpose<'_>,
) -> Result<Datum, Error> {
    runtime.meter.spend(FUEL_PER_NODE)?;
    let datum = match (&syntax.shape, &*purpose) {
        (Shape::Literal(Datum::StringV(text)), Purpose::Read) => return runtime.copy_string(text),
        (Shape::Literal(Datum::SymbolV(keyword)), Purpose::Read) => return runtime.symbol(keyword),
        (Shape::Literal(datum), Purpose::Read) => return runtime.adopt_number(datum.clone(), &[]),
        (Shape::Literal(datum), _) => return Ok(datum.clone()),
        (Shape::Name(name), _) => runtime.symbol(name.text())?,
        (Shape::List(list) | Shape::Vector(list), _) => {
            if let (Some(origin), Purpose::Quote) = (list.origin(), &*purpose) {
                return Ok(origin.clone());
            }
            let mut inner = |item: &Syntax| with_room(|| to_datum(runtime, item, purpose));
            let items: Vec<Datum> = list.items.iter().map(&mut inner).collect::<Result<_, _>>()?;
            let tail = list.tail().map_or(Ok(NIL), inner)?;
            match syntax.shape {
                Shape::Vector(_) => runtime.vector(items.into_iter())?,
                _ => runtime.list_onto(items, tail)?,
            }
        }
    };
    if let (Purpose::Operands(origins), Some((address, _))) = (purpose, identity(&datum)) {
        origins.0.insert(address, (datum.clone(), syntax.clone()));
    }
    Ok(datum)
}

/// The code for `datum`, and how many nodes it has. What has no origin stands at `span`.
pub fn to_syntax(
    runtime: &mut Runtime,
    datum: &Datum,
    span: &Span,
    origins: &Origins,
) -> Result<(Syntax, usize), Error> {
    let mut conversion = Conversion { runtime, span, origins, nodes: 0 };
    conversion.syntax(datum, 0).map(|syntax| (syntax, conversion.nodes))
}

struct Conversion<'a> {
    runtime: &'a mut Runtime,
    span: &'a Span,
    origins: &'a Origins,
    nodes: usize,
}

impl Conversion<'_> {
    fn syntax(&mut self, datum: &Datum, depth: usize) -> Result<Syntax, Error> {
        let limits = self.runtime.limits;
        let nodes = 1 + symbol_name(datum).map_or(0, str::len) / size_of::<Syntax>();
        self.nodes += nodes;
        self.runtime.meter.spend(3 + nodes)?;
        if depth > limits.nesting {
            return Err(self.too_deep());
        }
        if self.nodes > limits.memory / (4 * size_of::<Syntax>()) {
            return Err(error!("memory-limit", "memory-limit"));
        }
        let origin =
            identity(datum).and_then(|(address, _)| Some(&self.origins.0.get(&address)?.1));
        let span = origin.map_or(self.span, |origin| &origin.span).clone();
        let shape = match (datum, origin, custom(datum).as_deref()) {
            (Datum::SymbolV(_), Some(origin), _) => origin.shape.clone(),
            (Datum::SymbolV(name), ..) if name.len() > LONGEST_NUMBER => {
                return Err(error!("size-limit", "word-too-long", limit = LONGEST_NUMBER));
            }
            (Datum::SymbolV(name), ..) => Shape::Name(Name::Plain(name.as_str().into())),
            (.., Some(Custom::Vector(vector))) => {
                let items = vector.iter().map(|item| with_room(|| self.syntax(item, depth + 1)));
                return Ok(Syntax::vector(items.collect::<Result<_, _>>()?, span).made_from(datum));
            }
            (list, ..) if is_nil(list) || halves(list).is_some() => {
                return self.list(list, span, depth);
            }
            (other, ..) => Shape::Literal(other.clone()),
        };
        Ok(Syntax { shape, span })
    }

    fn list(&mut self, list: &Datum, span: Span, depth: usize) -> Result<Syntax, Error> {
        let is_quote =
            halves(list).is_some_and(|(head, _)| symbol_name(head) == Some(Id::QUOTE.name()));
        let mut inner = |item: &Datum| match with_room(|| self.syntax(item, depth + 1)) {
            // Quoted data may be circular, or deeper than code may be.
            Err(error) if is_quote && error.code() == "size-limit" => {
                Ok(Syntax { shape: Shape::Literal(item.clone()), span: span.clone() })
            }
            converted => converted,
        };
        let mut walk = items(list);
        let items = walk.by_ref().map(&mut inner).collect::<Result<_, _>>()?;
        if halves(walk.rest).is_some() {
            return Err(self.too_deep());
        }
        let tail = (!is_nil(walk.rest)).then(|| inner(walk.rest)).transpose()?;
        Ok(Syntax::list(items, tail, span).made_from(list))
    }

    fn too_deep(&self) -> Error {
        error!("size-limit", "nested-too-deep", limit = self.runtime.limits.nesting)
    }
}
