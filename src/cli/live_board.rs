//! Starting the live board, and trying its addresses.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::time::Duration;

use reqwest::{StatusCode, header};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tracing::info;
use url::Url;

use super::process::{CommandError, explain};
use super::settings::Settings;
use crate::club::Club;
use crate::web::{self, AddressFault, Site};

const ANSWER_WAIT: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub enum LiveBoardError {
    #[error(
        "cannot serve the live board at {0}: {1}. Set DARA_WEB_ADDR to a free port on this machine"
    )]
    Listen(SocketAddr, io::Error),
    #[error("DARA_WEB_ADDR {0}")]
    Address(#[from] AddressFault),
}

/// The live board's port, taken but not served yet.
pub struct LiveBoardPort {
    listener: TcpListener,
    address: SocketAddr,
    page: Url,
}

impl LiveBoardPort {
    /// `None` if the live board is off.
    pub async fn take(settings: &Settings) -> Result<Option<LiveBoardPort>, LiveBoardError> {
        let Some(asked) = settings.web_addr else { return Ok(None) };
        let failed = |error| LiveBoardError::Listen(asked, error);
        let listener = TcpListener::bind(asked).await.map_err(failed)?;
        let address = listener.local_addr().map_err(failed)?;
        let page = settings.web_url.clone().map_or_else(|| web::page_at(address), Ok)?;
        Ok(Some(LiveBoardPort { listener, address, page }))
    }

    pub fn serve(self, club: Club, stop: CancellationToken) {
        let LiveBoardPort { listener, address, page } = self;
        #[cfg(unix)]
        allow_many_sockets();
        info!("The live board is at {page} and listens on {address}");
        tokio::spawn(web::serve(Site::open(club, page, stop), listener));
    }
}

/// Most systems start a program with room for 1,024 open files or fewer, and let it ask for more.
#[cfg(unix)]
fn allow_many_sockets() {
    /// Room for every page and for the bot's own work, and the most that macOS grants.
    const WANTED: libc::rlim_t = 10_240;
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: each call only fills in, or reads, the struct that it is given.
    unsafe {
        if libc::getrlimit(libc::RLIMIT_NOFILE, &mut limit) == 0 && limit.rlim_cur < WANTED {
            limit.rlim_cur = WANTED.min(limit.rlim_max);
            libc::setrlimit(libc::RLIMIT_NOFILE, &limit);
        }
    }
    if limit.rlim_cur < WANTED {
        tracing::warn!(
            "The system allows {} open files, and a full live board needs {WANTED}",
            limit.rlim_cur
        );
    }
}

pub fn is_for_this_machine_only(settings: &Settings) -> bool {
    settings.web_url.is_none()
        && settings.web_addr.is_some_and(|address| address.ip().is_loopback())
}

/// For `dara setup`.
pub fn describe(settings: &Settings) -> &'static str {
    match settings.web_addr {
        Some(_) if is_for_this_machine_only(settings) => {
            "The live board is on, but its links open only on this machine. For members, set DARA_WEB_URL as \
             \"The live board\" in docs/hosting.md says."
        }
        Some(_) => "The live board is on. While the bot runs, `dara check` tries its address.",
        None => {
            "The live board, on which members play in a browser, is off. It is optional: \"The live \
             board\" in docs/hosting.md says how to give it an address."
        }
    }
}

/// For `dara check`. While the bot runs, it opens a socket by the way that members take.
pub async fn check(settings: &Settings) -> Result<String, CommandError> {
    let (address, refusal) = match LiveBoardPort::take(settings).await {
        Ok(None) => return Ok("off. DARA_WEB_ADDR and DARA_WEB_URL turn it on".into()),
        Ok(Some(LiveBoardPort { address, page, .. })) => {
            return Ok(format!(
                "{address} is free. Check again while the bot runs, to have {page} tried"
            ));
        }
        Err(LiveBoardError::Listen(address, error)) if error.kind() == ErrorKind::AddrInUse => {
            (address, LiveBoardError::Listen(address, error))
        }
        Err(error) => return Err(error.into()),
    };
    let direct = Url::parse(&format!("http://{address}"))?;
    open_socket(&direct).await.or(Err(refusal))?;
    let page = settings.web_url.as_ref().unwrap_or(&direct);
    open_socket(page).await.map_err(|error| {
        format!(
            "a running dara serves {address}, but {page} does not lead there from this machine: {}. \
             Start the proxy or tunnel, let it pass WebSockets on, or correct DARA_WEB_URL",
            explain(&*error)
        )
    })?;
    Ok(format!("{page} leads to a running dara"))
}

async fn open_socket(page: &Url) -> Result<(), CommandError> {
    let client = reqwest::Client::builder().no_proxy().http1_only().timeout(ANSWER_WAIT).build()?;
    let request = client
        .get(page.join("socket")?)
        .header(header::CONNECTION, "upgrade")
        .header(header::UPGRADE, "websocket")
        .header(header::SEC_WEBSOCKET_VERSION, "13")
        .header(header::SEC_WEBSOCKET_KEY, "AAAAAAAAAAAAAAAAAAAAAA==");
    match request.send().await?.status() {
        StatusCode::SWITCHING_PROTOCOLS => Ok(()),
        status => Err(format!("it answers {status}").into()),
    }
}
