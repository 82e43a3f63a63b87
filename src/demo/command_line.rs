//! Reads a typed command, such as `/dara play level:3 side:white`, as Discord's client would.

use std::sync::Arc;

use super::server::{BOT, CHANNELS, MEMBERS};
use crate::chat::{
    ChannelId, CommandSpec, Invocation, Language, OptionKind, OptionSpec, SubcommandSpec,
    Translated, Value, say,
};

/// The bot's commands, in one language.
#[derive(Clone, Copy)]
pub struct Menu<'a> {
    pub commands: &'a [CommandSpec],
    pub locale: &'a str,
}

/// A command and its options, whose values are still text.
pub struct CommandLine<'a> {
    pub command: &'a CommandSpec,
    pub subcommand: &'a SubcommandSpec,
    /// In the order typed. Text before the first name belongs to the first option left over.
    pub options: Vec<TypedOption<'a>>,
}

pub struct TypedOption<'a> {
    pub option: &'a OptionSpec,
    pub named: bool,
    /// With its spaces, so that the last option's text is the end of the line.
    pub text: &'a str,
}

/// A value that an option offers.
pub struct OfferedValue {
    pub label: String,
    /// What is typed for it.
    pub text: String,
    value: Value,
}

impl<'a> Menu<'a> {
    pub fn translate(self, text: &'a Translated) -> &'a str {
        let other = text.others.iter().find(|(locale, _)| *locale == self.locale);
        other.map_or(&text.english, |(_, text)| text)
    }

    pub fn split(self, line: &'a str) -> Result<CommandLine<'a>, LineError> {
        let (name, rest) = first_word(line.trim_start().trim_start_matches('/'));
        let (subname, rest) = first_word(rest);
        let command = self.commands.iter().find(|known| known.name.eq_ignore_ascii_case(name));
        let command = command.ok_or(LineError::UnknownCommand)?;
        let subcommand =
            command.subcommands.iter().find(|known| known.name.eq_ignore_ascii_case(subname));
        let subcommand = subcommand.ok_or(LineError::UnknownCommand)?;
        Ok(CommandLine { command, subcommand, options: split_options(subcommand, rest)? })
    }

    pub fn read(self, line: &'a str) -> Result<Invocation, LineError> {
        let line = self.split(line)?;
        let options = line.options.iter().map(|typed| self.value(typed));
        let options = options.collect::<Result<_, _>>()?;
        match line.unused().find(|option| option.required) {
            Some(missing) => Err(LineError::Missing(missing.name)),
            None => Ok(line.invocation(options)),
        }
    }

    pub fn value(self, typed: &TypedOption) -> Result<(String, Value), LineError> {
        let (name, text) = (typed.option.name, typed.text.trim());
        let value = match typed.option.kind {
            _ if text.is_empty() => return Err(LineError::Missing(name)),
            OptionKind::Text { max_chars, .. } if text.chars().count() > max_chars.into() => {
                return Err(LineError::TooLong(name, max_chars));
            }
            OptionKind::Text { .. } => Value::Text(text.to_owned()),
            OptionKind::Count { least, most } => {
                let count = text.parse().ok().filter(|count| (least..=most).contains(count));
                Value::Integer(count.ok_or(LineError::OutOfRange(name, least, most))?.into())
            }
            // The line only names it. Its bytes are put in when the line is sent.
            OptionKind::File => Value::File(Arc::new(Vec::new())),
            _ => {
                let choices = self.choices(typed.option);
                let is_typed = |choice: &&OfferedValue| {
                    plain(&choice.text) == plain(text) || plain(&choice.label) == plain(text)
                };
                let Some(choice) = choices.iter().find(is_typed) else {
                    let texts: Vec<_> = choices.into_iter().map(|choice| choice.text).collect();
                    return Err(LineError::NotAChoice(name, texts.join(", ")));
                };
                choice.value.clone()
            }
        };
        Ok((name.to_owned(), value))
    }

    /// Free text has none here, because the bot suggests its values.
    pub fn choices(self, option: &OptionSpec) -> Vec<OfferedValue> {
        let bare = |text: String, value| OfferedValue { label: text.clone(), text, value };
        let labelled = |label: &Translated, text: String, value| OfferedValue {
            label: self.translate(label).to_owned(),
            text,
            value,
        };
        match &option.kind {
            OptionKind::Text { .. } | OptionKind::Count { .. } | OptionKind::File => Vec::new(),
            OptionKind::OneOf(values) => values
                .iter()
                .map(|(label, text)| labelled(label, text.clone(), Value::Text(text.clone())))
                .collect(),
            OptionKind::Integer(values) => values
                .iter()
                .map(|(label, number)| labelled(label, number.to_string(), Value::Integer(*number)))
                .collect(),
            OptionKind::Boolean => {
                [true, false].map(|truth| bare(truth.to_string(), Value::Boolean(truth))).into()
            }
            OptionKind::User => MEMBERS
                .into_iter()
                .chain([BOT])
                .map(|member| bare(format!("@{}", member.name), Value::User(member.as_user())))
                .collect(),
            OptionKind::Channel => CHANNELS
                .map(|known| bare(format!("#{}", known.name), Value::Channel(ChannelId(known.id))))
                .into(),
        }
    }
}

impl<'a> CommandLine<'a> {
    pub fn unused(&self) -> impl Iterator<Item = &'a OptionSpec> {
        let options = self.subcommand.options.iter();
        options.filter(|option| !self.options.iter().any(|typed| typed.option.name == option.name))
    }

    pub fn invocation(&self, options: Vec<(String, Value)>) -> Invocation {
        let (command, subcommand) = (self.command.name.into(), self.subcommand.name.into());
        Invocation { command, subcommand, options }
    }
}

/// For comparing what is typed with what is offered.
pub fn plain(text: &str) -> String {
    text.trim().trim_start_matches(['@', '#', '/']).to_lowercase()
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

/// Works from the end, where each `name:` closes off the text after it.
fn split_options<'a>(
    subcommand: &'a SubcommandSpec,
    mut rest: &'a str,
) -> Result<Vec<TypedOption<'a>>, LineError> {
    let mut options: Vec<TypedOption> = Vec::new();
    let mut unused: Vec<&OptionSpec> = subcommand.options.iter().collect();
    for (colon, _) in rest.rmatch_indices(':') {
        let name = rest[..colon].rsplit(char::is_whitespace).next().unwrap_or_default();
        let is_named = |option: &&OptionSpec| option.name.eq_ignore_ascii_case(name);
        let Some(option) = subcommand.options.iter().find(is_named) else { continue };
        unused.remove(unused.iter().position(is_named).ok_or(LineError::Twice(option.name))?);
        options.insert(0, TypedOption { option, named: true, text: &rest[colon + 1..] });
        rest = &rest[..colon - name.len()];
    }
    if !rest.trim().is_empty() {
        let option = unused.first().ok_or(LineError::Stray(rest.trim().to_owned()))?;
        options.insert(0, TypedOption { option, named: false, text: rest });
    }
    Ok(options)
}

/// Most of these name the option at fault.
#[derive(Debug, PartialEq, Eq)]
pub enum LineError {
    UnknownCommand,
    Missing(&'static str),
    Twice(&'static str),
    TooLong(&'static str, u16),
    OutOfRange(&'static str, u32, u32),
    NotAChoice(&'static str, String),
    Stray(String),
}

impl LineError {
    pub fn explain(self, text: Language) -> String {
        match self {
            Self::UnknownCommand => say!(text, "demo-no-such-command"),
            Self::Missing(option) => say!(text, "demo-option-missing", option),
            Self::Twice(option) => say!(text, "demo-option-twice", option),
            Self::TooLong(option, most) => say!(text, "demo-option-too-long", option, most),
            Self::OutOfRange(option, least, most) => {
                say!(text, "demo-option-range", option, least, most)
            }
            Self::NotAChoice(option, choices) => say!(text, "demo-option-choices", option, choices),
            Self::Stray(typed) => say!(text, "demo-option-stray", typed),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chat::commands;

    fn read(line: &str) -> Result<String, LineError> {
        let invocation = Menu { commands: &commands(), locale: "en-US" }.read(line)?;
        Ok(format!("{} {:?}", invocation.subcommand, invocation.options))
    }

    #[test]
    fn options_are_read_with_or_without_the_first_name() {
        let typed_turn = r#"move [("turn", Text("c3 to c4: e5")), ("game", Text("7"))]"#;
        assert_eq!(read("/dara move turn: c3 to c4: e5 game:7").unwrap(), typed_turn);
        assert_eq!(read("/DARA  Move c3 to c4: e5 Game:7 ").unwrap(), typed_turn);
        assert_eq!(read("/dara play 2").unwrap(), r#"play [("level", Integer(2))]"#);
        assert_eq!(read("/dara challenge bello"), read("/dara challenge opponent:@Bello"));
    }

    #[test]
    fn each_slip_is_named() {
        assert_eq!(read("/dara dance"), Err(LineError::UnknownCommand));
        assert_eq!(read("/dara move"), Err(LineError::Missing("turn")));
        assert_eq!(read("/dara play level: side:white"), Err(LineError::Missing("level")));
        assert_eq!(read("/dara play level:1 level:2"), Err(LineError::Twice("level")));
        assert_eq!(read("/dara help me"), Err(LineError::Stray("me".into())));
        assert_eq!(
            read("/dara play level:9").unwrap_err().explain(Language::of("en")),
            "“level” is one of: 1, 2, 3, 4, 5, 6, 7, 8."
        );
        assert_eq!(
            read("/dara-tournament create name:A format:swiss games:3"),
            Err(LineError::OutOfRange("games", 1, 2))
        );
        let long_turn = format!("/dara move {}", "c3".repeat(500));
        assert!(matches!(read(&long_turn), Err(LineError::TooLong("turn", _))));
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn the_last_option_ends_the_line(options in "(turn|game|[: é\u{a0}]|c3){0,8}") {
            let (line, commands) = (format!("/dara move {options}"), commands());
            if let Ok(split) = (Menu { commands: &commands, locale: "fr" }).split(&line) {
                prop_assert!(split.options.last().is_none_or(|last| line.ends_with(last.text)));
            }
        }
    }
}
