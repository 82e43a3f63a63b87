//! Commands that a text names, made tappable.

use std::collections::HashMap;

use crate::chat::protocol::CommandSpec;

/// For each subcommand, such as `/dara play`, Discord's mention of it.
#[derive(Default)]
pub struct CommandMentions(HashMap<String, String>);

impl CommandMentions {
    /// `ids` has each command's name, with the id that Discord gave it.
    pub fn new(commands: &[CommandSpec], ids: &HashMap<String, u64>) -> CommandMentions {
        let mut mentions = HashMap::new();
        for (command, id) in
            commands.iter().filter_map(|command| Some((command, ids.get(command.name)?)))
        {
            for subcommand in &command.subcommands {
                let name = format!("/{} {}", command.name, subcommand.name);
                mentions.insert(name.clone(), format!("<{name}:{id}>"));
            }
        }
        CommandMentions(mentions)
    }

    /// Replaces each command in backticks. What follows its name stays in them. People's own text is
    /// never taken for one, since its backticks and slashes are escaped.
    pub fn link(&self, text: &str) -> String {
        let (mut linked, mut rest) = (String::with_capacity(text.len()), text);
        while let Some((before, span)) = rest.split_once("`/")
            && let Some((code, after)) = span.split_once('`')
        {
            let name_end = code.match_indices(' ').nth(1).map_or(code.len(), |(at, _)| at);
            let (name, options) = code.split_at(name_end);
            linked += before;
            linked += &match (self.0.get(&format!("/{name}")), options.trim()) {
                (None, _) => format!("`/{code}`"),
                (Some(mention), "") => mention.clone(),
                (Some(mention), options) => format!("{mention} `{options}`"),
            };
            rest = after;
        }
        linked + rest
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::commands;
    use crate::chat::text::escape;

    #[test]
    fn only_the_bots_own_words_become_mentions() {
        let mentions = CommandMentions::new(&commands(), &[("dara".to_owned(), 7)].into());
        let linked = mentions
            .link("`c3` `/dara learn`, `/dara move c3`, `/dara-admin end`, `/dara nothing`");
        assert_eq!(
            linked,
            "`c3` </dara learn:7>, </dara move:7> `c3`, `/dara-admin end`, `/dara nothing`"
        );
        let name = escape("`/dara learn`");
        assert_eq!(mentions.link(&name), name);
    }
}
