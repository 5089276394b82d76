//! Automata back to GAL, bracketed so that every parser reads them alike.

use bambin_core::gal::{
    Action, Automaton, Category, Condition, Plan, Sought, StateName, Transition, Way,
};

use super::vocabulary::{ACTIONS, WAYS, name_of};

/// The text of an automaton, which [`read`](super::read) turns back into one that behaves alike.
pub fn write(automaton: &Automaton) -> String {
    let mut text = format!("{}({}){{\n", automaton.name(), automaton.initial());
    for block in automaton.blocks() {
        text += &format!("* ({}):\n", state(&block.state));
        for transition in &block.transitions {
            text += &format!("| {} :({})\n", label(transition), state(&transition.target));
        }
    }
    text + "}\n"
}

/// `condition ? actions`.
pub(super) fn label(transition: &Transition) -> String {
    let writer = Writer(&transition.variables);
    let condition = writer.condition(&transition.condition);
    match &transition.plan {
        Some(plan) => format!("{condition} ? {}", writer.plan(plan)),
        None => format!("{condition} ?"),
    }
}

fn state(name: &StateName) -> &str {
    match name {
        StateName::Named(name) => name,
        StateName::Any => "_",
        StateName::End => "",
    }
}

/// It holds the names of the variables.
struct Writer<'a>(&'a [String]);

impl Writer<'_> {
    fn condition(&self, condition: &Condition) -> String {
        let joined = |parts: &[Condition], operator| {
            let operands = parts.iter().map(|part| match part {
                Condition::Not(_) | Condition::All(_) | Condition::Any(_) => {
                    format!("({})", self.condition(part))
                }
                _ => self.condition(part),
            });
            operands.collect::<Vec<_>>().join(operator)
        };
        match condition {
            Condition::True => "True".to_owned(),
            Condition::Key(key) => format!("Key({})", key.as_ref().map_or("_", |key| key.name())),
            Condition::MyDir(way) => format!("MyDir({})", self.way(*way)),
            Condition::Cell(way, what) => {
                format!("Cell({},{})", self.way(*way), self.sought(*what))
            }
            Condition::Closest(what, way) => {
                format!("Closest({},{})", self.sought(*what), self.way(*way))
            }
            Condition::Got(Category::Power, 1) => "GotPower".to_owned(),
            Condition::Got(Category::Stuff, 1) => "GotStuff".to_owned(),
            Condition::Got(category, least) => format!("Got({},{least})", category.symbol()),
            Condition::Struck(way) => format!("Struck({})", self.way(*way)),
            Condition::Pushed(way) => format!("Pushed({})", self.way(*way)),
            Condition::Not(inner) => match **inner {
                Condition::All(_) | Condition::Any(_) => format!("!({})", self.condition(inner)),
                _ => format!("!{}", self.condition(inner)),
            },
            Condition::All(parts) => joined(parts, " & "),
            Condition::Any(parts) => joined(parts, " / "),
        }
    }

    fn plan(&self, plan: &Plan) -> String {
        let step = |step: &Plan| match step {
            Plan::Do(..) => self.plan(step),
            _ => format!("({})", self.plan(step)),
        };
        let option = |(percent, option): &(Option<u32>, Plan)| {
            let text = if let Plan::Choice(_) = option { step(option) } else { self.plan(option) };
            percent.map(|percent| format!("{percent}% ")).unwrap_or_default() + &text
        };
        match plan {
            Plan::Do(Action::AddPower(amount), _) => format!("Add(Power,{amount})"),
            Plan::Do(Action::AddStuff(amount), _) => format!("Add(Stuff,{amount})"),
            Plan::Do(action, way) if action.default_way().is_some_and(|usual| usual != *way) => {
                format!("{}({})", name_of(ACTIONS, *action), self.way(*way))
            }
            Plan::Do(action, _) => name_of(ACTIONS, *action).to_owned(),
            Plan::Sequence(steps) => steps.iter().map(step).collect::<Vec<_>>().join(" ; "),
            Plan::Choice(options) => options.iter().map(option).collect::<Vec<_>>().join(" / "),
        }
    }

    fn way(&self, way: Way) -> String {
        match way {
            Way::Variable(rank) => self.variable(rank).to_owned(),
            Way::Opposite(rank) => format!("opposite({})", self.variable(rank)),
            _ => name_of(WAYS, way).to_owned(),
        }
    }

    fn sought(&self, sought: Sought) -> &str {
        match sought {
            Sought::Category(category) => category.symbol(),
            Sought::Variable(rank) => self.variable(rank),
        }
    }

    fn variable(&self, rank: u8) -> &str {
        self.0.get(usize::from(rank)).map_or("_", String::as_str)
    }
}
