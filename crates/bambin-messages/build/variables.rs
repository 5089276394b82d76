//! The variables that each message of a Fluent file uses, and the code that it shows.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse_runtime;

#[derive(Default)]
struct Uses<'a> {
    variables: Vec<&'a str>,
    messages: Vec<&'a str>,
    strings: Vec<&'a str>,
}

/// A message's variables include those of its attributes and of the messages that it quotes.
pub fn by_message(text: &str) -> Result<BTreeMap<String, BTreeSet<String>>, String> {
    let resource = parse_runtime(text).map_err(|(_, faults)| {
        let line = text[..faults[0].pos.start].lines().count();
        format!("line {line}: {}", faults[0])
    })?;
    let mut file = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut uses = Uses::default();
        let attributes = message.attributes.iter().map(|attribute| &attribute.value);
        message.value.iter().chain(attributes).for_each(|pattern| uses.add_pattern(pattern));
        if file.insert(message.id.name, uses).is_some() {
            return Err(format!("the key {} stands twice", message.id.name));
        }
    }
    file.keys().map(|key| Ok(((*key).to_owned(), all_variables(key, &file)?))).collect()
}

/// A row of Rust for each value and each `.help` that may show code: see `Shown`.
pub fn shown_code(text: &str) -> String {
    let (Ok(resource) | Err((resource, _))) = parse_runtime(text);
    let mut rows = String::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let help = message.attributes.iter().find(|it| it.id.name == "help").map(|it| &it.value);
        for (is_help, pattern) in [(false, message.value.as_ref()), (true, help)] {
            let mut uses = Uses::default();
            pattern.into_iter().for_each(|pattern| uses.add_pattern(pattern));
            let (key, code) = (message.id.name, uses.strings);
            let arguments = if is_help { uses.variables } else { Vec::new() };
            if !code.is_empty() || !arguments.is_empty() {
                rows += &format!(
                    "Shown {{ key: {key:?}, is_help: {is_help}, code: &{code:?}, \
                     arguments: &{arguments:?} }},\n"
                );
            }
        }
    }
    rows
}

fn all_variables(key: &str, file: &BTreeMap<&str, Uses<'_>>) -> Result<BTreeSet<String>, String> {
    let (mut variables, mut seen, mut pending) = (BTreeSet::new(), BTreeSet::new(), vec![key]);
    while let Some(next) = pending.pop() {
        let uses = file.get(next).ok_or(format!("{key} quotes {next}, which this file lacks"))?;
        variables.extend(uses.variables.iter().map(|name| (*name).to_owned()));
        pending.extend(uses.messages.iter().filter(|quoted| seen.insert(**quoted)));
    }
    Ok(variables)
}

impl<'a> Uses<'a> {
    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.variables.push(id.name),
            InlineExpression::MessageReference { id, .. } => self.messages.push(id.name),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            InlineExpression::StringLiteral { value } => self.strings.push(value),
            InlineExpression::NumberLiteral { .. } | InlineExpression::TermReference { .. } => {}
        }
    }
}
