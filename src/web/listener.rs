//! Accepting connections, which may come from anyone.

use std::sync::Arc;

use axum::serve::Listener;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::address::is_private;
use super::limits::{Arrival, MOST_ARRIVING, TIME_TO_SHOW_LINK};
use super::routes::router;
use super::site::Site;

/// With room for the cookies of other sites under the same name.
const MOST_HEADER_BYTES: usize = 32 << 10;
const CROWDED: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 5\r\ncontent-length: 0\r\n\r\n";
const NEEDS_HTTPS: &[u8] =
    b"HTTP/1.1 403 Forbidden\r\nconnection: close\r\n\r\nThe live board needs HTTPS.\n";

/// Serves the live board until it is stopped. It speaks plain HTTP, so only to a private address,
/// such as that of the proxy which adds HTTPS.
pub async fn serve(site: Arc<Site>, mut listener: TcpListener) {
    let (routes, arriving) = (router(Arc::clone(&site)), Arc::new(Semaphore::new(MOST_ARRIVING)));
    while let Some((stream, peer)) =
        site.stop.run_until_cancelled(Listener::accept(&mut listener)).await
    {
        let Ok(permit) = Arc::clone(&arriving).try_acquire_owned() else {
            // A new socket has room for these few bytes, so nothing waits.
            stream
                .into_std()
                .and_then(|mut stream| std::io::Write::write(&mut stream, CROWDED))
                .ok();
            continue;
        };
        let (routes, arrival) = (TowerToHyperService::new(routes.clone()), Arc::new(permit));
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert::<Arrival>(Arc::clone(&arrival));
            routes.call(request)
        });
        tokio::spawn(timeout(TIME_TO_SHOW_LINK, async move {
            if !is_private(peer.ip()) {
                return refuse_plain_http(stream).await.unwrap_or_default();
            }
            stream.set_nodelay(true).ok();
            let connection = http1::Builder::new()
                .max_buf_size(MOST_HEADER_BYTES)
                .serve_connection(TokioIo::new(stream), service);
            // A visitor's broken connection is nothing that the host can mend.
            connection.with_upgrades().await.ok();
        }));
    }
}

async fn refuse_plain_http(mut stream: TcpStream) -> std::io::Result<()> {
    // Closing with the request unread would reset the connection, and lose the answer.
    let _request = stream.read(&mut vec![0; MOST_HEADER_BYTES]).await?;
    stream.write_all(NEEDS_HTTPS).await
}
