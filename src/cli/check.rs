//! `dara check`: tries all that hosting needs, and changes nothing.

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use super::process::{Finished, explain};
use super::settings::Settings;
use crate::discord;
use crate::store::{self, Inspection};

const METRICS_WAIT: Duration = Duration::from_secs(2);

const GAMES_NAMED: usize = 20;

type Finding = Result<String, Box<dyn Error + Send + Sync>>;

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
    report.add("database", database(settings).await);
    let token = match settings.required_token() {
        Ok(token) => token,
        Err(error) => return report.add("token", Err(error.into())),
    };
    match discord::identify(token.expose(), settings.api_url.as_deref()).await {
        Ok(bot) => {
            let origin = settings.api_url.as_deref().unwrap_or("Discord");
            report.add("token", Ok(format!("{origin} knows it as {:?}", bot.name)));
            let gateway = discord::try_gateway(token.expose(), settings.api_url.as_deref()).await;
            report.add("gateway", gateway.map(|url| format!("{url} opens")).map_err(Into::into));
            report.say(&format!("\nAdd the bot to a server: {}", bot.invite_link));
        }
        Err(error) => report.add("token", Err(error.into())),
    }
}

async fn database(settings: &Settings) -> Finding {
    let (inspection, path) =
        (store::inspect(&settings.database).await?, std::path::absolute(&settings.database)?);
    let path = path.display();
    match inspection {
        Inspection::Missing => {
            Ok(format!("{path} does not exist yet, and will be made at the start"))
        }
        Inspection::Older => Ok(format!(
            "{path} is an older version's, and will be migrated at the start. Its pages are sound; \
             check again afterwards to have its games replayed"
        )),
        Inspection::Current { games_started, damaged_games } if damaged_games.is_empty() => {
            Ok(format!("{path} is sound (games so far: {games_started})"))
        }
        Inspection::Current { damaged_games: damaged, .. } => {
            let named =
                Vec::from_iter(damaged.iter().take(GAMES_NAMED).map(|id| format!("game {id}")));
            Err(format!(
                "{path} has games that cannot be read ({} in all): {}. The others play on. Restore a \
                 backup, or have a moderator clear each with /dara-admin void",
                damaged.len(),
                named.join(", ")
            )
            .into())
        }
    }
}

async fn metrics(address: Option<SocketAddr>) -> Finding {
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
    fn add(&mut self, subject: &str, finding: Finding) {
        self.problems += usize::from(finding.is_err());
        let (mark, text) = match finding {
            Ok(text) => ("ok", text),
            Err(error) => ("WRONG", explain(&*error)),
        };
        let heading = format!("{mark:<6} {subject:<9} ");
        let next_line = format!("\n{}", " ".repeat(heading.len()));
        self.say(&(heading + &text.replace('\n', &next_line)));
    }

    /// The exit status must give the verdict even if nobody reads these lines.
    fn say(&self, line: &str) {
        let _ = writeln!(io::stdout(), "{line}");
    }
}
