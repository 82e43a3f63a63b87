//! `dara setup`: from nothing to a saved token and an invite link.

use std::path::Path;
use std::{fs, io};

use tokio_util::sync::CancellationToken;

use super::process::{CommandError, Finished};
use super::settings::{self, BotToken, FILE, MISNAMED_FILE, Settings, TOKEN};
use super::terminal::{self, full_path, games, say};
use super::{database, live_board, text_file, token_file, volume};
use crate::discord::{self, DiscordError, Identity};
use crate::model::Clock;
use crate::store::{self, LockedDatabase};

const WHERE_TO_GET_IT: &str = "\
The bot needs a token from Discord. It is free, and takes a minute.
(To try the game first, with no token, press Ctrl-C and run `dara demo`.)

  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token, and then Copy.
  3. Paste the token here, and press Enter. It will not be shown.
";

#[derive(Debug, thiserror::Error)]
enum TokenSetupError {
    #[error("no token was given")]
    NoAnswer,
    #[error("that seems to be a token pasted more than once")]
    Doubled,
    #[error("that is not a token: it holds a space or a sign that no token has")]
    NotAToken,
    #[error(
        "Discord does not know that token. Press Reset Token on the Bot page, and copy the new one"
    )]
    Rejected,
    #[error(
        "that is not the bot's token, which has two dots in it. It may be the application's id, \
         public key or client secret. The token is on the Bot page"
    )]
    OtherValue,
    #[error("{0} cannot be written: {1}. Run this in a folder of your own")]
    Unwritable(String, io::Error),
    #[error("the database stays with its application. Nothing was changed")]
    NotMoved,
    #[error(
        "dara is running from a temporary folder. Extract the archive into a folder of its own, and start it there"
    )]
    NotUnpacked,
}

/// For a start in a terminal, whose host may know no other way to run the program than a double click.
pub async fn run_if_needed() -> Finished {
    // If the fault is not in the token, setup names it and stops.
    if let Ok(Settings { token: Some(token), api_url, .. }) = Settings::load() {
        let tried = discord::identify(token.expose(), api_url.as_deref()).await;
        if !matches!(tried, Err(DiscordError::TokenRejected)) {
            return Ok(());
        }
        say("Discord rejected the bot's token. It may have been reset.\n");
    }
    run().await?;
    say("\nThe bot starts now, and runs until this window is closed.\n");
    Ok(())
}

pub async fn run() -> Finished {
    // Windows runs a program from inside a zip file by copying it there, and later deletes it all.
    if cfg!(windows)
        && std::env::current_exe().is_ok_and(|exe| exe.starts_with(std::env::temp_dir()))
    {
        return Err(TokenSetupError::NotUnpacked.into());
    }
    let is_misnamed = !Path::new(FILE).exists() && Path::new(MISNAMED_FILE).is_file();
    let source = Path::new(if is_misnamed { MISNAMED_FILE } else { FILE });
    let (text, bytes) = match text_file::read(source) {
        Err(error) if error.is_missing() => Default::default(),
        text => (text?, fs::read(source)?),
    };
    let token_lines = settings::token_lines(&text);
    // A faulty token is about to be replaced, so only the other settings must be right.
    let others = (1..)
        .zip(text.lines())
        .map(|(number, line)| if token_lines.contains(&number) { "" } else { line });
    let environment = |name: &str| settings::from_environment(name).filter(|_| name != TOKEN);
    let settings = Settings::parse(&Vec::from_iter(others).join("\n"), environment)?;
    let current = Settings::parse(&text, settings::from_environment).ok().and_then(|all| all.token);
    volume::ensure_lasting(&settings.database)?;

    say(WHERE_TO_GET_IT);
    if is_misnamed {
        say(format!(
            "There is a file {MISNAMED_FILE} here, which dara does not read. It will become {FILE}."
        ));
    } else if Path::new(MISNAMED_FILE).is_file() {
        say(format!(
            "There is a file {MISNAMED_FILE} here, which dara does not read. Its settings belong in {FILE}."
        ));
    }
    if current.is_some() {
        say("A token is set already. To keep it, just press Enter.");
    }
    let (token, bot) = ask_until_accepted(current.as_ref(), &settings).await?;
    say(format!("Discord knows it as {:?}.", bot.name));
    let moving = ask_to_move(&bot, &settings).await?;

    let path = full_path(Path::new(FILE));
    token_file::write_private(
        Path::new(FILE),
        &token_file::with_token(&bytes, &token_lines, token.expose()),
    )
    .and_then(|()| if is_misnamed { fs::remove_file(source) } else { Ok(()) })
    .map_err(|error| TokenSetupError::Unwritable(path.clone(), error))?;
    say(format!("The token is saved in {path}. Keep that file secret."));
    let from_environment = settings::from_environment(TOKEN).filter(|text| !text.trim().is_empty());
    if from_environment.is_some_and(|text| BotToken::pasted(&text) != Ok(token)) {
        say(format!("But another {TOKEN} is set in the environment, which wins. Remove that one."));
    }
    if let Some(database) = moving {
        move_database(database, &bot, &settings).await?;
    }
    say(live_board::describe(&settings));
    say(format!("\nOpen this link to add the bot to your server:\n{}", bot.invite_link));
    Ok(())
}

/// Without a terminal, it asks once.
async fn ask_until_accepted(
    current: Option<&BotToken>,
    settings: &Settings,
) -> Result<(BotToken, Identity), CommandError> {
    loop {
        let answer = terminal::ask_secret("Token:")?;
        let token = match answer.trim() {
            "" => current.cloned().ok_or(TokenSetupError::NoAnswer),
            pasted => BotToken::pasted(pasted).or(Err(TokenSetupError::NotAToken)),
        };
        let mistake = match token {
            Err(mistake) => mistake,
            Ok(token) => match discord::identify(token.expose(), settings.api_url.as_deref()).await
            {
                Ok(bot) => return Ok((token, bot)),
                Err(DiscordError::TokenRejected) => match token.expose().matches('.').count() {
                    0 => TokenSetupError::OtherValue,
                    1..=3 => TokenSetupError::Rejected,
                    _ => TokenSetupError::Doubled,
                },
                Err(error) => return Err(error.into()),
            },
        };
        if !terminal::is_attended() {
            return Err(mistake.into());
        }
        say(format!("Try again: {mistake}."));
    }
}

/// Gives the database if it is another application's, and the host wants it moved.
async fn ask_to_move(
    bot: &Identity,
    settings: &Settings,
) -> Result<Option<LockedDatabase>, CommandError> {
    // A database that cannot be read is for the start to report. It must not keep a token out.
    let Ok(Some(contents)) = store::contents(&settings.database).await else { return Ok(None) };
    let Some(owner) = contents.application.filter(|owner| owner.id != bot.application_id()) else {
        return Ok(None);
    };
    let database = LockedDatabase::lock(&settings.database).await?;
    say(format!(
        "\nThe database {} holds {}, and belongs to another application: {:?} ({}).\n\
         If it is moved, its games and ratings stay, but the old bot's buttons stop working.\n\
         Each server must add the new bot within 30 days, or its data is deleted.",
        full_path(&settings.database),
        games(contents.games),
        owner.name,
        owner.id
    ));
    match terminal::confirm(&format!("Move it to {:?}?", bot.name))? {
        true => Ok(Some(database)),
        false => Err(TokenSetupError::NotMoved.into()),
    }
}

async fn move_database(database: LockedDatabase, bot: &Identity, settings: &Settings) -> Finished {
    let store = database::open(database, settings, &CancellationToken::new()).await?;
    let mut tx = store.begin_synced(&Clock::system()).await?;
    tx.move_to_application(&database::application_of(bot)).await?;
    tx.commit().await?;
    store.close().await;
    say("The database is moved. A running game waits until one of its players types /dara board.");
    Ok(())
}
