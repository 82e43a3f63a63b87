//! The commands, in the form in which they are registered.

use std::collections::HashMap;

use serde_json::{Value, json};
use serenity::model::Permissions;
use serenity::model::application::{
    CommandOptionType, CommandType, InstallationContext, InteractionContext,
};
use serenity::model::channel::ChannelType;

use crate::chat::{
    self, Audience, CommandSpec, OptionKind, OptionSpec, SubcommandSpec, Translated,
};

/// Discord refuses a translation into any other locale, such as Hausa or Arabic.
const DISCORD_LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro \
    fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";

/// Discord refuses a command for people's own accounts unless the application allows that.
pub fn definitions(commands: &[CommandSpec], user_install: bool) -> Vec<Value> {
    let on_members =
        chat::member_commands().into_iter().map(|name| member_command(&name, user_install));
    commands.iter().map(|definition| command(definition, user_install)).chain(on_members).collect()
}

/// Registering replaces all commands, so those in `registered` that are not ours are sent again.
pub fn with_others(ours: Vec<Value>, registered: &[Value]) -> Value {
    let is_ours = |other: &Value| {
        ours.iter().any(|own| (&own["type"], &own["name"]) == (&other["type"], &other["name"]))
    };
    let others = Vec::from_iter(registered.iter().filter(|command| !is_ours(command)).cloned());
    [ours, others].concat().into()
}

/// The same commands in English only.
pub fn untranslated(mut commands: Vec<Value>) -> Vec<Value> {
    commands.iter_mut().for_each(remove_translations);
    commands
}

fn remove_translations(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(remove_translations),
        Value::Object(fields) => {
            fields.retain(|name, _| !name.ends_with("_localizations"));
            fields.values_mut().for_each(remove_translations);
        }
        _ => {}
    }
}

/// The ids in Discord's answer to a registration, by each slash command's name.
pub fn ids(registered: &[Value]) -> HashMap<String, u64> {
    let named = |command: &Value| {
        Some((command["name"].as_str()?.to_owned(), command["id"].as_str()?.parse().ok()?))
    };
    registered.iter().filter_map(named).collect()
}

/// How the bot must have been installed for an audience, and where they may use a command.
fn availability(
    audience: Audience,
    user_install: bool,
) -> (Vec<InstallationContext>, Vec<InteractionContext>) {
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild];
    if audience == Audience::Everyone {
        contexts.push(InteractionContext::BotDm);
        if user_install {
            installs.push(InstallationContext::User);
            contexts.push(InteractionContext::PrivateChannel);
        }
    }
    (installs, contexts)
}

fn member_command(name: &Translated, user_install: bool) -> Value {
    let (installs, contexts) = availability(Audience::Everyone, user_install);
    json!({
        "type": CommandType::User,
        "name": name.english,
        "name_localizations": translations(name),
        "integration_types": installs,
        "contexts": contexts,
    })
}

fn command(command: &CommandSpec, user_install: bool) -> Value {
    let (installs, contexts) = availability(command.audience, user_install);
    json!({
        "type": CommandType::ChatInput,
        "name": command.name,
        "description": command.description.english,
        "description_localizations": translations(&command.description),
        "default_member_permissions": permissions(command.audience),
        "integration_types": installs,
        "contexts": contexts,
        "options": Value::from_iter(command.subcommands.iter().map(subcommand)),
    })
}

fn permissions(audience: Audience) -> Option<Permissions> {
    match audience {
        Audience::Everyone => None,
        Audience::Moderators => Some(Permissions::MANAGE_GUILD),
        Audience::Organisers => Some(Permissions::MANAGE_EVENTS),
    }
}

fn subcommand(subcommand: &SubcommandSpec) -> Value {
    json!({
        "type": CommandOptionType::SubCommand,
        "name": subcommand.name,
        "description": subcommand.description.english,
        "description_localizations": translations(&subcommand.description),
        "options": Value::from_iter(subcommand.options.iter().map(option)),
    })
}

fn option(option: &OptionSpec) -> Value {
    let mut json = match &option.kind {
        OptionKind::Text { max_chars, autocomplete } => {
            json!({"type": CommandOptionType::String, "max_length": max_chars, "autocomplete": autocomplete})
        }
        OptionKind::OneOf(values) => {
            json!({"type": CommandOptionType::String, "choices": choices(values)})
        }
        OptionKind::Integer(values) => {
            json!({"type": CommandOptionType::Integer, "choices": choices(values)})
        }
        OptionKind::Count { least, most } => {
            json!({"type": CommandOptionType::Integer, "min_value": least, "max_value": most})
        }
        OptionKind::Boolean => json!({"type": CommandOptionType::Boolean}),
        OptionKind::File => json!({"type": CommandOptionType::Attachment}),
        OptionKind::User => json!({"type": CommandOptionType::User}),
        OptionKind::Channel => {
            use ChannelType::{Forum, News, Text, Voice};
            json!({"type": CommandOptionType::Channel, "channel_types": [Text, News, Voice, Forum]})
        }
    };
    json["name"] = option.name.into();
    json["description"] = option.description.english.as_str().into();
    json["description_localizations"] = translations(&option.description);
    json["required"] = option.required.into();
    json
}

fn choices(values: &[(Translated, impl serde::Serialize)]) -> Value {
    let choice = |(label, value): &(Translated, _)| {
        let others = translations(label);
        json!({"name": label.english, "name_localizations": others, "value": value})
    };
    values.iter().map(choice).collect()
}

fn translations(text: &Translated) -> Value {
    let others = text.others.iter().map(|(locale, text)| (*locale, text.as_str()));
    others.filter(|(locale, _)| DISCORD_LOCALES.split(' ').any(|known| known == *locale)).collect()
}
