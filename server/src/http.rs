//! Accepts connections, counts them, and times out those that do nothing. `axum::serve` has no
//! settings for this.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio_io_timeout::TimeoutWriter;

use super::Server;
use super::limiter::Admission;

/// How long a connection may take to send a request, or go without reading what it is sent.
pub const PATIENCE: Duration = Duration::from_secs(15);
/// A connection past a limit gets one request, and this long to send it.
const OVERFLOW_PATIENCE: Duration = Duration::from_secs(2);
/// The library would buffer 400 KB of unfinished headers for each connection.
const BUFFER_BYTES: usize = 32 * 1024;

/// Comes with each request. A WebSocket keeps it, and so stays counted.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    pub admission: Arc<Admission>,
    /// For push services, from the `Origin` of a WebSocket.
    pub contact: Option<String>,
}

/// Never ends. Dropping it closes the listener, and leaves open connections to finish.
pub async fn accept_all(server: &Arc<Server>, mut listener: TcpListener, routes: Router) {
    loop {
        // axum's `accept` waits out errors, such as a lack of file descriptors.
        let (stream, from) = Listener::accept(&mut listener).await;
        let address = from.ip();
        if let Some(admission) = server.limiter.admit((!server.is_behind_proxy).then_some(address))
        {
            let peer = Peer { address, admission: Arc::new(admission), contact: None };
            tokio::spawn(serve(server.clone(), stream, peer, routes.clone()));
        }
    }
}

async fn serve(server: Arc<Server>, stream: TcpStream, peer: Peer, routes: Router) {
    let mut stopping = server.stopping.subscribe();
    let is_within_limits = peer.admission.permit.is_ok();
    // Moves go out at once.
    _ = stream.set_nodelay(true);
    // hyper times only reads.
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(PATIENCE));

    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer.clone());
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        // It also runs between requests, so it ends an idle connection too.
        .header_read_timeout(if is_within_limits { PATIENCE } else { OVERFLOW_PATIENCE })
        .keep_alive(is_within_limits)
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(Box::pin(stream)), service)
        .with_upgrades();

    let mut connection = std::pin::pin!(connection);
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.wait_for(|&stopping| stopping) => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}
