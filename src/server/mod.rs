//! `katakut-server`: sockets, files and stores around the `relay`'s rooms.

mod allowance;
mod flags;
mod hub;
mod limiter;
mod routes;
mod session;
mod site;
mod socket;
mod store;
mod welcome;

use std::net::SocketAddr;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::serve::ListenerExt;
use clap::Parser;
use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Mutex, watch};

use flags::Flags;
use hub::Hub;
use limiter::Limiter;
use site::Site;
use store::Store;

/// How long sockets and downloads get to finish once the server is told to stop.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);

/// What every request shares.
struct Server {
    hub: Arc<Hub>,
    limiter: Limiter,
    is_behind_proxy: bool,
    /// Sockets queue here for each further page of a long log.
    catching_up: Mutex<()>,
    /// Becomes true to stop. Each socket holds a receiver, so it closes when all have gone.
    stopping: watch::Sender<bool>,
}

/// Runs the server with this process's flags and environment, until it is told to stop.
pub fn run() -> ExitCode {
    let flags = Flags::parse();
    tracing_subscriber::fmt().json().with_writer(std::io::stderr).init();
    match serve(flags) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("katakut-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

// One thread relays; the store and the files have their own. Handing each move between several
// costs more than it gains.
#[tokio::main(flavor = "current_thread")]
async fn serve(flags: Flags) -> anyhow::Result<()> {
    let site = Site::open(flags.site)?;
    let listener = TcpListener::bind(flags.listen).await.with_context(|| {
        format!("cannot listen on {} (choose another with --listen)", flags.listen)
    })?;
    let (store, wakeups) = match &flags.store {
        Some(url) => Store::redis(url, flags.limits.max_rooms).await?,
        None => Store::sqlite(&flags.data, flags.limits.max_rooms)?,
    };
    let server = Arc::new(Server {
        hub: Hub::start(store, wakeups),
        limiter: Limiter::new(flags.limits),
        is_behind_proxy: flags.behind_proxy,
        catching_up: Mutex::default(),
        stopping: watch::Sender::new(false),
    });

    let stop = stop_signal()?;
    let address = listener.local_addr()?;
    tracing::info!(%address, max_sockets = server.limiter.max_sockets(), "listening");
    print!("{}", welcome::message(address));

    let mut stopping = server.stopping.subscribe();
    let routes =
        routes::router(server.clone(), site).into_make_service_with_connect_info::<SocketAddr>();
    let serving = axum::serve(listener.tap_io(tune), routes)
        .with_graceful_shutdown(async move { _ = stopping.changed().await });
    let serving = tokio::spawn(serving.into_future());

    stop.await;
    server.stopping.send_replace(true);
    let finished = async { tokio::join!(serving, server.stopping.closed()) };
    _ = tokio::time::timeout(SHUTDOWN_GRACE, finished).await;
    tracing::info!("stopped");
    Ok(())
}

/// Moves go out at once, and a phone that left the network does not hold a connection for ever.
fn tune(stream: &mut TcpStream) {
    _ = stream.set_nodelay(true);
    _ = SockRef::from(&*stream)
        .set_tcp_keepalive(&TcpKeepalive::new().with_time(Duration::from_secs(60)));
}

/// Listens for Ctrl-C and SIGTERM from now on, and waits for either when awaited.
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
