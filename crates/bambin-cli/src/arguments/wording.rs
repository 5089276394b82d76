//! Help in the user's language.
//!
//! A command is described by the message `command-NAME`, and each of its arguments by the
//! attribute that bears the field's name: in that message, or else in `options`. Value names are
//! the attributes of `value-names`, and examples are the attribute `examples`.

use bambin_messages::{Message, MessageKey, key, message};
use clap::builder::{Resettable, StyledStr};
use clap::{Arg, Command};

use crate::messages::{attribute, say};
use crate::terminal;

pub(super) fn worded(command: Command) -> Command {
    if command.is_hide_set() {
        return command;
    }
    let key = MessageKey::find(&format!("command-{}", command.get_name()));
    let key = Message::from(key.expect("each command has its message"));
    let heading = |key: MessageKey| format!("\x1b[1m\x1b[4m{}\x1b[0m", say(key));
    let examples = attribute(&key, "examples").map(|examples| {
        let lines = examples.lines().map(|line| format!("\n  {line}"));
        heading(key!("heading-examples")) + &lines.collect::<String>()
    });
    let usage = heading(key!("heading-usage"));
    command
        .about(say(key.clone()))
        .long_about(None)
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .after_help(Resettable::from(examples.map(StyledStr::from)))
        .subcommand_help_heading(say(message!("heading-commands")))
        .subcommand_value_name(value_name("COMMAND"))
        .mut_args(|argument| worded_argument(argument, &key))
        .mut_subcommands(worded)
}

fn worded_argument(argument: Arg, command: &Message) -> Arg {
    let name = argument.get_id().as_str();
    let help = attribute(command, name).or_else(|| attribute(&message!("options"), name));
    let heading = argument.get_help_heading().map(|_| say(message!("heading-limits")));
    let value = argument.get_value_names().and_then(<[_]>::first).map(|name| value_name(name));
    let takes_value = argument.get_action().takes_values();
    let mut argument = argument.help(help.unwrap_or_default()).long_help(None);
    if let Some(heading) = heading {
        argument = argument.help_heading(heading);
    }
    match value.filter(|_| takes_value) {
        // clap would add these notes in English.
        Some(value) => argument
            .value_name(value)
            .hide_default_value(true)
            .hide_possible_values(true)
            .allow_negative_numbers(true),
        None => argument,
    }
}

fn value_name(english: &str) -> String {
    attribute(&message!("value-names"), english).unwrap_or_else(|| english.to_owned())
}

/// The text to print, without the English that clap has no setting for.
pub(super) fn finish(help: &StyledStr) -> String {
    let is_coloured = terminal::has_colour(&std::io::stdout());
    let text = if is_coloured { help.ansi().to_string() } else { help.to_string() };
    let alias = format!("[{} ", say(message!("heading-alias")));
    let text = text.replace("[aliases: ", &alias).replace("[alias: ", &alias);
    text.lines().map(with_local_colon).collect()
}

/// clap ends its headings with a bare colon, where French puts a space before it.
fn with_local_colon(line: &str) -> String {
    match line.split_once(':') {
        Some((title, rest)) if !title.contains(' ') => {
            format!("{title}{}{rest}\n", say(key!("heading-colon")))
        }
        _ => format!("{line}\n"),
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::super::Arguments;

    #[test]
    fn every_command_has_an_alias_and_every_argument_has_help() {
        let program = super::worded(Arguments::command());
        for command in program.get_subcommands().filter(|command| !command.is_hide_set()) {
            let name = command.get_name();
            assert!(command.get_visible_aliases().next().is_some(), "{name} has no alias");
            for argument in command.get_arguments().filter(|argument| !argument.is_hide_set()) {
                let help = argument.get_help().map(ToString::to_string).unwrap_or_default();
                assert!(!help.is_empty(), "{name} says nothing of {}", argument.get_id());
            }
        }
    }
}
