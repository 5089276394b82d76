//! `bambin learn`.

mod desk;
mod hand_in;
mod layout;
mod list;
mod practice;
mod prediction;
mod progress;
mod renamed;
mod session;
mod task;
mod views;

use std::path::PathBuf;

use bambin_classroom::BUILT_IN;
use bambin_messages::{key, message};
use clap::Args;

use self::desk::Desk;
use self::session::Session;
use crate::failure::{Exit, Status};
use crate::messages::say;
use crate::output;

#[derive(Args)]
pub struct Learn {
    #[arg(value_name = "N")]
    number: Option<String>,
    #[arg(long, alias = "cours", value_name = "COURSE", default_value = BUILT_IN)]
    course: PathBuf,
    #[arg(short, long, alias = "dossier", value_name = "DIR")]
    dir: Option<PathBuf>,
    #[arg(long, alias = "liste")]
    list: bool,
    #[arg(long, alias = "rendre", value_name = "NAME", conflicts_with_all = ["list", "resume"])]
    hand_in: Option<String>,
    #[arg(long, alias = "reprendre", value_name = "FILE")]
    resume: Option<PathBuf>,
}

impl Learn {
    pub fn execute(self) -> Exit {
        let mut desk = Desk::open(&self.course, self.dir.as_deref())?;
        let chosen = self.number.map(|number| desk.rank_of(&number)).transpose()?;
        let resumed = match &self.resume {
            Some(file) => Some(hand_in::resume(&mut desk, file)?),
            None => renamed::offer(&desk),
        };
        let farewell = if let Some(pupil) = &self.hand_in {
            resumed.iter().try_for_each(|news| output::print(&format!("{news}\n")))?;
            hand_in::write(&mut desk, pupil)?
        } else if self.list {
            desk.check_again(|_, _| true)?;
            resumed.into_iter().chain(list::whole(&desk)).collect::<Vec<_>>().join("\n")
        } else {
            // A new success is left for its own screen to announce.
            desk.check_again(Desk::is_passed)?;
            let first = chosen.or_else(|| desk.first_to_do(0));
            let owner = desk.progress.pupil().filter(|_| self.dir.is_none());
            let news = resumed.or(owner.map(|owner| say(message!("learn-owner", owner))));
            Session::new(&mut desk).follow(first, news)?;
            let is_finished = desk.first_to_do(0).is_none();
            let farewell = if is_finished { key!("learn-finished") } else { key!("learn-goodbye") };
            format!("\n{}", say(farewell))
        };
        output::print(&(farewell + "\n"))?;
        Ok(Status::Success)
    }
}
