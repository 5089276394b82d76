//! An error as plain sentences.

use crate::{Error, Span, message};

/// How many characters of the code at fault are read out.
const LONGEST_CODE: usize = 60;

impl Error {
    /// The message, its line and column, and the fix, one sentence to a line and with nothing
    /// drawn: for a screen reader or a dumb terminal. The text ends with a new line.
    ///
    /// ```
    /// let source = bambin_messages::Source::new("a.scm", "(peindre)");
    /// let error = bambin_messages::Error::custom("dry", "Plus de peinture.").at(source.span(1..8));
    /// assert!(error.tell().starts_with("Erreur : Plus de peinture.\nC'est dans a.scm, ligne 1, colonne 2.\n"));
    /// ```
    pub fn tell(&self) -> String {
        let message = self.0.message.clone();
        let what = match self.is_warning() {
            true => message!("told-warning", message),
            false => message!("told-error", message),
        };
        let place = |span: &Span| (span.source().name().to_owned(), span.line(), span.column());
        let cause = self.span().map(place);
        let cause = cause.map(|(file, line, column)| message!("told-place", file, line, column));
        let code = self.span().and_then(code_at).map(|code| message!("told-code", code));
        let call = self.call().filter(|call| Some(*call) != self.span()).map(place);
        let call = call.map(|(file, line, column)| message!("told-call", file, line, column));
        let sentences = [Some(what), cause, code, call].into_iter().flatten();
        let sentences = sentences.map(|sentence| self.say(&sentence)).chain(self.headed_help());
        sentences.map(|sentence| sentence + "\n").collect()
    }
}

/// The rest of the line from the start of a span.
fn code_at(span: &Span) -> Option<String> {
    let rest = span.source().text()[span.bytes().start..].chars();
    let mut line = rest.take_while(|letter| *letter != '\n');
    let mut code: String = line.by_ref().take(LONGEST_CODE).collect();
    if code.chars().count() == LONGEST_CODE && line.next().is_some() {
        code.push('…');
    }
    Some(code).filter(|code| !code.trim().is_empty())
}
