//! What may come next in a command that is being typed.

use serde::Serialize;

use super::command_line::{CommandLine, Menu, TypedOption, plain};
use crate::chat::{Audience, Input, Item, OptionKind, Value};

#[derive(Debug, Serialize)]
pub struct Completion {
    pub suggestions: Vec<Suggestion>,
    /// The line could be sent as it is.
    pub ready: bool,
}

#[derive(Debug, Serialize)]
pub struct Suggestion {
    label: String,
    detail: String,
    /// The whole line, once this is picked.
    line: String,
}

/// `ask` gives the bot's answer to an autocomplete request.
pub async fn complete<F: Future<Output = Vec<Item>>>(
    menu: Menu<'_>,
    text: &str,
    moderator: bool,
    ask: impl FnOnce(Input) -> F,
) -> Completion {
    let suggestions = match menu.split(text) {
        Ok(line) if text.ends_with(char::is_whitespace) || !line.options.is_empty() => {
            let mut suggestions = option_names(menu, text);
            if let Some(typed) = line.options.last().filter(|typed| is_unfinished(typed)) {
                let items = match typed.option.kind {
                    OptionKind::Text { .. } => ask(autocomplete(menu, &line, typed)).await,
                    _ => matching_choices(menu, typed),
                };
                suggestions.extend(items.into_iter().map(|item| value(text, typed, item)));
            }
            suggestions
        }
        _ => commands(menu, text, moderator),
    };
    Completion { suggestions, ready: menu.read(text).is_ok() }
}

fn commands(menu: Menu, text: &str, moderator: bool) -> Vec<Suggestion> {
    let mut suggestions = Vec::new();
    for command in
        menu.commands.iter().filter(|command| moderator || command.audience == Audience::Everyone)
    {
        for subcommand in &command.subcommands {
            let label = format!("/{} {}", command.name, subcommand.name);
            if plain(text).split_whitespace().all(|word| label.contains(word)) {
                let line = match subcommand.options.iter().find(|option| option.required) {
                    Some(required) => format!("{label} {}:", required.name),
                    None => format!("{label} "),
                };
                let detail = menu.translate(&subcommand.description).to_owned();
                suggestions.push(Suggestion { label, detail, line });
            }
        }
    }
    // `/play` means `/dara play` sooner than `/dara replay`.
    let start = format!(" {}", last_word(&plain(text)));
    suggestions.sort_by_key(|suggestion| !suggestion.label.replace('/', " ").contains(&start));
    suggestions
}

/// The options whose names begin with the word under the cursor.
fn option_names(menu: Menu, text: &str) -> Vec<Suggestion> {
    let word = last_word(text);
    let before = &text[..text.len() - word.len()];
    match menu.split(before) {
        Ok(earlier) if earlier.options.iter().all(|typed| !typed.text.trim().is_empty()) => earlier
            .unused()
            .filter(|option| option.name.starts_with(&word.to_lowercase()))
            .map(|option| Suggestion {
                label: format!("{}:", option.name),
                detail: menu.translate(&option.description).to_owned(),
                line: format!("{before}{}:", option.name),
            })
            .collect(),
        _ => Vec::new(),
    }
}

fn last_word(text: &str) -> &str {
    text.rsplit(char::is_whitespace).next().unwrap_or_default()
}

fn is_unfinished(typed: &TypedOption) -> bool {
    typed.text.trim().is_empty() || !typed.text.ends_with(char::is_whitespace)
}

fn autocomplete(menu: Menu, line: &CommandLine, focused: &TypedOption) -> Input {
    let name = focused.option.name;
    let others = line.options.iter().filter(|typed| typed.option.name != name);
    let mut options: Vec<_> = others.filter_map(|typed| menu.value(typed).ok()).collect();
    options.push((name.to_owned(), Value::Text(focused.text.trim().to_owned())));
    Input::Autocomplete { invocation: line.invocation(options), focused: name.to_owned() }
}

fn matching_choices(menu: Menu, typed: &TypedOption) -> Vec<Item> {
    let wanted = plain(typed.text);
    let choices = menu.choices(typed.option).into_iter();
    choices
        .filter(|choice| {
            [&choice.label, &choice.text].iter().any(|name| plain(name).contains(&wanted))
        })
        .map(|choice| Item { label: choice.label, value: choice.text })
        .collect()
}

fn value(text: &str, typed: &TypedOption, item: Item) -> Suggestion {
    let before = text.strip_suffix(typed.text).unwrap_or(text);
    let name = if typed.named { String::new() } else { format!("{}:", typed.option.name) };
    let line = format!("{before}{name}{} ", item.value);
    Suggestion { label: item.label, detail: String::new(), line }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat;

    async fn lines(text: &str, moderator: bool) -> Vec<String> {
        let bot = async |input| match input {
            Input::Autocomplete { invocation, focused } => {
                let value = format!("{focused}={:?}", invocation.options);
                vec![Item { label: String::new(), value }]
            }
            _ => Vec::new(),
        };
        let commands = chat::commands();
        let menu = Menu { commands: &commands, locale: "en-US" };
        let completion = complete(menu, text, moderator, bot).await;
        completion.suggestions.into_iter().map(|suggestion| suggestion.line).collect()
    }

    #[tokio::test]
    async fn commands_then_options_then_values_are_offered() {
        assert_eq!(lines("/play", false).await, ["/dara play ", "/dara replay "]);
        assert_eq!(lines("/dara mov", false).await, ["/dara move turn:"]);
        assert_eq!(lines("/dara move ", false).await, ["/dara move turn:", "/dara move game:"]);
        assert_eq!(lines("/dara play level:1 si", false).await, ["/dara play level:1 side:"]);
        assert_eq!(lines("/dara play side:WH", false).await, ["/dara play side:white "]);
        assert_eq!(lines("/dara profile @be", false).await, ["/dara profile player:@Bello "]);
        assert_eq!(lines("/dara play level: ", false).await.len(), 8);
    }

    #[tokio::test]
    async fn the_bot_completes_free_text() {
        assert_eq!(
            lines("/dara move game:4 turn:c3 c", false).await,
            [r#"/dara move game:4 turn:turn=[("game", Text("4")), ("turn", Text("c3 c"))] "#]
        );
    }

    #[tokio::test]
    async fn only_a_moderator_is_offered_the_moderators_commands() {
        assert!(lines("/dara-admin", false).await.is_empty());
        assert!(!lines("/dara-admin", true).await.is_empty());
    }
}
