//! A lowered form as text for Steel's compiler.
//!
//! The text has only `lambda`, `let`, `if`, `begin` and calls of our natives, and no name of the
//! program's. So no macro or definition of the application's can change what it means.

use std::fmt::{self, Write};

use bambin_messages::{Error, Span};
use bambin_words::datum::Datum;
use bambin_words::lowering::{
    Call, Callee, Clause, Expr, Lambda, Local, Loop, Turns, Unit, Variable,
};
use bambin_words::runtime::{Destination, GlobalUse, Lifetime, Namespace, Runtime, Site, Target};
use bambin_words::stack::with_room;

use crate::vm::HOME;

/// About the sandbox's prices, so that `limit_time` means the same.
const FUEL_PER_WORD: u32 = 1;
const FUEL_PER_CALL: u32 = 2;

const BRANCHES_BETWEEN_HIDINGS: usize = 6;

/// The number of a form's first site is not known until they have all been counted.
enum Piece {
    Text(String),
    Site(usize),
}

struct Translator {
    pieces: Vec<Piece>,
    sites: Vec<Site>,
    variables: Vec<Variable>,
    /// Whether errors can point into this text.
    is_located: bool,
    /// How many first branches of an `if` enclose this point.
    branches: usize,
}

/// The text of a procedure that runs the unit. With `is_tail`, it takes the place of its caller.
pub(crate) fn translate(runtime: &mut Runtime, unit: Unit, is_tail: bool) -> Result<String, Error> {
    let is_located = unit.namespace == Namespace::Program;
    let mut translator = Translator {
        pieces: Vec::new(),
        sites: Vec::new(),
        variables: unit.variables,
        is_located,
        branches: 0,
    };
    translator.text("(lambda () ");
    translator.expression(unit.expr, is_tail);
    translator.text(")");
    let Translator { pieces, sites, .. } = translator;
    let has_procedures = sites.iter().any(|site| matches!(site.target, Target::Procedure));
    let first = runtime
        .sites
        .add(sites, if has_procedures { Lifetime::Runtime } else { Lifetime::Form })?;
    let text = |piece| match piece {
        Piece::Text(text) => text,
        Piece::Site(site) => (first + site).to_string(),
    };
    Ok(pieces.into_iter().map(text).collect())
}

impl Translator {
    fn text(&mut self, text: impl fmt::Display) {
        match self.pieces.last_mut() {
            Some(Piece::Text(last)) => write!(last, "{text}").expect("a string takes any text"),
            _ => self.pieces.push(Piece::Text(text.to_string())),
        }
    }

    /// Opens the call of a native.
    fn native(&mut self, name: &str) {
        self.text(format_args!("({HOME}-{name} {HOME} "));
    }

    fn native_at(&mut self, name: &str, site: Site) {
        self.native(name);
        self.pieces.push(Piece::Site(self.sites.len()));
        self.sites.push(Site { span: site.span.filter(|_| self.is_located), ..site });
    }

    /// Each expression after a space, then a closing bracket.
    fn operands(&mut self, operands: impl IntoIterator<Item = Expr>) {
        for operand in operands {
            self.text(" ");
            self.expression(operand, false);
        }
        self.text(")");
    }

    fn expression(&mut self, expr: Expr, is_tail: bool) {
        with_room(|| match expr {
            Expr::Constant(Datum::Void) | Expr::Report(_) => self.text(format_args!("{HOME}-void")),
            Expr::Constant(Datum::BoolV(truth)) => self.text(if truth { "#t" } else { "#f" }),
            Expr::Constant(Datum::IntV(number)) => self.text(number),
            Expr::Constant(datum) => self.fetch(Target::Constant(datum), None),
            Expr::Global(slot, role, span) => self.fetch(Target::Global(slot, role), Some(span)),
            Expr::Local(local, span) if self.variables[local].is_assigned => {
                let target = Target::Local(self.variables[local].name.clone());
                self.native_at("read", Site::new(Some(span), target));
                self.text(format_args!(" %{local})"));
            }
            Expr::Local(local, _) => self.text(format_args!("%{local}")),
            Expr::SetLocal(local, value) => {
                self.native("write");
                self.text(format_args!("%{local}"));
                self.operands([*value]);
            }
            Expr::Choice(clauses, otherwise) => self.choice(clauses, *otherwise, is_tail),
            Expr::Sequence(steps) => {
                let count = steps.len();
                self.text("(begin");
                for (index, step) in steps.into_iter().enumerate() {
                    self.text(" ");
                    self.expression(step, is_tail && index + 1 == count);
                }
                self.text(")");
            }
            Expr::Let(bindings, body) => {
                let count = bindings.len();
                for (local, value) in bindings {
                    self.bind(local, |this| this.expression(value, false));
                }
                self.expression(*body, is_tail);
                self.text(")".repeat(count));
            }
            Expr::Lambda(lambda) => self.lambda(*lambda),
            Expr::Call(call) => self.call(*call, is_tail),
            Expr::Loop(cycle) => self.loop_(*cycle),
            Expr::Noted(noted) => self.expression(noted.expr, is_tail),
        });
    }

    fn fetch(&mut self, target: Target, span: Option<Span>) {
        self.native_at("fetch", Site::new(span, target));
        self.text(")");
    }

    /// Opens the scope of a variable.
    fn bind(&mut self, local: Local, value: impl FnOnce(&mut Self)) {
        let is_assigned = self.variables[local].is_assigned;
        self.text(format_args!("(let ([%{local} "));
        if is_assigned {
            self.native("cell");
        }
        value(self);
        self.text(if is_assigned { ")]) " } else { "]) " });
    }

    fn choice(&mut self, clauses: Vec<Clause>, otherwise: Expr, is_tail: bool) {
        let mut open = 0;
        for Clause { test, receiver, then } in clauses {
            if let Some(local) = receiver {
                self.bind(local, |this| this.expression(test, false));
                self.text(format_args!("(if %{local}"));
                open += 1;
            } else {
                self.text("(if ");
                self.expression(test, false);
            }
            self.text(" ");
            self.first_branch(|this| this.expression(then, is_tail));
            self.text(" ");
            open += 1;
        }
        self.expression(otherwise, is_tail);
        self.text(")".repeat(open));
    }

    /// A pass of Steel's goes through the first branch of an `if` twice, and never through the
    /// second. So its time doubles with each level, unless some levels hide in a second branch.
    fn first_branch(&mut self, branch: impl FnOnce(&mut Self)) {
        self.branches += 1;
        if self.branches.is_multiple_of(BRANCHES_BETWEEN_HIDINGS) {
            self.text(format_args!("(if {HOME}-false #f "));
            branch(self);
            self.text(")");
        } else {
            branch(self);
        }
        self.branches -= 1;
    }

    fn lambda(&mut self, Lambda { parameters, has_rest, captures, body, .. }: Lambda) {
        self.sites.push(Site::new(None, Target::Procedure));
        let rest = parameters.last().copied().filter(|_| has_rest);
        let is_converted =
            |local: &Local| Some(*local) == rest || self.variables[*local].is_assigned;
        let converted = Vec::from_iter(parameters.iter().copied().filter(is_converted));
        let name = |local: &Local| {
            let dot = if Some(*local) == rest && parameters.len() > 1 { ". " } else { "" };
            format!("{dot}%{local}{}", if converted.contains(local) { "-given" } else { "" })
        };
        let names = Vec::from_iter(parameters.iter().map(name)).join(" ");
        if !captures.is_empty() {
            self.native("adopt");
        }
        if has_rest && parameters.len() == 1 {
            self.text(format_args!("(lambda {names} "));
        } else {
            self.text(format_args!("(lambda ({names}) "));
        }
        for local in &converted {
            self.bind(*local, |this| {
                if Some(*local) == rest {
                    this.native("rest");
                }
                this.text(format_args!(
                    "%{local}-given{}",
                    if Some(*local) == rest { ")" } else { "" }
                ));
            });
        }
        self.expression(body, true);
        self.text(")".repeat(converted.len() + 1 + usize::from(!captures.is_empty())));
    }

    fn call(&mut self, Call { callee, arguments, destination, span, .. }: Call, is_tail: bool) {
        let site = |target: Target, price: u32| Site {
            arguments: arguments.len() as u32,
            destination: if is_tail { Destination::Tail } else { destination },
            price,
            ..Site::new(Some(span.clone()), target)
        };
        let (target, operator) = match callee {
            Callee::Word(word, guard) => {
                self.native_at("word", site(Target::Word(word, guard), FUEL_PER_WORD));
                return self.operands(arguments);
            }
            Callee::Store(slot, role) => {
                self.native_at("store", site(Target::Global(slot, role), 0));
                return self.operands(arguments);
            }
            Callee::Global(slot) => (Target::Global(slot, GlobalUse::Operator), None),
            Callee::Computed(operator) => (Target::Place, Some(operator)),
        };
        if !is_tail {
            self.native("leave");
        }
        // Steel evaluates the operator after the operands, as the runtime expects.
        self.text("(");
        self.native_at("enter", site(target, FUEL_PER_CALL));
        self.operands(operator);
        self.operands(arguments);
        self.text(if is_tail { "" } else { ")" });
    }

    /// A loop is a procedure that is given itself. Steel's time to compile nested named `let`s
    /// grows exponentially.
    fn loop_(&mut self, Loop { turns, body, span, .. }: Loop) {
        let pay = |this: &mut Self| {
            this.native_at(
                "pay",
                Site { price: FUEL_PER_CALL, ..Site::new(Some(span), Target::Place) },
            );
            this.text(") ");
        };
        let is_paid = pays(&body);
        match turns {
            Turns::Count(count) => {
                self.text(format_args!("({HOME}-repeat (lambda (%again %left) (begin "));
                if !is_paid {
                    pay(self);
                }
                self.expression(body, false);
                self.text(format_args!(
                    " (if (#%prim.<= %left 1) {HOME}-void (%again %again (#%prim.- %left 1)))))"
                ));
                self.operands([count]);
            }
            Turns::While(test) => {
                self.text(format_args!("({HOME}-while (lambda (%again) (if "));
                let is_paid = is_paid || pays(&test);
                self.expression(test, false);
                self.text(" (begin ");
                if !is_paid {
                    pay(self);
                }
                self.first_branch(|this| this.expression(body, false));
                self.text(format_args!(" (%again %again)) {HOME}-void)))"));
            }
        }
    }
}

/// Whether the code plainly spends fuel each time that it runs.
fn pays(expr: &Expr) -> bool {
    match expr {
        Expr::Call(call) => !matches!(call.callee, Callee::Store(..)),
        Expr::Sequence(steps) => {
            steps.iter().any(|step| matches!(step, Expr::Call(_)) && pays(step))
        }
        Expr::Choice(clauses, _) => clauses
            .first()
            .is_some_and(|clause| matches!(clause.test, Expr::Call(_)) && pays(&clause.test)),
        _ => false,
    }
}
