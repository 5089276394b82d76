//! The interpreter in which the author's code builds worlds and judges goals.

use std::cell::RefCell;
use std::rc::Rc;

use bambin_messages::{MessageKey, key};

use super::answers::Answers;
use super::conduct::{self, Conduct};
use super::pupil::Attempt;
use super::{Aim, Exercise, Goal, MISTAKE, rectangles};
use crate::{Builder, Error, Interpreter, Language, Limits, Span, Trace, World};

const MEMORY: usize = 128 << 20;

pub(super) struct Author {
    pub(super) interpreter: Interpreter,
    conduct: Rc<RefCell<Conduct>>,
    pub(super) answers: Answers,
    language: Language,
}

impl Author {
    pub(super) fn new(builder: Builder, answers: Answers, language: Language) -> Self {
        let conduct = Rc::default();
        let builder = builder.language(language).limits(Limits::default().memory(MEMORY));
        let builder = answers.serve(answers.add_word(builder, language));
        let builder = rectangles::add_words(builder, language);
        Self {
            interpreter: conduct::add_words(builder, &conduct, language).build(),
            conduct,
            answers,
            language,
        }
    }

    /// Starts afresh and builds the world of a seed. Its definitions stay for [`Self::judge`].
    pub(super) fn prepare(&mut self, exercise: &Exercise, seed: u64) -> Result<World, Error> {
        self.conduct.take();
        self.answers.clear();
        self.interpreter.reset(World::default(), seed);
        if let Some(forms) = &exercise.preparation {
            self.interpreter.eval_span::<()>(forms)?;
        }
        let mut world = self.interpreter.world().clone();
        // If the author drove the turtle, `revenir` must not undo it.
        let start = world.turtle();
        world.place_turtle(start.at, start.facing).ok();
        Ok(world)
    }

    pub(super) fn model(&mut self, exercise: &Exercise, seed: u64) -> Result<Option<World>, Error> {
        let Some(aim) = exercise.aims.iter().find(|aim| aim.aspects.is_some()) else {
            return Ok(None);
        };
        let start = self.prepare(exercise, seed)?;
        self.conduct.replace(Conduct::of(&Trace::new(start.clone()), &[]));
        self.expected(&aim.code, &start).map(Some)
    }

    /// Each goal's verdict, and the world that the first unmet `monde-final` expected.
    pub(super) fn judge(
        &mut self,
        exercise: &Exercise,
        attempt: &Attempt,
    ) -> Result<(Vec<Goal>, Option<World>), Error> {
        self.conduct.replace(Conduct::of(&attempt.trace, &attempt.retreats));
        let (mut goals, mut first_expected) = (Vec::new(), None);
        for Aim { text, code, aspects } in &exercise.aims {
            let (met, detail) = match aspects {
                None => match self.holds(code, &attempt.end) {
                    // A goal need not foresee where a crash leaves the turtle.
                    Err(_) if attempt.error.is_some() => (false, None),
                    verdict => (verdict?, None),
                },
                Some(aspects) => {
                    let expected = self.expected(code, attempt.trace.start())?;
                    let difference = aspects.difference(&attempt.end, &expected);
                    if difference.is_some() {
                        first_expected.get_or_insert(expected);
                    }
                    (difference.is_none(), difference.map(|message| message.text(self.language)))
                }
            };
            goals.push(Goal { text: text.get(self.language).to_owned(), met, detail });
        }
        Ok((goals, first_expected))
    }

    fn holds(&mut self, condition: &Span, world: &World) -> Result<bool, Error> {
        self.interpreter.set_world(world.clone());
        self.answers.rewind();
        let truth = self.interpreter.eval_condition(condition)?;
        truth.ok_or_else(|| self.mistake(key!("exercise-goal-no-answer"), condition))
    }

    fn expected(&mut self, forms: &Span, start: &World) -> Result<World, Error> {
        self.interpreter.set_world(start.clone());
        self.answers.rewind();
        self.interpreter.eval_span::<()>(forms)?;
        match self.interpreter.world() {
            world if world.coordinates() == start.coordinates() => Ok(world.clone()),
            _ => Err(self.mistake(key!("exercise-ending-coordinates"), forms)),
        }
    }

    fn mistake(&self, key: MessageKey, span: &Span) -> Error {
        Error::new(MISTAKE, key).at(span.clone()).in_language(self.language)
    }
}
