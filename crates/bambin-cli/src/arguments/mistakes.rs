//! clap's errors, in the user's language.

use std::ffi::OsString;

use bambin::internal::{Message, nearest};
use clap::Command;
use clap::error::{ContextKind, Error, ErrorKind};

use crate::files::Kind;
use crate::problem::Problem;

pub(super) fn explain(error: &Error, program: &Command, words: &[OsString]) -> Problem {
    let command = words.iter().skip(1).find_map(|word| program.find_subcommand(word));
    let call = command.map_or("bambin".to_owned(), |command| format!("bambin {command}"));
    let command = command.unwrap_or(program);
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let shown = argument.replace("...", "");
    let message = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let suggestion = context(ContextKind::SuggestedSubcommand);
            unknown_command(program, &context(ContextKind::InvalidSubcommand), &suggestion)
        }
        ErrorKind::UnknownArgument if argument.starts_with('-') => {
            unknown_option(command, &argument)
        }
        ErrorKind::UnknownArgument => Message::new("usage-extra"),
        ErrorKind::MissingRequiredArgument => Message::new("usage-missing"),
        ErrorKind::InvalidValue if value.is_empty() => Message::new("usage-no-value"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let known = command.get_arguments().find(|known| known.to_string() == argument);
            let help = known.and_then(|known| known.get_help()).map(ToString::to_string);
            Message::new("usage-bad-value").with("meaning", help.unwrap_or_default())
        }
        ErrorKind::TooManyValues => Message::new("usage-takes-no-value"),
        ErrorKind::ArgumentConflict => {
            Message::new("usage-conflict").with("other", context(ContextKind::PriorArg))
        }
        _ => Message::new("usage-unclear"),
    };
    Problem::new("usage", message.with("argument", shown).with("value", value).with("call", call))
}

fn unknown_command(program: &Command, word: &str, suggestion: &str) -> Message {
    let commands = program.get_subcommands().filter(|command| !command.is_hide_set());
    let names =
        commands.flat_map(|command| command.get_visible_aliases().chain([command.get_name()]));
    let for_file = |command: &str| Message::new("usage-file-alone").with("command", command);
    let suggested = || suggestion.split(", ").last().filter(|name| !name.is_empty());
    let message = match (Kind::of(word), nearest(word, names).or_else(suggested)) {
        (Some(Kind::Script | Kind::Gvr), _) => for_file("run"),
        (Some(Kind::World), _) => for_file("show"),
        (Some(Kind::Automata), _) => for_file("lint"),
        (_, Some(near)) => Message::new("usage-near-command").with("near", near),
        _ => Message::new("usage-unknown-command"),
    };
    message.with("word", word)
}

fn unknown_option(command: &Command, word: &str) -> Message {
    let options = command.get_arguments().filter(|option| !option.is_hide_set());
    let names = options.flat_map(|option| {
        option.get_long().into_iter().chain(option.get_all_aliases().unwrap_or_default())
    });
    match nearest(word.trim_start_matches('-'), names) {
        Some(near) => Message::new("usage-near-option").with("near", near),
        None => Message::new("usage-unknown-option"),
    }
}
