//! `dara demo`: the bot in a local web page. It reads no settings.

use std::io::{self, ErrorKind, Write};
use std::net::Ipv4Addr;
use std::path::Path;

use tokio::net::TcpListener;

use super::process::{self, Finished};
use super::settings::default_threads;
use crate::chat::Chat;
use crate::club::Club;
use crate::demo::{self, History};
use crate::model::Clock;
use crate::store::Store;
use crate::web::{self, Site};

const FOLDER: &str = "dara-demo";

#[derive(clap::Args)]
pub struct Options {
    /// The port on 127.0.0.1; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 3272)]
    port: u16,
    /// Print the page's address without opening a browser
    #[arg(long)]
    no_open: bool,
    /// Decides everything that is left to chance [default: another each time]
    #[arg(long)]
    seed: Option<u64>,
}

pub async fn run(Options { port, no_open, seed }: Options) -> Finished {
    let stop = process::stop_on_signal()?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
    let listener = listener.map_err(|cause| match cause.kind() {
        ErrorKind::AddrInUse => DemoError::PortInUse(port),
        _ => DemoError::Listen { port, cause },
    })?;
    let address = format!("http://{}", listener.local_addr()?);

    let folder = Path::new(FOLDER);
    std::fs::create_dir_all(folder).map_err(DemoError::Folder)?;
    // The store comes first, because its lock keeps a second demo out of the folder.
    let store = Store::open(&folder.join("games.db")).await?;
    let history = History::open(&folder.join("messages")).await.map_err(DemoError::Folder)?;
    let seed = seed.unwrap_or_else(rand::random);
    let club = Club::new(store, Clock::system(), seed, default_threads());
    let page = web::page_url(&format!("{address}{}", demo::LIVE_BOARD))?;
    let (live_board, chat) =
        (web::router(Site::open(club.clone(), page, stop.clone())), Chat::new(club));

    writeln!(
        io::stdout(),
        "The demo is at {address}\n\
         Its games are kept in the folder {FOLDER}; delete that to start afresh. Ctrl-C stops it."
    )?;
    if !no_open && open::that_detached(&address).is_err() {
        writeln!(io::stdout(), "No browser could be started, so open that address yourself.")?;
    }
    Ok(demo::serve(chat, history, listener, live_board, stop).await?)
}

#[derive(Debug, thiserror::Error)]
enum DemoError {
    #[error(
        "port {0} is in use. If that is the demo already, open http://127.0.0.1:{0}; \
         otherwise run `dara demo --port 0`, which takes a free one"
    )]
    PortInUse(u16),
    #[error("cannot listen on port {port}: {cause}. `dara demo --port 0` takes a free one")]
    Listen { port: u16, cause: io::Error },
    #[error("cannot keep the demo's games in ./{FOLDER}: {0}. Run it in a folder of your own")]
    Folder(io::Error),
}
