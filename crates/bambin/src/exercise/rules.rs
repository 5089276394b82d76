//! What an exercise asks of a program's words, size and actions.

use std::time::Duration;

use bambin_messages::{Message, error, message};
use indexmap::IndexSet;

use super::lock::Lock;
use super::technique::Technique;
use super::{Exercise, MISTAKE};
use crate::runtime::Watch;
use crate::{Analysis, Error, Group, Id, Language, Limits, Source, Span, Word, World};

/// The defaults are small, so that a class with runaway programs is still graded quickly.
const ACTIONS: u64 = 10_000;
const TIME: Duration = Duration::from_millis(200);
const MEMORY: usize = 64 << 20;
const OUTPUT: usize = 64 << 10;

/// They do no work, so a list of the only words allowed need not name them.
const ALWAYS_PERMITTED: [Id; 2] = [Id::AIDE, Id::QUOTE];
/// What the translation of a Guido van Robot program adds to the pupil's own words.
const GVR_GLUE: [Id; 3] = [Id::FAIRE, Id::PAS, Id::EQ];
/// The words that `rule_word` may turn into another.
const KNOWN_AS_ANOTHER: [Id; 2] = [Id::COND, Id::RANDOM];

/// Each word that is only another way to write a second, so that forbidding that one forbids it.
const REWORDINGS: &[(Id, Id)] = &[
    (Id::JUSQU_A, Id::TANT_QUE),
    (Id::TOUJOURS, Id::TANT_QUE),
    (Id::VARIABLE, Id::DEFINE),
    (Id::METTRE, Id::SET),
    (Id::AUGMENTER, Id::SET),
    (Id::DIMINUER, Id::SET),
    (Id::AJOUTER, Id::SET),
    (Id::AJOUTER, Id::APPEND),
    (Id::POUR_CHAQUE, Id::FOR_EACH),
    (Id::LISTE, Id::LIST),
    (Id::LONGUEUR, Id::LENGTH),
    (Id::ELEMENT, Id::LIST_REF),
    (Id::FOIS, Id::TIMES),
    (Id::DIVISE_PAR, Id::DIVIDED_BY),
    (Id::RESTE, Id::MODULO),
    (Id::RESTE, Id::REMAINDER),
    (Id::RACINE, Id::SQRT),
    (Id::ARRONDI, Id::ROUND),
    (Id::DIFFERENT, Id::EGAL),
    (Id::AU_PLUS, Id::LESS_OR_EQUAL),
    (Id::AU_MOINS, Id::GREATER_OR_EQUAL),
];

/// Words, each with its place in the exercise.
type Words = Vec<(Id, Span)>;

#[derive(Clone, Debug, Default)]
pub(super) struct Rules {
    pub(super) required: Words,
    pub(super) forbidden: Words,
    pub(super) permitted: Option<Words>,
    /// The words taught so far. They limit advice, and not the program.
    pub(super) known: Option<Words>,
    pub(super) techniques: Vec<Technique>,
    pub(super) size: Option<u64>,
    pub(super) actions: Option<u64>,
    pub(super) time: Option<Duration>,
    pub(super) lock: Option<Lock>,
}

/// What the words allowed depend on, besides the rules.
#[derive(Clone, Copy, Default)]
pub(super) struct Setting {
    pub(super) is_gvr: bool,
    pub(super) has_population: bool,
}

fn has(words: &Words, id: Id) -> bool {
    words.iter().any(|(word, _)| *word == id)
}

/// The word that rules know this one as. Guido van Robot's `if` with an `elif` becomes `cond`.
pub(super) fn rule_word(word: Id, is_gvr: bool) -> Id {
    match word {
        Id::COND if is_gvr => Id::SI,
        Id::RANDOM => Id::HASARD,
        word => word,
    }
}

/// Why a required word that the program holds does not count.
pub(super) fn idle_word_error(word: &Word, is_gvr: bool) -> Error {
    let id = rule_word(word.id(), is_gvr);
    let word = id.name();
    match id {
        _ if Watch::LOOPS.contains(&id) => error!("forbidden", "rule-loop-idle", word),
        Id::APPRENDRE | Id::LAMBDA => error!("forbidden", "rule-lesson-idle", word),
        _ => error!("forbidden", "rule-word-idle", word),
    }
}

impl Rules {
    pub(super) fn check_agreement(&self) -> Result<(), Error> {
        let mut wanted = self.required.iter().chain(self.permitted.iter().flatten());
        wanted.find(|(word, _)| has(&self.forbidden, *word)).map_or(Ok(()), |(word, span)| {
            Err(error!(MISTAKE, "exercise-word-both", word = word.name()).at(span.clone()))
        })
    }

    /// A word that a rule asks for or lists is known too, since the pupil reads it there.
    pub(super) fn known_words(&self) -> Option<Vec<&str>> {
        let named = self.known.as_ref()?.iter().chain(&self.required);
        let named = named.chain(self.permitted.iter().flatten()).map(|(word, _)| word.name());
        Some(named.chain([Id::AIDE.name()]).collect::<IndexSet<_>>().into_iter().collect())
    }

    pub(super) fn time_limit(&self) -> Duration {
        self.time.unwrap_or(TIME)
    }

    pub(super) fn limits(&self) -> Limits {
        let limits =
            Limits::default().actions(self.actions.or(Some(ACTIONS))).time(Some(self.time_limit()));
        limits.memory(MEMORY).output(OUTPUT).file_size(Exercise::LARGEST_PROGRAM)
    }

    pub(super) fn allows(&self, word: &Word, setting: Setting) -> bool {
        let Setting { is_gvr, has_population } = setting;
        let id = rule_word(word.id(), is_gvr);
        let is_free = || {
            (word.is_constant() && !matches!(id, Id::LIMITE_X | Id::LIMITE_Y))
                || word.group() == Group::Host
                || ALWAYS_PERMITTED.contains(&id)
                || (is_gvr && GVR_GLUE.contains(&id))
        };
        let is_permitted = match &self.permitted {
            Some(list) => has(list, id) || is_free(),
            // Leaping and pushing would be short cuts through an exercise that did not foresee them.
            None => has_population || word.group() != Group::Living,
        };
        let gets_round = self.permitted.is_none()
            && REWORDINGS.iter().any(|(new, old)| *new == id && has(&self.forbidden, *old));
        // A library's macros could define and jump out of the lock's sight.
        let gets_round = gets_round || (self.lock.is_some() && id == Id::REQUIRE);
        word.is_for_pupils()
            && !has(&self.forbidden, id)
            && ((is_permitted && !gets_round) || has(&self.required, id))
    }

    /// The first rule on required words or on size that a program breaks.
    pub(super) fn breach(&self, program: &Source, analysis: &Analysis) -> Option<Error> {
        let is_gvr = program.has_extension("gvr");
        let is_used = |id: Id| analysis.words.iter().any(|word| rule_word(word.id(), is_gvr) == id);
        let missing = self.required.iter().find(|(word, _)| !is_used(*word));
        let missing =
            missing.map(|(word, _)| error!("forbidden", "rule-word-missing", word = word.name()));
        missing.or_else(|| {
            let most = self.size.filter(|most| analysis.calls as u64 > *most)?;
            Some(error!("forbidden", "rule-too-long", calls = analysis.calls, most))
        })
    }

    /// How a program with sound syntax changes or gets round the locked part of the starter.
    pub(super) fn breach_of_lock(&self, program: &Source, world: &World) -> Option<Error> {
        let asked = self.required.iter().chain(self.permitted.iter().flatten());
        self.lock.as_ref()?.breach(program, world, |name| asked.clone().any(|it| name == it.0))
    }

    /// The built-in words whose work would satisfy a rule.
    pub(super) fn words_to_watch(&self, is_gvr: bool) -> impl Iterator<Item = Id> {
        let is_required = move |id: &Id| has(&self.required, rule_word(*id, is_gvr));
        self.required
            .iter()
            .map(|(id, _)| *id)
            .chain(KNOWN_AS_ANOTHER.into_iter().filter(is_required))
    }

    /// The first required word of a program that is not among those that `worked`.
    pub(super) fn first_idle_word<'a>(
        &self,
        words: &'a [Word],
        worked: &[Id],
        is_gvr: bool,
    ) -> Option<&'a Word> {
        let mut idle = self.required.iter().filter(|(id, _)| !worked.contains(id));
        idle.find_map(|(id, _)| {
            words.iter().find(|word| rule_word(word.id(), is_gvr) == *id && !word.is_constant())
        })
    }

    pub(super) fn sentences(&self, language: Language) -> Vec<String> {
        let list = |say: fn(String) -> Message, words: Vec<&(Id, Span)>| {
            let names: Vec<&str> = words.iter().map(|(word, _)| word.name()).collect();
            (!names.is_empty()).then(|| say(names.join(", ")))
        };
        let permitted = self.permitted.as_ref().and_then(|permitted| {
            let implied = self.required.iter().filter(|(word, _)| !has(permitted, *word));
            list(
                |words| message!("rules-permitted", words),
                permitted.iter().chain(implied).collect(),
            )
        });
        // A forbidden word that the pupil has not met is not listed, since that would reveal a short
        // cut.
        let is_known = |id: Id| self.known.as_ref().is_none_or(|known| has(known, id));
        let forbidden = self.forbidden.iter().filter(|(word, _)| is_known(*word));
        let messages = [
            self.lock.as_ref().map(|lock| lock.sentence(language)),
            permitted,
            list(|words| message!("rules-required", words), self.required.iter().collect()),
            list(|words| message!("rules-forbidden", words), forbidden.collect()),
            self.size.map(|most| message!("rules-size", most)),
            self.actions.map(|most| message!("rules-actions", most)),
        ];
        let techniques = self.techniques.iter().map(|technique| technique.sentence());
        techniques
            .chain(messages.into_iter().flatten())
            .map(|message| message.text(language))
            .collect()
    }
}
