use bambin::exercise::{Checker, Differences};
use bambin::formats::{Format, world_writer};
use bambin::{Error, Language};
use bambin_classroom::opening::{analyse, as_game, pair};
use bambin_classroom::{Needs, TextFile};
use bambin_messages::{error, printable};
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::desk::{Desk, DeskAnswer};
use crate::fault::fault;
use crate::film::Film;
use crate::game::Game;
use crate::reply::{Answer, Reply, Run, Word};
use crate::request::{Attempt, Call, Request};
use crate::setting::{Loaded, Setting};
use crate::{blocks, catalogue, course, editing, lesson, opening, sharing, text};

/// What one worker holds: the last setting that it read, and the last run or game.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
#[derive(Default)]
pub struct Session {
    loaded: Option<Loaded>,
    film: Option<Film>,
    game: Option<Game>,
    desk: Desk,
    /// The archive of the last reply, if it had one.
    archive: Option<Vec<u8>>,
}

enum Failure {
    Fault(Error),
    /// The request is about a run, a game or an exercise that is not there.
    Untimely,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Fault(error)
    }
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Session {
    /// A session that holds nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers a request with `{"ok": …}`, with a `{"fault": …}` for the user, or with a
    /// `{"crash": …}` if the request makes no sense. `bytes` are those of the file to read, if any.
    pub fn answer(&mut self, request: &str, bytes: &[u8]) -> String {
        let reply = match serde_json::from_str(request) {
            Ok(Request { language, call }) => match self.serve(call, bytes, language) {
                Ok(mut value) => {
                    if let Answer::Desk(
                        DeskAnswer::Pack(zip) | DeskAnswer::Package(zip) | DeskAnswer::Reports(zip),
                    ) = &mut value
                    {
                        self.archive = Some(std::mem::take(&mut zip.archive));
                    }
                    Reply::Ok(value)
                }
                Err(Failure::Untimely) => Reply::Crash("nothing has been started".to_owned()),
                Err(Failure::Fault(error)) => Reply::Fault(fault(&error, language)),
            },
            Err(cause) => Reply::Crash(cause.to_string()),
        };
        serde_json::to_string(&reply).expect("a reply is plain data")
    }

    /// The bytes that the last reply left out of its field `archive`.
    pub fn take_archive(&mut self) -> Option<Vec<u8>> {
        self.archive.take()
    }
}

impl Session {
    fn serve(&mut self, call: Call, bytes: &[u8], language: Language) -> Result<Answer, Failure> {
        Ok(match call {
            Call::Catalogue => Answer::Catalogue(catalogue::catalogue(language)?),
            Call::Read { name } => Answer::Read(opening::read(name, bytes, language)?),
            Call::Open { file } => Answer::Open(opening::open(file, language)?),
            Call::Pair { opened, current, workshop } => {
                Answer::Pair(pair(&opened, &current, &workshop, |error| fault(error, language)))
            }
            Call::Needs { texts, files } => {
                Answer::Needs(Needs::of(texts.iter().map(String::as_str), &files))
            }
            Call::Share { setting, program } => {
                Answer::Share(sharing::shared(setting, &program, language)?)
            }
            Call::Course(folder) => Answer::Course(course::read(folder, language)?),
            Call::HandIn(work) => Answer::HandIn(TextFile::new(work.file_name(), work.to_json())),
            Call::TakeUp { file } => Answer::TakeUp(course::take_up(&file)?),
            Call::Brief { setting } => {
                let checker = self.checker(setting, language)?;
                Answer::Brief(lesson::brief(checker.exercise(), language))
            }
            Call::Model { setting, trial } => {
                let checker = self.checker(setting, language)?;
                Answer::Model(lesson::model(checker, trial, language)?)
            }
            Call::Words { setting } => {
                let interpreter = self.load(setting, language)?.builder().build();
                Answer::Words(interpreter.words().map(|word| Word::new(&word, language)).collect())
            }
            Call::Palette { setting } => {
                Answer::Palette(blocks::palette(self.load(setting, language)?))
            }
            Call::Room { setting, program } => {
                Answer::Room(blocks::room(self.load(setting, language)?, &text::program(&program)))
            }
            Call::Analyse { setting, program } => {
                let (loaded, program) = (self.load(setting, language)?, text::program(&program));
                let mut found = analyse(loaded.builder(), &program).diagnostics;
                if let Some(checker) = &loaded.checker {
                    found.retain(|error| checker.exercise().heeds(error));
                }
                Answer::Analyse(found.iter().map(|error| fault(error, language)).collect())
            }
            Call::Check { setting, program } => {
                let checker = self.checker(setting, language)?;
                Answer::Check(lesson::score(checker, &text::program(&program))?)
            }
            Call::Standing { results } => Answer::Standing(course::standing(results)),
            Call::Free { setting, program } => {
                let checker = self.load(setting, language)?.checker.as_ref();
                let free = checker.map(|it| lesson::free(it.exercise(), &text::program(&program)));
                Answer::Free(free.transpose()?.flatten())
            }
            Call::Predict { setting, answer, time } => {
                let checker = self.checker(setting, language)?;
                Answer::Predict(lesson::predict(checker, &answer, time)?)
            }
            Call::Supersedes { setting, kept, offered } => {
                let checker = self.checker(setting, language)?;
                Answer::Supersedes(lesson::supersedes(checker, &kept, &offered)?)
            }
            Call::Show { setting, trial } => {
                let loaded = self.load(setting, language)?;
                let mut builder = loaded.builder();
                if let Some(checker) = &mut loaded.checker {
                    builder = builder.world(checker.world(lesson::seed_of(checker, trial))?);
                }
                self.film =
                    Some(Film::new(builder.build().take_trace(), None, Differences::default()));
                Answer::Show(())
            }
            Call::Run(attempt) => Answer::Run(self.run(attempt, language)?),
            Call::Frame { step, fine } => Answer::Frame(self.film(fine)?.frame(step, language)),
            Call::Grain { step, fine } => Answer::Grain(self.film(!fine)?.set_grain(fine, step)),
            Call::Reach { range, step, fine } => Answer::Reach(self.film(fine)?.reach(range, step)),
            Call::Difference { fine } => Answer::Difference(self.film(fine)?.difference()),
            Call::Trace { fine } => {
                let json = serde_json::to_string(&self.film(fine)?.trace_to_save());
                Answer::Trace(json.expect("a trace is plain data"))
            }
            Call::Edit { setting, change } => {
                Answer::Edit(editing::edit(self.load(setting, language)?.world.clone(), change)?)
            }
            Call::Save { name } => {
                let film = self.film.as_mut().ok_or(Failure::Untimely)?;
                let write = Format::of(&name).and_then(world_writer);
                let write = write
                    .ok_or_else(|| error!("file-error", "unknown-world-extension", file = name))?;
                Answer::Save(write(film.end())?)
            }
            Call::Start { setting, seed } => {
                self.game = None;
                Answer::Start(self.game.insert(Game::new(setting, seed, language)?).view(language))
            }
            Call::Tick { keys } => {
                let game = self.game.as_mut().ok_or(Failure::Untimely)?;
                game.tick(&keys)?;
                Answer::Tick(game.view(language))
            }
            Call::View => {
                let game = self.game.as_mut().ok_or(Failure::Untimely)?;
                game.translate(language)?;
                Answer::View(game.view(language))
            }
            Call::Desk { request } => {
                Answer::Desk(self.desk.serve(*request, bytes, language)?.ok_or(Failure::Untimely)?)
            }
        })
    }

    fn film(&mut self, is_fine: bool) -> Result<&mut Film, Failure> {
        let film = self.film.as_mut().ok_or(Failure::Untimely)?;
        film.set_grain(is_fine, 0);
        Ok(film)
    }

    fn checker(&mut self, setting: Setting, language: Language) -> Result<&mut Checker, Failure> {
        self.load(setting, language)?.checker.as_mut().ok_or(Failure::Untimely)
    }

    fn load(&mut self, setting: Setting, language: Language) -> Result<&mut Loaded, Error> {
        let known = self.loaded.take();
        let known = known.filter(|loaded| loaded.setting == setting && loaded.language == language);
        Ok(self.loaded.insert(known.map_or_else(|| Loaded::new(setting, language), Ok)?))
    }

    fn run(&mut self, attempt: Attempt, language: Language) -> Result<Run, Error> {
        let Attempt { setting, program, seed, trial, answers } = attempt;
        let program = &text::program(&program);
        let loaded = self.load(setting, language)?;
        let mut differences = Differences::default();
        let (verdict, error, warnings, trace) = if let Some(checker) = &mut loaded.checker {
            let (verdict, run) = lesson::check(checker, program, trial, language)?;
            differences = run.differences();
            (Some(verdict), run.trial.error, run.warnings, run.trace)
        } else {
            let mut answers = answers.into_iter();
            let builder = loaded.builder().answers(move |_| answers.next());
            let mut interpreter = builder.seed(seed).explain().build();
            let error = interpreter.run(program).err();
            (None, error, interpreter.take_warnings(), interpreter.take_trace())
        };
        let analysis = verdict.is_none().then(|| analyse(loaded.builder(), program));
        let game = analysis.and_then(|it| as_game(program.text(), &it, &loaded.world));
        let unanswered =
            trace.questions().last().filter(|it| it.answer.is_none() && verdict.is_none());
        let question = unanswered.map(|question| printable(&question.text).into_owned());
        let error = error.filter(|_| question.is_none());
        let fault = error.as_ref().or(warnings.first()).map(|error| fault(error, language));
        let film = self.film.insert(Film::new(trace, error.as_ref(), differences));
        let (steps, differs) = (film.steps(), film.difference().is_some());
        film.set_grain(true, 0);
        Ok(Run { steps, fine_steps: film.steps(), fault, question, game, verdict, differs })
    }
}
