//! clap's errors, in the user's language.

use std::ffi::OsString;
use std::path::Path;

use bambin::formats::Format;
use bambin_classroom::HandIn;
use bambin_messages::{Message, message, nearest};
use clap::Command;
use clap::error::{ContextKind, Error, ErrorKind};

use crate::problem::Problem;

pub(super) fn explain(error: &Error, program: &Command, words: &[OsString]) -> Problem {
    let command = words.iter().skip(1).find_map(|word| program.find_subcommand(word));
    let call = command.map_or("bambin".to_owned(), |command| format!("bambin {command}"));
    let command = command.unwrap_or(program);
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let (written, argument) = (&argument, argument.replace("...", ""));
    let message = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let suggestion = context(ContextKind::SuggestedSubcommand);
            unknown_command(program, &context(ContextKind::InvalidSubcommand), &suggestion)
        }
        ErrorKind::UnknownArgument if written.starts_with('-') => {
            unknown_option(command, written, &call)
        }
        // A word that names a file is no piece of a name with spaces.
        ErrorKind::UnknownArgument if Path::new(written).exists() => match command.get_name() {
            "grade" => message!("usage-extra-copies", argument),
            _ => message!("usage-extra-file", argument, call),
        },
        ErrorKind::UnknownArgument => message!("usage-extra", argument),
        ErrorKind::MissingRequiredArgument => message!("usage-missing", argument, call),
        ErrorKind::InvalidValue if value.is_empty() => message!("usage-no-value", argument, call),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let known = command.get_arguments().find(|known| known.to_string() == *written);
            let help = known.and_then(|known| known.get_help()).map(ToString::to_string);
            message!("usage-bad-value", argument, value, meaning = help.unwrap_or_default())
        }
        ErrorKind::TooManyValues => message!("usage-takes-no-value", argument, value),
        ErrorKind::ArgumentConflict => {
            message!("usage-conflict", argument, other = context(ContextKind::PriorArg))
        }
        _ => message!("usage-unclear", call),
    };
    Problem::new("usage", message)
}

fn unknown_command(program: &Command, word: &str, suggestion: &str) -> Message {
    let commands = program.get_subcommands().filter(|command| !command.is_hide_set());
    let names =
        commands.flat_map(|command| command.get_visible_aliases().chain([command.get_name()]));
    let for_file = |command: &str| message!("usage-file-alone", command, word);
    let suggested = || suggestion.split(", ").last().filter(|name| !name.is_empty());
    match (Format::of(word), nearest(word, names).or_else(suggested)) {
        (Some(Format::Script | Format::Gvr), _) => for_file("run"),
        (Some(format), _) if format.is_plain_world() => for_file("show"),
        (Some(Format::Gal), _) => for_file("lint"),
        _ if HandIn::is_named(word) => for_file("learn --resume"),
        (_, Some(near)) => message!("usage-near-command", word, near),
        _ => message!("usage-unknown-command", word),
    }
}

fn unknown_option(command: &Command, argument: &str, call: &str) -> Message {
    let options = command.get_arguments().filter(|option| !option.is_hide_set());
    let names = options.flat_map(|option| {
        option.get_long().into_iter().chain(option.get_all_aliases().unwrap_or_default())
    });
    match nearest(argument.trim_start_matches('-'), names) {
        Some(near) => message!("usage-near-option", argument, call, near),
        None => message!("usage-unknown-option", argument, call),
    }
}
