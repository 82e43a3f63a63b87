//! `dara check`: tries all that hosting needs, and changes nothing.

use std::io::ErrorKind;
use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use super::process::{CommandError, Finished, explain};
use super::settings::Settings;
use super::terminal::{full_path, say};
use super::{database, live_board, volume};
use crate::discord::{self, Identity};
use crate::store::{self, Inspection};

const METRICS_WAIT: Duration = Duration::from_secs(2);

const GAMES_NAMED: usize = 20;

type Checked = Result<String, CommandError>;

pub async fn run() -> Finished {
    let mut report = Report::default();
    match Settings::load() {
        Ok(settings) => try_each(&settings, &mut report).await,
        // Nothing else is tried: with a faulty DISCORD_API_URL, the token would go astray.
        Err(error) => report.add("settings", Err(error.into())),
    }
    match report.problems {
        0 => Ok(()),
        1 => Err("1 thing to mend, above".into()),
        problems => Err(format!("{problems} things to mend, above").into()),
    }
}

async fn try_each(settings: &Settings, report: &mut Report) {
    report.add("threads", Ok(format!("searches at once: {}", settings.threads)));
    report.add("metrics", metrics(settings.metrics_addr).await);
    report.add("live", live_board::check(settings).await);
    if live_board::is_for_this_machine_only(settings) {
        print_line(
            "note",
            "live",
            "its links open only on this machine. For members, set DARA_WEB_URL",
        );
    }
    report.add("database", database(settings).await);
    report.add("backups", backups(settings));
    let (token, api_url) = match settings.required_token() {
        Ok(token) => (token.expose(), settings.api_url.as_deref()),
        Err(error) => return report.add("token", Err(error.into())),
    };
    let bot = match discord::identify(token, api_url).await {
        Ok(bot) => bot,
        Err(error) => return report.add("token", Err(error.into())),
    };
    let contents = store::contents(&settings.database).await.unwrap_or_default();
    if let Err(error) = database::ensure_same_application(contents.as_ref(), &bot) {
        return report.add("token", Err(error.into()));
    }
    report.add("token", Ok(format!("{} knows it as {:?}", api_url.unwrap_or("Discord"), bot.name)));
    let gateway = discord::try_gateway(token, api_url).await;
    report.add("gateway", gateway.map(|url| format!("{url} opens")).map_err(Into::into));
    privacy_policy(&bot);
    say(format!("\nAdd the bot to a server: {}", bot.invite_link));
}

async fn database(settings: &Settings) -> Checked {
    volume::ensure_lasting(&settings.database)?;
    let path = full_path(&settings.database);
    let Some(Inspection { contents, damaged_games }) = store::inspect(&settings.database).await?
    else {
        database::ensure_none_was_lost(settings).await?;
        return Ok(format!("{path} does not exist yet, and will be made at the start"));
    };
    if contents.needs_migrating() {
        return Ok(format!(
            "{path} is an older version's, and will be migrated at the start. Its pages are sound; \
             check again afterwards to have its games replayed"
        ));
    }
    if damaged_games.is_empty() {
        return Ok(format!("{path} is sound (games so far: {})", contents.games));
    }
    let named = damaged_games.iter().take(GAMES_NAMED).map(|id| format!("game {id}"));
    Err(format!(
        "{path} has games that cannot be read ({} in all): {}. The others play on. Run `dara \
         restore`, or have a moderator clear each with /dara-admin void",
        damaged_games.len(),
        Vec::from_iter(named).join(", ")
    )
    .into())
}

fn backups(settings: &Settings) -> Checked {
    let Some(backups) = settings.backup_folder() else { return Ok("off".into()) };
    let folder = full_path(backups.path());
    if let Some(cause) = backups.failure() {
        let retry = "The bot tries again every hour, and when it starts";
        return Err(format!("the latest backup failed: {cause}. {retry}").into());
    }
    if let Err(error) = backups.try_writing() {
        let advice = "Set DARA_BACKUPS to a folder that can";
        return Err(format!("{folder} cannot take backups: {error}. {advice}").into());
    }
    Ok(match backups.files().last() {
        Some(latest) => format!("the latest is {}", full_path(latest)),
        None => format!("none yet. The bot makes one a day, in {folder}"),
    })
}

/// The bot works without one, so its lack does not fail the check.
fn privacy_policy(bot: &Identity) {
    match &bot.privacy_policy {
        Some(address) => print_line("ok", "policy", address),
        None => print_line(
            "note",
            "policy",
            "the application has no privacy policy, which Discord's terms ask for. Publish one (docs/privacy.md is \
             a start), put its address under Privacy Policy URL on the General Information page, and \
             start the bot again",
        ),
    }
}

async fn metrics(address: Option<SocketAddr>) -> Checked {
    let Some(address) = address else { return Ok("not served".into()) };
    match TcpListener::bind(address) {
        Ok(_) => Ok(format!("{address} is free")),
        Err(error) if error.kind() == ErrorKind::AddrInUse && is_a_running_bot(address).await => {
            Ok(format!("{address} is served by a running dara"))
        }
        Err(error) => Err(format!(
            "cannot listen on {address}: {error}. Set DARA_METRICS_ADDR to a free port on this \
             machine, or leave it empty"
        )
        .into()),
    }
}

async fn is_a_running_bot(address: SocketAddr) -> bool {
    let figures = async {
        let client = reqwest::Client::builder().no_proxy().timeout(METRICS_WAIT).build()?;
        client.get(format!("http://{address}/metrics")).send().await?.text().await
    };
    figures.await.is_ok_and(|figures| figures.contains("\ndara_"))
}

#[derive(Default)]
struct Report {
    problems: usize,
}

impl Report {
    fn add(&mut self, subject: &str, finding: Checked) {
        self.problems += usize::from(finding.is_err());
        match finding {
            Ok(text) => print_line("ok", subject, &text),
            Err(error) => print_line("WRONG", subject, &explain(&*error)),
        }
    }
}

fn print_line(mark: &str, subject: &str, text: &str) {
    let heading = format!("{mark:<6} {subject:<9} ");
    let next_line = format!("\n{}", " ".repeat(heading.len()));
    say(heading + &text.replace('\n', &next_line));
}
