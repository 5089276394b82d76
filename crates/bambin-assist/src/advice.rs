//! What a beginner most likely meant, worked out from the text round an error.
//!
//! The rest of the interpreter says what went wrong, and pays nothing for advice. Here the error is
//! read again beside the whole text, by one rule after another, until one is sure of the fix.

mod amounts;
mod brackets;
mod case;
mod causes;
mod definitions;
mod fit;
mod headers;
mod hidden;
mod infix;
mod keyboard;
mod lexicon;
mod likeness;
mod loops;
mod measures;
mod misuse;
mod orders;
mod respelling;
mod sentences;
mod spaces;
mod synonyms;
mod unknown;
mod unspaced;
mod untaught;
mod warnings;
mod window;

use bambin_core::World;
use bambin_messages::{Error, Source, Span};
use bambin_syntax::{Node, Tree};

use bambin_words::CancelHandle;
use bambin_words::lowering::Survey;
use bambin_words::runtime::Globals;

use self::case::Case;
use self::lexicon::{Environment, Lexicon};
use self::window::window;

/// In a longer text, advice only reads the form at fault, up to `LONGEST_FORM` bytes.
const LONGEST_TEXT: usize = 256 << 10;
const LONGEST_FORM: usize = 16 << 10;

/// In a text longer than `LONGEST_FORM`, only so many errors get advice.
const MOST_DIAGNOSED: usize = 10;

/// The codes of the errors that a slip in the text can cause.
const SLIPS: [&str; 7] = [
    "syntax",
    "unknown-word",
    "forbidden",
    "bare-word",
    "not-a-procedure",
    "wrong-count",
    "wrong-type",
];

/// The more a rule has to recognise, the earlier it comes.
const RULES: &[fn(Case<'_>) -> Option<Error>] = &[
    unknown::empty_slot,
    unspaced::advise,
    unknown::defined_elsewhere,
    loops::advise,
    sentences::other_loop,
    causes::advise,
    headers::with_spaces,
    headers::as_in_algebra,
    measures::advise,
    amounts::advise,
    spaces::advise,
    headers::without_space,
    infix::advise,
    hidden::advise,
    orders::advise,
    sentences::advise,
    misuse::question_meant,
    unknown::mistaken_word,
    unknown::advise,
    unknown::among_operands,
    brackets::misplaced,
    misuse::advise,
];

/// Gives errors their advice, from the names that exist and from the world.
pub struct Adviser<'a> {
    environment: Environment<'a>,
    cancel: Option<&'a CancelHandle>,
}

impl<'a> Adviser<'a> {
    /// `globals` and `world` are as they were when the errors happened.
    pub fn new(globals: &'a Globals, world: &'a World) -> Self {
        Self { environment: Environment::new(globals, world), cancel: None }
    }

    /// Gives no more advice once the task of that handle is over. Advice spends no fuel, so nothing
    /// else would stop it at a deadline.
    #[must_use]
    pub fn until(self, cancel: &'a CancelHandle) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    fn is_stopped(&self) -> bool {
        self.cancel.is_some_and(|cancel| cancel.check_task().is_err())
    }

    /// The error with the fix that was most likely meant, if one is sure.
    pub fn advise(&self, error: Error) -> Error {
        self.advise_all(vec![error]).remove(0)
    }

    /// Neighbours in one text share the work of reading it. Once advice has explained an order, its
    /// other errors are dropped.
    pub fn advise_all(&self, errors: Vec<Error>) -> Vec<Error> {
        let part_of = |error: &Error| error.span().map(part_round);
        let mut advised = Vec::with_capacity(errors.len());
        for group in errors.chunk_by(|one, next| part_of(one) == part_of(next)) {
            if self.is_stopped() {
                return errors;
            }
            let tree =
                Tree::of_part(&part_of(&group[0]).unwrap_or_else(|| Source::from("").span(0..0)));
            let lexicon = Lexicon::new(&self.environment, &tree);
            let mut settled = None;
            for error in group {
                if self.is_stopped() {
                    return errors;
                }
                let order = error.span().and_then(|span| tree.find(span)).map(order_of);
                if order.is_some() && order == settled {
                    continue;
                }
                let is_short =
                    error.span().is_some_and(|span| span.source().text().len() <= LONGEST_FORM);
                let is_worth = !error.is_advised() && (is_short || advised.len() < MOST_DIAGNOSED);
                let better = is_worth.then(|| diagnose(&lexicon, error)).flatten();
                if better.as_ref().is_some_and(|better| better.key() != error.key()) {
                    settled = order;
                }
                advised.push(untaught::with_allowed_help(
                    &lexicon,
                    better.unwrap_or_else(|| error.clone()),
                ));
            }
        }
        advised
    }

    /// What is doubtful in a surveyed program, besides the `faults` found so far: at most `most` of
    /// each kind. Only if it `is_closed`, with no code out of sight, can a word be known to be unused.
    pub fn warnings(
        &self,
        source: &Source,
        survey: &Survey,
        faults: &[Error],
        is_closed: bool,
        most: usize,
    ) -> Vec<Error> {
        if source.text().len() > LONGEST_TEXT || source.has_extension("gvr") || self.is_stopped() {
            return Vec::new();
        }
        let tree = Tree::new(source);
        let lexicon = Lexicon::new(&self.environment, &tree);
        let questions: Vec<Error> =
            warnings::unasked_questions(&lexicon, survey).take(most).collect();
        // A fault may be all that makes a word seem unused, or a value beside it seem dropped.
        let faulty: Vec<Span> =
            faults.iter().chain(&questions).filter_map(Error::span).cloned().collect();
        let unused = warnings::unused_words(&lexicon, survey)
            .take(if is_closed && faults.is_empty() { most } else { 0 });
        let found = unused.chain(warnings::dropped_values(&lexicon, survey, &faulty).take(most));
        found.map(Error::into_warning).chain(questions).collect()
    }
}

/// Tells apart the orders that nodes belong to: a list, or a line of words outside all brackets.
fn order_of(node: Node<'_>) -> (Node<'_>, usize) {
    let list = if node.is_list() { node } else { node.parent() };
    (list, if list.is_root() { node.line() } else { 0 })
}

/// The part of its text that advice reads for an error. Guido van Robot's is not made of brackets.
fn part_round(span: &Span) -> Span {
    let source = span.source();
    source.span(match source.text().len() {
        _ if source.has_extension("gvr") => 0..0,
        length @ 0..=LONGEST_TEXT => 0..length,
        _ => window(span, LONGEST_FORM),
    })
}

fn diagnose(lexicon: &Lexicon<'_>, error: &Error) -> Option<Error> {
    let span = error.span().filter(|_| lexicon.tree.root().bytes().end > 0)?;
    if error.key() == "unclosed-bracket"
        && let Some(error) = measures::semicolon(error)
    {
        return Some(error);
    }
    if SLIPS.contains(&error.code())
        && let Some(error) = keyboard::advise(lexicon, error)
    {
        return Some(error);
    }
    match error.key() {
        "unclosed-bracket" | "extra-bracket" => return brackets::unbalanced(lexicon, error),
        "unclosed-string" => return brackets::unclosed_text(error),
        _ => {}
    }
    let node = lexicon.tree.find(span).filter(|node| !node.is_data())?;
    let node = match error.code() {
        // A word that vanishes as the program runs is marked by its whole call, and code that was
        // made as data by the call that ran it.
        "unknown-word" | "forbidden" => {
            let name = node.head().unwrap_or(node);
            let word = lexicon.meaning_of(name).word().map(|word| word.name().to_owned());
            let is_named = error
                .argument("word")
                .is_some_and(|it| name.name() == Some(it) || word.as_deref() == Some(it));
            is_named.then_some(name)?
        }
        _ => node,
    };
    // An error inside a library's macro is marked by the whole use, which is no call to mend.
    let head = node.head().and_then(|head| head.name());
    if head.is_some_and(|head| lexicon.environment.of_libraries.contains(&head)) {
        return None;
    }
    let case = Case { error, lexicon, node };
    match error.code() {
        "depth-limit" | "time-limit" => hidden::endless(case),
        _ if error.key() == "word-not-exported" => None,
        // The library that is missing stays the cause, whatever else the word looks like.
        _ if error.key() == "unknown-word-of-feature" => {
            RULES.iter().find_map(|rule| rule(case).filter(|better| better.key() == error.key()))
        }
        code if SLIPS.contains(&code) => RULES.iter().find_map(|rule| rule(case)),
        _ => None,
    }
}
