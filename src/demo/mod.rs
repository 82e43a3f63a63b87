//! The bot in a local web page, which stands in for a Discord server.

mod command_line;
mod completion;
mod content;
mod conversation;
mod guard;
mod history;
mod languages;
mod routes;
mod server;

use std::io;
use std::time::Duration;

use axum::Router;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::chat::{self, Chat, Shard};
use conversation::Conversation;
pub use history::History;

/// The path under which the demo serves the live board.
pub const LIVE_BOARD: &str = "/live/";
/// How long the work in hand may take once the demo is asked to stop.
const STOPPING_GRACE: Duration = Duration::from_secs(3);

/// Serves the page, and carries the bot's outbox to it, until `stop` is cancelled.
pub async fn serve(
    chat: Chat,
    history: History,
    listener: TcpListener,
    live_board: Router,
    stop: CancellationToken,
) -> io::Result<()> {
    let conversation = Conversation::new(chat.clone(), history.clone());
    let routes = routes::router(conversation.clone(), stop.clone());
    let page = axum::serve(listener, routes.nest_service(LIVE_BOARD, live_board))
        .with_graceful_shutdown(stop.clone().cancelled_owned());
    chat.set_server_present(server::ID, true).await;
    chat.set_command_ids(
        &chat::commands().iter().map(|command| command.name.to_owned()).zip(1..).collect(),
    );
    chat.expect_shards(Shard::ONLY.count).await;
    // Clocks run only while the bot can be reached, which here is always.
    let heartbeat = async {
        loop {
            chat.heard(Shard::ONLY);
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    };
    let work = async {
        let (served, ()) = tokio::join!(page.into_future(), chat.run(history, stop.clone()));
        conversation.finish().await;
        chat.close().await;
        served
    };
    let overdue = async {
        stop.cancelled().await;
        tokio::time::sleep(STOPPING_GRACE).await;
    };
    tokio::select! {
        served = work => served,
        () = overdue => Ok(()),
        () = heartbeat => Ok(()),
    }
}
