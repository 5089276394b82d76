//! A word that spaces cut into pieces: `peut-avancer ?`, `tant que`, `tourner - gauche`.

use bambin_core::gal::Category;
use bambin_messages::{Error, message};
use bambin_syntax::{Kind, Node};
use bambin_words::Group;

use super::case::Case;
use super::fit::{ODD, Sort, UNLIKELY, WRONG, call_misfit, misfit};
use super::lexicon::Lexicon;
use super::likeness::{LONGEST_WORD, Typed, has_same_letters};
use super::synonyms;

/// As in `revenir - au - depart`.
const MOST_PIECES: usize = 5;

pub(super) struct Joined<'a> {
    pub(super) pieces: Vec<Node<'a>>,
    pub(super) word: String,
}

pub(super) fn advise(case: Case<'_>) -> Option<Error> {
    let is_concerned = |joined: &Joined<'_>| {
        joined.pieces.contains(&case.node) || joined.pieces[0].is_head() || case.node.is_list()
    };
    let joins = case.items().into_iter().filter_map(|first| joined(case.lexicon, first));
    joins
        .filter(is_concerned)
        .find(|joined| joined.word.starts_with('\'') || case.may_name(&joined.word))
        .map(|it| it.error(case))
}

/// The runs of two or more words that start at `first`, the longest first.
pub(super) fn runs(first: Node<'_>) -> impl Iterator<Item = Vec<Node<'_>>> {
    let is_piece = |node: &Node<'_>| {
        // `jusqu 'à`.
        let word = node.prefixed().map_or(*node, |(_, quoted)| quoted);
        node.text().len() <= LONGEST_WORD
            && matches!(word.kind(), Kind::Name(_) | Kind::Number | Kind::Literal)
    };
    let all = std::iter::successors(Some(first), |node| node.right()).take_while(is_piece);
    let all: Vec<Node<'_>> = all.take(MOST_PIECES).collect();
    (2..=all.len()).rev().map(move |count| all[..count].to_vec())
}

/// The pieces as one name, with `glue` between two letters.
pub(super) fn glued(pieces: &[Node<'_>], glue: &str) -> String {
    let mut name = String::new();
    for piece in pieces.iter().map(|piece| piece.name().unwrap_or(piece.text())) {
        if name.ends_with(char::is_alphanumeric) && piece.starts_with(char::is_alphanumeric) {
            name += glue;
        }
        name += piece;
    }
    name
}

/// The known word that `first` and what follows it spell together, if they make no sense apart.
pub(super) fn joined<'a>(lexicon: &Lexicon<'_>, first: Node<'a>) -> Option<Joined<'a>> {
    let exact = |pieces: &[Node<'_>]| {
        let typed = Typed::new(&glued(pieces, ""));
        if let Some(symbol) = typed.plain().strip_prefix('\'') {
            let is_category = Category::ALL.iter().any(|category| category.word() == symbol);
            return is_category.then(|| typed.plain().to_owned());
        }
        let mut same = lexicon.candidates().filter(|it| has_same_letters(&it.plain, typed.plain()));
        same.find(|it| suits(lexicon, pieces, &it.name, WRONG + UNLIKELY)).map(|it| it.name.clone())
    };
    // `tourne à droite`, `baisser le stylo`.
    let close = |pieces: &[Node<'_>]| {
        let typed = Typed::new(&glued(pieces, "-"));
        let is_close = |known: &str| typed.slips(known) == Some(1) || typed.sounds_like(known);
        let words = lexicon.candidates().filter(|it| it.plain.contains('-') && is_close(&it.plain));
        let kept: Vec<Node<'_>> = pieces.iter().copied().filter(|it| !is_article(*it)).collect();
        let tried = Typed::new(&glued(&kept, "-"));
        let meant = synonyms::meant_by(tried.plain()).filter(|_| kept.len() > 1);
        let mut words = words.map(|it| it.name.as_str()).chain(meant);
        words.find(|word| suits(lexicon, pieces, word, UNLIKELY - 1)).map(str::to_owned)
    };
    runs(first).find_map(|pieces| {
        let has_unknown = pieces.iter().any(|piece| lexicon.is_unknown(*piece));
        let is_faulty = || {
            first.is_head() && lexicon.list_misfit(first.parent()).is_none_or(|cost| cost >= ODD)
        };
        let word = (has_unknown || is_faulty()).then(|| exact(&pieces)).flatten();
        let word = word
            .or_else(|| (has_unknown && lexicon.is_operator(first)).then(|| close(&pieces))?)?;
        Some(Joined { pieces, word })
    })
}

fn is_article(node: Node<'_>) -> bool {
    matches!(node.name(), Some("le" | "la"))
}

/// Whether `word`, in the place of all the pieces, costs at most so much.
fn suits(lexicon: &Lexicon<'_>, pieces: &[Node<'_>], word: &str, most: u32) -> bool {
    let (first, last) = (pieces[0], pieces[pieces.len() - 1]);
    let (meaning, place) = (lexicon.meaning(word, first.start()), lexicon.place(first));
    let is_scheme = meaning.word().is_some_and(|word| word.group() == Group::Scheme);
    // `(avancer ?)` has a sign too many, and no space.
    if pieces.iter().any(|piece| piece.name() == Some(word)) || meaning.sort() == Sort::Unknown {
        return false;
    }
    match meaning.signature() {
        Some(signature) if lexicon.is_operator(first) => {
            let cost = call_misfit(&signature, &lexicon.sorts(last.following()), place);
            cost <= if is_scheme { ODD } else { most }
        }
        // Its brackets are missing too.
        Some(_) => !is_scheme && (word.contains('-') || first.parent().is_root()),
        None => !lexicon.is_operator(first) && misfit(place, meaning.sort()) <= ODD,
    }
}

impl Joined<'_> {
    pub(super) fn error(&self, case: Case<'_>) -> Error {
        let span = self.pieces[0].through(self.pieces[self.pieces.len() - 1]);
        let (text, word) = (span.text(), self.word.as_str());
        let is = |glue| Typed::new(&glued(&self.pieces, glue)).plain() == Typed::new(word).plain();
        let message = match (is(""), is("-")) {
            (true, _) => message!("space-too-many", text, word),
            (_, true) => message!("space-for-hyphen", text, word),
            _ => message!("space-in-word", text, word),
        };
        case.say(message).moved_to(span)
    }
}
